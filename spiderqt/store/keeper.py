"""Decides what counts as a win or a loss as games are played and swapped, and saves each change."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from spiderqt.game.daily import begin_daily
from spiderqt.game.game import Game, new_id
from spiderqt.game.statistics import Result, Summary
from spiderqt.store.store import MAIN_SLOT, Store, daily_slot, slot_of


class Keeper:
    def __init__(self, store: Store, score: Callable[[Game], int | None]) -> None:
        self._store = store
        self._score = score
        self.game: Game | None = store.current_game()

    def save(self) -> list[str]:
        """Saves the current game. If it has just been won, returns the records that it set."""
        game = self.game
        if game is None:
            return []
        if game.counted or not game.position.won:
            self._store.save(game)
            return []
        game.counted = True
        result = Result.of(game, self._score(game))
        self._store.save(game, [(game, result)])
        earlier = [other for other in self._store.results(game.suits) if other.id != game.id]
        return Summary.of(earlier).add(result)

    def shelved(self, slot: str = MAIN_SLOT) -> Game | None:
        """The game under way in that slot, whether or not it is on the table."""
        game = self._in_slot(slot)
        return game if game and game.under_way else None

    def daily(self, day: date, suits: int, scoring: str) -> Game:
        """The saved game for that day, or a fresh one if that is untouched or won."""
        game = self._in_slot(daily_slot(day, suits))
        # Even before the first move, opening it again must not refund a hint or a look.
        if game and not game.counted and (game.under_way or game.hinted or game.assisted):
            return game
        return begin_daily(day, suits, scoring)

    def displaced_by(self, game: Game) -> Game | None:
        """The game under way that opening `game` would give up."""
        other = self.shelved(slot_of(game))
        return other if other and other.id != game.id else None

    def open(self, game: Game) -> None:
        self.save()
        ended = []
        if lost := self.displaced_by(game):
            ended.append((lost, Result.of(lost, self._score(lost))))
        elif (later := self._in_slot(slot_of(game))) and later.id == game.id:
            # Going back to an earlier save of the same game refunds nothing.
            game.assisted |= later.assisted
            game.hinted = max(game.hinted, later.hinted, key=len)
        # A saved file can bring back a game that has ended since. A win never counts twice,
        # but a game that was given up may be tried afresh.
        won = self._store.was_won(game.id)
        if won:
            game.counted = True
        elif won is not None:
            game.id = new_id()
        # Nor is opening a file that was won elsewhere a win here.
        game.counted |= game.position.won
        self.game = game
        self._store.save(game, ended)

    def _in_slot(self, slot: str) -> Game | None:
        return self.game if self.game and slot_of(self.game) == slot else self._store.load(slot)
