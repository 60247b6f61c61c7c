"""Judges each decision of a game by what could be seen then. docs/review.md has the method."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from spiderqt.assist.judge import Judge, log_odds
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import can_be_taken_back, decisions, shows_new_card
from spiderqt.engine.position import Position, positions_along
from spiderqt.engine.tracing import gain_of
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr
from spiderqt.review.mistakes import Choice, Mistake, Slip, is_mistake, is_slip
from spiderqt.review.praise import what_was_good
from spiderqt.review.reasons import Reason
from spiderqt.review.themes import Theme

MOST_MOVES = 10_000

_NOISE_LOG_ODDS = 0.05
_WORST_LOG_ODDS = 3.0
_WEIGHT_OF_DEEP = 0.25
# By level, so that one greedy player scores alike at each. packaging/teaching/curves.py fits them.
LOSS_FOR_HALF_MARKS = {1: 0.285, 2: 0.175, 4: 0.095}
_LEAST_LUCK = 0.12


class Praise(NamedTuple):
    at: int
    played: Sequence[Action]
    reason: Reason


class LuckyTurn(NamedTuple):
    """What a turned card or a dealt row added to the odds that were expected of it."""

    moves: int
    luck: float


class Effort(NamedTuple):
    """Sums over decisions, each weighted by how much was at stake in it."""

    decisions: int = 0
    stake: float = 0.0
    loss: float = 0.0
    """In log odds."""
    findable_loss: float = 0.0
    """The same, but what only a long plan would have saved counts little."""

    def adding(self, best: float, findable: float, chosen: float) -> Effort:
        middle = (best + chosen) / 2
        stake = math.sqrt(middle * (1 - middle))
        loss, plain = (
            min(max(log_odds(odds) - log_odds(chosen) - _NOISE_LOG_ODDS, 0), _WORST_LOG_ODDS)
            for odds in (max(best, findable), findable)
        )
        return Effort(
            self.decisions + 1,
            self.stake + stake,
            self.loss + stake * loss,
            self.findable_loss + stake * (plain + _WEIGHT_OF_DEEP * (loss - plain)),
        )

    def accuracy(self, suits: int) -> int:
        mean = self.findable_loss / self.stake if self.stake else 0
        return round(100 / (1 + mean / LOSS_FOR_HALF_MARKS[suits]))


class Report(NamedTuple):
    odds: Sequence[float] = ()
    """For the start, and after each move that has been judged so far."""
    mistakes: Sequence[Mistake] = ()
    """Those that a short plan would have avoided, for a plain reason."""
    slips: Sequence[Slip] = ()
    """Costs that are too small, or too hard to explain, to point out. They add up to habits."""
    deep: Sequence[Mistake] = ()
    """What only a long plan would have saved."""
    good: Sequence[Praise] = ()
    lucky_turns: Sequence[LuckyTurn] = ()
    """Only the large ones, good or bad."""
    luck: float = 0.0
    effort: Effort = Effort()
    accuracy: int = 100
    missed_way_on: bool = False
    """Whether the player stopped with no obvious move, in a game that was not lost."""
    final: bool = False

    @property
    def praise(self) -> list[Praise]:
        """The longest plan of each theme, for the three with the longest."""
        by_length = sorted(self.good, key=lambda each: len(each.played))
        best = {each.reason.theme: each for each in by_length}
        return sorted(best.values(), key=lambda each: -len(each.played))[:3]

    @property
    def lesson(self) -> Theme | None:
        """The theme whose mistakes cost most."""
        costs: dict[Theme, float] = {}
        for mistake in self.mistakes:
            costs[mistake.reason.theme] = costs.get(mistake.reason.theme, 0) + mistake.cost
        return max(costs, key=costs.__getitem__, default=None)


def fair_review(
    start: Position, actions: Sequence[Action], cancelled: Callable[[], bool] = bool
) -> Iterator[Report]:
    """Gives the report each time it grows. The judge is shown nothing but views."""
    views, judge = [position.view() for position in positions_along(start, actions)], Judge()
    report = Report([judge.odds(views[0])])
    for span in decisions(views, actions):
        yield report
        if cancelled():
            return
        report = _Decision(judge, views, actions, span).added_to(report)
    if actions and _looks_stuck(views[-1]):
        report = _with_stop(report, judge, views[-1])
    yield report._replace(accuracy=report.effort.accuracy(start.suits), final=True)


def whole_review(
    start: Position, actions: Sequence[Action], cancelled: Callable[[], bool] = bool
) -> Report:
    *_, report = fair_review(start, actions, cancelled)
    return report


def length_refusal(moves: int) -> str:
    """Why a game of this many moves is not reviewed. Empty if it can be."""
    if moves <= MOST_MOVES:
        return ""
    return tr("This game is too long to review. The limit is {limit} moves.", limit=MOST_MOVES)


def _looks_stuck(view: TableView) -> bool:
    """No row can be dealt, and no whole run can go where it plainly does good."""
    for action in view.legal_actions():
        if not isinstance(action, Move):
            return False
        source = view.piles[action.source]
        fills = not view.piles[action.target] and action.count < len(source)
        if action.count == source.run_length and (
            fills or gain_of(view, action, view.play(action))
        ):
            return False
    return any(view.piles)


def _with_stop(report: Report, judge: Judge, view: TableView) -> Report:
    """To see no way on loses the game as surely as a move to a dead end, and is charged alike."""
    if not is_mistake(best := judge.odds(view), 0):
        return report
    findable = max((option.odds for option in judge.short_options(view)), default=0)
    return report._replace(effort=report.effort.adding(best, findable, 0), missed_way_on=True)


class _Decision:
    def __init__(
        self, judge: Judge, views: Sequence[TableView], actions: Sequence[Action], span: range
    ) -> None:
        self._judge, self._views, self._actions, self._span = judge, views, actions, span
        self._last = last = span[-1]
        self._best = judge.odds(views[span.start])
        self._chosen = judge.odds(views[last], [actions[last]])

    def added_to(self, report: Report) -> Report:
        span, best, chosen = self._span, self._best, self._chosen
        is_sound, choices = not is_slip(best, chosen), self._choices()
        findable, fall = best if is_sound else self._findable(choices), self._last
        for choice in choices:
            if found := choice.free_card() or choice.plain_mistake():
                findable, fall, is_sound = max(findable, found.before), min(fall, found.at), False
                report = report._replace(mistakes=[*report.mistakes, found])
                continue
            if deep := choice.long_plan():
                report = report._replace(deep=[*report.deep, deep])
            if slip := choice.slip():
                report = report._replace(slips=[*report.slips, slip])
        played = self._actions[span.start : span.stop]
        if is_sound and (good := what_was_good(self._views[span.start], played)):
            report = report._replace(good=[*report.good, Praise(span.start, played, good)])

        new_card = shows_new_card(self._views[self._last], self._actions[self._last])
        now = self._judge.odds(self._views[span.stop]) if new_card else chosen
        between = [best] * (fall - span.start) + [chosen] * (self._last - fall)
        turn = LuckyTurn(span.stop, now - chosen)
        return report._replace(
            odds=[*report.odds, *between, now],
            lucky_turns=[*report.lucky_turns, *[turn] * (abs(turn.luck) >= _LEAST_LUCK)],
            luck=report.luck + turn.luck,
            effort=report.effort.adding(best, findable, chosen),
        )

    def _choices(self) -> list[Choice]:
        """The lasting moves. If the decision was sound, only its last is looked at."""
        views, actions, last = self._views, self._actions, self._last
        earlier = self._span[:-1] if is_slip(self._best, self._chosen) else ()
        lasting = [n for n in earlier if not can_be_taken_back(views[n], actions[n])]
        choices, before = [], self._best
        for n in (*lasting, last):
            # The judge may see more from a later table, but that is no credit to the move.
            after = max(self._judge.odds(views[n], [actions[n]]), self._chosen)
            choices.append(Choice(self._judge, n, views[n], actions[n], before, after))
            before = min(before, after)
        return choices

    def _findable(self, choices: Sequence[Choice]) -> float:
        """By a short plan from the first table, or from one at which the odds fell."""
        tables = [self._views[self._span.start], *(each.view for each in choices if each.is_slip)]
        options = (option for view in tables for option in self._judge.short_options(view))
        return max((option.odds for option in options), default=self._chosen)
