"""Cards chalked on slate."""

import os
import tomllib
from pathlib import Path

from spiderqt.api import CardTheme, hookimpl

REQUIRES_API = 1
WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def _(english: str) -> str:
    return str(WORDS.get(english, {}).get(os.environ.get("LANGUAGE"), english))


@hookimpl
def register_card_themes() -> list[CardTheme]:
    return [
        CardTheme(
            "chalkboard",
            _("Chalkboard"),
            Path(__file__).with_name("cards.svg"),
            description=_("Four colours of chalk on slate, on a wooden desk."),
            table="#5a3d26",
            ink="#fff6e6",
            accent="#7fe0ff",
            index_height=0.153,
        )
    ]
