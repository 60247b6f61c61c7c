"""Says why the window did not open, even with no terminal and no working Qt."""

from __future__ import annotations

import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress

from spiderqt import log
from spiderqt.cli.output import warn

_TITLE = "SpiderQt"
_ERROR_ICON = 0x10
# Each takes the text as its last argument. The first that is installed is used.
_MESSENGERS = (
    ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text"],
    ["kdialog", "--title", _TITLE, "--error"],
    ["notify-send", "--urgency=critical", _TITLE],
    ["xmessage", "-center"],
)
_APPLE_SCRIPT = (
    f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv) as critical\nend run'
)


def report_failure(cause: BaseException | str) -> None:
    path = log.record("Could not start", cause)
    summary = str(cause).strip().partition("\n")[0].rstrip(".") or type(cause).__name__
    text = f"could not start: {summary}. {log.whereabouts(path)}"
    warn(text)
    # A cause that is no exception is the last words of Qt itself.
    alert(f"SpiderQt {text}", try_qt=isinstance(cause, BaseException))


def alert(text: str, try_qt: bool = False) -> None:
    """Shows a message box, unless a terminal or another program is reading standard error."""
    if _is_watched():
        return
    if try_qt:
        with suppress(Exception):
            from spiderqt.ui.mishaps import show_box

            if show_box(text):
                return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON)
        return
    for command in (
        [["osascript", "-e", _APPLE_SCRIPT]] if sys.platform == "darwin" else _MESSENGERS
    ):
        if shutil.which(command[0]):
            with suppress(OSError):
                subprocess.run([*command, text], capture_output=True)
                return


def _is_watched() -> bool:
    # Not sys.stderr, which may stand in for a stream that a windowed program lacks.
    stream = sys.__stderr__
    return bool(stream and (stream.isatty() or stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)))
