"""Has themes drawn in a worker, where QtSvg may safely hang or crash, and keeps the results.

Qt is imported only in that worker, so the command line can use this too.
"""

from __future__ import annotations

import base64
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spiderqt import __version__
from spiderqt.api import CardTheme
from spiderqt.folders import data_folder
from spiderqt.host.failures import Failure

if TYPE_CHECKING:
    from spiderqt.host.isolation.worker import Worker

DRAW_SECONDS = 30.0
# Gives a flaw, and a preview in Base64. It needs Qt, so it is passed in from the layer above.
Draw = Callable[[CardTheme], tuple[str, str]]


class ThemeCheck(NamedTuple):
    flaw: str
    """Why the theme must be left out. Empty if it is drawn properly."""
    preview: bytes = b""
    """A few of its cards, as a PNG file."""


class ThemeChecks:
    def __init__(self, draw: Draw, folder: Path | None = None) -> None:
        self._draw = draw
        self._folder = folder or data_folder() / "previews"
        self._by_stamp: dict[str, ThemeCheck] = {}
        self._worker: Worker | None = None
        self._drawing = threading.Lock()

    def known(self, theme: CardTheme) -> ThemeCheck | None:
        """An earlier check, if the art has not changed since."""
        stamp = _stamp(theme.art)
        if stamp not in self._by_stamp:
            with suppress(OSError, ValueError, TypeError):
                stamped, flaw, preview = json.loads(self._file(theme).read_bytes())
                self._by_stamp[stamped] = ThemeCheck(str(flaw), base64.b64decode(preview))
        return self._by_stamp.get(stamp)

    def make(self, theme: CardTheme) -> ThemeCheck:
        """Waits for the drawing. Raises Cancelled if another thread calls `close` meanwhile."""
        with self._drawing:
            stamp = _stamp(theme.art)
            check = self._by_stamp[stamp] = self.known(theme) or self._check(theme, stamp)
        return check

    def stop_when_idle(self) -> None:
        """Ends the worker once it is idle. A later `make` starts another."""
        with self._drawing:
            self.close()

    def close(self) -> None:
        if self._worker:
            self._worker.stop()

    def _check(self, theme: CardTheme, stamp: str) -> ThemeCheck:
        from spiderqt.host.isolation.worker import Worker

        try:
            if not (self._worker and self._worker.usable):
                self._worker = Worker()
            flaw, preview = self._worker.call(self._draw, theme, seconds=DRAW_SECONDS)
        except Failure as failure:
            # Not saved, as the machine may be to blame and not the art.
            return ThemeCheck(f"as it was drawn, {failure}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file(theme).write_text(json.dumps([stamp, flaw, preview]), encoding="utf-8")
        return ThemeCheck(flaw, base64.b64decode(preview))

    def _file(self, theme: CardTheme) -> Path:
        return self._folder / f"theme-{theme.name}.json"


def _stamp(art: Path) -> str:
    states = []
    with suppress(OSError):
        states = [file.stat() for file in (art.iterdir() if art.is_dir() else [art])]
    size, changed = sum(s.st_size for s in states), sum(s.st_mtime_ns for s in states)
    return f"{__version__} {art} {size} {changed}"
