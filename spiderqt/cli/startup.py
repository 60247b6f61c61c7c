"""Says why the window did not open, even with no terminal and no working Qt."""

from __future__ import annotations

import os
import stat
import sys
import webbrowser
from contextlib import suppress

from spiderqt import log
from spiderqt.cli.output import warn
from spiderqt.folders import log_folder
from spiderqt.i18n import tr


def report_failure(cause: BaseException | str) -> None:
    path = log.record("Could not start", cause)
    summary = str(cause).strip().partition("\n")[0].rstrip(".") or type(cause).__name__
    text = tr(
        "The game could not start: {cause}. {details}", cause=summary, details=log.whereabouts(path)
    )
    warn(text)
    # A cause that is no exception is Qt's own fatal message.
    alert(text, try_qt=isinstance(cause, BaseException))


def alert(text: str, try_qt: bool = True) -> None:
    """Shows `text` on the desktop, unless a terminal or a program is reading standard error."""
    if _is_watched():
        return
    if try_qt:
        with suppress(Exception):
            from spiderqt.ui.error_reporting import show_box

            show_box(text, instead=_open_as_note)
            return
    _open_as_note(text)


def _open_as_note(text: str) -> None:
    """Without Qt, the system's own viewer is what every desktop has."""
    with suppress(OSError):
        note = log_folder().absolute() / "SpiderQt.txt"
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(text, encoding="utf-8-sig", errors="backslashreplace")
        webbrowser.open(note.as_uri())


def _is_watched() -> bool:
    # Not sys.stderr, which may stand in for a stream that a windowed program lacks.
    stream = sys.__stderr__
    return bool(stream and (stream.isatty() or stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)))
