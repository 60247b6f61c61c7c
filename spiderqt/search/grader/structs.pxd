from libc.stdint cimport uint64_t
from spiderqt.search.structs cimport Board

cdef enum:
    MAX_NODES = 2048
    SEEN_SLOTS = 4096
    # Shifts a node's promise clear of its index, so that the queue holds plain numbers.
    INDEX_BITS = 11
    WORST = -1000000

# What a player likes and dislikes, as panel.py explains.
cdef struct Taste:
    int off_suit, broken, broken_rank, on_floor, gap, gap_in_search, turn, last_turn, run, move

cdef struct Node:
    Board board
    uint64_t key
    int worth  # Of its links and completed runs, less the moves to it, against the root's.
