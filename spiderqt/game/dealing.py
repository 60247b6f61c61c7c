"""Keeps a proven deal of the chosen kind ready at each level, so that New is instant."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from spiderqt.api import Limit, Verdict
from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.game.game import Game
from spiderqt.game.grades import GRADES, DealKind, grade_deal
from spiderqt.game.preferences import Settings
from spiderqt.game.providers import Providers
from spiderqt.game.tasks import Cancelled
from spiderqt.host.host import Host
from spiderqt.host.kinds import SOLVER

_SECONDS_FOR_A_DEAL = 2.0
_TRIES_FOR_A_SOLVER = 5


class DealSupply:
    def __init__(self, settings: Settings, providers: Providers) -> None:
        self._settings = settings
        self._providers = providers
        self._ready: dict[tuple[int, DealKind], DealName] = {}
        self._waiting: tuple[int, Callable[[Game], object]] | None = None

    @property
    def waiting(self) -> bool:
        return self._waiting is not None

    def deal(self, suits: int, done: Callable[[Game], object]) -> None:
        """Calls `done` with a new game: at once, or as soon as one is proven."""
        self._waiting = None
        kind = self._settings.preferences.kind(suits)
        if self._lacks(suits, kind):
            self._waiting = (suits, done)
            self._find(suits, kind)
            return
        winnable = kind is not DealKind.RANDOM
        name = self._ready.pop((suits, kind)) if winnable else DealName.random(suits)
        game = Game.begin(name, self._providers.scoring_for_new_game())
        game.winnable = winnable
        done(game)
        self.stock_up()

    def stop_waiting(self) -> None:
        self._waiting = None

    def stock_up(self) -> None:
        for suits in LEVELS:
            if self._lacks(suits, kind := self._settings.preferences.kind(suits)):
                self._find(suits, kind)

    def _lacks(self, suits: int, kind: DealKind) -> bool:
        return kind is not DealKind.RANDOM and (suits, kind) not in self._ready

    def _find(self, suits: int, kind: DealKind) -> None:
        providers, key = self._providers, f"deal {suits} {kind}"
        if not providers.tasks.running(key):
            work = partial(find_deal, providers.host, providers.solver, suits, kind)
            providers.tasks.start(key, work, partial(self._receive, kind))

    def _receive(self, kind: DealKind, name: DealName | None) -> None:
        if name:
            self._ready[name.suits, kind] = name
            if self._waiting and self._waiting[0] == name.suits:
                self.deal(*self._waiting)


def find_deal(
    host: Host, solver: str | None, suits: int, kind: DealKind, cancelled: Cancelled
) -> DealName | None:
    """A winnable deal, of that grade if `kind` is one. A strict win is a relaxed win too."""
    limit = Limit(seconds=_SECONDS_FOR_A_DEAL, cancelled=cancelled)
    tries = 0
    while not cancelled():
        name = DealName.random(suits)
        if kind in GRADES and grade_deal(name) is not kind:
            continue
        # A solver that is too weak for this level must not keep the player from a game.
        asked = solver if tries < _TRIES_FOR_A_SOLVER else SOLVER.default
        if host.solve(asked, name.position(), limit).verdict is Verdict.WINNABLE:
            return name
        tries += 1
    return None
