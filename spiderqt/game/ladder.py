"""Suggests harder deals after a run of wins, and easier ones after a run of losses."""

from __future__ import annotations

from typing import NamedTuple

from spiderqt.engine.cards import LEVELS
from spiderqt.game.game import Game
from spiderqt.game.grades import GRADES, DealKind
from spiderqt.game.preferences import Settings
from spiderqt.game.statistics import Result
from spiderqt.game.storage import Storage

WINS_TO_STEP_UP = 5
LOSSES_TO_STEP_DOWN = 4
_SUGGESTED = "suggested"


class Rung(NamedTuple):
    suits: int
    kind: DealKind


_RUNGS = [Rung(suits, grade) for suits in LEVELS for grade in GRADES]


def above(rung: Rung) -> Rung | None:
    if rung.kind not in GRADES:
        if rung.suits == LEVELS[-1]:
            return Rung(rung.suits, DealKind.HARD)
        rung = Rung(rung.suits, DealKind.EXPERT)
    return next(iter(_RUNGS[_RUNGS.index(rung) + 1 :]), None)


def below(rung: Rung) -> Rung | None:
    if rung.kind not in GRADES:
        return Rung(rung.suits, DealKind.EASY)
    return next(reversed(_RUNGS[: _RUNGS.index(rung)]), None)


class Ladder:
    """Each suggestion is made once, for good. Asking for it uses it up."""

    def __init__(self, storage: Storage, settings: Settings) -> None:
        self._storage = storage
        self._settings = settings

    def after_win(self, game: Game) -> Rung | None:
        """The win is among the results already."""
        rung, run = self._recent(game, WINS_TO_STEP_UP)
        if len(run) == WINS_TO_STEP_UP and all(r.won and not r.assisted for r in run):
            return self._once("up", above(rung))
        return None

    def before_loss(self, game: Game) -> Rung | None:
        """The game is about to be given up."""
        rung, run = self._recent(game, LOSSES_TO_STEP_DOWN - 1)
        if len(run) == LOSSES_TO_STEP_DOWN - 1 and not any(r.won for r in run):
            return self._once("down", below(rung))
        return None

    def _recent(self, game: Game, count: int) -> tuple[Rung, list[Result]]:
        """The last games at the level, less those of another grade than the chosen one."""
        rung = Rung(game.suits, self._settings.preferences.kind(game.suits))
        if game.daily or not game.name:
            return rung, []
        # Room for the dailies between them.
        results = self._storage.results(game.suits, last=10 * count)
        run = [result for result in results if result.deal and not result.daily][-count:]
        if rung.kind in GRADES:
            # The newest result may not have its grade yet.
            run = [r for r in run if r.grade == rung.kind or r.id == game.id]
        return rung, run

    def _once(self, way: str, rung: Rung | None) -> Rung | None:
        key = f"{_SUGGESTED} {way} {rung.suits} {rung.kind}" if rung else ""
        if not rung or key in self._storage.settings():
            return None
        self._storage.set(**{key: True})
        return rung
