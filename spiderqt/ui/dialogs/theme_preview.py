"""A few cards of the chosen theme, on its cloth."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from spiderqt.engine.cards import Card, Suit
from spiderqt.i18n import tr
from spiderqt.ui.board.felt import paint_felt
from spiderqt.ui.frame.appearance import chosen_deck
from spiderqt.ui.services import Services

_SAMPLE = (
    None,
    Card(1, Suit.SPADES),
    Card(12, Suit.HEARTS),
    Card(13, Suit.CLUBS),
    Card(10, Suit.DIAMONDS),
)
_MARGIN = 12


class ThemePreview(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setFixedHeight(140)
        self.setAccessibleName(tr("Preview of the cards"))
        self._services = services
        self._deck = chosen_deck(services)
        services.preferences_changed.connect(self._follow_choice)
        services.plugins.changed.connect(self._follow_choice)

    def _follow_choice(self) -> None:
        self._deck = chosen_deck(self._services, self._deck)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height() - 2 * _MARGIN
        width = height / self._deck.aspect
        pitch = min(width + _MARGIN, (self.width() - _MARGIN) / len(_SAMPLE))
        left = (self.width() - width - pitch * (len(_SAMPLE) - 1)) / 2
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self._deck.theme)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for index, card in enumerate(_SAMPLE):
                self._deck.draw(painter, card, QRectF(left + index * pitch, _MARGIN, width, height))
