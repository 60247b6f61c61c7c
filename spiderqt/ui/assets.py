"""Finds the files under resources/, and makes icons of some."""

from __future__ import annotations

import importlib
from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

FOLDER = Path(importlib.import_module("spiderqt.resources").__path__[0])


def renderer(name: str, colour: str = "#000000") -> QSvgRenderer:
    source = (FOLDER / "icons" / f"{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(source.replace(b"currentColor", colour.encode())))


@cache
def icon(name: str, colour: str = "#000000", sizes: tuple[int, ...] = (20, 30, 40, 60)) -> QIcon:
    """The default sizes suit a button at the usual pixel ratios."""
    svg, result = renderer(name, colour), QIcon()
    for size in sizes:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            svg.render(painter)
        result.addPixmap(pixmap)
    return result
