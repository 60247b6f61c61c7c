"""Sets a damaged database aside, and reads from it what still can be read."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from spiderqt.store import schema

# After this many unreadable rows in a row, the rest of the table is taken to be gone.
_LONGEST_GAP = 20_000
_HEADER_BYTES = 100


def is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):
        return True
    if not isinstance(error, sqlite3.DatabaseError):
        return False
    # The module's own errors, such as for text that is not UTF-8, have no code. SQLITE_ERROR
    # is how a missing table or column is reported.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def set_aside(path: Path) -> Path:
    stem = f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_stem(stem + (f"-{number}" if number else "")) for number in count())
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def readable_rows(path: Path) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """Statements that put the readable rows into a new database."""
    with closing(sqlite3.connect(":memory:")) as model:
        schema.migrate(model)
        tables = [row[0] for row in model.execute("SELECT name FROM sqlite_master WHERE sql > ''")]
        widths = {t: len(model.execute(f"PRAGMA table_info({t})").fetchall()) for t in tables}
        header = model.serialize()[:_HEADER_BYTES]
    with closing(_open_damaged(path, header)) as damaged:
        for table, width in widths.items():
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
            yield from ((insert, row) for row in _rows(damaged, table) if len(row) == width)


def _open_damaged(path: Path, header: bytes) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
    # This lets SQLite read a file that is shorter than its header says.
    connection.execute("PRAGMA writable_schema = ON")
    try:
        connection.execute("SELECT count(*) FROM sqlite_master")
    except (sqlite3.Error, UnicodeDecodeError):
        # Perhaps only the header is spoilt. Try a sound one, with the page count left open.
        connection.close()
        connection = sqlite3.connect(":memory:")
        connection.deserialize(header[:28] + bytes(4) + header[32:] + path.read_bytes()[100:])
        connection.execute("PRAGMA writable_schema = ON")
    return connection


def _rows(damaged: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Asks for one row at a time, so that a bad page costs only its own rows."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    last = failures = 0
    while failures < _LONGEST_GAP:
        try:
            row = damaged.execute(query, (last,)).fetchone()
        except (sqlite3.Error, UnicodeDecodeError):
            last, failures = last + 1, failures + 1
            continue
        if row is None or row[0] <= last:
            return
        last, failures = row[0], 0
        yield row[1:]
