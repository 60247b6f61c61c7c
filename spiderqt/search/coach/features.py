"""What the network is told about how the piles bear on each other: small counts, in groups.

A stack's *home* is a card one rank above its head that ends a stack in another pile. A run's *mate*
is the card that it would join in suit. The loops avoid branches, which would be guessed wrong.
"""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.spiderqt.search.coach import structs as at
from cython.cimports.spiderqt.search.coach.structs import (
    DUG_RUNS,
    NEAR_STACKS,
    ON_FLOOR,
    ON_HIDDEN,
    ON_OTHER_RANK,
    ON_OTHER_SUIT,
    Reach,
    Stock,
    Summary,
    Survey,
    Table,
)
from cython.cimports.spiderqt.search.common.structs import (
    FACES,
    FULL_RUN,
    KING,
    PILES,
    RANK_MASK,
    SUITS,
)

# The features that are plain totals. Training starts from a guess at these.
TOTALS = {
    "bias": at.BIAS + 0,
    "pile": at.LINKS + ON_FLOOR,
    "on_hidden": at.LINKS + ON_HIDDEN,
    "on_other_rank": at.LINKS + ON_OTHER_RANK,
    "on_other_suit": at.LINKS + ON_OTHER_SUIT,
    "hidden_card": at.HIDDEN_CARDS + 0,
    "turn": at.TURNS + 0,
    "first_gap": at.FIRST_GAP + 0,
}


def phase_of(table: Table, stock: Stock) -> int:
    phase: int = 2 * min(stock.rows, 5) + (table.turning == 0)
    return phase


def tabulate_unseen(stock: Stock, unseen: Any) -> None:
    """Tabulates the unseen cards, which are counted by face."""
    one = 1
    stock.unseen = stock.unseen_faces = 0
    memset(stock.unseen_rank, 0, cython.sizeof(stock.unseen_rank))
    for face in range(FACES):
        stock.unseen += unseen[face]
        stock.unseen_rank[face & RANK_MASK] += unseen[face]
        stock.unseen_faces |= one * (unseen[face] > 0) << face
    for suit in range(SUITS + 1):
        for half in range(2):
            among = stock.unseen_among[suit][half]
            among[0] = 0
            for bit in range(7):
                face = 7 * half + bit
                copies = unseen[16 * suit + face] if suit < SUITS else stock.unseen_rank[face]
                for ranks in range(1 << bit):
                    among[(1 << bit) + ranks] = among[ranks] + copies


def begin_survey(survey: Survey) -> None:
    memset(cython.address(survey.reach), 0, cython.sizeof(Reach))
    memset(survey.surplus, 0, cython.sizeof(survey.surplus))
    survey.run_count = survey.stack_count = survey.layer_count = 0


def add_to_survey(survey: Survey, pile: int, summary: Summary) -> None:
    survey.reach.stack_ends |= summary.reach.stack_ends
    for reach in range(3):
        survey.reach.run_ends[reach] |= summary.reach.run_ends[reach]
        survey.reach.faces[reach] |= summary.reach.faces[reach]
    for reach in range(2):
        survey.reach.joined[reach] |= summary.reach.joined[reach]
    for rank in range(16):
        survey.surplus[rank] += summary.surplus[rank]
    survey.stack_ends[pile] = summary.reach.stack_ends
    survey.shapes[pile] = summary.shape
    memcpy(survey.runs + survey.run_count, summary.runs, cython.sizeof(summary.runs))
    memcpy(survey.stacks + survey.stack_count, summary.stacks, cython.sizeof(summary.stacks))
    memset(survey.stack_piles + survey.stack_count, pile, NEAR_STACKS)
    memcpy(survey.layers + survey.layer_count, summary.layers, cython.sizeof(summary.layers))
    memset(survey.layer_piles + survey.layer_count, pile, DUG_RUNS)
    survey.layer_count += summary.layer_count
    survey.run_count += summary.run_count
    survey.stack_count += summary.stack_count


