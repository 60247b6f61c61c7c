"""Picks the cheapest candidates without sorting them, and keeps the pick varied."""

import cython
from cython.cimports.libc.stdint import int32_t, uint16_t, uint32_t
from cython.cimports.libc.string import memset
from cython.cimports.spiderqt.search.memory import Block
from cython.cimports.spiderqt.search.structs import (
    MAX_BUCKET_BITS,
    MAX_CROWD_BITS,
    NO_COST,
    Candidate,
)


def _bits_for(count: int) -> int:
    bits = 0
    while 1 << bits < count:
        bits += 1
    return bits


def _penalty(crowding: int, rivals: int) -> int:
    """Grows as the logarithm, so that one weight suits every width."""
    bits = _bits_for(rivals + 2) - 1
    return crowding * bits + crowding * (rivals + 1 - (1 << bits)) // (1 << bits)


class Selector:
    def __init__(self, most: int, remembered: int) -> None:
        self.seen_bits = _bits_for(remembered)
        chosen = Block(4 * most)
        buckets = Block(4 << min(_bits_for(most) + 3, MAX_BUCKET_BITS))
        crowds = Block(2 << min(_bits_for(most) + 4, MAX_CROWD_BITS))
        seen = Block(4 << self.seen_bits)
        self.blocks = [chosen, buckets, crowds, seen]
        self.chosen = cython.cast(cython.pointer(int32_t), chosen.data)
        self.buckets = cython.cast(cython.pointer(int32_t), buckets.data)
        self.crowds = cython.cast(cython.pointer(uint16_t), crowds.data)
        self.seen = cython.cast(cython.pointer(uint32_t), seen.data)

    def forget(self) -> None:
        memset(self.seen, 0, 4 << self.seen_bits)

    def is_new(self, key: int) -> bool:
        """Notes a key. A newer key may evict it, which costs a beam nothing but a repeat."""
        slot = self.seen + (key >> 64 - self.seen_bits)
        check = cython.cast(uint32_t, key >> 8) | 1  # An unused slot holds 0.
        before = slot[0]
        slot[0] = check
        return bool(before != check)

    def choose(
        self, candidates: Candidate, count: int, wanted: int, crowding: int, only_new: bool
    ) -> int:
        """Fills `chosen` with up to `wanted` indices, roughly best first, and counts them.

        Candidates are spread over buckets by cost. One whose niche has been met already goes back
        into a later bucket. `cutoff` is left at the cost where the choice stopped.
        """
        low, high = NO_COST, -NO_COST
        for index in range(count):
            low = min(low, candidates[index].cost)
            high = max(high, candidates[index].cost)
        self.cutoff = NO_COST
        if not count:
            return 0
        buckets, crowds = self.buckets, self.crowds
        last = (1 << min(_bits_for(wanted) + 3, MAX_BUCKET_BITS)) - 1
        crowd_bits = min(_bits_for(wanted) + 4, MAX_CROWD_BITS)
        shift = _bits_for((high - low + 2 * crowding) // last + 1)
        memset(buckets, 255, 4 * (last + 1))
        memset(crowds, 0, 2 << crowd_bits)
        for index in range(count - 1, -1, -1):
            bucket = (candidates[index].cost - low) >> shift
            candidates[index].next = buckets[bucket]
            candidates[index].delayed = False
            buckets[bucket] = index
        taken = 0
        for bucket in range(last + 1):
            while buckets[bucket] >= 0:
                index = buckets[bucket]
                candidate = candidates + index
                buckets[bucket] = candidate.next
                if not candidate.delayed:
                    if only_new and not self.is_new(candidate.key):
                        continue
                    crowd = crowds + (candidate.niche >> 32 - crowd_bits)
                    crowd[0] += 1
                    if crowd[0] > 1:
                        cost = candidate.cost + _penalty(crowding, crowd[0] - 1)
                        later = min((cost - low) >> shift, last)
                        if later > bucket:
                            candidate.delayed = True
                            candidate.next = buckets[later]
                            buckets[later] = index
                            continue
                self.chosen[taken] = index
                taken += 1
                if taken == wanted:
                    self.cutoff = low + (bucket + 1 << shift)
                    return taken
        return taken
