"""What happened on the table when an action was played."""

from __future__ import annotations

from dataclasses import dataclass

from spiderqt.engine.actions import Move
from spiderqt.engine.cards import Card, Suit


@dataclass(frozen=True, slots=True)
class Moved:
    move: Move
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Dealt:
    row: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Turned:
    pile: int
    card: Card


@dataclass(frozen=True, slots=True)
class Collected:
    pile: int
    suit: Suit


Event = Moved | Dealt | Turned | Collected
