"""A beam search in stages, one for each number of stock rows left."""

from collections.abc import Mapping, Sequence

import cython
from cython.cimports.libc.stdint import int64_t
from cython.cimports.spiderqt.search.board import load, play
from cython.cimports.spiderqt.search.costs import tabulate
from cython.cimports.spiderqt.search.memory import Block, Trail
from cython.cimports.spiderqt.search.nodes import advance, assess, expand
from cython.cimports.spiderqt.search.seeds import Seeds
from cython.cimports.spiderqt.search.selection import Selector
from cython.cimports.spiderqt.search.structs import (
    DEAL,
    EXHAUSTED,
    NO_COST,
    OUT_OF_ROOM,
    PILES,
    SEARCHING,
    WON,
    Candidate,
    Costs,
    Deck,
    Node,
    Weights,
)

from spiderqt.engine.position import Position


class Beam:
    """One attempt, at one width. It proves nothing by failing.

    `stages` holds the weights by the number of rows left. With a `bound`, the attempt looks for
    the shortest win that it can find under that many moves; without, it stops at the first.
    """

    deck: Deck
    costs: Costs
    stages: list[Weights]
    nodes: int
    rows: int
    best: int
    """The lowest cost in the stage with so many `rows` left."""

    def __init__(
        self, position: Position, stages: Sequence[Mapping[str, int]], width: int, bound: int = 0
    ) -> None:
        root = cython.declare(Node)
        load(cython.address(root.board), cython.address(self.deck), position)
        self.width = width
        self.rows = root.board.rows
        self.shortest = bound > 0
        self.bound = bound or NO_COST
        most_nodes = most_seeds = 1
        for rows in range(self.rows + 1):
            self.stages[rows] = stages[rows]
            most_nodes = max(most_nodes, self._share(self.stages[rows].breadth))
            if rows:
                most_seeds = max(most_seeds, self._share(self.stages[rows].seeds))
        most = max(most_nodes, most_seeds)
        self.trail = Trail()
        self.selector = Selector(most_nodes, 128 * most_nodes)
        self.seeds = Seeds(most_seeds, self.trail)
        self.candidates = Block(8 * most * cython.sizeof(Candidate))
        self.levels = Block(2 * most * cython.sizeof(Node))
        self.level = cython.cast(cython.pointer(Node), self.levels.data)
        self.spare = self.level + cython.cast(cython.int, most)
        root.step = root.depth = 0
        self.level[0] = root
        self.size = 1
        self.winner = -1
        self.outcome = SEARCHING
        self._begin_stage()

    def run(self, nodes: int) -> bool:
        """Searches whole levels until about `nodes` more are expanded. True when it has ended."""
        stop = self.nodes + cython.cast(int64_t, nodes)
        with cython.nogil:
            while self.outcome == SEARCHING and self.nodes < stop:
                self._step()
        return bool(self.outcome != SEARCHING)

    def line(self) -> list[int] | None:
        """The best win so far."""
        return None if self.winner < 0 else self.trail.line_to(self.winner)

    def _share(self, percent: int) -> int:
        return max(self.width * percent // 100, 1)

    def _begin_stage(self) -> None:
        deck, costs = cython.address(self.deck), cython.address(self.costs)
        tabulate(costs, cython.address(self.stages[self.rows]), deck, self.rows)
        self.selector.forget()
        if self.rows:
            self.seeds.reset(self._share(costs.weights.seeds))
        self.best = NO_COST
        self.stale = 0
        for index in range(self.size):
            node = self.level + index
            assess(node, deck, costs)
            self.selector.is_new(node.key)
            self._admit(node)

    def _admit(self, node: Node) -> None:
        if node.cost < self.best:
            self.best = node.cost
            self.stale = 0
        if self.rows:
            if not self.seeds.offer(node, cython.address(self.deck), cython.address(self.costs)):
                self.outcome = OUT_OF_ROOM
        elif node.board.gaps == PILES and node.depth < self.bound:
            self.winner = node.step
            self.bound = node.depth
            if not self.shortest:
                self.outcome = WON

    def _step(self) -> None:
        """Replaces the level by the best of its children."""
        deck, costs = cython.address(self.deck), cython.address(self.costs)
        candidates = cython.cast(cython.pointer(Candidate), self.candidates.data)
        count = 0
        for index in range(self.size):
            room = (count + PILES * PILES) * cython.sizeof(Candidate)
            if room > self.candidates.size:
                if not self.candidates.reserve(room):
                    self.outcome = OUT_OF_ROOM
                    return
                candidates = cython.cast(cython.pointer(Candidate), self.candidates.data)
            if self.level[index].depth + self.rows + 1 < self.bound:
                count += expand(self.level + index, deck, costs, index, candidates + count)
        self.nodes += self.size
        wanted = self._share(costs.weights.breadth)
        self.size = self.selector.choose(candidates, count, wanted, costs.crowding, True)
        self.level, self.spare = self.spare, self.level
        self.stale += 1
        for index in range(self.size):
            if not self.trail.make_room(1):
                self.outcome = OUT_OF_ROOM
                return
            candidate = candidates + self.selector.chosen[index]
            node = self.level + index
            node[0] = self.spare[candidate.parent]
            advance(node, deck, costs, candidate.move)
            node.cost, node.key, node.traits = (
                candidate.cost,
                candidate.key,
                candidate.traits,
            )
            node.step = self.trail.add(node.step, candidate.move)
            self._admit(node)
        if self.outcome == SEARCHING and (
            not self.size or 10 * self.stale > costs.weights.patience
        ):
            self._end_stage()

    def _end_stage(self) -> None:
        if not self.rows or not self.seeds.count:
            self.outcome = EXHAUSTED
            return
        self.seeds.thin(self.costs.seed_crowding)
        self.size = self.seeds.count
        if not self.trail.make_room(self.size):
            self.outcome = OUT_OF_ROOM
            return
        for index in range(self.size):
            node = self.level + index
            node[0] = self.seeds.nodes[index]
            play(cython.address(node.board), cython.address(self.deck), DEAL)
            node.step = self.trail.add(node.step, DEAL)
            node.depth += 1
        self.rows -= 1
        self._begin_stage()
