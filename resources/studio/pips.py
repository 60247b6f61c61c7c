"""Where the pips of the number cards go."""

from .suits import mark
from .svg import Point


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (24, 76)]


def _middle(*rows: float) -> list[Point]:
    return [(50, y) for y in rows]


# Each rank's pip height and pip centres; the fewer the pips, the larger they can be.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (34, _middle(54, 106)),
    "3": (28, _middle(50, 82, 114)),
    "4": (28, _pairs(52, 110)),
    "5": (27, _pairs(50, 114) + _middle(82)),
    "6": (26, _pairs(49, 82.5, 116)),
    "7": (24, _pairs(48, 83, 118) + _middle(65.5)),
    "8": (24, _pairs(48, 83, 118) + _middle(65.5, 100.5)),
    "9": (21, _pairs(46.5, 71.5, 96.5, 121.5) + _middle(84)),
    "10": (21, _pairs(46.5, 71.5, 96.5, 121.5) + _middle(59, 109)),
}


def pips(rank: str, suit: str) -> str:
    height, spots = LAYOUTS[rank]
    return "".join(mark(suit, x, y, height) for x, y in spots)
