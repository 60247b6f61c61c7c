"""What the results of one level and one rule add up to. All are given oldest first."""

from __future__ import annotations

import csv
import heapq
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TextIO

from spiderqt.progress.grades import GRADES, DealKind
from spiderqt.progress.results import Result

GAMES_SHOWN = 100
GAMES_AVERAGED = 20
BEST_SCORES = 5
_YES_OR_NO = ("won", "assisted", "winnable", "relaxed")
# Spreadsheets in many countries start a new cell at a semicolon, even within quotation marks.
_CELL_WITHOUT_A_LETTER = re.compile(r"(^|[;\t\r\n])(?![^\W\d_])")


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


class Share(NamedTuple):
    won: int
    played: int

    @classmethod
    def of(cls, results: Iterable[Result]) -> Share:
        outcomes = [bool(result.won) for result in results]
        return cls(sum(outcomes), len(outcomes))

    @property
    def rate(self) -> float | None:
        return self.won / self.played if self.played else None


class TrendPoint(NamedTuple):
    """Averages over the games up to one, each from 0 to 1."""

    wins: float
    accuracy: float | None


def by_kind(results: Sequence[Result]) -> dict[DealKind, Share]:
    """Every deal has a grade, whichever kind the player asked for."""
    shares = {grade: Share.of(r for r in results if r.grade == grade) for grade in GRADES}
    shares[DealKind.WINNABLE] = Share.of(result for result in results if result.winnable)
    shares[DealKind.RANDOM] = Share.of(result for result in results if not result.winnable)
    return shares


def by_undo(results: Sequence[Result]) -> tuple[Share, Share]:
    """Games without Undo, and with it. The first release's are in neither."""
    return Share.of(r for r in results if r.undos == 0), Share.of(r for r in results if r.undos)


def best_scores(results: Sequence[Result]) -> dict[str, list[Result]]:
    """For each scoring variant, the last one played first. Of equal scores, the earlier leads."""
    scored = [result for result in results if result.sets_records and result.score is not None]
    return {
        variant: heapq.nlargest(
            BEST_SCORES, (r for r in scored if r.scoring == variant), key=lambda r: r.score or 0
        )
        for variant in dict.fromkeys(result.scoring for result in reversed(scored))
    }


def trend(results: Sequence[Result]) -> list[TrendPoint]:
    points = []
    for end in range(max(len(results) - GAMES_SHOWN, 0) + 1, len(results) + 1):
        span = results[max(end - GAMES_AVERAGED, 0) : end]
        judged = [r.comparable_accuracy for r in span if r.comparable_accuracy is not None]
        accuracy = sum(judged) / len(judged) / 100 if judged else None
        points.append(TrendPoint(Share.of(span).won / len(span), accuracy))
    return points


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
