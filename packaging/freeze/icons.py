"""The app's icon, in the form that each platform wants."""

from __future__ import annotations

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from freeze.project import WORK
from spiderqt.ui import assets

SOURCE = assets.FOLDER / "icons" / "app.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def draw(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        assets.renderer(SOURCE.stem).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_program_icons() -> None:
    *smaller, largest = map(draw, SIZES)
    largest.save(WORK / "spiderqt.ico", append_images=smaller)
    draw(1024).save(WORK / "spiderqt.icns")
