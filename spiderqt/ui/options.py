"""A few options side by side, each shown as a small picture of what it gives."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainterPath, QPixmap
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QToolButton, QWidget

from spiderqt.engine import words
from spiderqt.engine.cards import LEVELS, Card, Suit
from spiderqt.ui import assets
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.drawing import GOLD, blank, painting, round_pen
from spiderqt.ui.board.sprites import Sprites
from spiderqt.ui.widgets import column, row

PICTURE = QSize(132, 68)
"""As in the style sheet."""
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)

T = TypeVar("T", bound=Hashable)


class Option(NamedTuple, Generic[T]):
    value: T
    caption: str
    picture: QPixmap | None = None


class Options(QWidget, Generic[T]):
    """One is chosen. The arrow keys go from each to the next."""

    changed = Signal()

    def __init__(self, name: str, options: Sequence[Option[T]], chosen: T, across: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._values = [option.value for option in options]
        self._group = QButtonGroup(self)
        across = across or len(options)
        lines = [row(spacing=6) for _ in range(0, len(options), across)]
        self.setLayout(column(*lines, spacing=6))
        for index, option in enumerate(options):
            each = QToolButton()
            each.setObjectName("option")
            each.setText(option.caption)
            each.setCheckable(True)
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            each.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
            if option.picture:
                each.setObjectName("pictured")
                each.setIcon(_ticked_when_on(option.picture))
                each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            self._group.addButton(each, index)
            lines[index // across].addWidget(each, stretch=1)
        self.choose(chosen)
        self._group.idToggled.connect(lambda _, on: self.changed.emit() if on else None)

    @property
    def chosen(self) -> T:
        return self._values[self._group.checkedId()]

    def choose(self, value: T) -> None:
        self._group.button(self._values.index(value)).setChecked(True)


def _ticked_when_on(picture: QPixmap) -> QIcon:
    icon, ticked, badge = QIcon(picture), picture.copy(), QRectF(PICTURE.width() - 25, 42, 23, 23)
    with painting(ticked) as painter:
        painter.setPen(round_pen("#241620", 1))
        painter.setBrush(QColor(GOLD))
        painter.drawEllipse(badge)
        assets.renderer("tick-black").render(painter, badge.adjusted(2, 2, -2, -2))
    icon.addPixmap(ticked, state=QIcon.State.On)
    return icon


def picture_of(
    board: Board, deck: Deck, card_width: int, cards: Sequence[tuple[Card | None, float, float]]
) -> QPixmap:
    """Cards at these places on a scrap of the board's cloth. None is a back."""
    ratio, scrap = board.devicePixelRatioF(), QRectF(QPointF(), QSizeF(PICTURE))
    sprites = Sprites(deck, card_width, round(card_width * deck.aspect), ratio)
    pixmap, outline = blank(scrap.size(), ratio), QPainterPath()
    outline.addRoundedRect(scrap, 6, 6)
    with painting(pixmap) as painter:
        painter.setClipPath(outline)
        board.felt.paint(painter, scrap)
        for card, x, y in cards:
            painter.drawPixmap(QPointF(x, y) + sprites.offset, sprites.get(card))
    return pixmap


def level_options(board: Board) -> list[Option[int]]:
    """An Ace of each suit that the level has."""
    options = []
    for suits in LEVELS:
        step = 29 if suits > 2 else 42
        left = (PICTURE.width() - 38 - step * (suits - 1)) // 2
        aces = [(Card(1, suit), left + step * n, 7) for n, suit in enumerate(_SUITS[:suits])]
        options.append(
            Option(suits, words.level_name(suits), picture_of(board, board.deck, 38, aces))
        )
    return options
