"""Plays a line of moves on the board, leaving the player's game alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame, QGridLayout, QVBoxLayout

from spiderqt.api import Action, Move, Position
from spiderqt.engine.position import positions_along
from spiderqt.game.review.fair import Report
from spiderqt.game.session import Session
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.frame.review_figures import ReviewFigures
from spiderqt.ui.study.timeline import Timeline
from spiderqt.ui.text_size import enlarged
from spiderqt.ui.widgets import button, label, row, tool_button

_STEP_MILLISECONDS = 800
# Long enough to read each step.
_SLOW_STEP_MILLISECONDS = 2600
_MOST_CHOICES = 5
_LEAST_TIMELINE_ROOM = 220


class Viewer(QFrame):
    def __init__(self, session: Session, board: Board) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._board = board
        self._positions: list[Position] = []
        self.line: Sequence[Action] = ()
        self._annotate: Callable[[], object] = bool
        self._choices: list[Callable[[], object] | None] = []
        self._interval = _STEP_MILLISECONDS
        self.title = label(name="title", wrap=True)
        self.text = label(name="large", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.remark = label(name="caption", wrap=True)
        self.figures = ReviewFigures()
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
        self._buttons = [
            button("", partial(self._choose, index), primary=index == 0)
            for index in range(_MOST_CHOICES)
        ]
        self._timer = QTimer(self)

        words = QVBoxLayout()
        words.setSpacing(1)
        for part in (self.title, self.text, self.remark):
            words.addWidget(part)
        transport = QVBoxLayout()
        transport.setSpacing(2)
        transport.addLayout(row(*map(tool_button, (self.back, self.play, self.step)), spacing=2))
        transport.addLayout(row(self.speed, self._count))
        choices = QGridLayout()
        choices.setSpacing(6)
        for index, each in enumerate([*self._buttons, button(tr("Close"), session.resume)]):
            choices.addWidget(each, index % 2, index // 2)
        top, playback = row(words, self.figures), row(transport, self.timeline)
        self._controls = row(playback, choices)
        self._beside_timeline = (transport, choices)
        top.setStretch(0, 1)
        top.setAlignment(self.figures, Qt.AlignmentFlag.AlignVCenter)
        playback.setStretch(1, 1)
        self._controls.setStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(2)
        layout.setContentsMargins(14, 8, 12, 0)
        layout.addLayout(top)
        layout.addLayout(self._controls)
        self.setMinimumWidth(1)
        self.hide()

        session.changed.connect(lambda _: self._end())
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

    def begin(
        self, start: Position, line: Sequence[Action], annotate: Callable[[], object], move: int = 0
    ) -> None:
        """`annotate` is called at each move, to `say` and `offer` what belongs to it."""
        self.line, self._positions, self._annotate = line, positions_along(start, line), annotate
        self._interval = _STEP_MILLISECONDS
        self.timeline.blockSignals(True)
        self.timeline.setRange(0, len(line))
        self.timeline.setValue(move)
        self.timeline.blockSignals(False)
        self.timeline.show_report(None)
        self.figures.hide()
        # The board would otherwise change its size with the text.
        self.text.ensurePolished()
        self.text.setMinimumHeight(2 * self.text.fontMetrics().lineSpacing())
        self.show()
        self.timeline.setFocus()
        self.set_playing(False)
        self._show_move()

    def show_report(self, report: Report) -> None:
        self.timeline.show_report(report)
        self.figures.show_report(report)
        self.figures.show()

    def say(self, title: str, text: str, remark: str = "", mark: Action | None = None) -> None:
        if not self.playing and (title, text) != (self.title.text(), self.text.text()):
            accessibility.announce(self._board, f"{title}\n{text}")
        self.title.setText(title)
        self.text.setText(text)
        self.remark.setText(remark)
        self._board.mark(hint=mark)

    def offer(self, choices: Mapping[str, Callable[[], object] | None]) -> None:
        """A choice of None is shown, but cannot be taken."""
        self._choices = list(choices.values())
        for each, caption in zip_longest(self._buttons, choices):
            if each.hasFocus() and not choices.get(caption):
                self.timeline.setFocus()
            each.setVisible(caption is not None)
            each.setText(caption or "")
            each.setEnabled(bool(choices.get(caption)))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The choices go under the timeline if they would leave it too little room."""
        taken = sum(part.sizeHint().width() for part in self._beside_timeline)
        cramped = self.width() - taken < enlarged(_LEAST_TIMELINE_ROOM)
        ways = QBoxLayout.Direction
        self._controls.setDirection(ways.TopToBottom if cramped else ways.LeftToRight)

    def _choose(self, index: int) -> None:
        if act := self._choices[index]:
            act()

    def _end(self) -> None:
        self._timer.stop()
        if self.isVisible():
            self._board.setFocus()
        self.hide()

    def go_to(self, move: int) -> None:
        self.set_playing(False)
        self.timeline.setValue(move)

    def set_playing(self, playing: bool, slowly: bool = False) -> None:
        if slowly:
            self._interval = _SLOW_STEP_MILLISECONDS
        if playing and self.move_number == len(self.line):
            self.timeline.setValue(0)
        if playing and self.line:
            self._timer.start(round(self._interval / self.speed.currentData()))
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
        self._annotate()
