"""A month of daily deals, with the crowns won at each level."""

from __future__ import annotations

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QCalendarWidget,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from spiderqt.engine.cards import LEVELS
from spiderqt.game import words
from spiderqt.game.choosing import GameChooser
from spiderqt.game.daily import FIRST_DAY, Crown, streaks
from spiderqt.game.game import daily_slot, now
from spiderqt.i18n import tr
from spiderqt.store.store import Store
from spiderqt.ui import assets
from spiderqt.ui.board import accessibility
from spiderqt.ui.frame.header import Figure, LevelSelector
from spiderqt.ui.widgets import button, close_button, fit_to_screen, label, row

_MIDNIGHT_WATCH_MILLISECONDS = 1000


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Month(QCalendarWidget):
    """Under each day's number is a place for each level: a crown, a half-filled disc or a dot."""

    def __init__(self, store: Store) -> None:
        super().__init__(navigationBarVisible=False)
        self.crowns = store.crowns()
        self.under_way = set(store.slots_under_way())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, self.weekdayTextFormat(Qt.DayOfWeek.Monday))
        self.setMinimumSize(490, 300)

    def paintCell(self, painter: QPainter, rect: QRect, shown: QDate) -> None:
        day, palette = cast(date, shown.toPython()), self.palette()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, palette.window())
        if shown.month() == self.monthShown():
            playable = shown <= self.maximumDate()
            chosen = shown == self.selectedDate()
            cell = QRectF(rect).adjusted(2, 2, -2, -2)
            edge = palette.highlight() if chosen else palette.mid()
            painter.setPen(QPen(edge, 3 if chosen else 1) if playable else Qt.PenStyle.NoPen)
            painter.setBrush(palette.base() if playable else palette.window())
            painter.drawRoundedRect(cell, 7, 7)
            font = painter.font()
            font.setBold(day == now().date())
            font.setUnderline(font.bold())
            painter.setFont(font)
            group = QPalette.ColorGroup.Active if playable else QPalette.ColorGroup.Disabled
            painter.setPen(palette.color(group, QPalette.ColorRole.Text))
            top = cell.adjusted(0, 0, 0, -cell.height() / 2)
            painter.drawText(top, Qt.AlignmentFlag.AlignCenter, str(day.day))
            for index, suits in enumerate(LEVELS):
                x = cell.center().x() + (index - 1) * cell.width() * 0.3
                middle = QPointF(x, cell.top() + cell.height() * 0.7)
                self._paint_level(painter, middle, cell.width() * 0.15, day, suits, playable)
        painter.restore()

    def _paint_level(
        self, painter: QPainter, middle: QPointF, reach: float, day: date, suits: int, dot: bool
    ) -> None:
        box = QRectF(middle.x() - reach, middle.y() - reach, 2 * reach, 2 * reach)
        if crown := self.crowns.get((day, suits)):
            assets.icon(f"crown-{crown}", size=round(box.width())).paint(painter, box.toRect())
        elif daily_slot(day, suits) in self.under_way:
            disc = box.adjusted(reach * 0.4, reach * 0.4, -reach * 0.4, -reach * 0.4)
            painter.setPen(QPen(self.palette().highlight(), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(disc)
            painter.setBrush(self.palette().highlight())
            painter.drawChord(disc, 90 * 16, 180 * 16)
        elif dot:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().mid())
            painter.drawEllipse(middle, 2, 2)


class CalendarDialog(QDialog):
    def __init__(self, parent: QWidget, store: Store, games: GameChooser) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Daily Deals"))
        self._games = games
        self._suits = games.suits
        self.month = Month(store)
        self.streak = Figure(tr("Streak"), "bigFigure")
        self.best = Figure(tr("Best streak"), "bigFigure")
        self._title = label(name="bigFigure")
        self.status = label(wrap=True)
        self._levels = LevelSelector()
        self._play = button(tr("Play"), self._open, primary=True)
        self._play.setDefault(True)
        self._earlier = button("", lambda: self._turn_page(-1))
        self._later = button("", lambda: self._turn_page(1))
        for pager, icon, name in (
            (self._earlier, "previous", tr("Previous month")),
            (self._later, "next", tr("Next month")),
        ):
            pager.setIcon(assets.icon(icon, self.palette().text().color().name()))
            pager.setAccessibleName(name)

        level_bar = QFrame()
        level_bar.setObjectName("bar")
        level_bar.setLayout(row(self._levels))
        legend = tr(
            "Each day shows 1, 2 and 4 suits from the left. Gold: won unassisted, begun on its "
            "day. Silver: any other win. Half disc: under way."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(8)
        layout.setContentsMargins(18, 14, 18, 14)
        layout.addLayout(row(self._earlier, self._later, self._title, None, self.streak, self.best))
        layout.addWidget(self.month, stretch=1)
        layout.addWidget(label(legend, "caption", wrap=True))
        layout.addWidget(self.status)
        buttons = close_button(self)
        buttons.addButton(self._play, QDialogButtonBox.ButtonRole.ActionRole)
        layout.addLayout(row(level_bar, buttons))
        fit_to_screen(self, 640, 620)

        self._follow_date()
        self.month.setSelectedDate(self.month.maximumDate())
        self._show_choice()
        self.month.selectionChanged.connect(self._show_choice)
        self.month.currentPageChanged.connect(self._show_choice)
        self.month.activated.connect(self._open)
        self._levels.chosen.connect(self._choose_level)
        midnight = QTimer(self, interval=_MIDNIGHT_WATCH_MILLISECONDS)
        midnight.timeout.connect(self._follow_date)
        midnight.start()
        if days := self.month.findChild(QTableView):
            days.setFrameShape(QFrame.Shape.NoFrame)
        self.month.setFocus()

    @property
    def _day(self) -> date:
        return cast(date, self.month.selectedDate().toPython())

    def _follow_date(self) -> None:
        today = now().date()
        if _qt(today) != self.month.maximumDate():
            self.month.setDateRange(_qt(min(FIRST_DAY, today)), _qt(today))
            current, best = streaks({day for day, _ in self.month.crowns}, today)
            self.streak.show_value(current)
            self.best.show_value(best)

    def _turn_page(self, months: int) -> None:
        wanted = self.month.selectedDate().addMonths(months)
        self.month.setSelectedDate(
            max(self.month.minimumDate(), min(wanted, self.month.maximumDate()))
        )

    def _choose_level(self, suits: int) -> None:
        self._suits = suits
        self._show_choice()

    def _show_choice(self) -> None:
        month, locale = self.month, QLocale()
        page = QDate(month.yearShown(), month.monthShown(), 1)
        self._title.setText(f"{locale.standaloneMonthName(page.month())} {page.year()}")
        self._earlier.setEnabled(page > month.minimumDate())
        self._later.setEnabled(page.addMonths(1) <= month.maximumDate())
        self._levels.show_level(self._suits)
        states = ", ".join(f"{words.level_name(suits)} {self._state(suits)}" for suits in LEVELS)
        self.status.setText(f"{locale.toString(month.selectedDate(), 'd MMMM')}: {states}")
        accessibility.announce(self, self.status.text())
        begun = daily_slot(self._day, self._suits) in month.under_way
        self._play.setText(tr("Continue") if begun else tr("Play"))

    def _state(self, suits: int) -> str:
        if crown := self.month.crowns.get((self._day, suits)):
            return tr("gold") if crown is Crown.GOLD else tr("silver")
        begun = daily_slot(self._day, suits) in self.month.under_way
        return tr("under way") if begun else tr("not played")

    def _open(self) -> None:
        if self.isVisible():
            self.accept()
            self._games.open_daily(self._day, self._suits)
