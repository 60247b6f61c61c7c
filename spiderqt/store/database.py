"""A SQLite file that never stops play.

While the file cannot be written, work goes on in a copy in memory. The writes are kept, and
are played into the file when it can take them again.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from spiderqt.store import salvage, schema

Statement = tuple[str, Sequence[Any]]

_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, schema.NewerData)
# Checking a larger file would slow the launch. Its damage is met when it is read.
_CHECKED_BYTES = 8_000_000


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        """Why nothing is being saved, for as long as that lasts."""
        self.set_aside: list[Path] = []
        """Damaged files that the player has yet to be told about."""
        self._backlog: list[Statement] = []
        self._connection = self._connect()

    def read(self, query: str, *values: Any) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except _FAULTS as error:
            self._reconnect(error)
            return self._connection.execute(query, values).fetchall()

    def write(self, statements: Sequence[Statement]) -> None:
        """Writes all of the statements, or none."""
        try:
            _transact(self._connection, statements)
        except _FAULTS as error:
            self._backlog += statements
            self._reconnect(error)
        else:
            if self.problem:
                self._backlog += statements

    def retry(self) -> None:
        """Resumes saving if the file can be written again."""
        if self.problem:
            with suppress(*_FAULTS):
                connection = self._open_file()
                self._connection.close()
                self._connection = connection

    def close(self) -> None:
        self.retry()
        self._connection.close()

    def _reconnect(self, error: Exception) -> None:
        self._connection.close()
        self._connection = self._connect(damaged=salvage.is_damage(error))

    def _connect(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            if not damaged:
                try:
                    return self._open_file()
                except _FAULTS as error:
                    if not salvage.is_damage(error):
                        raise
            aside = salvage.set_aside(self.path)
            self.set_aside.append(aside)
            self._backlog[:0] = salvage.readable_rows(aside)
            return self._open_file()
        except _FAULTS as error:
            self.problem = getattr(error, "strerror", None) or str(error)
            return self._open_memory()

    def _open_file(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=0.1)
        try:
            version = schema.checked_version(connection)
            if self.path.stat().st_size < _CHECKED_BYTES:
                _check(connection)
            # A commit then survives a killed process without waiting for the disk, and a power
            # cut can cost the last moves but not the file.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            if version < len(schema.MIGRATIONS):
                schema.migrate(connection)
            _transact(connection, self._backlog)
        except BaseException:
            connection.close()
            raise
        self._backlog.clear()
        self.problem = None
        return connection

    def _open_memory(self) -> sqlite3.Connection:
        # Reading a write-ahead log needs a scratch file, which a read-only disk cannot give.
        for access in ("mode=ro", "immutable=1"):
            memory = sqlite3.connect(":memory:")
            try:
                uri = f"{self.path.as_uri()}?{access}"
                with closing(sqlite3.connect(uri, uri=True, timeout=0.1)) as file:
                    # The copy would wait for ever on a locked file, which this read reports.
                    file.execute("BEGIN")
                    schema.checked_version(file)
                    file.backup(memory)
                _check(memory)
                schema.migrate(memory)
                break
            except _FAULTS:
                memory.close()
        else:
            memory = sqlite3.connect(":memory:")
            schema.migrate(memory)
        _transact(memory, self._backlog)
        return memory


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")


def _transact(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        for query, values in statements:
            connection.execute(query, values)
