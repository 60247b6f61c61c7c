"""What the network is told about a table: small counts, in the groups that structs.pxd lays out.

A stack's *home* is a card one rank above its head that ends a stack in another pile. A run's *mate*
is the card that it would join in suit. *Depth* is the number of stacks that lie on top.
"""

from typing import Any

import cython
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.spiderqt.search.coach import structs as at
from cython.cimports.spiderqt.search.coach.structs import (
    FULL_RUN,
    KING,
    ON_FLOOR,
    ON_HIDDEN,
    ON_OTHER_SUIT,
    ON_STRANGER,
    PILES,
    RANK_MASK,
    SUITS,
    Run,
    Stock,
    Survey,
    Table,
)

# The first features are plain totals. Training starts from a guess at these ones.
PLAIN_FEATURES = at.TURNING + 0
TOTALS = {
    "bias": at.BIAS + 0,
    "pile": at.LINKS + ON_FLOOR,
    "on_hidden": at.LINKS + ON_HIDDEN,
    "on_stranger": at.LINKS + ON_STRANGER,
    "on_other_suit": at.LINKS + ON_OTHER_SUIT,
    "hidden_card": at.HIDDEN_CARDS,
    "turn": at.TURNS,
    "first_gap": at.FIRST_GAP,
}


def phase_of(table: Table, stock: Stock) -> int:
    phase: int = 2 * min(stock.rows, 5) + (table.turning == 0)
    return phase


