"""Has themes drawn in a worker, where QtSvg may safely hang or crash, and keeps the results.

Qt is imported only in that worker, so the command line can use this too.
"""

from __future__ import annotations

import base64
import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spiderqt import __version__
from spiderqt.api import CardTheme
from spiderqt.folders import data_folder
from spiderqt.host.failures import Failure

if TYPE_CHECKING:
    from spiderqt.host.worker import Worker

DRAW_SECONDS = 30.0


class Proof(NamedTuple):
    flaw: str
    """Why the theme must be left out. Empty if it is drawn properly."""
    preview: bytes = b""
    """A few of its cards, as a PNG file."""


class Proofs:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or data_folder() / "previews"
        self._worker: Worker | None = None
        self._drawing = threading.Lock()

    def known(self, theme: CardTheme) -> Proof | None:
        """An earlier proof, if the art has not changed since."""
        with suppress(OSError, ValueError, TypeError):
            stamp, flaw, preview = json.loads(self._file(theme).read_bytes())
            if stamp == _stamp(theme.art):
                return Proof(str(flaw), base64.b64decode(preview))
        return None

    def make(self, theme: CardTheme) -> Proof:
        """Waits for the drawing. Raises Cancelled if another thread calls `rest` meanwhile."""
        from spiderqt.host.worker import Worker

        if proof := self.known(theme):
            return proof
        with self._drawing:
            try:
                if not (self._worker and self._worker.usable):
                    self._worker = Worker()
                flaw, preview = self._worker.call(_draw, theme, seconds=DRAW_SECONDS)
            except Failure as failure:
                # Not kept, as the machine may be to blame and not the art.
                return Proof(f"drawing it failed: {failure}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file(theme).write_text(json.dumps([_stamp(theme.art), flaw, preview]))
        return Proof(flaw, base64.b64decode(preview))

    def rest(self) -> None:
        """Ends the worker. A later `make` starts another."""
        if self._worker:
            self._worker.stop()

    def _file(self, theme: CardTheme) -> Path:
        return self._folder / f"theme-{theme.name}.json"


def _stamp(art: Path) -> str:
    states = [file.stat() for file in (art.iterdir() if art.is_dir() else [art])]
    size, changed = sum(s.st_size for s in states), sum(s.st_mtime_ns for s in states)
    return f"{__version__} {art} {size} {changed}"


def _draw(theme: CardTheme) -> tuple[str, str]:
    from spiderqt.ui.plugins import pixels

    pixels.start_qt()
    try:
        return "", base64.b64encode(pixels.prove(theme)).decode()
    except Failure as failure:
        return str(failure), ""
