"""Taps and drags. Touch arrives here too, as the mouse events that Qt makes of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Signal
from PySide6.QtGui import QMouseEvent

from spiderqt.ui.board.layout import Area, Slot
from spiderqt.ui.board.scene import TableScene
from spiderqt.ui.board.selection import Selection
from spiderqt.ui.clicks import Click

_LIFT_PIXELS = 4
# A press that moves less than this many card widths is a tap by an unsteady hand.
_TAP_DISTANCE = 0.3
# After a click that dealt, more clicks on the same spot are taken as part of it for this long.
_STOCK_REPEAT_MILLISECONDS = 800


@dataclass
class _Press:
    pile: int
    count: int
    click: Click
    grip: QPointF
    """From the corner of the first card to the pointer."""
    targets: tuple[int, ...] | None
    distance: float = 0
    fits: dict[int, bool] = field(default_factory=dict)
    """Whether each pile that the cards have been over takes a part of their run."""


class Pointer(QObject):
    """Aims at where the cards will rest, so that no animation can delay or misdirect input."""

    felt_clicked = Signal()

    def __init__(self, scene: TableScene, selection: Selection) -> None:
        super().__init__(scene)
        self.tap_to_move = True
        self._scene = scene
        self._selection = selection
        self._press: _Press | None = None
        self._played: Click | None = None

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        if self._press:
            self._press = None
            self._scene.mark(targets=self._selection.targets, aimed=None)

    def press(self, event: QMouseEvent) -> None:
        point = event.position()
        click = Click(point, event.timestamp(), event.type() == QEvent.Type.MouseButtonDblClick)
        scene, x, y = self._scene, point.x(), point.y()
        layout, selection = scene.resting_layout, self._selection
        if layout.on_stock(x, y):
            if not (click.double or click.repeats(self._played, _STOCK_REPEAT_MILLISECONDS)):
                self._played = click
                selection.deal()
            return
        column, slot = layout.grid.column_at(x), layout.card_at(x, y)
        if selection.chosen and column is not None and column != selection.chosen[0]:
            is_free_card = slot and selection.reach(column, self._count_from(slot)) is not None
            if column in selection.targets or not is_free_card:
                self._played = click
                selection.place(column)
                return
        if slot is None:
            selection.deselect()
            self.felt_clicked.emit()
            return
        scene.fan_at(slot)
        count, place = self._count_from(slot), scene.shown_layout.places[slot]
        grip = point - QPointF(place.x, place.y)
        self._press = _Press(slot.column, count, click, grip, selection.reach(slot.column, count))

    def move(self, point: QPointF) -> None:
        scene, press = self._scene, self._press
        layout = scene.resting_layout
        if press is None:
            scene.fan_at(layout.card_at(point.x(), point.y()))
            return
        press.distance = max(press.distance, QLineF(press.click.point, point).length())
        if press.targets is None or press.distance < _LIFT_PIXELS:
            return
        length = len(layout.position.piles[press.pile])
        slots = [Slot(Area.PILE, press.pile, d) for d in range(length - press.count, length)]
        scene.hold(slots, point - press.grip)
        if not self._is_tap(press):
            self._selection.deselect()
            aim = self._aim(press, point)
            scene.mark(targets=press.targets, aimed=aim if self._fits(press, aim) else None)

    def release(self, point: QPointF) -> None:
        scene, press = self._scene, self._press
        if press is None:
            return
        self.move(point)
        self.cancel()
        scene.arrange()
        if press.targets is None or self._is_tap(press):
            self._tap(press)
        elif (target := self._aim(press, point)) is not None:
            self._selection.drop(press.pile, press.count, target)

    def _tap(self, press: _Press) -> None:
        selection, cards, click = self._selection, (press.pile, press.count), press.click
        if click.repeats(self._played):
            return
        chosen = selection.chosen == cards
        # A double-click plays the cards that its first half chose, and no others.
        if chosen if click.double else self.tap_to_move and not chosen:
            self._played = click
            selection.tap(*cards)
        elif chosen:
            selection.deselect()
        elif not click.double:
            selection.choose(*cards)

    def _is_tap(self, press: _Press) -> bool:
        return press.distance < self._scene.resting_layout.grid.card_width * _TAP_DISTANCE

    def _count_from(self, slot: Slot) -> int:
        return len(self._scene.resting_layout.position.piles[slot.column]) - slot.depth

    def _fits(self, press: _Press, pile: int | None) -> bool:
        if pile is None:
            return False
        if pile not in press.fits:
            press.fits[pile] = self._selection.fitting(press.pile, press.count, pile) > 0
        return press.fits[pile]

    def _aim(self, press: _Press, point: QPointF) -> int | None:
        """The column under the held card, or a legal one that the card is partly over."""
        grid = self._scene.resting_layout.grid
        middle = point.x() - press.grip.x() + grid.card_width / 2
        under, lean = grid.column_at(middle), grid.card_width * 0.3
        if self._fits(press, under):
            return under
        near = [grid.column_at(point.x())]
        if under != press.pile:
            near += [grid.column_at(middle - lean), grid.column_at(middle + lean)]
        return next((pile for pile in near if pile in (press.targets or ())), under)
