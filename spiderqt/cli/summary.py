"""The closing lines of `solve` and `autoplay`, by which providers can be compared."""

from __future__ import annotations

import math
import statistics
import sys
from argparse import Namespace

from spiderqt.i18n import tr

_Z_95 = 1.96


class Summary:
    def __init__(self) -> None:
        self._seconds: list[float] = []
        self._winning_moves: list[int] = []

    def add(self, won: bool, moves: int, seconds: float) -> None:
        self._seconds.append(seconds)
        if won:
            self._winning_moves.append(moves)

    def print(self, options: Namespace) -> None:
        if len(self._seconds) > 1 and (sys.stderr.isatty() or not options.json):
            print(self, file=sys.stderr if options.json else sys.stdout)

    def __str__(self) -> str:
        won, games = len(self._winning_moves), len(self._seconds)
        low, high = _wilson_interval(won, games)
        p90 = sorted(self._seconds)[math.ceil(games * 0.9) - 1]
        lines = [
            tr(
                "Won {won} of {games} ({rate}; 95% interval {low} to {high})",
                won=won,
                games=games,
                rate=f"{won / games:.1%}",
                low=f"{low:.1%}",
                high=f"{high:.1%}",
            ),
            tr(
                "Time: median {median} ms, p90 {p90} ms, mean {mean} ms",
                median=f"{statistics.median(self._seconds) * 1000:.1f}",
                p90=f"{p90 * 1000:.1f}",
                mean=f"{statistics.mean(self._seconds) * 1000:.1f}",
            ),
        ]
        if won:
            mean = statistics.mean(self._winning_moves)
            lines.append(tr("Moves in a win: mean {mean}", mean=f"{mean:.1f}"))
        return "\n".join(lines)


def _wilson_interval(won: int, games: int) -> tuple[float, float]:
    square = _Z_95**2
    middle = (won + square / 2) / (games + square)
    margin = _Z_95 * math.sqrt(won * (games - won) / games + square / 4) / (games + square)
    return max(middle - margin, 0), min(middle + margin, 1)
