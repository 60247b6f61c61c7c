"""Where every card stands: a pure function of the position and the size of the board."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from spiderqt.engine.cards import RUNS_TO_WIN, Card, full_run
from spiderqt.engine.position import Pile, Position
from spiderqt.engine.rules import PILES

# Across, in card widths.
_GAP = 0.105
_WIDEST_GAP = 0.4
_GUTTER_GAP = 0.12
# Down, in card heights.
_SHORTEST_BOARD = 4.3
_FACE_UP_STEP = 0.245
_FACE_DOWN_STEP = 0.095
_TIGHTEST_FACE_DOWN_STEP = 0.02
_STOCK_STEP = 0.075
_TOP_MARGIN = 0.065
_MOST_UNDER_BANNER = 0.65
_BOTTOM_MARGIN = 3
_FANNED_NEIGHBOURS = 3


class Area(Enum):
    PILE = auto()
    STOCK = auto()
    COMPLETED = auto()


class Slot(NamedTuple):
    """In the stock, `column` is the pile that the card will be dealt to."""

    area: Area
    column: int
    depth: int


class Place(NamedTuple):
    card: Card
    x: float
    y: float
    z: int
    face_up: bool
    buried: bool = False
    """Wholly under another card, and so not worth drawing."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


@dataclass(frozen=True)
class Grid:
    """A gutter for the stock and the completed runs, and ten columns."""

    height: int
    card_width: int
    card_height: int
    readable_step: float
    gutter_x: int
    first_x: float
    pitch: float
    top: int
    foot: int = 0
    """How much of the bottom a banner covers."""

    @classmethod
    def fit(cls, width: int, height: int, aspect: float, index_height: float) -> Grid:
        """`aspect` is a card's height over its width."""
        columns = PILES + 1
        across = columns + (columns + 1) * _GAP + _GUTTER_GAP
        card_width = max(int(min(width / across, height / _SHORTEST_BOARD / aspect)), 8)
        card_height = round(card_width * aspect)
        spare = width - (columns + _GUTTER_GAP) * card_width
        gap = min(spare / (columns + 1), _WIDEST_GAP * card_width)
        gutter_x = round((spare - gap * PILES) / 2)
        pitch = card_width + gap
        return cls(
            height=height,
            card_width=card_width,
            card_height=card_height,
            readable_step=card_height * index_height,
            gutter_x=gutter_x,
            first_x=gutter_x + pitch + _GUTTER_GAP * card_width,
            pitch=pitch,
            top=round(card_height * _TOP_MARGIN),
        )

    def pile_x(self, pile: int) -> int:
        return round(self.first_x + pile * self.pitch)

    def column_at(self, x: float) -> int | None:
        """Columns reach halfway to their neighbours, and from top to bottom."""
        pile = int((x - self.first_x + (self.pitch - self.card_width) / 2) // self.pitch)
        return min(pile, PILES - 1) if pile >= 0 else None

    def card_box(self, x: float, y: float) -> Box:
        return Box(x, y, self.card_width, self.card_height)

    @property
    def room(self) -> int:
        """How far below the first card of a pile its last card may stand."""
        return max(self.height - self.foot - self.top - _BOTTOM_MARGIN - self.card_height, 0)

    @property
    def completed_y(self) -> int:
        return self.top + round(self.card_height * 1.62)


@dataclass(frozen=True)
class Layout:
    grid: Grid
    position: Position
    places: dict[Slot, Place]

    def card_at(self, x: float, y: float) -> Slot | None:
        pile = self.grid.column_at(x)
        if pile is None:
            return None
        for depth in reversed(range(len(self.position.piles[pile]))):
            slot = Slot(Area.PILE, pile, depth)
            if 0 <= y - self.places[slot].y < self.grid.card_height:
                return slot
        return None

    def tail_box(self, pile: int, count: int = 1) -> Box:
        """Round the last `count` cards of a pile, or its empty place."""
        length = len(self.position.piles[pile])
        if not length:
            return self.grid.card_box(self.grid.pile_x(pile), self.grid.top)
        first = self.places[Slot(Area.PILE, pile, max(length - count, 0))]
        last = self.places[Slot(Area.PILE, pile, length - 1)]
        return self.grid.card_box(first.x, first.y)._replace(
            height=last.y - first.y + self.grid.card_height
        )

    def stock_box(self) -> Box:
        grid = self.grid
        spread = _stock_offset(grid, self.position.rows_left - 1, self.position.rows_left)
        return Box(grid.gutter_x, grid.top, grid.card_width, grid.card_height + spread)

    def on_stock(self, x: float, y: float) -> bool:
        """The stock's whole corner, so that it stays under the pointer as it shrinks."""
        return self.grid.column_at(x) is None and y < self.grid.completed_y - self.grid.top

    def step(self, pile: int) -> float:
        """How much shows of each covered face-up card of the pile."""
        return _steps(self.position.piles[pile], self.grid)[1]

    def is_cramped(self, pile: int) -> bool:
        """Whether the pile's ranks cannot all be read."""
        return self.step(pile) < self.grid.readable_step


def lay_out(position: Position, grid: Grid, fan: Slot | None = None) -> Layout:
    """`fan` is the card under the pointer or the focus. A cramped pile opens round it."""
    places = {}
    for column, pile in enumerate(position.piles):
        focus = fan.depth if fan and fan.column == column else None
        offsets = _offsets(pile, grid, focus)
        for depth, card in enumerate(pile.down + pile.up):
            y = grid.top + round(offsets[depth])
            face_up = depth >= len(pile.down)
            places[Slot(Area.PILE, column, depth)] = Place(
                card, grid.pile_x(column), y, depth, face_up
            )
    for depth, row in enumerate(reversed(position.stock)):
        y = grid.top + _stock_offset(grid, depth, position.rows_left)
        for column, card in enumerate(row):
            z = (depth + 1) * PILES - column
            places[Slot(Area.STOCK, column, depth)] = Place(
                card, grid.gutter_x, y, z, face_up=False, buried=column > 0
            )
    for run, suit in enumerate(position.completed):
        cards = full_run(suit)
        for depth, card in enumerate(cards):
            z = (run + 1) * len(cards) - depth
            places[Slot(Area.COMPLETED, run, depth)] = Place(
                card, grid.gutter_x, completed_y(grid, run), z, face_up=True, buried=depth > 0
            )
    return Layout(grid, position, places)


def completed_y(grid: Grid, run: int) -> int:
    room = grid.height - grid.completed_y - grid.card_height - grid.top
    return grid.completed_y + run * round(min(grid.card_height * 0.2, room / (RUNS_TO_WIN - 1)))


def _stock_offset(grid: Grid, depth: int, rows: int) -> int:
    # A written position may have more than five rows, which share the same space.
    return round(max(depth, 0) * grid.card_height * _STOCK_STEP * 4 / max(rows - 1, 4))


def _steps(pile: Pile, grid: Grid) -> tuple[float, float]:
    """The space for each face-down and each face-up card. Face-down cards give way first."""
    hidden, covered = len(pile.down), max(len(pile.up) - 1, 0)
    down = grid.card_height * _FACE_DOWN_STEP
    up = max(grid.card_height * _FACE_UP_STEP, grid.readable_step)
    tightest = min(grid.card_height * _TIGHTEST_FACE_DOWN_STEP, grid.room / max(len(pile), 1))
    # Rather than hide its ranks, a very long pile lets the end of its last card under a banner.
    lacking = math.ceil(hidden * tightest + covered * grid.readable_step) - grid.room
    room = grid.room + max(min(lacking, grid.foot, int(grid.card_height * _MOST_UNDER_BANNER)), 0)
    if hidden:
        down = min(down, max((room - covered * up) / hidden, tightest))
    if covered:
        up = min(up, (room - hidden * down) / covered)
    return down, up


def _offsets(pile: Pile, grid: Grid, focus: int | None) -> list[float]:
    down, up = _steps(pile, grid)
    steps = [up] * max(len(pile.up) - 1, 0)
    if focus is not None and up < grid.readable_step and len(pile.down) <= focus < len(pile):
        steps = _fanned(steps, min(focus - len(pile.down), len(steps) - 1), grid.readable_step)
    return list(accumulate([down] * len(pile.down) + steps, initial=0.0))


def _fanned(steps: Sequence[float], focus: int, readable: float) -> list[float]:
    """Opens the steps round `focus` at the cost of the far ones.

    The focused card grows both ways from where it was, so it stays under the pointer.
    """
    if len(steps) < 2:
        return list(steps)
    step, above, below = steps[0], focus, len(steps) - 1 - focus
    opened = min(readable, step * len(steps) / 2)
    others = (step * len(steps) - opened) / (len(steps) - 1)

    def side(cards: int) -> list[float]:
        near = min(cards, _FANNED_NEIGHBOURS)
        far = cards - near
        near_step = min(readable, others * (1 + 0.7 * far / near)) if far else others
        far_step = (others * cards - near * near_step) / far if far else 0
        return [near_step] * near + [far_step] * far

    return [*reversed(side(above)), opened, *side(below)]
