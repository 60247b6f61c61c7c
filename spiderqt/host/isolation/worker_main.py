"""What runs in a worker process: it answers calls, and ends when the game does."""

from __future__ import annotations

import faulthandler
import json
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import Any

from spiderqt.host.failures import Failure
from spiderqt.i18n import language, tr

_ORPHAN_GRACE_SECONDS = 5
_LONGEST_TIMER = 1e6
_connection: Any


def serve(connection: Any) -> None:
    global _connection
    _connection = connection
    end_with_parent()
    _divert_output()
    # gettext looks here first, so a plugin's own catalogue follows the game's language.
    os.environ["LANGUAGE"] = language()
    # A daemon may start no process of its own, and a solver may want to.
    multiprocessing.current_process().daemon = False
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        # Reading the first request imports the game's modules. Its time limit runs from then.
        request = connection.recv()
        connection.send_bytes(b"")
        while True:
            # None is a cancellation that came too late to matter.
            if request:
                function, arguments, seconds = request
                # This timer needs no GIL, so it ends even an orphan that is stuck in C code.
                limit = min(2 * seconds + _ORPHAN_GRACE_SECONDS, _LONGEST_TIMER)
                faulthandler.dump_traceback_later(limit, file=nowhere, exit=True)
                reply = _reply(function, arguments)
                faulthandler.cancel_dump_traceback_later()
                connection.send_bytes(reply.encode())
            request = connection.recv()
    finally:
        os._exit(1)


def cancelled() -> bool:
    """Whether the game has withdrawn the call under way."""
    return bool(_connection.poll())


def end_with_parent() -> None:
    """Ties a spawned process to its parent's life, and leaves Ctrl+C to the parent."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import fcntl

        # The kernel kills this process and all that it started when the parent's pipe closes.
        os.setpgid(0, 0)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _divert_output() -> None:
    """What a plugin prints goes to standard error, where it cannot spoil `--json`."""
    if sys.stderr is None:
        # A windowed program on Windows has neither stream.
        sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    else:
        os.dup2(sys.stderr.fileno(), 1)
    sys.stdout = sys.stderr


def _reply(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    try:
        return json.dumps(["answer", function(*arguments), ""])
    except Failure as failure:
        return json.dumps(["error", str(failure), _traceback(failure.__cause__)])
    except SystemExit as request:
        cause = tr("It tried to exit ({status}).", status=request.code or 0)
        return json.dumps(["exit", cause, _traceback(request)])
    except BaseException as error:
        return json.dumps(["error", _describe(error), _traceback(error)])


def _describe(error: BaseException) -> str:
    text = ": ".join(filter(None, [type(error).__name__, str(error)]))
    if not (frames := _plugin_frames(error)):
        return tr("It raised {error}.", error=text)
    file, line = Path(frames[-1].tb_frame.f_code.co_filename).name, frames[-1].tb_lineno
    return tr("It raised {error} ({file}, line {line}).", error=text, file=file, line=line)


def _traceback(error: BaseException | None) -> str:
    """From the plugin's first frame on. Empty if only the game's own code took part."""
    if not error or not ((frames := _plugin_frames(error)) or isinstance(error, SyntaxError)):
        return ""
    return "".join(traceback.format_exception(type(error), error, frames[0] if frames else None))


def _plugin_frames(error: BaseException) -> list[TracebackType]:
    frames, entry = [], error.__traceback__
    while entry:
        package = entry.tb_frame.f_globals.get("__name__", "").partition(".")[0]
        if package not in {"spiderqt", "pluggy", *sys.stdlib_module_names}:
            frames.append(entry)
        entry = entry.tb_next
    return frames
