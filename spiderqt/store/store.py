"""Everything that the player keeps: games in progress, results, crowns and settings."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, suppress
from datetime import date
from functools import cached_property, partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spiderqt.engine.game import Clock, Game, are_of_one_deal, deal_hash, hidden_cards
from spiderqt.engine.text import BadInput
from spiderqt.files import describe_os_error, write_atomically
from spiderqt.i18n import tr
from spiderqt.progress.crowns import Crown
from spiderqt.progress.results import Result
from spiderqt.store import backups, connections, faults, record, salvage, schema, slots
from spiderqt.store.copies import Copy, parse_record
from spiderqt.store.database import Database
from spiderqt.store.merge import Merge
from spiderqt.store.saved_games import SavedGames

if TYPE_CHECKING:
    from spiderqt.store.learning import Learning

FILE_NAME = "spiderqt.db"
_RESULT_COLUMNS = ", ".join(Result._fields)
_SOUND_RESULT = " AND ".join(
    [f"typeof({column}) = 'integer'" for column in ("suits", "moves", "seconds", "hints")]
    + [f"typeof({column}) IN ('integer', 'null')" for column in ("score", "par", "accuracy")]
)


class Store:
    """No method fails for a fault of the disk: the data then waits in memory."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / FILE_NAME)
        self._games = SavedGames(self.database)
        self._games.rename_released_slots()

    @cached_property
    def learning(self) -> Learning:
        from spiderqt.store.learning import Learning

        return Learning(self.database)

    @property
    def problem(self) -> str | None:
        """Why not all is saved, as a sentence."""
        return self.database.problem

    @property
    def merging(self) -> bool:
        return self.database.merging

    def maintain(self) -> bool:
        """Retries saving and goes on merging. True if games or settings have come to light."""
        self.database.maintain()
        changed, self.database.changed = self.database.changed, False
        if changed:
            self._games.rename_released_slots()
        return changed

    def take_news(self) -> list[str]:
        news = [
            tr(
                "Your saved data was damaged. All that could be read has been recovered, "
                "and the damaged file is kept as {path}",
                path=path,
            )
            for path in self.database.recovered
        ]
        news += [
            tr("A saved game was damaged, and what could be read is kept. {cause}", cause=cause)
            for cause in self._games.damage
        ]
        self.database.recovered.clear()
        self._games.damage.clear()
        return news

    def back_up(self) -> None:
        backups.make(self.database.path)

    def export(self, path: Path) -> None:
        """Raises OSError."""
        # Imported here, as it brings much of the installer.
        from spiderqt.store import attachments

        content = bytearray(self.database.serialize())
        # These two bytes ask for a write-ahead log, which would litter the player's folder.
        content[18:20] = b"\1\1"
        with closing(sqlite3.connect(":memory:")) as export:
            export.deserialize(content)
            attachments.attach(export, self.database.path.parent, self._photograph())
            write_atomically(path, export.serialize())

    def restore(self, path: Path, skipped_settings: Collection[str] = ()) -> Merge:
        """Begins to add exported data to the player's own. Raises BadInput."""
        from spiderqt.store import attachments

        try:
            path.open("rb").close()
            source = salvage.open_damaged(path)
        except OSError as error:
            raise BadInput(describe_os_error(error)) from error
        if not source:
            raise BadInput(tr("This is not data that SpiderQt exported, or it is damaged."))
        merge = Merge(source, skipped_settings=skipped_settings)
        try:
            schema.checked_version(source)
            connections.check(source)
        except faults.NewerData as error:
            source.close()
            raise BadInput(tr("This data was exported by a newer SpiderQt.")) from error
        except faults.ERRORS:
            merge.damaged = True
        # First, as the preferences that arrive may name these.
        restored = attachments.restore(source, self.database.path.parent, self._photograph())
        merge.art, merge.to_install = restored.art, restored.to_install
        if restored.photograph:
            self.set(photograph=restored.photograph)
        self.database.take_in(merge)
        return merge

    def close(self) -> None:
        self.database.close()

    def settings(self) -> dict[str, Any]:
        found = {}
        for key, text in self.database.read("SELECT key, value FROM settings"):
            with suppress(ValueError, TypeError):
                found[key] = json.loads(text)
        return found

    def set(self, **settings: Any) -> None:
        self.database.write(partial(_write_settings, settings))

    def _photograph(self) -> str:
        return str(self.settings().get("photograph", ""))

    def current_game(self) -> Game | None:
        return self.load(self.database.query(slots.current))

    def load(self, slot: str) -> Game | None:
        return self._games.load(slot)

    def slots_under_way(self) -> list[str]:
        return [str(row[0]) for row in self.database.read("SELECT slot FROM games WHERE under_way")]

    def save(self, game: Game, ended: Game | None = None) -> None:
        """Makes `game` the current one, in one transaction with the result of any that `ended`.

        Another game that is under way in its slot is set aside.
        """

        def work(connection: sqlite3.Connection) -> None:
            if ended:
                self._games.write_ending(connection, ended)
            self._games.write(connection, game)

        self.database.write(work)

    def games_under_way(self) -> list[Game]:
        """In the slots of the levels and the dailies."""
        return list(filter(None, map(self.load, filter(slots.is_own, self.slots_under_way()))))

    def count_set_aside(self) -> int:
        aside = sum(slot.startswith(slots.SET_ASIDE) for slot in self.slots_under_way())
        return aside + sum(not copy.is_win for copy in self.other_endings())

    def set_aside(self) -> list[Game]:
        """Games under way whose slots others have, and lines of a game that went two ways."""
        aside = [slot for slot in self.slots_under_way() if slot.startswith(slots.SET_ASIDE)]
        games = list(filter(None, map(self.load, aside)))
        for copy in self.other_endings():
            with suppress(BadInput, TypeError):
                if not copy.is_win:
                    games.append(_resumed(copy))
        return games

    def other_endings(self) -> list[Copy]:
        """Those that are not counted, as their game also went another way."""
        query = "SELECT * FROM other_endings WHERE NOT covered"
        rows = self.database.query(lambda connection: slots.select(connection, query))
        return list(filter(None, map(slots.other_ending, rows)))

    def given_up_id(self, suits: int) -> str | None:
        """Of the game that can be taken back, as no other has ended at its level since."""
        rows = self.database.read("SELECT record FROM games WHERE slot = ?", slots.given_up(suits))
        for latest in self.results(suits, last=1) if rows else ():
            if not latest.won and latest.id == parse_record(rows[0][0]).get("id"):
                return latest.id
        return None

    def given_up(self, suits: int) -> Game | None:
        """Saving it takes it back."""
        game = self.load(slots.given_up(suits)) if self.given_up_id(suits) else None
        if game:
            for copy in self.database.query(partial(slots.copies_of, game_id=game.id)):
                # Otherwise it was played on elsewhere, and given up again there.
                if not copy.is_under_way and copy.line == list(map(str, game.history.line())):
                    game.descend_from(copy.revision)
                    game.raise_revision()
                    return game
        return None

    def results(self, suits: int | None = None, last: int | None = None) -> list[Result]:
        """In the order in which they ended: all of them, or the `last` few."""
        query = (
            f"SELECT {_RESULT_COLUMNS} FROM results WHERE suits = coalesce(?, suits) "
            f"AND {_SOUND_RESULT} ORDER BY sequence DESC, rowid DESC"
        )
        query += f" LIMIT {last:d}" if last else ""
        return list(map(Result._make, reversed(self.database.read(query, suits))))

    def results_before(self, game_id: str) -> Iterator[list[Result]]:
        """In order, in parts that are quick to read."""
        query = (
            f"SELECT sequence, rowid, {_RESULT_COLUMNS} FROM results WHERE {_SOUND_RESULT} "
            "AND (sequence, rowid) > (?, ?) ORDER BY sequence, rowid LIMIT 300"
        )
        last = (-1, 0)
        while rows := self.database.read(query, *last):
            last, part = rows[-1][:2], [Result._make(row[2:]) for row in rows]
            before = list(takewhile(lambda result: result.id != game_id, part))
            yield before
            if len(before) < len(part):
                return

    def lines(self) -> dict[str, tuple[str, str]]:
        """The start and the moves of each result that has them."""
        rows = self.database.read("SELECT id, start, actions FROM lines")
        return {game_id: (str(start), str(actions)) for game_id, start, actions in rows}

    def ungraded(self, most: int) -> list[str]:
        """The ids of results that have their moves but no grade, newest first."""
        query = (
            "SELECT id FROM results WHERE grader IS NULL AND id IN (SELECT id FROM lines) "
            "ORDER BY rowid DESC LIMIT ?"
        )
        return [row[0] for row in self.database.read(query, most)]

    def result(self, game_id: str) -> Result | None:
        rows = self.database.read(f"SELECT {_RESULT_COLUMNS} FROM results WHERE id = ?", game_id)
        return Result._make(rows[0]) if rows else None

    def amend_result(self, game_id: str, **values: float | str | None) -> None:
        query = f"UPDATE results SET {', '.join(f'{name} = ?' for name in values)} WHERE id = ?"
        self.database.write(lambda c: c.execute(query, (*values.values(), game_id)))

    def past_game(self, game_id: str) -> Game:
        """Played through to where it ended. Raises BadInput."""
        rows = self.database.read("SELECT start, actions FROM lines WHERE id = ?", game_id)
        if not rows:
            raise BadInput(tr("The moves of that game are lost."))
        return _replayed(game_id, str(rows[0][0]), str(rows[0][1]).split())

    def findings(self, game_id: str) -> str | None:
        """What was kept of the review of a result."""
        rows = self.database.read("SELECT findings FROM reviews WHERE id = ?", game_id)
        return str(rows[0][0]) if rows else None

    def keep_findings(self, game_id: str, findings: str) -> None:
        row = {"id": game_id, "findings": findings}
        self.database.write(
            lambda connection: slots.insert(connection, "reviews", row, replace=True)
        )

    def note_help(self, game: Game) -> None:
        """The player has been shown something of this deal's hidden cards."""

        def work(connection: sqlite3.Connection) -> None:
            slots.insert(connection, "seen_solutions", {"start": game.deal_hash})
            table = {"hidden": hidden_cards(game.history.start), "named": game.name is not None}
            slots.insert(connection, "seen_tables", table)

        self.database.write(work)

    def was_helped(self, game: Game) -> bool:
        """Whether that was so for this deal, from its start or from any later table."""
        query = "SELECT 1 FROM seen_solutions WHERE start IN (?, ?)"
        if self.database.read(query, game.deal_hash, deal_hash(game.position)):
            return True
        # One whole deal is no later table of another.
        query = "SELECT hidden FROM seen_tables WHERE NOT (named AND ?)"
        hidden = hidden_cards(game.history.start)
        seen = self.database.read(query, game.name is not None)
        return any(are_of_one_deal(hidden, str(other)) for (other,) in seen)

    def crowns(self) -> dict[tuple[date, int], Crown]:
        found = {}
        for day, suits, crown in self.database.read("SELECT day, suits, crown FROM crowns"):
            with suppress(ValueError, TypeError):
                found[date.fromisoformat(day), suits] = Crown(crown)
        return found

    def reset_statistics(self) -> None:
        """Crowns and games in progress stay."""

        def work(connection: sqlite3.Connection) -> None:
            for table in ("results", "lines", "other_endings", "reviews"):
                connection.execute(f"DELETE FROM {table}")

        self.database.write(work)


def _replayed(game_id: str, start: str, line: Sequence[str]) -> Game:
    game = record.begin(start)
    game.id = game_id
    record.replay_steps(game, line, len(line))
    return game


def _resumed(copy: Copy) -> Game:
    """A line that was given up, ready to be played on."""
    result = Result(*(copy.fields.get(name) for name in Result._fields))  # type: ignore[arg-type]
    game = _replayed(result.id, copy.start, copy.line)
    game.scoring, game.undos = result.scoring, result.undos or 0
    game.assisted, game.winnable = bool(result.assisted), bool(result.winnable)
    game.clock, game.hinted = Clock(result.seconds * 1000), [""] * result.hints
    game.daily = date.fromisoformat(result.daily) if result.daily else None
    game.descend_from(copy.revision)
    game.raise_revision()
    return game


def _write_settings(settings: dict[str, Any], connection: sqlite3.Connection) -> None:
    rows = [(key, json.dumps(value)) for key, value in settings.items()]
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
