"""The bar above the board: the level, the score, and the commands in daily use."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QEvent, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QToolButton, QVBoxLayout, QWidget

from spiderqt.engine.cards import LEVELS
from spiderqt.game import words
from spiderqt.i18n import tr
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.widgets import label, row, show_text, tool_button


class LevelSelector(QFrame):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("segments")
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self.chosen)
        for suits in LEVELS:
            button = QToolButton()
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setText(words.level_name(suits))
            self._group.addButton(button, suits)
        # Arrow keys would otherwise start a game at each level that they pass.
        self._group.setExclusive(False)
        layout = row(*self._group.buttons(), spacing=0)
        layout.setContentsMargins(2, 2, 2, 2)
        self.setLayout(layout)

    def show_level(self, suits: int) -> None:
        for level in LEVELS:
            self._group.button(level).setChecked(level == suits)


class Figure(QWidget):
    """A number under its caption."""

    def __init__(self, caption: str, style: str = "figure") -> None:
        super().__init__()
        self._caption = caption
        self.value = label(name=style)
        self.value.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:00"))
        self._text = ""
        self._count = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._count.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._count.valueChanged.connect(self._show_text)
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (label(caption, "caption"), self.value):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(part)

    def show_value(self, value: object) -> None:
        """None hides the figure."""
        self.setHidden(value is None)
        self._text = str(value)
        self._show_text()
        self.value.setAccessibleName(f"{self._caption}: {value}")

    def count_up(self, milliseconds: int) -> None:
        """Runs from nought to the value. With no time, it shows the value at once."""
        self._count.stop()
        if milliseconds:
            self._count.setDuration(milliseconds)
            self._count.start()
        self._show_text()

    def _show_text(self) -> None:
        text = self._text
        if self._count.state() == QVariantAnimation.State.Running:
            share = self._count.currentValue()
            # Figure spaces keep the width, so that nothing round it shifts.
            text = re.sub(
                r"\d+", lambda n: str(round(int(n[0]) * share)).rjust(len(n[0]), "\u2007"), text
            )
        self.value.setText(text)


class Header(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.levels = LevelSelector()
        self.score = Figure(tr("Score"))
        self.moves = Figure(tr("Moves"))
        self.time = Figure(tr("Time"))
        self.menu = tool_button(actions.menu)
        new, restart, daily = map(tool_button, (actions.new, actions.restart, actions.daily))
        self.new, self.daily = new, daily
        kind = tool_button(actions.new_kind)
        kind.setObjectName("narrow")
        actions.daily.changed.connect(self._fit)
        undo, redo, statistics = map(tool_button, (actions.undo, actions.redo, actions.statistics))
        self._enter = tool_button(actions.full_screen)
        self._exit = tool_button(actions.exit_full_screen, text=True)
        self._exit.hide()
        gallery = tool_button(actions.gallery)
        self.sound = tool_button(actions.sound)
        self.sound.setObjectName("sound")
        self.sound.toggled.connect(self._fit)
        hint = tool_button(actions.hint)
        self._optional = [new, restart, daily, statistics, gallery, undo, redo, hint]
        self._kind = kind
        unlabel, hide = partial(show_text, text=False), QToolButton.hide
        # What is given up as the window narrows, in order. The menu has all that is hidden.
        # Restart keeps its word, as its bare arrow would pass for Undo's.
        self._savings: list[tuple[Callable[[QToolButton], None], QToolButton]] = [
            *((unlabel, each) for each in (gallery, statistics, redo, daily)),
            (self._hide_unless_muted, self.sound),
            *((hide, each) for each in (statistics, gallery, daily, kind)),
            (unlabel, new),
            (unlabel, undo),
            (hide, redo),
            (hide, restart),
            (unlabel, self._exit),
            (hide, self._enter),
            (unlabel, hint),
            (hide, new),
        ]
        self._row = row(
            *(self.menu, new, kind, restart, daily, statistics, gallery, None),
            *(self.levels, None, row(self.score, self.moves, self.time, spacing=10), None),
            *(undo, redo, hint),
            *(self.sound, self._enter, self._exit),
            spacing=1,
        )
        self._row.setContentsMargins(6, 4, 6, 4)
        self.setLayout(self._row)
        self.setMinimumWidth(1)
        actions.hint.changed.connect(self._fit)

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

    def _hide_unless_muted(self, sound: QToolButton) -> None:
        sound.setHidden(sound.isChecked())

    def _fit(self) -> None:
        for button in (*self._optional, self._exit):
            show_text(button, True)
        for button in (*self._optional, self._kind, self.sound):
            button.setHidden(False)
        self._enter.setHidden(not self._exit.isHidden())
        for save_room, button in self._savings:
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
            save_room(button)
