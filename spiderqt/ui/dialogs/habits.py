"""What the player's last games add up to: the costliest habits, progress, and strength."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from spiderqt.engine.text import BadInput
from spiderqt.engine.words import level_name
from spiderqt.i18n import tr
from spiderqt.play.tasks import Call
from spiderqt.review.habits import Habit, Insights, stored_reviews
from spiderqt.ui.plates import FeltDialog, plate
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import (
    Columns,
    Page,
    button,
    close_button,
    column,
    fit_to_screen,
    label,
    listen,
    row,
)


class HabitsDialog(FeltDialog):
    """Games that lack a review get one while it is open, and so never while the player plays."""

    def __init__(self, parent: QWidget, app: QtApp) -> None:
        super().__init__(parent, tr("My Habits"))
        self._app = app
        self._page = Page(QWidget())
        self._waiting = label(tr("Looking through your last games…"), "feltText")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self._waiting.text())
        self._basis = label(name="feltText")
        title = label(tr("What do I keep doing wrong?"), "feltTitle")
        self.lines.addLayout(row(title, None, self._basis))
        self.lines.addWidget(self._page, stretch=1)
        self.lines.addLayout(row(self._waiting, self.progress, None, close_button(self)))
        fit_to_screen(self, 960, 560)
        _, missing = stored_reviews(app.store)
        self.progress.setRange(0, len(missing))
        self.progress.setValue(0)
        listen(app.reviewer.progressed, self._advance)
        self.finished.connect(lambda: app.reviewer.catch_up([]))
        app.reviewer.catch_up(missing[::-1])
        self._fill()

    def _advance(self) -> None:
        self.progress.setValue(self.progress.value() + 1)
        # Buttons that moved with every game would slip from under the pointer.
        if not self._app.reviewer.is_catching_up:
            self._fill()

    def _fill(self) -> None:
        is_waiting = self._app.reviewer.is_catching_up
        for part in (self._waiting, self.progress):
            part.setVisible(is_waiting)
        insights = Insights.of(stored_reviews(self._app.store)[0])
        self._basis.setText(insights.basis if insights.games else "")
        habits = [self._habit(number, each) for number, each in enumerate(insights.recurring)]
        if not habits:
            text = tr("Play a few games, and your habits will show here.")
            habits = [plate(label(text, "large", wrap=True))]
        below = [_strength(insights), *([_improved(insights)] if insights.improved else [])]
        page = QWidget()
        if insights.games or not is_waiting:
            page.setLayout(column(Columns(*habits, gap=12), Columns(*below, gap=12), None))
        self._page.show_content(page)

    def _habit(self, number: int, habit: Habit) -> QWidget:
        practise = partial(self._app.trainer.begin_puzzle, habit.theme)
        buttons = [button(tr("Practise It"), partial(self._leave_for, practise), number == 0)]
        if habit.example:
            example = partial(self._show_example, *habit.example)
            buttons.insert(0, button(tr("See It in My Game"), partial(self._leave_for, example)))
        for each in buttons:
            each.setAccessibleDescription(habit.theme.habit)
        return plate(
            label(habit.theme.principle, "large", wrap=True),
            label(habit.how_often, wrap=True),
            label(habit.trend_in_words, wrap=True),
            None,
            *buttons,
            title=habit.theme.habit,
        )

    def _show_example(self, game_id: str, at: int) -> None:
        try:
            self._app.review(self._app.store.past_game(game_id), at)
        except BadInput as error:
            self._app.session.announced.emit(str(error))

    def _leave_for(self, begin: Call) -> None:
        self.accept()
        begin()


def _strength(insights: Insights) -> QWidget:
    lines = [
        part
        for suits, strength in insights.strength.items()
        for part in (label(level_name(suits), "caption"), label(strength.in_words, "large", True))
    ]
    text = tr("This shows after three games at one level, played with little help or Undo.")
    return plate(*(lines or [label(text, wrap=True)]), None, title=tr("Your strength"))


def _improved(insights: Insights) -> QWidget:
    lines = [label(theme.caption, "large", wrap=True) for theme in insights.improved]
    return plate(*lines, None, title=tr("You have improved at"))
