"""`review`: where a played game slipped away."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence

from spiderqt.api import Action, Limit
from spiderqt.cli.games import one_game, read_moves
from spiderqt.cli.output import count_of, emit, open_host, printable
from spiderqt.game.review import Findings, Review


def review(options: Namespace) -> None:
    label, game = one_game(options.game, options.relaxed)
    if options.moves is not None:
        game.history.fast_forward(read_moves(options.moves, options.game))
    actions = game.history.line()
    with open_host(options) as host:
        *_, findings = Review(
            game.history.start,
            actions,
            lambda position, seconds: host.solve(None, position, Limit(seconds=seconds)),
            lambda view: host.hints(None, view).hints,
        )
    fields = {
        "game": label,
        "last_winnable": findings.last_winnable,
        "first_lost": findings.first_lost,
        "solution": [str(move) for move in findings.solution],
        "bad_luck": findings.bad_luck,
    }
    lines = [f"{printable(label)}, as the solver sees it with every card known:"]
    emit(options, fields, "\n  ".join(lines + _describe(findings, actions)))


def _describe(findings: Findings, actions: Sequence[Action]) -> list[str]:
    last, lost = findings.last_winnable, findings.first_lost
    if last == len(actions):
        state = "Still winnable" if findings.solution else "Won"
        return [f"{state} after {count_of(last, 'move')}."]
    if last is None:
        lines = [] if lost == 0 else ["No win was found from any position."]
    else:
        move = f"move {last + 1} ({actions[last]})"
        lines = [
            f"Winnable after {count_of(last, 'move')}.",
            f"The game ended with {move}." if lost == last + 1 else f"Not known after {move}.",
        ]
        if findings.bad_luck:
            lines.append("That was bad luck: the hint would have made the same move.")
        lines.append(f"{findings.solution[0]} would have kept it winnable.")
    if lost is not None:
        lines.append(f"Lost for certain after {count_of(lost, 'move')}.")
    return lines
