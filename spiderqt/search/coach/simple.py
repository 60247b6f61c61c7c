"""Plans that a person can follow: a few stages, found by putting a higher price on moves."""

from __future__ import annotations

from collections.abc import Iterator

from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.plans import (
    MOST_MOVES,
    Stage,
    is_short,
    stages_of,
    views_along,
)
from spiderqt.engine.tracing import Gain, gain_of
from spiderqt.engine.view import TableView
from spiderqt.search.coach.goals import WIN, Planner
from spiderqt.search.coach.models import shipped
from spiderqt.search.coach.odds import odds, value_after
from spiderqt.search.coach.parts import (
    ends_with_gain,
    first_gain,
    is_swap,
    moves_of,
    needed_for_last,
    piles_of,
    shorter_way,
)
from spiderqt.search.coach.plans import plan_to, without_detours

_NODES = 12_000
# For half a move, in the network's units. No one price finds the best short plan of every table.
_PRICES = (10, 40, 160)
# Detours can make a plan look this much longer than it is.
_MOST_MOVES_WITH_DETOURS = MOST_MOVES + 4
# What a simpler plan may give away, in the network's units: about half a point of an even game.
_NEARLY = 20
_A_POINT = 0.01


def short_plans(view: TableView, nodes: int = _NODES) -> Iterator[list[Action]]:
    """Each ends with a card turned, a deal or a completed run. The likeliest come first."""
    network = shipped(view.suits).network
    goals = [
        goal
        for price in _PRICES
        for goal in Planner(network, nodes, price=price).find_goals(view).goals
        if goal.value is not None
    ]
    found = []
    for goal in sorted(goals, key=lambda goal: (-(goal.value or 0), len(goal.shifts))):
        plan = _as_far_as_a_run(view, plan_to(view, goal))
        if plan and len(plan) <= _MOST_MOVES_WITH_DETOURS and plan not in found:
            found.append(plan)
            if is_short(view, plan := without_detours(view, plan)):
                yield plan


def simpler_plan(view: TableView, best: list[Action]) -> list[Action] | None:
    """What to show before `best`: one idea of it, or a short plan that is nearly as good."""
    plan = _run_at_hand(view, best) or _to_the_point(view, best)
    if not is_short(view, plan):
        other = next(short_plans(view), None)
        is_good = other and _is_nearly_as_good(view, other, best)
        plan = _to_the_point(view, other) if other and is_good else first_gain(view, best) or plan
    return None if plan == best else plan


def _to_the_point(view: TableView, plan: list[Action]) -> list[Action]:
    """So that each step is needed for the goal that heads it."""
    stages = stages_of(view, plan)
    if not any(views_along(view, plan)[-1].piles):
        return plan
    if plan[-1] == DEAL:
        return _with_a_plain_join(view, _without_idle_stages(view, stages), plan)
    if not ends_with_gain(view, plan):
        return first_gain(view, plan) or plan
    needed = needed_for_last(stages)
    if not (shorter := shorter_way(view, needed)):
        return needed
    # It may be that a pile can be won back, but to fill one for nothing looks like a slip.
    spare = [len(rules.empty_piles(views_along(view, each)[-1])) for each in (shorter, needed)]
    if spare[0] >= spare[1] and _is_nearly_as_good(view, shorter, plan):
        return shorter
    # The longer way is better for what it does first, so that is the idea to show.
    return first_gain(view, needed) or needed


def _without_idle_stages(view: TableView, stages: list[Stage]) -> list[Action]:
    """Before a deal, swaps that lead nowhere and gain little."""
    kept = stages[-1:]
    for count in reversed(range(len(stages) - 1)):
        stage, rest = stages[count], moves_of(stages[:count] + kept)
        is_idle = is_swap(stage) and not any(piles_of(stage) & piles_of(later) for later in kept)
        if not (is_idle and _is_nearly_as_good(view, rest, moves_of(stages))):
            kept.insert(0, stage)
    return moves_of(kept)


def _with_a_plain_join(view: TableView, plan: list[Action], best: list[Action]) -> list[Action]:
    """To deal with a join in suit left undone looks like a slip, and may gain next to nothing."""
    end = views_along(view, plan)[-1]
    for move in end.legal_actions():
        if isinstance(move, Move) and gain_of(end, move, end.play(move)) is Gain.JOIN:
            joined = [*plan[:-1], move, DEAL]
            if is_short(view, joined) and _is_nearly_as_good(view, joined, best):
                return joined
    return plan


def _is_nearly_as_good(view: TableView, plan: list[Action], best: list[Action]) -> bool:
    ours, theirs = (value_after(view, each, shipped(view.suits)) for each in (plan, best))
    return ours >= theirs - _NEARLY and abs(theirs) < WIN


def _run_at_hand(view: TableView, best: list[Action]) -> list[Action] | None:
    """The coach may put off a run that cannot get away. A player takes that for a slip."""
    end = views_along(view, best)[-1]
    if end.completed == view.completed or (best[1:] and any(end.piles)):
        for move in view.legal_actions():
            completes = isinstance(move, Move) and view.play(move).completed != view.completed
            if completes and odds(view, [move]) >= odds(view, best) - _A_POINT:
                return [move]
    return None


def _as_far_as_a_run(view: TableView, plan: list[Action]) -> list[Action]:
    for count, after in enumerate(views_along(view, plan)):
        if after.completed != view.completed and not after.stranded:
            return plan[:count]
    return plan
