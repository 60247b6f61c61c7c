"""The win: a web is spun across the table, and the eight Kings take their places on its legs."""

from __future__ import annotations

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)

from spiderqt.engine.cards import KING, Card
from spiderqt.game.session import Change, Session
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.felt import paint_felt, translucent
from spiderqt.ui.board.layout import completed_y
from spiderqt.ui.frame.end_panel import EndPanel
from spiderqt.ui.frame.overlay import Overlay

_MILLISECONDS = 2000
_PANEL_APPEARS = 0.45
_SPOKES = 16
_RINGS = 9
_SILK = QColor("#f2d88a")


class Celebration(Overlay):
    def __init__(self, board: Board, session: Session, end_panel: EndPanel) -> None:
        super().__init__(board)
        self._session = session
        self._end_panel = end_panel
        self._due = False
        self._spinning = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._spinning.valueChanged.connect(self._advance)
        self._progress = 1.0
        self.lines.addWidget(end_panel)
        session.changed.connect(self._follow_game)
        board.settled.connect(self._begin)

    def _follow_game(self, _change: Change) -> None:
        self._spinning.stop()
        self.uncover()
        self._due = self._session.shows_win
        self._begin()

    def _begin(self) -> None:
        if not self._due or self.board.busy:
            return
        self._due = False
        self.cover()
        self.setFocus()
        accessibility.announce(self.board, self._end_panel.spoken)
        self._advance(0.0)
        self._spinning.setDuration(round(_MILLISECONDS * self.board.cards.pace))
        self._spinning.start()
        if not self.board.cards.pace:
            self._skip()

    def _advance(self, progress: float) -> None:
        self._progress = progress
        if self.panel.isVisible() != (progress >= _PANEL_APPEARS):
            self.panel.setVisible(progress >= _PANEL_APPEARS)
            if self.panel.isVisible():
                self._end_panel.setFocus()
        self.update()

    def _skip(self) -> None:
        self._spinning.stop()
        self._advance(1.0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self.board.deck.theme)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._paint_web(painter)
            self._paint_kings(painter)

    def _on_web(self, turn: float, reach: float) -> QPointF:
        """`turn` is a share of the way round; a `reach` of 1 touches the sides."""
        angle = turn * math.tau
        return QPointF(
            self.width() / 2 * (1 + reach * math.sin(angle)),
            self.height() / 2 * (1 - reach * math.cos(angle)),
        )

    def _paint_web(self, painter: QPainter) -> None:
        middle, width = self._on_web(0, 0), max(self.height() / 520, 1)
        painter.setPen(QPen(translucent(_SILK, 0.5), width))
        for spoke in range(_SPOKES):
            painter.drawLine(QLineF(middle, self._on_web(spoke / _SPOKES, self._progress * 4)))
        for thread in range(round(_SPOKES * _RINGS * self._progress)):
            reach, turn = 0.15 * (thread // _SPOKES + 1), thread / _SPOKES
            silk = QPainterPath(self._on_web(turn, reach))
            sag = self._on_web(turn + 0.5 / _SPOKES, reach * 0.9)
            silk.quadTo(sag, self._on_web(turn + 1 / _SPOKES, reach))
            painter.drawPath(silk)

    def _paint_kings(self, painter: QPainter) -> None:
        layout, sprites = self.board.resting_layout, self.board.sprites
        grid, suits = layout.grid, layout.position.completed
        half = QPointF(grid.card_width, grid.card_height) / 2
        for run, suit in enumerate(suits):
            delay = (len(suits) - 1 - run) * 0.06
            eased = 1 - (1 - min(max((self._progress - delay) / 0.45, 0), 1)) ** 3
            turn = (run + 0.5) / len(suits)
            origin = QPointF(grid.gutter_x, completed_y(grid, run)) + half
            painter.save()
            painter.translate(origin + (self._on_web(turn, 0.76) - origin) * eased)
            painter.rotate(eased * (360 + 14 * math.sin(turn * math.tau)))
            painter.drawPixmap(sprites.offset - half, sprites.get(Card(KING, suit)))
            painter.restore()
