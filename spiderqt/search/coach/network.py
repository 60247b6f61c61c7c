"""The learned judge of a table: one hidden layer, in integers so that all machines agree."""

import struct
from typing import Any

import cython
from cython.cimports.libc.stdint import uint8_t, uint16_t
from cython.cimports.libc.string import memcpy
from cython.cimports.spiderqt.search.coach.features import count_features, phase_of
from cython.cimports.spiderqt.search.coach.structs import (
    CHANGES,
    FEATURES,
    PHASES,
    UNITS,
    Judge,
    Stock,
    Table,
    Weights,
)

SHAPE = (FEATURES + 0, PHASES + 0, UNITS + 0)
WEIGHT_SCALE = 1024
VALUE_SCALE = 1024


class Network:
    """Reads little-endian 16-bit weights: a row of units for each feature, then each phase."""

    def __init__(self, data: bytes) -> None:
        layout = f"{(FEATURES + PHASES) * UNITS}h"
        native: bytes = struct.pack(f"={layout}", *struct.unpack(f"<{layout}", data))
        self.weights: Weights
        memcpy(
            cython.address(self.weights),
            cython.cast(cython.pointer(cython.uchar), native),
            len(native),
        )


def value_of(judge: Judge, table: Table, stock: Stock) -> int:
    """The log-odds of winning, times `VALUE_SCALE`, for a table about to turn a card or deal."""
    counts = cython.declare(uint8_t[FEATURES])
    count_features(table, stock, counts)
    # One table is much like the last, so only the counts that differ are added in.
    changed = cython.declare(cython.int[CHANGES])
    changed[_differences(counts, judge.counts, changed)] = -1
    # Sixteen bits let the compiler add eight units at once. Unsigned, they may safely wrap.
    sums = cython.declare(uint16_t[UNITS])
    memcpy(sums, judge.sums, cython.sizeof(sums))
    # GCC would merge the turns of a counted loop in pairs, and then not vectorize the inner one.
    number = 0
    while changed[number] >= 0:
        feature = changed[number]
        number += 1
        change = counts[feature] - judge.counts[feature]
        row = judge.weights.inputs[feature]
        for unit in range(UNITS):
            sums[unit] += change * row[unit]
    memcpy(judge.sums, sums, cython.sizeof(sums))
    memcpy(judge.counts, counts, FEATURES)
    row = judge.weights.outputs[phase_of(table, stock)]
    total: int = 0
    for unit in range(UNITS):
        active = max(judge.sums[unit], 0)
        total += active * row[unit] // 64
    return total // 16


def _differences(counts: Any, others: Any, changed: Any) -> int:
    """Lists the features whose counts differ. It skips eight at a time, and never branches."""
    starts = cython.declare(cython.int[FEATURES])
    blocks = 0
    for start in range(0, FEATURES, 8):
        mine = theirs = 0
        memcpy(cython.address(mine), counts + start, 8)
        memcpy(cython.address(theirs), others + start, 8)
        starts[blocks] = start
        blocks += mine != theirs
    found = 0
    for block in range(blocks):
        start = starts[block]
        for offset in range(8):
            changed[found] = start + offset
            found += counts[start + offset] != others[start + offset]
    return found
