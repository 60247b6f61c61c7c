"""Keeps our cards as pictures between launches: a court card is slow to draw from its SVG."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from spiderqt import __version__
from spiderqt.api import CardBack, CardTheme
from spiderqt.engine.cards import Card
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.picture import painted_image

_FORMAT, _PIXEL_BYTES = QImage.Format.Format_ARGB32_Premultiplied, 4


class KeptDeck(Deck):
    """The folder has the pixels of one deck at one size. A missing or damaged card is drawn.

    They are only compressed, as PNG would round the edges' colours and take twice as long to read.
    """

    def __init__(self, theme: CardTheme, back: CardBack | None, folder: Path) -> None:
        super().__init__(theme, back)
        self._folder = folder
        # Other people's backs have a new path whenever they change.
        source = repr((__version__, theme.art, theme.art.stat().st_mtime_ns, back and back.art))
        self._stamp = zlib.crc32(source.encode())

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        area = rect.toRect()
        is_on_pixels = painter.deviceTransform().isIdentity() and QRectF(area) == rect
        if is_on_pixels and (content := self._read(card, area.size())):
            painter.drawImage(area, QImage(content, area.width(), area.height(), _FORMAT))
        else:
            super().draw(painter, card, rect)

    def keep(self, cards: Iterable[Card | None], size: QSize) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for file in self._folder.iterdir():
                if not file.name.startswith(self._prefix(size)):
                    file.unlink()
            for card in cards:
                if not self._read(card, size):
                    with painted_image(size) as (picture, painter):
                        super().draw(painter, card, QRectF(picture.rect()))
                    self._file(card, size).write_bytes(zlib.compress(picture.constBits(), 1))

    def _read(self, card: Card | None, size: QSize) -> bytes:
        try:
            content = zlib.decompress(self._file(card, size).read_bytes())
        except (OSError, zlib.error):
            return b""
        return content if len(content) == size.width() * size.height() * _PIXEL_BYTES else b""

    def _file(self, card: Card | None, size: QSize) -> Path:
        return self._folder / f"{self._prefix(size)}{card or 'back'}"

    def _prefix(self, size: QSize) -> str:
        return f"{self._stamp:08x}-{size.width()}x{size.height()}-"
