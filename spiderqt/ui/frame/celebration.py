"""A won game: one of the shows, and the panel over it. A click or a key skips to the end."""

from __future__ import annotations

import random

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from spiderqt.game.session import Change, Session
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.frame.end_panel import EndPanel
from spiderqt.ui.frame.overlay import Overlay
from spiderqt.ui.win.animation import WinAnimation
from spiderqt.ui.win.shows import SHOWS

_PANEL_APPEARS_SECONDS = 1.3
_COUNT_MILLISECONDS = 1400


class Celebration(Overlay):
    def __init__(self, board: Board, session: Session, end_panel: EndPanel) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.shows = list(SHOWS)
        """The first is next."""
        random.shuffle(self.shows)
        self._session = session
        self._end_panel = end_panel
        self._due = False
        self._animation: WinAnimation | None = None
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._advance)
        self._clock.finished.connect(self.update)
        self.lines.addWidget(end_panel)
        session.changed.connect(self._follow_game)
        board.settled.connect(self._begin)
        board.resized.connect(self._start_afresh)
        board.look_changed.connect(self._start_afresh)

    @property
    def moving(self) -> bool:
        return self._clock.state() == QVariantAnimation.State.Running

    def _follow_game(self, _change: Change) -> None:
        self._clock.stop()
        self._animation = None
        self.uncover()
        self._due = self._session.shows_win
        self._begin()

    def _begin(self) -> None:
        if not self._due or self.board.busy:
            return
        self._due = False
        self.panel.hide()
        self.cover()
        self.setFocus()
        accessibility.announce(self.board, self._end_panel.spoken)
        if not self.board.cards.pace:
            self.skip()
            return
        self._animation = WinAnimation(self.board, self.shows[0])
        self.shows.append(self.shows.pop(0))
        self._clock.setDuration(round(self._animation.seconds * 1000))
        self._clock.start()

    def _advance(self) -> None:
        if self.panel.isHidden() and self._clock.currentTime() >= _PANEL_APPEARS_SECONDS * 1000:
            self._show_panel()
            self._end_panel.score.count_up(_COUNT_MILLISECONDS)
        self.update()

    def skip(self) -> None:
        self._clock.stop()
        self._end_panel.score.count_up(0)
        if self.panel.isHidden():
            self._show_panel()
        self.update()

    def _start_afresh(self) -> None:
        """What was painted no longer fits, so the last picture is painted anew."""
        self._animation = None
        if self.isVisible():
            self.skip()

    def _show_panel(self) -> None:
        self.panel.show()
        self._end_panel.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._animation = self._animation or WinAnimation(self.board, None)
        time = self._clock.currentTime() / 1000 if self.moving else self._animation.seconds
        with QPainter(self) as painter:
            self._animation.paint(painter, time)
