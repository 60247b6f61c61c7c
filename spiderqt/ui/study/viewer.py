"""Plays a line of moves on the board, leaving the player's game alone."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFrame, QVBoxLayout

from spiderqt.api import Action, Move, Position
from spiderqt.engine.position import positions_along
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.board.board import Board
from spiderqt.ui.study.timeline import Timeline
from spiderqt.ui.widgets import button, label, row, tool_button

_STEP_MILLISECONDS = 800


class Viewer(QFrame):
    moved = Signal()
    closed = Signal()
    chosen = Signal()
    """The extra button was pressed."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._board = board
        self._positions: list[Position] = []
        self.line: Sequence[Action] = ()
        self.text = label(name="large", wrap=True)
        self.timeline = Timeline()
        self._count = label(name="figure")
        self._count.setMinimumWidth(self.fontMetrics().horizontalAdvance("000 / 0000"))
        self.back = QAction(tr("Step Back"), self)
        self.back.setShortcut("Left")
        self.play = QAction(tr("Play or Pause"), self)
        self.play.setShortcut("Space")
        self.step = QAction(tr("Step Forward"), self)
        self.step.setShortcut("Right")
        self.speed = QComboBox()
        self.speed.setAccessibleName(tr("Speed"))
        for factor in (0.5, 1, 2, 4):
            self.speed.addItem(f"{factor}×", factor)
        self.speed.setCurrentIndex(1)
        self.extra = button("", self.chosen.emit, primary=True)
        self._timer = QTimer(self)

        controls = row(
            *map(tool_button, (self.back, self.play, self.step)),
            *(self.speed, self.timeline, self._count, self.extra),
            button(tr("Close"), self.closed.emit),
        )
        controls.setStretchFactor(self.timeline, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        layout.setContentsMargins(12, 8, 12, 2)
        layout.addWidget(self.text)
        layout.addLayout(controls)
        self.hide()

        self.timeline.valueChanged.connect(self._show_move)
        self.timeline.sliderPressed.connect(lambda: self.set_playing(False))
        self.back.triggered.connect(lambda: self.go_to(self.move_number - 1))
        self.step.triggered.connect(lambda: self.go_to(self.move_number + 1))
        self.play.triggered.connect(lambda: self.set_playing(not self.playing))
        self.speed.activated.connect(lambda: self.set_playing(self.playing))
        self._timer.timeout.connect(lambda: self.timeline.setValue(self.move_number + 1))

    @property
    def move_number(self) -> int:
        return self.timeline.value()

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def begin(self, start: Position, line: Sequence[Action], extra: str) -> None:
        self.line, self._positions = line, positions_along(start, line)
        self.timeline.findings = None
        self.timeline.blockSignals(True)
        self.timeline.setRange(0, len(line))
        self.timeline.setValue(0)
        self.timeline.blockSignals(False)
        self.extra.setText(extra)
        self.show()
        self.timeline.setFocus()
        self.set_playing(False)
        self._show_move()

    def end(self) -> None:
        self._timer.stop()
        if self.isVisible():
            self._board.setFocus()
        self.hide()

    def go_to(self, move: int) -> None:
        self.set_playing(False)
        self.timeline.setValue(move)

    def set_playing(self, playing: bool) -> None:
        if playing and self.move_number == len(self.line):
            self.timeline.setValue(0)
        if playing and self.line:
            self._timer.start(round(_STEP_MILLISECONDS / self.speed.currentData()))
        else:
            self._timer.stop()
        self._paint_icons()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._paint_icons()

    def _paint_icons(self) -> None:
        colour = self.palette().text().color().name()
        self.back.setIcon(assets.icon("previous", colour))
        self.play.setIcon(assets.icon("pause" if self.playing else "play", colour))
        self.step.setIcon(assets.icon("next", colour))

    def _show_move(self) -> None:
        number = self.move_number
        last = self.line[number - 1] if number else None
        self._board.mark(hint=None, last_move=last if isinstance(last, Move) else None)
        self._board.show_position(self._positions[number])
        self._count.setText(f"{number} / {len(self.line)}")
        if number == len(self.line):
            self.set_playing(False)
        self.moved.emit()
