"""`review` and `insights`: what one played game teaches, and what many do."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from spiderqt.assist.turning_point import Findings, search_with
from spiderqt.cli.data import open_app
from spiderqt.cli.games import Games, one_game, read_moves
from spiderqt.cli.output import emit, open_host, printable
from spiderqt.cli.searches import stages_as_json
from spiderqt.engine.position import positions_along
from spiderqt.engine.text import BadInput
from spiderqt.engine.words import level_name
from spiderqt.i18n import tr
from spiderqt.progress.results import Result
from spiderqt.review import commentary
from spiderqt.review.fair import length_refusal, whole_review
from spiderqt.review.habits import Insights, Reviewed, Takeaway, stored_reviews
from spiderqt.review.mistakes import Mistake


def review(options: Namespace) -> None:
    label, game = one_game(options.game, options.rules, _check_length)
    if options.moves is not None:
        moves = read_moves(options.moves, options.game)
        _check_length(game.history.current.moves + len(moves))
        game.history.fast_forward(moves)
    start, actions, findings = game.history.start, game.history.line(), Findings()
    report, positions = whole_review(start, actions), positions_along(start, actions)
    if not options.fair:
        with open_host(options) as host:
            *_, findings = search_with(host, None, start, actions)

    def listed(mistakes: Sequence[Mistake]) -> list[dict[str, Any]]:
        return [
            {
                "move": each.at + 1,
                "cost": each.cost,
                "better": list(map(str, each.reason.way)),
                "reason": each.reason.with_principle,
                "theme": each.reason.theme,
                "stages": stages_as_json(positions[each.at].view(), each.reason.way),
            }
            for each in mistakes
        ]

    fields: dict[str, Any] = {
        "game": label,
        "last_winnable": findings.last_winnable,
        "first_lost": findings.first_lost,
        "solution": [str(move) for move in findings.solution],
        "bad_luck": None if options.fair else findings.bad_luck,
        "odds": report.odds,
        "mistakes": listed(report.mistakes),
        "deep": listed(report.deep),
        "praise": [
            {"move": each.at + 1, "theme": each.reason.theme, "text": each.reason.text}
            for each in report.praise
        ],
        "summary": commentary.summary(report, game.position.won),
        "accuracy": report.accuracy,
        "luck": report.luck,
    }
    lines = [f"{printable(label)}: {commentary.figures(report)}", fields["summary"]]
    lines += [_at_move(each["move"], each["text"]) for each in fields["praise"]]
    for mistake, each in zip(report.mistakes, fields["mistakes"], strict=True):
        cost = commentary.cost_in_words(mistake.before, mistake.after)
        lines += [_at_move(each["move"], each["reason"]), f"  {cost}"]
        lines += [f"  {' '.join(stage['moves'])}: {stage['text']}" for stage in each["stages"]]
    if not options.fair:
        lines.append(commentary.turning_point(findings, positions))
    if findings.solution and findings.last_winnable not in (None, len(actions)):
        view = positions[findings.last_winnable or 0].view()
        lines.append(commentary.at_turning_point(findings, view).text)
    emit(options, fields, "\n  ".join(filter(None, lines)))


def insights(options: Namespace) -> None:
    if options.games:
        games = [game for _, game in Games(options.games, check=_check_length)]
        reviewed = [
            Reviewed(
                Result.of(game), Takeaway.of(whole_review(game.history.start, game.history.line()))
            )
            for game in games
        ]
    else:
        with open_app(options) as (app, loop):
            app.reviewer.catch_up(stored_reviews(app.store)[1])
            loop.run_until(lambda: not app.reviewer.is_catching_up)
            reviewed = stored_reviews(app.store)[0]
    found = Insights.of(reviewed)
    habits = [
        {
            "theme": habit.theme,
            "count": habit.times,
            "cost": habit.cost,
            "text": " ".join(
                filter(
                    None,
                    (habit.theme.principle, habit.how_often, habit.trend_in_words),
                )
            ),
        }
        for habit in found.habits
    ]
    lines = [
        f"{h.theme.habit}: {each['text']}" for h, each in zip(found.habits, habits, strict=True)
    ]
    lines += [f"{level_name(suits)}: {each.in_words}" for suits, each in found.strength.items()]
    lines += [found.basis] if lines else []
    strength = {str(suits): each._asdict() for suits, each in found.strength.items()}
    text = "\n".join(lines) or tr("Play a few games, and your habits will show here.")
    emit(options, {"games": found.games, "habits": habits, "strength": strength}, text)


def _at_move(number: int, text: str) -> str:
    return tr("Move {number}: {text}", number=number, text=text)


def _check_length(moves: int) -> None:
    if refusal := length_refusal(moves):
        raise BadInput(refusal)
