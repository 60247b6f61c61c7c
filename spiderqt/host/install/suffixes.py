"""Which files may be plugins. Apart from the installer, so that asking is quick."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from spiderqt.host.themes.layouts import FACES, PICTURE_SUFFIXES

SUFFIXES = (".whl", ".py", ".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".svg", ".svgz")


def installable(paths: Sequence[Path]) -> list[Path]:
    """What to install of files that come together. A deck's loose pictures mean their folder."""
    pictures = [path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES]
    if len(pictures) >= len(FACES) and len({path.parent for path in pictures}) == 1:
        return [pictures[0].parent]
    return [path for path in paths if path.suffix.lower() in SUFFIXES or path.is_dir()]
