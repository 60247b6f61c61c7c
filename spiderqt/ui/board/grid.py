"""How large the cards are on a board of some size, and where its columns and the stock stand."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from spiderqt.engine.cards import RUNS_TO_WIN
from spiderqt.engine.rules import PILES

# Across, in card widths.
_GAP = 0.105
_TIGHT_GAP = 0.06
_WIDEST_GAP = 0.4
_GUTTER_GAP = 0.2
_TRAY_MARGIN = 0.06
# Down, in card heights.
_SHORTEST_BOARD = 4.3
_FACE_UP_STEP = 0.245
_FACE_DOWN_STEP = 0.095
_STOCK_STEP = 0.13
_RUN_STEP = 0.2
_RUN_COUNTER = 0.3
_TOP_MARGIN = 0.15
# In pixels.
_LEAST_TOP_MARGIN = 22
_BOTTOM_MARGIN = 3

_LEAST_BESIDE_A_PANEL = 0.8
"""Of their usual size, what cards keep when a panel takes part of the board."""


class StockPlace(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    BOTTOM = auto()


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def overlaps(self, other: Box) -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def grown(self, margin: float) -> Box:
        return Box(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def united(self, other: Box) -> Box:
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        return Box(x, y, right - x, max(self.y + self.height, other.y + other.height) - y)


class Margins(NamedTuple):
    """What panels take from the board, in pixels."""

    right: int = 0
    bottom: int = 0
    foot: int = 0
    """Above `bottom`. Long piles tighten to keep out of it, but the cards keep their size."""


NO_MARGINS = Margins()


@dataclass(frozen=True)
class Grid:
    """Ten columns, with the stock and the completed runs in a gutter beside them, or below."""

    height: int
    """Without the bottom margin."""
    card_width: int
    card_height: int
    readable_step: float
    stock_place: StockPlace
    stock_x: int
    first_x: float
    pitch: float
    top: int
    margins: Margins = NO_MARGINS

    @classmethod
    def fit(
        cls,
        width: int,
        height: int,
        aspect: float,
        index_height: float,
        stock_place: StockPlace = StockPlace.LEFT,
        margins: Margins = NO_MARGINS,
    ) -> Grid:
        """`aspect` is a card's height over its width."""
        gutters = int(stock_place is not StockPlace.BOTTOM)
        columns, gutter_gap = PILES + gutters, _GUTTER_GAP * gutters
        usual = int(min(width / _across(stock_place, _GAP), height / _SHORTEST_BOARD / aspect))
        width, height = width - margins.right, height - margins.bottom
        by_height = max(int(height / _SHORTEST_BOARD / aspect), _least_width(usual))
        card_width = max(min(usual, int(width / _across(stock_place, _TIGHT_GAP)), by_height), 8)
        card_height = round(card_width * aspect)
        spare = width - (columns + gutter_gap) * card_width
        gap = min(spare / (columns + 1), _WIDEST_GAP * card_width)
        margin, pitch = round((spare - gap * (columns - 1)) / 2), card_width + gap
        on_left = stock_place is StockPlace.LEFT
        return cls(
            height=height,
            card_width=card_width,
            card_height=card_height,
            readable_step=card_height * index_height,
            stock_place=stock_place,
            stock_x=margin if on_left else width - margin - card_width,
            first_x=margin + on_left * (pitch + gutter_gap * card_width),
            pitch=pitch,
            top=max(round(card_height * _TOP_MARGIN), _LEAST_TOP_MARGIN),
            margins=margins,
        )

    @property
    def least_width(self) -> int:
        """Of a table whose cards are as much smaller than these as a panel may make them."""
        return math.ceil(_least_width(self.card_width) * _across(self.stock_place, _TIGHT_GAP)) + 1

    def pile_x(self, pile: int) -> int:
        return round(self.first_x + pile * self.pitch)

    def column_at(self, x: float) -> int | None:
        """Columns reach halfway to their neighbours, and from top to bottom. None is the gutter."""
        pile = int((x - self.first_x + (self.pitch - self.card_width) / 2) // self.pitch)
        in_gutter = {StockPlace.LEFT: pile < 0, StockPlace.RIGHT: pile >= PILES}
        return None if in_gutter.get(self.stock_place) else min(max(pile, 0), PILES - 1)

    def card_box(self, x: float, y: float) -> Box:
        return Box(x, y, self.card_width, self.card_height)

    @property
    def room(self) -> int:
        """How far below the first card of a pile its last card may stand."""
        lowest = self.height - self.margins.foot - _BOTTOM_MARGIN
        return max(lowest - self.top - self.card_height, 0)

    @property
    def widest_steps(self) -> tuple[float, float]:
        """The most that shows of a covered card, face down and face up."""
        height = self.card_height
        return height * _FACE_DOWN_STEP, max(height * _FACE_UP_STEP, self.readable_step)

    def stock_row(self, depth: int, rows: int) -> Box:
        # A written position may have more than five rows, which share the same space.
        offset = max(depth, 0) * self.card_height * _STOCK_STEP * 4 / max(rows - 1, 4)
        if self.stock_place is StockPlace.BOTTOM:
            return self.card_box(self.stock_x - round(offset), self._bottom_row_y)
        return self.card_box(self.stock_x, self.top + round(offset))

    @property
    def tray(self) -> Box | None:
        """What sets the stock and the completed runs apart, when they are beside the piles."""
        if self.stock_place is StockPlace.BOTTOM:
            return None
        margin = round(self.card_width * _TRAY_MARGIN)
        bottom = min(self.completed_run(RUNS_TO_WIN - 1).bottom + margin, self.height - 2)
        return Box(self.stock_x - margin, 2, self.card_width + 2 * margin, bottom - 2)

    @property
    def run_counter(self) -> Box:
        """The count of the completed runs, which follow it."""
        height = round(self.card_height * _RUN_COUNTER)
        if self.stock_place is StockPlace.BOTTOM:
            y = self._bottom_row_y + self.card_height - height
            return Box(self.pile_x(0), y, self.card_width, height)
        return Box(self.stock_x, self.stock_row(4, 5).bottom + height // 4, self.card_width, height)

    def completed_run(self, run: int) -> Box:
        counter, gap = self.run_counter, round(self.card_width * _TRAY_MARGIN)
        if self.stock_place is StockPlace.BOTTOM:
            x = counter.right + gap + run * round(self.card_width * 0.3)
            return self.card_box(x, self._bottom_row_y)
        step = (self.height - counter.bottom - self.card_height - 2 * gap) // (RUNS_TO_WIN - 1)
        step = max(min(step, round(self.card_height * _RUN_STEP)), 0)
        return self.card_box(self.stock_x, counter.bottom + run * step)

    @property
    def _bottom_row_y(self) -> int:
        return self.height - self.margins.foot - self.card_height - round(self.card_width * 0.12)


def _across(stock_place: StockPlace, gap: float) -> float:
    """The table's width, in cards."""
    gutters = int(stock_place is not StockPlace.BOTTOM)
    return (PILES + gutters) * (1 + gap) + gap + _GUTTER_GAP * gutters


def _least_width(card_width: int) -> int:
    return math.ceil(card_width * _LEAST_BESIDE_A_PANEL)
