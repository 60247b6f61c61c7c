"""The numbers that stand for cards and actions inside the kernel."""

from functools import cache

from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.cards import RANKS, Card, Suit

FACE_OF = {Card(rank, suit): 16 * index + rank for index, suit in enumerate(Suit) for rank in RANKS}


def encode(action: Action) -> int:
    if isinstance(action, Move):
        return action.source | action.target << 4 | action.count << 8
    return 0


@cache
def decode(move: int) -> Action:
    return Move(move & 15, move >> 4 & 15, move >> 8) if move else DEAL
