"""The shipped puzzles, and which of them comes next. docs/learn.md says how they were made."""

from __future__ import annotations

import gzip
import json
import math
import random
from collections.abc import Collection
from datetime import date
from functools import cache
from importlib.resources import files
from itertools import islice

from spiderqt.learn.tasks import Puzzle
from spiderqt.review.themes import Theme

# A puzzle rated this far below a player is solved three times in four.
_EASIER_BY = 400 * math.log10(3)
_NEAREST = 25
_BEFORE_FOUR_SUITS = 10
# More face-up cards than this crowd a pile's ranks on a laptop's screen.
_LONGEST_CLEAR_PILE = 20
_DAILY_RATINGS = range(900, 1300)


@cache
def puzzles() -> dict[str, Puzzle]:
    packed = (files("spiderqt.resources") / "learn/puzzles.json.gz").read_bytes()
    return {row["id"]: Puzzle.of(row) for row in json.loads(gzip.decompress(packed))}


def daily_puzzle(day: date) -> Puzzle:
    """The same for everyone. A change to the pack must leave this pool as it is."""
    pool = list(filter(is_daily, puzzles().values()))
    return pool[day.toordinal() % len(pool)]


def is_daily(puzzle: Puzzle) -> bool:
    return puzzle.rating in _DAILY_RATINGS and puzzle.suits > 1


def next_puzzle(rating: float, tried: Collection[str], theme: Theme | None = None) -> Puzzle:
    """One that is new to the player, while there are any. Themes near their level take turns."""
    pool = [each for each in puzzles().values() if each.theme is theme] or list(puzzles().values())
    fresh = [each for each in pool if each.id not in tried]
    if not fresh:
        return random.choice(pool)
    if len(tried) < _BEFORE_FOUR_SUITS:
        fresh = [each for each in fresh if each.suits < 4] or fresh
    fresh.sort(key=lambda each: abs(rating - _EASIER_BY - each.rating))
    nearest = list(islice(filter(_is_easy_to_read, fresh), _NEAREST)) or fresh[:_NEAREST]
    # Seeded, so that leaving a puzzle and coming back brings the same one.
    rng = random.Random(len(tried))
    chosen = rng.choice(sorted({each.theme for each in nearest}))
    return next(each for each in nearest if each.theme is chosen)


def _is_easy_to_read(puzzle: Puzzle) -> bool:
    return all(len(pile.up) <= _LONGEST_CLEAR_PILE for pile in puzzle.position.piles)
