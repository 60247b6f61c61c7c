"""The learned judge of a table: one hidden layer, in integers so that all machines agree."""

import struct

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint8_t
from cython.cimports.libc.string import memcpy
from cython.cimports.spiderqt.search.coach.features import count_features, phase_of
from cython.cimports.spiderqt.search.coach.structs import (
    FEATURES,
    PHASES,
    UNITS,
    Judge,
    Stock,
    Table,
    Weights,
)

SHAPE = (FEATURES + 0, PHASES + 0, UNITS + 0)
WEIGHT_SCALE = 4096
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
    changed = cython.declare(cython.int[FEATURES])
    found = 0
    for feature in range(FEATURES):
        changed[found] = feature
        found += counts[feature] != judge.counts[feature]
    sums = cython.declare(int32_t[UNITS])
    memcpy(sums, judge.sums, cython.sizeof(sums))
    for number in range(found):
        feature = changed[number]
        change = counts[feature] - judge.counts[feature]
        for unit in range(UNITS):
            sums[unit] += change * judge.weights.inputs[feature][unit]
    memcpy(judge.sums, sums, cython.sizeof(sums))
    memcpy(judge.counts, counts, FEATURES)
    phase = phase_of(table, stock)
    total: int = 0
    for unit in range(UNITS):
        total += cython.cast(int64_t, max(sums[unit], 0)) * judge.weights.outputs[phase][unit]
    return total // 16384
