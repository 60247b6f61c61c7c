"""The cloth, and the outlines printed on it."""

from __future__ import annotations

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient

from spiderqt.api import CardTheme
from spiderqt.engine.cards import RUNS_TO_WIN
from spiderqt.engine.rules import PILES
from spiderqt.ui.board.layout import Grid, completed_y
from spiderqt.ui.board.sprites import CORNER

_GRAIN_SIZE = 128


def translucent(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def paint_felt(painter: QPainter, rect: QRectF, theme: CardTheme) -> None:
    table = QColor(theme.table)
    light = QRadialGradient(
        QPointF(rect.center().x(), rect.height() * 0.36), max(rect.width(), rect.height()) * 0.72
    )
    light.setColorAt(0, table.lighter(138))
    light.setColorAt(0.55, table.lighter(110))
    light.setColorAt(1, table.darker(122))
    painter.fillRect(rect, light)
    painter.fillRect(rect, QBrush(_grain()))


def paint_places(painter: QPainter, grid: Grid, theme: CardTheme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    radius = grid.card_width * CORNER
    pen = QPen(translucent(theme.ink, 0.3), max(grid.card_width / 70, 1))
    inset = pen.widthF()

    def outline(x: float, y: float, extra_height: float = 0) -> QRectF:
        rect = QRectF(*grid.card_box(x, y)).adjusted(inset, inset, -inset, extra_height - inset)
        painter.drawRoundedRect(rect, radius, radius)
        return rect

    painter.setPen(pen)
    painter.setBrush(QColor(0, 0, 0, 30))
    for pile in range(PILES):
        outline(grid.pile_x(pile), grid.top)

    # Hints and the number keys name piles by these.
    font = painter.font()
    font.setPixelSize(max(round(grid.card_width * 0.14), 12))
    painter.setFont(font)
    painter.setPen(translucent(theme.ink, 0.5))
    for pile in range(PILES):
        column = QRectF(grid.pile_x(pile), 0, grid.card_width, grid.height - 4)
        foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(column, foot, str(pile + 1))

    pen.setColor(translucent(theme.ink, 0.16))
    painter.setPen(pen)
    outline(grid.gutter_x, grid.top)
    # A tray with a notch for each of the eight runs.
    tray = outline(
        grid.gutter_x, grid.completed_y, completed_y(grid, RUNS_TO_WIN - 1) - grid.completed_y
    )
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for run in range(1, RUNS_TO_WIN):
        y = completed_y(grid, run) + 0.5
        painter.drawLine(QPointF(tray.left() + radius, y), QPointF(tray.right() - radius, y))


@cache
def _grain() -> QImage:
    """Faint noise, which gives the cloth its nap and hides the gradient's bands."""
    noise = random.Random(0).randbytes(_GRAIN_SIZE**2)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    image.setColorTable([QColor(0, 0, 0, value // 14).rgba() for value in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
