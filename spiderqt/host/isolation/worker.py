"""A spawned process that runs what may hang, crash or eat memory, and that can be killed."""

from __future__ import annotations

import json
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

import psutil

from spiderqt.host.failures import Cancelled, Failure, Fatal, one_line, plain_lines
from spiderqt.host.isolation import worker_main
from spiderqt.host.isolation.crashes import describe_exit
from spiderqt.i18n import tr

MOST_MEMORY = 2**30
START_SECONDS = 120.0
_LARGEST_ANSWER = 2**24
_POLL_SECONDS = 0.05
_WEIGH_SECONDS = 0.2
_SECONDS_TO_HEED_CANCEL = 0.5
# Starting or joining one process also polls the others, and that is not thread-safe.
_bookkeeping = threading.Lock()


@contextmanager
def safe_path() -> Iterator[None]:
    """Keeps the current folder off the import path of each Python that is started meanwhile.

    multiprocessing starts them with `-c`, which would run a stray `signal.py` from there.
    """
    if ours := "PYTHONSAFEPATH" not in os.environ:
        os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if ours:
            del os.environ["PYTHONSAFEPATH"]


def _no_start() -> Failure:
    return Failure(tr("The process that would run it did not start."))


class Worker:
    """Takes one call at a time. `stop` may come from any thread."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=worker_main.serve, args=(theirs,), daemon=True)
        self._ending: Exception | None = None
        self._started = False
        try:
            with theirs, _bookkeeping, safe_path():
                self._process.start()
                self._watched = psutil.Process(self._process.pid)
        except (OSError, psutil.Error) as error:
            raise Failure(
                tr("No process could be started for it ({error}).", error=error)
            ) from error
        threading.Thread(target=self._watch_memory, daemon=True).start()

    @property
    def usable(self) -> bool:
        return self._ending is None

    def call(
        self,
        function: Callable[..., object],
        *arguments: object,
        seconds: float,
        cancelled: Callable[[], bool] = bool,
    ) -> Any:
        """Runs a module's function there. Raises Failure or Cancelled.

        Answers come back as JSON, as unpickling one could import a plugin into this process.
        """
        try:
            self._connection.send((function, arguments, seconds))
            if not self._started:
                self._await_start()
            late = Fatal(tr("It gave no answer in {seconds} s.", seconds=f"{seconds:g}"))
            self._await_answer(seconds, cancelled, late)
            outcome, value, traceback = json.loads(self._connection.recv_bytes(_LARGEST_ANSWER))
        except (EOFError, OSError, ValueError, TypeError):
            cause = self._cause_of_death()
            raise self._end(Fatal(cause) if self._started else _no_start()) from None
        if outcome == "exit":
            raise self._end(Fatal(one_line(value), plain_lines(traceback)))
        if outcome == "error":
            raise Failure(one_line(value), plain_lines(traceback))
        return value

    def stop(self) -> None:
        self._end(Cancelled())

    def _await_start(self) -> None:
        """Starting Python can be slow on a busy machine, which is no fault of the plugin's."""
        self._await_answer(START_SECONDS, bool, _no_start())
        self._connection.recv_bytes(0)
        self._started = True

    def _await_answer(
        self, seconds: float, cancelled: Callable[[], bool], ending: Exception
    ) -> None:
        waited = 0.0
        while True:
            began = time.monotonic()
            if self._connection.poll(_POLL_SECONDS):
                return
            # Time that the machine spent asleep is not held against the plugin.
            waited += min(time.monotonic() - began, 1)
            if self._has_ended(0):
                raise EOFError
            if waited > seconds:
                raise self._end(ending)
            if isinstance(ending, Fatal) and cancelled():
                self._connection.send(None)
                seconds, ending = waited + _SECONDS_TO_HEED_CANCEL, Cancelled()

    def _watch_memory(self) -> None:
        with suppress(psutil.Error):
            while not self._has_ended(_WEIGH_SECONDS):
                if self._watched.memory_info().rss > MOST_MEMORY:
                    limit = MOST_MEMORY // 2**20
                    self._end(Fatal(tr("It took more than {limit} MiB of memory.", limit=limit)))

    def _has_ended(self, patience: float) -> bool:
        return bool(wait([self._process.sentinel], patience))

    def _cause_of_death(self) -> str:
        self._has_ended(1)
        with _bookkeeping:
            self._process.join(0.2)
            status = self._process.exitcode
        if status is None:
            return tr("It broke off its connection to the game.")
        return describe_exit(status)

    def _end(self, ending: Exception) -> Exception:
        """Returns the first reason given, as a kill also looks like a crash to a waiting call."""
        self._ending = self._ending or ending
        family = [self._watched]
        with suppress(psutil.Error):
            family += self._watched.children(recursive=True)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        with _bookkeeping:
            self._process.join(1)
        return self._ending
