"""Games as rows, and back. Writing one never loses another that is under way."""

from __future__ import annotations

import json
from collections import Counter
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from spiderqt.engine.game import Game
from spiderqt.engine.history import Step
from spiderqt.engine.notation import format_actions
from spiderqt.engine.text import BadInput
from spiderqt.i18n import tr
from spiderqt.progress.crowns import crown_for_win
from spiderqt.progress.results import Result
from spiderqt.store import record, slots
from spiderqt.store.copies import Copy, Row, parse_record
from spiderqt.store.database import Database
from spiderqt.store.merge import timestamp_of


class _Written(NamedTuple):
    """What a slot had when we last read or wrote it."""

    record: str
    steps: list[Step]
    game_id: str
    revision: Counter[str]

    def has_grown_into(self, game: Game) -> bool:
        """Two lines of a game that went two ways share its id, and neither replaces the other."""
        return self.game_id == game.id and Counter(game.revision) >= self.revision


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.damage: list[str] = []
        """Faults in saved games that the player has yet to be told about."""
        self._written: dict[str, _Written] = {}

    def load(self, slot: str) -> Game | None:
        """As much of the game as can be read."""
        rows = self._database.read("SELECT record FROM games WHERE slot = ?", slot)
        if not rows:
            return None
        steps = self._database.query(partial(slots.read_steps, slot=slot))
        game = None
        try:
            fields = json.loads(rows[0][0])
            game = record.restore(fields)
            game.revision = Copy.under_way(fields, steps, slot).revision if steps else {}
            record.replay_steps(game, steps, record.field(fields, "cursor", int))
        except (ValueError, TypeError) as error:
            self.damage.append(str(error) if isinstance(error, BadInput) else tr("It is garbled."))
        if not game:
            self._database.write(partial(slots.delete, slot=slot))
        elif slots.is_own(slot):
            # No game is played in any other slot, so its steps would be held for nothing.
            self._written[slot] = _written(rows[0][0], game)
        return game

    def write(self, connection: Connection, game: Game) -> None:
        """Saves the game in its slot, as the one on the table."""
        slot = game.slot
        stored = connection.execute("SELECT record FROM games WHERE slot = ?", (slot,)).fetchone()
        known = self._written.pop(slot, None)
        if known and stored == (known.record,) and known.has_grown_into(game):
            self._write_tail(connection, game, known)
        elif game.under_way:
            slots.add_copy(connection, Copy.under_way(_record(game), _steps(game), slot), True)
            self._check_outcome(connection, game)
        else:
            slots.write(connection, slot, _record(game), _steps(game), under_way=False)
            self._check_outcome(connection, game)
        slots.make_current(connection, slot)

    def write_ending(self, connection: Connection, game: Game) -> None:
        """The game is won, or is being given up."""
        _absorb_covered(connection, game)
        result = Result.of(game)
        # Later than every other, even if the clock has been set back.
        (latest,) = connection.execute("SELECT coalesce(max(sequence), 0) FROM results").fetchone()
        sequence = max(timestamp_of(result.ended), latest + 0.001)
        fields = result._asdict() | {"revision": json.dumps(game.revision), "sequence": sequence}
        line = format_actions(game.history.line())
        slots.add_copy(connection, Copy.ended(fields, record.start_text(game), line))
        if not result.won:
            slots.write(connection, slots.given_up(game.suits), _record(game), _steps(game), False)
        elif game.daily:
            connection.execute(
                "INSERT INTO crowns VALUES (?, ?, ?) ON CONFLICT (day, suits) "
                "DO UPDATE SET crown = excluded.crown WHERE crown != 'gold'",
                (result.daily, result.suits, crown_for_win(game).value),
            )

    def rename_released_slots(self) -> None:
        for slot in (slots.FIRST_RELEASE, slots.GIVEN_UP):
            if game := self.load(slot):
                self._database.write(partial(_rename, slot, game))

    def _write_tail(self, connection: Connection, game: Game, known: _Written) -> None:
        """Only the steps that have changed, so that saving does not slow as a game grows."""
        slot, steps, written = game.slot, game.history.steps, known.steps
        if game.under_way and parse_record(known.record).get("revision") not in (
            None,
            game.revision,
        ):
            _absorb_covered(connection, game)
        same = min(len(written), len(steps))
        # A step is replaced only along with all that follow it.
        while same and written[same - 1] is not steps[same - 1]:
            same -= 1
        connection.execute("DELETE FROM steps WHERE slot = ? AND number >= ?", (slot, same))
        connection.executemany(
            "INSERT INTO steps VALUES (?, ?, ?)",
            [(slot, number, str(step.command)) for number, step in enumerate(steps[same:], same)],
        )
        text = json.dumps(_record(game))
        query = "UPDATE games SET under_way = ?, record = ? WHERE slot = ?"
        connection.execute(query, (game.under_way, text, slot))
        written[same:] = steps[same:]
        self._written[slot] = known._replace(record=text, revision=Counter(game.revision))

    def _check_outcome(self, connection: Connection, game: Game) -> None:
        """Another copy of the game may have outranked this one."""
        rows = slots.select(connection, "SELECT record FROM games WHERE slot = ?", game.slot)
        text = rows[0]["record"] if rows else ""
        if _is_same_state(parse_record(text), _record(game)):
            self._written[game.slot] = _written(text, game)
        else:
            self._database.changed = True


def _written(text: str, game: Game) -> _Written:
    return _Written(text, list(game.history.steps), game.id, Counter(game.revision))


def _is_same_state(one: Row, other: Row) -> bool:
    return all(one.get(key) == other.get(key) for key in ("id", "revision", "assisted"))


def _record(game: Game) -> Row:
    return record.describe(game) | {"revision": game.revision}


def _steps(game: Game) -> list[str]:
    return [str(step.command) for step in game.history.steps]


def _absorb_covered(connection: Connection, game: Game) -> None:
    for revision in slots.take_covered(connection, game.id):
        game.descend_from(revision)


def _rename(old: str, game: Game, connection: Connection) -> None:
    new = slots.given_up(game.suits) if old == slots.GIVEN_UP else game.slot
    if slots.is_under_way(connection, new):
        slots.vacate(connection, old)
    else:
        slots.move(connection, old, new)
    if old == slots.FIRST_RELEASE and slots.current(connection) in ("", old):
        slots.make_current(connection, new)
