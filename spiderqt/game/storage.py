"""What a session needs of the place where the player's data is kept."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from spiderqt.game.daily import Crown
from spiderqt.game.game import Game
from spiderqt.game.statistics import Result


class Ending(NamedTuple):
    game: Game
    result: Result
    crown: Crown | None


class Exercise(NamedTuple):
    id: str
    position: str
    played: str
    better: str
    better_odds: float
    played_odds: float
    owed: int
    """How many more times it must be solved."""
    due: str


class Storage(Protocol):
    """No method fails for a fault of the disk: the data then waits in memory."""

    @property
    def problem(self) -> str | None:
        """Why not all is saved, as a sentence."""

    def maintain(self) -> bool:
        """Retries saving and goes on recovering. True if games or settings have come to light."""

    def restore(self, path: Path) -> None:
        """Adds exported data to the player's own. Raises BadInput."""

    def settings(self) -> dict[str, Any]: ...

    def set(self, **settings: Any) -> None: ...

    def current_game(self) -> Game | None: ...

    def load(self, slot: str) -> Game | None: ...

    def slots_under_way(self) -> list[str]: ...

    def spare_game(self) -> Game | None:
        """A game under way whose slot another has taken, as after a recovery."""

    def save(self, game: Game, endings: Sequence[Ending] = ()) -> None:
        """Makes `game` the current one, in one transaction with the endings."""

    def given_up_for(self, game: Game) -> Game | None:
        """The game that was given up for this one, until the player plays on."""

    def save_given_up(self, game: Game) -> None: ...

    def take_back(self, game: Game) -> None:
        """Makes a game that was given up the current one again, and erases its loss."""

    def results(self, suits: int | None = None, last: int | None = None) -> list[Result]:
        """Oldest first: all of them, or the `last` few."""

    def unappraised(self, most: int) -> list[str]:
        """The ids of results that the grader has not seen, newest first."""

    def crowns(self) -> dict[tuple[date, int], Crown]: ...

    def result(self, game_id: str) -> Result | None: ...

    def amend_result(self, game_id: str, **values: float | str | None) -> None: ...

    def past_game(self, game_id: str) -> Game:
        """The game played through to where it ended. Raises BadInput."""

    def solution_seen(self, deal: str) -> bool: ...

    def note_solution_seen(self, deal: str) -> None: ...

    def add_exercises(self, exercises: Sequence[Exercise]) -> None:
        """Those that are known already stay as they are."""

    def save_exercise(self, exercise: Exercise) -> None: ...

    def exercises_due(self, moment: str) -> list[Exercise]:
        """Those that were missed first, and then the newest."""
