"""What every part of the window shares: the store, the plugins, the preferences, the threads."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from spiderqt.api import Limit, Position, Solution
from spiderqt.game.game import Game
from spiderqt.host.host import Host
from spiderqt.host.kinds import SCORING
from spiderqt.store.keeper import Keeper
from spiderqt.store.preferences import Preferences
from spiderqt.store.store import Store
from spiderqt.ui.plugins.manager import PluginManager
from spiderqt.ui.tasks import Cancelled, Tasks


class Services(QObject):
    preferences_changed = Signal()
    notice = Signal(str)
    score_arrived = Signal()

    def __init__(self, folder: Path, third_party: bool = True) -> None:
        super().__init__()
        self.tasks = Tasks()
        self.store = Store(folder)
        self.preferences = Preferences.read(self.store.settings())
        self.host = Host(self._notify, third_party=third_party)
        self.plugins = PluginManager(self.host, self.tasks, folder)
        self.keeper = Keeper(self.store, self._score_for_the_record)

    def prefer(self, **changes: Any) -> None:
        changed = replace(self.preferences, **changes)
        if changed != self.preferences:
            self.preferences = changed
            self.store.set(**changes)
            self.preferences_changed.emit()

    def scoring_for_new_game(self) -> str:
        return self.host.choose(SCORING, self.preferences.scoring or None).name

    def score(self, game: Game) -> int | None:
        """A plugin's score may lag, and `score_arrived` then says when to ask again."""
        return self.host.score(
            game.scoring, game.tally(), lambda: self.tasks.post(self.score_arrived.emit)
        )

    def solve(
        self,
        key: str,
        position: Position,
        done: Callable[[Solution], object],
        seconds: float,
        short: bool = False,
    ) -> None:
        """Asks the player's chosen solver, off the UI thread."""
        solver = self.preferences.solver or None

        def work(cancelled: Cancelled) -> Solution:
            limit = Limit(seconds=seconds, short=short, cancelled=cancelled)
            return self.host.solve(solver, position, limit)

        self.tasks.start(key, work, done)

    def close(self) -> None:
        self.keeper.save()
        self.plugins.theme_checks.close()
        self.tasks.close()
        self.host.close()
        self.store.close()

    def _score_for_the_record(self, game: Game) -> int | None:
        """A stand-in's score would set records for the variant that it stood in for."""
        score = self.host.exact_score(game.scoring, game.tally())
        return score if self.host.choose(SCORING, game.scoring).name == game.scoring else None

    def _notify(self, text: str) -> None:
        self.tasks.post(lambda: self.notice.emit(text))
