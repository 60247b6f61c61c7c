"""Sets a figure in its arched niche."""

from itertools import product

from ..suits import mark
from ..svg import element, group, line, patch, place, point, use
from ..themes import Theme
from . import jacks, kings, paints, queens
from .paints import CONTOUR, GOLD, GROUNDS, stops

FIGURES = {
    "KS": kings.judge,
    "KH": kings.host,
    "KD": kings.falconer,
    "KC": kings.emperor,
    "QS": queens.with_fan,
    "QH": queens.with_rose,
    "QD": queens.with_mirror,
    "QC": queens.with_book,
    "JS": jacks.knight,
    "JH": jacks.minstrel,
    "JD": jacks.envoy,
    "JC": jacks.huntsman,
}
LOOKING_RIGHT = {"KH", "QD", "QC", "JS", "JH", "JC"}
TOP = 36.5
PANEL = "M-135 0H135V294H-135Z"
ARCH = "M-126 294V112A126 104 0 0 1 126 112V294"
# QtSvg cannot clip, so paper is laid over whatever leaves the panel.
MAT = "M-146 60H-135V294H135V60H146V290Q146 308 128 308H-128Q-146 308-146 290Z"


def _in_arch(x: float, y: float) -> bool:
    return y <= 294 and (x / 126) ** 2 + (min(y - 112, 0) / 104) ** 2 <= 1


def _trellis() -> str:
    """Diagonals both ways, each cut to the arch."""
    course = ""
    for side, height in product((-1, 1), range(-26, 400, 26)):
        inside = [(side * x, height + x) for x in range(-126, 127) if _in_arch(x, height + x)]
        course += f"M{point(*inside[0])}L{point(*inside[-1])}"
    return course


def _niche(suit: str) -> str:
    light, dark = GROUNDS[suit]
    glow = element("radialGradient", stops(light, dark), id=f"glow-{suit}", cy=0.36, r=0.72)
    return glow + group(
        patch(PANEL, dark),
        element("path", d=ARCH, fill=f"url(#glow-{suit})", stroke=GOLD, stroke_width=2),
        use("trellis"),
        *(mark(suit, x, 23, 23, fill=GOLD) for x in (-113, 113)),
        id=f"niche-{suit}",
        stroke="none",
    )


def definitions() -> list[str]:
    trellis = group(line(_trellis(), GOLD, 1.2), id="trellis", stroke_opacity=0.24)
    return [*paints.definitions(), trellis, *map(_niche, GROUNDS)]


def court(rank: str, suit: str, theme: Theme) -> str:
    figure = group(
        FIGURES[rank + suit](),
        transform="scale(-1 1)" if rank + suit in LOOKING_RIGHT else None,
        stroke=CONTOUR,
        stroke_width=1.6,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    return group(
        use(f"niche-{suit}"),
        figure,
        patch(MAT, theme.paper),
        line(PANEL, theme.gilt, 3),
        transform=place(50, TOP, 1 / 3),
    )
