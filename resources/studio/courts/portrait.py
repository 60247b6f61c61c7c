"""Puts a sitter together, twice, in a frame."""

from ..suits import mark
from ..svg import group, line, oval, patch, place, shape, use
from ..themes import Theme
from .attributes import hand
from .cast import CAST, Sitter
from .faces import neck
from .needlework import beads, gem
from .paints import CONTOUR, GOLD, LINEN, LIVERIES, Livery

SLANT = "skewY(-4)"  # Tilts the shoulders and the sash, and survives a half turn.
FRAME = (
    "M-160-199H160Q160-181 178-181V181Q160 181 160 199H-160Q-160 181-178 181V-181Q-160-181-160-199Z"
)


def _figure(sitter: Sitter, livery: Livery) -> str:
    head = place(0, -107, 1.06, sitter.tilt)
    return (
        sitter.behind
        + group(sitter.hair.behind, transform=head)
        + group(neck(sitter.skin), sitter.robe(livery), transform=f"{SLANT} scale(0.88 0.93)")
        + group(sitter.face, sitter.hair.over, sitter.headgear(livery), transform=head)
        + group(sitter.attribute(livery), hand(sitter.skin, livery), transform=place(-116, -42))
    )


def _backdrop(livery: Livery, theme: Theme) -> str:
    """A tinted panel, with a disc of light behind each head."""
    sky, halo = (
        (livery.night_sky, livery.night_halo) if theme.dark else (livery.day_sky, theme.paper)
    )
    return patch(FRAME, sky) + patch(oval(0, -110, 80) + oval(0, 110, 80), halo)


def _sash(livery: Livery) -> str:
    band = group(
        shape("M-178-7H178V7H-178Z", GOLD),
        patch("M-178-3.5H178V3.5H-178Z", livery.deep),
        beads("M-168 0H170", LINEN, 3.6, 13.9),
        transform=SLANT,
    )
    return band + gem(0, 0, 9, livery.main)


def court(rank: str, suit: str, theme: Theme) -> str:
    livery = LIVERIES[suit]
    half = f"half-{rank}{suit}"
    pip = group(mark(suit, 131, -128, 62), stroke="none")
    facing = " scale(-1 1)" if rank == "Q" else ""  # Queens turn to meet their kings.
    return group(
        _backdrop(livery, theme),
        group(_figure(CAST[rank + suit], livery), pip, id=half),
        use(half, transform="rotate(180)"),
        _sash(livery),
        line(FRAME, theme.gilt, 3),
        transform=place(50, 70, 0.25) + facing,
        stroke=CONTOUR,
        stroke_width=2,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
