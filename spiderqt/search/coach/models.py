"""Each level's network, and its file: one line of JSON, then the weights."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

from spiderqt.i18n import tr
from spiderqt.search.coach.network import LAYOUT, VALUE_SCALE, WEIGHT_BYTES, Network


class Calibration(NamedTuple):
    """From the network's log-odds to the coach's, which searches wider than training could."""

    slope: float = 1.0
    shift: float = 0.0
    shift_a_row: float = 0.0
    """For each row still to be dealt."""

    def chance(self, value: int, rows: int) -> float:
        log_odds = self.slope * value / VALUE_SCALE + self.shift + self.shift_a_row * rows
        return (1 + math.tanh(log_odds / 2)) / 2


@dataclass(frozen=True)
class Model:
    suits: int
    weights: bytes
    calibration: Calibration = field(default_factory=Calibration)

    @cached_property
    def network(self) -> Network:
        return Network(self.weights)

    def to_bytes(self) -> bytes:
        header = {"layout": LAYOUT, "suits": self.suits, "calibration": self.calibration._asdict()}
        return json.dumps(header).encode("ascii") + b"\n" + self.weights

    @classmethod
    def from_bytes(cls, data: bytes) -> Model:
        """Raises ValueError unless the network is whole, and made for this kernel's features."""
        line, _, weights = data.partition(b"\n")
        damaged = tr("the coach’s network is damaged")
        try:
            header = json.loads(line)
            layout = header["layout"]
            model = cls(header["suits"], weights, Calibration(**header["calibration"]))
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(damaged) from error
        if layout != LAYOUT:
            raise ValueError(
                tr(
                    "the coach’s network has the layout {found}, not {wanted}",
                    found=layout,
                    wanted=LAYOUT,
                )
            )
        if len(weights) != WEIGHT_BYTES:
            raise ValueError(damaged)
        return model


def file_name(suits: int) -> str:
    return f"{suits}-suit.bin"


@cache
def shipped(suits: int) -> Model:
    return Model.from_bytes((files(__package__) / "networks" / file_name(suits)).read_bytes())
