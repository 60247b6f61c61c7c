"""Draws cards at any size: ours from their SVG, and other people's from a worker's pictures."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from spiderqt.api import CardBack, CardTheme
from spiderqt.engine.cards import Card
from spiderqt.files import describe_os_error
from spiderqt.host.themes.layouts import FACES
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.board.picture import read_picture, stretched

NEEDS_INDEX = "needs-index"
"""A file of this name among a deck's pictures says that a covered card cannot be read."""
SMALL_HEIGHT = 280
"""Each card is also kept this small, which is enough for most screens and quicker to read."""
_OUR_BACK = assets.FOLDER / "backs" / "web.svg"
_INDEX_STRIP = 0.24
"""The share of our cards' height that holds nothing but the index."""
_MARGIN = 0.025


class BadTheme(Exception):
    pass


class Deck:
    def __init__(self, theme: CardTheme, back: CardBack | None = None) -> None:
        """Takes our own art, or what `ThemeChecks.rendered` gives. Raises BadTheme.

        `back` takes the place of the theme's own.
        """
        self.theme, self.back = theme, back
        self._art = _Sheet(theme.art) if assets.is_ours(theme.art) else _Pictures(theme.art)
        self.aspect = self._art.size.height() / self._art.size.width()
        self.needs_index = self._art.needs_index
        self._back_file = back.art if back else None if self._art.has_back else _OUR_BACK

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        """None stands for the back."""
        if card is None and self._back_file:
            draw_back(painter, self._back_file, rect)
        else:
            self._art.draw(painter, card, rect)


class IndexedDeck(Deck):
    """Sets each face, whole, below our own rank and suit. A strip over it would slice its art."""

    def __init__(self, theme: CardTheme, back: CardBack | None, ours: CardTheme) -> None:
        super().__init__(theme, back)
        self._ours = Deck(ours)
        self._face_aspect, self.aspect = self.aspect, self._ours.aspect
        self.theme = replace(theme, index_height=ours.index_height)

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        if card is None:
            super().draw(painter, card, rect)
            return
        strip, margin = round(rect.height() * _INDEX_STRIP), rect.height() * _MARGIN
        painter.save()
        # Our Two serves as the paper, as the face will cover all of its pips.
        self._ours.draw(painter, Card(2, card.suit), rect)
        painter.setClipRect(QRectF(rect.x(), rect.y(), rect.width(), strip))
        self._ours.draw(painter, card, rect)
        painter.restore()
        room = rect.adjusted(margin, strip, -margin, -margin)
        size = QSizeF(1, self._face_aspect).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        face = QRectF(QPointF(), size)
        face.moveCenter(room.center())
        super().draw(painter, card, face)


def card_files(folder: Path, card: Card | None) -> tuple[Path, Path]:
    """Where a worker puts the small and the large picture of a card."""
    return folder / f"{card or 'back'}-small.png", folder / f"{card or 'back'}.png"


def draw_back(painter: QPainter, file: Path, rect: QRectF) -> None:
    if assets.is_ours(file):
        QSvgRenderer(str(file)).render(painter, rect)
    else:
        painter.drawImage(rect, stretched(read_picture(file), _pixels(painter, rect)))


class _Sheet:
    has_back, needs_index, size = True, False, QSizeF(100, 140)

    def __init__(self, file: Path) -> None:
        self._file = file

    @cached_property
    def _renderer(self) -> QSvgRenderer:
        return QSvgRenderer(str(self._file))

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        self._renderer.render(painter, f"card-{card}" if card else "back", rect)


class _Pictures:
    """Keeps the files' bytes: decoded, 53 large pictures would take 50 MB."""

    def __init__(self, folder: Path) -> None:
        try:
            self.has_back = card_files(folder, None)[0].exists()
            self.needs_index = (folder / NEEDS_INDEX).exists()
            self._files = {
                card: [file.read_bytes() for file in card_files(folder, card)]
                for card in (*FACES, *[None] * self.has_back)
            }
        except OSError as error:
            raise BadTheme(describe_os_error(error)) from error
        self.size = QSizeF(QImage.fromData(self._files[FACES[0]][0]).size())
        if self.size.isEmpty():
            raise BadTheme(tr("Its cards are empty, or not shaped like cards."))

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        small, large = self._files[card]
        size = _pixels(painter, rect)
        picture = QImage.fromData(small if size.height() <= SMALL_HEIGHT else large)
        painter.drawImage(rect, stretched(picture, size))


def _pixels(painter: QPainter, rect: QRectF) -> QSize:
    return painter.deviceTransform().mapRect(rect).size().toSize()
