"""The game's one way to its providers. Safe to call from any thread."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import pluggy

from spiderqt.api import Hint, Limit, Position, Solution, TableView, Tally
from spiderqt.engine.text import BadInput, quote
from spiderqt.host import checks, hookspecs
from spiderqt.host.kinds import HINT, KINDS, SCORING, SOLVER, Kind, P

T = TypeVar("T")
_BUNDLED = "spiderqt.plugins"


class Advice(NamedTuple):
    hints: list[Hint]
    stood_in: bool
    """Whether the chosen strategy failed just now, so that these hints are free of charge."""


class Host:
    """Where a method takes a provider's name, None means the default one."""

    def __init__(self, notify: Callable[[str], None], *, third_party: bool = True) -> None:
        """`notify` is given a line for the player when a provider is missing or fails."""
        self._notify = notify
        self._failures: dict[tuple[str, str], str] = {}
        manager = pluggy.PluginManager("spiderqt")
        manager.add_hookspecs(hookspecs)
        for module in pkgutil.iter_modules(importlib.import_module(_BUNDLED).__path__):
            manager.register(importlib.import_module(f"{_BUNDLED}.{module.name}"))
        self._providers: dict[str, dict[str, Any]] = {
            kind.name: {
                provider.name: provider
                for answer in reversed(getattr(manager.hook, kind.hook)())
                for provider in answer
            }
            for kind in KINDS
        }

    def providers(self, kind: Kind[P]) -> list[P]:
        return list(self._providers[kind.name].values())

    def require(self, kind: Kind[P], name: str | None) -> None:
        """Raises BadInput for a name that no provider has."""
        if name is not None and name not in self._providers[kind.name]:
            known = ", ".join(self._providers[kind.name])
            raise BadInput(f"no {kind.name} is named {quote(name)}; choose from {known}")

    def choose(self, kind: Kind[P], name: str | None) -> P:
        """The named provider, or the default one if that has gone or failed."""
        providers: dict[str, P] = self._providers[kind.name]
        if name is not None and name not in providers:
            self.report_failure(kind, name, "it is not installed")
        if name is None or (kind.name, name) in self._failures:
            name = kind.default
        return providers[name]

    def report_failure(self, kind: Kind[P], name: str, cause: str) -> None:
        if (kind.name, name) not in self._failures:
            self._failures[kind.name, name] = cause
            self._notify(f"Using the {kind.name} “{kind.default}” in place of “{name}”: {cause}.")

    def hints(self, name: str | None, view: TableView) -> Advice:
        return Advice(*self._ask(HINT, name, lambda p: checks.checked_hints(p.suggest(view), view)))

    def solve(self, name: str | None, position: Position, limit: Limit) -> Solution:
        """A winnable verdict comes with moves that the engine has replayed to a win."""
        return self._ask(
            SOLVER, name, lambda p: checks.checked_solution(p.solve(position, limit), position)
        )[0]

    def score(self, name: str | None, tally: Tally) -> int | None:
        return self._ask(SCORING, name, lambda p: checks.checked_score(p.score(tally)))[0]

    def close(self) -> None:
        self._providers.clear()

    def _ask(self, kind: Kind[P], name: str | None, ask: Callable[[P], T]) -> tuple[T, bool]:
        provider = self.choose(kind, name)
        try:
            return ask(provider), False
        except Exception as error:
            if provider.name == kind.default:
                raise
            self.report_failure(kind, provider.name, str(error) or type(error).__name__)
            return ask(self.choose(kind, None)), True
