"""The daily deals: a month of them, the chosen day's three, and the medals that they earn."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import cast

from PySide6.QtCore import QDate, QLocale, QTimer
from PySide6.QtWidgets import QDialog, QFrame, QPushButton, QTabWidget, QVBoxLayout, QWidget

from spiderqt.engine.cards import LEVELS
from spiderqt.game import words
from spiderqt.game.crowns import Crowns
from spiderqt.game.daily import FIRST_DAY, Crown, daily_deal
from spiderqt.game.game import daily_slot, now
from spiderqt.game.win_report import SEPARATOR
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.award_widgets import Emblem, qt_date
from spiderqt.ui.board import accessibility
from spiderqt.ui.dialogs.medals import Cabinet, MonthMedals
from spiderqt.ui.dialogs.month import Month
from spiderqt.ui.dialogs.pages import Page, scrolling
from spiderqt.ui.frame.header import Figure
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import button, close_button, fit_to_screen, label, row

_MIDNIGHT_WATCH_MILLISECONDS = 1000


class DealCard(QFrame):
    """One level's deal on the chosen day."""

    def __init__(self, suits: int, play: Callable[[], object], primary: bool) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.level = words.level_name(suits)
        self.emblem = Emblem(26)
        self.state = label(name="caption", wrap=True)
        self.play = button("", play, primary)
        text = QVBoxLayout()
        text.setSpacing(0)
        text.addWidget(label(self.level, "figure"))
        text.addWidget(self.state)
        layout = row(text, self.emblem, self.play)
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)

    @property
    def spoken(self) -> str:
        return self.level + SEPARATOR + self.state.text()


class CalendarDialog(QDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Daily Deals"))
        self._services = services
        self._awards = services.preferences.awards
        self._crowns = Crowns(services.store.crowns())
        self._under_way = set(services.store.slots_under_way())
        self.month = Month(self._crowns, self._under_way, self._awards)
        self.streak = Figure(tr("Streak"), "bigFigure")
        self.best = Figure(tr("Best streak"), "bigFigure")
        self.medals = MonthMedals(self._crowns)
        self._month_title = label(name="bigFigure")
        self._day_title = label(name="large")
        self._earlier = self._pager("previous", tr("Previous month"), -1)
        self._later = self._pager("next", tr("Next month"), 1)
        level = services.games.suits
        self.cards = {
            suits: DealCard(suits, partial(self._open, suits), suits == level) for suits in LEVELS
        }
        self.tabs = QTabWidget(tabBarAutoHide=True)
        self.tabs.addTab(self._calendar_page(), tr("Calendar"))
        if self._awards:
            cabinet = scrolling(tr("Medals"))
            cabinet.setWidget(Cabinet(self._crowns, now().date()))
            self.tabs.addTab(cabinet, tr("Medals"))
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addWidget(close_button(self))
        self.cards[level].play.setDefault(True)
        fit_to_screen(self, 900, 600)

        self._follow_date()
        self.month.setSelectedDate(self.month.maximumDate())
        self._show_choice()
        self.month.selectionChanged.connect(self._show_choice)
        self.month.currentPageChanged.connect(self._show_choice)
        self.month.activated.connect(lambda: self._open(level))
        services.graded.connect(self._show_cards)
        midnight = QTimer(self, interval=_MIDNIGHT_WATCH_MILLISECONDS)
        midnight.timeout.connect(self._follow_date)
        midnight.start()
        self.month.setFocus()

    @property
    def _day(self) -> date:
        return cast(date, self.month.selectedDate().toPython())

    def _pager(self, icon: str, name: str, months: int) -> QPushButton:
        pager = button("", lambda: self._turn_page(months))
        pager.setIcon(assets.icon(icon, self.palette().text().color().name()))
        pager.setAccessibleName(name)
        return pager

    def _calendar_page(self) -> QWidget:
        days = QVBoxLayout()
        days.addLayout(row(self._earlier, None, self._month_title, None, self._later))
        days.addWidget(self.month, stretch=1)
        side = QVBoxLayout()
        for part in (self._day_title, *self.cards.values()):
            side.addWidget(part)
        side.addStretch()
        if self._awards:
            side.addLayout(row(self.streak, self.best))
            side.addStretch()
            side.addWidget(self.medals)
        layout = row(days, side, spacing=18)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        layout.setContentsMargins(14, 14, 14, 14)
        page = QWidget()
        page.setLayout(layout)
        return Page(page)

    def _follow_date(self) -> None:
        today = now().date()
        if qt_date(today) != self.month.maximumDate():
            self.month.setDateRange(qt_date(min(FIRST_DAY, today)), qt_date(today))
            if self._awards:
                current, best = self._crowns.streaks(today)
                self.streak.show_value(current)
                self.best.show_value(best)

    def _turn_page(self, months: int) -> None:
        wanted = self.month.selectedDate().addMonths(months)
        self.month.setSelectedDate(
            max(self.month.minimumDate(), min(wanted, self.month.maximumDate()))
        )

    def _show_choice(self) -> None:
        month, locale = self.month, QLocale()
        page = QDate(month.yearShown(), month.monthShown(), 1)
        name = locale.standaloneMonthName(page.month())
        self._month_title.setText(tr("{month} {year}", month=name, year=page.year()))
        self._earlier.setEnabled(page > month.minimumDate())
        self._later.setEnabled(page.addMonths(1) <= month.maximumDate())
        self.medals.show_month(cast(date, page.toPython()))
        day = month.selectedDate()
        self._day_title.setText(locale.toString(day, tr("dddd d MMMM")))
        self._show_cards()
        spoken = (self._day_title.text(), *(card.spoken for card in self.cards.values()))
        accessibility.announce(self, "\n".join(spoken))

    def _show_cards(self) -> None:
        for suits, card in self.cards.items():
            crown = self._crowns.won.get((self._day, suits))
            begun = daily_slot(self._day, suits) in self._under_way
            grade = self._services.appraiser.grade(daily_deal(self._day, suits))
            facts = (grade.caption if grade else "…", self._state(crown, begun))
            card.state.setText(SEPARATOR.join(filter(None, facts)))
            card.emblem.show_emblem(self.month.emblem(crown) if crown else "")
            card.emblem.setVisible(crown is not None)
            card.play.setText(tr("Continue") if begun else tr("Play"))
            card.play.setAccessibleDescription(card.spoken)

    def _state(self, crown: Crown | None, begun: bool) -> str:
        if crown is None:
            return tr("Under way") if begun else ""
        if not self._awards:
            return tr("Won")
        return tr("Gold crown") if crown is Crown.GOLD else tr("Silver crown")

    def _open(self, suits: int) -> None:
        if self.isVisible():
            self.accept()
            self._services.games.open_daily(self._day, suits)
