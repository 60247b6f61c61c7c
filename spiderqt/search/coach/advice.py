"""The coach's hints for a table. A pure function of the view, safe to call on any thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.view import TableView
from spiderqt.search.coach.goals import MOST_GOALS, Cancelled, Goal, Planner
from spiderqt.search.coach.models import Model, shipped
from spiderqt.search.coach.plans import LONGEST_PLAN, plan_to, without_detours
from spiderqt.search.coach.reasons import explain
from spiderqt.search.common.board import FACE_OF

NODES = 300_000
"""For each search of an even game. More would win more, but a hint may take nine searches."""
LOOKAHEAD_FROM = 100_000
"""Fewer nodes than this are best all spent on the search itself."""
# The lookahead's values are surer than the network's, so a small gain is worth more moves.
_LOOKAHEAD_PRICE = 1
_LONG_PLAN = 10
_MOST_SECOND_LOOKS = 8
# No further search is begun after so many nodes, which keeps the slowest hint under two seconds.
_MOST_NODES_A_HINT = 2_200_000


def advise(
    view: TableView,
    nodes: int = NODES,
    cancelled: Callable[[], bool] = lambda: False,
    model: Model | None = None,
    looks_ahead: bool = True,
) -> list[tuple[list[Action], str]]:
    """Plans with their goals, best first. There are none once `cancelled()` turns true."""
    if view.stranded:
        return []
    planner = Planner((model or shipped(view.suits)).network, nodes, cancelled)
    if looks_ahead and nodes >= LOOKAHEAD_FROM:
        planner = replace(planner, price=_LOOKAHEAD_PRICE, looks_ahead=True)
    try:
        goals, complete = planner.find_goals(view)
        options = [plan_to(view, goal) for goal in goals]
        if options and not complete:
            settled = _steady_plan(view, options[0], _rank(view, goals[0]), planner)
            options[:0] = [settled] * (settled != options[0])
    except Cancelled:
        return []
    hints: dict[str, list[Action]] = {}
    for plan in options:
        plan = _first_part(view, plan)
        # The search may stumble on a lesser goal at the end of hundreds of idle moves.
        if hints and len(plan) > LONGEST_PLAN:
            continue
        plan = _first_part(view, without_detours(view, plan))
        if plan and not any(other[: len(plan)] == plan for other in hints.values()):
            hints.setdefault(explain(view, plan), plan)
    return [(plan, goal) for goal, plan in hints.items()][:MOST_GOALS]


def _rank(view: TableView, goal: Goal) -> tuple[int, list[list[int]]]:
    """The score, then the table itself, so that any two tables agree on whose plan is better."""
    return goal.score, [[FACE_OF[card] for card in pile.up] for pile in view.piles]


def _steady_plan(
    view: TableView, plan: list[Action], rank: tuple[int, list[list[int]]], planner: Planner
) -> list[Action]:
    """Searches again after each first move that the coach might take back, and keeps the best plan.

    A player who asks again there is then not sent back by a plan that this search had missed.
    """
    views = [view]
    done: list[Action] = []
    looked = {view}
    while len(looked) <= _MOST_SECOND_LOOKS and planner.spent < _MOST_NODES_A_HINT and plan:
        move = plan[0]
        if not isinstance(move, Move) or _is_progress(view, move):
            break
        view = view.play(move)
        done.append(move)
        views.append(view)
        plan = plan[1:]
        first_visit = views.index(view)
        del views[first_visit + 1 :], done[first_visit:]
        if view not in looked:
            looked.add(view)
            goals = planner.find_goals(view).goals
            if goals and _rank(view, goals[0]) > rank:
                rank, plan = _rank(view, goals[0]), plan_to(view, goals[0])
    return done + plan


def _first_part(view: TableView, plan: list[Action]) -> list[Action]:
    """Cuts a plan at a completed run, or a long one after progress. The next hint sees further."""
    cut = 0
    moves: list[Move] = []
    for move in plan:
        if not isinstance(move, Move) or (cut and len(moves) >= _LONG_PLAN):
            break
        moves.append(move)
        if _is_progress(view, move):
            cut = len(moves)
        before, view = view, view.play(move)
        if view.completed != before.completed and len(moves) < len(plan) and not view.stranded:
            return _needed_for_last(moves)
    return plan[:cut] if cut and len(plan) > _LONG_PLAN else plan


def _needed_for_last(moves: list[Move]) -> list[Action]:
    """Leaves out the moves in other piles, which can as well be made afterwards."""
    piles = {moves[-1].source, moves[-1].target}
    needed: list[Action] = []
    for move in reversed(moves):
        if piles & {move.source, move.target}:
            piles |= {move.source, move.target}
            needed.append(move)
    return needed[::-1]


def _is_progress(view: TableView, move: Move) -> bool:
    """Whether the move cannot be taken back, or only by parting a run that it has joined."""
    after = view.play(move)
    card = view.piles[move.source].up[-move.count]
    left, target = after.piles[move.source], view.piles[move.target]
    if after.completed != view.completed or not rules.accepts(left, card):
        return True
    was_in_suit, is_in_suit = (bool(p.up) and rules.in_suit(p.up[-1], card) for p in (left, target))
    return is_in_suit and not was_in_suit
