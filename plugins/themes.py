"""The decks drawn for this game."""

from __future__ import annotations

import tomllib
from pathlib import Path

from spiderqt.api import CardTheme, hookimpl

_THEMES = Path(__file__).parent.parent / "resources" / "themes"


def _read(manifest: Path) -> CardTheme:
    fields = tomllib.loads(manifest.read_text(encoding="utf-8"))
    return CardTheme(**fields | {"art": manifest.parent / fields["art"]})


@hookimpl
def register_card_themes() -> list[CardTheme]:
    return [_read(manifest) for manifest in sorted(_THEMES.glob("*/theme.toml"))]
