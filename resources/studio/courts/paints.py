"""The colours the courts share: cool liveries for the black suits, warm for the red."""

from typing import NamedTuple

CONTOUR = "#261c2b"
GOLD = "#ecb944"
OLD_GOLD = "#b9822a"
LINEN = "#fffaec"
LINEN_SHADE = "#ddd3bf"
STEEL = "#d3dce6"
STEEL_SHADE = "#92a3b8"
WOOD = "#8d5a30"
LEAF = "#3f8f55"
RUBY = "#cf2338"


class Livery(NamedTuple):
    main: str
    deep: str
    bright: str
    foil: str
    day_sky: str
    night_sky: str
    night_halo: str


class Skin(NamedTuple):
    base: str
    shade: str
    lips: str


class Tint(NamedTuple):
    base: str
    strands: str


LIVERIES = {
    "S": Livery("#2f4f9e", "#1d2c5e", "#7fa3dd", "#8e2c5c", "#d5e0f2", "#2e3a5c", "#6577a8"),
    "H": Livery("#cb2238", "#851530", "#f08e8e", "#27498c", "#f9dad5", "#472b45", "#96566e"),
    "D": Livery("#e2621f", "#a32c1e", "#f8b866", "#17747c", "#fbe5bb", "#433a36", "#a5854e"),
    "C": Livery("#25805a", "#154a3c", "#8cc795", "#63347c", "#d7ead2", "#213f48", "#4b8c7c"),
}

FAIR = Skin("#fde3cb", "#efbd9f", "#c9404c")
ROSY = Skin("#f8d0ae", "#e4a884", "#bd5a52")
OLIVE = Skin("#e3b183", "#c78e60", "#a8483f")
BROWN = Skin("#b87b50", "#985d3a", "#8c2c34")

SILVER = Tint("#f1f0f0", "#9a9fb2")
RAVEN = Tint("#2e2a40", "#77749c")
BLOND = Tint("#f3cd72", "#b9822a")
CHESTNUT = Tint("#8a4d2b", "#4b2718")
COPPER = Tint("#cc6330", "#7e3119")
IRON = Tint("#a7a3a6", "#5d5864")
