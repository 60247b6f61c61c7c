"""The two shapes of a screen. The window makes one as an activity begins, and drops it after."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout

from spiderqt.ui.board.board import Board
from spiderqt.ui.board.grid import Margins
from spiderqt.ui.board.spaces import MARGIN
from spiderqt.ui.panel import Panel
from spiderqt.ui.plates import Plate
from spiderqt.ui.widgets import enlarged

_USUAL_HEIGHT = 560
"""Enough for most words, so that the buttons seldom move."""


class Screen(QFrame):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board

    def present(self) -> None:
        """Called once it is made."""

    def drop(self) -> None:
        self.hide()
        self.deleteLater()


class PanelScreen(Screen):
    """A panel beside the table on a wide board, and below it on a narrow one.

    Fill `panel` with `say`, `offer` and `extras`. The cards make room for it, and keep still
    while its words change.
    """

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.hide()
        self.panel = Panel(board)
        self._height = 0

    def present(self) -> None:
        self.panel.changed.connect(self._fit)
        self.board.resized.connect(self._fit_afresh)
        self.board.look_changed.connect(self._fit_afresh)
        self._fit()

    def drop(self) -> None:
        self.panel.changed.disconnect(self._fit)
        self.board.resized.disconnect(self._fit_afresh)
        self.board.look_changed.disconnect(self._fit_afresh)
        super().drop()
        self.panel.hide()
        self.panel.deleteLater()
        self.board.reserve(self, None)

    def _fit_afresh(self) -> None:
        self._height = 0
        self._fit()

    def _fit(self) -> None:
        board, panel = self.board, self.panel
        place = board.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        if width := panel.width_beside_table():
            place.setLeft(place.right() + 1 - width)
            needed = max(self._height, panel.heightForWidth(width), enlarged(_USUAL_HEIGHT))
            self._height = min(needed, place.height())
            place.setHeight(self._height)
            margins = Margins(right=width + MARGIN)
        else:
            needed = max(self._height, panel.heightForWidth(place.width()))
            self._height = min(needed, board.height() // 2)
            place.setTop(place.bottom() + 1 - self._height)
            margins = Margins(bottom=self._height + MARGIN)
        board.reserve(self, margins)
        panel.set_place(place)


class Overlay(Screen):
    """A sheet over the whole board, with a panel in its middle."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.panel = Plate()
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keeps keys from the board beneath."""

    def _fit(self) -> None:
        self.setGeometry(self.board.rect())
