"""`deal` and `replay`: the commands that print a position."""

from __future__ import annotations

from argparse import Namespace

from spiderqt.cli.games import Games, one_game, read_moves
from spiderqt.cli.output import count_of, emit, open_host, printable
from spiderqt.engine.actions import Action, IllegalMove
from spiderqt.engine.notation import format_position
from spiderqt.engine.position import IllegalLine
from spiderqt.engine.text import BadInput
from spiderqt.game.daily import daily_deal
from spiderqt.game.game import Game
from spiderqt.host.kinds import SCORING


def deal(options: Namespace) -> None:
    if (options.game is None) == (options.daily is None):
        raise BadInput("give either a deal name or --daily DATE with --suits N")
    if (options.daily is None) != (options.suits is None):
        raise BadInput("--daily and --suits go together")
    games = Games(
        [str(daily_deal(options.daily, options.suits)) if options.daily else options.game]
    )
    for label, game in games:
        position = format_position(game.position)
        title = f"# {label}\n" if games.count > 1 else ""
        emit(options, {"game": label, "position": position}, title + position.rstrip())


def replay(options: Namespace) -> None:
    label, game = one_game(options.game)
    actions = read_moves(options.moves, options.game)
    with open_host(options) as host:
        host.require(SCORING, options.scoring)
        play_line(game, actions)
        tally = game.tally()
        score = host.exact_score(options.scoring or game.scoring, tally)
    position, won = format_position(game.position), game.position.won
    facts = [
        f"{'won' if won else 'not won'} after {count_of(tally.moves, 'move')}",
        f"{count_of(tally.runs, 'run')} completed",
        *([] if score is None else [f"score {score}"]),
    ]
    fields = {"game": label, "won": won, "score": score, "runs": tally.runs, "position": position}
    emit(options, fields, f"{'' if won else position}# {printable(label)}: {', '.join(facts)}")


def play_line(game: Game, actions: list[Action]) -> None:
    for number, action in enumerate(actions, 1):
        try:
            game.play(action)
        except IllegalMove as cause:
            raise IllegalLine(number, action, cause) from cause
