"""Judges tables and choices. It is always the bundled coach, so that figures can be compared."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.plans import shows_new_card, suit_links, turned_pile, views_along
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr
from spiderqt.search.coach.advice import advise
from spiderqt.search.coach.odds import odds
from spiderqt.search.coach.simple import short_plans

# Far fewer than for a hint: a review asks hundreds of times, and is about short plans.
_NODES = 40_000
_PLANS_COMPARED = 5
_LONGEST_PLAN = 40
_CERTAIN = 0.9995
_WARNING_NODES = 2000
# In log odds. A pile that is emptied must be filled again, and the player may have just done that.
_WORTH_A_WARNING, _WORTH_EMPTYING = 0.15, 0.8
_A_POINT = 0.01


class Option(NamedTuple):
    plan: Sequence[Action]
    odds: float


class Judge:
    """Is shown nothing but views."""

    def __init__(self, nodes: int = _NODES) -> None:
        self._nodes = nodes
        self._known: dict[tuple[TableView, tuple[Action, ...]], float] = {}
        self._options: dict[TableView, list[Option]] = {}

    def odds(self, view: TableView, actions: Sequence[Action] = ()) -> float:
        """The coach's chance of winning after these actions."""
        key = view, tuple(actions)
        if key not in self._known:
            self._known[key] = odds(view, actions, self._nodes)
        return self._known[key]

    def short_options(self, view: TableView) -> list[Option]:
        """The best plans that a person could have found."""
        if view not in self._options:
            plans = islice(short_plans(view, self._nodes // 4), _PLANS_COMPARED)
            options = [Option(plan, self.odds(view, plan)) for plan in plans]
            self._options[view] = options + self.free_turns(view)
        return self._options[view]

    def best_plan(self, view: TableView) -> Option | None:
        """However long, as far as the next new card or completed run."""
        plan: list[Action] = []
        table = view
        while len(plan) < _LONGEST_PLAN and (hints := advise(table, self._nodes)):
            plan += hints[0][0]
            table = views_along(view, plan)[-1]
            if DEAL in plan or turned_pile(table) is not None or table.completed != view.completed:
                return Option(plan, self.odds(view, plan))
        return None

    def free_turns(self, view: TableView) -> list[Option]:
        """The single moves that turn a card."""
        moves = [each for each in view.legal_actions() if isinstance(each, Move)]
        return [Option([m], self.odds(view, [m])) for m in moves if shows_new_card(view, m)]


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _CERTAIN), _CERTAIN)
    return math.log(chance / (1 - chance))


def warning_before_deal(view: TableView) -> str:
    """A question, if one move would plainly do good first. It takes a few milliseconds."""
    judge = Judge(_WARNING_NODES)
    moves = [each for each in view.legal_actions() if isinstance(each, Move)]
    dealt = judge.odds(view, [DEAL])
    for move in sorted(moves, key=lambda move: not shows_new_card(view, move)):
        after, gain = view.play(move), _WORTH_A_WARNING
        if after.completed != view.completed:
            question = tr("A run can still be completed. Deal anyway?")
        elif turned_pile(after) is not None:
            question = tr("There is still a card to turn. Deal anyway?")
        elif not after.piles[move.source] and view.piles[move.target]:
            question, gain = tr("A pile can still be emptied. Deal anyway?"), _WORTH_EMPTYING
        elif suit_links(after) > suit_links(view):
            question = tr("Cards can still be joined in suit. Deal anyway?")
        else:
            continue
        chance = judge.odds(view, [move])
        # In a game that is as good as won, only a card to turn is worth asking about.
        matters = chance - dealt >= _A_POINT or turned_pile(after) is not None
        if matters and log_odds(chance) > log_odds(dealt) + gain:
            return question
    return ""
