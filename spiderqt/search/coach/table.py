"""The visible table, and shifts: moves of a run, or of a whole stack by way of the gaps."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.spiderqt.search.coach.machine import lowest_bit
from cython.cimports.spiderqt.search.coach.structs import (
    ON_FLOOR,
    ON_HIDDEN,
    ON_OTHER_RANK,
    ON_OTHER_SUIT,
    Arena,
    Run,
    Table,
)
from cython.cimports.spiderqt.search.common.moves import (
    count_of,
    pack_move,
    source_of,
    target_of,
    with_steps,
)
from cython.cimports.spiderqt.search.common.structs import CARDS, FULL_RUN, KING, PILES, RANK_MASK

_steps = cython.declare(cython.int[16][16])


def _mix(value: int) -> int:
    multiplier = cython.declare(uint64_t, 0xBF58476D1CE4E5B9)
    value = (value ^ value >> 31) * multiplier
    value = (value ^ value >> 29) * multiplier
    mixed: int = value ^ value >> 32
    return mixed


def _base(arena: Arena, hidden: int) -> Run:
    run = arena.runs + arena.used
    arena.used += 1
    memset(run, 0, cython.sizeof(Run))
    run.hidden = hidden
    run.key = _mix(hidden + 1)
    return run


def _cost(arena: Arena, run: Run) -> int:
    """What `run` adds to the untidiness of its pile."""
    guide = cython.address(arena.guide)
    head = (run.face & RANK_MASK) + run.length - 1
    cost = guide.nearly_clear // run.runs - guide.long_run * run.length * run.length // 4
    if run.hidden:
        cost += guide.over_hidden
    if run.link == ON_OTHER_SUIT:
        cost += guide.on_other_suit
    elif run.link == ON_FLOOR:
        cost += guide.king_pile if head == KING else guide.pile - guide.pile_rank * head
    else:
        cost += guide.on_hidden if run.link == ON_HIDDEN else guide.on_other_rank
        cost += guide.buried_king if head == KING else 0
    return int(cost)


def _lay(arena: Arena, under: Run, face: int, length: int) -> Run:
    """The pile `under` with a run that ends in `face` on it. A full run leaves."""
    if under.face == face + length:
        length += under.length
        under = under.under
    if length == FULL_RUN:
        return under
    run = arena.runs + arena.used
    arena.used += 1
    run.under = under
    run.key = _mix(under.key + (face << 4 | length))
    run.face = face
    run.length = length
    run.hidden = under.hidden
    run.height = under.height + length
    run.runs = under.runs + 1
    if (under.face & RANK_MASK) == (face & RANK_MASK) + length:
        run.link = ON_OTHER_SUIT
        run.niche = under.niche
        run.stacks = under.stacks
        run.stack_runs = under.stack_runs + 1
        run.stack_cards = under.stack_cards + length
    else:
        run.link = ON_OTHER_RANK if under.length else ON_HIDDEN if under.hidden else ON_FLOOR
        run.niche = 0 if run.link == ON_FLOOR else under.key >> 32
        run.stacks = under.stacks + 1
        run.stack_runs = 1
        run.stack_cards = length
    run.cost = under.cost + _cost(arena, run)
    return run


def _lift(arena: Arena, run: Run, cards: int) -> Run:
    """What is left of a pile without its last `cards`."""
    while cards and cards >= run.length:
        cards -= run.length
        run = run.under
    return _lay(arena, run.under, run.face + cards, run.length - cards) if cards else run


def _carry(arena: Arena, run: Run, cards: int, onto: Run) -> Run:
    """The pile `onto` with the last `cards` of another on it."""
    if cards > run.length:
        onto = _carry(arena, run.under, cards - run.length, onto)
        cards = run.length
    return _lay(arena, onto, run.face, cards)


def _put(table: Table, pile: int, run: Run) -> None:
    old = table.piles[pile]
    table.piles[pile] = run
    table.key += run.key - old.key
    table.niche += run.niche - old.niche
    table.cost += run.cost - old.cost
    table.cards += run.height - old.height
    if run.hidden == 0:
        table.gaps += (run.length == 0) - (old.length == 0)
    elif run.length == 0:
        table.turning = pile + 1


def load(arena: Arena, table: Table, piles: Sequence[tuple[int, bytes]]) -> None:
    """Takes each pile's count of hidden cards and its faces, deepest first."""
    for pile in range(PILES):
        hidden, faces = piles[pile]
        run = _base(arena, hidden)
        for index in range(len(faces)):
            run = _lay(arena, run, faces[index], 1)
        table.piles[pile] = run
    add_up(table)


