"""Our own rank and suit, drawn over a deck that hides them on a covered card."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from spiderqt.api import CardBack, CardTheme
from spiderqt.engine.cards import Card, Suit
from spiderqt.ui.board.deck import Deck

_SAMPLE_WIDTH = 100
_STRIP_MARGIN = 1.25
"""The strip is this much taller than the index on it."""
_CLEAR_CHANGE = 96
_LEAST_CHANGED_PIXELS = 6


class IndexedDeck(Deck):
    """Covers the top of each face with the top of the same card from `ours`."""

    def __init__(self, theme: CardTheme, back: CardBack | None, ours: CardTheme) -> None:
        super().__init__(theme, back)
        self._ours = Deck(ours)
        self.theme = replace(
            theme, index_height=ours.index_height * self._ours.aspect / self.aspect
        )

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        super().draw(painter, card, rect)
        if card is None:
            return
        whole = QRectF(rect.x(), rect.y(), rect.width(), rect.width() * self._ours.aspect)
        strip = round(rect.height() * self.theme.index_height * _STRIP_MARGIN)
        painter.save()
        painter.setClipRect(QRectF(rect.x(), rect.y(), rect.width(), strip))
        self._ours.draw(painter, card, whole)
        painter.restore()


def hides_suit(deck: Deck) -> bool:
    """Whether the Aces, or the Threes, of each colour look alike when only their tops show."""
    pairs = ((Suit.SPADES, Suit.CLUBS), (Suit.HEARTS, Suit.DIAMONDS))

    def differences(rank: int) -> int:
        one, other = (
            b"".join(_strip(deck, Card(rank, s)) for s in suits)
            for suits in zip(*pairs, strict=True)
        )
        return sum(abs(a - b) > _CLEAR_CHANGE for a, b in zip(one, other, strict=True))

    return any(differences(rank) < _LEAST_CHANGED_PIXELS for rank in (1, 3))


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
