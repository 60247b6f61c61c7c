"""The four suit marks, 100 units tall and centred on the origin.

Their silhouettes are pulled apart for small sizes: the spade is one pointed mass, the club
three separate balls, the heart broad and deeply cleft, the diamond narrow and hollow-sided.
"""

from .svg import element, place, use

OUTLINES = {
    "S": "M0-50C10-32 44-14 44 11C44 25 34 33 23 33C15 33 8 29 4 23C5 36 10 44 19 50H-19"
    "C-10 44-5 36-4 23C-8 29-15 33-23 33C-34 33-44 25-44 11C-44-14-10-32 0-50Z",
    "H": "M0 50C-10 30-50 7-50-21C-50-38-39-48-26-48C-13-48-3-39 0-25C3-39 13-48 26-48"
    "C39-48 50-38 50-21C50 7 10 30 0 50Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "C": "M0-50C13-50 22-41 22-29C22-20 16-13 8-9L6 0L13-1C17-7 23-10 31-10C43-10 52-1 52 12"
    "S43 34 30 34C20 34 12 28 9 17L4 15C4 32 9 43 19 50H-19C-9 43-4 32-4 15L-9 17"
    "C-12 28-20 34-30 34C-43 34-52 25-52 12S-43-10-31-10C-23-10-17-7-13-1L-6 0L-8-9"
    "C-16-13-22-20-22-29C-22-41-13-50 0-50Z",
}
SUITS = tuple(OUTLINES)


def definitions() -> list[str]:
    return [element("path", id=f"suit-{suit}", d=outline) for suit, outline in OUTLINES.items()]


def mark(suit: str, x: float, y: float, height: float, fill: str | None = None) -> str:
    return use(f"suit-{suit}", transform=place(x, y, height / 100), fill=fill)
