"""Keeps the card items in step with a layout."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from spiderqt.engine.rules import PILES, run_length
from spiderqt.ui.board.animation import FLYING_Z, Animator
from spiderqt.ui.board.items import CardItem, match_items
from spiderqt.ui.board.layout import Area, Layout, Slot
from spiderqt.ui.board.sprites import Sprites

_MOVE_SECONDS = 0.2
_LONG_MOVE_SECONDS = 0.3
_DEAL_STAGGER = 0.028
_COLLECT_STAGGER = 0.022
_OPENING_STAGGER = 0.007
_HELD_Z = 2 * FLYING_Z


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
        self._scene = scene
        self._held: list[CardItem] = []

    def arrange(self, layout: Layout, sprites: Sprites, motion: Motion) -> None:
        if len(self.items) != len(layout.places):
            self._make_items(layout, sprites)
        released, self._held = self._held, []
        self.items = match_items(list(self.items.values()), layout)
        first_free = [len(pile) - run_length(pile.up) for pile in layout.position.piles]
        for slot, item in self.items.items():
            old_slot, old_place = item.slot, item.place
            item.slot, item.place, item.sprites = slot, layout.places[slot], sprites
            in_pile = slot.area is Area.PILE
            item.shaded = self.shade_stuck and in_pile and slot.depth < first_free[slot.column]
            if motion is Motion.JUMP or (motion is Motion.DEAL_OUT and not in_pile):
                self._send(item, 0)
            elif motion is Motion.DEAL_OUT:
                stock = layout.stock_box()
                item.hide()
                item.set_turn(0)
                item.setPos(stock.x, stock.y + stock.height - layout.grid.card_height)
                delay = _OPENING_STAGGER * (slot.depth * PILES + slot.column)
                self._send(item, _LONG_MOVE_SECONDS, delay, airborne=True)
            elif slot.area is not old_slot.area:
                self._send(item, _LONG_MOVE_SECONDS, _stagger(old_slot, slot), airborne=True)
            elif item.place != old_place or item in released:
                self._send(item, _MOVE_SECONDS, airborne=slot != old_slot)
            elif not self.animator.flying(item):
                item.settle()

    def hold(self, slots: list[Slot], corner: QPointF, step: float) -> None:
        """Carries these cards with the pointer until the next `arrange`."""
        self._held = [self.items[slot] for slot in slots]
        for index, item in enumerate(self._held):
            self.animator.drop(item)
            item.show()
            item.set_turn(1)
            item.setZValue(_HELD_Z + index)
            item.setPos(round(corner.x()), round(corner.y() + index * step))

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
