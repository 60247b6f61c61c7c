"""On the Daily button: a dot while today's deal waits, and the streak."""

from __future__ import annotations

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolButton, QWidget

from spiderqt.game.crowns import Crowns
from spiderqt.game.game import now
from spiderqt.game.session import Cause, Change
from spiderqt.i18n import tr, tr_n
from spiderqt.ui.services import Services

_MIDNIGHT_WATCH_MILLISECONDS = 30_000
_DOT = QColor("#f0a020")
_SIZE = 12


class DailyBadge(QWidget):
    def __init__(self, services: Services, action: QAction, button: QToolButton) -> None:
        super().__init__(button)
        self._services = services
        self._action = action
        self._tip = action.toolTip()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._button = button
        self.resize(_SIZE, _SIZE)
        services.session.changed.connect(self._follow_game)
        services.preferences_changed.connect(self.refresh)
        midnight = QTimer(self, interval=_MIDNIGHT_WATCH_MILLISECONDS)
        midnight.timeout.connect(self.refresh)
        midnight.start()
        self.refresh()

    def refresh(self) -> None:
        crowns, today = Crowns(self._services.store.crowns()), now().date()
        shown = self._services.preferences.awards
        waiting, streak = shown and today not in crowns.days, shown and crowns.streaks(today)[0]
        self.move(self._button.iconSize().width(), 2)
        self.setVisible(waiting)
        text, notes = tr("Daily"), []
        if waiting:
            notes.append(tr("Today’s deal is waiting"))
        if streak:
            text = tr_n("Daily · {count} day", "Daily · {count} days", streak)
            notes.append(tr_n("A streak of {count} day", "A streak of {count} days", streak))
        self._action.setIconText(text)
        self._action.setToolTip("\n".join((self._tip, *notes)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().window(), 1.5))
            painter.setBrush(_DOT)
            painter.drawEllipse(QPointF(_SIZE, _SIZE) / 2, 5, 5)

    def _follow_game(self, change: Change) -> None:
        if change.cause is Cause.OPENED or self._services.session.shows_win:
            self.refresh()
