"""Necks, arms and hands. A hand is put where it is needed, and the forearm reaches for it."""

import cmath
import math
from typing import NamedTuple

from ..svg import Point, element, group, line, patch, place, shape
from .paints import CONTOUR, GILT, IVORY, OLD_GOLD, Skin

UPPER_ARM, FOREARM = 90, 70


class Gesture(NamedTuple):
    """A hand about the point that it holds or touches, reaching in from the left."""

    palm: str
    fingers: str
    wrist: Point


GRIP = Gesture(
    "M-29 21C-24 10-24-6-13-13L-4-13L1 16C-3 22-9 24-12 31Z",
    "M-8-9Q3-13 10-9M-8-2Q4-6 12-2M-7 5Q4 1 12 5M-5 13Q3 9 10 12M-19-3Q-15-18-1-18",
    (-20, 24),
)
REST = Gesture(
    "M-30-8C-20-9-14-13-2-12L1-2L-2 12C-12 13-20 10-30 9Z",
    "M-4-9L12-11L24-10M-2-2L15-3L28-1M-2 4L14 4L26 6M-4 9L8 12L18 15M-20-6L-10-17L1-21",
    (-28, 0),
)
PINCH = Gesture(
    "M-31 31C-28 22-30 12-27 2L-13 0Q-14 10-8 16Q-8 28-16 39Z",
    "M-16 4L-10-6L1-4M-20 3L-15-12L-3-13M-24 4L-23-11L-14-20M-14 24L-3 14L2 3",
    (-23, 34),
)
CUP = Gesture(
    "M-29 11Q-22 3-16 0L13 5Q8 16-6 18L-17 25Z",
    "M-18 5L-22-6L-21-16M-6 6L-6-9M0 8Q3 0 2-11M5 9Q11 2 10-10M8 11Q18 6 18-6",
    (-22, 17),
)


class Hand(NamedTuple):
    """A negative `size` reflects it, to reach in from the right."""

    gesture: Gesture
    skin: str
    x: float
    y: float
    turn: float = 0
    size: float = 1

    @property
    def wrist(self) -> Point:
        across, down = self.gesture.wrist
        reach = complex(across * self.size, down * abs(self.size))
        reach *= cmath.rect(1, math.radians(self.turn))
        return self.x + reach.real, self.y + reach.imag

    def drawing(self, held: str) -> str:
        palm, fingers, _ = self.gesture
        return group(
            held,
            line(fingers, width=8.6),
            element("path", d=palm, fill=self.skin, stroke_width=2.6),
            line(fingers, self.skin, 6),
            patch(palm, self.skin),
            transform=f"{place(self.x, self.y, 1, self.turn)} scale({self.size} {abs(self.size)})",
        )


class Sleeve(NamedTuple):
    cloth: str
    puff: str | None = None
    slashes: str = GILT
    cuff: str = IVORY
    girth: float = 1


def _along(start: Point, end: Point, length: float, girth: float, *drawing: str) -> str:
    """Stretch a drawing that runs `length` along the x axis from one joint to the next."""
    span, angle = cmath.polar(complex(*end) - complex(*start))
    joint = place(round(start[0]), round(start[1]), 1, round(math.degrees(angle)))
    # Whichever way the limb points, its shaded side stays underneath.
    side = girth if end[0] >= start[0] else -girth
    return group(*drawing, transform=f"{joint} scale({span / length:.2f} {side})")


def upper_arm(shoulder: Point, elbow: Point, sleeve: Sleeve) -> str:
    drawing = shape(
        "M0-21C30-26 60-21 90-18C112-14 112 14 90 18C60 21 30 24 0 21C-24 16-24-16 0-21Z",
        sleeve.cloth,
    ) + patch("M4 20Q50 23 90 17Q70 8 44 11Q60 4 76 2Q40 0 4 20Z", CONTOUR, 0.2)
    if sleeve.puff:
        drawing += (
            shape("M42-22C22-40-22-32-22 0S22 40 42 22Z", sleeve.puff)
            + patch(
                "M-16 0Q12-8 39 0Q12 8-16 0ZM-12-11Q10-29 39-15Q12-18-12-11Z"
                "M-12 11Q10 29 39 15Q12 18-12 11Z",
                sleeve.slashes,
            )
            + shape("M41-23Q46 0 41 23L49 22Q54 0 49-22Z", GILT)
        )
    return _along(shoulder, elbow, UPPER_ARM, sleeve.girth, drawing)


def forearm(elbow: Point, sleeve: Sleeve, hand: Hand, held: str = "") -> str:
    """`held` is drawn about the hand's own origin, under its fingers."""
    return hand.drawing(held) + _along(
        elbow,
        hand.wrist,
        FOREARM,
        sleeve.girth,
        shape("M6-16C24-19 44-14 62-11V11C40 15 20 21 0 19C-16 17-21-2-12-13", sleeve.cloth),
        patch("M-13 10Q-8 19 8 19Q36 16 62 10V5Q20 14-13 10Z", CONTOUR, 0.22),
        line("M6-16Q0-11-3-3M17-17Q12-13 10-8", width=1.1),
        shape("M56-14L71-12Q74 0 71 12L56 14Q59 0 56-14Z", sleeve.cuff),
        line("M62-12Q65 0 62 12", OLD_GOLD, 2.4),
    )


def neck(skin: Skin) -> str:
    """Under a head at (0, 92)."""
    return shape("M-13 118L-12 158H24L22 104Z", skin.base) + patch(
        "M-12 124V140Q6 143 14 134V156H23L21 106Z", skin.shade
    )


def bare_shoulders(skin: Skin) -> str:
    """Under a head at (0, 92). The gown covers them up to its neckline."""
    outline = "M-11 118C-8 136-9 146-17 152L-54 168L-40 215H46L60 168L29 151C18 144 17 128 21 104Z"
    return shape(outline, skin.base) + patch(
        "M-10 124L-8 139Q4 141 12 132Q12 147 26 151C17 142 16 128 20 106Z", skin.shade
    )


def head(*layers: str, x: float = 0, y: float = 92, tilt: float = 0) -> str:
    return group(*layers, transform=place(x, y, 1, tilt))
