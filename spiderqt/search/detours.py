"""Shortens a win by leaving out each move that the rest can do without.

A move is restated as an *errand*, "bring this card to that pile", which still makes sense when an
earlier move has gone. So there-and-back trips vanish, and two hops become one.
"""

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.spiderqt.search.board import gaps_to_fill, is_won, load, play
from cython.cimports.spiderqt.search.memory import Block
from cython.cimports.spiderqt.search.structs import DEAL, PILES, RANK_MASK, Board, Deck

from spiderqt.engine.position import Position

_NEEDLESS = cython.declare(cython.int, -1)
_IMPOSSIBLE = cython.declare(cython.int, -2)


def _errand(board: Board, move: int) -> int:
    """16 * (1 + card) + pile, or `DEAL`."""
    card = board.top[move & 15]
    for _ in range((move >> 8) - 1):
        card = board.under[card]
    errand: int = DEAL if move == DEAL else (1 + card) << 4 | move >> 4 & 15
    return errand


def _move_for(board: Board, deck: Deck, errand: int) -> int:
    move: int = cython.declare(cython.int, _IMPOSSIBLE)
    if errand == DEAL:
        return move if gaps_to_fill(board) else errand
    wanted, target = (errand >> 4) - 1, errand & 15
    rank = deck.face[wanted] & RANK_MASK
    for source in range(PILES):
        card = board.top[source]
        count = 1 + deck.face[wanted] - deck.face[card]
        if not 0 < count <= board.run[source]:
            continue
        for _ in range(count - 1):
            card = board.under[card]
        if card != wanted:
            continue
        if source == target:
            move = _NEEDLESS
        elif not board.height[target] or deck.face[board.top[target]] & RANK_MASK == rank + 1:
            move = source | target << 4 | count << 8
    return move


def _replay(board: Board, deck: Deck, errands: list[int], count: int, kept: list[int]) -> int:
    """Copies the errands that are needed to `kept` and counts them, or fails with -1."""
    needed = 0
    for index in range(count):
        move = _move_for(cython.address(board), deck, errands[index])
        if move == _IMPOSSIBLE:
            return -1
        if move != _NEEDLESS:
            play(cython.address(board), deck, move)
            kept[needed] = errands[index]
            needed += 1
    return needed if is_won(cython.address(board)) else -1


def _drop_errands(board: Board, deck: Deck, errands: list[int], count: int, kept: list[int]) -> int:
    index = 0
    while index < count:
        rest = -1
        if errands[index] != DEAL:
            rest = _replay(board, deck, cython.address(errands[index + 1]), count - index - 1, kept)
        if rest < 0:
            play(
                cython.address(board), deck, _move_for(cython.address(board), deck, errands[index])
            )
            index += 1
        else:
            memcpy(cython.address(errands[index]), kept, rest * cython.sizeof(cython.int))
            count = index + rest
    return count


def without_detours(position: Position, line: list[int]) -> list[int]:
    """`line` must win from `position`. So does the result, which is never longer."""
    start = cython.declare(Board)
    deck = cython.declare(Deck)
    load(cython.address(start), cython.address(deck), position)
    count = cython.declare(cython.int, len(line))
    block = Block(2 * (count + 1) * cython.sizeof(cython.int))
    errands = cython.cast(cython.pointer(cython.int), block.data)
    board = start
    for index in range(count):
        errands[index] = _errand(cython.address(board), line[index])
        play(cython.address(board), cython.address(deck), line[index])
    before = count + 1
    with cython.nogil:
        while count < before:
            before = count
            count = _drop_errands(start, cython.address(deck), errands, count, errands + count + 1)
    shorter = []
    for index in range(count):
        move = _move_for(cython.address(start), cython.address(deck), errands[index])
        play(cython.address(start), cython.address(deck), move)
        shorter.append(move)
    return shorter
