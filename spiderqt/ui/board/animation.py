"""Glides cards to their places. A card sent elsewhere in mid-flight just changes course."""

from __future__ import annotations

from dataclasses import dataclass
from time import monotonic

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal

from spiderqt.ui.board.items import CardItem

FLYING_Z = 1000
FRAME_MILLISECONDS = 16


@dataclass
class _Flight:
    origin: QPointF
    turn: float
    begins: float
    seconds: float
    airborne: bool


class Animator(QObject):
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
        self._flights[item] = _Flight(item.pos(), item.turn, monotonic() + delay, seconds, airborne)
        if not self._timer.isActive():
            self._timer.start()

    def drop(self, item: CardItem) -> None:
        self._flights.pop(item, None)

    def _advance(self) -> None:
        now = monotonic()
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
