"""One picture file of a theme, vector or raster, drawn at any size."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from spiderqt.host.themes.layouts import SVG_SUFFIXES


class Picture:
    """A file that cannot be read has an empty `size`, and gives transparent images."""

    def __init__(self, file: Path) -> None:
        vector = file.suffix.lower() in SVG_SUFFIXES
        self._source = QSvgRenderer(str(file)) if vector else _read_raster(file)

    @property
    def size(self) -> QSize:
        source = self._source
        return source.size() if isinstance(source, QImage) else source.defaultSize()

    def image(self, size: QSize) -> QImage:
        """The whole picture, stretched to `size`."""
        source = self._source
        if isinstance(source, QImage) and not source.isNull():
            return source.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        if isinstance(source, QSvgRenderer) and not size.isEmpty():
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                source.render(painter)
        return image


def _read_raster(file: Path) -> QImage:
    reader = QImageReader(str(file))
    reader.setAutoTransform(True)
    # An SVG under a raster's name would escape the check of what it reads.
    if QImageReader.imageFormat(str(file)).toStdString().startswith("svg"):
        return QImage()
    return reader.read().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
