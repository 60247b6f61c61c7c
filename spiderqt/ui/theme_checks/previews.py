"""Pictures of decks, backs and tables, as PNG files."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from spiderqt.api import CardBack, CardTheme, TableTheme
from spiderqt.engine.cards import Card, Suit
from spiderqt.host.kinds import Art
from spiderqt.host.themes.layouts import FACES
from spiderqt.ui.board.deck import Deck, draw_back
from spiderqt.ui.board.picture import Picture

# In pixels of a screen of twice the usual density.
_SMALL = QSize(280, 150)
_SMALL_CARDS = (None, Card(7, Suit.DIAMONDS), Card(1, Suit.SPADES), Card(12, Suit.HEARTS))
_CARD_WIDTH, _GAP = 120, 10


@contextmanager
def painting(size: QSize, colour: str = "transparent") -> Iterator[tuple[QImage, QPainter]]:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(colour))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        yield image, painter


def small_preview(theme: Art) -> bytes:
    """For a player who is choosing."""
    if isinstance(theme, CardTheme):
        return _png(_fan(Deck(theme)))
    return _png(_single(theme, _SMALL))


def large_preview(theme: Art) -> bytes:
    """For an author: every card, and a pile that shows how much of a covered card is seen."""
    if isinstance(theme, CardTheme):
        return _png(_spread(Deck(theme)))
    return _png(_single(theme, _SMALL * 3))


def _fan(deck: Deck) -> QImage:
    width = min(_SMALL.height() / deck.aspect, _SMALL.width() / 2)
    height = width * deck.aspect
    step = (_SMALL.width() - width) / (len(_SMALL_CARDS) - 1)
    with painting(_SMALL) as (image, painter):
        for index, card in enumerate(_SMALL_CARDS):
            top = (_SMALL.height() - height) / 2
            deck.draw(painter, card, QRectF(index * step, top, width, height))
    return image


def _spread(deck: Deck) -> QImage:
    height = round(_CARD_WIDTH * deck.aspect)
    across, down = _CARD_WIDTH + _GAP, height + _GAP
    places: list[tuple[Card | None, int, float]] = [
        (card, index % 13, index // 13 * down) for index, card in enumerate(FACES)
    ]
    pile = [None, None, *(Card(13 - index, list(Suit)[index % 4]) for index in range(6))]
    places += [(card, 13, i * height * deck.theme.index_height) for i, card in enumerate(pile)]
    places.append((None, 13, 3 * down))
    with painting(QSize(14 * across + _GAP, 4 * down + _GAP), deck.theme.table) as (image, painter):
        for card, column, top in places:
            left = _GAP + column * across
            deck.draw(painter, card, QRectF(left, _GAP + round(top), _CARD_WIDTH, height))
    return image


def _single(theme: CardBack | TableTheme, size: QSize) -> QImage:
    if isinstance(theme, CardBack):
        with painting(QSize(size.height() * 5 // 7, size.height())) as (image, painter):
            draw_back(painter, theme.art, QRectF(image.rect()))
        return image
    with painting(size, theme.colour) as (image, painter):
        if theme.art:
            picture = Picture(theme.art)
            cover = picture.size.scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            texture = picture.image(picture.size if theme.tiled else cover)
            painter.fillRect(image.rect(), QBrush(texture))
    return image


def _png(image: QImage) -> bytes:
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
