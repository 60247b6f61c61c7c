"""The aces: one large mark each, and for spades the maker's emblem."""

from .suits import OUTLINES, mark
from .svg import group, line, oval, patch, place
from .themes import Theme
from .web import ring, spider, spokes, threads


def ace(suit: str, theme: Theme) -> str:
    return _emblem(theme) if suit == "S" else _medallion(suit, theme)


def _medallion(suit: str, theme: Theme) -> str:
    anchors = ring(16, 39, 39)
    wreath = group(
        line(threads(anchors, [1]) + oval(0, 0, 34.5), theme.gilt, 0.55),
        patch("".join(oval(x, y, 1) for x, y in anchors), theme.gilt),
        transform=place(50, 82),
    )
    return wreath + mark(suit, 50, {"H": 85, "D": 82, "C": 80}[suit], 52 if suit == "D" else 45)


def _emblem(theme: Theme) -> str:
    anchors = ring(16, 44, 45)
    inlay = theme.paper if theme.dark else "#ecc97e"
    return group(
        line(spokes(anchors) + threads(anchors, (0.55, 0.68, 0.81, 0.94)), theme.gilt, 0.5),
        patch("".join(oval(x, y, 1) for x, y in anchors), theme.gilt),
        patch(oval(0, 8, 20), theme.paper),
        group(line(OUTLINES["S"], theme.paper, 5), transform=place(0, -2, 0.72)),
        mark("S", 0, -2, 72),
        group(
            line(
                "M0-41C12-25 39-10 39 11C39 22 31 28 23 28C12 28 6 20 0 12C-6 20-12 28-23 28"
                "C-31 28-39 22-39 11C-39-10-12-25 0-41V-15",
                inlay,
                1.1,
            ),
            transform=place(0, -2, 0.72),
        ),
        spider(0, -7, 25, inlay, theme.suit_inks["S"]),
        transform=place(50, 82),
    )
