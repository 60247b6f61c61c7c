"""Runs searches on threads, and hands their answers back on the session's thread."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")
Cancelled = Callable[[], bool]


class Tasks:
    """A task has a key. Starting another under the same key cancels it and drops its answer."""

    def __init__(self, enqueue: Callable[[Callable[[], object]], object]) -> None:
        """`enqueue` is called on any thread, with something to call on the session's."""
        self._enqueue = enqueue
        self._running: dict[str, threading.Event] = {}
        self._threads: list[threading.Thread] = []
        self._closed = False

    def post(self, call: Callable[[], object]) -> None:
        """Calls on the session's thread, soon. Safe from any thread."""
        if not self._closed:
            self._enqueue(partial(self._call, call))

    def start(self, key: str, work: Callable[[Cancelled], T], done: Callable[[T], object]) -> None:
        self.cancel(key)
        if self._closed:
            return
        stop = self._running[key] = threading.Event()

        def finish(outcome: Callable[[], object]) -> None:
            if not stop.is_set():
                del self._running[key]
                outcome()

        def run() -> None:
            try:
                outcome: Callable[[], object] = partial(done, work(stop.is_set))
            except Exception as error:
                outcome = partial(_raise, error)
            self.post(partial(finish, outcome))

        thread = threading.Thread(target=run, name=key, daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def running(self, key: str) -> bool:
        return key in self._running

    def cancel(self, key: str) -> None:
        if stop := self._running.pop(key, None):
            stop.set()

    def close(self) -> None:
        self._closed = True
        for key in list(self._running):
            self.cancel(key)
        for thread in self._threads:
            thread.join(timeout=0.5)

    def _call(self, call: Callable[[], object]) -> None:
        if not self._closed:
            call()


def _raise(error: Exception) -> None:
    raise error
