"""A player of limited skill, who looks a little way ahead for the best card to turn.

It is fair: the board holds every card, but no choice depends on one that is face down. It uses
only integers and its own seeded chance, so it plays the same game on every machine.
"""

import cython
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.spiderqt.search.board import is_stranded, is_won, load, play
from cython.cimports.spiderqt.search.grader.structs import (
    INDEX_BITS,
    MAX_NODES,
    SEEN_SLOTS,
    WORST,
    Node,
    Taste,
)
from cython.cimports.spiderqt.search.structs import (
    DEAL,
    FLOOR,
    FULL_RUN,
    KING,
    PILES,
    RANK_MASK,
    Board,
    Deck,
)

from spiderqt.engine.position import Position


def _mix(value: int) -> int:
    """SplitMix64's finaliser. The solver has its own, which is free to change."""
    first = cython.declare(uint64_t, 0xBF58476D1CE4E5B9)
    second = cython.declare(uint64_t, 0x94D049BB133111EB)
    value = (value ^ value >> 30) * first
    value = (value ^ value >> 27) * second
    mixed: int = value ^ value >> 31
    return mixed


def _hidden(board: Board) -> int:
    total = 0
    for pile in range(PILES):
        total += board.hidden[pile]
    return total


def _cards(board: Board) -> int:
    total: int = board.rows * PILES
    for pile in range(PILES):
        total += board.height[pile]
    return total


