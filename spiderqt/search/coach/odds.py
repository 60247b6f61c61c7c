"""The chance that the coach wins from a table. A pure function, safe to call on any thread."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce

from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.view import TableView
from spiderqt.search.coach import plans
from spiderqt.search.coach.guide import Guide
from spiderqt.search.coach.levels import network_for
from spiderqt.search.coach.network import VALUE_SCALE

_BUDGET = 60_000
"""Nodes a search. A review asks some hundreds of times."""


def odds(view: TableView, actions: Sequence[Action] = (), budget: int = _BUDGET) -> float:
    """The chance of winning by `actions`, and then by the hints. Raises IllegalMove.

    A table on which a card is about to turn is searched on past that card, as the coach's own
    goals are, so that a player's choice and the coach's can be compared.
    """
    moves = [action for action in actions if isinstance(action, Move)]
    view = _after(view, moves)
    network = network_for(view.suits)
    if len(moves) < len(actions):
        rules.check(view, DEAL)
        return _chance(plans.search(view, network, Guide(), 0, False).value(0))
    if not view.rows_left and not any(view.piles):
        return 1.0
    while not view.stranded:
        found, goals = plans.choose(view, network, budget)
        if not goals:
            break
        if found.won:
            return 1.0
        if found.ends():
            return _chance(found.value(goals[0][1]))
        # No end is in sight yet. Each such plan leaves the table tidier, so this cannot circle.
        view = _after(view, plans.plan_to(view, found, goals[0][1]))
    return 0.0


def _after(view: TableView, actions: Sequence[Action]) -> TableView:
    return reduce(TableView.play, [move for move in actions if isinstance(move, Move)], view)


def _chance(value: int) -> float:
    return (1 + math.tanh(value / VALUE_SCALE / 2)) / 2
