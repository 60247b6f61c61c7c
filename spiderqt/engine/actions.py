"""The two things that a player can do, and why either may be refused."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from spiderqt.engine.cards import Card
from spiderqt.i18n import tr, tr_later


@dataclass(frozen=True, slots=True)
class Move:
    """Moves the last `count` cards of one pile to another.

    Piles count from 0 here, and from 1 in the notation that `str` gives.
    """

    source: int
    target: int
    count: int = 1

    def __str__(self) -> str:
        return f"{self.source + 1}>{self.target + 1}" + (f"x{self.count}" * (self.count != 1))


@dataclass(frozen=True, slots=True)
class DealRow:
    """Deals a row from the stock. All instances are equal; use `DEAL`."""

    def __str__(self) -> str:
        return "deal"


DEAL = DealRow()
Action = Move | DealRow


class Refusal(Enum):
    """Each value is a message, in which `{card}` and `{other}` are the cards at fault."""

    NO_SUCH_PILE = tr_later("There is no such pile.")
    SAME_PILE = tr_later("The cards are already on that pile.")
    NO_CARDS = tr_later("This pile is empty.")
    TOO_FEW_CARDS = tr_later("The pile does not hold that many cards.")
    FACE_DOWN = tr_later("This card turns up once it is uncovered.")
    SUIT_CHANGES = tr_later("These cannot move together: the suit changes at the {card}.")
    OUT_OF_SEQUENCE = tr_later("These cannot move together: the sequence breaks at the {card}.")
    KING_NEEDS_GAP = tr_later("A King goes only to an empty pile.")
    ON_ACE = tr_later("Nothing goes on an Ace.")
    WRONG_RANK = tr_later("The {card} does not go on the {other}.")
    STOCK_EMPTY = tr_later("The stock is used up.")
    EMPTY_PILE = tr_later("Put a card on every empty pile before you deal.")


class IllegalMove(Exception):
    """A well-formed action that the rules do not allow here. `str` is a whole sentence."""

    def __init__(
        self, refusal: Refusal, card: Card | None = None, other: Card | None = None
    ) -> None:
        super().__init__(refusal, card, other)
        self.refusal = refusal
        self.card = card
        self.other = other

    def __str__(self) -> str:
        card, other = self.card and self.card.label, self.other and self.other.label
        return tr(self.refusal.value, card=card, other=other)
