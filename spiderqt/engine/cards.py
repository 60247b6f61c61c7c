"""Suits, cards and the packs that each level is played with."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

ACE = 1
KING = 13
RANKS = range(ACE, KING + 1)
RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RUNS_TO_WIN = 8


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return "♣♠♥♦"["CSHD".index(self)]


class Card(NamedTuple):
    """A rank, from 1 (Ace) to 13 (King), and a suit. `str` gives the notation: `10S`."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_NAMES[self.rank - 1] + self.suit

    @property
    def label(self) -> str:
        """The card as a player reads it: `10♠`."""
        return RANK_NAMES[self.rank - 1] + self.suit.symbol


# The suit of each of the eight runs, by level. Deals depend on this order.
RUN_SUITS = {
    1: tuple(map(Suit, "SSSSSSSS")),
    2: tuple(map(Suit, "SSHHSSHH")),
    4: tuple(map(Suit, "CSHDCSHD")),
}
LEVELS = tuple(RUN_SUITS)


def full_run(suit: Suit) -> tuple[Card, ...]:
    """King down to Ace."""
    return tuple(Card(rank, suit) for rank in reversed(RANKS))


def unshuffled_deck(suits: int) -> list[Card]:
    return [Card(rank, suit) for suit in RUN_SUITS[suits] for rank in RANKS]
