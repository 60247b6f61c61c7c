"""The table as a widget. It shows the position it is given, and holds no game of its own."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from spiderqt.engine.position import Pile, Position
from spiderqt.engine.rules import PILES
from spiderqt.i18n import tr
from spiderqt.ui.board.callout import Callout
from spiderqt.ui.board.cards import Cards, Motion
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.felt import paint_felt, paint_places
from spiderqt.ui.board.hand import Hand
from spiderqt.ui.board.keyboard import Keyboard
from spiderqt.ui.board.layout import Grid, Layout, Slot, lay_out
from spiderqt.ui.board.marks import MarkPainter, Marks
from spiderqt.ui.board.pointer import Pointer
from spiderqt.ui.board.sprites import Sprites

_BARE_TABLE = Position((Pile(),) * PILES, (), (), 1)
_STEP_MILLISECONDS = 210
_LONGEST_SEQUENCE_MILLISECONDS = 5000


class Board(QGraphicsView):
    focus_moved = Signal()
    resized = Signal()
    settled = Signal()

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(tr("Table"))

        self.deck = deck
        self.playable = False
        self.cards = Cards(self._scene)
        self.hand = Hand(self)
        self.pointer = Pointer(self)
        self.keyboard = Keyboard(self)
        self.callout = Callout(self)
        self.marks = Marks()
        self._mark_painter = MarkPainter(self._scene)
        self.fan: Slot | None = None
        self._foot = 0
        self._coming: deque[Position] = deque()
        self._stepper = QTimer(self)
        self._stepper.timeout.connect(self._step)
        self.sprites = Sprites(deck, 8, 8, 1)
        self.resting_layout: Layout = lay_out(_BARE_TABLE, self._fit())
        self.shown_layout = self.resting_layout
        """The resting layout, with the pile under the pointer or the focus fanned."""
        self.hand.chosen_changed.connect(
            lambda: self.mark(chosen=self.hand.chosen, targets=self.hand.targets)
        )
        self.cards.animator.settled.connect(self._report_settled)

    @property
    def busy(self) -> bool:
        return self.cards.animator.busy or bool(self._coming)

    def show_position(self, position: Position, motion: Motion = Motion.GLIDE) -> None:
        self._coming.clear()
        self._show(position, motion)

    def show_sequence(self, positions: Sequence[Position]) -> None:
        """Shows each in turn. Any input skips to the last."""
        if not self.cards.pace or len(positions) == 1:
            self.show_position(positions[-1])
            return
        self.show_position(positions[0])
        self._coming.extend(positions[1:])
        interval = min(_STEP_MILLISECONDS, _LONGEST_SEQUENCE_MILLISECONDS / len(positions))
        self._stepper.start(round(interval * self.cards.pace))

    def catch_up(self) -> None:
        if self._coming:
            self.show_position(self._coming[-1])

    def set_deck(self, deck: Deck) -> None:
        self.deck = deck
        self.refit()

    def refit(self) -> None:
        """Redraws everything for a new size, pixel ratio, deck or option."""
        self.pointer.cancel()
        self._scene.setSceneRect(QRectF(self.viewport().rect()))
        self.resting_layout = lay_out(self.resting_layout.position, self._fit())
        self.resetCachedContent()
        self._arrange(Motion.JUMP)
        if self.callout.isVisible():
            self.callout.place()

    def keep_clear(self, foot: int) -> None:
        """Draws long piles up, out of the way of something that covers the board's foot."""
        if foot != self._foot:
            self._foot = foot
            self.callout.keep_clear(foot)
            self.resting_layout = lay_out(self.resting_layout.position, self._fit())
            self._arrange(Motion.GLIDE)

    def mark(self, **changes: Any) -> None:
        before, self.marks = self.marks, replace(self.marks, **changes)
        if self.marks != before:
            self._draw_marks()
            if self.marks.focus and self.marks.focus != before.focus:
                self.focus_moved.emit()

    def fan_at(self, slot: Slot | None) -> None:
        fan = slot if slot and self.resting_layout.is_cramped(slot.column) else None
        if fan != self.fan and not self.pointer.pressed:
            self.fan = fan
            self._arrange(Motion.GLIDE)

    def put_back(self) -> None:
        """Returns any held cards to their places."""
        self._arrange(Motion.GLIDE)

    def _fit(self) -> Grid:
        size, theme = self.viewport().size(), self.deck.theme
        grid = Grid.fit(size.width(), size.height(), self.deck.aspect, theme.index_height)
        key = (self.deck, grid.card_width, grid.card_height, self.devicePixelRatioF())
        if key != self.sprites.key:
            self.sprites = Sprites(*key)
        return replace(grid, foot=self._foot)

    def _show(self, position: Position, motion: Motion) -> None:
        self.pointer.cancel()
        self.resting_layout = lay_out(position, self.resting_layout.grid)
        self.fan = None
        self._arrange(motion)
        self.hand.let_go()
        self.keyboard.follow_position()

    def _step(self) -> None:
        if self._coming:
            self._show(self._coming.popleft(), Motion.GLIDE)
        if not self._coming:
            self._stepper.stop()

    def _report_settled(self) -> None:
        if not self.busy:
            self.settled.emit()

    def _arrange(self, motion: Motion) -> None:
        resting = self.resting_layout
        fanned = self.fan and lay_out(resting.position, resting.grid, self.fan)
        self.shown_layout = fanned or resting
        # Until the window is shown its size is a guess, and art drawn for it would be wasted.
        if self.isVisible() and resting.places:
            self.cards.arrange(self.shown_layout, self.sprites, motion)
            self._draw_marks()

    def _draw_marks(self) -> None:
        self._mark_painter.show(self.marks, self.shown_layout, self.deck.theme, self.font())

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, QRectF(self.viewport().rect()), self.deck.theme)
        paint_places(painter, self.resting_layout.grid, self.deck.theme)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show):
            self.refit()
        elif kind == QEvent.Type.Leave and not self.marks.focus:
            self.fan_at(None)
        elif kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Escape lets go of chosen cards before it leaves full screen.
            event.setAccepted(event.key() == Qt.Key.Key_Escape and self.hand.chosen is not None)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refit()
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._abandon_drag()
        if self.playable and event.button() == Qt.MouseButton.LeftButton:
            self.catch_up()
            self.mark(focus=None)
            self.pointer.press(event.position(), event.type() == QEvent.Type.MouseButtonDblClick)

    # Qt sends this in place of the second press.
    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        commands = (
            Qt.KeyboardModifier.ControlModifier
            | Qt.KeyboardModifier.AltModifier
            | Qt.KeyboardModifier.MetaModifier
        )
        if not self.playable or event.modifiers() & commands or event.key() == Qt.Key.Key_Shift:
            event.ignore()
            return
        self._abandon_drag()
        self.catch_up()
        event.setAccepted(self.keyboard.press(event.key(), event.isAutoRepeat()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release may go to whatever took the focus.
        self._abandon_drag()
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _abandon_drag(self) -> None:
        if self.pointer.pressed:
            self.pointer.cancel()
            self.put_back()
