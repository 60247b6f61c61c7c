"""Daily deals, crowns and streaks. A date's deal must be the same in every release."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum

from spiderqt.engine.deals import LAST_CLASSIC, DealName
from spiderqt.game.daily_redraws import REDRAWS
from spiderqt.game.game import Game

FIRST_DAY = date(2026, 1, 1)
LAST_PROVEN_DAY = date(2045, 12, 31)
_NUMBERS = 999_999_000_000
_DAY = timedelta(days=1)


class Crown(StrEnum):
    SILVER = "silver"
    GOLD = "gold"


def drawn_deal(day: date, suits: int, draw: int) -> DealName:
    digest = hashlib.sha256(f"spiderqt:daily:{day}:{suits}:{draw}".encode("ascii")).digest()
    return DealName(suits, LAST_CLASSIC + 1 + int.from_bytes(digest, "big") % _NUMBERS)


def daily_deal(day: date, suits: int) -> DealName:
    return drawn_deal(day, suits, REDRAWS.get((day.isoformat(), suits), 0))


def is_proven(day: date) -> bool:
    return FIRST_DAY <= day <= LAST_PROVEN_DAY


def begin_daily(day: date, suits: int, scoring: str) -> Game:
    game = Game.begin(daily_deal(day, suits), scoring)
    game.daily, game.winnable = day, is_proven(day)
    return game


def crown_for_win(game: Game) -> Crown:
    on_its_day = game.started.date() == game.daily
    return Crown.GOLD if on_its_day and not game.assisted else Crown.SILVER


def streaks(crowned: Collection[date], today: date) -> tuple[int, int]:
    """The current and the best count of consecutive days with a crown.

    A streak lives until the end of the day after its last crown. It keeps days that a clock
    set back, or a journey west, has put in the future.
    """
    current = best = 0
    for first in crowned:
        if first - _DAY in crowned:
            continue
        last = first
        while last + _DAY in crowned:
            last += _DAY
        length = (last - first).days + 1
        best = max(best, length)
        if first <= today <= last + _DAY:
            current = length
    return current, best
