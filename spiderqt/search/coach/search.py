"""A best-first search of the moves that can be seen, for tables on which a plan may end.

A plan ends by dealing or by uncovering one hidden card. The search plays on past that card, so a
gap that is borrowed to turn it and can be given back is judged as kept.
"""

from collections.abc import Sequence
from typing import Any

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memset
from cython.cimports.spiderqt.search.coach.buckets import clear, pop, push
from cython.cimports.spiderqt.search.coach.features import phase_of, tabulate_unseen
from cython.cimports.spiderqt.search.coach.machine import prefetch
from cython.cimports.spiderqt.search.coach.network import (
    Network,
    count_features,
    reset_judge,
    value_of,
)
from cython.cimports.spiderqt.search.coach.structs import (
    FEATURES,
    MAX_SHIFTS,
    NICHES,
    NO_VALUE,
    Arena,
    Edge,
    Entry,
    Judge,
    Node,
    Path,
    Queue,
    Run,
    Stock,
    Table,
)
from cython.cimports.spiderqt.search.coach.table import key_after, list_shifts, load, play, unload
from cython.cimports.spiderqt.search.common.moves import (
    count_of,
    source_of,
    steps_of,
    target_of,
)
from cython.cimports.spiderqt.search.common.structs import CARDS, FACES, FULL_RUN, PILES

from spiderqt.search.coach.guide import Guide

# Judging a table takes about as long as building this many.
_JUDGING = cython.declare(cython.int, 4)
# A slot holds a node's number plus one in these bits, and the rest of its key in the others.
_NUMBER_BITS = cython.declare(uint64_t, 0xFFFFFF)
_FIRST_SLOTS = cython.declare(cython.int, 1024)


