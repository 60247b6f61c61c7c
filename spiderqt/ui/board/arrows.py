"""Draws moves as arrows: a hint's, or the player's own move beside the steps of a better way."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRegion, QTransform

from spiderqt.engine.actions import Move
from spiderqt.engine.plans import Place
from spiderqt.i18n import tr
from spiderqt.play.events import Step
from spiderqt.ui.board.cards import FLYING_Z
from spiderqt.ui.board.drawing import PixmapItem, blank, lettering, painting, round_pen
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import Layout
from spiderqt.ui.board.sprites import CORNER, Sprites

_YOURS, _BETTER = "#a21caf", "#c2570c"
# In card widths: a rank, and the suit across from it.
_RANK, _SUIT = 0.34, 0.26
_MOST_ARROWS = 4
"""More would knot, so the later steps of a longer way only have their cards tagged."""
_LETTERS = 0.68
"""Of a tag's height."""


class Arrow(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float] | None
    """None for a tag alone."""
    colour: str
    tag: str = ""
    cards: Box | None = None
    """To be outlined."""


def colour_of(step: Step) -> str:
    return _BETTER if step.number else _YOURS


def tag_of(step: Step) -> str:
    return str(step.number or tr("You"))


def arrow_of_move(move: Move, layout: Layout, colour: str) -> Arrow:
    piles = layout.position.piles
    head = move.source, len(piles[move.source]) - move.count
    base = move.target, len(piles[move.target]) - 1
    return Arrow(_spot(layout, head), _spot(layout, base), colour)


def arrows_of_steps(steps: Sequence[Step], layout: Layout) -> tuple[Arrow, ...]:
    """Ends that meet on one card are set apart."""
    sharing = Counter(place for step in steps for place in (_tail(step), step.target))
    taken = Counter[Place]()

    def spot(place: Place) -> tuple[float, float]:
        taken[place] += 1
        return _spot(layout, place, taken[place] - 1, sharing[place])

    arrows = []
    for step in steps:
        colour, tag, tail = colour_of(step), tag_of(step), _tail(step)
        if not (step.source and tail and step.target):
            stock = layout.stock_box()
            middle = stock.x + stock.width / 2, stock.y + stock.height / 2
            arrows.append(Arrow(middle, None, colour, tag, stock))
            continue
        pile, depth = step.source
        # Marks may be set just before the position that they belong to is shown.
        depths = range(len(layout.position.piles[pile]))[depth : depth + step.lifted]
        boxes = [layout.visible_box(pile, each) for each in depths]
        cards = boxes[0].united(boxes[-1]) if boxes else None
        if len(steps) <= _MOST_ARROWS or step.number <= 1:
            arrows.append(Arrow(spot(tail), spot(step.target), colour, tag, cards))
        elif cards:
            arrows.append(Arrow(spot(tail), None, colour, tag, cards))
    return tuple(arrows)


def _tail(step: Step) -> Place | None:
    """A number fits between a rank and its suit. The player's tag needs the last card's body."""
    if step.source and not step.number:
        return step.source[0], step.source[1] + step.lifted - 1
    return step.source


def _spot(layout: Layout, place: Place, index: int = 0, count: int = 1) -> tuple[float, float]:
    """Clear of the card's rank and suit: on its body, or else between them."""
    (pile, depth), grid = place, layout.grid
    length, last = len(layout.position.piles[pile]), layout.tail_box(pile)
    across, share = last.x + last.width / 2, (index + 1) / (count + 1)
    if 0 <= depth < length - 1:
        strip = layout.visible_box(pile, depth)
        return across + (share - 0.5) * last.width * 0.7, strip.y + strip.height / 2
    if depth == length - 1 or not length:
        return across, last.y + last.height * (0.1 + 1.0 * share)
    room = grid.card_width * 0.34
    return across, min(
        last.bottom + room * (index + 0.8), grid.height - room * (count - index - 0.5)
    )


def indices_of(layout: Layout) -> tuple[Box, ...]:
    """Each rank and suit in view, which an arrow passes behind."""
    grid, boxes = layout.grid, []
    rank, suit = grid.card_width * _RANK, grid.card_width * _SUIT
    for number, pile in enumerate(layout.position.piles):
        for depth in range(len(pile.down), len(pile)):
            card = layout.visible_box(number, depth)
            top, height = card.y + 2, min(card.height, grid.readable_step) - 3
            boxes += [Box(card.x + 2, top, rank - 2, height)]
            boxes += [Box(card.right - suit, top, suit - 2, height)]
    return tuple(boxes)


