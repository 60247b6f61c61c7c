"""Everything that the player keeps: games in progress, results, crowns and settings."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from spiderqt.engine.history import Step
from spiderqt.engine.notation import format_actions
from spiderqt.engine.text import BadInput
from spiderqt.game.daily import Crown, crown_for_win
from spiderqt.game.game import Game
from spiderqt.game.statistics import Result
from spiderqt.store import record
from spiderqt.store.database import Database, Statement

FILE_NAME = "spiderqt.db"
MAIN_SLOT = "main"
_CURRENT = "current_slot"
_SOUND_RESULT = " AND ".join(
    f"typeof({column}) = 'integer'" for column in ("suits", "moves", "seconds", "hints")
)


def daily_slot(day: date, suits: int) -> str:
    return f"{day}/{suits}"


def slot_of(game: Game) -> str:
    """Each daily deal has a place of its own; all other games share one."""
    return daily_slot(game.daily, game.suits) if game.daily else MAIN_SLOT


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / FILE_NAME)
        self.spoilt: list[str] = []
        """Faults in saved games that the player has yet to be told about."""
        self._written: dict[str, list[Step]] = {}

    def close(self) -> None:
        self.database.close()

    def settings(self) -> dict[str, Any]:
        found = {}
        for key, text in self.database.read("SELECT key, value FROM settings"):
            with suppress(ValueError, TypeError):
                found[key] = json.loads(text)
        return found

    def set(self, **settings: Any) -> None:
        self.database.write([_setting(key, value) for key, value in settings.items()])

    def current_game(self) -> Game | None:
        return self.load(str(self.settings().get(_CURRENT, MAIN_SLOT)))

    def load(self, slot: str) -> Game | None:
        """As much of the game as can be read."""
        rows = self.database.read("SELECT record FROM games WHERE slot = ?", slot)
        steps = self.database.read(
            "SELECT number, CAST(command AS TEXT) FROM steps WHERE slot = ? ORDER BY number", slot
        )
        if not rows:
            return None
        game = None
        try:
            fields = json.loads(rows[0][0])
            game = record.restore(fields)
            # Steps that follow a missing one might be legal, but they are not what was played.
            commands = (text for index, (number, text) in enumerate(steps) if number == index)
            record.replay_steps(game, commands, record.field(fields, "cursor", int))
        except (ValueError, TypeError) as error:
            self.spoilt.append(str(error) if isinstance(error, BadInput) else "it is unreadable")
        self._written[slot] = list(game.history.steps) if game else []
        return game

    def save(self, game: Game, ended: Sequence[tuple[Game, Result]] = ()) -> None:
        """Makes `game` the current one, in one transaction with the results of `ended`."""
        slot = slot_of(game)
        statements = [_setting(_CURRENT, slot), *self._changed_steps(slot, game.history.steps)]
        values = (slot, game.under_way, json.dumps(record.describe(game)))
        statements.append(("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", values))
        for other, result in ended:
            statements += _ending(other, result)
        self.database.write(statements)

    def slots_under_way(self) -> list[str]:
        return [row[0] for row in self.database.read("SELECT slot FROM games WHERE under_way")]

    def results(self, suits: int | None = None) -> list[Result]:
        """Oldest first."""
        query = (
            f"SELECT * FROM results WHERE suits = coalesce(?, suits) AND {_SOUND_RESULT} "
            "ORDER BY rowid"
        )
        return list(map(Result._make, self.database.read(query, suits)))

    def was_won(self, game_id: str) -> bool | None:
        """None if the statistics do not have that game."""
        rows = self.database.read("SELECT won FROM results WHERE id = ?", game_id)
        return bool(rows[0][0]) if rows else None

    def past_game(self, game_id: str) -> Game:
        """The game played through to where it ended. Raises BadInput."""
        rows = self.database.read("SELECT start, actions FROM lines WHERE id = ?", game_id)
        if not rows:
            raise BadInput("the moves of that game are lost")
        game = record.begin(str(rows[0][0]))
        actions = str(rows[0][1]).split()
        record.replay_steps(game, actions, len(actions))
        return game

    def crowns(self) -> dict[tuple[date, int], Crown]:
        found = {}
        for day, suits, crown in self.database.read("SELECT day, suits, crown FROM crowns"):
            with suppress(ValueError, TypeError):
                found[date.fromisoformat(day), suits] = Crown(crown)
        return found

    def reset_statistics(self) -> None:
        """Crowns and games in progress stay."""
        self.database.write([("DELETE FROM results", ()), ("DELETE FROM lines", ())])

    def _changed_steps(self, slot: str, steps: list[Step]) -> list[Statement]:
        """Writes only the tail, so that saving does not slow down as a game grows."""
        written = self._written.setdefault(slot, [])
        same = min(len(written), len(steps))
        # A step is replaced only along with all that follow it.
        while same and written[same - 1] is not steps[same - 1]:
            same -= 1
        written[same:] = steps[same:]
        return [
            ("DELETE FROM steps WHERE slot = ? AND number >= ?", (slot, same)),
            *(
                ("INSERT INTO steps VALUES (?, ?, ?)", (slot, number, str(step.command)))
                for number, step in enumerate(steps[same:], same)
            ),
        ]


def _setting(key: str, value: Any) -> Statement:
    return "INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value))


def _ending(game: Game, result: Result) -> list[Statement]:
    line = (game.id, record.start_text(game), format_actions(game.history.line()))
    statements: list[Statement] = [
        (f"INSERT OR IGNORE INTO results VALUES ({', '.join('?' * len(result))})", result),
        ("INSERT OR IGNORE INTO lines VALUES (?, ?, ?)", line),
    ]
    if result.won and result.daily:
        query = (
            "INSERT INTO crowns VALUES (?, ?, ?) "
            "ON CONFLICT (day, suits) DO UPDATE SET crown = excluded.crown WHERE crown != 'gold'"
        )
        statements.append((query, (result.daily, result.suits, crown_for_win(game).value)))
    return statements
