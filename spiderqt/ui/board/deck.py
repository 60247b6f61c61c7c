"""Draws a theme's cards at any size."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from spiderqt.api import CardTheme
from spiderqt.engine.cards import Card
from spiderqt.host.failures import Failure
from spiderqt.host.themes import layouts

_LEAST_ASPECT, _MOST_ASPECT = 0.5, 2.5


class BadTheme(Exception):
    pass


class Deck:
    def __init__(self, theme: CardTheme) -> None:
        """Raises BadTheme."""
        self.theme = theme
        try:
            self._art = _Pictures(theme.art) if theme.art.is_dir() else _Sheet(theme.art)
        except (Failure, OSError) as error:
            raise BadTheme(str(error)) from error
        size = self._art.size(layouts.FACES[0])
        self.aspect = size.height() / size.width() if size.width() > 0 else 0
        if not _LEAST_ASPECT <= self.aspect <= _MOST_ASPECT:
            raise BadTheme(f"its {layouts.FACES[0].label} is empty, or not shaped like a card")

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        """None stands for the back."""
        self._art.draw(painter, card, rect)


class _Sheet:
    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise Failure(f"its art, {file.name}, has gone")
        self._renderer = QSvgRenderer(str(file))
        if not self._renderer.isValid():
            raise Failure(f"{file.name} is not an SVG file that can be drawn")
        self._elements = layouts.elements(self._renderer.elementExists)

    def size(self, card: Card) -> QSizeF:
        return self._renderer.boundsOnElement(self._elements[card]).size()

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        self._renderer.render(painter, self._elements[card], rect)


class _Pictures:
    """Each is read when it is drawn, as 53 large pictures would fill the memory."""

    def __init__(self, folder: Path) -> None:
        self._files = layouts.pictures(folder)

    def size(self, card: Card) -> QSizeF:
        picture = self._read(card)
        return QSizeF(picture.size() if isinstance(picture, QImage) else picture.defaultSize())

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        picture = self._read(card)
        if isinstance(picture, QSvgRenderer):
            picture.render(painter, rect)
        elif not picture.isNull():
            # The painter's own scaling turns grainy when it shrinks by more than half.
            size = painter.deviceTransform().mapRect(rect).size().toSize()
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(rect, picture.scaled(size, mode=smooth))

    def _read(self, card: Card | None) -> QImage | QSvgRenderer:
        file = self._files[card]
        if file.suffix.lower() in layouts.SVG_SUFFIXES:
            return QSvgRenderer(str(file))
        # An SVG under a picture's name would escape the check for what it reads.
        known = QImageReader.imageFormat(str(file)).data() in (b"png", b"jpeg")
        return QImageReader(str(file)).read() if known else QImage()
