"""Completes a result after it has been saved, since a plugin's score may be slow to come."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from spiderqt.game.daily import crown_for_win
from spiderqt.game.game import Game
from spiderqt.game.providers import Providers
from spiderqt.game.signals import Signal
from spiderqt.game.statistics import Result, Summary
from spiderqt.game.storage import Ending, Storage


def ending_of(game: Game) -> Ending:
    crown = crown_for_win(game) if game.daily and game.position.won else None
    return Ending(game, Result.of(game), crown)


class Results:
    def __init__(self, storage: Storage, providers: Providers) -> None:
        self._storage = storage
        self._providers = providers
        self._unscored: dict[str, Callable[[], int | None]] = {}
        self.completed: Signal[[Game, list[str]]] = Signal()
        """With the game, and the records that it set."""

    @property
    def pending(self) -> bool:
        return bool(self._unscored)

    def complete(self, game: Game) -> None:
        game_id = game.id
        score = partial(self._providers.score_for_the_record, game.scoring, game.tally())
        self._unscored[game_id] = score

        def receive(score: int | None) -> None:
            del self._unscored[game_id]
            self._storage.amend_result(game_id, score=score)
            self.completed.emit(game, self._records(game_id))

        self._providers.tasks.start(f"score {game_id}", lambda _: score(), receive)

    def close(self) -> None:
        for game_id, score in self._unscored.items():
            self._storage.amend_result(game_id, score=score())

    def _records(self, game_id: str) -> list[str]:
        result = self._storage.result(game_id)
        if not (result and result.sets_records) or result.relaxed:
            return []
        others = self._storage.results(result.suits)
        return Summary.of(r for r in others if r.id != game_id and not r.relaxed).add(result)