def count_features(table: Table, stock: Stock, counts: Any) -> None:
    survey = cython.declare(Survey)
    memset(cython.address(survey), 0, cython.sizeof(Survey))
    memset(counts, 0, at.FEATURES)
    survey.easiest[0] = survey.easiest[1] = 8
    for pile in range(PILES):
        _survey(table.piles[pile], pile, cython.address(survey))
    for pile in range(PILES):
        top = table.piles[pile]
        counts[at.HIDDEN_CARDS] += top.hidden
        if top.length:
            _count_pile(table, stock, pile, cython.address(survey), counts)
        elif top.hidden:
            counts[at.TURNS] += 1
            counts[at.TURNING + min(top.hidden, 5) - 1] += 1
    counts[at.BIAS] = 16
    counts[at.FIRST_GAP] = table.gaps > 0
    counts[at.GAPS + min(table.gaps, 5)] = 1
    counts[at.PHASE + phase_of(table, stock)] = 1
    counts[at.RUNS_LEFT + (table.cards + PILES * stock.rows) // FULL_RUN] = 1
    counts[at.EASIEST_GAPS + survey.easiest[0] - 1] = 1
    counts[at.EASIEST_GAPS + 8 + survey.easiest[1] - 1] = 1
    _count_suits(cython.address(survey), counts)
    _count_chances(cython.address(survey), stock, counts)
    if not table.turning:
        memcpy(counts + at.BEFORE_DEAL, counts + at.TOP_RANK, at.BEFORE_DEAL - at.TOP_RANK)
        memset(counts + at.TOP_RANK, 0, at.BEFORE_DEAL - at.TOP_RANK)


def _bits(mask: int) -> int:
    mask -= mask >> 1 & 0x5555
    mask = (mask & 0x3333) + (mask >> 2 & 0x3333)
    mask = (mask + (mask >> 4)) & 0x0F0F
    return (mask + (mask >> 8)) & 31


def _survey(top: Run, pile: int, survey: Survey) -> None:
    survey.stack_ends[0][top.face & RANK_MASK] |= 1 << pile
    survey.run_ends[0][top.face >> 4] |= 1 << (top.face & RANK_MASK)
    survey.surplus[top.face & RANK_MASK] -= 1
    run = top
    while run.length:
        depth = top.stacks - run.stacks
        suit, rank = run.face >> 4, run.face & RANK_MASK
        survey.run_ends[1 + (depth > 0)][suit] |= 1 << rank
        survey.ranks[min(depth, 2)][suit] |= ((1 << run.length) - 1) << rank
        for above in range(run.length):
            survey.run_from[run.face + above] = max(survey.run_from[run.face + above], above + 1)
        survey.surplus[rank + run.length] += run.link != ON_OTHER_SUIT
        if run.link == ON_STRANGER:
            survey.stack_ends[1 + (depth > 0)][run.under.face & RANK_MASK] |= 1 << pile
            survey.surplus[run.under.face & RANK_MASK] -= 1
        run = run.under


def _home(survey: Survey, pile: int, head: int) -> int:
    """0 to 2 for the depth of the nearest home, 3 for none, and 4 for a King."""
    others = ~(1 << pile)
    not_on_top = (survey.stack_ends[0][head + 1] & others) == 0
    not_near = not_on_top & ((survey.stack_ends[1][head + 1] & others) == 0)
    nowhere = not_near & ((survey.stack_ends[2][head + 1] & others) == 0)
    home: int = not_on_top + not_near + nowhere + (head == KING)
    return home


def _count_run(run: Run, depth: int, survey: Survey, counts: Any) -> None:
    suit, rank = run.face >> 4, run.face & RANK_MASK
    head = rank + run.length - 1
    counts[at.LINKS + run.link] += 1
    counts[at.LINK_RANK + 13 * run.link + head - 1] += 1
    counts[at.LINK_DEPTH + 4 * run.link + min(depth, 3)] += 1
    counts[at.RUN_LENGTH + run.length - 1] += 1
    counts[at.KING_RUN + run.length - 1] += head == KING
    counts[at.ACE_RUN + run.length - 1] += rank == 1
    on_top = survey.run_ends[0][suit] >> (head + 1) & 1
    near = survey.run_ends[1][suit] >> (head + 1) & 1
    anywhere = near | survey.run_ends[2][suit] >> (head + 1) & 1
    place = 8 * (run.link == ON_OTHER_SUIT) + 4 * (depth > 0)
    counts[at.MATE + place + on_top + near + anywhere] += head != KING


def _count_stack(run: Run, head: int, counts: Any) -> None:
    """What the stack that starts with `run` covers."""
    if head == KING and run.link != ON_FLOOR:
        counts[at.KING_ON_HIDDEN + min(run.hidden, 5)] += 1
        counts[at.KING_ON_STACKS + min(run.stacks - 1, 3)] += 1
    if run.link == ON_STRANGER:
        covered = run.under.face & RANK_MASK
        counts[at.COVERED_RANK + covered - 1] += 1
        counts[at.COVERED_BY + (head >= covered) + (head > covered) + (head > covered + 1)] += 1


def _count_top(table: Table, pile: int, run: Run, survey: Survey, counts: Any) -> None:
    """Whether the top stack, which starts with `run`, can leave now, and what would let it."""
    top = table.piles[pile]
    suit, needed = run.face >> 4, (run.face & RANK_MASK) + run.length
    counts[at.TOP_RANK + (top.face & RANK_MASK) - 1] += 1
    counts[at.TOP_STACK + 4 * run.link + min(top.stack_runs, 4) - 1] += 1
    movable = top.stack_runs <= 1 << table.gaps
    if survey.stack_ends[0][needed]:
        in_suit = survey.run_ends[0][suit] >> needed & 1
        counts[at.TOP_READY + 3 * run.link + (1 + in_suit if movable else 0)] += 1
    elif movable:
        survey.wanted[run.link] |= 1 << needed
    if movable:
        survey.wanted_faces[suit] |= 1 << needed


def _count_pile(table: Table, stock: Stock, pile: int, survey: Survey, counts: Any) -> None:
    top = table.piles[pile]
    run = top
    homeless = widest = on_king = 0
    while run.length:
        depth = top.stacks - run.stacks
        _count_run(run, depth, survey, counts)
        widest = max(widest, run.stack_runs)
        if run.link != ON_OTHER_SUIT:
            head = (run.face & RANK_MASK) + run.length - 1
            home = _home(survey, pile, head)
            homeless += home > 0
            on_king = head == KING and run.link == ON_FLOOR
            counts[at.HOME + 15 * run.link + 5 * min(depth, 2) + home] += 1
            unseen = min(stock.unseen_rank[head + 1], 3)
            counts[at.HOMES_UNSEEN + 4 * (run.link == ON_FLOOR) + unseen] += 0 < home < 4
            _count_stack(run, head, counts)
            if depth == 0:
                _count_top(table, pile, run, survey, counts)
        run = run.under
    # Piles are of four kinds: open, founded on a King, with few hidden cards, and with many.
    kind = 2 + (top.hidden > 2) if top.hidden else on_king
    homeless -= on_king
    counts[at.PILE_STACKS + 6 * min(top.hidden, 5) + min(top.stacks, 6) - 1] += 1
    counts[at.PILE_RUNS + 10 * kind + min(top.runs, 10) - 1] += 1
    counts[at.CLEARING + 16 * kind + 4 * min(homeless, 3) + min(top.runs - homeless, 3)] += 1
    lacking = homeless + (widest > 1) + (widest > 2) + (widest > 4) - table.gaps
    counts[at.GAPS_SHORT + 6 * kind + max(0, min(lacking + 1, 5))] += 1
    counts[at.SUMS + kind] += top.runs
    counts[at.SUMS + 4 + kind] += homeless
    if kind == 0:
        labour = top.runs + homeless
        survey.easiest[1] = min(survey.easiest[1], max(survey.easiest[0], labour))
        survey.easiest[0] = min(survey.easiest[0], labour)


def _count_suits(survey: Survey, counts: Any) -> None:
    """How near each suit is to a full run: its ranks within reach, and in how many pieces."""
    for suit in range(SUITS):
        ranks = near = 0
        for reach in range(3):
            near = ranks
            ranks |= survey.ranks[reach][suit]
            missing = FULL_RUN - _bits(ranks)
            counts[at.SUIT_RANKS + 6 * reach + min(missing, 5)] += missing < 6
        if _bits(ranks) == FULL_RUN:
            pieces, rank = 0, KING
            while rank > 0:
                rank -= survey.run_from[16 * suit + rank]
                pieces += 1
            counts[at.SUIT_PIECES + 6 * (near == ranks) + min(pieces, 7) - 2] += 1


def _count_chances(survey: Survey, stock: Stock, counts: Any) -> None:
    """In sixteenths, the chances that an unseen card can move, or takes a stack that cannot yet."""
    outs = cython.declare(cython.int[7])
    memset(outs, 0, cython.sizeof(outs))
    tops = 0
    for rank in range(1, KING + 1):
        for reach in range(3):
            counts[at.VARIETY + reach] += survey.stack_ends[reach][rank] != 0
        tops |= (survey.stack_ends[0][rank] != 0) << rank
        if rank > 1:
            counts[at.SHORTAGE] += max(survey.surplus[rank], 0)
            counts[at.SHORTAGE + 1] += max(survey.surplus[rank] - 1, 0)
            counts[at.SHORTAGE + 2] += survey.surplus[rank] > 0 and not stock.unseen_rank[rank]
    wanted = survey.wanted[ON_FLOOR] | survey.wanted[ON_HIDDEN] | survey.wanted[ON_STRANGER]
    for rank in range(1, KING + 1):
        unseen = stock.unseen_rank[rank]
        for link in range(3):
            outs[link] += unseen * (survey.wanted[link] >> rank & 1)
        outs[3] += unseen * (tops >> (rank + 1) & 1)
        outs[4] += unseen * ((tops >> 1 | wanted) >> rank & 1)
        for suit in range(SUITS):
            unseen = stock.unseen_face[16 * suit + rank]
            outs[5] += unseen * (survey.run_ends[0][suit] >> (rank + 1) & 1)
            outs[6] += unseen * (survey.wanted_faces[suit] >> rank & 1)
    for chance in range(7):
        counts[at.CHANCES + chance] = (16 * outs[chance] + stock.unseen // 2) // stock.unseen
