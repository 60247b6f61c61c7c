"""Two hashes of a board: one that a move updates cheaply, and one strong enough for proofs."""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.spiderqt.search.structs import (
    CARDS,
    FACES,
    PILES,
    RANK_MASK,
    Board,
    Deck,
    Keys,
)

_keys = cython.declare(Keys)


def _mix(value: int) -> int:
    """The SplitMix64 output function."""
    first = cython.declare(uint64_t, 0xBF58476D1CE4E5B9)
    second = cython.declare(uint64_t, 0x94D049BB133111EB)
    value = (value ^ value >> 30) * first
    value = (value ^ value >> 27) * second
    mixed: int = value ^ value >> 31
    return mixed


def _draw_keys() -> None:
    state = _mix(1)
    for pile in range(PILES):
        for lane in range(CARDS + 16):
            state = _mix(state + 1)
            _keys.lane[pile][lane] = state | 1
        state = _mix(state + 1)
        _keys.hidden[pile] = state
    for face in range(FACES):
        state = _mix(state + 1)
        _keys.faces_up_to[face] = state
    for card in range(CARDS + 1):
        state = _mix(state + 1)
        _keys.card[card] = state >> 32 | 1


def shared_keys() -> Keys:
    return cython.address(_keys)


def running_key(board: Board, deck: Deck) -> int:
    """The sum, over the cards, of a key for the face times a key for its lane.

    A card's lane is its height plus its rank, which is the same all along a run. The keys of a
    run's faces add up to a difference of two `faces_up_to`, so a whole run moves with one product.
    """
    key: int = cython.declare(uint64_t, 0)
    for pile in range(PILES):
        key += _keys.hidden[pile] * board.hidden[pile]
        card = board.top[pile]
        for height in range(board.height[pile], 0, -1):
            face = deck.face[card]
            lane = _keys.lane[pile][height + (face & RANK_MASK)]
            key += lane * (_keys.faces_up_to[face] - _keys.faces_up_to[face - 1])
            card = board.under[card]
    return key


def pile_print(board: Board, deck: Deck, pile: int) -> int:
    """One pile's part of the fingerprint. Once the stock is gone, its place no longer counts."""
    multiplier = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
    key = _keys.lane[pile if board.rows else 0][board.hidden[pile]]
    card = board.top[pile]
    for _ in range(board.height[pile]):
        key = (key ^ key >> 32 ^ _keys.faces_up_to[deck.face[card]]) * multiplier
        card = board.under[card]
    return _mix(key)


def fingerprint(board: Board, deck: Deck) -> int:
    total = _mix(board.rows + 1)
    for pile in range(PILES):
        total += pile_print(board, deck, pile)
    return total


_draw_keys()
