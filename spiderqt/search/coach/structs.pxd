# The coach's plain data. Each module's own .pxd gives the C signatures of its functions.

from libc.stdint cimport int16_t, uint8_t, uint32_t, uint64_t

cdef enum:
    PILES = 10
    CARDS = 104
    SUITS = 4
    KING = 13
    FULL_RUN = 13
    # A face is 16 * suit + rank, so a card continues a run if its face is one less.
    RANK_MASK = 15
    FACES = 64
    # A shift is source + 16 * target + 256 * cards + 4096 * the legal moves that it takes.
    # Each of 90 pairs of piles allows one, and each pile 13 into the first gap.
    MAX_SHIFTS = 220
    # To deal, or to turn a card in one of the piles.
    GOALS = PILES + 1
    NICHES = 4096
    UNITS = 48
    # About to turn a card or about to deal, with 0 to 5 rows left.
    PHASES = 12
    NO_VALUE = -1000000000

# What a run lies on.
cdef enum:
    ON_FLOOR
    ON_HIDDEN
    ON_STRANGER  # A face-up card that is not one rank higher.
    ON_OTHER_SUIT

# Where each group of features starts. features.py says what they count.
cdef enum:
    BIAS = 0
    LINKS = BIAS + 1
    HIDDEN_CARDS = LINKS + 4
    TURNS = HIDDEN_CARDS + 1
    FIRST_GAP = TURNS + 1
    GAPS = FIRST_GAP + 1
    PHASE = GAPS + 6
    RUNS_LEFT = PHASE + PHASES
    TURNING = RUNS_LEFT + 9
    PILE_STACKS = TURNING + 5
    PILE_RUNS = PILE_STACKS + 36
    RUN_LENGTH = PILE_RUNS + 40
    KING_RUN = RUN_LENGTH + 12
    ACE_RUN = KING_RUN + 12
    LINK_RANK = ACE_RUN + 12
    LINK_DEPTH = LINK_RANK + 52
    HOMES_UNSEEN = LINK_DEPTH + 16
    KING_ON_HIDDEN = HOMES_UNSEEN + 8
    KING_ON_STACKS = KING_ON_HIDDEN + 6
    COVERED_RANK = KING_ON_STACKS + 4
    COVERED_BY = COVERED_RANK + 13
    CLEARING = COVERED_BY + 4
    GAPS_SHORT = CLEARING + 64
    EASIEST_GAPS = GAPS_SHORT + 24
    SUIT_RANKS = EASIEST_GAPS + 16
    SUIT_PIECES = SUIT_RANKS + 18
    SHORTAGE = SUIT_PIECES + 12
    SUMS = SHORTAGE + 3
    # From here on, a feature means something else when a row is about to cover the piles.
    TOP_RANK = SUMS + 8
    TOP_STACK = TOP_RANK + 13
    TOP_READY = TOP_STACK + 12
    MATE = TOP_READY + 9
    HOME = MATE + 16
    CHANCES = HOME + 45
    VARIETY = CHANCES + 7
    BEFORE_DEAL = VARIETY + 3
    FEATURES = (2 * BEFORE_DEAL - TOP_RANK + 7) // 8 * 8
    # Room for a list of features and the mark that ends it.
    CHANGES = FEATURES + 1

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
    int unseen_face[FACES]
    int unseen_rank[16]

# The rules of thumb that order the search, explained in guide.py.
cdef struct Guide:
    int pile, pile_rank, king_pile, on_hidden, on_stranger, on_other_suit, buried_king
    int over_hidden, nearly_clear, long_run, full_run, move, gap, effort, refining
    int crowding, end_crowding

cdef struct Arena:
    Run* runs
    int used
    Guide guide

cdef struct Weights:
    int16_t inputs[FEATURES][UNITS]
    int16_t outputs[PHASES][UNITS]

# The network's sums for the table that it judged last.
cdef struct Judge:
    Weights* weights
    uint8_t counts[FEATURES]
    int16_t sums[UNITS]

cdef struct Node:
    Table table
    int parent
    int effort
    int value
    bint expanded

cdef struct Edge:
    int parent, child, effort

cdef struct Entry:
    int priority, node
    int crowd  # How many expanded tables of its niche the priority allows for.

cdef struct Heap:
    Entry* entries
    int size

# Where the cards lie, by reach: on top or in a top stack, one stack down, or anywhere.
cdef struct Survey:
    int stack_ends[3][16]  # By rank, a bit for each pile with a stack that ends in it.
    int run_ends[3][SUITS]  # By suit, a bit for each rank that ends a run.
    int ranks[3][SUITS]  # By suit, a bit for each rank.
    int run_from[FACES]  # The most cards that lie in suit from this one down.
    int surplus[16]  # By rank, stacks that need it less stacks that end in it.
    int wanted[3]  # By link, a bit for each rank that would take a top stack.
    int wanted_faces[SUITS]
    int easiest[2]
