"""One level's results, parted in the ways that Statistics shows. All are oldest first."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spiderqt.game.grades import GRADES, DealKind
from spiderqt.game.statistics import Result

GAMES_SHOWN = 100
GAMES_AVERAGED = 20
BEST_SCORES = 5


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
        judged = [result.accuracy for result in span if result.accuracy is not None]
        accuracy = sum(judged) / len(judged) / 100 if judged else None
        points.append(TrendPoint(Share.of(span).won / len(span), accuracy))
    return points
