"""A stopwatch that changes of the date, the time zone or the wall clock cannot disturb."""

from __future__ import annotations

from time import monotonic

# On Windows `monotonic` runs on while the computer sleeps. No tick comes then.
_LONGEST_SECONDS_BETWEEN_TICKS = 5


class Clock:
    def __init__(self, milliseconds: int = 0) -> None:
        self._counted = milliseconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        if self._since is None:
            return self._counted
        seconds = min(monotonic() - self._since, _LONGEST_SECONDS_BETWEEN_TICKS)
        return self._counted + round(seconds * 1000)

    def set_running(self, running: bool) -> None:
        self._counted = self.milliseconds
        self._since = monotonic() if running else None

    def tick(self) -> None:
        self.set_running(self.running)


def format_duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
