"""The coach's hints for a table. A pure function of the view, safe to call on any thread."""

from __future__ import annotations

from collections.abc import Callable

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.view import TableView
from spiderqt.search.coach import plans
from spiderqt.search.coach.detours import without_detours
from spiderqt.search.coach.levels import network_for
from spiderqt.search.coach.reasons import explain

_BUDGET = 60_000
"""Nodes a search. More would win more, but a hint may take nine searches."""
_MOST_HINTS = 4
_LONG_PLAN = 10
_MOST_SECOND_LOOKS = 8


def advise(
    view: TableView, budget: int = _BUDGET, cancelled: Callable[[], bool] = plans.never
) -> list[tuple[list[Action], str]]:
    """Plans with their goals, best first. There are none once `cancelled()` turns true."""
    if view.stranded:
        return []
    try:
        found, goals = plans.choose(view, network_for(view.suits), budget, cancelled)
        options = [plans.plan_to(view, found, node) for _, node in goals[:_MOST_HINTS]]
        if options and not found.exhausted:
            merit = (goals[0][0], found.key())
            options.insert(0, _settle(view, options[0], merit, budget, cancelled))
    except plans.Cancelled:
        return []
    hints: dict[str, list[Action]] = {}
    for plan in options:
        plan = without_detours(view, _first_part(view, plan))
        if not any(_is_start_of(plan, other) for other in hints.values()):
            hints.setdefault(explain(view, plan), plan)
    return [(plan, goal) for goal, plan in hints.items()][:_MOST_HINTS]


def _is_start_of(plan: list[Action], other: list[Action]) -> bool:
    return other[: len(plan)] == plan


def _settle(
    view: TableView,
    plan: list[Action],
    merit: tuple[int, int],
    budget: int,
    cancelled: Callable[[], bool],
) -> list[Action]:
    """Searches again after each first move that could be taken back, and keeps the best plan.

    A player who asks again there is then not sent back by a plan that this search had missed.
    `merit` is a score and its table's key, so that any two tables agree on whose plan is better.
    """
    views = [view]
    done: list[Action] = []
    looked = {view}
    while len(looked) <= _MOST_SECOND_LOOKS and plan:
        move = plan[0]
        if not isinstance(move, Move) or not _can_be_taken_back(view, move):
            break
        view = view.play(move)
        done.append(move)
        views.append(view)
        plan = plan[1:]
        first_visit = views.index(view)
        del views[first_visit + 1 :], done[first_visit:]
        if view not in looked:
            looked.add(view)
            found, goals = plans.choose(view, network_for(view.suits), budget, cancelled)
            if goals and (goals[0][0], found.key()) > merit:
                merit, plan = (goals[0][0], found.key()), plans.plan_to(view, found, goals[0][1])
    return done + plan


def _first_part(view: TableView, plan: list[Action]) -> list[Action]:
    """Cuts a long plan after a move that cannot be taken back. The next hint sees further."""
    if len(plan) <= _LONG_PLAN:
        return plan
    cut = 0
    for count, move in enumerate(plan, 1):
        if not isinstance(move, Move) or (cut and count > _LONG_PLAN):
            break
        if not _can_be_taken_back(view, move):
            cut = count
        view = view.play(move)
    return plan[:cut] if cut else plan


def _can_be_taken_back(view: TableView, move: Move) -> bool:
    after = view.play(move)
    card = view.piles[move.source].up[-move.count]
    return after.completed == view.completed and rules.accepts(after.piles[move.source], card)
