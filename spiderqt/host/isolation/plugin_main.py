"""A third-party plugin's side of its calls. Everything here runs in a worker process."""

from __future__ import annotations

import difflib
import importlib
import sys
from collections.abc import Iterable
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any

import pluggy

from spiderqt.api import Action, Hint, Limit, Position, TableView, Tally
from spiderqt.host import checks, hookspecs, providers
from spiderqt.host.failures import Failure
from spiderqt.host.isolation import worker_main
from spiderqt.host.kinds import HINT, KINDS, SCORING, SOLVER, Kind, P

_MOST_PROVIDERS = 500
_providers: dict[tuple[str, str], Any] = {}


def load(modules: tuple[str, ...], folder: Path | None) -> list[dict[str, Any]]:
    """Imports the plugin, and returns its providers."""
    if folder:
        sys.path.insert(0, str(folder))
    manager = hookspecs.new_manager()
    for module in modules:
        try:
            manager.register(_import(module), module)
        except pluggy.PluginValidationError as error:
            raise Failure("one of its hooks takes arguments, and none may") from error
    _check_spelling(manager)
    found = []
    for kind in KINDS:
        for provider in _gather(manager, kind):
            found.append(asdict(providers.describe(kind, provider, folder)))
            if (kind.name, provider.name) in _providers:
                raise Failure(f"it gives the name “{provider.name}” to more than one {kind.name}")
            _providers[kind.name, provider.name] = provider
    if not found:
        raise Failure("it provides nothing; is its hook marked with @hookimpl?")
    return found


def suggest(name: str, view: TableView) -> list[tuple[list[str], str]]:
    return _plain(checks.checked_hints(_provider(HINT, name).suggest(view), view))


def think_ahead(name: str, view: TableView) -> list[tuple[list[str], str]]:
    think = _provider(HINT, name).think_ahead
    answer = think(view, worker_main.cancelled) if think else ()
    return _plain(checks.checked_hints(answer or (), view))


def odds(name: str, view: TableView, actions: tuple[Action, ...]) -> float:
    estimate = _provider(HINT, name).odds
    return checks.checked_odds(estimate and estimate(view, actions))


def solve(name: str, position: Position, limit: Limit) -> tuple[str, list[str]]:
    answer = _provider(SOLVER, name).solve(
        position, replace(limit, cancelled=worker_main.cancelled)
    )
    solution = checks.checked_solution(answer, position)
    return solution.verdict, list(map(str, solution.moves))


def score(name: str, tally: Tally) -> int | None:
    return checks.checked_score(_provider(SCORING, name).score(tally))


def _plain(hints: list[Hint]) -> list[tuple[list[str], str]]:
    return [(list(map(str, hint.moves)), hint.reason) for hint in hints]


def _provider(kind: Kind[P], name: str) -> P:
    if (kind.name, name) not in _providers:
        raise Failure("its plugin no longer provides it")
    provider: P = _providers[kind.name, name]
    return provider


def _import(entry_point: str) -> object:
    module, _, attributes = entry_point.partition(":")
    try:
        plugin: object = importlib.import_module(module)
    except ImportError as error:
        if error.name == "spiderqt.api":
            wanted = str(error).partition(" from ")[0]
            raise Failure(f"it needs a newer SpiderQt, or has a misspelling: {wanted}") from error
        if isinstance(error, ModuleNotFoundError) and error.name:
            raise Failure(f"it needs the module {error.name}, which is not installed") from error
        raise
    checks.check_api(getattr(plugin, "REQUIRES_API", 1))
    for attribute in filter(None, attributes.split(".")):
        plugin = getattr(plugin, attribute)
    return plugin


def _check_spelling(manager: pluggy.PluginManager) -> None:
    known = [kind.hook for kind in KINDS]
    for name, hook in vars(manager.hook).items():
        if name not in known and not all(each.optionalhook for each in hook.get_hookimpls()):
            nearest = difflib.get_close_matches(name, known, 1, 0)[0]
            raise Failure(f"there is no hook named {name}; did it mean {nearest}?")


def _gather(manager: pluggy.PluginManager, kind: Kind[P]) -> list[P]:
    gathered = []
    for answer in getattr(manager.hook, kind.hook)():
        given = list(islice(answer, _MOST_PROVIDERS)) if isinstance(answer, Iterable) else None
        if given is None or not all(isinstance(each, kind.type) for each in given):
            raise Failure(f"{kind.hook} must return a list of {kind.type.__name__}")
        gathered += given
    return gathered
