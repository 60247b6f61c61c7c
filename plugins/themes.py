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
    yield TableTheme("green", tr("Green Cloth"), colour="#14452f", ink="#f3efe0", accent="#e8740c")
