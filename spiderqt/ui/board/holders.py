"""What is printed on the table: the piles' places and numbers, the tray and the counters."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
)

from spiderqt.api import TableTheme
from spiderqt.engine.cards import RUNS_TO_WIN
from spiderqt.engine.rules import PILES
from spiderqt.i18n import tr
from spiderqt.ui.board.drawing import GOLD, blank, lettering, painting, round_pen, translucent
from spiderqt.ui.board.grid import Box, Grid
from spiderqt.ui.board.sprites import CORNER


def backing(theme: TableTheme, opacity: float) -> QColor:
    """A shade against which the table's ink can be read."""
    return translucent("black" if QColor(theme.ink).lightnessF() > 0.5 else "white", opacity)


def paint_piles(painter: QPainter, grid: Grid, theme: TableTheme, font: QFont) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    radius, line = grid.card_width * CORNER, max(grid.card_width / 70, 1)
    well = QLinearGradient(0, grid.top, 0, grid.top + grid.card_height)
    depth = 0.2 if theme.art else 0
    stops = ((0, 0.34), (0.07, 0.18), (1, 0.1))
    well.setStops([(at, backing(theme, opacity + depth)) for at, opacity in stops])
    pixels = min(max(grid.top * 0.52, QFontInfo(font).pixelSize()), grid.top * 0.8)
    if tray := grid.tray:
        _paint_tray(painter, tray, grid, theme, pixels)
    for pile in range(PILES):
        rect = QRectF(*grid.card_box(grid.pile_x(pile), grid.top).grown(-line))
        painter.setPen(round_pen(translucent(theme.ink, 0.36), line))
        painter.setBrush(well)
        painter.drawRoundedRect(rect, radius, radius)
        # Hints and the number keys name piles by these.
        middle = QPointF(rect.center().x(), grid.top * 0.52)
        if theme.art:
            plate = QRectF(0, 0, pixels * 2.1, min(pixels * 1.3, grid.top - 3))
            plate.moveCenter(middle)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(backing(theme, 0.66))
            painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2)
        painter.fillPath(lettering(str(pile + 1), pixels, middle), translucent(theme.ink, 0.9))


def _paint_tray(painter: QPainter, tray: Box, grid: Grid, theme: TableTheme, pixels: float) -> None:
    """A sunken rack with a gilt rim: the stock's name, and a place for each of the eight runs."""
    radius, line = grid.card_width * CORNER, max(grid.card_width / 90, 1)
    painter.setPen(round_pen(translucent(GOLD, 0.55), line))
    painter.setBrush(backing(theme, 0.62 if theme.art else 0.38))
    painter.drawRoundedRect(QRectF(*tray), 2 * radius, 2 * radius)
    middle = QPointF(tray.x + tray.width / 2, grid.top * 0.54)
    name = _fitted(tr("Stock"), pixels * 0.92, middle, grid.card_width)
    painter.fillPath(name, translucent(theme.ink, 0.9))
    painter.setPen(round_pen(translucent(theme.ink, 0.2), line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    covered = QPainterPath()
    for run in reversed(range(RUNS_TO_WIN)):
        place = QPainterPath()
        place.addRoundedRect(QRectF(*grid.completed_run(run).grown(-line)), radius, radius)
        painter.drawPath(place.subtracted(covered))
        covered = place


def _fitted(text: str, pixels: float, middle: QPointF, width: float) -> QPainterPath:
    natural = lettering(text, pixels, middle).boundingRect().width()
    return lettering(text, pixels * min(width / max(natural, 1), 1), middle)


def run_counter(box: Box, runs: int, theme: TableTheme, pixel_ratio: float) -> QPixmap:
    """How many of the eight runs are complete, under a word that says so."""
    pixmap, height = blank(QSizeF(box.width, box.height), pixel_ratio), box.height
    with painting(pixmap) as painter:
        if theme.art:
            painter.setBrush(backing(theme, 0.5))
            painter.drawRoundedRect(QRectF(0, 0, box.width, height * 0.96), height / 6, height / 6)
        for text, y in ((tr("Runs"), 0.24), (f"{runs} / {RUNS_TO_WIN}", 0.68)):
            line = _fitted(
                text, height * 0.38, QPointF(box.width / 2, height * y), box.width * 0.94
            )
            painter.fillPath(line, translucent(theme.ink, 0.9))
    return pixmap


def hidden_counter(height: float, cards: int, back: QPixmap, pixel_ratio: float) -> QPixmap:
    """A tiny back and a number, so that it does not pass for the pile's number above it."""
    plate = QRectF(0, 0, height * (1.9 if cards < 10 else 2.4), height)
    pixmap = blank(plate.size(), pixel_ratio)
    with painting(pixmap) as painter:
        painter.setBrush(QColor("#17171b"))
        painter.drawRoundedRect(plate, height * 0.3, height * 0.3)
        card = QRectF(height * 0.22, height * 0.1, height * 0.6, height * 0.8)
        painter.drawPixmap(card, back, QRectF(back.rect()))
        middle = QPointF((card.right() + plate.right()) / 2 - height * 0.05, height / 2)
        painter.fillPath(lettering(str(cards), height * 0.85, middle), QColor("white"))
    return pixmap


def row_counter(size: float, rows: int, pixel_ratio: float) -> QPixmap:
    """The badge on the stock."""
    pixmap, middle = blank(QSizeF(size, size), pixel_ratio), QPointF(size / 2, size / 2)
    with painting(pixmap) as painter:
        painter.setPen(round_pen(GOLD, size * 0.05))
        painter.setBrush(QColor("#17171b"))
        painter.drawEllipse(middle, size * 0.46, size * 0.46)
        painter.fillPath(lettering(str(rows), size * 0.58, middle), QColor("white"))
    return pixmap


def spent_stock(size: float, theme: TableTheme, pixel_ratio: float) -> QPixmap:
    """A small sign of an empty pack. An outline the size of a card would pass for a pile."""
    pixmap = blank(QSizeF(size, size), pixel_ratio)
    with painting(pixmap) as painter:
        painter.translate(size / 2, size / 2)
        painter.scale(size / 100, size / 100)
        painter.setBrush(backing(theme, 0.55 if theme.art else 0.24))
        painter.drawEllipse(QPointF(), 50, 50)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(round_pen(translucent(theme.ink, 0.4), 3))
        painter.drawRoundedRect(QRectF(-20, -20, 33, 46), 4, 4)
        painter.drawPolyline([QPointF(-11, -27), QPointF(20, -27), QPointF(20, 17)])
        painter.fillPath(lettering("0", 30, QPointF(-3.5, 3)), translucent(theme.ink, 0.55))
    return pixmap
