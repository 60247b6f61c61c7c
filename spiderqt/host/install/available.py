"""The plugins that ship with the game, uninstalled, for a player to try."""

from __future__ import annotations

import importlib
from pathlib import Path
from typing import NamedTuple

from spiderqt.i18n import tr


class Available(NamedTuple):
    name: str
    """The name that it has once installed."""
    path: Path
    title: str
    summary: str


def available_plugins() -> list[Available]:
    folder = Path(importlib.import_module("spiderqt.plugins").__path__[0]) / "examples"
    return [
        Available(
            "spiderqt-vegas",
            folder / "vegas-scoring",
            tr("Vegas scoring"),
            tr("Pay $104 for the deck, and win money back for each run that you complete."),
        ),
        Available(
            "spiderqt-prospector",
            folder / "prospector-hint",
            tr("Prospector hints"),
            tr("An old gold digger who wants every card turned up, and tells you so."),
        ),
        Available(
            "spiderqt-lookahead",
            folder / "lookahead-hint",
            tr("Look-ahead hints"),
            tr("Tries lines of up to three moves, and suggests the tidiest."),
        ),
        Available(
            "neon",
            folder / "neon-theme",
            tr("Neon cards"),
            tr("Glowing tubes in four colours, on a table as dark as night."),
        ),
        Available(
            "spiderqt-chalkboard",
            folder / "chalkboard-theme",
            tr("Chalkboard cards"),
            tr("Four colours of chalk on slate, on a wooden desk."),
        ),
    ]
