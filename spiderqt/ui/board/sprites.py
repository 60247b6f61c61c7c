"""Cards as pixmaps at one size, with their shadows, drawn when first needed."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from spiderqt.engine.cards import Card
from spiderqt.ui.board.deck import Deck

CORNER = 0.07
"""A card's corner radius, in card widths."""
_SHADOW_LAYERS = 5


class Sprites:
    def __init__(self, deck: Deck, width: int, height: int, pixel_ratio: float) -> None:
        self.key = (deck, width, height, pixel_ratio)
        self._deck = deck
        self.pixel_ratio = pixel_ratio
        # All drawing is in whole device pixels, which keeps edges sharp at any ratio.
        border = max(round(width * pixel_ratio * 0.04), 2)
        self._face = QRectF(border, border, round(width * pixel_ratio), round(height * pixel_ratio))
        self.offset = QPointF(-border, -border) / pixel_ratio
        self._shadow = self._draw_shadow(border)
        self._cache: dict[tuple[Card | None, bool], QPixmap] = {}

    def get(self, card: Card | None, shaded: bool = False) -> QPixmap:
        """None stands for the back."""
        if (card, shaded) not in self._cache:
            self._cache[card, shaded] = self._draw(card, shaded)
        return self._cache[card, shaded]

    def _draw(self, card: Card | None, shaded: bool) -> QPixmap:
        pixmap = self._shadow.copy()
        with QPainter(pixmap) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._deck.draw(painter, card, self._face)
            if shaded:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 66))
        pixmap.setDevicePixelRatio(self.pixel_ratio)
        return pixmap

    def _draw_shadow(self, border: int) -> QPixmap:
        pixmap = QPixmap(self._face.adjusted(0, 0, 2 * border, 2 * border).size().toSize())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for layer in range(1, _SHADOW_LAYERS + 1):
                reach = border * layer / _SHADOW_LAYERS
                radius = self._face.width() * CORNER + reach
                painter.setBrush(QColor(0, 0, 0, 26 - 4 * layer))
                rect = self._face.adjusted(-reach * 0.7, -reach * 0.5, reach * 0.7, reach)
                painter.drawRoundedRect(rect, radius, radius)
        return pixmap