class Player:
    deck: Deck
    start: Board
    nodes: list[Node]
    queue: list[int]
    seen: list[int]

    def __init__(self, position: Position, taste: dict[str, int]) -> None:
        self.taste = cython.cast(Taste, taste)
        load(cython.address(self.start), cython.address(self.deck), position)

    def play(self, patience: int, whim: int, seed: int) -> tuple[int, int]:
        """Plays the deal to its end, and gives the cards left face down and the cards left.

        `patience` is how many tables it weighs for a choice, and `whim` how far it misjudges one.
        """
        self.patience, self.whim, self.chance = min(patience, MAX_NODES), whim, _mix(seed)
        self.board = self.start
        with cython.nogil:
            self._play_out()
        return _hidden(cython.address(self.board)), _cards(cython.address(self.board))

    def _play_out(self) -> None:
        """Each round turns a card, tidies the table or deals, so it ends."""
        while not is_won(cython.address(self.board)):
            self._look_ahead()
            if self.turn_worth > WORST:
                self.board = self.turned
            elif self.best_worth > self.taste.gap * self.board.gaps:
                self.board = self.best
            elif not self.board.rows:
                return
            else:
                while self.board.gaps:
                    if not self._fill_a_gap():
                        return
                play(cython.address(self.board), cython.address(self.deck), DEAL)

    def _look_ahead(self) -> None:
        """Finds the best table that turns a card, and the best that does not."""
        memset(self.seen, 0, SEEN_SLOTS * cython.sizeof(uint64_t))
        self.nodes[0].board = self.board
        self.nodes[0].key = 0
        self.nodes[0].worth = 0
        self._is_new(0)
        self.count, self.queued = 1, 0
        self.best_worth = self.turn_worth = WORST
        self._expand(0)
        while self.queued and self.count < self.patience:
            self._expand(self._pop())

    def _expand(self, index: int) -> None:
        node = cython.address(self.nodes[index])
        board = cython.address(node.board)
        tried_a_gap = False
        for target in range(PILES):
            wanted = self.deck.face[board.top[target]] & RANK_MASK
            if not wanted and tried_a_gap:
                continue
            tried_a_gap = tried_a_gap or not wanted
            for source in range(PILES):
                run = board.run[source]
                if not wanted:
                    if run < board.height[source]:
                        self._consider(node, source, target, run)
                    continue
                count = wanted - (self.deck.face[board.top[source]] & RANK_MASK)
                if 0 < count <= run:
                    self._consider(node, source, target, count)

    def _consider(self, node: Node, source: int, target: int, count: int) -> None:
        board = cython.address(node.board)
        card = self._lift(board, source, count)
        was_on, goes_on = board.under[card], board.top[target]
        joined = count
        if self.deck.face[goes_on] == self.deck.face[card] + 1:
            joined += board.run[target]
        # A run is parted only to make a longer one.
        if count < board.run[source] and joined <= board.run[source]:
            return
        key = node.key + _mix(card << 8 | goes_on) - _mix(card << 8 | was_on)
        if self.count == MAX_NODES or not self._is_new(key):
            return
        child = cython.address(self.nodes[self.count])
        child.board, child.key = node.board, key
        play(
            cython.address(child.board),
            cython.address(self.deck),
            source | target << 4 | count << 8,
        )
        if is_stranded(cython.address(child.board)):
            return
        self.count += 1
        worth = node.worth - self.taste.move - self._link(goes_on, card)
        if child.board.hidden[source] == board.hidden[source]:
            worth += self._link(was_on, card)
        if joined == FULL_RUN:
            worth += self.taste.run
        child.worth = worth
        worth += self.taste.gap * child.board.gaps
        turning = source if child.board.hidden[source] < board.hidden[source] else target
        if child.board.hidden[turning] < board.hidden[turning]:
            # What the card is stays unseen: the search stops here.
            worth += self.taste.last_turn // board.hidden[turning] + self._waver()
            if worth > self.turn_worth:
                self.turn_worth, self.turned = worth, child.board
            return
        if worth > self.best_worth:
            self.best_worth, self.best = worth, child.board
        promise = cython.cast(int64_t, child.worth + self.taste.gap_in_search * child.board.gaps)
        self._push((promise - WORST) << INDEX_BITS | (self.count - 1))

    def _fill_a_gap(self) -> bool:
        board = cython.address(self.board)
        gap = best_move = 0
        best_worth = cython.cast(cython.int, WORST)
        while board.height[gap]:
            gap += 1
        for source in range(PILES):
            count = min(board.run[source], board.height[source] - 1)
            if count > 0:
                card = self._lift(board, source, count)
                worth = self._waver() - self._link(FLOOR, card)
                if count + board.hidden[source] == board.height[source]:
                    worth += self.taste.turn
                else:
                    worth += self._link(board.under[card], card)
                if worth > best_worth:
                    best_worth, best_move = worth, source | gap << 4 | count << 8
        if best_move:
            play(board, cython.address(self.deck), best_move)
        return best_move != 0

    def _lift(self, board: Board, pile: int, count: int) -> int:
        """The deepest of the last `count` cards."""
        card: int = board.top[pile]
        for _ in range(count - 1):
            card = board.under[card]
        return card

    def _link(self, below: int, card: int) -> int:
        """What it costs that one face-up card lies on another, or on an empty pile."""
        face, under = self.deck.face[card], self.deck.face[below]
        rank = face & RANK_MASK
        cost: int = 0
        if below == FLOOR:
            cost = 0 if rank == KING else self.taste.on_floor
        elif under & RANK_MASK != rank + 1:
            cost = self.taste.broken + self.taste.broken_rank * rank
        elif under != face + 1:
            cost = self.taste.off_suit
        return cost

    def _waver(self) -> int:
        self.chance += 1
        error: int = (_mix(self.chance) >> 40) % (self.whim + 1)
        return error

    def _is_new(self, key: int) -> bool:
        key |= 1  # An unused slot holds 0.
        slot = (key >> 32) % SEEN_SLOTS
        for _ in range(SEEN_SLOTS):
            if self.seen[slot] == key:
                break
            if not self.seen[slot]:
                self.seen[slot] = key
                return True
            slot = (slot + 1) % SEEN_SLOTS
        return False

    def _push(self, entry: int) -> None:
        place = self.queued
        self.queued += 1
        while place and self.queue[(place - 1) // 2] < entry:
            self.queue[place] = self.queue[(place - 1) // 2]
            place = (place - 1) // 2
        self.queue[place] = entry

    def _pop(self) -> int:
        """The index of the most promising node."""
        index: int = self.queue[0] & (1 << INDEX_BITS) - 1
        self.queued -= 1
        entry, place = self.queue[self.queued], 0
        while 2 * place + 1 < self.queued:
            child = 2 * place + 1
            if child + 1 < self.queued and self.queue[child + 1] > self.queue[child]:
                child += 1
            if self.queue[child] <= entry:
                break
            self.queue[place] = self.queue[child]
            place = child
        self.queue[place] = entry
        return index
