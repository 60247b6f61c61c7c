"""A review's findings in words. What is not known is never called lost."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.assist.naming import Words
from spiderqt.assist.steps import describe_steps
from spiderqt.assist.turning_point import Findings
from spiderqt.engine.position import Position
from spiderqt.engine.view import TableView
from spiderqt.engine.words import percent
from spiderqt.i18n import tr, tr_n
from spiderqt.review.fair import Praise, Report
from spiderqt.review.mistakes import BLUNDER, Mistake

# In shares of a game: what the new cards added to the odds, or took away.
_SOME_LUCK, _MUCH_LUCK = 0.15, 0.45
MOMENTS = 3
_STEPS_AT_A_GLANCE = 3


def figures(report: Report) -> str:
    # Costs too small or too deep to show lower the accuracy, so "no mistakes" would mislead.
    if not report.mistakes:
        return tr("Accuracy {accuracy} of 100.", accuracy=report.accuracy)
    return tr_n(
        "Accuracy {accuracy} of 100, with {count} mistake.",
        "Accuracy {accuracy} of 100, with {count} mistakes.",
        len(report.mistakes),
        accuracy=report.accuracy,
    )


def summary(report: Report, won: bool) -> str:
    """How the game went, and how the cards fell."""
    return " ".join((_course(report, won), _count_of_mistakes(report), luck_in_words(report.luck)))


def praise_to_show(report: Report) -> Praise | None:
    """Not for the very thing that the player most needs to learn."""
    return next((each for each in report.praise if each.reason.theme is not report.lesson), None)


def to_take_away(report: Report) -> list[str]:
    """What was done well, and the one lesson."""
    lines = []
    if praise := praise_to_show(report):
        move, text = praise.at + 1, praise.reason.text
        lines.append(
            tr("Well played from this table, at move {move}. {praise}", move=move, praise=text)
        )
    if theme := report.lesson:
        lines.append(tr("One thing to remember: {principle}", principle=theme.principle))
    return lines


def moments(report: Report) -> list[Mistake]:
    """The costliest mistakes, in the order of play. A way that was missed twice counts once.

    One whose way takes long to follow is left to the whole game, unless it is a blunder or there
    is no other.
    """
    by_cost = sorted(report.mistakes, key=lambda mistake: mistake.cost)
    by_way = {tuple(mistake.reason.way): mistake for mistake in by_cost}
    worst = sorted(by_way.values(), key=lambda mistake: -mistake.cost)
    plain = [m for m in worst if len(m.reason.way) <= _STEPS_AT_A_GLANCE or m.cost >= BLUNDER]
    return sorted(plain[:MOMENTS] or worst[:1], key=lambda mistake: mistake.at)


def luck_in_words(luck: float) -> str:
    if abs(luck) < _SOME_LUCK:
        return tr("The cards fell about as well as they usually do.")
    if abs(luck) < _MUCH_LUCK:
        return tr("The cards were kind to you.") if luck > 0 else tr("The cards were against you.")
    return (
        tr("The cards were very kind to you.")
        if luck > 0
        else tr("The cards were badly against you.")
    )


def _course(report: Report, won: bool) -> str:
    odds = report.odds
    if won:
        return (
            tr("You won, after being in real trouble.")
            if min(odds) < 0.25
            else tr("You won, and were never in much danger.")
            if min(odds) >= 0.5
            else tr("You won a close game.")
        )
    if report.missed_way_on:
        return tr("You stopped with no obvious move left, but there was still a way on.")
    if odds[-1] >= 0.5:
        return tr("The game stood well at your last move.")
    if odds[-1] >= 0.1:
        return tr("The game was still open at your last move.")
    if max(odds) < 0.5:
        return tr("This game was uphill from the start.")
    last_good = max(move for move, chance in enumerate(odds) if chance >= 0.5)
    return tr("The game stood well until move {move}, and then slipped away.", move=last_good + 1)


def _count_of_mistakes(report: Report) -> str:
    if not report.mistakes:
        return tr("The coach finds no plain mistake.")
    return tr_n(
        "There was {count} moment when you had a better move.",
        "There were {count} moments when you had a better move.",
        len(report.mistakes),
    )


def cost_in_words(better: float, yours: float) -> str:
    return tr(
        "The coach would win {best} of games by the better plan, and {old} by yours.",
        best=percent(better),
        old=percent(yours),
    )


def chance_at(report: Report, moves: int, dealt: bool) -> tuple[str, str]:
    """A title and a text for a move that was no mistake."""
    title = tr("After move {move}", move=moves) if moves else tr("At the start")
    text = tr(
        "From here the coach would win {chance} of games.", chance=percent(report.odds[moves])
    )
    if turn := next((each for each in report.lucky_turns if each.moves == moves), None):
        if dealt:
            luck = tr("That was a lucky row.") if turn.luck > 0 else tr("That was an unlucky row.")
        else:
            luck = (
                tr("That was a lucky card.") if turn.luck > 0 else tr("That was an unlucky card.")
            )
        text = f"{luck} {text}"
    return title, text


def turning_point(findings: Findings, positions: Sequence[Position]) -> str:
    last, lost = findings.last_winnable, findings.first_lost
    if not findings.final:
        return tr("Looking for the turning point, seeing every card…")
    if last is None and lost == 0:
        return tr("Even seeing every card, this game could not be won from the start.")
    if last is None:
        return tr("No win was found, even seeing every card. Whether there was one is not known.")
    if last == len(positions) - 1 and findings.solution:
        return tr("Seeing every card, the game can still be won after the last move.")
    if last == len(positions) - 1:
        return ""
    if lost == last + 1:
        return tr(
            "Seeing every card, the game could be won until move {move} ended it.", move=last + 1
        )
    return tr(
        "Seeing every card, the game could be won until move {move}. No win was found after it.",
        move=last + 1,
    )


def at_turning_point(findings: Findings, view: TableView) -> Words:
    """For the table on which the last winning move was passed over."""
    text, cards = describe_steps(view, findings.solution[:1])[0]
    saving = tr("Seeing every card, this would have saved the game: {step}", step=text)
    luck = tr("That was bad luck: the coach would have made the same move as you.")
    return Words(f"{saving} {luck}" if findings.bad_luck else saving, cards)
