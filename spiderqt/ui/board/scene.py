"""What the board shows: a position's cards in their places, and the marks on them."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from spiderqt.engine.position import Pile, Position
from spiderqt.engine.rules import PILES
from spiderqt.ui.board.cards import Cards, Motion
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.felt import Felt, table_of
from spiderqt.ui.board.grid import Grid, Margins, StockPlace
from spiderqt.ui.board.hint import HintPainter
from spiderqt.ui.board.layout import Slot, lay_out
from spiderqt.ui.board.marks import MarkPainter, Marks
from spiderqt.ui.board.run_effect import RunEffect
from spiderqt.ui.board.sprites import Sprites

_NO_CARDS = Position((Pile(),) * PILES, (), (), 1)
_LAST_MOVE_MILLISECONDS = 1100


class TableScene(QGraphicsScene):
    focus_moved = Signal()

    def __init__(self, parent: QObject, deck: Deck) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.deck = deck
        self.felt = Felt(table_of(deck.theme))
        self.stock_place = StockPlace.LEFT
        self.on_screen = False
        """Until the window is shown its size is a guess, and art drawn for it would be wasted."""
        self.cards = Cards(self)
        self.marks = Marks()
        self.hint = HintPainter(self)
        self.run_effect = RunEffect(self)
        self._mark_painter = MarkPainter(self)
        self.cards.animator.settled.connect(self._draw_marks)
        self._last_move_timer = QTimer(self, singleShot=True, interval=_LAST_MOVE_MILLISECONDS)
        self._last_move_timer.timeout.connect(lambda: self.mark(last_move=None))
        self.sprites = Sprites(deck, 8, 8, 1)
        self.fan: Slot | None = None
        """The card under the pointer or the focus, if its pile is too cramped to read."""
        self.resting_layout = lay_out(_NO_CARDS, Grid.fit(640, 480, 1, 1))
        self.shown_layout = self.resting_layout
        """The resting layout, with the pile opened round `fan`."""

    def fit(self, size: QSize, pixel_ratio: float) -> None:
        self.setSceneRect(QRectF(0, 0, size.width(), size.height()))
        self.run_effect.stop()
        self._lay_out(self.resting_layout.grid.margins, pixel_ratio, Motion.JUMP)

    def set_margins(self, margins: Margins) -> None:
        if margins != self.resting_layout.grid.margins:
            self._lay_out(margins, self.sprites.pixel_ratio, Motion.GLIDE)

    def grid_within(self, margins: Margins) -> Grid:
        size = round(self.width()), round(self.height())
        shape = self.deck.aspect, self.deck.theme.index_height
        return Grid.fit(*size, *shape, self.stock_place, margins)

    def widest_margin(self) -> int:
        """The most that a panel may take at the right."""
        return round(self.width()) - self.grid_within(Margins()).least_width

    def show_position(self, position: Position, motion: Motion, run_bonus: int) -> None:
        before = self.resting_layout
        self.resting_layout = lay_out(position, self.resting_layout.grid)
        self.fan = None
        self.arrange(motion)
        if self.on_screen and motion is Motion.GLIDE and self.cards.pace:
            self.run_effect.play(before, position, self.sprites, run_bonus, self.cards.pace)

    def hold(self, slots: list[Slot], corner: QPointF) -> None:
        """Carries these cards with the pointer until the next `arrange`."""
        was_at_rest = self.cards.at_rest
        self.cards.hold(slots, corner, self.resting_layout.grid.readable_step * 1.4)
        if was_at_rest:
            self._draw_marks()

    def mark(self, **changes: Any) -> None:
        before, self.marks = self.marks, self.marks._replace(**changes)
        if self.marks.last_move != before.last_move:
            self._last_move_timer.stop()
        if self.marks != before:
            self._draw_marks()
            if self.marks.focus and self.marks.focus != before.focus:
                self.focus_moved.emit()

    def fan_at(self, slot: Slot | None) -> None:
        fan = slot if slot and self.resting_layout.is_cramped(slot.column) else None
        if fan != self.fan:
            self.fan = fan
            self.arrange()

    def arrange(self, motion: Motion = Motion.GLIDE) -> None:
        """Sends every card to its place, dragged ones too."""
        resting = self.resting_layout
        fanned = self.fan and lay_out(resting.position, resting.grid, self.fan)
        self.shown_layout = fanned or resting
        if self.on_screen and resting.places:
            self.cards.arrange(self.shown_layout, self.sprites, motion)
            self._draw_marks()

    def _lay_out(self, margins: Margins, pixel_ratio: float, motion: Motion) -> None:
        grid = self.grid_within(margins)
        key = (self.deck, grid.card_width, grid.card_height, pixel_ratio)
        if key != self.sprites.key:
            self.sprites = Sprites(*key)
            self.run_effect.stop()
        self.resting_layout = lay_out(self.resting_layout.position, grid)
        self.arrange(motion)

    def _draw_marks(self) -> None:
        if not self.on_screen:
            return
        layout, theme = self.shown_layout, self.felt.theme
        marks = self.marks
        if marks.hint or not self.cards.at_rest:
            marks = marks._replace(last_move=None)
        if not marks.last_move:
            self._last_move_timer.stop()
        elif not self._last_move_timer.isActive():
            self._last_move_timer.start()
        self._mark_painter.show(marks, layout, self.sprites, theme)
        self.hint.show(marks.hint, layout, self.sprites, theme.accent, self.cards.pace)
