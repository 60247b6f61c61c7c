"""The log of failures. It is opened only to be written, so a sound run leaves no file."""

from __future__ import annotations

import platform
import traceback
from datetime import datetime
from pathlib import Path

from spiderqt import __version__
from spiderqt.folders import log_folder

LARGEST_BYTES = 1_000_000


def record(heading: str, detail: BaseException | str) -> Path | None:
    """Returns the log's path, or None if it cannot be written."""
    if isinstance(detail, BaseException):
        detail = "".join(traceback.format_exception(detail))
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {heading} (SpiderQt {__version__}, {system})"
    path = log_folder() / "spiderqt.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LARGEST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(f"{entry}\n{detail.rstrip()}\n\n")
    except OSError:
        return None
    return path


def whereabouts(path: Path | None) -> str:
    return f"The details are in {path}" if path else "No log could be written."
