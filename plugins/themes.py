"""The decks, backs and tables drawn for this game."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator
from pathlib import Path

from spiderqt.api import CardBack, CardTheme, TableTheme, hookimpl
from spiderqt.i18n import tr

_RESOURCES = Path(__file__).parent.parent / "resources"


@hookimpl
def register_card_themes() -> Iterator[CardTheme]:
    for manifest in sorted(_RESOURCES.glob("themes/*/theme.toml")):
        fields = tomllib.loads(manifest.read_text(encoding="utf-8"))
        fields |= {key: tr(fields[key]) for key in ("title", "description")}
        yield CardTheme(**fields | {"art": manifest.parent / fields["art"]})


@hookimpl
def register_card_backs() -> Iterator[CardBack]:
    titles = {
        "web": tr("Crimson Web"),
        "rosette": tr("Blue Rosette"),
        "night-sky": tr("Night Sky"),
        "fans": tr("Golden Fans"),
        "tiles": tr("Star Tiles"),
        "garden": tr("Plum Garden"),
        "tartan": tr("Tartan"),
        "compass": tr("Compass Rose"),
    }
    for name, title in titles.items():
        yield CardBack(name, title, _RESOURCES / "backs" / f"{name}.svg")


@hookimpl
def register_table_themes() -> Iterator[TableTheme]:
    orange, amber, ivory = "#e8740c", "#f59a16", "#f8f4e6"
    yield TableTheme("green", tr("Green Cloth"), colour="#14452f", ink=ivory, accent=orange)
    yield TableTheme("blue", tr("Blue Cloth"), colour="#16375c", ink=ivory, accent=orange)
    yield TableTheme("claret", tr("Claret Cloth"), colour="#4a1622", ink=ivory, accent=amber)
    for name, title, colour, accent in (
        ("walnut", tr("Walnut"), "#58341d", amber),
        ("oak", tr("Oak"), "#8a6236", "#1e88f0"),
        ("slate", tr("Slate"), "#39414c", orange),
    ):
        art = _RESOURCES / "tables" / f"{name}.jpg"
        yield TableTheme(name, title, art, colour=colour, ink=ivory, accent=accent)
