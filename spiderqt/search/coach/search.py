"""A best-first search of the moves that can be seen, for tables on which a plan may end.

A plan ends by dealing or by uncovering one hidden card. The search plays on past that card, so a
gap that is borrowed to turn it and can be given back is judged as kept.
"""

from collections.abc import Sequence
from typing import Any

import cython
from cython.cimports.libc.stdlib import calloc, free, malloc
from cython.cimports.spiderqt.search.coach.features import count_features, phase_of
from cython.cimports.spiderqt.search.coach.heap import pop, push
from cython.cimports.spiderqt.search.coach.network import Network, value_of
from cython.cimports.spiderqt.search.coach.structs import (
    CARDS,
    FACES,
    FEATURES,
    FULL_RUN,
    GOALS,
    MAX_SHIFTS,
    NICHES,
    NO_VALUE,
    PILES,
    RANK_MASK,
    Arena,
    Edge,
    Entry,
    Heap,
    Judge,
    Node,
    Run,
    Stock,
    Table,
)
from cython.cimports.spiderqt.search.coach.table import list_shifts, load, play

from spiderqt.search.coach.guide import Guide

# Judging a table takes about as long as building this many.
_JUDGING = cython.declare(cython.int, 8)


class Search:
    """One search, for one thread. Nodes are numbered, and node 0 is the table as it stands."""

    def __init__(
        self,
        network: Network,
        guide: Guide,
        piles: Sequence[tuple[int, bytes]],
        rows: int,
        relaxed: bool,
        unseen: Sequence[int],
        budget: int,
        splits: bool,
    ) -> None:
        """`unseen` counts cards by face. `splits` tries every way to part a run."""
        # The structs and counters start as zeros.
        self.arena: Arena
        self.stock: Stock
        self.judge: Judge
        self.unexplored: Heap
        self.promising: Heap
        self.crowds: Any
        self.spent = self.refining = self.edge_count = self.tidiest = self.won = 0
        self.exhausted = False
        self.budget = budget
        self.splits = splits
        room = self.budget + MAX_SHIFTS + 2 * PILES
        self.slot_mask = (2 << int(room).bit_length()) - 1
        # The search stops at two runs a node, and `shifts_to` may need as many again.
        runs = 2 * (2 * self.budget + CARDS + (FULL_RUN + 1) * (MAX_SHIFTS + 2 * PILES))
        self.arena.runs = cython.cast(cython.pointer(Run), malloc(runs * cython.sizeof(Run)))
        self.nodes = cython.cast(cython.pointer(Node), malloc(room * cython.sizeof(Node)))
        self.edges = cython.cast(cython.pointer(Edge), malloc(room * cython.sizeof(Edge)))
        self.slots = cython.cast(
            cython.pointer(cython.int), calloc(self.slot_mask + 1, cython.sizeof(cython.int))
        )
        entries = cython.cast(cython.pointer(Entry), malloc(3 * room * cython.sizeof(Entry)))
        self.unexplored.entries = entries
        if not (self.arena.runs and self.nodes and self.edges and self.slots and entries):
            raise MemoryError
        self.promising.entries = entries + room
        self.network = network
        self.judge.weights = cython.address(self.network.weights)
        self.arena.guide = guide._asdict()
        self.stock.rows = rows
        self.stock.relaxed = relaxed
        for face in range(FACES):
            self.stock.unseen_face[face] = unseen[face]
            self.stock.unseen_rank[face & RANK_MASK] += self.stock.unseen_face[face]
        self.stock.unseen = max(sum(unseen), 1)
        load(cython.address(self.arena), cython.address(self.nodes[0].table), piles)
        self._start()

    def __dealloc__(self) -> None:
        free(self.arena.runs)
        free(self.nodes)
        free(self.edges)
        free(self.slots)
        free(self.unexplored.entries)

    def advance(self, nodes: int) -> bool:
        """Searches about so many more nodes. Returns whether there is more to do."""
        until = cython.declare(cython.int, min(self.spent + nodes, self.budget))
        with cython.nogil:
            more = self._run(until)
            if not more:
                self._shorten()
        return more

    def _start(self) -> None:
        root = self.nodes
        root.parent = root.effort = 0
        root.value = NO_VALUE
        root.expanded = False
        self.count = self.slots[self._slot(cython.address(root.table))] = 1
        self.filled = self.stock.rows == 0 or root.table.turning
        if self._is_end(cython.address(root.table)):
            self._judge(0)
        if not root.table.turning:
            push(cython.address(self.unexplored), 0, 0, 0)

    def _run(self, until: int) -> bool:
        while self.spent < self.budget and self.arena.used < 2 * self.budget and not self.won:
            before = self.spent
            if before >= until:
                return True
            if not self.filled and (2 * self.spent > self.budget or not self.unexplored.size):
                self._fill_gaps(self.tidiest)
                self.filled = True
            elif self.promising.size and (
                100 * self.refining < self.arena.guide.refining * self.spent
                or not self.unexplored.size
            ):
                self._refine()
                self.refining += self.spent - before
            elif self.unexplored.size:
                self._explore()
            else:
                self.exhausted = True
                break
        return False

    def _is_end(self, table: Table) -> bool:
        return bool(table.turning or (self.stock.rows and (self.stock.relaxed or not table.gaps)))

    def _untidiness(self, index: int) -> int:
        node = self.nodes + index
        cost: int = node.table.cost - self.arena.guide.gap * node.table.gaps
        return cost

    def _judge(self, index: int) -> None:
        node = self.nodes + index
        table = cython.address(node.table)
        node.value = value_of(cython.address(self.judge), table, cython.address(self.stock))
        self.spent += _JUDGING
        priority = self.arena.guide.effort * node.effort - node.value
        push(cython.address(self.promising), priority, index, 0)

    def _crowd(self, index: int) -> Any:
        return self.crowds + (self.nodes[index].table.niche & (NICHES - 1))

    def _next(self, heap: Heap, crowding: int) -> int:
        """Pops a node, first putting back those whose niche has grown crowded as they waited."""
        while True:
            priority, waited = heap.entries[0].priority, heap.entries[0].crowd
            index: int = pop(heap)
            crowd = self._crowd(index)[0]
            if 4 * crowd <= 5 * waited or self.nodes[index].expanded:
                return index
            push(heap, priority + crowding * (crowd - waited), index, crowd)

    def _explore(self) -> None:
        """Expands the table that the rules of thumb like best, among those with no card turned."""
        index = self._next(cython.address(self.unexplored), self.arena.guide.crowding)
        node = self.nodes + index
        if node.value == NO_VALUE and self._is_end(cython.address(node.table)):
            self._judge(index)
        self._expand(index)

    def _refine(self) -> None:
        """Judges, or else expands, the most promising end of a plan."""
        index = self._next(cython.address(self.promising), self.arena.guide.end_crowding)
        if self.nodes[index].value == NO_VALUE:
            self._judge(index)
        else:
            self._expand(index)

    def _expand(self, parent: int) -> None:
        if self.nodes[parent].expanded:
            return
        self.nodes[parent].expanded = True
        self._crowd(parent)[0] += 1
        shifts = cython.declare(cython.int[MAX_SHIFTS])
        table = cython.address(self.nodes[parent].table)
        for number in range(list_shifts(table, self.splits, shifts)):
            self._add(parent, shifts[number])

    def _slot(self, table: Table) -> int:
        """Where the table's number plus one is kept, or should be."""
        slot: int = cython.cast(cython.int, table.key & self.slot_mask)
        while self.slots[slot] and self.nodes[self.slots[slot] - 1].table.key != table.key:
            slot = (slot + 1) & self.slot_mask
        return slot

    def _add(self, parent: int, shift: int) -> int:
        """The node that `shift` leads to, or -1 if no plan may go there."""
        before = self.nodes + parent
        source = before.table.piles[shift & 15]
        if before.table.turning and source.hidden and source.height == shift >> 8 & 15:
            return -1
        self.spent += 1
        used = self.arena.used
        node = self.nodes + self.count
        node.table = before.table
        play(cython.address(self.arena), cython.address(node.table), shift)
        if self.stock.rows and not self.stock.relaxed and node.table.cards < PILES:
            self.arena.used = used
            return -1
        effort = (shift >> 12) * self._effort(cython.address(before.table))
        slot = self._slot(cython.address(node.table))
        if self.slots[slot]:
            self.arena.used = used
        else:
            node.parent = parent
            node.effort = before.effort + effort
            node.value = NO_VALUE
            node.expanded = False
            self.count += 1
            self.slots[slot] = self.count
            self._queue(parent, self.count - 1)
        edge = self.edges + self.edge_count
        self.edge_count += 1
        edge.parent, edge.child, edge.effort = parent, self.slots[slot] - 1, effort
        child: int = edge.child
        return child

    def _effort(self, table: Table) -> int:
        """What a move from `table` costs, so that plans get to the point.

        Moves are dearest until one is made that cannot be taken back, and cheapest after the turn:
        a choice that can wait for the new card should wait.
        """
        if table.turning:
            return 1
        root = cython.address(self.nodes[0].table)
        return 3 if table.niche == root.niche and table.cards == root.cards else 2

    def _queue(self, parent: int, index: int) -> None:
        guide = cython.address(self.arena.guide)
        before, node = self.nodes + parent, self.nodes + index
        if not node.table.turning:
            push(
                cython.address(self.unexplored),
                node.table.cost + guide.move * node.effort,
                index,
                0,
            )
            if self._untidiness(index) < self._untidiness(self.tidiest):
                self.tidiest = index
            if node.table.cards == 0:
                self.won = index
        if node.table.turning and not before.table.turning:
            self._judge(index)
        elif before.value != NO_VALUE and self._is_end(cython.address(node.table)):
            guess = before.value + self._untidiness(parent) - self._untidiness(index)
            push(cython.address(self.promising), guide.effort * node.effort - guess, index, 0)

    def _fill_gaps(self, index: int) -> None:
        """Makes sure of one way to deal, however many gaps there are."""
        shifts = cython.declare(cython.int[MAX_SHIFTS])
        after = cython.declare(Table)
        while not self._is_end(cython.address(self.nodes[index].table)):
            table = cython.address(self.nodes[index].table)
            best, lowest = 0, -NO_VALUE
            used = self.arena.used
            for number in range(list_shifts(table, True, shifts)):
                after = table[0]
                play(cython.address(self.arena), cython.address(after), shifts[number])
                self.arena.used = used
                if after.gaps < table.gaps and shifts[number] >> 12 == 1 and after.cost < lowest:
                    best, lowest = shifts[number], after.cost
            if not best:
                return
            index = self._add(index, best)
        if self.nodes[index].value == NO_VALUE:
            self._judge(index)

    def _shorten(self) -> None:
        """Gives each node its shortest path among all the shifts that were tried."""
        changed = True
        while changed:
            changed = False
            for number in range(self.edge_count):
                edge = self.edges + number
                effort = self.nodes[edge.parent].effort + edge.effort
                if effort < self.nodes[edge.child].effort:
                    self.nodes[edge.child].effort = effort
                    self.nodes[edge.child].parent = edge.parent
                    changed = True

    def ends(self) -> list[tuple[int, int]]:
        """The score and node of the best way to deal, and to turn each pile's card, best first."""
        scores = cython.declare(cython.int[GOALS])
        nodes = cython.declare(cython.int[GOALS])
        for goal in range(GOALS):
            scores[goal] = NO_VALUE
        for index in range(self.count):
            node = self.nodes + index
            score = node.value - self.arena.guide.effort * node.effort
            if score > scores[node.table.turning]:
                scores[node.table.turning] = score
                nodes[node.table.turning] = index
        found = [(scores[goal], nodes[goal]) for goal in range(GOALS) if scores[goal] > NO_VALUE]
        return sorted(found, reverse=True)

    def value(self, node: int) -> int:
        """What the network made of a node."""
        value: int = self.nodes[cython.cast(cython.int, node)].value
        return value

    def key(self) -> int:
        """A hash of the table as it stands."""
        key: int = self.nodes[0].table.key
        return key

    def tidiness(self, node: int) -> int:
        """A score for a node that the network does not judge."""
        index = cython.declare(cython.int, node)
        score: int = -self._untidiness(index) - self.arena.guide.effort * self.nodes[index].effort
        return score

    def shifts_to(self, node: int) -> list[tuple[int, int, int]]:
        """The source, target and number of cards of each shift on the way to `node`."""
        index: int = cython.declare(cython.int, node)
        keys = []
        while index:
            keys.append(self.nodes[index].table.key)
            index = self.nodes[index].parent
        # Nodes may hold their piles in another order, so the shifts are found again by their keys.
        shifts = cython.declare(cython.int[MAX_SHIFTS])
        table = cython.declare(Table, self.nodes[0].table)
        after = cython.declare(Table)
        start = self.arena.used
        line = []
        for key in reversed(keys):
            used = self.arena.used
            for number in range(list_shifts(cython.address(table), True, shifts)):
                after = table
                self.arena.used = used
                play(cython.address(self.arena), cython.address(after), shifts[number])
                if after.key == key:
                    shift = shifts[number]
                    line.append((shift & 15, shift >> 4 & 15, shift >> 8 & 15))
                    break
            table = after
        self.arena.used = start
        return line

    def lesson(self, node: int) -> tuple[bytes, int, int]:
        """For training: a judged node's features, phase and value."""
        counts = cython.declare(cython.uchar[FEATURES])
        index = cython.declare(cython.int, node)
        table = cython.address(self.nodes[index].table)
        count_features(table, cython.address(self.stock), counts)
        phase = phase_of(table, cython.address(self.stock))
        return counts[:FEATURES], phase, self.nodes[index].value
