"""Judges a theme by what QtSvg really paints, as it calls valid many a file that it ruins."""

from __future__ import annotations

import os
import statistics
import sys
from functools import cache

from PySide6.QtCore import QBuffer, QRectF, Qt, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from spiderqt.api import CardTheme
from spiderqt.engine.cards import Card, Suit
from spiderqt.host.failures import Failure
from spiderqt.host.themes.art import check_art, read_svg
from spiderqt.host.themes.layouts import FACES
from spiderqt.ui.board.deck import BadTheme, Deck

_WIDTH, _HEIGHT = 50, 70
_OPAQUE = 200
_LEAST_COVER = 0.5
_MOST_COVER_LOST = 0.08
_LEAST_CONTRAST = 24
_PREVIEW_CARDS = (None, Card(7, Suit.DIAMONDS), Card(1, Suit.SPADES), Card(12, Suit.HEARTS))
# In pixels of a screen of twice the usual density.
_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 280, 150


@cache
def start_qt() -> QGuiApplication:
    """For a worker process: text in an SVG needs fonts, and those need an application."""
    qInstallMessageHandler(lambda *_: None)
    # A desktop's own theme would ask for a display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    # The offscreen platform finds no fonts on Windows, which needs no display anyway.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QGuiApplication(["spiderqt", "-platform", platform])


def check_pixels(theme: CardTheme) -> bytes:
    """Returns a preview as a PNG file. Raises Failure with the first flaw."""
    check_art(theme.art)
    try:
        deck = Deck(theme)
    except BadTheme as error:
        raise Failure(str(error)) from error
    drawn = {card: _draw(deck, card) for card in (*FACES, None)}
    _check_outlines(drawn)
    _check_faces(drawn)
    heart = drawn[Card(10, Suit.HEARTS)]
    if theme.art.is_file() and _is_grey(heart) and b"hsl(" in read_svg(theme.art):
        raise Failure("its hsl() colours come out black; write them as #rrggbb")
    return _preview(deck)


def _check_outlines(drawn: dict[Card | None, QImage]) -> None:
    """A lost background leaves holes, and art that is not clipped shrinks the card within it."""
    covers = {}
    for card, image in drawn.items():
        alphas = _bytes(image)[3::4]
        covers[card] = sum(alpha > _OPAQUE for alpha in alphas) / len(alphas)
    # A few decks have shaped cards, so each is measured against the others.
    usual = statistics.quantiles(covers.values())[-1]
    for card, cover in covers.items():
        if cover < _LEAST_COVER:
            raise Failure(f"{_label(card)} comes out mostly transparent")
        if cover < usual - _MOST_COVER_LOST:
            raise Failure(f"{_label(card)} comes out in the wrong shape")


def _check_faces(drawn: dict[Card | None, QImage]) -> None:
    seen: dict[bytes, Card | None] = {}
    for card, image in drawn.items():
        pixels = _bytes(image)
        solid = [i for i in range(0, len(pixels), 4) if pixels[i + 3] > _OPAQUE]
        channels = [[pixels[i + channel] for i in solid] for channel in range(3)]
        if card and all(max(values) - min(values) < _LEAST_CONTRAST for values in channels):
            raise Failure(f"{_label(card)} comes out blank")
        if seen.setdefault(pixels, card) != card:
            raise Failure(f"{_label(seen[pixels])} and {_label(card)} come out alike")


def _is_grey(image: QImage) -> bool:
    pixels = _bytes(image)
    colours = (pixels[i : i + 3] for i in range(0, len(pixels), 4) if pixels[i + 3] > _OPAQUE)
    return all(max(colour) - min(colour) < _LEAST_CONTRAST for colour in colours)


def _label(card: Card | None) -> str:
    return f"the {card.label}" if card else "the back"


def _bytes(image: QImage) -> bytes:
    return bytes(image.constBits())


def _draw(deck: Deck, card: Card | None) -> QImage:
    return _paint(deck, _WIDTH, _HEIGHT, {card: QRectF(0, 0, _WIDTH, _HEIGHT)})


def _preview(deck: Deck) -> bytes:
    width = min(_PREVIEW_HEIGHT / deck.aspect, _PREVIEW_WIDTH / 2)
    height = width * deck.aspect
    step = (_PREVIEW_WIDTH - width) / (len(_PREVIEW_CARDS) - 1)
    places = {
        card: QRectF(index * step, (_PREVIEW_HEIGHT - height) / 2, width, height)
        for index, card in enumerate(_PREVIEW_CARDS)
    }
    file = QBuffer()
    _paint(deck, _PREVIEW_WIDTH, _PREVIEW_HEIGHT, places).save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def _paint(deck: Deck, width: int, height: int, places: dict[Card | None, QRectF]) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for card, rect in places.items():
            deck.draw(painter, card, rect)
    return image.convertToFormat(QImage.Format.Format_RGBA8888)
