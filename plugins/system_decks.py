"""The card decks that KDE's games and Aisleriot have installed on this machine."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from spiderqt.api import CardTheme, hookimpl
from spiderqt.i18n import tr


def _data_folders() -> list[Path]:
    own = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")  # noqa: PTH111
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    return [Path(name) for name in (own, *shared.split(os.pathsep)) if Path(name).is_absolute()]


def _theme(family: str, key: str, title: str, art: Path) -> CardTheme:
    name = re.sub(r"[\W_]+", "-", f"{family}-{key}".lower())
    description = tr("A deck that {program} installed on this machine.", program=family)
    return CardTheme(name, f"{title} ({family})", art, description=description)


def _kde_decks(data: Path) -> Iterator[CardTheme]:
    for index in sorted(data.glob("carddecks/*/index.desktop")):
        with suppress(OSError):
            text = index.read_text(encoding="utf-8-sig", errors="replace")
            entries = dict(re.findall(r"^(Name|SVG) *= *(.*\S)", text, re.MULTILINE))
            # Only the file's name is used, so that a deck stays within its folder.
            art = index.parent / Path(entries.get("SVG", "")).name
            if art.is_file():
                key = index.parent.name.removeprefix("svg-")
                yield _theme("KDE", key, entries.get("Name", key), art)


def _aisleriot_decks(data: Path) -> Iterator[CardTheme]:
    for art in sorted(data.glob("aisleriot/cards/*.svg*")):
        if art.suffix in (".svg", ".svgz"):
            yield _theme("Aisleriot", art.stem, re.sub("[-_]", " ", art.stem).title(), art)


@hookimpl(trylast=True)
def register_card_themes() -> Iterator[CardTheme]:
    """A generator, and the last, so that nothing is looked for until a deck is wanted."""
    for data in _data_folders():
        with suppress(OSError):
            yield from _kde_decks(data)
            yield from _aisleriot_decks(data)
