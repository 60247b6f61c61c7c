"""The bar above the board: the level, the score, and the commands in daily use."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from spiderqt.engine.game import now
from spiderqt.engine.words import format_duration
from spiderqt.i18n import tr, tr_n
from spiderqt.play.activities import Command
from spiderqt.progress.crowns import Crowns
from spiderqt.ui.commands import Commands
from spiderqt.ui.figures import Figure, LevelSelector
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import listen, row, show_text, tool_button

_MIDNIGHT_WATCH_MILLISECONDS = 30_000
_DOT = QColor("#f0a020")
_SIZE = 12


class Header(QFrame):
    def __init__(self, app: QtApp, actions: Commands) -> None:
        super().__init__()
        self._app = app
        self.setObjectName("bar")
        self.levels = LevelSelector()
        self.score = Figure(tr("Score"))
        self.moves = Figure(tr("Moves"))
        self.time = Figure(tr("Time"))
        self.menu, self.new, self.daily, learn, hint, undo, self.redo, self.assisted = map(
            tool_button,
            (
                *(actions.open_menu, actions.choose_new, actions.daily, actions.learn),
                *(actions.hint, actions.undo, actions.redo, actions.assisted),
            ),
        )
        new, daily = self.new, self.daily
        self.assisted.setObjectName("mark")
        self.assisted.hide()
        self._figures = QWidget()
        figures = row(self.assisted, self.score, self.moves, self.time, spacing=10)
        figures.setContentsMargins(0, 0, 0, 0)
        self._figures.setLayout(figures)
        # Their room is kept, so that the buttons stay under the pointer as these come and go.
        for part in (self.redo, self._figures):
            policy = part.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            part.setSizePolicy(policy)
        self.redo.hide()
        actions.redo.enabledChanged.connect(self.redo.setVisible)
        actions.daily.changed.connect(self._fit)
        self._enter = tool_button(actions.full_screen)
        self._exit = tool_button(actions.exit_full_screen)
        self._exit.hide()
        self._optional = [self.menu, new, daily, learn, hint, undo]
        unlabel, hide = partial(show_text, text=False), QToolButton.hide
        # What is given up as the window narrows, in order. The menu has all that is hidden.
        self._savings: list[tuple[Callable[[QToolButton], None], QToolButton]] = [
            *((unlabel, each) for each in (self.redo, self.menu, self.assisted, daily, undo)),
            *((unlabel, each) for each in (learn, self._exit, new, hint)),
            *((hide, each) for each in (self._enter, daily, learn, new)),
        ]
        self._row = row(
            *(self.menu, new, daily, learn, None, self.levels, None, self._figures, None),
            *(hint, undo, self.redo, self._enter, self._exit),
            spacing=1,
        )
        self._row.setContentsMargins(6, 4, 6, 4)
        self.setLayout(self._row)
        self.setMinimumWidth(1)
        actions.hint.changed.connect(self._fit)
        self.daily_badge = DailyBadge(app, actions.daily, daily)
        self.levels.chosen.connect(self._change_level)
        session = app.session
        session.moved.connect(lambda _: self._show_figures())
        for signal in (
            session.activity_changed,
            session.marks_changed,
            session.clock_ticked,
            app.providers.score_arrived,
        ):
            signal.connect(self._show_figures)
        app.plugins.changed.connect(self._show_figures)

    def show_full_screen(self, full: bool) -> None:
        self._exit.setHidden(not full)
        self._fit()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize:
            self._fit()
        elif event.type() == QEvent.Type.StyleChange:
            # The buttons get their new font after the bar does.
            QTimer.singleShot(0, self, self._fit)
        return handled

    def _show_figures(self) -> None:
        game, providers = self._app.session.game, self._app.providers
        tally, parts = game.tally(), (self.score, self.time, self.assisted)
        hidden = [part.isHidden() for part in parts]
        self.assisted.setVisible(
            game.assisted and self._app.session.activity.allows(Command.USE_GAME)
        )
        self._figures.setVisible(self._app.session.activity.is_scored)
        self.levels.show_level(game.suits)
        self.score.show_value(providers.score_text(game))
        self.moves.show_value(tally.moves)
        self.time.show_value(
            format_duration(tally.seconds) if providers.shows_clock(game) else None
        )
        if hidden != [part.isHidden() for part in parts]:
            self._fit()

    def _change_level(self, suits: int) -> None:
        # The selector shows the game's level until another game is really on the table.
        self.levels.show_level(self._app.session.game.suits)
        if suits != self._app.games.suits:
            self._app.games.choose_level(suits)

    def _fit(self) -> None:
        for button in (*self._optional, self.redo, self.assisted, self._exit):
            show_text(button, True)
        for button in self._optional:
            button.setHidden(False)
        self._enter.setHidden(not self._exit.isHidden())
        for save_room, button in self._savings:
            self._figures.updateGeometry()
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
            save_room(button)


class DailyBadge(QWidget):
    """On the Daily button: a dot while today's deal waits, and the streak."""

    def __init__(self, app: QtApp, action: QAction, button: QToolButton) -> None:
        super().__init__(button)
        self._app = app
        self._action = action
        self._tip = action.toolTip()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._button = button
        self.resize(_SIZE, _SIZE)
        app.session.game_opened.connect(self.refresh)
        app.session.game_over.connect(lambda _: self.refresh())
        listen(app.settings.changed, self.refresh)
        midnight = QTimer(self, interval=_MIDNIGHT_WATCH_MILLISECONDS)
        midnight.timeout.connect(self.refresh)
        midnight.start()
        self.refresh()

    def refresh(self) -> None:
        crowns, today = Crowns(self._app.store.crowns()), now().date()
        shown = self._app.preferences.awards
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
