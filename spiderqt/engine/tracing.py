"""Follows each card through a plan. A card is known by its place on the table where that begins."""

from __future__ import annotations

from collections.abc import Container, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import Place, card_at, suit_links, views_along
from spiderqt.engine.view import TableView


class Gain(IntEnum):
    """What one move plainly achieves, the least first."""

    NONE = 0
    ORDER = auto()
    JOIN = auto()
    EMPTY = auto()
    TURN = auto()
    RUN = auto()


def gain_of(before: TableView, shift: Move, after: TableView) -> Gain:
    left, onto = after.piles[shift.source], before.piles[shift.target].up
    if after.completed != before.completed:
        return Gain.RUN
    if not left.up:
        return Gain.TURN if left.hidden else Gain.EMPTY if onto else Gain.NONE
    if suit_links(after) > suit_links(before):
        return Gain.JOIN
    return Gain.ORDER if onto and left.up[-1].rank != onto[-1].rank else Gain.NONE


class Lift(NamedTuple):
    """One move, by the cards in it."""

    move: Move
    cards: tuple[Place, ...]
    onto: Place | None
    """None for an empty pile."""
    gain: Gain
    in_suit: bool

    @property
    def head(self) -> Place:
        return self.cards[0]

    def is_like(self, other: Lift) -> bool:
        return (self.head, self.onto) == (other.head, other.onto)


class Traced:
    def __init__(self, start: TableView, actions: Sequence[Action]) -> None:
        self.start, self.actions = start, actions
        self.deals = not all(isinstance(each, Move) for each in actions)
        self.views = views_along(start, actions)
        self.end = self.views[-1]
        self.lifts: list[Lift] = []
        self.completed: list[Place] = []
        """The King of each run that has left."""
        self.piles = [
            [(number, depth) for depth in range(pile.hidden, len(pile))]
            for number, pile in enumerate(start.piles)
        ]
        """The face-up cards at the end."""
        for move, before, after in zip(actions, self.views, self.views[1:], strict=False):
            assert isinstance(move, Move)
            source, target = self.piles[move.source], self.piles[move.target]
            cards, gain = tuple(source[-move.count :]), gain_of(before, move, after)
            onto = target[-1] if target else None
            in_suit = bool(onto and rules.in_suit(card_at(start, onto), card_at(start, cards[0])))
            self.lifts.append(Lift(move, cards, onto, gain, in_suit))
            target += cards
            del source[-move.count :]
            if gain is Gain.RUN:
                self.completed.append(target[-rules.RUN_LENGTH])
                del target[-rules.RUN_LENGTH :]

    @property
    def turned(self) -> list[int]:
        """The piles whose hidden card it uncovers."""
        return [n for n, pile in enumerate(self.end.piles) if pile.hidden and not pile.up]

    def without(self, skipped: Container[int]) -> Traced | None:
        """The other moves, by the same cards onto the same cards, if that can be played."""
        plan = Traced(self.start, [])
        for number, lift in enumerate(self.lifts):
            if number not in skipped:
                move = plan.move_like(lift)
                if move is None or move not in plan.end.legal_actions():
                    return None
                plan = Traced(self.start, [*plan.actions, move])
        return plan

    def move_like(self, lift: Lift) -> Move | None:
        """At the end of this plan, with whatever then lies on the card. It may not be legal."""
        sources = [n for n, pile in enumerate(self.piles) if lift.head in pile]
        if lift.onto:
            targets = [n for n, pile in enumerate(self.piles) if pile[-1:] == [lift.onto]]
        else:
            targets = sorted(rules.empty_piles(self.end), key=lambda n: n != lift.move.target)
        if not (sources and targets):
            return None
        cards = self.piles[sources[0]]
        return Move(sources[0], targets[0], len(cards) - cards.index(lift.head))
