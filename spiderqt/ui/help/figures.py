"""Pictures for the help pages, drawn with the player's own deck."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from spiderqt.engine.notation import parse_pile
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.drawing import translucent
from spiderqt.ui.board.felt import Felt, table_of
from spiderqt.ui.board.sprites import CORNER, Sprites

_CARD_WIDTH = 72
_GAP = 16
_FACE_DOWN_STEP = 7


def draw_figure(recipe: str, deck: Deck, pixel_ratio: float) -> QImage:
    """`recipe` is piles with `/` between them: `2H_|_8S_7S` is a pile, `to` an arrow, `_` a gap."""
    height = round(_CARD_WIDTH * deck.aspect)
    step = round(height * max(deck.theme.index_height, 0.16))
    columns = [
        None if part == "to" else parse_pile(part.replace("_", " ")) for part in recipe.split("/")
    ]
    depth = max(
        len(pile.down) * _FACE_DOWN_STEP + max(len(pile.up) - 1, 0) * step
        for pile in columns
        if pile is not None
    )
    size = QSize(len(columns) * (_CARD_WIDTH + _GAP) + _GAP, depth + height + 2 * _GAP)
    image = QImage(size * pixel_ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(pixel_ratio)
    sprites = Sprites(deck, _CARD_WIDTH, height, pixel_ratio)
    with QPainter(image) as painter:
        Felt(table_of(deck.theme)).paint(painter, QRectF(0, 0, size.width(), size.height()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, pile in enumerate(columns):
            box = QRectF(_GAP + index * (_CARD_WIDTH + _GAP), _GAP, _CARD_WIDTH, height)
            if pile is None:
                _draw_arrow(painter, box.center(), deck)
                continue
            painter.setPen(QPen(translucent(deck.theme.ink, 0.4), 1.5))
            radius = _CARD_WIDTH * CORNER
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), radius, radius)
            for card in [None] * len(pile.down) + list(pile.up):
                painter.drawPixmap(box.topLeft() + sprites.offset, sprites.get(card))
                box.translate(0, step if card else _FACE_DOWN_STEP)
    return image


def _draw_arrow(painter: QPainter, middle: QPointF, deck: Deck) -> None:
    ink = translucent(deck.theme.ink, 1)
    painter.setPen(QPen(ink, 3.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    tip = middle + QPointF(20, 0)
    for tail in (QPointF(-40, 0), QPointF(-12, -11), QPointF(-12, 11)):
        painter.drawLine(tip, tip + tail)
