"""Turns the search's shifts into legal moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.view import TableView
from spiderqt.search.coach.goals import Goal


def plan_to(view: TableView, goal: Goal) -> list[Action]:
    """The legal moves towards `goal`, as far as the first card turned, or else with the deal."""
    plan: list[Action] = []
    for source, target, count in goal.shifts:
        cards = view.piles[source].up[-count:]
        lengths = [1]
        for below, card in pairwise(cards):
            if below.suit is card.suit:
                lengths[-1] += 1
            else:
                lengths.append(1)
        gaps = [gap for gap in rules.empty_piles(view) if gap != target] if lengths[1:] else []
        for move in _steps(source, target, lengths, gaps):
            plan.append(move)
            view = view.play(move)
            if any(not view.piles[p].up and view.piles[p].hidden for p in (source, target)):
                return plan
    return [*plan, DEAL] if view.rows_left else plan


def _steps(source: int, target: int, lengths: Sequence[int], gaps: Sequence[int]) -> Iterator[Move]:
    """Moves runs of these lengths, deepest first, in as many moves as `table.moves_needed` says."""
    if len(lengths) == 1:
        yield Move(source, target, lengths[0])
        return
    gap, *others = gaps
    parked = max(len(lengths) - 2 ** len(others), 1)
    yield from _steps(source, gap, lengths[-parked:], others)
    yield from _steps(source, target, lengths[:-parked], others)
    yield from _steps(gap, target, lengths[-parked:], others)
