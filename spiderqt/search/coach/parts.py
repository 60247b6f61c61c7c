"""Cuts a plan down to one idea, by the rules alone."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from spiderqt.engine import reach, rules
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.plans import (
    MOST_MOVES,
    Stage,
    is_short,
    stages_of,
    suit_links,
    turned_pile,
    views_along,
)
from spiderqt.engine.tracing import Traced
from spiderqt.engine.view import TableView

_TABLES = 1500


def needed_for_last(stages: Sequence[Stage]) -> list[Action]:
    """The other stages are in other piles, and can as well be played afterwards."""
    piles, needed = piles_of(stages[-1]), []
    for stage in reversed(stages):
        if piles & piles_of(stage):
            piles |= piles_of(stage)
            needed.append(stage)
    return moves_of(needed[::-1])


def shorter_way(view: TableView, plan: Sequence[Action]) -> list[Action] | None:
    """To the same goal: a run, the card of the same pile, or an empty pile."""
    end, start = views_along(view, plan)[-1], reach.encode(view)
    turned = turned_pile(end)
    # Among the sorted piles, one is known by the card on its hidden ones.
    foot = reach.encode_pile(view.piles[turned])[:2] if turned is not None else b""

    def feet(table: reach.Table) -> int:
        return sum(pile.startswith(foot) for pile in table)

    cards_before, feet_before = reach.count_cards(start), feet(start)

    def is_goal(table: reach.Table) -> bool:
        if end.completed != view.completed:
            return reach.count_cards(table) < cards_before
        if turned is not None:
            return reach.HIDDEN in table and feet(table) < feet_before
        return table.count(b"") > start.count(b"")

    survey, found, most = reach.Survey(view, _TABLES), [], len(plan) - 1
    for table in survey:
        if len(path := survey.path_to(table)) > most:
            break
        if is_goal(table) and not any(reach.HIDDEN in each for each in path[:-1]):
            found.append(table)
            most = len(path)
    tidiest = max(found, key=lambda each: (each.count(b""), reach.count_links(each)), default=None)
    return [*survey.line_to(tidiest)] if tidiest else _without_a_move(view, plan)


def _without_a_move(view: TableView, plan: Sequence[Action]) -> list[Action] | None:
    """Empty piles allow more tables than can be searched, but a spare move is easily found."""
    way = Traced(view, plan)
    for number in range(len(plan) - 1 if len(plan) <= MOST_MOVES else 0):
        fewer = way.without({number})
        if not fewer or (fewer.turned, fewer.completed) != (way.turned, way.completed):
            continue
        if ends_with_gain(view, plan) and not ends_with_gain(view, fewer.actions[:-1]):
            return _without_a_move(view, fewer.actions) or list(fewer.actions)
    return None


def first_gain(view: TableView, plan: Sequence[Action]) -> list[Action] | None:
    """The shortest part that empties a pile, or else one that tidies. The rest can follow it."""
    stages = [stage for stage in stages_of(view, plan) if stage.shift != DEAL]
    parts = [needed_for_last(stages[: count + 1]) for count in range(len(stages))]
    empties, joins, others = [], [], []
    for part in sorted(parts, key=len):
        if not is_short(view, part) or ends_with_gain(view, part):
            continue
        before, after = _tidiness(view), _tidiness(views_along(view, part)[-1])
        emptied, joined, ordered = (now - was for was, now in zip(before, after, strict=True))
        if min(emptied, joined, ordered) < 0:
            continue
        if emptied and not shorter_way(view, part):
            empties.append(part)
        elif joined and not emptied:
            joins.append(part)
        # Mere order is worth a hint of its own only where the whole plan has no better goal.
        elif emptied or (ordered and not ends_with_gain(view, plan)):
            others.append(part)
    return next(iter(empties + joins + others), None)


def ends_with_gain(view: TableView, plan: Sequence[Action]) -> bool:
    """A turned card, or a completed run."""
    end = views_along(view, plan)[-1]
    return turned_pile(end) is not None or end.completed != view.completed


def is_swap(stage: Stage) -> bool:
    """From one card to its equal, with no gain in suit."""
    moves, shift, view = stage
    assert isinstance(shift, Move)
    left, onto = view.piles[shift.source].up[: -shift.count], view.piles[shift.target].up
    is_level = suit_links(views_along(view, moves)[-1]) <= suit_links(view)
    return bool(left and onto) and left[-1].rank == onto[-1].rank and is_level


def piles_of(stage: Stage) -> set[int]:
    return {pile for m in stage.moves if isinstance(m, Move) for pile in (m.source, m.target)}


def moves_of(stages: Sequence[Stage]) -> list[Action]:
    return [move for stage in stages for move in stage.moves]


def _tidiness(view: TableView) -> tuple[int, int, int]:
    """The empty piles, the joins in suit, and the fewer cards out of order the better."""
    pairs = (pair for pile in view.piles for pair in pairwise(pile.up))
    disorder = sum(below.rank != card.rank + 1 for below, card in pairs)
    return len(rules.empty_piles(view)), suit_links(view), -disorder
