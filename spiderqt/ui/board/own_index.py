"""Our own rank and suit, for a deck that hides them on a covered card."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from spiderqt.api import CardBack, CardTheme
from spiderqt.engine.cards import Card, Suit
from spiderqt.ui.board.deck import Deck

_SAMPLE_WIDTH = 100
_STRIP = 0.24
"""The share of our cards' height that holds nothing but the index."""
_MARGIN = 0.025
_CLEAR_CHANGE = 96
_LEAST_CHANGED_PIXELS = 6


class IndexedDeck(Deck):
    """Sets each face, whole, below our index. A strip laid over it would slice its art."""

    def __init__(self, theme: CardTheme, back: CardBack | None, ours: CardTheme) -> None:
        super().__init__(theme, back)
        self._ours = Deck(ours)
        self._face_aspect, self.aspect = self.aspect, self._ours.aspect
        self.theme = replace(theme, index_height=ours.index_height)

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        if card is None:
            super().draw(painter, card, rect)
            return
        strip, margin = round(rect.height() * _STRIP), rect.height() * _MARGIN
        painter.save()
        # A Two has no more than the face will cover.
        self._ours.draw(painter, Card(2, card.suit), rect)
        painter.setClipRect(QRectF(rect.x(), rect.y(), rect.width(), strip))
        self._ours.draw(painter, card, rect)
        painter.restore()
        room = rect.adjusted(margin, strip, -margin, -margin)
        size = QSizeF(1, self._face_aspect).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        face = QRectF(QPointF(), size)
        face.moveCenter(room.center())
        super().draw(painter, card, face)


def hides_suit(deck: Deck) -> bool:
    """Whether the Aces and the Threes of each colour look alike when only their tops show."""
    pairs = ((Suit.SPADES, Suit.CLUBS), (Suit.HEARTS, Suit.DIAMONDS))

    def differences(rank: int) -> int:
        one, other = (
            b"".join(_strip(deck, Card(rank, s)) for s in suits)
            for suits in zip(*pairs, strict=True)
        )
        return sum(abs(a - b) > _CLEAR_CHANGE for a, b in zip(one, other, strict=True))

    return all(differences(rank) < _LEAST_CHANGED_PIXELS for rank in (1, 3))


def _strip(deck: Deck, card: Card) -> bytes:
    height = _SAMPLE_WIDTH * deck.aspect
    image = QImage(
        _SAMPLE_WIDTH, round(height * deck.theme.index_height), QImage.Format.Format_RGB32
    )
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        deck.draw(painter, card, QRectF(0, 0, _SAMPLE_WIDTH, height))
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())
