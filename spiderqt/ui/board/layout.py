"""Where every card stands: a pure function of the position and the grid."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import accumulate
from typing import NamedTuple

from spiderqt.engine.cards import Card, full_run
from spiderqt.engine.position import Position
from spiderqt.engine.rules import PILES
from spiderqt.ui.board.grid import Box, Grid, StockPlace

# In card heights.
_TIGHTEST_FACE_DOWN_STEP = 0.02
_MOST_OVERHANG = 0.6
"""How much of a very long pile's last card may be out of sight."""
_LEAST_STOCK_SHOWN = 0.36
_COUNTABLE = 0.6
"""Of the usual step between face-down cards."""
# In pixels.
_LEAST_COUNTABLE_STEP = 5
_LEGIBLE_STEP = 18

_FANNED_NEIGHBOURS = 3
PILE_Z = 200
"""Piles lie over the stock and the completed runs."""
STOCK = -1
"""Stands for the stock where a pile's index is expected."""


class Area(IntEnum):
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

    def visible_box(self, pile: int, depth: int) -> Box:
        """Round as much of one card as the next leaves uncovered."""
        place = self.places[Slot(Area.PILE, pile, depth)]
        cover = self.places.get(Slot(Area.PILE, pile, depth + 1))
        box = self.grid.card_box(place.x, place.y)
        return box._replace(height=cover.y - place.y) if cover else box

    def stock_box(self) -> Box:
        return _stock_box(self.position, self.grid)

    def box(self, pile: int, count: int = 1) -> Box:
        """As `tail_box`, where `pile` may be STOCK."""
        return self.stock_box() if pile == STOCK else self.tail_box(pile, count)

    def cards_in(self, box: Box) -> tuple[int, int] | None:
        """The pile and count for which `box()` gives this box."""
        counts = [(STOCK, 1)] + [
            (pile, count + 1)
            for pile, cards in enumerate(self.position.piles)
            for count in range(max(len(cards), 1))
        ]
        return next((cards for cards in counts if self.box(*cards) == box), None)

    def on_stock(self, x: float, y: float) -> bool:
        """All the room of a full stock, so that it stays under the pointer as it shrinks."""
        full = self.grid.stock_row(0, 5).united(self.grid.stock_row(4, 5))
        return full.grown(self.grid.card_width * 0.1).contains(x, y) and not self.card_at(x, y)

    def step(self, pile: int) -> float:
        """How much shows of each covered face-up card of the pile."""
        return _steps(self.position, pile, self.grid)[1]

    def hidden_box(self, pile: int) -> Box | None:
        """Round the pile's face-down cards, if they lie too close together to be counted."""
        hidden, grid = len(self.position.piles[pile].down), self.grid
        step = _steps(self.position, pile, grid)[0]
        if hidden < 2 or step > max(grid.widest_steps[0] * _COUNTABLE, _LEAST_COUNTABLE_STEP):
            return None
        return Box(grid.pile_x(pile), grid.top, grid.card_width, round(hidden * step))

    def is_cramped(self, pile: int) -> bool:
        """Whether the pile's ranks cannot all be read."""
        return self.step(pile) < self.grid.readable_step


def lay_out(position: Position, grid: Grid, fan: Slot | None = None) -> Layout:
    """`fan` is the card under the pointer or the focus. A cramped pile opens round it."""
    places = {}
    for column, pile in enumerate(position.piles):
        focus = fan.depth if fan and fan.column == column else None
        offsets = _offsets(position, column, grid, focus)
        for depth, card in enumerate(pile.down + pile.up):
            y = grid.top + round(offsets[depth])
            face_up = depth >= len(pile.down)
            places[Slot(Area.PILE, column, depth)] = Place(
                card, grid.pile_x(column), y, PILE_Z + depth, face_up
            )
    for depth, row in enumerate(reversed(position.stock)):
        box = grid.stock_row(depth, position.rows_left)
        for column, card in enumerate(row):
            z = (depth + 1) * PILES - column
            places[Slot(Area.STOCK, column, depth)] = Place(
                card, box.x, box.y, z, face_up=False, buried=column > 0
            )
    for run, suit in enumerate(position.completed):
        cards, box = full_run(suit), grid.completed_run(run)
        for depth, card in enumerate(cards):
            z = (run + 1) * len(cards) - depth
            places[Slot(Area.COMPLETED, run, depth)] = Place(
                card, box.x, box.y, z, face_up=True, buried=depth > 0
            )
    return Layout(grid, position, places)


def _stock_box(position: Position, grid: Grid) -> Box:
    rows = position.rows_left
    return grid.stock_row(0, rows).united(grid.stock_row(rows - 1, rows))


def _room(position: Position, column: int, grid: Grid) -> tuple[float, float]:
    """`grid.room` for this pile: what it keeps to if it can be read so, and the most it takes."""
    above_a_panel = grid.margins.bottom or grid.margins.foot
    most = grid.room + (0 if above_a_panel else int(grid.card_height * _MOST_OVERHANG))
    if grid.stock_place is not StockPlace.BOTTOM:
        return grid.room, most
    left, stock = grid.pile_x(column), _stock_box(position, grid)
    runs = len(position.completed)
    last = grid.completed_run(runs - 1) if runs else grid.run_counter
    above = max(stock.y - grid.top - grid.card_height * 1.1, 0)
    if position.stock and left + grid.card_width > stock.x:
        return above, above + int(grid.card_height * (1.1 - _LEAST_STOCK_SHOWN))
    return (above if left < last.right else grid.room), most


def _steps(position: Position, column: int, grid: Grid) -> tuple[float, float]:
    """The space for each face-down and each face-up card. Face-down cards give way first."""
    pile = position.piles[column]
    hidden, covered = len(pile.down), max(len(pile.up) - 1, 0)
    down, up = grid.widest_steps
    usual, most = _room(position, column, grid)
    tightest = min(grid.card_height * _TIGHTEST_FACE_DOWN_STEP, most / max(len(pile), 1))
    legible = min(max(grid.readable_step, _LEGIBLE_STEP), up)
    room = min(max(usual, math.floor(hidden * tightest + covered * legible) + 1), most)
    if hidden:
        down = min(down, max((room - covered * up) / hidden, tightest))
    if covered:
        up = min(up, (room - hidden * down) / covered)
    return down, up


def _offsets(position: Position, column: int, grid: Grid, focus: int | None) -> list[float]:
    pile = position.piles[column]
    down, up = _steps(position, column, grid)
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
