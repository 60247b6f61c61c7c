"""The win: a web is spun across the table, and the eight Kings take their places on its legs."""

from __future__ import annotations

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QLabel

from spiderqt.api import Solution
from spiderqt.engine.cards import KING, Card
from spiderqt.game.clock import format_duration
from spiderqt.game.daily import Crown, crown_for_win
from spiderqt.game.game import Game
from spiderqt.host.kinds import SCORING
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.felt import paint_felt, translucent
from spiderqt.ui.board.layout import completed_y
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.header import Figure
from spiderqt.ui.frame.overlay import Overlay
from spiderqt.ui.play.controller import Controller
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import button, label, row

_MILLISECONDS = 2000
_PANEL_APPEARS = 0.45
_SPOKES = 16
_RINGS = 9
_SILK = QColor("#f2d88a")
_SECONDS_FOR_PAR = 1.5


class Celebration(Overlay):
    def __init__(
        self, board: Board, services: Services, controller: Controller, actions: Actions
    ) -> None:
        super().__init__(board)
        self._services = services
        self._controller = controller
        self._records: list[str] = []
        self._due = False
        self._spinning = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._spinning.valueChanged.connect(self._advance)
        self._progress = 1.0

        self._crown = QLabel()
        self.score, self.moves, self.par, self.time = (
            Figure(caption, "bigFigure")
            for caption in (tr("Score"), tr("Moves"), tr("Par"), tr("Time"))
        )
        self.par.setToolTip(tr("The fewest moves found for this deal"))
        self.remarks = label(name="large")
        self.remarks.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._new = button(tr("New Game"), actions.new.trigger, primary=True)
        self._new.setAutoDefault(True)
        review = button(tr("Review"), actions.review.trigger)
        statistics = button(tr("Statistics"), actions.statistics.trigger)
        self.lines.addLayout(row(None, self._crown, label(tr("You won!"), "headline"), None))
        self.lines.addLayout(row(self.score, self.moves, self.par, self.time, spacing=14))
        self.lines.addWidget(self.remarks)
        self.lines.addLayout(row(self._new, review, statistics))

        controller.changed.connect(self._follow_game)
        controller.won.connect(self._keep_records)
        board.settled.connect(self._begin)

    def _keep_records(self, records: list[str]) -> None:
        self._records = records
        self._describe(self._controller.game)

    def _follow_game(self) -> None:
        game = self._controller.game
        self._spinning.stop()
        self._services.tasks.cancel("par")
        self.uncover()
        self._records = []
        self._due = game.position.won and self._controller.in_earnest
        if self._due:
            self._describe(game)
            self.par.show_value("…")
            self._services.solve(
                "par", game.history.start, self._show_par, _SECONDS_FOR_PAR, short=True
            )
            self._begin()

    def _show_par(self, solution: Solution) -> None:
        played = self._controller.game.tally().moves
        self.par.show_value(min(len(solution.moves) or played, played))

    def _describe(self, game: Game) -> None:
        tally = game.tally()
        timed = self._services.host.choose(SCORING, game.scoring).shows_clock
        self.score.show_value(self._services.score(game))
        self.moves.show_value(tally.moves)
        self.time.show_value(format_duration(tally.seconds) if timed else None)
        names = {"score": tr("best score"), "moves": tr("fewest moves")}
        if timed:
            names["time"] = tr("best time")
        remarks = []
        if records := [names[record] for record in self._records if record in names]:
            remarks.append(tr("New record: {records}", records=", ".join(records)))
        if game.assisted:
            remarks.append(tr("An assisted win: it counts, but sets no record"))
        self._crown.setVisible(game.daily is not None)
        if game.daily:
            crown = crown_for_win(game)
            self._crown.setPixmap(assets.icon(f"crown-{crown}", size=44).pixmap(44))
            gold = crown is Crown.GOLD
            remarks.append(tr("A gold crown") if gold else tr("A silver crown"))
        self.remarks.setText("\n".join(remarks))
        self.remarks.setVisible(bool(remarks))

    def _begin(self) -> None:
        if not self._due or self.board.busy:
            return
        self._due = False
        self.cover()
        self.setFocus()
        self._controller.said.emit(f"{tr('You won!')} {self.remarks.text()}")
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
                self._new.setFocus()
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
