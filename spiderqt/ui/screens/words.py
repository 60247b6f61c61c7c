"""An activity's words and buttons beside the table, and the marks that go with them."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent

from spiderqt.play.activities import Activity, Replay
from spiderqt.play.events import Notice
from spiderqt.ui.board import accessibility
from spiderqt.ui.screens.comparison import Comparison
from spiderqt.ui.screens.screen import PanelScreen
from spiderqt.ui.widgets import listen
from spiderqt.ui.window import Window


class WordsScreen(PanelScreen):
    def __init__(self, window: Window, activity: Activity) -> None:
        super().__init__(window.board)
        self._activity = activity
        self._spoken = ""
        self._comparison = Comparison(self.panel)
        listen(activity.words_changed, self.show_words)
        if isinstance(activity, Replay):
            listen(activity.stepped, self.show_table)
            self.board.installEventFilter(self)
        self.board.setFocus()

    def drop(self) -> None:
        self.board.removeEventFilter(self)
        super().drop()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        """A click on a table that is only there to be read must not take the keyboard."""
        clicked = (
            isinstance(event, QFocusEvent) and event.reason() is Qt.FocusReason.MouseFocusReason
        )
        if clicked and event.type() is QEvent.Type.FocusIn:
            self.place_focus(self._activity.words)
        return False

    def show_words(self) -> None:
        words: Notice = self._activity.words
        # A slider among the extras must not jump to another column while it is dragged.
        self.panel.in_columns = bool(words.steps) and not self.panel.extras.count()
        self._comparison.compare(words.steps, words.text)
        self.panel.say(words.title, "" if words.steps else words.text, words.remark, words.heading)
        self.panel.offer(words.choices, words.default)
        self.board.mark(hint=words.mark, steps=words.steps, named=words.cards)
        self.place_focus(words)
        parts = (words.title, self._comparison.spoken or words.text, words.remark)
        spoken = "\n".join(filter(None, parts))
        if spoken != self._spoken and self.is_spoken:
            accessibility.announce(self.board, spoken)
        self._spoken = spoken

    @property
    def is_spoken(self) -> bool:
        return True

    def place_focus(self, words: Notice) -> None:
        """Enter then goes on, unless the player has a move to make."""
        if words.default is None:
            self.board.setFocus()
        else:
            self.panel.buttons[words.default].setFocus()

    def show_table(self) -> None:
        self.board.show_position(self._activity.position)


make_screen = WordsScreen
