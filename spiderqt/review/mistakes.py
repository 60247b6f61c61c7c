"""Judges one move: whether a short way was better, and for a reason that a player can see."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from spiderqt.assist.judge import Judge, Option, log_odds
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.plans import is_short
from spiderqt.engine.reach import can_progress
from spiderqt.engine.tracing import Gain, Traced
from spiderqt.engine.view import TableView
from spiderqt.review.prospects import MOST_STEPS, Edge, Prospects, difficulty
from spiderqt.review.reasons import Reason, fault_of, reason_for, why_it_was_fatal
from spiderqt.review.themes import Theme

# The best of many noisy values is too high, so a small cost is noise. A mistake must be large both
# as a share of the chance, and in log odds, which is what the judge estimates.
_LEAST_COST = 0.04
_LEAST_LOG_ODDS = 0.4
_SLIP_LOG_ODDS = 0.15
_WAYS_JUDGED = 12
# How hard a way may be to follow: harder where the cost is that of a blunder.
_PLAIN, _HARD = 5, 7
BLUNDER = 0.3
_STEPS_FOR_A_SLIGHT_GAIN = 3
_TABLES_FOR_A_DEAD_END = 20_000


class Mistake(NamedTuple):
    at: int
    """How many moves had been played before it."""
    played: Sequence[Action]
    better: Sequence[Action]
    """The reason's way, cut or continued to the next new card, where an attempt is judged."""
    before: float
    after: float
    reason: Reason

    @property
    def cost(self) -> float:
        return self.before - self.after


class Slip(NamedTuple):
    theme: Theme
    cost: float
    """The odds that it would have given away in an even game: a habit shows in any."""
    at: int
    is_mistake: bool = False

    @classmethod
    def of(
        cls, theme: Theme, best: float, chosen: float, at: int, is_mistake: bool = False
    ) -> Slip:
        return cls(theme, math.tanh((log_odds(best) - log_odds(chosen)) / 2) / 2, at, is_mistake)


def is_mistake(best: float, chosen: float) -> bool:
    return best - chosen >= _LEAST_COST and log_odds(best) - log_odds(chosen) >= _LEAST_LOG_ODDS


def is_slip(best: float, chosen: float) -> bool:
    return log_odds(best) - log_odds(chosen) >= _SLIP_LOG_ODDS


class Choice:
    """One move of a game, with the coach's odds before and after it."""

    def __init__(
        self, judge: Judge, at: int, view: TableView, action: Action, before: float, after: float
    ) -> None:
        self._judge, self._at, self._before, self._after = judge, at, before, after
        self.view, self._action = view, action
        self.is_slip = is_slip(before, after)

    def free_card(self) -> Mistake | None:
        """A deal with a card to turn in one move is always noted, unless turning is no better."""
        turns = self._judge.free_turns(self.view) if self._action == DEAL else []
        turn = max(turns, key=lambda option: option.odds, default=None)
        if not turn or turn.odds <= self._after:
            return None
        return self._mistake(reason_for(self._prospects, Traced(self.view, turn.plan)), turn.odds)

    def plain_mistake(self) -> Mistake | None:
        """By the shortest way that has a reason, and wins back half or more of the cost."""
        if not is_mistake(self._before, self._after):
            return None
        least = (self._before + self._after) / 2
        for reason in islice(filter(None, map(self._reason, self._ways())), _WAYS_JUDGED):
            odds = self._judge.odds(self.view, reason.way)
            if is_mistake(odds, self._after) and odds >= least:
                return self._mistake(reason, odds)
        return None

    def long_plan(self) -> Mistake | None:
        """The coach's own, if that has more steps than can be drawn."""
        best = self._judge.best_plan(self.view) if is_mistake(self._before, self._after) else None
        if not best or not is_mistake(best.odds, self._after) or is_short(self.view, best.plan):
            return None
        return self._mistake(self._reason(Traced(self.view, best.plan)), best.odds)

    def slip(self) -> Slip | None:
        best = (
            max(self._options, key=lambda each: each.odds, default=None) if self.is_slip else None
        )
        if not best or not is_slip(best.odds, self._after):
            return None
        theme = fault_of(self._played, Traced(self.view, best.plan))
        return Slip.of(theme, best.odds, self._after, self._at) if theme else None

    @cached_property
    def _played(self) -> Traced:
        return Traced(self.view, [self._action])

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self._played)

    @cached_property
    def _options(self) -> list[Option]:
        return [
            each for each in self._judge.short_options(self.view) if each.plan[0] != self._action
        ]

    @cached_property
    def _is_fatal(self) -> bool:
        played = self._played
        return not played.deals and can_progress(played.end, _TABLES_FOR_A_DEAD_END) is False

    def _ways(self) -> list[Traced]:
        """The easiest to see the point of come first."""
        ways, plans = list(self._prospects.ways_to_more()), [each.plan for each in self._options]
        joins = [way for way in ways if self._prospects.edge_of(way) is Edge.JOIN]
        ways += [longer for way in joins for longer in _giving_back(way)]
        if self._is_fatal:
            ways += [Traced(self.view, plan) for plan in plans if len(plan) <= MOST_STEPS]
        else:
            ways += [Traced(self.view, [first]) for first in dict.fromkeys(p[0] for p in plans)]

        def effort(way: Traced) -> int:
            is_slight = self._prospects.edge_of(way) in (Edge.JOIN, None)
            return difficulty(way) + _STEPS_FOR_A_SLIGHT_GAIN * is_slight

        ways = [w for w in ways if w.actions[0] != self._action and is_short(w.start, w.actions)]
        most = _HARD if self._before - self._after >= BLUNDER else _PLAIN
        return sorted((way for way in ways if difficulty(way) <= most), key=effort)

    def _reason(self, way: Traced) -> Reason | None:
        return (why_it_was_fatal if self._is_fatal else reason_for)(self._prospects, way)

    def _mistake(self, reason: Reason | None, odds: float) -> Mistake | None:
        """With no true reason, it is not a mistake to show."""
        if reason is None:
            return None
        better = self._to_a_new_card(Traced(self.view, reason.way))
        return Mistake(self._at, [self._action], better, odds, self._after, reason)

    def _to_a_new_card(self, way: Traced) -> Sequence[Action]:
        for count, step in enumerate(way.lifts, 1):
            if step.gain is Gain.TURN:
                return way.actions[:count]
        rests = [] if way.deals or way.turned else self._judge.short_options(way.end)
        rest = max(rests, key=lambda option: option.odds, default=None)
        is_good = rest and is_mistake(rest.odds, self._after)
        return [*way.actions, *rest.plan] if rest and is_good else way.actions


def _giving_back(way: Traced) -> Iterator[Traced]:
    """The way and one more move, which empties again a pile that it has borrowed."""
    borrowed = {step.move.target for step in way.lifts if step.onto is None}
    for move in way.end.legal_actions():
        if isinstance(move, Move) and move.source in borrowed:
            longer = Traced(way.start, [*way.actions, move])
            if longer.lifts[-1].gain is Gain.EMPTY:
                yield longer
