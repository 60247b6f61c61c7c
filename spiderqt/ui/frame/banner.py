"""News and offers that float at the foot of the board, and interrupt nothing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFrame, QLayout

from spiderqt.game.signals import Choices
from spiderqt.i18n import tr
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.widgets import button, label, row

_MARGIN = 8


class Banner(QObject):
    """Shows the latest post. Withdrawing or closing it uncovers the one before."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self._posts: dict[str, tuple[str, Choices]] = {}
        self._panel: QFrame | None = None
        board.resized.connect(self._rebuild)

    @property
    def text(self) -> str:
        return next(reversed(self._posts.values()))[0] if self._posts else ""

    def post(self, key: str, text: str, choices: Choices | None = None) -> None:
        if self._posts.get(key, [""])[0] != text:
            self._posts.pop(key, None)
            self._posts[key] = (text, choices or {})
            accessibility.announce(self._board, text)
            self._rebuild()

    def withdraw(self, key: str) -> None:
        if self._posts.pop(key, None):
            self._rebuild()

    def _rebuild(self) -> None:
        board = self._board
        if self._panel:
            if self._panel.isAncestorOf(board.focusWidget() or board):
                board.setFocus()
            self._panel.hide()
            self._panel.deleteLater()
            self._panel = None
        if self._posts:
            self._panel = self._build(*next(reversed(self._posts.items())))
        board.keep_clear(self._panel.height() + _MARGIN if self._panel else 0)

    def _build(self, key: str, post: tuple[str, Choices]) -> QFrame:
        def choose(act: Callable[[], object]) -> None:
            self.withdraw(key)
            act()

        text, choices = label(post[0], "large"), post[1]
        buttons = [
            button(caption, partial(choose, act), primary=index == 0)
            for index, (caption, act) in enumerate(choices.items())
        ]
        buttons.append(button(tr("Close"), lambda: self.withdraw(key)))
        panel = QFrame(self._board)
        panel.setObjectName("panel")
        panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        layout = row(text, *buttons)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 9, 10, 9)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        panel.setLayout(layout)
        panel.ensurePolished()
        room = self._board.size()
        width = min(panel.sizeHint().width() + 8, room.width() - 2 * _MARGIN)
        text.setWordWrap(True)
        height = min(layout.heightForWidth(width), room.height() // 3)
        panel.setGeometry(
            (room.width() - width) // 2, room.height() - height - _MARGIN, width, height
        )
        panel.show()
        return panel
