"""The one palette that all the courts share."""

from typing import NamedTuple

from ..svg import element

CONTOUR = "#241620"
GOLD = "#f0c252"
OLD_GOLD = "#b57e26"
LINEN = "#fffaec"
LINEN_SHADE = "#cfc2a8"
STEEL_SHADE = "#8496ad"
WOOD = "#7c4522"
LEAF = "#4c9c5c"
RUBY = "#cf2338"
WINE = "#741226"
SAPPHIRE = "#2c58b8"
EMERALD = "#1f8a62"

# Each stuff runs from its lit side to its shadow.
_STUFFS = {
    "crimson": ("#e23a3e", "#8f1228"),
    "lapis": ("#3f72d0", "#1a2f78"),
    "forest": ("#37a070", "#12523f"),
    "gilt": ("#fbdc7c", "#c98c28"),
    "ivory": ("#fffdf4", "#dccdae"),
    "steel": ("#f4f8fc", "#7f92ab"),
    "sable": ("#494260", "#191524"),
}
CRIMSON, LAPIS, FOREST, GILT, IVORY, STEEL, SABLE = (f"url(#{name})" for name in _STUFFS)
BLUSH = "url(#blush)"


class Ground(NamedTuple):
    """The wall behind a sitter: cool for the black suits, warm for the red."""

    light: str
    dark: str


class Skin(NamedTuple):
    base: str
    shade: str
    line: str
    lips: str


class Tint(NamedTuple):
    base: str
    strands: str


GROUNDS = {
    "S": Ground("#5580c8", "#16245a"),
    "H": Ground("#d8474a", "#6c0e22"),
    "D": Ground("#eb9440", "#8e2418"),
    "C": Ground("#4b9f7e", "#0e3b33"),
}

FAIR = Skin("#fde5cf", "#efc0a2", "#9c5a44", "#c9303f")
ROSY = Skin("#f8d0ae", "#e4a884", "#8c4a34", "#bd5a52")
OLIVE = Skin("#e6b688", "#c99163", "#74402a", "#a8483f")
BROWN = Skin("#ae7048", "#8c5232", "#40200f", "#7c222c")

SILVER = Tint("#f1f0f0", "#9a9fb2")
RAVEN = Tint("#262033", "#6c688f")
BLOND = Tint("#f3cd72", "#b57e26")
CHESTNUT = Tint("#74401f", "#3b1e12")
COPPER = Tint("#cc6330", "#7e3119")
IRON = Tint("#b4b0b2", "#66616d")


def stops(first: str, last: str) -> str:
    return element("stop", offset=0, stop_color=first) + element("stop", offset=1, stop_color=last)


def definitions() -> list[str]:
    fading = (
        element("stop", offset=at, stop_color=RUBY, stop_opacity=0.3 * (1 - at)) for at in (0, 1)
    )
    return [element("radialGradient", *fading, id="blush")] + [
        element("linearGradient", stops(*shades), id=name, x1=0.15, y1=0.1, x2=0.9, y2=0.8)
        for name, shades in _STUFFS.items()
    ]
