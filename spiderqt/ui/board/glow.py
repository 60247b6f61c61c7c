"""Soft light round cards, and the shadow under lifted ones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPen, QPixmap

from spiderqt.engine.cards import Card
from spiderqt.ui.board.drawing import PixmapItem, blank, painting, translucent
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.sprites import CORNER, Sprites

# In card widths.
_REACH = 0.18
_SHADOW_BLUR = 0.12
_SHADOW_DROP = QPointF(0.05, 0.11)
_LIFTED_SCALE = 1.05
_LAYERS = 10


def glow(box: Box, colour: str, sprites: Sprites, z: float, dashed: bool = False) -> PixmapItem:
    """A bright edge just outside `box`, which fades outwards and leaves the cards clear."""
    pixmap = _glow(box.width, box.height, sprites.width, colour, sprites.pixel_ratio, dashed)
    reach = round(sprites.width * _REACH)
    return PixmapItem(pixmap, z, box.x - reach, box.y - reach)


@lru_cache(maxsize=4)
def _glow(
    width: float, height: float, card_width: int, colour: str, pixel_ratio: float, dashed: bool
) -> QPixmap:
    reach, line = round(card_width * _REACH), max(card_width * 0.028, 2)
    edge = QRectF(reach, reach, width, height)
    size = QSizeF(width + 2 * reach, height + 2 * reach)

    def ring(pixmap: QPixmap, distance: float, pen: QPen) -> None:
        radius = card_width * CORNER + distance
        with painting(pixmap) as painter:
            painter.setPen(pen)
            rect = edge.adjusted(-distance, -distance, distance, distance)
            painter.drawRoundedRect(rect, radius, radius)

    # Blurred light needs few pixels, so it is drawn small and enlarged.
    light = blank(size, min(90 / card_width, pixel_ratio))
    for layer in range(1, _LAYERS + 1):
        spread = reach * (layer / _LAYERS) ** 1.4
        ring(light, spread / 2, QPen(translucent(colour, 0.2 - 0.016 * layer), spread))
    pixmap = blank(size, pixel_ratio)
    with painting(pixmap) as painter:
        painter.drawPixmap(QRectF(QPointF(), size), light, QRectF(light.rect()))
    ring(pixmap, line / 2, QPen(QColor(colour), line * 1.4))
    core = QPen(QColor.fromHslF(max(QColor(colour).hslHueF(), 0), 1, 0.9), line * 0.6)
    if dashed:
        core.setDashPattern([4, 4])
    ring(pixmap, line / 2, core)
    return pixmap


def lifted(cards: Sequence[Card], step: float, sprites: Sprites) -> tuple[QPixmap, QPointF]:
    """A run that is held above the table, and its offset from the corner of the first card."""
    stack, width = sprites.stack(cards, step), sprites.width
    blur, drop = width * _SHADOW_BLUR, _SHADOW_DROP * width
    run = QRectF(0, 0, width, sprites.height + step * (len(cards) - 1))
    shadow = QRectF(drop, run.size() * _LIFTED_SCALE)
    margin = QPointF(round(blur), round(blur))
    size = shadow.size() + QSizeF(drop.x() + 2 * blur, drop.y() + 2 * blur)
    soft = blank(size, min(60 / width, sprites.pixel_ratio))
    with painting(soft) as painter:
        painter.translate(margin)
        painter.setBrush(translucent(QColor(Qt.GlobalColor.black), 0.055))
        for layer in range(_LAYERS):
            reach = blur * (1 - 1.6 * layer / _LAYERS)
            radius = max(width * CORNER + reach, blur / 2)
            painter.drawRoundedRect(shadow.adjusted(-reach, -reach, reach, reach), radius, radius)
    pixmap = blank(size, sprites.pixel_ratio)
    with painting(pixmap) as painter:
        painter.drawPixmap(QRectF(QPointF(), size), soft, QRectF(soft.rect()))
        painter.translate(margin)
        painter.scale(_LIFTED_SCALE, _LIFTED_SCALE)
        painter.drawPixmap(sprites.offset, stack)
    growth = round(width * (_LIFTED_SCALE - 1) / 2)
    return pixmap, -margin - QPointF(growth, growth)