def count_table(table: Table, stock: Stock, survey: Survey, counts: Any) -> None:
    """Writes the features from `PILE_FEATURES` on."""
    memset(counts + at.PILE_FEATURES, 0, at.TABLE_FEATURES)
    tops = counts + (0 if table.turning else at.BEFORE_DEAL - at.TOP_RANK)
    hidden = 0
    for pile in range(PILES):
        hidden += survey.shapes[pile].hidden
    counts[at.BIAS] = 16
    counts[at.FIRST_GAP] = table.gaps > 0
    counts[at.DEALT_ON_GAPS] = 0 if table.turning else table.gaps
    counts[at.GAPS + min(table.gaps, 5)] = 1
    counts[at.PHASE + phase_of(table, stock)] = 1
    counts[at.RUNS_LEFT + (table.cards + PILES * stock.rows) // FULL_RUN] = 1
    counts[at.HIDDEN_LEFT + min((hidden + 1) // 2, 7)] = 1
    homeless = cython.declare(cython.int[PILES])
    _count_mates(survey, stock, tops)
    _count_homes(survey, stock, homeless, counts, tops)
    _count_clearing(survey, table.gaps, homeless, counts)
    _count_suits(survey, counts)
    _count_ranks(survey, stock, counts)
    _count_tops(survey, stock, table.gaps, tops)
    _count_digging(survey, stock, table.gaps, tops)


def _bits_by_lane(bits: int) -> int:
    """How many bits are set in each sixteen."""
    ones = 0x0001000100010001
    bits -= bits >> 1 & 0x5555 * ones
    bits = (bits & 0x3333 * ones) + (bits >> 2 & 0x3333 * ones)
    bits = (bits + (bits >> 4)) & 0x0F0F * ones
    return (bits + (bits >> 8)) & 31 * ones


def _count_mates(survey: Survey, stock: Stock, counts: Any) -> None:
    """Each run's mate is in use, or unseen, or ends a run that is deep, near or on top."""
    on_top = survey.reach.run_ends[0]
    near = on_top | survey.reach.run_ends[1]
    seen = near | survey.reach.run_ends[2]
    free = seen | stock.unseen_faces
    for number in range(survey.run_count):
        face = survey.runs[number].card
        place = (on_top >> face & 1) + (near >> face & 1) + (seen >> face & 1) + (free >> face & 1)
        counts[at.MATE + survey.runs[number].kind + place] += 1


def _count_homes(survey: Survey, stock: Stock, homeless: Any, counts: Any, tops: Any) -> None:
    """A home is 0 to 2 for the reach of the nearest, 3 for none, and 4 for a King."""
    others = cython.declare(uint64_t[PILES])
    # The homes of each pile's first three stacks, as digits from 1 to 3.
    orders = cython.declare(cython.int[PILES])
    ends = 0
    for pile in range(PILES):
        others[pile] = ends
        ends |= survey.stack_ends[pile]
        homeless[pile] = orders[pile] = 0
    ends = 0
    for pile in range(PILES - 1, -1, -1):
        nearer = others[pile] | ends
        others[pile] = ~(nearer | nearer << 16 | nearer << 32)
        ends |= survey.stack_ends[pile]
    for number in range(survey.stack_count):
        pile = survey.stack_piles[number]
        rank, kind = survey.stacks[number].card, survey.stacks[number].kind
        ends = others[pile] >> rank
        home = (ends & 1) + (ends >> 16 & 1) + (ends >> 32 & 1) + (rank > KING)
        # A King on the floor needs no home.
        homeless[pile] += (home > 0) - ((home == 4) & (kind < 15))
        tops[at.HOME + kind + home] += 1
        counts[at.HOMES_UNSEEN + 4 * (kind < 15) + min(stock.unseen_rank[rank], 3)] += (
            home & 3
        ) > 0
        orders[pile] += (orders[pile] < 13) * (2 * orders[pile] + min(home, 2) + 1)
    for pile in range(PILES):
        counts[at.HOMES_IN_ORDER + 40 * survey.shapes[pile].kind + orders[pile]] += 1


def _count_clearing(survey: Survey, gaps: int, homeless: Any, counts: Any) -> None:
    """What it would take to clear each pile."""
    easiest = second = 8
    for pile in range(PILES):
        shape = survey.shapes + pile
        kind, runs, stuck = shape.kind, shape.runs, homeless[pile]
        counts[at.CLEARING + 16 * kind + 4 * min(stuck, 3) + min(runs - stuck, 3)] += runs > 0
        lacking = stuck + shape.spare_piles - gaps
        counts[at.GAPS_SHORT + 6 * kind + max(0, min(lacking + 1, 5))] += runs > 0
        counts[at.HOMELESS + kind] += stuck
        work = runs + stuck + 8 * ((kind > 0) | (runs == 0))
        second = min(second, max(easiest, work))
        easiest = min(easiest, work)
    counts[at.EASIEST_GAPS + easiest - 1] = 1
    counts[at.EASIEST_GAPS + 8 + second - 1] = 1


def _count_suits(survey: Survey, counts: Any) -> None:
    """How near each suit is to a full run: its ranks within reach, and in how many pieces."""
    faces = survey.reach.faces
    ranks = cython.declare(uint64_t[3])
    ranks[0] = _bits_by_lane(faces[0])
    ranks[1] = _bits_by_lane(faces[0] | faces[1])
    ranks[2] = _bits_by_lane(faces[0] | faces[1] | faces[2])
    near_joins = _bits_by_lane(survey.reach.joined[0])
    joins = _bits_by_lane(survey.reach.joined[0] | survey.reach.joined[1])
    for suit in range(SUITS):
        shift = 16 * suit
        for reach in range(3):
            missing = FULL_RUN - (ranks[reach] >> shift & 31)
            counts[at.SUIT_RANKS + 6 * reach + min(missing, 5)] += missing < 6
        far = FULL_RUN - (ranks[1] >> shift & 31)
        pieces = FULL_RUN - (joins >> shift & 31)
        counts[at.SUIT_PIECES + 6 * (far == 0) + min(pieces, 6) - 1] += missing == 0
        pieces = FULL_RUN - (near_joins >> shift & 31)
        counts[at.SUIT_EFFORT + min(pieces + missing, 12) - 1] += 1


def _count_ranks(survey: Survey, stock: Stock, counts: Any) -> None:
    """For each rank, its demand against its supply: in sight, on top and still to come."""
    lacking = badly_lacking = hopeless = 0
    # Four bits for each rank: the piles that end in it, and the top stacks that need it.
    ends = needs = 0
    one = 1
    for pile in range(PILES):
        ends += one << 4 * (survey.shapes[pile].top_face & RANK_MASK)
        needs += one << 4 * (survey.shapes[pile].top_needs & RANK_MASK)
    counts[at.RANK_UNSEEN] = stock.unseen_rank[1]
    for rank in range(2, KING + 1):
        surplus = survey.surplus[rank]
        counts[at.RANK_UNSEEN + rank - 1] = stock.unseen_rank[rank]
        counts[at.RANK_SURPLUS + rank - 1] = max(surplus + 3, 0)
        lacking += max(surplus, 0)
        badly_lacking += max(surplus - 1, 0)
        hopeless += (surplus > 0) & (stock.unseen_rank[rank] == 0)
        surplus = max(-2, min(surplus, 3)) + 2
        unseen = (stock.unseen_rank[rank] > 0) + (stock.unseen_rank[rank] > 2)
        counts[at.BALANCE + 6 * surplus + 2 * unseen + (survey.reach.stack_ends >> rank & 1)] += 1
        on_top, wanted = ends >> 4 * rank & 15, needs >> 4 * rank & 15
        state = 6 * min(on_top, 2) + 2 * min(wanted, 2) + (survey.reach.stack_ends >> 16 + rank & 1)
        counts[at.RANK_STATE + 12 * state + 3 * max(0, min(surplus - 1, 3)) + unseen] += 1
    counts[at.SHORTAGE] = lacking
    counts[at.SHORTAGE + 1] = badly_lacking
    counts[at.SHORTAGE + 2] = hopeless


def _unseen_among(stock: Stock, suit: int, ranks: int) -> int:
    among = stock.unseen_among + suit
    cards: int = among[0][0][ranks & 127] + among[0][1][ranks >> 7 & 127]
    return cards


def _count_tops(survey: Survey, stock: Stock, gaps: int, counts: Any) -> None:
    """Which top stacks can leave now, and the chances, in 16ths, that an unseen card is of use."""
    ends, mates = survey.reach.stack_ends, survey.reach.run_ends[0]
    wanted = cython.declare(uint64_t[3])
    wanted[0] = wanted[1] = wanted[2] = faces = 0
    for pile in range(PILES):
        shape = survey.shapes + pile
        if not shape.runs:
            continue
        rank, link = shape.top_needs & RANK_MASK, shape.top_link
        counts[at.TOP_RANK + (shape.top_face & RANK_MASK) - 1] += 1
        counts[at.TOP_STACK + 4 * link + min(shape.top_runs, 4) - 1] += 1
        movable, ready = shape.top_runs <= 1 << gaps, ends >> rank & 1
        counts[at.TOP_READY + 3 * link + movable * (1 + (mates >> shape.top_needs & 1))] += ready
        wanted[link] |= (movable & ~ready) << rank
        faces |= movable << shape.top_needs
    outs = cython.declare(cython.int[7])
    for link in range(3):
        outs[link] = _unseen_among(stock, SUITS, wanted[link])
        counts[at.VARIETY + link] = _bits_by_lane(ends) >> 16 * link & 31
    outs[3] = _unseen_among(stock, SUITS, ends >> 1)
    outs[4] = _unseen_among(stock, SUITS, ends >> 1 | wanted[0] | wanted[1] | wanted[2])
    outs[5] = outs[6] = 0
    for suit in range(SUITS):
        outs[5] += _unseen_among(stock, suit, mates >> (16 * suit + 1))
        outs[6] += _unseen_among(stock, suit, faces >> 16 * suit)
    share = _share_of_a_card(stock)
    for chance in range(7):
        counts[at.CHANCES + chance] = _sixteenths(outs[chance], share)


def _share_of_a_card(stock: Stock) -> int:
    """Of all the unseen cards, in 16ths with 16 bits of fraction, so that one division serves."""
    share: int = (16 << 16) // max(stock.unseen, 1)
    return share


def _sixteenths(cards: int, share: int) -> int:
    return (cards * share + (1 << 15)) >> 16


def _count_digging(survey: Survey, stock: Stock, gaps: int, counts: Any) -> None:
    """Which piles could be cleared after one more card, if a home could take many stacks.

    It tries all cards at once: each set has a bit for each rank that may come, and bit 0 for none.
    """
    homes = cython.declare(cython.int[16])
    more_homes = cython.declare(cython.int[16])
    cleared = cython.declare(cython.int[PILES])
    nearly = cython.declare(cython.int[PILES])
    for rank in range(16):
        on_top = (survey.reach.stack_ends >> rank & 1) | (rank == 0)
        more_homes[rank] = (at.ANY_CARD if on_top else 1 << rank) & at.ANY_CARD
    lifted = but_one = moved = 0
    for sweep in range(at.DIGGING_SWEEPS):
        memcpy(homes, more_homes, cython.sizeof(homes))
        for number in range(survey.layer_count):
            layer = survey.layers + number
            lifted |= at.ANY_CARD * layer.is_top
            but_one |= at.ANY_CARD * layer.is_top
            fits = homes[layer.needs] | at.ANY_CARD * ((layer.link == ON_OTHER_SUIT) & (gaps > 0))
            but_one = but_one & fits | lifted
            lifted &= fits
            more_homes[layer.uncovers] |= but_one if gaps else lifted
            cleared[survey.layer_piles[number]] = lifted
            nearly[survey.layer_piles[number]] = but_one
            if sweep == at.DIGGING_SWEEPS - 1:
                moved += _outs(stock, lifted) * (layer.link != ON_OTHER_SUIT)
    ranks = cython.declare(cython.int[6])
    memset(ranks, 0, cython.sizeof(ranks))
    for pile in range(PILES):
        shape = survey.shapes + pile
        if not shape.runs:
            continue
        wholly, almost = _prospect(stock, cleared[pile]), _prospect(stock, nearly[pile])
        counts[at.DIGGING + 16 * shape.kind + 4 * wholly + almost] += 1
        lifted, but_one = cleared[pile] * (wholly < 3), nearly[pile] * (almost < 3)
        ranks[0] |= lifted * (shape.kind == 0)
        ranks[1] |= but_one * (shape.kind == 0)
        ranks[2] |= lifted * (shape.kind > 1)
        ranks[3] |= but_one * (shape.kind > 1)
        ranks[5] |= ranks[4] & lifted
        ranks[4] |= lifted
    share = _share_of_a_card(stock)
    for chance in range(6):
        counts[at.DIGGING_CHANCES + chance] = _sixteenths(_outs(stock, ranks[chance]), share)
    counts[at.DIGGING_CHANCES + 6] = min(_sixteenths(moved, share), 63)
    now = later = 0
    for rank in range(2, KING + 1):
        now += more_homes[rank] & 1
        later += _outs(stock, more_homes[rank])
    counts[at.DIGGING_CHANCES + 7] = now
    counts[at.DIGGING_CHANCES + 8] = min(_sixteenths(later, share), 63)


def _outs(stock: Stock, ranks: int) -> int:
    """How many of the unseen cards would allow what is not possible without one."""
    return _unseen_among(stock, SUITS, ranks) * (1 - (ranks & 1))


def _prospect(stock: Stock, ranks: int) -> int:
    """0 if no card would do, 1 or 2 if few or many would, and 3 if none is needed."""
    outs = _outs(stock, ranks)
    prospect: int = 3 * (ranks & 1) + (outs > 0) + (10 * outs > stock.unseen)
    return prospect
