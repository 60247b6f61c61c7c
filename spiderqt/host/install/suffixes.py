"""Which files may be plugins. Apart from the installer, so that asking is quick."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from spiderqt.host.themes.layouts import FACES, PICTURE_SUFFIXES

SUFFIXES = (".whl", ".py", ".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".svg", ".svgz")
# Decks come in these too. The installer says what it takes, where a game's reader would not.
_UNREAD_ARCHIVES = (".rar", ".7z")


def installable(paths: Sequence[Path]) -> list[Path]:
    """What to install of files that come together. A deck's loose pictures mean their folder."""
    pictures = [path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES]
    if len(pictures) >= len(FACES) and len({path.parent for path in pictures}) == 1:
        return [pictures[0].parent]
    suffixes = SUFFIXES + _UNREAD_ARCHIVES
    return [path for path in paths if path.suffix.lower() in suffixes or path.is_dir()]
