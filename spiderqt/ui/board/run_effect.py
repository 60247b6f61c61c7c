"""The moment when a completed run leaves the table: sparks, and its points rising."""

from __future__ import annotations

import math
import random

from PySide6.QtCore import QPointF, QSizeF, QVariantAnimation
from PySide6.QtGui import QColor, QLinearGradient, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from spiderqt.engine.cards import KING
from spiderqt.engine.position import Position
from spiderqt.engine.rules import run_length
from spiderqt.ui.board.cards import FLYING_Z
from spiderqt.ui.board.drawing import GOLD, PixmapItem, blank, lettering, painting, round_pen
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import Layout
from spiderqt.ui.board.sprites import Sprites

_MILLISECONDS = 1300
_SPARKS = 22
_Z = 3 * FLYING_Z


def whole_runs(position: Position) -> list[int]:
    """The piles that end in a King-to-Ace run, which the board shows just before it leaves."""
    return [index for index, pile in enumerate(position.piles) if run_length(pile.up) == KING]


class RunEffect:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        # Each with where it starts, how far it drifts, and the share of the time that it lasts.
        self._items: list[tuple[PixmapItem, QPointF, QPointF, float]] = []
        self._animation = QVariantAnimation(scene, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self.stop)

    @property
    def moving(self) -> bool:
        return bool(self._items)

    def play(
        self, before: Layout, after: Position, sprites: Sprites, bonus: int, pace: float
    ) -> None:
        """Does nothing unless a run that `before` showed has left."""
        piles = whole_runs(before.position)
        if not piles or len(after.completed) <= len(before.position.completed):
            return
        self.stop()
        for pile in piles:
            box = before.tail_box(pile, KING)
            self._add_sparks(box, sprites)
            if bonus:
                self._add_points(box, sprites, bonus)
        self._animation.setDuration(round(_MILLISECONDS * max(pace, 0.8)))
        self._animation.start()
        self._advance(0)

    def stop(self) -> None:
        self._animation.stop()
        for item, *_ in self._items:
            self._scene.removeItem(item)
        self._items.clear()

    def _add_sparks(self, box: Box, sprites: Sprites) -> None:
        rng = random.Random()
        pictures = [spark(sprites.width * size, sprites.pixel_ratio) for size in (0.14, 0.2, 0.3)]
        for _ in range(_SPARKS):
            start = QPointF(box.x + rng.random() * box.width, box.y + rng.random() * box.height)
            angle, reach = rng.uniform(0, math.tau), sprites.width * rng.uniform(0.5, 1.3)
            drift = QPointF(math.cos(angle), math.sin(angle)) * reach
            self._add(rng.choice(pictures), start, drift, rng.uniform(0.5, 0.9))

    def _add_points(self, box: Box, sprites: Sprites, bonus: int) -> None:
        pixels = sprites.width * 0.5
        size = QSizeF(pixels * 4, pixels * 1.4)
        text = lettering(f"{bonus:+}", pixels, QPointF(size.width(), size.height()) / 2)
        gold = QLinearGradient(0, size.height() * 0.25, 0, size.height() * 0.75)
        gold.setStops([(0, QColor("#fff6d2")), (1, QColor("#efb53a"))])
        pixmap = blank(size, sprites.pixel_ratio)
        with painting(pixmap) as painter:
            painter.strokePath(text, round_pen("#3a2404", pixels * 0.17))
            painter.fillPath(text, gold)
        half = text.boundingRect().width() / 2 + pixels / 4
        x = min(max(box.x + box.width / 2, half), self._scene.width() - half)
        start = QPointF(x, box.y + box.height - sprites.height * 0.6)
        self._add(pixmap, start, QPointF(0, -sprites.height * 0.8), 1)

    def _add(self, pixmap: QPixmap, middle: QPointF, drift: QPointF, life: float) -> None:
        item = PixmapItem(pixmap, _Z + life)
        self._items.append((item, middle - item.boundingRect().center(), drift, life))
        self._scene.addItem(item)

    def _advance(self, time: float) -> None:
        for item, start, drift, life in self._items:
            age = min(time / life, 1)
            item.move_to(start + drift * (1 - (1 - age) ** 3))
            item.setOpacity(min((1 - age) * 3, 1))


def spark(size: float, pixel_ratio: float) -> QPixmap:
    """A four-pointed star."""
    pixmap, half = blank(QSizeF(size, size), pixel_ratio), size / 2
    star = QPainterPath(QPointF(half, 0))
    for tip in ((size, half), (half, size), (0, half), (half, 0)):
        star.quadTo(QPointF(half, half), QPointF(*tip))
    with painting(pixmap) as painter:
        painter.fillPath(star, QColor(GOLD))
        painter.setBrush(QColor("#fffbe8"))
        painter.drawEllipse(QPointF(half, half), size * 0.1, size * 0.1)
    return pixmap
