"""The bar above the board: the level, the score, and the commands in daily use."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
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
        self.value.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:000"))
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (label(caption, "caption"), self.value):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(part)

    def show_value(self, value: object) -> None:
        """None hides the figure."""
        self.setHidden(value is None)
        self.value.setText(str(value))
        self.value.setAccessibleName(f"{self._caption}: {value}")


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
        undo, redo, statistics = map(tool_button, (actions.undo, actions.redo, actions.statistics))
        self._enter = tool_button(actions.full_screen)
        self._exit = tool_button(actions.exit_full_screen, text=True)
        self._exit.hide()
        # In the order in which they give up their text as the window narrows.
        self._labelled = [statistics, redo, restart, daily, undo, new]
        # And then their place, as the menu has them too.
        self._spare = [statistics, daily, restart]
        self._row = row(
            *(self.menu, new, restart, daily, statistics, None),
            *(self.levels, None, row(self.score, self.moves, self.time, spacing=12), None),
            *(undo, redo, tool_button(actions.hint, text=True), self._enter, self._exit),
            spacing=1,
        )
        self._row.setContentsMargins(6, 4, 6, 4)
        self.setLayout(self._row)
        self.setMinimumWidth(1)

    def show_full_screen(self, full: bool) -> None:
        self._enter.setHidden(full)
        self._exit.setHidden(not full)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for button in self._labelled:
            show_text(button, True)
        for button in self._spare:
            button.setHidden(False)
        savings = [partial(show_text, button, False) for button in self._labelled]
        for save_room in savings + [partial(button.hide) for button in self._spare]:
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
            save_room()
