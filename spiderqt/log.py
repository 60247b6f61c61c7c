"""The log of failures. It is opened only to be written, so a sound run leaves no file."""

from __future__ import annotations

import logging
import platform
import traceback
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from spiderqt import __version__
from spiderqt.folders import log_folder
from spiderqt.i18n import tr

LARGEST_BYTES = 1_000_000


class _Handler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Raises the error that `logging` would only print."""
        raise


def record(heading: str, detail: BaseException | str) -> Path | None:
    """Returns the log's path, or None if it cannot be written."""
    if isinstance(detail, BaseException):
        detail = "".join(traceback.format_exception(detail))
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    entry = f"{heading} (SpiderQt {__version__}, {system})\n{detail.rstrip()}\n"
    path = log_folder() / "spiderqt.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = _Handler(
            path, maxBytes=LARGEST_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        # Closed at once, as Windows cannot rotate a file that another process holds open.
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
            handler.handle(logging.makeLogRecord({"msg": entry}))
    except OSError:
        return None
    return path


def whereabouts(path: Path | None) -> str:
    return tr("The details are in {path}", path=path) if path else tr("No log could be written.")
