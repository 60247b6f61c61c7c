"""The providers that come with the game. They alone run in the game's own process."""

from __future__ import annotations

import importlib
import pkgutil
import threading
from collections.abc import Iterator
from itertools import chain
from typing import Any

from spiderqt.host import hookspecs
from spiderqt.host.kinds import Kind, P
from spiderqt.i18n import language

_PACKAGE = "spiderqt.plugins"


class Bundled:
    """Reads a hook's answer only as far as the name wanted, which keeps the launch short."""

    def __init__(self) -> None:
        manager = hookspecs.new_manager()
        modules = pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__)
        # pluggy calls the last registered first.
        for name in sorted((module.name for module in modules), reverse=True):
            manager.register(importlib.import_module(f"{_PACKAGE}.{name}"))
        self._hooks = manager.hook
        # By language too, as the providers' titles are translated when they are made.
        self._found: dict[tuple[str, str], tuple[dict[str, Any], Iterator[Any]]] = {}
        self._lock = threading.Lock()

    def find(self, kind: Kind[P], name: str | None) -> P | None:
        return self._read_up_to(kind, name).get(name or "")

    def providers(self, kind: Kind[P]) -> list[P]:
        return list(self._read_up_to(kind, None).values())

    def _read_up_to(self, kind: Kind[P], name: str | None) -> dict[str, P]:
        with self._lock:
            if (key := (kind.name, language())) not in self._found:
                self._found[key] = {}, chain(*getattr(self._hooks, kind.hook)())
            read, unread = self._found[key]
            while name not in read and (provider := next(unread, None)):
                read.setdefault(provider.name, provider)
        return read
