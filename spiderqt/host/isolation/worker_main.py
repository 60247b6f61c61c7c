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
from typing import Any

from spiderqt.host.failures import Failure

_ORPHAN_GRACE_SECONDS = 5
_LONGEST_TIMER = 1e6
_connection: Any


def serve(connection: Any) -> None:
    global _connection
    _connection = connection
    end_with_parent()
    _divert_output()
    # A daemon may start no process of its own, and a solver may want to.
    multiprocessing.current_process().daemon = False
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        while True:
            # None is a cancellation that came too late to matter.
            if request := connection.recv():
                function, arguments, seconds = request
                # This timer needs no GIL, so it ends even an orphan that is stuck in C code.
                limit = min(2 * seconds + _ORPHAN_GRACE_SECONDS, _LONGEST_TIMER)
                faulthandler.dump_traceback_later(limit, file=nowhere, exit=True)
                reply = _reply(function, arguments)
                faulthandler.cancel_dump_traceback_later()
                connection.send_bytes(reply.encode())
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
        return json.dumps(["answer", function(*arguments)])
    except Failure as failure:
        return json.dumps(["error", str(failure)])
    except SystemExit as request:
        return json.dumps(["exit", f"it tried to exit ({request.code or 0})"])
    except BaseException as error:
        return json.dumps(["error", _describe(error)])


def _describe(error: BaseException) -> str:
    text = f"it raised {type(error).__name__}" + (f": {error}" if str(error) else "")
    # The author wants the last line of their own code, not one of the game's.
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package not in {"spiderqt", "pluggy", *sys.stdlib_module_names}:
            return f"{text} ({Path(frame.f_code.co_filename).name}, line {line})"
    return text
