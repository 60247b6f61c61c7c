"""Keeps a proven deal ready at each level that wants one, so that New is instant."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from spiderqt.api import Limit, Verdict
from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.game.game import Game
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
        self._ready: dict[int, DealName] = {}
        self._waiting: tuple[int, Callable[[Game], object]] | None = None

    @property
    def waiting(self) -> bool:
        return self._waiting is not None

    def deal(self, suits: int, done: Callable[[Game], object]) -> None:
        """Calls `done` with a new game: at once, or as soon as one is proven."""
        self._waiting = None
        winnable = self._settings.preferences.winnable(suits)
        if winnable and suits not in self._ready:
            self._waiting = (suits, done)
            self._prove_one(suits)
            return
        name = self._ready.pop(suits) if winnable else DealName.random(suits)
        game = Game.begin(name, self._providers.scoring_for_new_game())
        game.winnable = winnable
        done(game)
        self.stock_up()

    def stop_waiting(self) -> None:
        self._waiting = None

    def stock_up(self) -> None:
        for suits in LEVELS:
            if self._settings.preferences.winnable(suits) and suits not in self._ready:
                self._prove_one(suits)

    def _prove_one(self, suits: int) -> None:
        providers, key = self._providers, f"deal {suits}"
        if not providers.tasks.running(key):
            work = partial(_find_winnable, providers.host, providers.solver, suits)
            providers.tasks.start(key, work, self._receive)

    def _receive(self, name: DealName | None) -> None:
        if name:
            self._ready[name.suits] = name
            if self._waiting and self._waiting[0] == name.suits:
                self.deal(*self._waiting)


def _find_winnable(
    host: Host, solver: str | None, suits: int, cancelled: Cancelled
) -> DealName | None:
    limit = Limit(seconds=_SECONDS_FOR_A_DEAL, cancelled=cancelled)
    tries = 0
    while not cancelled():
        name = DealName.random(suits)
        # A solver that is too weak for this level must not keep the player from a game.
        asked = solver if tries < _TRIES_FOR_A_SOLVER else SOLVER.default
        if host.solve(asked, name.position(), limit).verdict is Verdict.WINNABLE:
            return name
        tries += 1
    return None
