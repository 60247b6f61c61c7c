"""A line of text that floats beside the cards that it is about, and never takes a click."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from spiderqt.ui.board.layout import Box, Layout

_MARGIN = 10
_WIDEST = 640
_READING_MILLISECONDS = 5000


class Callout(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName("callout")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._board = parent
        self._box: Box | None = None
        self._reserved = 0
        self._timer = QTimer(self, singleShot=True, interval=_READING_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, box: Box | None, lasting: bool = False) -> None:
        """Under `box`, or else beside it. Without one, at the foot of the board."""
        self._box = box
        self.setText(text)
        self.show()
        self.place()
        if lasting:
            self._timer.stop()
        else:
            self._timer.start()

    def keep_clear(self, height: int) -> None:
        """Stays out of this much of the foot of the board."""
        self._reserved = height
        self.place()

    def follow(self, before: Layout, after: Layout) -> None:
        """Stays beside the same cards when the table is laid out anew."""
        if self.isHidden():
            return
        cards = self._box and before.cards_in(self._box)
        self._box = after.box(*cards) if cards else None
        self.place()

    def place(self) -> None:
        room, box = self._board.size(), self._box
        self.setWordWrap(False)
        width = min(self.sizeHint().width() + 2, _WIDEST, room.width() - 2 * _MARGIN)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        lowest = room.height() - self.height() - self._reserved - _MARGIN
        x, y = (room.width() - width) / 2, float(lowest)
        if box:
            x, y = box.x + (box.width - width) / 2, box.y + box.height + 2 * _MARGIN
            if y > lowest:
                on_left = box.x > room.width() / 2
                x = box.x - width - _MARGIN if on_left else box.x + box.width + _MARGIN
                y = box.y
        self.move(
            round(max(min(x, room.width() - width - _MARGIN), _MARGIN)), round(min(y, lowest))
        )
