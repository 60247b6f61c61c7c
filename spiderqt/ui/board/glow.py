"""Soft light round a card-shaped outline."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from spiderqt.ui.board.felt import translucent
from spiderqt.ui.board.layout import Box
from spiderqt.ui.board.sprites import CORNER

_REACH = 0.15
"""In card widths."""
_RINGS = 12


def glow(box: Box, colour: QColor, pixel_ratio: float, dashed: bool = False) -> QGraphicsPixmapItem:
    """A bright edge just outside `box`, which fades outwards and leaves the cards clear."""
    reach = round(box.width * _REACH)
    size = QRectF(*box).adjusted(-reach, -reach, reach, reach).size() * pixel_ratio
    pixmap = QPixmap(size.toSize())
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    edge, line = QRectF(reach, reach, box.width, box.height), max(box.width * 0.028, 2)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

        def ring(distance: float, pen: QPen) -> None:
            radius = box.width * CORNER + distance
            painter.setPen(pen)
            rect = edge.adjusted(-distance, -distance, distance, distance)
            painter.drawRoundedRect(rect, radius, radius)

        for step in range(1, _RINGS + 1):
            width = reach * (step / _RINGS) ** 1.5
            ring(width / 2, QPen(translucent(colour, 0.13 - 0.008 * step), width))
        ring(line / 2, QPen(colour, line * 1.3))
        core = QPen(QColor.fromHslF(max(colour.hslHueF(), 0), 1, 0.88), line * 0.6)
        if dashed:
            core.setDashPattern([4, 4])
        ring(line / 2, core)
    item = QGraphicsPixmapItem(pixmap)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setPos(box.x - reach, box.y - reach)
    return item
