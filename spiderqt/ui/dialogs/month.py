"""A month of daily deals, each day with its crowns."""

from __future__ import annotations

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QFrame, QTableView

from spiderqt.engine.cards import LEVELS
from spiderqt.game.crowns import Crowns
from spiderqt.game.daily import Crown
from spiderqt.game.game import daily_slot
from spiderqt.ui import assets

_GOLD_WASH = QColor(240, 190, 60, 60)
_SILVER_WASH = QColor(150, 175, 205, 60)


class Month(QCalendarWidget):
    def __init__(self, crowns: Crowns, under_way: set[str], awards: bool) -> None:
        super().__init__(navigationBarVisible=False)
        self._crowns = crowns
        self._under_way = under_way
        self._awards = awards
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        plain = QTextCharFormat()
        plain.setForeground(self.palette().placeholderText())
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)
        if days := self.findChild(QTableView):
            days.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumSize(400, 270)

    def emblem(self, crown: Crown) -> str:
        if self._awards:
            return f"crown-{crown}"
        return "tick-white" if self.palette().text().color().lightnessF() > 0.5 else "tick-black"

    def paintCell(self, painter: QPainter, rect: QRect, shown: QDate) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, self.palette().window())
        if shown.month() == self.monthShown():
            day, tile = cast(date, shown.toPython()), QRectF(rect).adjusted(3, 3, -3, -3)
            won = [crown for suits in LEVELS if (crown := self._crowns.won.get((day, suits)))]
            if shown <= self.maximumDate():
                self._paint_tile(painter, tile, won, shown == self.selectedDate())
            self._paint_number(painter, tile, shown)
            self._paint_crowns(painter, tile, won)
            if any(daily_slot(day, suits) in self._under_way for suits in LEVELS):
                self._paint_under_way(painter, tile)
        painter.restore()

    def _paint_tile(self, painter: QPainter, tile: QRectF, won: list[Crown], chosen: bool) -> None:
        palette = self.palette()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(palette.button())
        painter.drawRoundedRect(tile, 9, 9)
        painter.setPen(QPen(palette.highlight(), 3) if chosen else Qt.PenStyle.NoPen)
        wash = _GOLD_WASH if Crown.GOLD in won else _SILVER_WASH
        painter.setBrush(wash if won and self._awards else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(tile, 9, 9)

    def _paint_number(self, painter: QPainter, tile: QRectF, shown: QDate) -> None:
        palette, today = self.palette(), shown == self.maximumDate()
        font = self.font()
        font.setBold(today)
        painter.setFont(font)
        height = self.fontMetrics().height() + 2
        place = QRectF(tile.left() + 4, tile.top() + 4, height * 1.4, height)
        group = (
            QPalette.ColorGroup.Disabled
            if shown > self.maximumDate()
            else QPalette.ColorGroup.Active
        )
        ink = palette.color(group, QPalette.ColorRole.Text)
        if today:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.highlight())
            painter.drawRoundedRect(place, 6, 6)
            ink = palette.highlightedText().color()
        painter.setPen(ink)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(shown.day()))

    def _paint_crowns(self, painter: QPainter, tile: QRectF, won: list[Crown]) -> None:
        size = round(min(tile.height() * 0.52, (tile.width() - 6) / max(len(won), 2)))
        left = tile.center().x() - size * len(won) / 2
        top = tile.top() + tile.height() * 0.68 - size / 2
        for index, crown in enumerate(won):
            place = QRect(round(left + index * size), round(top), size, size)
            assets.icon(self.emblem(crown), size=size).paint(painter, place)

    def _paint_under_way(self, painter: QPainter, tile: QRectF) -> None:
        disc = QRectF(0, 0, 11, 11)
        disc.moveCenter(tile.topRight() + QPointF(-13, 13))
        painter.setPen(QPen(self.palette().highlight(), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(disc)
        painter.setBrush(self.palette().highlight())
        painter.drawChord(disc, 90 * 16, 180 * 16)
