"""A spawned process that runs what may hang, crash or eat memory, and that can be killed."""

from __future__ import annotations

import json
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

import psutil

from spiderqt.host.failures import Cancelled, Failure, Fatal, one_line
from spiderqt.host.isolation import worker_main

MOST_MEMORY = 2**30
_LARGEST_ANSWER = 2**24
_POLL_SECONDS = 0.05
_WEIGH_SECONDS = 0.2
_SECONDS_TO_HEED_CANCEL = 0.5
# Starting or joining one process also polls the others, and that is not thread-safe.
_bookkeeping = threading.Lock()


class Worker:
    """Takes one call at a time. `stop` may come from any thread."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=worker_main.serve, args=(theirs,), daemon=True)
        self._ending: Exception | None = None
        try:
            with theirs, _bookkeeping:
                self._process.start()
                self._watched = psutil.Process(self._process.pid)
        except (OSError, psutil.Error) as error:
            raise Failure(f"no process could be started for it ({error})") from error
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
            self._await_answer(seconds, cancelled)
            outcome, value = json.loads(self._connection.recv_bytes(_LARGEST_ANSWER))
        except (EOFError, OSError, ValueError, TypeError):
            raise self._end(Fatal(self._cause_of_death())) from None
        if outcome == "exit":
            raise self._end(Fatal(one_line(value)))
        if outcome == "error":
            raise Failure(one_line(value))
        return value

    def stop(self) -> None:
        self._end(Cancelled())

    def _await_answer(self, seconds: float, cancelled: Callable[[], bool]) -> None:
        waited = 0.0
        ending: Exception = Fatal(f"it gave no answer in {seconds:g} s")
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
                    self._end(Fatal(f"it took more than {MOST_MEMORY // 2**20} MiB of memory"))

    def _has_ended(self, patience: float) -> bool:
        return bool(wait([self._process.sentinel], patience))

    def _cause_of_death(self) -> str:
        self._has_ended(1)
        with _bookkeeping:
            self._process.join(0.2)
            status = self._process.exitcode
        if status is None:
            return "it broke off its connection to the game"
        if status < 0:
            return f"it crashed its process ({signal.strsignal(-status)})"
        return f"it ended its process (status {status})"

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
