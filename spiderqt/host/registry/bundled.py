"""The providers that come with the game. They alone run in the game's own process."""

from __future__ import annotations

import importlib
import pkgutil
import threading
from itertools import chain
from typing import Any

from spiderqt.host import hookspecs
from spiderqt.host.kinds import KINDS, Kind, P

_PACKAGE = "spiderqt.plugins"


class Bundled:
    """Reads no further into a hook's answer than it must, so a generator's work can wait."""

    def __init__(self) -> None:
        manager = hookspecs.new_manager()
        modules = pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__)
        # pluggy calls the last registered first.
        for name in sorted((module.name for module in modules), reverse=True):
            manager.register(importlib.import_module(f"{_PACKAGE}.{name}"))
        self._unread = {kind: chain(*getattr(manager.hook, kind.hook)()) for kind in KINDS}
        self._read: dict[Kind[Any], dict[str, Any]] = {kind: {} for kind in KINDS}
        self._lock = threading.Lock()

    def find(self, kind: Kind[P], name: str | None) -> P | None:
        read: dict[str, P] = self._read[kind]
        with self._lock:
            while name not in read and (provider := next(self._unread[kind], None)):
                read.setdefault(provider.name, provider)
        return read.get(name or "")

    def providers(self, kind: Kind[P]) -> list[P]:
        self.find(kind, None)
        return list(self._read[kind].values())
