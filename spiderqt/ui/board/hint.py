"""Shows a hint: a glow on the cards and their target, an arrow, and a ghost that glides there."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, QVariantAnimation
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from spiderqt.engine.actions import Action, Move
from spiderqt.ui.board.arrows import arrow_of_move, arrows_item, indices_of
from spiderqt.ui.board.cards import FLYING_Z
from spiderqt.ui.board.drawing import PixmapItem
from spiderqt.ui.board.glow import glow
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import Layout
from spiderqt.ui.board.sprites import Sprites

_GLIDES = 2
_GLIDE_MILLISECONDS = 1500
_GHOST_OPACITY = 0.9


class HintPainter:
    """The ghost goes after a few glides: at rest it would be taken for a real card."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.ghost: PixmapItem | None = None
        self.arrow: PixmapItem | None = None
        self.glows: list[PixmapItem] = []
        self._scene = scene
        self._hint: Action | None = None
        self._drawn: object = None
        self._path = (QPointF(), QPointF())
        self._animation = QVariantAnimation(scene, startValue=0.0, endValue=1.0)
        self._animation.setLoopCount(_GLIDES)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self._advance)

    @property
    def moving(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def show(
        self, hint: Action | None, layout: Layout, sprites: Sprites, accent: str, pace: float
    ) -> None:
        drawn = hint and (hint, layout, sprites, accent)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        self._clear()
        if isinstance(hint, Move):
            self._show_move(hint, layout, sprites, QColor(accent))
        elif hint:
            self._add_glow(layout.stock_box(), QColor(accent), sprites)
        if hint != self._hint:
            self._hint = hint
            self._animation.stop()
            if hint and pace:
                self._animation.setDuration(round(_GLIDE_MILLISECONDS * max(pace, 0.8)))
                self._animation.start()
        self._advance()

    def _clear(self) -> None:
        for item in filter(None, [*self.glows, self.ghost, self.arrow]):
            self._scene.removeItem(item)
        self.glows, self.ghost, self.arrow = [], None, None

    def _show_move(self, move: Move, layout: Layout, sprites: Sprites, accent: QColor) -> None:
        # A hint may be marked just before the position that it belongs to is shown.
        cards = layout.position.piles[move.source].up[-move.count :]
        if not cards:
            return
        grid, source = layout.grid, layout.tail_box(move.source, move.count)
        target, step = layout.tail_box(move.target), layout.step(move.source)
        landing = QPointF(target.x, target.y)
        if layout.position.piles[move.target]:
            landing += QPointF(0, round(max(layout.step(move.target), grid.readable_step)))
        if landing.y() + (len(cards) - 1) * step > grid.top + grid.room:
            cards = cards[:1]
        self.ghost = PixmapItem(sprites.stack(cards, step), FLYING_Z - 2)
        self.ghost.setOffset(sprites.offset)
        self.arrow = arrows_item(
            (arrow_of_move(move, layout, accent.name()),), indices_of(layout), sprites
        )
        for item in (self.ghost, self.arrow):
            self._scene.addItem(item)
        self._path = QPointF(source.x, source.y), landing
        self._add_glow(source, accent, sprites)
        self._add_glow(target, accent, sprites, dashed=True)

    def _add_glow(self, box: Box, accent: QColor, sprites: Sprites, dashed: bool = False) -> None:
        item = glow(box, accent.name(), sprites, FLYING_Z - 3, dashed)
        self._scene.addItem(item)
        self.glows.append(item)

    def _advance(self) -> None:
        time = self._animation.currentValue() if self.moving else 1
        if self.ghost is None:
            for item in self.glows:
                item.setOpacity(0.7 + 0.3 * math.cos(time * math.tau))
            return
        # The ghost appears on its cards, glides, and fades at the target.
        travel = min(max((time - 0.1) / 0.55, 0), 1)
        eased = travel * travel * (3 - 2 * travel)
        start, end = self._path
        self.ghost.move_to(start + (end - start) * eased)
        self.ghost.erase()
        self.ghost.setOpacity(_GHOST_OPACITY * min((1 - time) / 0.25, 1))
