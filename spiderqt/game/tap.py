"""Where a tapped card goes. Only the visible table is consulted."""

from __future__ import annotations

from spiderqt.engine import rules
from spiderqt.engine.actions import Move
from spiderqt.engine.view import TableView


def ranked_targets(view: TableView, source: int, count: int) -> list[int]:
    """The piles that take the head of these cards: same suit, any suit, then empty ones."""
    card = view.piles[source].up[-count]

    def preference(target: int) -> tuple[int, int, int]:
        pile = view.piles[target]
        # Equal piles are tried from left to right, so that tapping again moves on to the next.
        distance = (target - source) % rules.PILES
        if not pile.up:
            return 2, 0, distance
        if rules.in_suit(pile.up[-1], card):
            return 0, -pile.run_length, distance
        # A card of another suit pins the run under it, so it goes on the shortest.
        return 1, pile.run_length, distance

    targets = [
        index
        for index, pile in enumerate(view.piles)
        if index != source and rules.accepts(pile, card)
    ]
    return sorted(targets, key=preference)


def strands(view: TableView, moves: list[Move]) -> bool:
    """Whether these moves would leave too few cards ever to deal again."""
    after = view
    for move in moves:
        after = after.play(move)
    return after.stranded and not view.stranded
