# The coach's plain data. Each module's own .pxd gives the C signatures of its functions.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint32_t, uint64_t
from spiderqt.search.common.structs cimport PILES, SUITS

cdef enum:
    # Each of 90 pairs of piles allows one shift, and each pile 13 into the first gap. 1 is spare.
    MAX_SHIFTS = 221
    # To deal, or to turn a card in one of the piles.
    GOALS = PILES + 1
    NICHES = 4096
    BUCKET_WORDS = 256
    BUCKETS = 64 * BUCKET_WORDS
    UNITS = 192
    SECOND_UNITS = 32
    KNOWN_PILES = 1024
    # Only so many of a pile's runs and stacks, from the top, are matched with other piles.
    NEAR_RUNS = 16
    NEAR_STACKS = 8
    DUG_RUNS = 8
    DIGGING_SWEEPS = 3
    ANY_CARD = 16383
    # About to turn a card or about to deal, with 0 to 5 rows left.
    PHASES = 12
    NO_VALUE = -1000000000

# What a run lies on.
cdef enum:
    ON_FLOOR
    ON_HIDDEN
    ON_OTHER_RANK  # A face-up card that is not one rank higher.
    ON_OTHER_SUIT

# Where each group of features starts. A change to what any of them counts needs a new
# `network.LAYOUT`, and new networks. These are counted by pile_features.py.
cdef enum:
    LINKS = 0
    HIDDEN_CARDS = LINKS + 4
    TURNS = HIDDEN_CARDS + 1
    TURNING = TURNS + 1
    PILE_HIDDEN = TURNING + 5
    PILE_STACKS = PILE_HIDDEN + 6
    PILE_RUNS = PILE_STACKS + 36
    PILE_WIDEST = PILE_RUNS + 40
    KIND_LINKS = PILE_WIDEST + 16
    RUN_LENGTH = KIND_LINKS + 16
    KING_RUN = RUN_LENGTH + 12
    ACE_RUN = KING_RUN + 12
    LONG_RUN = ACE_RUN + 12
    LINK_RANK = LONG_RUN + 12
    LINK_DEPTH = LINK_RANK + 52
    STACK_CARDS = LINK_DEPTH + 16
    KING_STACK = STACK_CARDS + 12
    KING_ON_HIDDEN = KING_STACK + 13
    KING_ON_STACKS = KING_ON_HIDDEN + 6
    COVERED_RANK = KING_ON_STACKS + 4
    COVERED_BY = COVERED_RANK + 13
    OVER_OWN_HOME = COVERED_BY + 9
    HEAD_DEPTH = OVER_OWN_HOME + 3
    END_DEPTH = HEAD_DEPTH + 117
    PILE_FEATURES = (END_DEPTH + 39 + 63) // 64 * 64

# And these by features.py.
cdef enum:
    BIAS = PILE_FEATURES
    FIRST_GAP = BIAS + 1
    DEALT_ON_GAPS = FIRST_GAP + 1
    GAPS = DEALT_ON_GAPS + 1
    PHASE = GAPS + 6
    RUNS_LEFT = PHASE + PHASES
    HIDDEN_LEFT = RUNS_LEFT + 9
    HOMES_UNSEEN = HIDDEN_LEFT + 8
    CLEARING = HOMES_UNSEEN + 8
    GAPS_SHORT = CLEARING + 64
    EASIEST_GAPS = GAPS_SHORT + 24
    SUIT_RANKS = EASIEST_GAPS + 16
    SUIT_PIECES = SUIT_RANKS + 18
    SUIT_EFFORT = SUIT_PIECES + 12
    BALANCE = SUIT_EFFORT + 12
    SHORTAGE = BALANCE + 36
    HOMELESS = SHORTAGE + 3
    RANK_UNSEEN = HOMELESS + 4
    RANK_SURPLUS = RANK_UNSEEN + 13
    RANK_STATE = RANK_SURPLUS + 13
    HOMES_IN_ORDER = RANK_STATE + 216
    # From here on, a feature means something else when a row is about to cover the piles.
    TOP_RANK = HOMES_IN_ORDER + 160
    TOP_STACK = TOP_RANK + 13
    TOP_READY = TOP_STACK + 12
    MATE = TOP_READY + 9
    HOME = MATE + 80
    CHANCES = HOME + 45
    VARIETY = CHANCES + 7
    DIGGING = VARIETY + 3
    DIGGING_CHANCES = DIGGING + 64
    BEFORE_DEAL = DIGGING_CHANCES + 9
    FEATURES = (2 * BEFORE_DEAL - TOP_RANK + 63) // 64 * 64
    TABLE_FEATURES = FEATURES - PILE_FEATURES

