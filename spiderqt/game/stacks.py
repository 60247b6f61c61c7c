"""Moves a descending stack of mixed suits by legal steps through free places."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise

from spiderqt.engine import rules
from spiderqt.engine.actions import IllegalMove, Move
from spiderqt.engine.cards import Card
from spiderqt.engine.view import PileView, TableView

# The pile on which each same-suit part of the stack lies, highest part first.
_Places = tuple[int, ...]


def descends(cards: Sequence[Card]) -> bool:
    return all(below.rank == card.rank + 1 for below, card in pairwise(cards))


def plan_stack_move(view: TableView, move: Move) -> list[Move] | None:
    """The fewest steps that do what `move` asks and leave all else as it was, if there are any."""
    pile = view.piles[move.source]
    cards = pile.up[-move.count :]
    if move.count > len(pile.up) or move.source == move.target or not descends(cards):
        return None
    if not rules.accepts(view.piles[move.target], cards[0]):
        return None
    bases = list(view.piles)
    bases[move.source] = PileView(pile.hidden, pile.up[: -move.count])
    parts = _split_by_suit(cards)

    def key(places: _Places) -> _Places:
        # Spare empty piles are interchangeable; telling them apart would multiply the search.
        return tuple(
            -1 - places.index(place) if not bases[place] and place != move.target else place
            for place in places
        )

    start, goal = (move.source,) * len(parts), (move.target,) * len(parts)
    queue: deque[tuple[_Places, list[Move]]] = deque([(start, [])])
    seen = {key(start)}
    while queue:
        places, steps = queue.popleft()
        if places == goal:
            return steps if _is_legal(view, steps) else None
        for after, step in _steps(places, parts, bases):
            if (known := key(after)) not in seen:
                seen.add(known)
                queue.append((after, [*steps, step]))
    return None


def _split_by_suit(cards: Sequence[Card]) -> list[Sequence[Card]]:
    parts: list[Sequence[Card]] = []
    while cards:
        length = rules.run_length(cards)
        parts.insert(0, cards[-length:])
        cards = cards[:-length]
    return parts


def _steps(
    places: _Places, parts: list[Sequence[Card]], bases: list[PileView]
) -> Iterator[tuple[_Places, Move]]:
    top_part = {place: part for part, place in enumerate(places)}
    for source, part in top_part.items():
        for target, base in enumerate(bases):
            if target in top_part:
                fits = top_part[target] == part - 1
            else:
                fits = rules.accepts(base, parts[part][0])
            if fits:
                after = (*places[:part], target, *places[part + 1 :])
                yield after, Move(source, target, len(parts[part]))


def _is_legal(view: TableView, steps: list[Move]) -> bool:
    """A part that completes a run on the way leaves the table, and spoils the plan."""
    try:
        for step in steps:
            view = view.play(step)
    except IllegalMove:
        return False
    return True
