"""Small helpers for drawing on the table."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

GOLD = "#f4cd6b"
_CELL = 48


def translucent(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def round_pen(colour: str | QColor, width: float) -> QPen:
    style, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, style, cap, join)


def blank(size: QSizeF, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap((size * pixel_ratio).toSize())
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    """A smooth painter, with no pen."""
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


class PixmapItem(QGraphicsPixmapItem):
    """Move it with `move_to`, and call `erase` before any other change to what it covers.

    Left to itself, Qt erases an item where it last noted painting it. A paint that comes between
    a change and that erasing, as when a pressed button repaints itself, overwrites the note, and
    the old picture stays on the screen.
    """

    def __init__(self, pixmap: QPixmap, z: float, x: float = 0, y: float = 0) -> None:
        super().__init__(pixmap)
        # The default works a mask out of each new pixmap.
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setPos(round(x), round(y))
        self.setZValue(z)

    def move_to(self, point: QPointF) -> None:
        if not (shift := point - self.pos()).isNull():
            covered = self.sceneBoundingRect()
            self._repaint(covered)
            self._repaint(covered.translated(shift))
            self.setPos(point)

    def erase(self) -> None:
        self._repaint(self.sceneBoundingRect())

    def _repaint(self, rect: QRectF) -> None:
        """In whole cells, as Qt paints slowly through the ragged region of many moving cards."""
        if rect.isEmpty() or not self.isVisible() or not (scene := self.scene()):
            return
        pixels = rect.toAlignedRect().adjusted(-2, -2, 2, 2)
        x, y, width, height = pixels.x(), pixels.y(), pixels.width(), pixels.height()
        left, top = x % _CELL, y % _CELL
        width, height = width + left, height + top
        for view in scene.views():
            view.viewport().update(
                x - left, y - top, width + -width % _CELL, height + -height % _CELL
            )


def lettering(text: str, pixels: float, middle: QPointF) -> QPainterPath:
    """Bold text, centred on its own ink and not on its line."""
    font = QFont()
    font.setBold(True)
    font.setPixelSize(max(round(pixels), 1))
    path = QPainterPath()
    path.addText(0, 0, font, text)
    return path.translated(middle - path.boundingRect().center())
