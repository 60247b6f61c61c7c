"""A line of text that floats beside the cards that it is about, and never takes a click."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import Layout
from spiderqt.ui.board.scene import TableScene
from spiderqt.ui.board.spaces import MARGIN, nearest_free, taken

_WIDEST = 640
_READING_MILLISECONDS = 5000


class Callout(QLabel):
    def __init__(self, board: QWidget, table: TableScene) -> None:
        super().__init__(board, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName("callout")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._board = board
        self._table = table
        self._box: Box | None = None
        self._timer = QTimer(self, singleShot=True, interval=_READING_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, box: Box | None, lasting: bool = False) -> None:
        """On the bare cloth nearest to `box`. Without one, at the foot of the board."""
        self._box = box
        self.setText(text)
        self.show()
        self.raise_()
        self._place()
        if lasting:
            self._timer.stop()
        else:
            self._timer.start()

    def follow(self, before: Layout) -> None:
        """Stays beside the same cards when the table is laid out anew."""
        if not self.isHidden():
            cards = self._box and before.cards_in(self._box)
            self._box = self._table.shown_layout.box(*cards) if cards else None
            self._place()

    def _place(self) -> None:
        layout, box = self._table.shown_layout, self._box
        room = Box(0, 0, self._board.width() - layout.grid.margins.right, layout.grid.height)
        self.setWordWrap(False)
        width = min(self.sizeHint().width() + 2, _WIDEST, round(room.width) - 2 * MARGIN)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        lowest = room.height - layout.grid.margins.foot - self.height() - MARGIN
        x, y = (room.width - width) / 2, lowest
        if box:
            x, y = box.x + (box.width - width) / 2, min(box.bottom + 2 * MARGIN, lowest)
        x = max(min(x, room.width - width - MARGIN), MARGIN)
        wanted = Box(x, y, width, self.height())
        panels = [
            Box(panel.x(), panel.y(), panel.width(), panel.height())
            for panel in self._board.findChildren(QFrame, "panel")
            if panel.isVisible() and panel.parent() is self._board
        ]
        place = nearest_free(wanted, room, [*taken(layout), *panels]) or wanted
        self.move(round(place.x), round(place.y))
