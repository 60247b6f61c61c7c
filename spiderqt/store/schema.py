"""The database's tables, and the migrations that bring an older file up to date."""

from __future__ import annotations

import sqlite3

# Entry N takes a database from version N to version N + 1. Add entries; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE games (slot TEXT PRIMARY KEY, under_way INTEGER NOT NULL, record TEXT NOT NULL);
    CREATE TABLE steps (
        slot TEXT NOT NULL, number INTEGER NOT NULL, command TEXT NOT NULL,
        PRIMARY KEY (slot, number)
    );
    CREATE TABLE crowns (
        day TEXT NOT NULL, suits INTEGER NOT NULL, crown TEXT NOT NULL,
        PRIMARY KEY (day, suits)
    );
    CREATE TABLE results (
        id TEXT PRIMARY KEY, ended TEXT NOT NULL, suits INTEGER NOT NULL, deal TEXT, daily TEXT,
        won INTEGER NOT NULL, assisted INTEGER NOT NULL, winnable INTEGER NOT NULL,
        scoring TEXT NOT NULL, score INTEGER, moves INTEGER NOT NULL, seconds INTEGER NOT NULL,
        hints INTEGER NOT NULL
    );
    CREATE TABLE lines (id TEXT PRIMARY KEY, start TEXT NOT NULL, actions TEXT NOT NULL);
    """,
)


class NewerData(Exception):
    pass


def checked_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerData("your saved data is from a newer SpiderQt, and is left untouched")
    return version


def migrate(connection: sqlite3.Connection) -> None:
    for version in range(checked_version(connection), len(MIGRATIONS)):
        connection.executescript(
            f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT;"
        )
