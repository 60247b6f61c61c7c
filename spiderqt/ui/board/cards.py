"""The card items: which takes which place in a layout, and how it glides there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from enum import Enum, auto
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene

from spiderqt.engine.cards import Card
from spiderqt.engine.rules import PILES, run_length
from spiderqt.ui.board.drawing import PixmapItem
from spiderqt.ui.board.glow import lifted
from spiderqt.ui.board.layout import Area, Layout, Place, Slot
from spiderqt.ui.board.sprites import Sprites

# From the surest match to the loosest. Equal cards look alike, so any match draws the right
# table; a good one only keeps cards from crossing over needlessly.
_MATCHES: tuple[Callable[[Slot, Card], Hashable], ...] = (
    lambda slot, card: (card, slot),
    lambda slot, card: (card, slot.column, slot.area is Area.COMPLETED),
    lambda slot, card: card,
    lambda slot, card: None,
)
FLYING_Z = 1000
FRAME_MILLISECONDS = 16
_MOVE_SECONDS = 0.2
_LONG_MOVE_SECONDS = 0.26
# Few enough cards are in the air at once for a frame at 4K, and for the eye to follow.
_DEAL_STAGGER = 0.04
_COLLECT_STAGGER = 0.022
_OPENING_STAGGER = 0.007
_HELD_Z = 2 * FLYING_Z


class CardItem(PixmapItem):
    """Shows one card. It knows where it was told to go, and nothing of the game."""

    def __init__(self, slot: Slot, place: Place, sprites: Sprites) -> None:
        super().__init__(QPixmap(), place.z)
        self.slot = slot
        self.place = place
        self.sprites = sprites
        self.shaded = False
        self.strip = 0.0
        """The most that the next card leaves uncovered, or 0 to draw the whole card."""
        self.turn = 0.0
        """From 0, face down, to 1, face up."""
        self._drawn: object = None

    def set_turn(self, turn: float) -> None:
        card = self.place.card if turn > 0.5 else None
        look = (self.sprites, card, self.shaded and turn == 1, self.strip)
        if look != self._drawn:
            self.erase()
            self._drawn = look
            self.setPixmap(self.sprites.get(*look[1:]))
            self.setOffset(self.sprites.offset)
        if turn != self.turn:
            self.erase()
            self.turn = turn
            squeeze = max(abs(2 * turn - 1), 0.02)
            middle = self.boundingRect().center().x()
            self.setTransform(QTransform(squeeze, 0, 0, 1, middle * (1 - squeeze), 0))

    def settle(self) -> None:
        place = self.place
        self.move_to(QPointF(place.x, place.y))
        self.setVisible(not place.buried)
        self.setZValue(place.z)
        if not place.buried:
            self.set_turn(float(place.face_up))


def match_items(items: list[CardItem], layout: Layout) -> dict[Slot, CardItem]:
    """Gives each place an item, moving as few of them as it can."""
    matched: dict[Slot, CardItem] = {}
    for key in _MATCHES:
        free = defaultdict(list)
        for item in reversed(items):
            free[key(item.slot, item.place.card)].append(item)
        for slot, place in layout.places.items():
            if slot not in matched and (candidates := free[key(slot, place.card)]):
                matched[slot] = candidates.pop()
        items = [item for candidates in free.values() for item in reversed(candidates)]
        if not items:
            break
    return matched


class _Flight(NamedTuple):
    origin: QPointF
    turn: float
    begins: float
    seconds: float
    airborne: bool


class Animator(QObject):
    """A card sent elsewhere in mid-flight just changes course."""

    settled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._flights: dict[CardItem, _Flight] = {}
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def busy(self) -> bool:
        return bool(self._flights)

    def flying(self, item: CardItem) -> bool:
        return item in self._flights

    def airborne(self, item: CardItem) -> bool:
        return item in self._flights and self._flights[item].airborne

    def send(self, item: CardItem, seconds: float, delay: float, airborne: bool) -> None:
        """Sends the item to its place; an airborne one passes over all resting cards."""
        if not seconds:
            self.drop(item)
            item.settle()
            return
        airborne |= item.zValue() >= FLYING_Z
        self._flights[item] = _Flight(
            item.pos(), item.turn, perf_counter() + delay, seconds, airborne
        )
        if not self._timer.isActive():
            self._timer.start()

    def drop(self, item: CardItem) -> None:
        self._flights.pop(item, None)

    def _advance(self) -> None:
        # Not `monotonic`, which on Windows before Python 3.13 moves in steps of 15.6 ms.
        now = perf_counter()
        for item, flight in list(self._flights.items()):
            progress = (now - flight.begins) / flight.seconds
            place = item.place
            if progress >= 1:
                del self._flights[item]
                item.settle()
            elif progress >= 0:
                eased = 1 - (1 - progress) ** 3
                item.move_to(flight.origin + (QPointF(place.x, place.y) - flight.origin) * eased)
                item.setZValue(place.z + FLYING_Z * flight.airborne)
                item.set_turn(flight.turn + (place.face_up - flight.turn) * min(progress * 1.25, 1))
                item.show()
        if not self._flights:
            self._timer.stop()
            self.settled.emit()


class Motion(Enum):
    JUMP = auto()
    GLIDE = auto()
    DEAL_OUT = auto()
    """Every card comes out of the stock, as at the start of a game."""


class Cards:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.animator = Animator(scene)
        self.items: dict[Slot, CardItem] = {}
        self.pace = 1.0
        """Scales every duration; 0 turns animation off."""
        self.shade_stuck = False
        self.barred: Collection[Slot] = ()
        """Cards that show, but may not be used. They are shaded from the next `arrange`."""
        self._scene = scene
        self._held: list[CardItem] = []
        self._lifted: PixmapItem | None = None
        self._strips = (0.0, 0.0)
        self.animator.settled.connect(self._trim)

    @property
    def at_rest(self) -> bool:
        return not (self.animator.busy or self._held)

    def arrange(self, layout: Layout, sprites: Sprites, motion: Motion) -> None:
        if len(self.items) != len(layout.places):
            self._make_items(layout, sprites)
        released = self._release()
        self._strips = layout.grid.widest_steps
        self.items = match_items(list(self.items.values()), layout)
        first_free = [len(pile) - run_length(pile.up) for pile in layout.position.piles]
        stock = layout.grid.stock_row(layout.position.rows_left - 1, layout.position.rows_left)
        for slot, item in self.items.items():
            old_slot, old_place = item.slot, item.place
            item.slot, item.place, item.sprites = slot, layout.places[slot], sprites
            in_pile = slot.area is Area.PILE
            is_stuck = self.shade_stuck and in_pile and slot.depth < first_free[slot.column]
            item.shaded = is_stuck or slot in self.barred
            if motion is Motion.JUMP or (motion is Motion.DEAL_OUT and not in_pile):
                self._send(item, 0)
            elif motion is Motion.DEAL_OUT:
                item.move_to(QPointF(stock.x, stock.y))
                item.hide()
                item.set_turn(0)
                delay = _OPENING_STAGGER * (slot.depth * PILES + slot.column)
                self._send(item, _LONG_MOVE_SECONDS, delay, airborne=True)
            elif slot.area is not old_slot.area:
                self._send(item, _LONG_MOVE_SECONDS, _stagger(old_slot, slot), airborne=True)
            elif item.place != old_place or item in released:
                self._send(item, _MOVE_SECONDS, airborne=slot != old_slot)
            elif not self.animator.flying(item):
                item.settle()
        self._trim()

    def hold(self, slots: list[Slot], corner: QPointF, step: float) -> None:
        """Carries these cards with the pointer until the next `arrange`."""
        if self._lifted is None:
            self._lifted = self._lift([self.items[slot] for slot in slots], step)
        self._lifted.move_to(QPointF(corner.toPoint()))
        for index, item in enumerate(self._held):
            item.move_to(corner + QPointF(0, index * step))

    def _lift(self, items: list[CardItem], step: float) -> PixmapItem:
        """One picture, with its shadow, stands in for the cards."""
        self._held = items
        for index, item in enumerate(items):
            self.animator.drop(item)
            item.erase()
            item.hide()
            item.set_turn(1)
            item.setZValue(_HELD_Z + index)
        self._trim()
        picture, offset = lifted([item.place.card for item in items], step, items[0].sprites)
        stand_in = PixmapItem(picture, _HELD_Z)
        stand_in.setOffset(offset)
        self._scene.addItem(stand_in)
        return stand_in

    def _release(self) -> list[CardItem]:
        released, self._held = self._held, []
        for item in released:
            item.show()
        if self._lifted:
            self._scene.removeItem(self._lifted)
            self._lifted = None
        return released

    def _trim(self) -> None:
        """Draws only the top of each covered card, which makes a frame several times cheaper."""

        def in_place(item: CardItem | None) -> bool:
            if item is None or item in self._held or self.animator.airborne(item):
                return False
            return item.turn == item.place.face_up

        for slot, item in self.items.items():
            cover = self.items.get(Slot(slot.area, slot.column, slot.depth + 1))
            covered = slot.area is Area.PILE and in_place(item) and in_place(cover)
            strip = self._strips[item.place.face_up] if covered else 0
            if strip != item.strip:
                item.strip = strip
                item.set_turn(item.turn)

    def _make_items(self, layout: Layout, sprites: Sprites) -> None:
        """Every game has 104 cards, but a lesson has fewer."""
        for item in self.items.values():
            self.animator.drop(item)
            self._scene.removeItem(item)
        self.items = {slot: CardItem(slot, place, sprites) for slot, place in layout.places.items()}
        for item in self.items.values():
            self._scene.addItem(item)

    def _send(
        self, item: CardItem, seconds: float, delay: float = 0, airborne: bool = False
    ) -> None:
        self.animator.send(item, seconds * self.pace, delay * self.pace, airborne)


def _stagger(origin: Slot, destination: Slot) -> float:
    if origin.area is Area.STOCK:
        return _DEAL_STAGGER * origin.column
    if destination.area is Area.COMPLETED:
        # The Ace leaves first, and the King lands on top.
        return _COLLECT_STAGGER * (12 - destination.depth)
    return 0
