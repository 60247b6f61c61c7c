"""A corner of a game, in the look that the board has now."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from spiderqt.engine.notation import parse_pile
from spiderqt.i18n import tr
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.drawing import blank, painting
from spiderqt.ui.board.sprites import Sprites

_PILES = ("2C 3C | 9S 8S 7S 6H 5D 4C KH", "2D 3D 4D | KC QH", "2H | 10D AS")
_CORNER = 12


class Preview(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.setMinimumWidth(240)
        self.setAccessibleName(tr("Preview of the cards"))
        self._board = board
        self._drawn: tuple[object, QPixmap] | None = None
        board.look_changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        key = (self._board.deck, self._board.felt, self.size(), ratio)
        if not self._drawn or self._drawn[0] != key:
            self._drawn = key, self._draw(ratio)
        brush = QBrush(self._drawn[1].toImage())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(self.rect(), _CORNER, _CORNER)

    def _draw(self, ratio: float) -> QPixmap:
        deck, pixmap = self._board.deck, blank(QSizeF(self.size()), ratio)
        width = int(min(self.width() / 3.5, self.height() / 2.75 / deck.aspect))
        height, gap = round(width * deck.aspect), (self.width() - 3 * width) // 4
        sprites = Sprites(deck, width, height, ratio)
        steps = round(height * 0.095), round(height * max(deck.theme.index_height, 0.21))
        with painting(pixmap) as painter:
            self._board.felt.paint(painter, QRectF(self.rect()))
            for column, pile in enumerate(map(parse_pile, _PILES)):
                corner = QPointF(gap + column * (width + gap), round(height * 0.14))
                for card in [None] * len(pile.down) + list(pile.up):
                    painter.drawPixmap(corner + sprites.offset, sprites.get(card))
                    corner += QPointF(0, steps[card is not None])
            low = self.height() - height - gap
            if low > height * 1.75:
                for row in range(3):
                    corner = QPointF(self.width() - gap - width - row * round(width * 0.14), low)
                    painter.drawPixmap(corner + sprites.offset, sprites.get(None))
        return pixmap
