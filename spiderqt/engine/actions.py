"""The two things that a player can do, and why either may be refused."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from spiderqt.engine.cards import Card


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
    """Each value is the English text; `{card}` and `{other}` are the cards at fault."""

    NO_SUCH_PILE = "there is no such pile"
    SAME_PILE = "the cards are already on that pile"
    TOO_FEW_CARDS = "the pile does not hold that many cards"
    FACE_DOWN = "face-down cards cannot move"
    SUIT_CHANGES = "the suit changes at the {card}"
    OUT_OF_SEQUENCE = "the sequence breaks at the {card}"
    KING_NEEDS_GAP = "a King goes only to an empty pile"
    ON_ACE = "nothing goes on an Ace"
    WRONG_RANK = "the {card} does not go on the {other}"
    STOCK_EMPTY = "the stock is empty"
    EMPTY_PILE = "the stock does not deal while a pile is empty"


class IllegalMove(Exception):
    """A well-formed action that the rules do not allow here."""

    def __init__(
        self, refusal: Refusal, card: Card | None = None, other: Card | None = None
    ) -> None:
        super().__init__(refusal, card, other)
        self.refusal = refusal
        self.card = card
        self.other = other

    def explain(self, template: str) -> str:
        """Fills in the refusal's text, or a translation of it."""
        return template.format(
            card=self.card and self.card.label, other=self.other and self.other.label
        )

    def __str__(self) -> str:
        return self.explain(self.refusal.value)
