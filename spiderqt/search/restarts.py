"""Many narrow beams with very different weights, for the deals that wide ones do not win.

A wide beam ends each stage on much the same positions, whatever its weights. Each restart instead
commits to a few odd ones in the early stages, and those that got furthest are varied again.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TypeVar

from spiderqt.search.profiles import PROFILES
from spiderqt.search.schedule import SPREAD
from spiderqt.search.weights import Stages, by_stage

WIDTH = 256

_T = TypeVar("_T")
_KEPT = 40
_FIRST_FRESH = 60
_SHARE_FRESH = 0.3
_DOUBLED = ("same_knots", "same_tangle", "same_hidden", "same_floors", "patience")
_SPREAD = SPREAD | {
    "junk_rank": 20,
    "junk_under_rank": 20,
    "outranks_by": 15,
    "off_suit_rank": 20,
    "floor_rank": 25,
    "hidden_squared": 8,
    "any_hidden": 40,
    "same_rank": 25,
    "inverted": 25,
    "same_suit": 25,
    "on_king": 30,
    "on_ace": 30,
    "junk_ace": 30,
    "lands_on_lower": 40,
}


class Restarts:
    """The last stage's weights never vary, so that its costs can be compared."""

    def __init__(self, rows_left: int) -> None:
        deep = PROFILES["deep"]
        doubled = {name: [2 * value for value in deep[name]] for name in _DOUBLED}
        self._plain = by_stage({**deep, **doubled})
        self._rows_left = rows_left
        # Only `random()` is used, as Python promises its sequence for every version.
        self._random = random.Random(1).random
        self._by_cost: dict[int, Stages] = {}

    def next(self) -> Stages:
        stages = [dict(stage) for stage in self._plain]
        first = self._rows_left
        if len(self._by_cost) > _FIRST_FRESH and self._random() > _SHARE_FRESH:
            # Of two draws the lower is taken, which favours the best.
            rank = min(self._pick(range(_KEPT)), self._pick(range(_KEPT)))
            parent = self._by_cost[sorted(self._by_cost)[rank]]
            first = self._pick(range(1, min(first, 3) + 1))
            stages[first + 1 :] = map(dict, parent[first + 1 :])
        last, boldness = self._pick(range(1, min(first, 4) + 1)), self._pick((1, 2, 3))
        for stage in stages[last : first + 1]:
            for name, spread in _SPREAD.items():
                stage[name] += self._pick(range(-boldness * spread, boldness * spread + 1))
            stage.update(seeds=self._pick((3, 15, 100)), breadth=60)
        return stages

    def note(self, stages: Stages, cost: int) -> None:
        """Takes the lowest cost that a beam reached after the last row."""
        self._by_cost.setdefault(cost, stages)
        if len(self._by_cost) > 2 * _FIRST_FRESH:
            del self._by_cost[max(self._by_cost)]

    def _pick(self, choices: Sequence[_T]) -> _T:
        return choices[int(self._random() * len(choices))]
