"""The marks on cards and piles, and the counters. Each kind has a shape, not just a colour."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from spiderqt.api import TableTheme
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.cards import KING
from spiderqt.engine.rules import empty_piles
from spiderqt.play.events import Step
from spiderqt.ui.board import holders
from spiderqt.ui.board.arrows import Arrow, arrows_item, arrows_of_steps, indices_of
from spiderqt.ui.board.cards import FLYING_Z
from spiderqt.ui.board.drawing import GOLD, PixmapItem, blank, painting, round_pen, translucent
from spiderqt.ui.board.glow import glow
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import PILE_Z, STOCK, Layout
from spiderqt.ui.board.run_effect import whole_runs
from spiderqt.ui.board.sprites import CORNER, Sprites

_MARK_Z = FLYING_Z - 1
_NAMED = "#1479ff"
_LANDED = "#fff3c4"
# A function that makes an item, and its arguments after the sprites and the theme.
_Recipe = tuple[Callable[..., PixmapItem], *tuple[Hashable, ...]]


class Marks(NamedTuple):
    hint: Action | None = None
    last_move: Move | None = None
    """Lit for a moment where it landed, so that the eye finds a card that a click sent away."""
    blocked: bool = False
    chosen: tuple[int, int] | None = None
    """A pile and a count of cards, as is `focus`."""
    focus: tuple[int, int] | None = None
    targets: tuple[int, ...] = ()
    aimed: int | None = None
    """The pile that dragged cards would land on."""
    named: tuple[tuple[int, int], ...] = ()
    """The cards that a sentence names: each a pile, and a depth counted from its bottom card."""
    steps: tuple[Step, ...] = ()
    """The player's own move and the better way, in a review."""


