"""Tells the player when saving fails or data was damaged, and resumes saving when it can."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel

from spiderqt.i18n import tr
from spiderqt.store.store import Store
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.frame.banner import Banner

RETRY_MILLISECONDS = 3000


class SavingWarning(QLabel):
    def __init__(self, store: Store, banner: Banner, board: Board) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("warning")
        self._store = store
        self._banner = banner
        self._board = board
        self._retry = QTimer(self, interval=RETRY_MILLISECONDS, singleShot=True)
        self._retry.timeout.connect(self._try_again)
        self.hide()

    def check(self) -> None:
        database = self._store.database
        if database.problem and not self._retry.isActive():
            self._retry.start()
        if database.problem and self.isHidden():
            text = tr("Not saving: {cause}. You can play on; saving resumes when it can.")
            self.setText(text.format(cause=database.problem))
            accessibility.announce(self._board, self.text())
        self.setVisible(database.problem is not None)
        while database.set_aside:
            text = tr(
                "Your saved data was damaged. All that could be read has been recovered, "
                "and the damaged file is kept as {path}"
            )
            self._banner.post("damaged", text.format(path=database.set_aside.pop()))
        while self._store.spoilt:
            text = tr("A saved game was damaged ({cause}). What could be read is kept.")
            self._banner.post("spoilt", text.format(cause=self._store.spoilt.pop()))

    def _try_again(self) -> None:
        self._store.database.retry()
        self.check()
