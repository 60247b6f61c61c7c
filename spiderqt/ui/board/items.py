"""The card items, and which of them takes which place in a layout."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap, QTransform

from spiderqt.engine.cards import Card
from spiderqt.ui.board.drawing import PixmapItem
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
