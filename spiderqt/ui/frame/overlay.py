"""A sheet over the whole board with a panel in its middle, and the plainest one: Paused."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from spiderqt.game.session import Change, Mode, Session
from spiderqt.i18n import tr
from spiderqt.ui.board.board import Board
from spiderqt.ui.widgets import button, label


class Overlay(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.panel = QFrame()
        self.panel.setObjectName("panel")
        self.lines = QVBoxLayout(self.panel)
        self.lines.setSpacing(12)
        self.lines.setContentsMargins(26, 18, 26, 20)
        QGridLayout(self).addWidget(self.panel, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self.hide()
        board.resized.connect(self._fit)
        board.look_changed.connect(self.update)

    def cover(self) -> None:
        self._fit()
        self.show()
        self.raise_()

    def uncover(self) -> None:
        if self.isVisible():
            self.board.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keeps keys from the board beneath."""

    def _fit(self) -> None:
        self.setGeometry(self.board.rect())


class Pause(Overlay):
    """Hides the cards, as the clock is stopped."""

    def __init__(self, board: Board, session: Session) -> None:
        super().__init__(board)
        self._session = session
        self._resume = button(tr("Resume"), session.resume, primary=True)
        self._resume.setAutoDefault(True)
        self.lines.addWidget(label(tr("Paused"), "headline"))
        self.lines.addWidget(self._resume)
        session.changed.connect(self._follow_mode)

    def _follow_mode(self, _change: Change) -> None:
        if self._session.mode is Mode.PAUSED:
            self.cover()
            self._resume.setFocus()
        else:
            self.uncover()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._session.resume()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.board.felt.paint(painter, QRectF(self.rect()))
