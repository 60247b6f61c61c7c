"""Cards chalked on slate."""

from pathlib import Path

from spiderqt.api import CardTheme, hookimpl

REQUIRES_API = 1


@hookimpl
def register_card_themes() -> list[CardTheme]:
    return [
        CardTheme(
            "chalkboard",
            "Chalkboard",
            Path(__file__).with_name("cards.svg"),
            description="Four colours of chalk on slate, on a wooden desk.",
            table="#5a3d26",
            ink="#fff6e6",
            accent="#7fe0ff",
            index_height=0.153,
        )
    ]
