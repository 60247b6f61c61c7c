"""What the player has practised: the log of attempts, and the exercises from their own games."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import NamedTuple

from spiderqt.store import slots
from spiderqt.store.database import Database

_SOUND_ATTEMPT = (
    "typeof(at) = 'real' AND at BETWEEN 0 AND 1e11 AND solved IN (0, 1) "
    "AND coalesce(rating, 0) BETWEEN 0 AND 10000"
)
# The table demands them. An attempt is judged by the odds that today's coach gives.
_UNUSED_COLUMNS = {"better_odds": 0.0, "played_odds": 0.0}
_DUE = """
    SELECT latest.due AS again, 0 AS is_new, iif(kind = 'exercise', NULL, item),
        id, position, played, better, owed, exercises.due AS first_due
    FROM (SELECT kind, item, due, max(at) FROM attempts GROUP BY kind, item) AS latest
    LEFT JOIN exercises ON kind = 'exercise' AND id = item
    WHERE latest.due <= ? AND (kind != 'exercise' OR id IS NOT NULL)
    UNION ALL
    SELECT NULL, 1, NULL, id, position, played, better, owed, due FROM exercises
    WHERE owed > 0 AND due <= ?
        AND NOT EXISTS (SELECT 1 FROM attempts WHERE kind = 'exercise' AND item = exercises.id)
    ORDER BY is_new, again, owed DESC, first_due DESC
"""


class Attempt(NamedTuple):
    """Never changed once written, so the logs of two computers simply add up."""

    id: str
    kind: str
    item: str
    at: float
    solved: bool
    theme: str | None = None
    rating: int | None = None
    """The puzzle's, at the time."""
    due: float | None = None
    """When it comes back, if ever. It follows from the log, and is kept only for speed."""


class StoredExercise(NamedTuple):
    id: str
    position: str
    played: str
    better: str
    owed: int
    due: str
    """Until it has an attempt in the log, it is due from this time if anything is `owed`."""


class Learning:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_attempt(self, attempt: Attempt) -> None:
        row = attempt._asdict()
        self._database.write(lambda connection: slots.insert(connection, "attempts", row))

    def add_exercises(self, exercises: Sequence[StoredExercise]) -> None:
        def work(connection: Connection) -> None:
            for each in exercises:
                slots.insert(connection, "exercises", each._asdict() | _UNUSED_COLUMNS)

        if exercises:
            self._database.write(work)

    def attempts(self, kind: str, item: str) -> list[Attempt]:
        query = f"SELECT * FROM attempts WHERE kind = ? AND item = ? AND {_SOUND_ATTEMPT}"
        return list(map(Attempt._make, self._database.read(query, kind, item)))

    def latest(self) -> float:
        rows = self._database.read(
            f"SELECT at FROM attempts WHERE {_SOUND_ATTEMPT} ORDER BY rowid DESC LIMIT 1"
        )
        return rows[0][0] if rows else 0

    def first_attempts(self, kind: str) -> list[Attempt]:
        """At each item, oldest first."""
        # With min() or max(), SQLite takes the other columns from that very row.
        query = (
            f"SELECT *, min(at) FROM attempts WHERE kind = ? AND {_SOUND_ATTEMPT} "
            "GROUP BY item ORDER BY at, id"
        )
        return [Attempt._make(row[:-1]) for row in self._database.read(query, kind)]

    def due(self, moment: datetime) -> list[str | StoredExercise]:
        """Puzzles by their ids, and exercises: the longest due again first, then the newest."""
        rows = self._database.read(_DUE, moment.timestamp(), moment.astimezone(UTC).isoformat())
        return [StoredExercise._make(row[3:]) if row[2] is None else str(row[2]) for row in rows]
