"""The learned judge of a table: two hidden layers, in integers so that all machines agree."""

import sys
from array import array
from typing import Any

import cython
from cython.cimports.libc.stdint import int16_t, int32_t, uint8_t, uint16_t, uintptr_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.spiderqt.search.coach.features import (
    add_to_survey,
    begin_survey,
    count_table,
    phase_of,
)
from cython.cimports.spiderqt.search.coach.machine import add_changes, has_avx2, weigh
from cython.cimports.spiderqt.search.coach.pile_features import summarise
from cython.cimports.spiderqt.search.coach.structs import (
    FEATURES,
    KNOWN_PILES,
    PHASES,
    PILE_FEATURES,
    SECOND_UNITS,
    TABLE_FEATURES,
    UNITS,
    Judge,
    KnownPile,
    Run,
    Stock,
    Summary,
    Survey,
    Table,
    Weights,
)
from cython.cimports.spiderqt.search.common.structs import PILES

SHAPE = (FEATURES + 0, PHASES + 0, UNITS + 0, SECOND_UNITS + 0)
LAYOUT = "piles-2:{}x{}x{}x{}".format(*SHAPE)
"""Names what the features count. A network that was trained on other counts is refused."""
WEIGHT_BYTES = cython.sizeof(Weights)
WEIGHT_SCALE = 1024
VALUE_SCALE = 1024

_avx2 = cython.declare(cython.int, has_avx2())
_no_counts = cython.declare(uint8_t[PILE_FEATURES])


def use_avx2(wanted: bool) -> bool:
    """For tests and benchmarks. Returns whether it is now in use."""
    global _avx2
    _avx2 = has_avx2() if wanted else 0
    return bool(_avx2)


class Network:
    """Takes little-endian 16-bit weights, in the order of `Weights` in structs.pxd."""

    def __init__(self, data: bytes) -> None:
        if len(data) != WEIGHT_BYTES:
            raise ValueError("not a whole network")
        numbers = array("h", data)
        if sys.byteorder == "big":
            numbers.byteswap()
        native: bytes = numbers.tobytes()
        # Rows that start on a cache line load faster.
        self.block = bytearray(len(native) + 64)
        start = cython.cast(cython.pointer(cython.uchar), self.block)
        address = (cython.cast(uintptr_t, start) + 63) // 64 * 64
        self.weights = cython.cast(cython.pointer(Weights), address)
        memcpy(self.weights, cython.cast(cython.pointer(cython.uchar), native), len(native))


def reset_judge(judge: Judge, weights: Weights) -> None:
    """Forgets all that was worked out with other weights."""
    memset(judge, 0, cython.sizeof(Judge))
    judge.weights = weights


def _known(judge: Judge, top: Run) -> KnownPile:
    known = judge.known + (top.key & (KNOWN_PILES - 1))
    if known.summary.key != top.key:
        counts = cython.declare(uint8_t[PILE_FEATURES])
        memset(counts, 0, PILE_FEATURES)
        memset(known.sums, 0, cython.sizeof(known.sums))
        summarise(top, cython.address(known.summary), counts)
        add_changes(_avx2, known.sums, judge.weights.inputs[0], counts, _no_counts, PILE_FEATURES)
    return known


def value_of(judge: Judge, table: Table, stock: Stock) -> int:
    """The log-odds of winning, times `VALUE_SCALE`, for a table about to turn a card or deal."""
    survey = cython.declare(Survey)
    # Unsigned, the sums may safely wrap on their way to a total that is in range.
    sums = cython.declare(uint16_t[UNITS])
    memset(sums, 0, cython.sizeof(sums))
    begin_survey(cython.address(survey))
    for pile in range(PILES):
        known = _known(judge, table.piles[pile])
        add_to_survey(cython.address(survey), pile, cython.address(known.summary))
        for unit in range(UNITS):
            sums[unit] += known.sums[unit]
    counts = cython.declare(uint8_t[FEATURES])
    count_table(table, stock, cython.address(survey), counts)
    # One table is much like the last, so only the counts that differ are added in.
    rows = judge.weights.inputs[0] + PILE_FEATURES * UNITS
    add_changes(_avx2, judge.sums, rows, counts + PILE_FEATURES, judge.counts, TABLE_FEATURES)
    memcpy(judge.counts, counts + PILE_FEATURES, TABLE_FEATURES)
    units = cython.declare(int16_t[UNITS])
    zero = 0
    for unit in range(UNITS):
        active = cython.cast(int16_t, sums[unit] + judge.sums[unit])
        units[unit] = max(active, zero)
    return _output(judge.weights, units, phase_of(table, stock))


def _output(weights: Weights, units: Any, phase: int) -> int:
    """The first layer's units count both by themselves and by way of the second layer."""
    second = cython.declare(int32_t[SECOND_UNITS])
    direct = cython.declare(int32_t)
    weigh(_avx2, second, weights.second_inputs[0], units, SECOND_UNITS)
    weigh(_avx2, cython.address(direct), weights.outputs[phase], units, 1)
    total = direct
    for unit in range(SECOND_UNITS):
        active = second[unit] // 1024 + weights.second_biases[phase][unit]
        total += max(active, 0) * weights.second_outputs[phase][unit]
    value: int = total // 1024
    return value


def count_features(table: Table, stock: Stock, counts: Any) -> None:
    """All of a table's features, worked out afresh."""
    survey = cython.declare(Survey)
    summary = cython.declare(Summary)
    memset(counts, 0, PILE_FEATURES)
    begin_survey(cython.address(survey))
    for pile in range(PILES):
        summarise(table.piles[pile], cython.address(summary), counts)
        add_to_survey(cython.address(survey), pile, cython.address(summary))
    count_table(table, stock, cython.address(survey), counts)
