"""The player's own picture as the table. A copy is kept, so the original may move or go."""

from __future__ import annotations

import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from spiderqt.api import TableTheme
from spiderqt.engine.text import BadInput
from spiderqt.files import describe_os_error, write_atomically
from spiderqt.host.themes.layouts import SVG_SUFFIXES
from spiderqt.i18n import tr
from spiderqt.ui.board.picture import Picture
from spiderqt.ui.services import Services

NAME = "*photograph"
"""As the `table` preference. No plugin can give a table this name."""
_LARGEST = QSize(3840, 3840)
_BRIGHTEST = 0.48
"""A lighter picture is dimmed to this, so that white cards stand out from it."""


def table(services: Services) -> TableTheme | None:
    file = services.folder / Path(services.preferences.photograph).name
    if not file.is_file():
        return None
    return TableTheme(NAME, tr("My Photograph"), file, colour="#2c3138", accent="#f08a12")


def adopt(services: Services, source: Path) -> None:
    """Makes the picture the table. Raises BadInput, and then changes nothing."""
    content = _prepared(source)
    # A new name for each picture, as a table is known by its file.
    copy = services.folder / f"photograph-{zlib.crc32(content):08x}.jpg"
    try:
        write_atomically(copy, content)
    except OSError as error:
        cause = describe_os_error(error)
        raise BadInput(tr("The picture could not be kept. {cause}", cause=cause)) from error
    services.prefer(table=NAME, photograph=copy.name)
    for earlier in set(services.folder.glob("photograph-????????.jpg")) - {copy, source}:
        with suppress(OSError):
            earlier.unlink()


def _prepared(source: Path) -> bytes:
    # Only a worker may read a stranger's SVG, which can hang the program that draws it.
    picture = None if source.suffix.lower() in SVG_SUFFIXES else Picture(source)
    if picture is None or picture.size.isEmpty():
        raise BadInput(
            tr(
                "{file} cannot be read as a photograph. "
                "Choose a JPEG or PNG file of up to 60 megapixels.",
                file=source.name,
            )
        )
    size = picture.size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size.boundedTo(picture.size).expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.darkGray)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, picture.image(image.size()))
    average = image.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
    if average.lightnessF() > _BRIGHTEST:
        with QPainter(image) as painter:
            shade = QColor.fromRgbF(0, 0, 0, 1 - _BRIGHTEST / average.lightnessF())
            painter.fillRect(image.rect(), shade)
    file = QBuffer()
    image.save(file, "JPEG", 90)  # type: ignore[call-overload]
    return bytes(file.data().data())
