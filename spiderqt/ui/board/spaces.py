"""Finds bare cloth, for words that must cover no card."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product

from spiderqt.engine.actions import Action, Move
from spiderqt.engine.rules import PILES
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import Layout

MARGIN = 8
"""Between a panel and whatever is next to it."""


def taken(layout: Layout, hint: Action | None = None) -> Iterator[Box]:
    """Every pile with its number, the stock, the completed runs, and where a hint's cards land."""
    grid, position = layout.grid, layout.position
    for pile in range(PILES):
        bottom = layout.tail_box(pile).bottom
        if isinstance(hint, Move) and pile == hint.target:
            bottom += hint.count * max(layout.step(hint.source), layout.step(pile))
        yield Box(grid.pile_x(pile), 0, grid.card_width, bottom)
    if tray := grid.tray:
        yield tray
    else:
        yield layout.stock_box()
        yield grid.run_counter.united(grid.completed_run(max(len(position.completed) - 1, 0)))


def is_free(box: Box, room: Box, obstacles: Sequence[Box]) -> bool:
    clearance = box.grown(MARGIN - 1)
    return room.united(clearance) == room and not any(map(clearance.overlaps, obstacles))


def nearest_free(wanted: Box, room: Box, obstacles: Sequence[Box]) -> Box | None:
    """The least shift that clears everything leaves the box against an obstacle or an edge."""
    width, height = wanted.width, wanted.height
    lefts = {wanted.x, room.x + MARGIN, room.right - MARGIN - width}
    tops = {wanted.y, room.bottom - MARGIN - height}
    for each in obstacles:
        lefts |= {each.right + MARGIN, each.x - MARGIN - width}
        tops.add(each.bottom + MARGIN)
    corners = sorted(product(lefts, tops), key=lambda corner: math.dist(corner, wanted[:2]))
    boxes = (Box(round(x), round(y), width, height) for x, y in corners)
    return next((box for box in boxes if is_free(box, room, obstacles)), None)
