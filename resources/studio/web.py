"""The orb web and its spider, shared by the card back and the Ace of spades."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from .svg import Point, group, line, mirrored, oval, patch, place, point

SAG = 0.9


def ring(count: int, across: float, down: float) -> list[Point]:
    """Points spaced round an ellipse about the origin, the first at the top."""
    angles = (math.tau * step / count for step in range(count))
    return [(across * math.sin(angle), -down * math.cos(angle)) for angle in angles]


def spokes(anchors: Sequence[Point]) -> str:
    return "".join(f"M0 0L{point(x, y)}" for x, y in anchors)


def threads(anchors: Sequence[Point], shares: Iterable[float], closed: bool = True) -> str:
    """Loops of silk slung from spoke to spoke, at each share of the way out to the anchors."""
    course = ""
    for share in shares:
        knots = [(x * share, y * share) for x, y in anchors]
        course += f"M{point(*knots[0])}"
        for (x0, y0), (x1, y1) in pairwise([*knots, knots[0]] if closed else knots):
            course += f"Q{point((x0 + x1) / 2 * SAG, (y0 + y1) / 2 * SAG)} {point(x1, y1)}"
    return course


def spider(x: float, y: float, height: float, colour: str, marking: str) -> str:
    """A jeweller's spider, more brooch than beast."""
    legs = line(
        "M4-14Q15-20 18-30Q17-41 10-50M6-11Q22-13 31-22Q35-30 34-39"
        "M6-8Q23-6 33 3Q37 12 36 22M5-5Q19 3 24 18Q23 36 14 50",
        colour,
        3.4,
    )
    return group(
        legs,
        mirrored(legs),
        patch(oval(0, -11, 8.5, 10) + oval(0, -23, 4.5), colour),
        patch("M0-4C10-4 15 5 15 14C15 25 6 33 0 37C-6 33-15 25-15 14C-15 5-10-4 0-4Z", colour),
        patch("M0 3L7 15L0 28L-7 15Z", marking),
        transform=place(x, y, height / 100),
        stroke_linecap="round",
        stroke_linejoin="round",
    )
