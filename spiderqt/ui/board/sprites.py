"""Cards as pixmaps at one size, with their shadows, drawn when first needed."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from spiderqt.engine.cards import Card
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.drawing import blank

CORNER = 0.07
"""A card's corner radius, in card widths."""
_SHADOW_LAYERS = 5


class Sprites:
    def __init__(self, deck: Deck, width: int, height: int, pixel_ratio: float) -> None:
        self.key = (deck, width, height, pixel_ratio)
        self.width, self.height = width, height
        self.pixel_ratio = pixel_ratio
        self._deck = deck
        # All drawing is in whole device pixels, which keeps edges sharp at any ratio.
        border = max(round(width * pixel_ratio * 0.05), 2)
        self._face = QRectF(border, border, round(width * pixel_ratio), round(height * pixel_ratio))
        self.offset = QPointF(-border, -border) / pixel_ratio
        self._shadow = self._draw_shadow(border)
        self._cache: dict[tuple[Card | None, bool, float], QPixmap] = {}

    @property
    def face_size(self) -> QSize:
        """In device pixels, without the shadow."""
        return self._face.size().toSize()

    def get(self, card: Card | None, shaded: bool = False, strip: float = 0) -> QPixmap:
        """None stands for the back. With `strip`, only enough for a card covered from there."""
        key = (card, shaded, strip)
        if key not in self._cache:
            if strip:
                whole = self.get(card, shaded)
                height = self._face.top() + (strip + self.width * 2 * CORNER) * self.pixel_ratio
                self._cache[key] = whole.copy(0, 0, whole.width(), round(height))
            else:
                self._cache[key] = self._draw(card, shaded)
        return self._cache[key]

    def stack(self, cards: Sequence[Card], step: float) -> QPixmap:
        """One picture of a run, with the same `offset` as a card."""
        steps = round(step * (len(cards) - 1) * self.pixel_ratio)
        pixmap = blank(QSizeF(self._shadow.size() + QSize(0, steps)), 1)
        pixmap.setDevicePixelRatio(self.pixel_ratio)
        with QPainter(pixmap) as painter:
            for index, card in enumerate(cards):
                strip = step if index < len(cards) - 1 else 0
                whole = self.get(card)
                rows = round(self._face.top() + (strip + self.width / 4) * self.pixel_ratio)
                part = QRect(0, 0, whole.width(), rows) if strip else whole.rect()
                painter.drawPixmap(QPoint(0, round(index * step)), whole, part)
        return pixmap

    def _draw(self, card: Card | None, shaded: bool) -> QPixmap:
        pixmap, mode = blank(QSizeF(self._shadow.size()), 1), QPainter.CompositionMode
        with QPainter(pixmap) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._deck.draw(painter, card, self._face)
            if shaded:
                painter.setCompositionMode(mode.CompositionMode_SourceAtop)
                painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 66))
            painter.setCompositionMode(mode.CompositionMode_DestinationOver)
            painter.drawPixmap(0, 0, self._shadow)
        pixmap.setDevicePixelRatio(self.pixel_ratio)
        return pixmap

    def _draw_shadow(self, border: int) -> QPixmap:
        pixmap = blank(self._face.adjusted(0, 0, 2 * border, 2 * border).size(), 1)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for layer in range(1, _SHADOW_LAYERS + 1):
                reach = border * layer / _SHADOW_LAYERS
                radius = self._face.width() * CORNER + reach
                painter.setBrush(QColor(0, 0, 0, 36 - 6 * layer))
                rect = self._face.adjusted(-reach * 0.55, -reach * 0.35, reach * 0.55, reach)
                painter.drawRoundedRect(rect, radius, radius)
        return pixmap
