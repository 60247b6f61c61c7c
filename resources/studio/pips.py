"""Where the pips of the number cards go."""

from .suits import mark

Spot = tuple[float, float]


def _pairs(*rows: float) -> list[Spot]:
    return [(x, y) for y in rows for x in (26, 74)]


def _middle(*rows: float) -> list[Spot]:
    return [(50, y) for y in rows]


# Each rank's pip height and pip centres; the fewer the pips, the larger they can be.
LAYOUTS: dict[str, tuple[float, list[Spot]]] = {
    "2": (31, _middle(42, 98)),
    "3": (28, _middle(37, 70, 103)),
    "4": (26, _pairs(39, 101)),
    "5": (26, _pairs(39, 101) + _middle(70)),
    "6": (25, _pairs(37, 70, 103)),
    "7": (23, _pairs(36, 70, 104) + _middle(53)),
    "8": (23, _pairs(36, 70, 104) + _middle(53, 87)),
    "9": (20, _pairs(33, 57.7, 82.3, 107) + _middle(70)),
    "10": (20, _pairs(33, 57.7, 82.3, 107) + _middle(45.3, 94.7)),
}


def pips(rank: str, suit: str) -> str:
    height, spots = LAYOUTS[rank]
    return "".join(mark(suit, x, y, height, turn=180 if y > 70 else 0) for x, y in spots)