class Search:
    """Memory for one search at a time, on one thread. Node 0 is the table as it stands."""

    def __init__(self, network: Network, guide: Guide, capacity: int) -> None:
        """`capacity` is the most nodes that a search may be given."""
        self.network: Network
        self.arena: Arena
        self.stock: Stock
        self.judge: Judge
        self.unexplored: Queue
        self.promising: Queue
        self.crowds: Any
        self.capacity = capacity
        self.spent_in_all = 0
        room = self.capacity + MAX_SHIFTS + 2 * PILES
        if not 0 < room < _NUMBER_BITS:
            raise ValueError("too many nodes")
        slots = max(8 << int(room).bit_length(), _FIRST_SLOTS)
        # The search stops at two runs a node, and `shifts_to` may need as many again.
        runs = 2 * (2 * self.capacity + CARDS + (FULL_RUN + 1) * (MAX_SHIFTS + 2 * PILES))
        self.arena.runs = cython.cast(cython.pointer(Run), malloc(runs * cython.sizeof(Run)))
        self.nodes = cython.cast(cython.pointer(Node), malloc(room * cython.sizeof(Node)))
        self.paths = cython.cast(cython.pointer(Path), malloc(room * cython.sizeof(Path)))
        self.edges = cython.cast(cython.pointer(Edge), malloc(room * cython.sizeof(Edge)))
        self.slots = cython.cast(cython.pointer(uint64_t), malloc(slots * cython.sizeof(uint64_t)))
        entries = cython.cast(cython.pointer(Entry), malloc(3 * room * cython.sizeof(Entry)))
        self.unexplored.entries = entries
        if not (
            self.arena.runs and self.nodes and self.paths and self.edges and self.slots and entries
        ):
            raise MemoryError
        self.promising.entries = entries + room
        self.arena.guide = guide._asdict()
        self.use(network)

    def __dealloc__(self) -> None:
        free(self.arena.runs)
        free(self.nodes)
        free(self.paths)
        free(self.edges)
        free(self.slots)
        free(self.unexplored.entries)

    def use(self, network: Network) -> None:
        """Sets the judge of the searches to come."""
        if self.network is not network:
            self.network = network
            reset_judge(cython.address(self.judge), self.network.weights)

    def start(
        self,
        piles: Sequence[tuple[int, bytes]],
        rows: int,
        relaxed: bool,
        unseen: bytes,
        splits: bool,
    ) -> None:
        """`unseen` counts cards by face. `splits` tries every way to part a run."""
        if len(unseen) != FACES:
            raise ValueError("not a count for each face")
        self.splits = splits
        self.stock.rows = rows
        self.stock.relaxed = relaxed
        tabulate_unseen(
            cython.address(self.stock), cython.cast(cython.pointer(cython.uchar), unseen)
        )
        self.arena.used = 0
        load(cython.address(self.arena), cython.address(self.nodes[0].table), piles)
        self._start()

    def _start(self) -> None:
        self.spent = self.refining = self.edge_count = self.tidiest = self.won = 0
        self.exhausted = False
        self.best = NO_VALUE
        root = self.nodes
        self.paths[0].parent = self.paths[0].effort = 0
        root.value = NO_VALUE
        root.expanded = False
        self.count = 1
        self._index(_FIRST_SLOTS)
        memset(self.crowds, 0, cython.sizeof(self.crowds))
        clear(cython.address(self.unexplored), root.table.cost)
        clear(cython.address(self.promising), 0)
        self.filled = self.stock.rows == 0 or root.table.turning
        if self._is_end(cython.address(root.table)):
            self._judge(0)
        if not root.table.turning:
            push(cython.address(self.unexplored), root.table.cost, 0, root.table.niche)

    def include(self, piles: Sequence[tuple[int, bytes]]) -> None:
        """Adds a table that is known to be within reach. No path to it can be asked for."""
        node = self.nodes + self.count
        load(cython.address(self.arena), cython.address(node.table), piles)
        slot = self._slot(node.table.key)
        if not slot[0]:
            self._keep(0, 0, slot)

    def run(self, nodes: int) -> bool:
        """Searches until `nodes` have been spent in all. Returns whether there is more to see."""
        budget = cython.declare(cython.int, min(nodes, self.capacity))
        before = self.spent
        with cython.nogil:
            self._run(budget)
        self.spent_in_all += self.spent - before
        return not (self.won or self.exhausted or self.arena.used >= 2 * self.capacity)

    def _run(self, budget: int) -> None:
        while self.spent < budget and self.arena.used < 2 * self.capacity and not self.won:
            before = self.spent
            if not self.filled and (2 * self.spent > budget or not self.unexplored.size):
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
        priority = self.arena.guide.effort * self.paths[index].effort - node.value
        self.best = max(self.best, node.value)
        push(cython.address(self.promising), priority, index, table.niche)

    def _explore(self) -> None:
        """Expands the table that the rules of thumb like best, among those with no card turned."""
        index = pop(cython.address(self.unexplored), self.crowds, self.arena.guide.crowding)
        node = self.nodes + index
        if node.value == NO_VALUE and self._is_end(cython.address(node.table)):
            self._judge(index)
        self._expand(index)

    def _refine(self) -> None:
        """Judges, or else expands, the most promising end of a plan."""
        index = pop(cython.address(self.promising), self.crowds, self.arena.guide.end_crowding)
        if self.nodes[index].value == NO_VALUE:
            self._judge(index)
        else:
            self._expand(index)

    def _expand(self, parent: int) -> None:
        if self.nodes[parent].expanded:
            return
        self.nodes[parent].expanded = True
        shifts = cython.declare(cython.int[MAX_SHIFTS])
        table = cython.address(self.nodes[parent].table)
        self.crowds[table.niche & (NICHES - 1)] += 1
        keys = cython.declare(uint64_t[MAX_SHIFTS])
        count = list_shifts(table, self.splits, shifts)
        for number in range(count):
            keys[number] = key_after(table, shifts[number])
            prefetch(self.slots + (keys[number] & self.slot_mask))
        for number in range(count):
            self._add(parent, shifts[number], keys[number])

    def _slot(self, key: int) -> Any:
        """Where the table with this key is listed, or should be."""
        slot = key & self.slot_mask
        while self.slots[slot] and self.slots[slot] ^ key > _NUMBER_BITS:
            slot = (slot + 1) & self.slot_mask
        return self.slots + slot

    def _index(self, slots: int) -> None:
        """Lists the nodes afresh. The index grows with the search, so as to stay in the cache."""
        self.slot_mask = slots - 1
        memset(self.slots, 0, slots * cython.sizeof(uint64_t))
        for index in range(self.count):
            key = self.nodes[index].table.key
            self._slot(key)[0] = key & ~_NUMBER_BITS | (index + 1)

    def _add(self, parent: int, shift: int, key: int) -> int:
        """The node that `shift` leads to, or -1 if no plan may go there."""
        before = self.nodes + parent
        source = before.table.piles[source_of(shift)]
        if before.table.turning and source.hidden and source.height == count_of(shift):
            return -1
        self.spent += 1
        effort = steps_of(shift) * self._effort(cython.address(before.table))
        slot = self._slot(key)
        if not slot[0]:
            used = self.arena.used
            node = self.nodes + self.count
            node.table = before.table
            play(cython.address(self.arena), cython.address(node.table), shift)
            if self.stock.rows and not self.stock.relaxed and node.table.cards < PILES:
                self.arena.used = used
                return -1
            self._keep(parent, effort, slot)
        edge = self.edges + self.edge_count
        self.edge_count += 1
        edge.parent, edge.child, edge.effort = parent, (slot[0] & _NUMBER_BITS) - 1, effort
        if 2 * self.count > self.slot_mask:
            self._index(4 * (self.slot_mask + 1))
        child: int = edge.child
        return child

    def _keep(self, parent: int, effort: int, slot: Any) -> None:
        """Makes a node of the table that has just been built after the last one."""
        node = self.nodes + self.count
        node.value = NO_VALUE
        node.expanded = False
        self.paths[self.count].parent = parent
        self.paths[self.count].effort = self.paths[parent].effort + effort
        self.count += 1
        slot[0] = node.table.key & ~_NUMBER_BITS | self.count
        self._queue(parent, self.count - 1)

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
                node.table.cost + guide.move * self.paths[index].effort,
                index,
                node.table.niche,
            )
            if self._untidiness(index) < self._untidiness(self.tidiest):
                self.tidiest = index
            if node.table.cards == 0:
                self.won = index
        if node.table.turning and not before.table.turning:
            self._judge(index)
        elif before.value != NO_VALUE and self._is_end(cython.address(node.table)):
            guess = before.value + self._untidiness(parent) - self._untidiness(index)
            priority = guide.effort * self.paths[index].effort - guess
            push(cython.address(self.promising), priority, index, node.table.niche)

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
                fills = after.gaps < table.gaps and steps_of(shifts[number]) == 1
                if fills and after.cost < lowest:
                    best, lowest = shifts[number], after.cost
            if not best:
                return
            index = self._add(index, best, key_after(table, best))
        if self.nodes[index].value == NO_VALUE:
            self._judge(index)

    def turn_of(self, index: int) -> int:
        """The node, on the way to this one, at which the card is uncovered."""
        while index and self.nodes[self.paths[index].parent].table.turning:
            index = self.paths[index].parent
        return index

    def has_end(self) -> bool:
        """Whether any table has been judged. If so, `best` is the highest value."""
        return bool(self.best != NO_VALUE)

    def value(self, node: int) -> int:
        """What the network made of a node."""
        value: int = self.nodes[cython.cast(cython.int, node)].value
        return value

    def tidiness(self, node: int) -> int:
        """A score for a node that the network does not judge."""
        index = cython.declare(cython.int, node)
        score: int = -self._untidiness(index) - self.arena.guide.effort * self.paths[index].effort
        return score

    def shifts_to(self, node: int) -> list[tuple[int, int, int]]:
        """The source, target and number of cards of each shift on the way to `node`."""
        index: int = cython.declare(cython.int, node)
        keys = []
        while index:
            keys.append(self.nodes[index].table.key)
            index = self.paths[index].parent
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
                    line.append((source_of(shift), target_of(shift), count_of(shift)))
                    break
            table = after
        self.arena.used = start
        return line

    def piles_at(self, node: int) -> list[tuple[int, bytes]]:
        """The table on which the plan to `node` ends, before any move past the turn."""
        return self.piles_of(self.turn_of(node))

    def piles_of(self, node: int) -> list[tuple[int, bytes]]:
        table = cython.address(self.nodes[cython.cast(cython.int, node)].table)
        piles: list[tuple[int, bytes]] = unload(table)
        return piles

    def features(self, node: int) -> tuple[bytes, int]:
        """For training: a node's features and phase."""
        counts = cython.declare(cython.uchar[FEATURES])
        table = cython.address(self.nodes[cython.cast(cython.int, node)].table)
        count_features(table, cython.address(self.stock), counts)
        return counts[:FEATURES], phase_of(table, cython.address(self.stock))
