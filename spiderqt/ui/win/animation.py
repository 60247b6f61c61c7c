"""Paints a show, and then the fans in which it ends."""

from __future__ import annotations

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap, QTransform

from spiderqt.ui.board.board import Board
from spiderqt.ui.board.drawing import GOLD, painting, translucent
from spiderqt.ui.board.run_effect import spark
from spiderqt.ui.win.shows import Pose, Show, Stage, fans, towards

_FADE_SECONDS = 0.3
_DEAL_INTERVAL, _DEAL_SECONDS = 0.016, 0.35
_SPOKES, _RINGS = 16, 9


class WinAnimation:
    """Cards at rest are painted once, on a canvas, so that a frame draws only those that move."""

    def __init__(self, board: Board, show: type[Show] | None) -> None:
        self._sprites = sprites = board.sprites
        self._stage = stage = Stage.of(board.resting_layout, board.width())
        self._show = show(stage) if show else None
        self._fans = fans(stage)
        self._dealt = 0
        self._sparks = [
            spark(2 + sprites.width * size / 40, sprites.pixel_ratio) for size in range(12)
        ]
        self._canvas = QPixmap(board.size() * sprites.pixel_ratio)
        self._canvas.setDevicePixelRatio(sprites.pixel_ratio)
        with painting(self._canvas) as painter:
            board.felt.paint(painter, QRectF(board.rect()))
            self._paint_web(painter)
        self._trails = self._canvas.copy() if self._show and self._show.leaves_trails else None
        self._show_ends = self._show.seconds if self._show else 0
        self.seconds = self._show_ends + _FADE_SECONDS + self._landing(len(self._fans))

    def paint(self, painter: QPainter, time: float) -> None:
        """`time` must not go back."""
        if self._show and time < self._show_ends + _FADE_SECONDS:
            self._paint_show(painter, self._show, time)
        else:
            self._trails = None
            self._paint_fans(painter, time - self._show_ends - _FADE_SECONDS)

    def _paint_show(self, painter: QPainter, show: Show, time: float) -> None:
        poses = list(show.poses(time))
        if self._trails:
            with painting(self._trails) as trails:
                self._draw(trails, poses)
            painter.drawPixmap(0, 0, self._trails)
        else:
            painter.drawPixmap(0, 0, self._canvas)
            self._draw(painter, poses)
        if time > self._show_ends:
            painter.setOpacity((time - self._show_ends) / _FADE_SECONDS)
            painter.drawPixmap(0, 0, self._canvas)

    def _paint_fans(self, painter: QPainter, time: float) -> None:
        landed = sum(self._landing(index) <= time for index in range(len(self._fans)))
        with painting(self._canvas) as canvas:
            self._draw(canvas, self._fans[self._dealt : landed])
        self._dealt = landed
        painter.drawPixmap(0, 0, self._canvas)
        middle = Pose(None, self._stage.width / 2, self._stage.height / 2, -90, 0.3)
        flying = [
            towards(middle, pose, progress)
            for index, pose in enumerate(self._fans[landed:], landed)
            if (progress := (time - index * _DEAL_INTERVAL) / _DEAL_SECONDS) > 0
        ]
        self._draw(painter, flying)

    def _landing(self, index: int) -> float:
        return index * _DEAL_INTERVAL + _DEAL_SECONDS

    def _draw(self, painter: QPainter, poses: list[Pose]) -> None:
        sprites = self._sprites
        corner = sprites.offset - QPointF(sprites.width, sprites.height) / 2
        left, top = corner.x(), corner.y()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for card, x, y, angle, scale in poses:
            if card and not angle and scale == 1:
                painter.drawPixmap(round(x + left), round(y + top), sprites.get(card))
            elif card:
                painter.setTransform(QTransform(scale, 0, 0, scale, x, y).rotate(angle))
                painter.drawPixmap(corner, sprites.get(card))
                painter.resetTransform()
            else:
                picture = self._sparks[round(scale * (len(self._sparks) - 1))]
                half = picture.deviceIndependentSize().width() / 2
                painter.drawPixmap(round(x - half), round(y - half), picture)

    def _paint_web(self, painter: QPainter) -> None:
        width, height = self._stage.width, self._stage.height

        def on_web(turn: float, reach: float) -> QPointF:
            """`turn` is a share of the way round; a `reach` of 1 touches the sides."""
            across, down = math.sin(turn * math.tau), -math.cos(turn * math.tau)
            return QPointF(width * (1 + reach * across), height * (1 + reach * down)) / 2

        painter.setPen(QPen(translucent(GOLD, 0.3), max(height / 700, 1)))
        for spoke in range(_SPOKES):
            turn, next_turn = spoke / _SPOKES, (spoke + 1) / _SPOKES
            painter.drawLine(QLineF(on_web(0, 0), on_web(turn, 1.5)))
            for ring in range(1, _RINGS + 1):
                thread = QPainterPath(on_web(turn, 0.15 * ring))
                sag = on_web((turn + next_turn) / 2, 0.135 * ring)
                thread.quadTo(sag, on_web(next_turn, 0.15 * ring))
                painter.drawPath(thread)