def add_up(table: Table) -> None:
    """Works out the rest of a table from its piles."""
    table.key = table.niche = table.cost = table.cards = table.gaps = table.turning = 0
    for pile in range(PILES):
        run = table.piles[pile]
        table.key += run.key
        table.niche += run.niche
        table.cost += run.cost
        table.cards += run.hidden + run.height
        table.gaps += run.hidden + run.height == 0
        if run.hidden and not run.length:
            table.turning = pile + 1


def unload(table: Table) -> list[tuple[int, bytes]]:
    """The piles, as `load` takes them."""
    faces = cython.declare(cython.uchar[CARDS])
    piles = []
    for pile in range(PILES):
        run = table.piles[pile]
        while run.length:
            for above in range(run.length):
                faces[run.height - 1 - above] = run.face + above
            run = run.under
        piles.append((run.hidden, faces[: table.piles[pile].height]))
    return piles


def play(arena: Arena, table: Table, shift: int) -> None:
    """Takes at most `FULL_RUN` + 1 runs from the arena."""
    source, target, cards = source_of(shift), target_of(shift), count_of(shift)
    before = table.cards
    run = table.piles[source]
    _put(table, source, _lift(arena, run, cards))
    _put(table, target, _carry(arena, run, cards, table.piles[target]))
    if table.cards < before:
        table.cost -= arena.guide.full_run


def _key_carried(run: Run, cards: int, onto: Run) -> int:
    """The key of the pile that `_carry` would build."""
    key: int
    if cards > run.length:
        key = _key_carried(run.under, cards - run.length, onto)
        return _mix(key + (run.face << 4 | run.length))
    if onto.face == run.face + cards:
        cards += onto.length
        onto = onto.under
    key = onto.key if cards == FULL_RUN else _mix(onto.key + (run.face << 4 | cards))
    return key


def key_after(table: Table, shift: int) -> int:
    """The key of the table that `play` would build. Most have been met before."""
    run, onto, cards = table.piles[source_of(shift)], table.piles[target_of(shift)], count_of(shift)
    key: int = table.key - run.key - onto.key + _key_carried(run, cards, onto)
    while cards > run.length:
        cards -= run.length
        run = run.under
    left = (run.face + cards) << 4 | (run.length - cards)
    key += run.under.key if cards == run.length else _mix(run.under.key + left)
    return key


def moves_needed(runs: int, gaps: int) -> int:
    """The legal moves that shift a stack by way of `gaps` spare piles, or 0 if none do."""
    if runs <= gaps + 1:
        return 2 * runs - 1
    if runs > 1 << gaps:
        return 0
    parked = max(runs - (1 << (gaps - 1)), 1)
    return 2 * moves_needed(parked, gaps - 1) + moves_needed(runs - parked, gaps - 1)


def list_shifts(table: Table, splits: bool, shifts: list[int]) -> int:
    """Writes the shifts and counts them. Unless `splits`, a run parts only to join its suit."""
    # For each rank, a bit for each pile that ends in it; and a bit for each face on top.
    takers = cython.declare(cython.int[16])
    memset(takers, 0, cython.sizeof(takers))
    tops = gaps = 0
    one = 1
    for pile in range(PILES):
        run = table.piles[pile]
        takers[run.face & RANK_MASK] |= 1 << pile
        tops |= one << run.face
        gaps |= ((run.length | run.hidden) == 0) << pile
    found = 0
    for source in range(PILES):
        run = table.piles[source]
        cards = 0
        for runs in range(1, min(run.stack_runs, 1 << table.gaps) + 1):
            rank = run.face & RANK_MASK
            steps = _steps[runs][table.gaps]
            into_gap = _steps[runs][table.gaps - 1] if gaps else 0
            whole = one << run.length
            parts = (whole - 2) & (whole - 1 if splits else tops >> run.face) | whole
            while parts:
                taken = lowest_bit(parts)
                parts &= parts - 1
                free = splits | (taken == run.length)
                targets = takers[rank + taken]
                while targets:
                    target = lowest_bit(targets)
                    targets &= targets - 1
                    shifts[found] = with_steps(pack_move(source, target, cards + taken), steps)
                    found += free | (table.piles[target].face == run.face + taken)
                if into_gap:
                    move = pack_move(source, lowest_bit(gaps), cards + taken)
                    shifts[found] = with_steps(move, into_gap)
                    found += free & ((taken < run.length) | (run.link != ON_FLOOR))
            cards += run.length
            run = run.under
    return found


for _runs in range(1, FULL_RUN + 1):
    for _gaps in range(PILES + 1):
        _steps[_runs][_gaps] = moves_needed(_runs, _gaps)
