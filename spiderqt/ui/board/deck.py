"""Draws a theme's cards at any size."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from spiderqt.api import CardTheme
from spiderqt.engine.cards import Card


class BadTheme(Exception):
    pass


class Deck:
    def __init__(self, theme: CardTheme) -> None:
        """Raises BadTheme."""
        self.theme = theme
        self._renderer = QSvgRenderer(str(theme.art))
        bounds = self._renderer.boundsOnElement("back")
        if bounds.isEmpty():
            raise BadTheme(f"{theme.art.name} has no card back")
        self.aspect = bounds.height() / bounds.width()

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        """None stands for the back."""
        self._renderer.render(painter, f"card-{card}" if card else "back", rect)
