"""Small helpers for drawing on the table."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

GOLD = "#f4cd6b"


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
        if point != self.pos():
            self.erase()
            self.setPos(point)

    def erase(self) -> None:
        scene, covered = self.scene(), self.sceneBoundingRect()
        if scene and self.isVisible() and not covered.isEmpty():
            scene.update(covered)


def lettering(text: str, pixels: float, middle: QPointF) -> QPainterPath:
    """Bold text, centred on its own ink and not on its line."""
    font = QFont()
    font.setBold(True)
    font.setPixelSize(max(round(pixels), 1))
    path = QPainterPath()
    path.addText(0, 0, font, text)
    return path.translated(middle - path.boundingRect().center())
