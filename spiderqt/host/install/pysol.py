"""What a PySolFC cardset says of itself, in its config.txt."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from spiderqt.engine.text import BadInput
from spiderqt.files import read_text
from spiderqt.host.failures import Failure
from spiderqt.i18n import tr

_FRENCH_TYPE = "1"


def check_cardset(folder: Path) -> None:
    """Raises Failure for tiles or other suits, which are named as if they were cards."""
    for mark in _config(folder)[:1]:
        # The oldest cardsets give no type, and are all French.
        kind = mark.split(";")[3:4]
        if kind and kind[0].strip() != _FRENCH_TYPE:
            raise Failure(tr("It is a PySol cardset for another game, such as Mahjongg or Tarot."))


def cardset_settings(folder: Path) -> dict[str, Any]:
    """As theme.toml would give them. Empty for a folder that is no cardset."""
    with suppress(ValueError, IndexError, ZeroDivisionError):
        _, identity, size, offsets, *_ = _config(folder)
        # The second offset is how much of a covered card that program shows.
        share = int(offsets.split()[1]) / int(size.split()[1])
        title = identity.partition(";")[2].strip()
        return {"title": title, "index_height": round(min(max(share, 0.1), 0.5), 3)}
    return {}


def _config(folder: Path) -> list[str]:
    with suppress(BadInput):
        if (text := read_text(folder / "config.txt")).startswith("PySol"):
            return text.splitlines()
    return []
