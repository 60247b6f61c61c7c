"""Decides how long to search a view, and reads off the best way to each goal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from spiderqt.engine.actions import Move
from spiderqt.engine.cards import RANKS, RUN_SUITS, Suit
from spiderqt.engine.position import Pile, Position
from spiderqt.engine.view import TableView
from spiderqt.search import solver
from spiderqt.search.coach import lookahead
from spiderqt.search.coach.ends import Ends
from spiderqt.search.coach.guide import NARROW_GUIDE, Guide
from spiderqt.search.coach.lookahead import Stock, Turn
from spiderqt.search.coach.network import VALUE_SCALE, Network
from spiderqt.search.coach.search import Search
from spiderqt.search.common.board import FACE_OF

MOST_NODES = 1_000_000
MOST_GOALS = 4
WIN = 1_000_000
"""A score beyond any that the network gives."""

_FIRST_NODES = 4000
_NODES_BETWEEN_CHECKS = 30_000
_ENDING_NODES = 6000
# What half a move costs, in the network's units. Moves cost the player points, but a higher price
# loses games. Scores level off in a safe game, so there a shorter plan is preferred more often.
_PRICE = 2
_CEILING = 2 * VALUE_SCALE
# With less at stake, the game is as good as won or lost, and looking ahead is not worth its time.
_LOOKAHEAD_STAKE = 0.05
_WIDE, _NARROW = (Guide(), MOST_NODES), (NARROW_GUIDE, lookahead.MOST_NODES)
_spare_searches: dict[tuple[Guide, int], Search] = {}


class Cancelled(Exception):
    """The answer is no longer wanted."""


class Goal(NamedTuple):
    score: int
    value: int | None
    """In the network's units, or `WIN`. There is none for a table that is only tidier."""
    shifts: list[tuple[int, int, int]]
    """The source, target and number of cards of each."""


class Findings(NamedTuple):
    goals: list[Goal]
    """Best first."""
    complete: bool
    """Whether all ends were seen and judged alike, so that searching again would add nothing."""


@dataclass
class Planner:
    network: Network
    nodes: int
    """For a search of an even game. The surer the result, the fewer are spent."""
    cancelled: Callable[[], bool] = lambda: False
    price: int = _PRICE
    looks_ahead: bool = False
    spent: int = field(default=0, init=False)
    """The nodes of all its searches so far."""
    _turn_values: dict[tuple[Turn, Stock, int], int] = field(default_factory=dict, init=False)
    """The searches for one hint come upon the same turns."""

    def find_goals(self, view: TableView) -> Findings:
        """Raises Cancelled."""
        if ending := self._solve(view):
            return ending
        with self._borrowed_search(_WIDE) as search:
            # Only if there is no other way to turn, deal or win are runs parted. That is dearer.
            for splits in (False, True):
                start(search, view, splits)
                self._run(search)
                if search.won or search.has_end():
                    break
            ends = Ends(search, self.price, _CEILING)
            if search.won:
                shifts = search.shifts_to(search.won)
                return Findings([Goal(WIN - len(shifts), WIN, shifts)], search.exhausted)
            if search.has_end():
                return self._choose(view, ends)
            if search.tidiest and not search.exhausted:
                # The search could not see to the end, so a tidier table may yet lead somewhere.
                node = search.tidiest
                goal = Goal(search.tidiness(node) - WIN, None, search.shifts_to(node))
                return Findings([goal], complete=False)
            return Findings([], search.exhausted)

    def value_of_dealing(self, view: TableView) -> int:
        with self._borrowed_search(_WIDE) as search:
            start(search, view, splits=False)
            return search.value(0)

    def _choose(self, view: TableView, ends: Ends) -> Findings:
        search = ends.search
        looks_ahead = self.looks_ahead and _stake(search.best) > _LOOKAHEAD_STAKE
        if looks_ahead:
            values = lookahead.rank_ends(ends, partial(self._value_of_turn, _stock(view)))
        else:
            values = [(node, search.value(node)) for _, node in ends.best()]
        goals = [
            Goal(ends.score(node, value), value, search.shifts_to(node))
            for node, value in values[:MOST_GOALS]
        ]
        return Findings(goals, search.exhausted and not looks_ahead)

    def _value_of_turn(self, stock: Stock, turn: Turn, nodes: int) -> int:
        key = turn, stock, nodes
        if key not in self._turn_values:
            if self.cancelled():
                raise Cancelled
            with self._borrowed_search(_NARROW) as search:
                self._turn_values[key] = lookahead.look_past(turn, stock, search, nodes)
        return self._turn_values[key]

    def _solve(self, view: TableView) -> Findings | None:
        """Once no card is hidden, the solver knows no more than the player, and wins sooner."""
        if view.rows_left or any(pile.hidden for pile in view.piles):
            return None
        piles = tuple(Pile((), pile.up) for pile in view.piles)
        position = Position(piles, (), view.completed, view.suits, rules=view.rules)
        result = solver.solve(position, nodes=_ENDING_NODES, short=True, cancelled=self.cancelled)
        if self.cancelled():
            raise Cancelled
        if result.moves:
            shifts = [(m.source, m.target, m.count) for m in result.moves if isinstance(m, Move)]
            return Findings([Goal(WIN - len(shifts), WIN, shifts)], complete=False)
        return Findings([], complete=True) if result.lost else None

    def _run(self, search: Search) -> None:
        wanted = min(_FIRST_NODES, self.nodes)
        while search.spent < wanted:
            if self.cancelled():
                raise Cancelled
            step = min(max(search.spent, _FIRST_NODES), _NODES_BETWEEN_CHECKS)
            if not search.run(min(search.spent + step, wanted)):
                return
            stake = _stake(search.best) if search.has_end() else 1 / 4
            wanted = min(int(self.nodes * stake), MOST_NODES)

    @contextmanager
    def _borrowed_search(self, kind: tuple[Guide, int]) -> Iterator[Search]:
        """Fresh memory takes a good part as long to touch as to search, so searches are kept."""
        search = _spare_searches.pop(kind, None) or Search(self.network, *kind)
        search.use(self.network)
        search.spent_in_all = 0
        try:
            yield search
        finally:
            self.spent += search.spent_in_all
            _spare_searches[kind] = search


def start(search: Search, view: TableView, splits: bool) -> None:
    piles = [(pile.hidden, bytes(map(FACE_OF.__getitem__, pile.up))) for pile in view.piles]
    search.start(piles, *_stock(view), splits)


def _stock(view: TableView) -> Stock:
    unseen = bytearray()
    for suit in Suit:
        copies = max(RUN_SUITS[view.suits].count(suit) - view.completed.count(suit), 0)
        unseen.extend([0, *[copies] * len(RANKS), 0, 0])
    for pile in view.piles:
        for face in map(FACE_OF.__getitem__, pile.up):
            # A written position need not come from a standard pack.
            unseen[face] -= unseen[face] > 0
    return Stock(view.rows_left, view.rules.relaxed, bytes(unseen))


def _stake(value: int) -> float:
    """How much a better plan could matter: about 4p(1 - p), but more when the game looks lost.

    It is a series, as `math.cosh` may round differently from one machine to the next.
    """
    log_odds = value / VALUE_SCALE / (1 if value > 0 else 1.5)
    square = log_odds * log_odds
    return 1 / (1 + square / 4 * (1 + square / 12 * (1 + square / 30)))