# Cards of one suit in order, and with them the whole pile beneath. A run never changes, so tables
# share their piles. A pile's base is a run of no cards. A stack is runs that descend by one.
cdef struct Run:
    Run* under
    uint64_t key
    uint32_t niche  # Stands for what lies under its stack.
    int cost
    uint8_t face  # Of its last, lowest card.
    uint8_t length
    uint8_t link
    uint8_t hidden
    uint8_t height  # Face-up cards, runs and stacks up to here.
    uint8_t runs
    uint8_t stacks
    uint8_t stack_runs  # The runs and cards of its own stack, up to here.
    uint8_t stack_cards

cdef struct Table:
    Run* piles[PILES]
    uint64_t key  # The order of the piles does not count.
    uint32_t niche  # Equal for tables that differ only by moves that can be taken back.
    int cost
    uint8_t cards
    uint8_t gaps
    uint8_t turning  # 1 + a pile whose hidden card is uncovered, or 0.

# What no move changes.
cdef struct Stock:
    int rows
    bint relaxed
    int unseen
    uint64_t unseen_faces  # A bit for each.
    int unseen_rank[16]
    # For each suit and then for all: the unseen cards among a set of the low, or the high, ranks.
    uint8_t unseen_among[SUITS + 1][2][128]

# The rules of thumb that order the search, explained in guide.py.
cdef struct Guide:
    int pile, pile_rank, king_pile, on_hidden, on_other_rank, on_other_suit, buried_king
    int over_hidden, nearly_clear, long_run, full_run, move, gap, effort, refining
    int crowding, end_crowding

cdef struct Arena:
    Run* runs
    int used
    Guide guide

cdef struct Weights:
    int16_t inputs[FEATURES][UNITS]
    int16_t second_inputs[SECOND_UNITS][UNITS]
    int16_t outputs[PHASES][UNITS]
    int16_t second_biases[PHASES][SECOND_UNITS]
    int16_t second_outputs[PHASES][SECOND_UNITS]

# A run or a stack that would like to lie on another card.
cdef struct Need:
    uint8_t card  # The face that a run needs, or the rank that a stack does.
    uint8_t kind  # Where its features start, within their group.

# A run that is in the way of clearing its pile, from the top down.
cdef struct Layer:
    uint8_t needs  # The rank that it could go onto, 0 for a King on the floor, or 15 for none.
    uint8_t uncovers  # A rank, or 0.
    uint8_t link
    uint8_t is_top

# Sets of cards by reach: on top or in the top stack, one stack down, or deeper.
cdef struct Reach:
    uint64_t stack_ends  # Sixteen bits, one for each rank, for each reach.
    uint64_t run_ends[3]  # A bit for each face.
    uint64_t faces[3]
    uint64_t joined[2]  # Cards with their next in suit on them, within one stack down or at all.

cdef struct Shape:
    uint8_t kind  # Open, founded on a King, with few hidden cards, or with many.
    uint8_t runs, hidden
    uint8_t spare_piles  # The gaps that it takes to shift its most mixed stack.
    uint8_t top_face, top_needs, top_link, top_runs

# All that the judge needs to know of one pile.
cdef struct Summary:
    uint64_t key
    Reach reach
    Shape shape
    int8_t surplus[16]  # By rank, stacks that need it less stacks that end in it.
    int run_count, stack_count, layer_count
    Need runs[NEAR_RUNS]
    Need stacks[NEAR_STACKS]
    Layer layers[DUG_RUNS]

# The summaries of a table's piles, gathered.
cdef struct Survey:
    Reach reach
    uint64_t stack_ends[PILES]
    Shape shapes[PILES]
    int8_t surplus[16]
    int run_count, stack_count, layer_count
    Need runs[PILES * NEAR_RUNS]
    Need stacks[PILES * NEAR_STACKS]
    uint8_t stack_piles[PILES * NEAR_STACKS]
    Layer layers[PILES * DUG_RUNS]
    uint8_t layer_piles[PILES * DUG_RUNS]

cdef struct KnownPile:
    Summary summary
    uint16_t sums[UNITS]

# The piles met lately, and the table features of the last table with their share of the sums.
cdef struct Judge:
    Weights* weights
    KnownPile known[KNOWN_PILES]
    uint8_t counts[TABLE_FEATURES]
    uint16_t sums[UNITS]

cdef struct Node:
    Table table
    int value
    bint expanded

# The shortest way known to a node. It is kept apart, so that many fit in the cache.
cdef struct Path:
    int parent, effort

cdef struct Edge:
    int parent, child, effort

cdef struct Entry:
    int priority, node, next
    int niche
    int crowd  # How many expanded tables of its niche the priority allows for.

cdef struct Queue:
    Entry* entries
    int used, size
    int origin  # The priority of the first bucket.
    int lowest  # No word of `filled` before this one has a bit set.
    uint64_t filled[BUCKET_WORDS]
    int first[BUCKETS]
