"""Reads a TOML manifest as people's editors save it."""

from __future__ import annotations

import re
import tomllib
from pathlib import Path
from typing import Any

from spiderqt.engine.text import unfenced
from spiderqt.files import read_text
from spiderqt.host.failures import Failure
from spiderqt.i18n import tr

_WORD_PROCESSED = str.maketrans("“”\xa0", '"" ', "\ufeff\u200b\x1a")


def read_manifest(path: Path) -> dict[str, Any]:
    try:
        text = re.sub(r"\r+\n?", "\n", read_text(path))
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Not done at first, as a title may rightly hold curly quotes, and a README a fence.
            return tomllib.loads(unfenced(text.translate(_WORD_PROCESSED)))
    # A number of thousands of digits raises a bare ValueError.
    except (ValueError, RecursionError) as error:
        raise Failure(tr("{file} cannot be read: {error}", file=path.name, error=error)) from error
