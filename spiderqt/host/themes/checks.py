"""Has themes drawn in a worker, where QtSvg may safely hang or crash, and keeps the results."""

from __future__ import annotations

import base64
import json
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spiderqt import __version__, i18n
from spiderqt.files import write_atomically
from spiderqt.folders import data_folder
from spiderqt.host.failures import Failure
from spiderqt.host.kinds import Art, kind_of
from spiderqt.i18n import tr

if TYPE_CHECKING:
    from spiderqt.host.isolation.worker import Worker

DRAW_SECONDS = 30.0
# Raise it when drawing or judging changes, so that earlier results are dropped.
_METHOD = 2
# Gives a ThemeCheck's fields, with the preview in Base64. It needs Qt, so `ui` supplies it.
Draw = Callable[[Art], tuple[str, str, str]]


class ThemeCheck(NamedTuple):
    flaw: str
    """Why the theme must be left out. Empty if it can be used."""
    preview: bytes = b""
    """A few of its cards, or the back, or a piece of the table, as a PNG file."""
    warning: str = ""
    """What may look other than its author meant."""


class ThemeChecks:
    """A theme here is any art: a deck, a back or a table."""

    def __init__(self, draw: Draw, folder: Path | None = None) -> None:
        self._draw = draw
        self._folder = folder or data_folder() / "previews"
        self._by_stamp: dict[str, ThemeCheck] = {}
        self._worker: Worker | None = None
        self._drawing = threading.Lock()

    def known(self, theme: Art) -> ThemeCheck | None:
        """An earlier check, if the art has not changed since."""
        stamp = _stamp(theme)
        if stamp not in self._by_stamp:
            with suppress(OSError, ValueError, TypeError):
                stamped, *found = json.loads(self._file(theme).read_bytes())
                self._by_stamp[stamped] = _decode(*found)
        return self._by_stamp.get(stamp)

    def all_known(self, themes: Iterable[Art]) -> dict[tuple[str, str], ThemeCheck]:
        """By kind and name."""
        checks = {(kind_of(theme).name, theme.name): self.known(theme) for theme in themes}
        return {key: check for key, check in checks.items() if check}

    def make(self, theme: Art) -> ThemeCheck:
        """Waits for the drawing. Raises Cancelled if another thread calls `close` meanwhile."""
        with self._drawing:
            stamp = _stamp(theme)
            check = self._by_stamp[stamp] = self.known(theme) or self._check(theme, stamp)
        return check

    def stop_when_idle(self) -> None:
        """A later `make` starts another worker."""
        with self._drawing:
            self.close()

    def close(self) -> None:
        if self._worker:
            self._worker.stop()

    def _check(self, theme: Art, stamp: str) -> ThemeCheck:
        from spiderqt.host.isolation.worker import Worker

        try:
            if not (self._worker and self._worker.usable):
                self._worker = Worker()
            found = self._worker.call(self._draw, theme, seconds=DRAW_SECONDS)
        except Failure as failure:
            # Not saved, as the machine may be to blame and not the art.
            return ThemeCheck(tr("It could not be drawn. {cause}", cause=failure))
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file(theme), json.dumps([stamp, *found]).encode())
        return _decode(*found)

    def _file(self, theme: Art) -> Path:
        return self._folder / f"{kind_of(theme).name}-{theme.name}.json"


def _decode(flaw: str, preview: str, warning: str) -> ThemeCheck:
    return ThemeCheck(str(flaw), base64.b64decode(preview), str(warning))


def _stamp(theme: Art) -> str:
    states = []
    with suppress(OSError):
        if art := theme.art:
            states = [file.stat() for file in (art.iterdir() if art.is_dir() else [art])]
    size, changed = sum(s.st_size for s in states), sum(s.st_mtime_ns for s in states)
    return f"{__version__} {_METHOD} {i18n.language()} {theme} {size} {changed}"
