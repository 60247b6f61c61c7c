"""A sheet over the whole board with a panel in its middle, and the plainest one: Paused."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from spiderqt.i18n import tr
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.felt import paint_felt
from spiderqt.ui.play.controller import Controller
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

    def __init__(self, board: Board, controller: Controller) -> None:
        super().__init__(board)
        self._controller = controller
        self._resume = button(tr("Resume"), self.toggle, primary=True)
        self._resume.setAutoDefault(True)
        self.lines.addWidget(label(tr("Paused"), "headline"))
        self.lines.addWidget(self._resume)
        controller.changed.connect(self.uncover)

    def toggle(self) -> None:
        controller = self._controller
        if self.isVisible():
            controller.attach(controller.game)
        elif controller.in_earnest and not controller.game.position.won:
            controller.detach()
            self.cover()
            self._resume.setFocus()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.toggle()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self.board.deck.theme)
