"""A third-party plugin as the game sees it: providers whose calls go to worker processes."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from spiderqt.api import Hint, Limit, Position, Solution, TableView, Tally, Verdict
from spiderqt.engine.notation import parse_action
from spiderqt.host.failures import Cancelled, Failure, Fatal
from spiderqt.host.kinds import HINT, KINDS_BY_NAME, SCORING, SOLVER, THEME
from spiderqt.host.offers import theme_of
from spiderqt.host.shelf import Offer, Plugin, Shelf

if TYPE_CHECKING:
    from spiderqt.host.worker import Worker

LOAD_SECONDS = 10.0
HINT_SECONDS = 5.0
SCORE_SECONDS = 1.0
OVERRUN_SECONDS = 3.0


class Guest:
    """A call takes an idle worker or starts another, so a hint never waits behind a solve."""

    def __init__(self, plugin: Plugin, shelf: Shelf) -> None:
        self.plugin = plugin
        self._shelf = shelf
        self._folder = shelf.files(plugin.folder) if plugin.folder else None
        self._workers: list[Worker] = []
        self._idle: list[Worker] = []
        self._starting = threading.Lock()
        self._noting = threading.Lock()
        self._warmed = self._closed = False

    @property
    def ready(self) -> bool:
        """Whether a call would begin at once."""
        return bool(self._idle)

    def provider(self, offer: Offer) -> Any:
        if offer.kind == THEME.name:
            return theme_of(offer, self._folder)
        calls: dict[str, Callable[..., object]] = {
            HINT.name: self._suggest,
            SCORING.name: self._score,
            SOLVER.name: self._solve,
        }
        call = partial(calls[offer.kind], offer.name)
        return KINDS_BY_NAME[offer.kind].type(offer.name, offer.title, call, **offer.details)

    def load(self) -> None:
        """Has a worker stand ready. `plugin` then tells what it offers, or why it failed."""
        self._warmed = True
        with suppress(Failure, Cancelled), self._starting:
            if self.plugin.modules and not self._idle:
                self._idle.append(self._start())

    def warm(self) -> None:
        """As `load`, but returns at once."""
        if not self._warmed:
            self._warmed = True
            threading.Thread(target=self.load, daemon=True).start()

    def survey(self) -> None:
        """As `load`, but keeps no worker that nobody has asked for."""
        with suppress(Failure, Cancelled), self._starting:
            if self.plugin.modules and not any(worker.usable for worker in self._workers):
                self._start().stop()

    def note(self, change: Callable[[Plugin], Plugin]) -> None:
        with self._noting:
            before, self.plugin = self.plugin, change(self.plugin)
            if self.plugin != before and not self._closed:
                self._shelf.update(before, self.plugin)

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.stop()

    def _suggest(self, name: str, view: TableView) -> list[Hint]:
        hints = self._call("suggest", name, view, seconds=HINT_SECONDS)
        return [Hint(list(map(parse_action, moves)), reason) for moves, reason in hints]

    def _score(self, name: str, tally: Tally) -> Any:
        return self._call("score", name, tally, seconds=SCORE_SECONDS)

    def _solve(self, name: str, position: Position, limit: Limit) -> Solution:
        verdict, moves = self._call(
            "solve",
            name,
            position,
            replace(limit, cancelled=bool),
            seconds=limit.seconds + OVERRUN_SECONDS,
            cancelled=limit.cancelled,
        )
        return Solution(Verdict(verdict), list(map(parse_action, moves)))

    def _call(self, function: str, *arguments: object, **limits: Any) -> Any:
        from spiderqt.host import guest_main

        with self._starting:
            worker = self._idle.pop() if self._idle else self._start()
        try:
            return worker.call(getattr(guest_main, function), *arguments, **limits)
        finally:
            if worker.usable:
                self._idle.append(worker)

    def _start(self) -> Worker:
        # Imported here, as a launch that runs no third-party code should not pay for them.
        from spiderqt.host import guest_main
        from spiderqt.host.worker import Worker

        if not self.plugin.enabled:
            raise Failure(self.plugin.failure or "its plugin is disabled")
        worker = None
        try:
            worker = Worker()
            self._workers = [*(other for other in self._workers if other.usable), worker]
            if self._closed:
                raise Cancelled
            found = worker.call(
                guest_main.load, self.plugin.modules, self._folder, seconds=LOAD_SECONDS
            )
        except BaseException as error:
            if worker:
                worker.stop()
            if isinstance(error, Failure):
                self.note(partial(_failed, error))
            raise
        self.note(partial(_loaded, [Offer(**offer) for offer in found]))
        return worker


def _failed(failure: Failure, plugin: Plugin) -> Plugin:
    """What hangs or dies as it loads would do so at every start, so it is disabled."""
    return replace(plugin, failure=str(failure), enabled=not isinstance(failure, Fatal))


def _loaded(offers: list[Offer], plugin: Plugin) -> Plugin:
    loaded = replace(plugin, offers=tuple(offers), failure="")
    for offer in plugin.offers:
        loaded = loaded.with_failure(offer.kind, offer.name, offer.failure)
    return loaded
