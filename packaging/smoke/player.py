"""Runs the app, and reads what it has saved."""

from __future__ import annotations

import json
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from smoke.checking import PATIENCE_SECONDS, expect


@dataclass
class Player:
    command: list[str]
    environment: dict[str, str]
    home: Path
    """The app's working folder, so a file here is given to it by name alone."""
    data: Path
    log: Path
    window_command: list[str] | None = None
    """Where the window has a program of its own, as on Windows."""

    def run(self, *arguments: str, status: int = 0, **variables: str) -> tuple[str, str]:
        """Returns standard output and standard error."""
        result = subprocess.run(
            [*self.command, *arguments],
            cwd=self.home,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        outcome = f"status {result.returncode}:\n{result.stdout}{result.stderr}"
        expect(result.returncode == status, f"`spiderqt {' '.join(arguments)}` gave {outcome}")
        return result.stdout, result.stderr

    def ask(self, *arguments: str) -> list[dict[str, Any]]:
        return list(map(json.loads, self.run(*arguments, "--json")[0].splitlines()))

    @contextmanager
    def playing(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        """Opens the window, and kills it without warning at the end."""
        game = subprocess.Popen(
            [*(self.window_command or self.command), *arguments],
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
        )
        try:
            yield game
            expect(game.poll() is None, f"the game ended by itself, with status {game.poll()}")
            expect(not self.log.exists(), "the game logged an error")
        finally:
            game.kill()
            game.wait()

    def game(self) -> dict[str, Any]:
        """The saved game, with the steps played so far. Empty until there is one."""
        query = (
            "SELECT record, (SELECT group_concat(command, ' ') FROM "
            "(SELECT command FROM steps ORDER BY number)) FROM games"
        )
        with suppress(sqlite3.OperationalError), self._database("ro") as database:
            for record, steps in database.execute(query):
                fields: dict[str, Any] = json.loads(record)
                return fields | {"steps": (steps or "").split()[: fields["cursor"]]}
        return {}

    def start_afresh(self, **preferences: str) -> None:
        """Forgets the game, so that opening another asks no question."""
        with self._database("rw") as database, database:
            database.execute("DELETE FROM games")
            database.execute("DELETE FROM steps")
            rows = [(key, json.dumps(value)) for key, value in preferences.items()]
            database.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)

    def _database(self, mode: str) -> closing[sqlite3.Connection]:
        uri = f"{(self.data / 'spiderqt.db').as_uri()}?mode={mode}"
        return closing(sqlite3.connect(uri, uri=True))
