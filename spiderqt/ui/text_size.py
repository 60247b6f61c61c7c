"""The size of the window's text, and of what must grow with it."""

from __future__ import annotations

from functools import cache

from PySide6.QtWidgets import QApplication

_SMALLEST_POINTS = 11


def enlarge_font(percent: int = 100) -> None:
    font = QApplication.font()
    font.setPointSizeF(_usual_points() * percent / 100)
    if font != QApplication.font():
        QApplication.setFont(font)


@cache
def _usual_points() -> float:
    return max(QApplication.font().pointSizeF(), _SMALLEST_POINTS)


def enlarged(pixels: int) -> int:
    """A length that suits normal text, for the player's text size."""
    return round(pixels * QApplication.font().pointSizeF() / _usual_points())
