"""What a PySolFC cardset says of itself, in its config.txt."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from spiderqt.engine.text import BadInput
from spiderqt.files import read_text


def cardset_settings(folder: Path) -> dict[str, Any]:
    """As theme.toml would give them. Empty for a folder that is no cardset."""
    with suppress(BadInput, ValueError, IndexError, ZeroDivisionError):
        mark, identity, size, offsets, *_ = read_text(folder / "config.txt").splitlines()
        if mark.startswith("PySol"):
            # The second offset is how much of a covered card that program shows.
            share = int(offsets.split()[1]) / int(size.split()[1])
            title = identity.partition(";")[2].strip()
            return {"title": title, "index_height": round(min(max(share, 0.1), 0.5), 3)}
    return {}
