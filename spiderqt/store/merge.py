"""Copies another database's rows into ours, in small parts, and loses no game of either.

The other is the stand-in that was used while the file could not be written, a damaged file, a
backup or an export.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from spiderqt.store import faults, schema, slots

Work = Callable[[sqlite3.Connection], object]
Row = dict[str, Any]

_URGENT = ("settings", "games", "steps", "crowns", "seen_solutions")
_ROWS_IN_A_PART = 500
# After this many unreadable rows in a row, the rest of the table is taken to be gone.
_LONGEST_GAP = 20_000


def urgent_part(source: sqlite3.Connection, newer: bool, preferred: bool = False) -> Work:
    """What play needs at once.

    A `newer` source's games take the places of ours. Its settings do, as do a `preferred` one's.
    """
    rows = {table: [r for part in _read(source, table) for r in part] for table in _URGENT}

    def work(target: sqlite3.Connection) -> None:
        settings = {row["key"]: row for row in rows["settings"]}
        current = settings.pop(slots.CURRENT, {}).get("value")
        _insert("settings", list(settings.values()), newer or preferred, target)
        _insert("seen_solutions", rows["seen_solutions"], False, target)
        _insert("crowns", rows["crowns"], False, target)
        _insert("crowns", [row for row in rows["crowns"] if row["crown"] == "gold"], True, target)
        query = "SELECT 1 FROM settings WHERE key = ?"
        takes_table = newer or preferred or not target.execute(query, (slots.CURRENT,)).fetchone()
        for game in rows["games"]:
            steps = [step for step in rows["steps"] if step["slot"] == game["slot"]]
            slot = _place_game(target, game, steps, newer)
            if slot and takes_table and current == json.dumps(str(game["slot"])):
                slots.make_current(target, slot)

    return work


def later_parts(source: sqlite3.Connection, newer: bool) -> Iterator[Work]:
    """The past games, of which there may be very many."""
    for table in schema.tables(len(schema.MIGRATIONS)):
        if table not in _URGENT:
            for part in _read(source, table):
                yield partial(_insert, table, part, newer)


def drop_unplayed_games(stand_in: sqlite3.Connection) -> None:
    """A deal that was made only because the saved game could not be read must not replace it."""
    with stand_in:
        stand_in.execute("DELETE FROM games WHERE slot NOT IN (SELECT slot FROM steps)")


def _place_game(target: sqlite3.Connection, game: Row, steps: list[Row], newer: bool) -> str | None:
    """Returns the slot that now has the game, if any does."""
    slot, fields = str(game["slot"]), slots.fields(game["record"])
    ours = {
        place: slots.fields(record)
        for place, record in target.execute("SELECT slot, record FROM games")
    }
    twin = next((place for place in ours if ours[place].get("id") == fields.get("id")), None)
    if twin and not newer and _effort(ours[twin]) >= _effort(fields):
        return str(twin)
    if twin:
        slots.delete(target, twin)
    if newer:
        slots.vacate(target, slot)
        if game["under_way"]:
            # It was given up in our copy, and has been taken back since.
            target.execute("DELETE FROM results WHERE id = ? AND NOT won", (str(fields.get("id")),))
    elif slot in ours and slot != twin:
        if not game["under_way"]:
            return None
        slot = slots.new_spare()
    _insert("games", [game | {"slot": slot}], True, target)
    _insert("steps", [step | {"slot": slot} for step in steps], True, target)
    return slot


def _effort(fields: Row) -> list[int]:
    """Grows as a game is played, so it tells which of two copies is the later."""
    values = (fields.get(key) for key in ("milliseconds", "undos", "cursor"))
    return [value if isinstance(value, int) else 0 for value in values]


def _insert(table: str, rows: list[Row], replace: bool, target: sqlite3.Connection) -> None:
    if not rows:
        return
    names = list(rows[0])
    changes = ", ".join(f"{name} = excluded.{name}" for name in names)
    query = (
        f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))}) "
        f"ON CONFLICT DO {f'UPDATE SET {changes}' if replace else 'NOTHING'}"
    )
    for row in rows:
        # Damage can leave a row without a value that it needs.
        with suppress(sqlite3.IntegrityError):
            target.execute(query, list(row.values()))


def _read(source: sqlite3.Connection, table: str) -> Iterator[list[Row]]:
    """By the columns' names, so a file of any version will do. A bad page costs only its rows."""
    theirs = schema.columns(source, table)
    names = [name for name in schema.tables(len(schema.MIGRATIONS))[table] if name in theirs]
    query = f"SELECT rowid, {', '.join(names)} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT ?"
    last = failures = 0
    wanted = _ROWS_IN_A_PART
    while names and failures < _LONGEST_GAP:
        try:
            rows = source.execute(query, (last, wanted)).fetchall()
        except faults.ERRORS as error:
            if not faults.is_damage(error):
                raise
            if wanted == 1:
                last, failures = last + 1, failures + 1
            wanted = 1
            continue
        if not rows or rows[-1][0] <= last:
            return
        last, failures, wanted = rows[-1][0], 0, min(wanted * 2, _ROWS_IN_A_PART)
        yield [dict(zip(names, row[1:], strict=True)) for row in rows]
