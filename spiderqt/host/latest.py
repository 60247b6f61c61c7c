"""Lets the window ask for a score without waiting on another process."""

from __future__ import annotations

import threading
from collections.abc import Callable


class LatestScore:
    """Works out one score at a time on a thread, and keeps the last that came."""

    def __init__(self) -> None:
        self._score: int | None = None
        self._thread: threading.Thread | None = None

    def get(self, work_out: Callable[[], int | None], patience: float) -> int | None:
        def run() -> None:
            self._score = work_out()

        if not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=run, daemon=True)
            self._thread.start()
            self._thread.join(patience)
        return self._score