class MarkPainter:
    """Keeps the items that have not changed, so that a drag repaints little."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: dict[Hashable, PixmapItem] = {}

    def show(self, marks: Marks, layout: Layout, sprites: Sprites, theme: TableTheme) -> None:
        old, self._items = self._items, {}
        for make, *arguments in _recipes(marks, layout):
            key = (make, sprites, theme, *arguments)
            if key in old:
                self._items[key] = old.pop(key)
            elif key not in self._items:
                self._items[key] = make(sprites, theme, *arguments)
                self._scene.addItem(self._items[key])
        for item in old.values():
            self._scene.removeItem(item)


def _recipes(marks: Marks, layout: Layout) -> Iterator[_Recipe]:
    position, grid = layout.position, layout.grid
    yield _run_counter, grid.run_counter, len(position.completed)
    rows = position.rows_left
    yield _row_counter, grid.stock_row(rows - 1, rows), rows
    for pile, cards in enumerate(position.piles):
        if squeezed := layout.hidden_box(pile):
            yield _hidden_counter, squeezed, len(cards.down)
    if (move := marks.last_move) and len(position.piles[move.target].up) >= move.count:
        yield _glow, layout.box(move.target, move.count), False, _LANDED
    for pile in whole_runs(position):
        yield _glow, layout.box(pile, KING), False, GOLD
    for pile in marks.targets:
        if pile != marks.aimed:
            yield _glow, layout.box(pile), True
    if marks.aimed is not None:
        yield _filled_glow, layout.box(marks.aimed)
    if marks.blocked:
        for pile in [STOCK, *empty_piles(position)]:
            yield _glow, layout.box(pile), pile != STOCK
    for pile, depth in marks.named:
        # Marks may be set just before the position that they belong to is shown.
        if depth < len(position.piles[pile]):
            yield _named_card, layout.visible_box(pile, depth)
    if arrows := arrows_of_steps(marks.steps, layout):
        yield _steps, arrows, indices_of(layout)
    if marks.chosen:
        yield _filled_glow, layout.box(*marks.chosen)
    if marks.focus:
        yield _focus_ring, layout.box(*marks.focus)


def _steps(
    sprites: Sprites, theme: TableTheme, arrows: tuple[Arrow, ...], indices: tuple[Box, ...]
) -> PixmapItem:
    return arrows_item(arrows, indices, sprites)


def _run_counter(sprites: Sprites, theme: TableTheme, box: Box, runs: int) -> PixmapItem:
    pixmap = holders.run_counter(box, runs, theme, sprites.pixel_ratio)
    return PixmapItem(pixmap, -1, box.x, box.y)


def _row_counter(sprites: Sprites, theme: TableTheme, top: Box, rows: int) -> PixmapItem:
    size = round(max(top.width * 0.32, 22) if rows else top.width * 0.7)
    x = top.x + (top.width - size) // 2
    if not rows:
        pixmap = holders.spent_stock(size, theme, sprites.pixel_ratio)
        return PixmapItem(pixmap, -1, x, top.y + (top.height - size) / 2)
    pixmap = holders.row_counter(size, rows, sprites.pixel_ratio)
    return PixmapItem(pixmap, PILE_Z - 1, x, top.y + top.height - size * 0.8)


def _hidden_counter(sprites: Sprites, theme: TableTheme, box: Box, cards: int) -> PixmapItem:
    height = round(max(sprites.width * 0.19, 15))
    pixmap = holders.hidden_counter(height, cards, sprites.get(None), sprites.pixel_ratio)
    x = box.x + (box.width - pixmap.deviceIndependentSize().width()) / 2
    return PixmapItem(pixmap, _MARK_Z - 3, x, box.y + max((box.height - height) / 2, -2))


def _glow(
    sprites: Sprites, theme: TableTheme, box: Box, dashed: bool, colour: str = ""
) -> PixmapItem:
    return glow(box, colour or theme.accent, sprites, _MARK_Z, dashed)


def _filled_glow(sprites: Sprites, theme: TableTheme, box: Box) -> PixmapItem:
    item = glow(box, theme.accent, sprites, _MARK_Z)
    pixmap, radius = item.pixmap(), sprites.width * CORNER
    with painting(pixmap) as painter:
        painter.setBrush(translucent(theme.accent, 0.16))
        painter.drawRoundedRect(QRectF(*box).translated(-item.pos()), radius, radius)
    item.setPixmap(pixmap)
    return item


def _focus_ring(sprites: Sprites, theme: TableTheme, box: Box) -> PixmapItem:
    """White with a dark edge, which shows on cloth and on cards of any colour."""
    line = max(sprites.width * 0.04, 3)
    outer = box.grown(round(line * 2.2))
    pixmap = blank(QSizeF(outer.width, outer.height), sprites.pixel_ratio)
    radius = sprites.width * CORNER + line
    with painting(pixmap) as painter:
        painter.translate(-outer.x, -outer.y)
        for pen in (round_pen(QColor(0, 0, 0, 190), line * 2.2), round_pen("white", line)):
            painter.setPen(pen)
            painter.drawRoundedRect(QRectF(*box.grown(line)), radius, radius)
    return PixmapItem(pixmap, _MARK_Z + 0.5, outer.x, outer.y)


def _named_card(sprites: Sprites, theme: TableTheme, shown: Box) -> PixmapItem:
    """As with a marker pen: a wash over what shows of the card, and a line that keeps off it."""
    line = max(sprites.width * 0.035, 2.5)
    outer = shown.grown(round(line * 2))
    pixmap = blank(QSizeF(outer.width, outer.height), sprites.pixel_ratio)
    edge, radius = QRectF(*shown.grown(line / 2)), sprites.width * CORNER
    if shown.height < sprites.height:
        # The next card's rank starts just below.
        edge.adjust(0, 0, 0, -line)
    with painting(pixmap) as painter:
        painter.translate(-outer.x, -outer.y)
        painter.setPen(round_pen("white", line + 2))
        painter.drawRoundedRect(edge, radius, radius)
        painter.setPen(round_pen(_NAMED, line))
        painter.setBrush(translucent(_NAMED, 0.16))
        painter.drawRoundedRect(edge, radius, radius)
    return PixmapItem(pixmap, _MARK_Z - 2.5, outer.x, outer.y)
