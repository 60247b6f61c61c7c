"""The table as a widget. It shows the position it is given, and holds no game of its own."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from spiderqt.api import TableTheme
from spiderqt.engine.position import Position
from spiderqt.i18n import tr
from spiderqt.ui.board.callout import Callout
from spiderqt.ui.board.cards import Cards, Motion
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.felt import Felt
from spiderqt.ui.board.grid import Margins, StockPlace
from spiderqt.ui.board.holders import paint_piles
from spiderqt.ui.board.keyboard import Keyboard, key_of
from spiderqt.ui.board.layout import Layout, lay_out
from spiderqt.ui.board.marks import Marks
from spiderqt.ui.board.pointer import Pointer
from spiderqt.ui.board.run_effect import whole_runs
from spiderqt.ui.board.scene import TableScene
from spiderqt.ui.board.selection import Selection
from spiderqt.ui.board.sprites import Sprites

_STEP_MILLISECONDS = 210
_SLOW_STEP_MILLISECONDS = 800
_WHOLE_RUN_STEPS = 2.4
_LONGEST_SEQUENCE_MILLISECONDS = 5000


class Board(QGraphicsView):
    felt_clicked = Signal()
    """A click on no card, and not on the stock."""
    focus_moved = Signal()
    look_changed = Signal()
    resized = Signal()
    rearranged = Signal()
    """The cards are bound for other places, so a panel may be in their way."""
    settled = Signal()

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        # To wrap the viewport that Qt makes, PySide would first load every class of widget.
        self.setViewport(QWidget())
        self.table = TableScene(self, deck)
        self.setScene(self.table)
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

        self.playable = False
        self.awaits_size = False
        """While the system has yet to maximise the window, cards would be drawn only to go."""
        self.run_bonus = 100
        """The points that a completed run is shown to earn. With 0, none are shown."""
        self.selection = Selection(self)
        self.pointer = Pointer(self.table, self.selection)
        self.keyboard = Keyboard(self.table, self.selection)
        self.callout = Callout(self, self.table)
        self._margins: dict[object, Margins] = {}
        self._queued: deque[Position] = deque()
        self._step_milliseconds = 0.0
        self._stepper = QTimer(self, singleShot=True)
        self._stepper.timeout.connect(self._step)
        self.selection.chosen_changed.connect(
            lambda: self.mark(chosen=self.selection.chosen, targets=self.selection.targets)
        )
        self.pointer.felt_clicked.connect(self.felt_clicked)
        self.table.focus_moved.connect(self.focus_moved)
        self.cards.animator.settled.connect(self._report_settled)

    @property
    def deck(self) -> Deck:
        return self.table.deck

    @property
    def felt(self) -> Felt:
        return self.table.felt

    @property
    def cards(self) -> Cards:
        return self.table.cards

    @property
    def sprites(self) -> Sprites:
        return self.table.sprites

    @property
    def marks(self) -> Marks:
        return self.table.marks

    @property
    def resting_layout(self) -> Layout:
        return self.table.resting_layout

    @property
    def shown_layout(self) -> Layout:
        return self.table.shown_layout

    @property
    def busy(self) -> bool:
        return self.cards.animator.busy or bool(self._queued)

    @property
    def still(self) -> bool:
        """Whether nothing at all is moving. Unlike `busy`, it waits for mere decoration too."""
        return not (self.busy or self.table.hint.moving or self.table.run_effect.moving)

    def show_position(self, position: Position, motion: Motion = Motion.GLIDE) -> None:
        self._queued.clear()
        self._show(position, motion)
        self.rearranged.emit()

    def show_sequence(self, positions: Sequence[Position], slowly: bool = False) -> None:
        """Shows each in turn. Any input skips to the last."""
        if not self.cards.pace or len(positions) == 1:
            self.show_position(positions[-1])
            return
        self._queued = deque(positions[1:])
        self._show(positions[0], Motion.GLIDE)
        self.rearranged.emit()
        interval = min(_STEP_MILLISECONDS, _LONGEST_SEQUENCE_MILLISECONDS / len(positions))
        interval = _SLOW_STEP_MILLISECONDS if slowly else interval
        self._step_milliseconds = interval * self.cards.pace
        self._wait_for_step()

    def catch_up(self) -> None:
        """Skips to the end of a sequence."""
        if self._queued:
            self.show_position(self._queued[-1])

    def set_look(
        self, deck: Deck, theme: TableTheme, stock_place: StockPlace, shade_stuck: bool
    ) -> None:
        table = self.table
        shown = (table.deck, table.felt.theme, table.stock_place, table.cards.shade_stuck)
        if (deck, theme, stock_place, shade_stuck) == shown:
            return
        if theme != table.felt.theme:
            table.felt = Felt(theme)
        table.deck, table.stock_place, table.cards.shade_stuck = deck, stock_place, shade_stuck
        self.refit()
        self.look_changed.emit()

    def refit(self) -> None:
        """Redraws everything for a new size, pixel ratio, deck or option."""
        self.pointer.cancel()
        self.table.on_screen = self.isVisible() and not self.awaits_size
        before = self.shown_layout
        self.table.fit(self.viewport().size(), self.devicePixelRatioF())
        self.resetCachedContent()
        self.callout.follow(before)
        self.rearranged.emit()

    def reserve(self, owner: object, margins: Margins | None) -> None:
        """Keeps the cards out of these margins, until the same owner gives None."""
        if margins == self._margins.get(owner):
            return
        before, joined = self.shown_layout, self._joined(owner, margins)
        self._margins.pop(owner, None)
        if margins:
            self._margins[owner] = margins
        self._abandon_drag()
        self.table.set_margins(joined)
        self.resetCachedContent()
        self.viewport().update()
        self.callout.follow(before)
        self.rearranged.emit()

    def layout_if(self, owner: object, margins: Margins | None) -> Layout:
        """The table as it would come to rest if the owner reserved these margins."""
        position = self._queued[-1] if self._queued else self.resting_layout.position
        return lay_out(position, self.table.grid_within(self._joined(owner, margins)))

    def mark(self, **changes: Any) -> None:
        """Changes the named fields of `marks`."""
        self.table.mark(**changes)

    def _joined(self, owner: object, margins: Margins | None) -> Margins:
        wanted = (self._margins | {owner: margins or Margins()}).values()
        return Margins(*map(max, zip(*wanted, strict=True)))

    def _show(self, position: Position, motion: Motion) -> None:
        self.pointer.cancel()
        self.table.show_position(position, motion, self.run_bonus)
        self.selection.deselect()
        self.keyboard.follow_position()

    def _step(self) -> None:
        if self._queued:
            self._show(self._queued.popleft(), Motion.GLIDE)
        if self._queued:
            self._wait_for_step()

    def _wait_for_step(self) -> None:
        steps = _WHOLE_RUN_STEPS if whole_runs(self.resting_layout.position) else 1
        self._stepper.start(round(self._step_milliseconds * steps))

    def _report_settled(self) -> None:
        if not self.busy:
            self.settled.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.felt.paint(painter, QRectF(self.viewport().rect()))
        paint_piles(painter, self.resting_layout.grid, self.felt.theme, self.font())

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange, QEvent.Type.Show):
            self.refit()
        elif kind == QEvent.Type.Leave and not (self.marks.focus or self.pointer.pressed):
            self.table.fan_at(None)
        elif kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Escape deselects chosen cards before it leaves full screen.
            event.setAccepted(
                event.key() == Qt.Key.Key_Escape and self.selection.chosen is not None
            )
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
            self.pointer.press(event)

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
        event.setAccepted(self.keyboard.press(key_of(event), event.isAutoRepeat()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The button's release may go to the widget that took the focus, and never arrive here.
        self._abandon_drag()
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _abandon_drag(self) -> None:
        if self.pointer.pressed:
            self.pointer.cancel()
            self.table.arrange()
