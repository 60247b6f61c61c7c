"""Tries every move of the face-up cards, to learn what can still be reached without new ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from spiderqt.engine.actions import Move
from spiderqt.engine.cards import Suit
from spiderqt.engine.rules import RUN_LENGTH
from spiderqt.engine.view import PileView, TableView

# A pile is a byte for each face-up card, after one byte if any card is hidden under them. Cards of
# a suit differ by their ranks, so a run counts down by one.
Table = tuple[bytes, ...]
HIDDEN = b"\xff"
_RANK = 15
_SUIT_BASES = {suit: 16 * index for index, suit in enumerate(Suit)}


class Reach(NamedTuple):
    line: list[Move] | None
    """The fewest moves to the goal, if it was found."""
    is_certain: bool
    """Whether every table was tried, if it was not."""

    @property
    def is_impossible(self) -> bool:
        return self.line is None and self.is_certain


def can_progress(view: TableView, limit: int, cancelled: Callable[[], bool] = bool) -> bool | None:
    """Whether a card can be turned, a row dealt or the game won. None past `limit` tables."""
    if view.stranded:
        return False

    def progress(table: Table) -> bool:
        if view.rows_left:
            return view.rules.relaxed or all(table) or HIDDEN in table
        return HIDDEN in table or not any(table)

    found = reach(view, progress, limit, cancelled)
    return found.line is not None if found.is_certain else None


def reach(
    view: TableView, goal: Callable[[Table], bool], limit: int, cancelled: Callable[[], bool] = bool
) -> Reach:
    """Breadth first, with no help from any card that is turned. The order of piles is no goal."""
    survey = Survey(view, limit, cancelled)
    found = next(filter(goal, survey), None)
    return Reach(None, survey.is_whole) if found is None else Reach(survey.line_to(found), True)


class Survey:
    """The tables that can be reached, the nearest first. It is to be read once."""

    def __init__(self, view: TableView, limit: int, cancelled: Callable[[], bool] = bool) -> None:
        self._view, self._limit, self._cancelled = view, limit, cancelled
        self._start = start = encode(view)
        self._parents = {start: start}
        self.is_whole = False
        """Whether it has come to the last of them."""

    def __iter__(self) -> Iterator[Table]:
        # The list grows as it is read.
        tables, parents = [self._start], self._parents
        yield self._start
        for table in tables:
            if len(parents) > self._limit or self._cancelled():
                return
            for after in successors(table):
                if after not in parents:
                    parents[after] = table
                    tables.append(after)
                    yield after
        self.is_whole = True

    def path_to(self, end: Table) -> list[Table]:
        """The table after each move."""
        path = []
        while end != self._start:
            path.append(end)
            end = self._parents[end]
        return path[::-1]

    def line_to(self, end: Table) -> list[Move]:
        view, line = self._view, []
        for table in self.path_to(end):
            moves = (each for each in view.legal_actions() if isinstance(each, Move))
            line.append(next(move for move in moves if encode(view.play(move)) == table))
            view = view.play(line[-1])
        return line


def encode(view: TableView) -> Table:
    """Piles are kept sorted, so that tables which differ only in their order are one."""
    return tuple(sorted(map(encode_pile, view.piles)))


def encode_pile(pile: PileView) -> bytes:
    return HIDDEN * bool(pile.hidden) + bytes(_SUIT_BASES[c.suit] + c.rank for c in pile.up)


def count_links(table: Table) -> int:
    """Cards on the next higher of their suit."""
    return sum(map(_links, table))


def count_cards(table: Table) -> int:
    return sum(len(pile) - pile.startswith(HIDDEN) for pile in table)


@lru_cache(4096)
def _links(pile: bytes) -> int:
    return sum(below == card + 1 for below, card in pairwise(pile))


def successors(table: Table) -> Iterator[Table]:
    gap = () if table[0] else (0,)
    takers: list[tuple[int, ...]] = [gap] * (_RANK + 1)
    for index, pile in enumerate(table):
        if pile and pile != HIDDEN:
            takers[(pile[-1] & _RANK) - 1] += (index,)
    for source, pile in enumerate(table):
        for rank, rest, run in _runs(pile):
            for target in takers[rank]:
                if target != source:
                    after = list(table)
                    after[source] = rest
                    after[target] = _joined(table[target], run)
                    after.sort()
                    yield tuple(after)


# A search meets the same few piles in thousands of tables.
@lru_cache(4096)
def _runs(pile: bytes) -> list[tuple[int, bytes, bytes]]:
    """Each run that can be lifted: its highest rank, what it leaves, and its cards."""
    runs = []
    for start in range(len(pile) - 1, -1, -1):
        card = pile[start]
        if card == HIDDEN[0] or card != pile[-1] + len(pile) - 1 - start:
            break
        runs.append((card & _RANK, pile[:start], pile[start:]))
    return runs


@lru_cache(4096)
def _joined(pile: bytes, run: bytes) -> bytes:
    """The pile with `run` on it, less any full run that this completes."""
    pile += run
    ace = pile[-1]
    if ace & _RANK == 1 and pile.endswith(bytes(range(ace + RUN_LENGTH - 1, ace - 1, -1))):
        return pile[:-RUN_LENGTH]
    return pile
