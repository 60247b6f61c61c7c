"""Results of finished games, and what they add up to."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TextIO

from spiderqt.engine.history import Restart
from spiderqt.game.game import Game, now


class Result(NamedTuple):
    """Plain values, as tens of thousands of these are read at a time."""

    id: str
    ended: str
    suits: int
    deal: str | None
    daily: str | None
    won: bool
    assisted: bool
    winnable: bool
    scoring: str
    score: int | None
    moves: int
    seconds: int
    hints: int
    relaxed: bool = False
    undos: int | None = None
    """Restarts included. None where the first release did not keep count."""
    # The rest come a moment after the game ends, if at all.
    grade: str | None = None
    grader: int | None = None
    par: int | None = None
    first_run: int | None = None
    """How many rows had been dealt when the first run was completed."""
    accuracy: int | None = None
    """From 0 to 100."""
    luck: float | None = None
    """The odds that the cards added, or took away, as a share of 1."""

    @classmethod
    def of(cls, game: Game, score: int | None = None) -> Result:
        tally = game.tally()
        return cls(
            id=game.id,
            ended=now().isoformat(),
            suits=game.suits,
            deal=str(game.name) if game.name else None,
            daily=game.daily.isoformat() if game.daily else None,
            won=game.position.won,
            assisted=game.assisted,
            winnable=game.winnable,
            scoring=game.scoring,
            score=score,
            moves=tally.moves,
            seconds=tally.seconds,
            hints=tally.hints,
            relaxed=game.rules.relaxed,
            undos=game.undos + sum(isinstance(s.command, Restart) for s in game.history.steps),
        )

    @property
    def sets_records(self) -> bool:
        return self.won and not self.assisted and self.deal is not None


@dataclass
class Summary:
    played: int = 0
    won: int = 0
    assisted_wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_scores: dict[str, int] = field(default_factory=dict)
    fewest_moves: int | None = None
    best_seconds: int | None = None

    @classmethod
    def of(cls, results: Iterable[Result]) -> Summary:
        """`results` are oldest first, and of one level and one rule."""
        summary = cls()
        for result in results:
            summary.add(result)
        return summary

    def add(self, result: Result) -> list[str]:
        """Counts a result, and names the records that it sets: `score`, `moves` or `time`."""
        if result.deal is None:
            # A written position may be one move from the win, or lost from the start.
            return []
        self.played += 1
        self.won += result.won
        self.assisted_wins += result.won and result.assisted
        self.streak = self.streak + 1 if result.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        records: list[str] = []
        if not result.sets_records:
            return records
        best_score = self.best_scores.get(result.scoring)
        if result.score is not None and (best_score is None or result.score > best_score):
            self.best_scores[result.scoring] = result.score
            records.append("score")
        if self.fewest_moves is None or result.moves < self.fewest_moves:
            self.fewest_moves = result.moves
            records.append("moves")
        if self.best_seconds is None or result.seconds < self.best_seconds:
            self.best_seconds = result.seconds
            records.append("time")
        return records


_YES_OR_NO = ("won", "assisted", "winnable", "relaxed")
# Spreadsheets in many countries start a new cell at a semicolon, even within quotation marks.
_CELL_WITHOUT_A_LETTER = re.compile(r"(^|[;\t\r\n])(?![^\W\d_])")


def write_csv(results: Iterable[Result], stream: TextIO) -> None:
    writer = csv.DictWriter(stream, Result._fields[1:], extrasaction="ignore")
    writer.writeheader()
    for result in results:
        # A spreadsheet would take the deal 4-12 for a date, and a plugin's "=..." for a formula.
        deal = result.deal and f"'{result.deal}"
        scoring = _CELL_WITHOUT_A_LETTER.sub(r"\1'", result.scoring)
        row = result._asdict() | {"deal": deal, "scoring": scoring}
        row |= {key: "yes" if row[key] else "no" for key in _YES_OR_NO}
        writer.writerow(row)