def arrows_item(arrows: Sequence[Arrow], indices: Sequence[Box], sprites: Sprites) -> PixmapItem:
    width = sprites.width
    line, size = max(width * 0.05, 3), max(width * 0.27, 19)
    shafts = {each: _shaft(each.start, each.end, sprites.height) for each in arrows if each.end}
    shapes = [shaft.boundingRect() for shaft in shafts.values()]
    area = QRectF()
    for rect in shapes + [QRectF(*each.cards) for each in arrows if each.cards]:
        area |= rect
    bounds = area.adjusted(-width / 2, -size, width / 2, size).toAlignedRect()
    clear = QRegion(bounds)
    for box in indices:
        clear -= QRegion(QRectF(*box).toRect())
    pixmap = blank(bounds.size().toSizeF(), sprites.pixel_ratio)
    with painting(pixmap) as painter:
        painter.translate(-bounds.topLeft())
        for arrow in arrows:
            if arrow.cards:
                # One card may move in both ways, and then has both outlines.
                edge, outline = (
                    arrow.cards.grown(line * 0.5 * (arrow.colour == _YOURS)),
                    QPainterPath(),
                )
                outline.addRoundedRect(QRectF(*edge), width * CORNER, width * CORNER)
                painter.strokePath(outline, round_pen(arrow.colour, line * 0.8))
        painter.setClipRegion(clear)
        for arrow, shaft in shafts.items():
            _paint_shaft(painter, shaft, arrow.colour, line)
        painter.setClipping(False)
        for arrow, shaft in shafts.items():
            painter.strokePath(head := _head(shaft, line), round_pen("white", 3))
            painter.fillPath(head, QColor(arrow.colour))
        for arrow in arrows:
            if arrow.tag:
                tag = QRectF(QPointF(), tag_size(arrow.tag, size))
                tag.moveCenter(QPointF(*arrow.start))
                paint_tag(painter, tag, arrow.tag, arrow.colour)
    return PixmapItem(pixmap, FLYING_Z - 0.75, bounds.x(), bounds.y())


def tag_size(text: str, height: float) -> QSizeF:
    word = lettering(text, height * _LETTERS, QPointF()).boundingRect().width()
    return QSizeF(max(height, word + height * 0.55), height)


def paint_tag(painter: QPainter, rect: QRectF, text: str, colour: str) -> None:
    plate, radius = QPainterPath(), rect.height() / 2
    plate.addRoundedRect(rect, radius, radius)
    painter.strokePath(plate, round_pen("white", 3))
    painter.fillPath(plate, QColor(colour))
    painter.fillPath(lettering(text, rect.height() * _LETTERS, rect.center()), QColor("white"))


def _shaft(start: tuple[float, float], end: tuple[float, float], height: float) -> QPainterPath:
    """It sags, and less when it goes left, so that an arrow and its return keep apart."""
    first, last = QPointF(*start), QPointF(*end)
    across = last.x() - first.x()
    sag = min(abs(across) * 0.3, height * 0.9) * (1 if across > 0 else 0.55)
    curve = QPainterPath(first)
    curve.quadTo((first + last) / 2 + QPointF(0, sag), last)
    return curve


def _paint_shaft(painter: QPainter, shaft: QPainterPath, colour: str, line: float) -> None:
    painter.strokePath(shaft, round_pen("white", line + 3))
    pen = round_pen(colour, line)
    if colour == _YOURS:
        pen.setDashPattern([1.2, 2])
    painter.strokePath(shaft, pen)


def _head(shaft: QPainterPath, line: float) -> QPainterPath:
    tip, behind = shaft.pointAtPercent(1), shaft.pointAtPercent(0.97)
    turn = QTransform().translate(tip.x(), tip.y())
    turn.rotateRadians(math.atan2(tip.y() - behind.y(), tip.x() - behind.x()))
    corners = ((2.2, 0), (-2, 2.2), (-2, -2.2), (2.2, 0))
    head = QPainterPath()
    head.addPolygon(turn.map(QPolygonF([QPointF(x, y) * line for x, y in corners])))
    return head
