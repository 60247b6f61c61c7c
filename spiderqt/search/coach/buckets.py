"""A queue of nodes in buckets, lowest priority first. Its owner makes sure of the room."""

from typing import Any

import cython
from cython.cimports.libc.string import memset
from cython.cimports.spiderqt.search.coach.machine import lowest_bit
from cython.cimports.spiderqt.search.coach.structs import BUCKET_WORDS, BUCKETS, NICHES, Queue


def clear(queue: Queue, typical: int) -> None:
    """A bucket spans four priorities, and a quarter of the buckets lie below `typical`."""
    queue.used = queue.size = 0
    queue.origin = typical - BUCKETS
    queue.lowest = BUCKET_WORDS
    memset(queue.filled, 0, cython.sizeof(queue.filled))


def push(queue: Queue, priority: int, node: int, niche: int) -> None:
    entry = queue.entries + queue.used
    entry.priority, entry.node, entry.niche, entry.crowd = priority, node, niche & (NICHES - 1), 0
    _file(queue, queue.used)
    queue.used += 1
    queue.size += 1


def _file(queue: Queue, number: int) -> None:
    entry = queue.entries + number
    bucket = min(max(entry.priority - queue.origin, 0) >> 2, BUCKETS - 1)
    bit = 1
    bit <<= bucket & 63
    # An empty bucket's `first` is stale, so this makes it -1 without a branch.
    entry.next = queue.first[bucket] | -((queue.filled[bucket >> 6] & bit) == 0)
    queue.first[bucket] = number
    queue.filled[bucket >> 6] |= bit
    queue.lowest = min(queue.lowest, bucket >> 6)


def pop(queue: Queue, crowds: Any, crowding: int) -> int:
    """The first node, once those whose niche grew crowded as they waited have been put back."""
    while True:
        while not queue.filled[queue.lowest]:
            queue.lowest += 1
        word = queue.filled[queue.lowest]
        bucket = 64 * queue.lowest + lowest_bit(word)
        number = queue.first[bucket]
        entry = queue.entries + number
        queue.first[bucket] = entry.next
        queue.filled[queue.lowest] = word & (word - (entry.next < 0))
        crowd = crowds[entry.niche]
        if 4 * crowd <= 5 * entry.crowd:
            queue.size -= 1
            node: int = entry.node
            return node
        entry.priority += crowding * (crowd - entry.crowd)
        entry.crowd = crowd
        _file(queue, number)
