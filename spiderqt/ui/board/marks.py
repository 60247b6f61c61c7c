"""Rings, the last move and the stock's count. Each kind of mark has a shape, not just a colour."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from spiderqt.api import CardTheme
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.rules import empty_piles
from spiderqt.ui.board.animation import FLYING_Z
from spiderqt.ui.board.felt import translucent
from spiderqt.ui.board.layout import Box, Layout
from spiderqt.ui.board.sprites import CORNER

STOCK = -1
"""Stands for the stock where a pile's index is expected."""
_EDGE = QColor(0, 0, 0, 190)


@dataclass(frozen=True)
class Marks:
    hint: Action | None = None
    last_move: Move | None = None
    blocked: bool = False
    chosen: tuple[int, int] | None = None
    """A pile and a count of cards, as is `focus`."""
    focus: tuple[int, int] | None = None
    targets: tuple[int, ...] = ()
    aimed: int | None = None
    """The target that dragged cards would land on."""


class MarkPainter:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsPathItem] = []

    def show(self, marks: Marks, layout: Layout, theme: CardTheme, font: QFont) -> None:
        for item in self._items:
            self._scene.removeItem(item)
        self._items.clear()
        self._layout, self._accent = layout, QColor(theme.accent)
        self._line = max(layout.grid.card_width * 0.034, 2.5)

        if marks.last_move:
            self._point_at(marks.last_move.source, theme.ink, arrived=False)
            self._point_at(marks.last_move.target, theme.ink, arrived=True)
        for pile in marks.targets:
            self._ring(self._box(pile), dashed=pile != marks.aimed, filled=True)
        if marks.blocked:
            for pile in [STOCK, *empty_piles(layout.position)]:
                self._ring(self._box(pile), dashed=pile != STOCK, filled=pile != STOCK)
        if marks.chosen:
            self._ring(self._box(*marks.chosen), filled=True)
        if marks.focus:
            outline = self._outline(self._box(*marks.focus), self._line * 1.3)
            self._stroke(outline, QColor("white"), self._line * 1.3, edge=2.2)
        if layout.position.rows_left:
            self._count_rows(font)

    def _box(self, pile: int, count: int = 1) -> Box:
        return self._layout.stock_box() if pile == STOCK else self._layout.tail_box(pile, count)

    def _outline(self, box: Box, reach: float = 0) -> QPainterPath:
        radius = self._layout.grid.card_width * CORNER + reach
        path = QPainterPath()
        path.addRoundedRect(QRectF(*box).adjusted(-reach, -reach, reach, reach), radius, radius)
        return path

    def _ring(self, box: Box, dashed: bool = False, filled: bool = False) -> None:
        # Just outside the card, so that its rank stays clear.
        outline = self._outline(box, self._line * 0.35)
        if filled:
            self._add(outline, brush=translucent(self._accent, 0.16))
        self._stroke(outline, self._accent, self._line, dashed=dashed)

    def _stroke(
        self,
        path: QPainterPath,
        colour: QColor,
        width: float,
        edge: float = 1.5,
        dashed: bool = False,
    ) -> None:
        """A line with a dark edge, which shows on cloth and on cards of any colour."""
        self._add(path, _pen(_EDGE, width * edge))
        pen = _pen(colour, width)
        if dashed:
            pen.setDashPattern([2.2, 2.2])
        self._add(path, pen)

    def _point_at(self, pile: int, ink: str, arrived: bool) -> None:
        """Above the columns: a solid pointer where cards arrived, a dot where they left."""
        grid = self._layout.grid
        size = grid.top * 0.32
        middle = QPointF(grid.pile_x(pile) + grid.card_width / 2, grid.top * 0.48)
        path = QPainterPath()
        if arrived:
            corners = [QPointF(-2, -1), QPointF(2, -1), QPointF(0, 1.1)]
            path.addPolygon(QPolygonF([middle + corner * size for corner in corners]))
        else:
            path.addEllipse(middle, size * 0.8, size * 0.8)
        self._add(path, brush=translucent(ink, 0.85))

    def _count_rows(self, font: QFont) -> None:
        stock = QRectF(*self._layout.stock_box())
        radius = max(stock.width() * 0.16, 11)
        middle = QPointF(stock.center().x(), stock.bottom() - radius * 0.25)
        disc = QPainterPath()
        disc.addEllipse(middle, radius, radius)
        self._add(disc, _pen(QColor("#f6f1e0"), radius * 0.1), QColor("#1b1b1f"))
        font = QFont(font)
        font.setBold(True)
        font.setPixelSize(round(radius * 1.25))
        number = QPainterPath()
        number.addText(0, 0, font, str(self._layout.position.rows_left))
        self._add(number.translated(middle - number.boundingRect().center()), brush=QColor("white"))

    def _add(
        self, path: QPainterPath, pen: QPen | None = None, brush: QColor | None = None
    ) -> None:
        item = QGraphicsPathItem(path)
        item.setPen(pen or QPen(Qt.PenStyle.NoPen))
        item.setBrush(QBrush(brush) if brush else QBrush())
        item.setZValue(FLYING_Z - 1)
        self._scene.addItem(item)
        self._items.append(item)


def _pen(colour: QColor, width: float) -> QPen:
    return QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
