"""Keeps the positions of a stage that are best to deal on. They start the next stage."""

import cython
from cython.cimports.spiderqt.search.board import gaps_to_fill, is_stranded
from cython.cimports.spiderqt.search.memory import Block, Trail
from cython.cimports.spiderqt.search.nodes import assess, cost_when_dealt, fill_gap
from cython.cimports.spiderqt.search.selection import Selector
from cython.cimports.spiderqt.search.structs import NO_COST, PILES, Candidate, Costs, Deck, Node


class Seeds:
    """Collects up to twice as many as are wanted, then drops the worse half."""

    def __init__(self, most: int, trail: Trail) -> None:
        nodes = Block(2 * most * cython.sizeof(Node))
        entries = Block(2 * most * cython.sizeof(Candidate))
        self.blocks = [nodes, entries]
        self.nodes = cython.cast(cython.pointer(Node), nodes.data)
        self.entries = cython.cast(cython.pointer(Candidate), entries.data)
        self.selector = Selector(most, 16 * most)
        self.trail = trail

    def reset(self, wanted: int) -> None:
        self.count = 0
        self.wanted = wanted
        self.bar = NO_COST
        self.selector.forget()

    def offer(self, node: Node, deck: Deck, costs: Costs) -> bool:
        """Considers a position, made ready to deal. False if the trail is full."""
        cost = cost_when_dealt(node, deck, costs)
        if cost >= self.bar or is_stranded(cython.address(node.board)):
            return True
        seed = self.nodes + self.count
        seed[0] = node[0]
        fills = cython.declare(cython.int[PILES])
        gaps = gaps_to_fill(cython.address(node.board))
        for gap in range(gaps):
            fills[gap] = fill_gap(seed, deck, costs)
        if gaps:
            cost = cost_when_dealt(seed, deck, costs)
            if cost >= self.bar:
                return True
            assess(seed, deck, costs)
        if not self.selector.is_new(seed.key):
            return True
        if not self.trail.make_room(PILES):
            return False
        for gap in range(gaps):
            seed.step = self.trail.add(seed.step, fills[gap])
        self.entries[self.count].cost = cost
        self.entries[self.count].traits = seed.traits
        self.count += 1
        if self.count == 2 * self.wanted:
            self.thin(costs.seed_crowding)
        return True

    def thin(self, crowding: list[int]) -> None:
        entries = self.entries
        kept = self.selector.choose(entries, self.count, self.wanted, crowding, False)
        self.bar = self.selector.cutoff
        for index in range(self.count):
            entries[index].kept = False
        for index in range(kept):
            entries[self.selector.chosen[index]].kept = True
        # Only the keepers beyond the new end need to move.
        spare = kept
        for index in range(kept):
            if not entries[index].kept:
                while not entries[spare].kept:
                    spare += 1
                entries[index] = entries[spare]
                self.nodes[index] = self.nodes[spare]
                spare += 1
        self.count = kept
