"""The places in which games are saved, and moving a game from one to another."""

from __future__ import annotations

import json
import secrets
import sqlite3
from typing import Any

CURRENT = "current_slot"
"""The setting that names the slot of the game on the table."""
GIVEN_UP = "given-up"
SPARE = "spare/"
"""Begins the slot of a game under way whose own slot another game has taken."""
FIRST_RELEASE = "main"
"""The one slot that all levels shared in version 1."""


def fields(record: object) -> dict[str, Any]:
    """A record's fields, or none if it is damaged."""
    try:
        found = json.loads(str(record))
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def new_spare() -> str:
    return SPARE + secrets.token_hex(8)


def vacate(connection: sqlite3.Connection, slot: str) -> None:
    """Empties the slot. A game that is still under way there becomes a spare."""
    if connection.execute("SELECT 1 FROM games WHERE slot = ? AND under_way", (slot,)).fetchone():
        move(connection, slot, new_spare())
    else:
        delete(connection, slot)


def move(connection: sqlite3.Connection, old: str, new: str) -> None:
    delete(connection, new)
    for table in ("games", "steps"):
        connection.execute(f"UPDATE {table} SET slot = ? WHERE slot = ?", (new, old))
    connection.execute(
        "UPDATE settings SET value = ? WHERE key = ? AND value = ?",
        (json.dumps(new), CURRENT, json.dumps(old)),
    )


def delete(connection: sqlite3.Connection, slot: str) -> None:
    for table in ("games", "steps"):
        connection.execute(f"DELETE FROM {table} WHERE slot = ?", (slot,))


def make_current(connection: sqlite3.Connection, slot: str) -> None:
    connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (CURRENT, json.dumps(slot)))
