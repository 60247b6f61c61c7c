"""Crowns for daily deals, and their streaks, medals and the next daily to play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from enum import StrEnum

from spiderqt.engine.deals import FIRST_DAY
from spiderqt.engine.game import Game
from spiderqt.i18n import tr

_DAY = timedelta(days=1)
_DAYS_FOR_BRONZE = 10
_DAYS_FOR_SILVER = 20


class Crown(StrEnum):
    SILVER = "silver"
    GOLD = "gold"


def crown_for_win(game: Game) -> Crown:
    on_its_day = game.started.date() == game.daily
    return Crown.GOLD if on_its_day and not game.assisted else Crown.SILVER


class Medal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"

    @property
    def caption(self) -> str:
        return {
            Medal.BRONZE: tr("Bronze medal"),
            Medal.SILVER: tr("Silver medal"),
            Medal.GOLD: tr("Gold medal"),
        }[self]


def days_for_medals(month: date) -> dict[Medal, int]:
    """How many of the month's days must have a crown, at any level."""
    from calendar import monthrange

    every_day = monthrange(month.year, month.month)[1]
    return {Medal.BRONZE: _DAYS_FOR_BRONZE, Medal.SILVER: _DAYS_FOR_SILVER, Medal.GOLD: every_day}


class Crowns:
    """A month is given as any of its days."""

    def __init__(self, crowns: Mapping[tuple[date, int], Crown]) -> None:
        self.won = crowns
        self.days = {day for day, _ in crowns}
        self.months = Counter(day.replace(day=1) for day in self.days)

    def without(self, day: date, suits: int) -> Crowns:
        return Crowns({key: crown for key, crown in self.won.items() if key != (day, suits)})

    def streaks(self, today: date) -> tuple[int, int]:
        """The current one, and the best."""
        return streaks(self.days, today)

    def days_in(self, month: date) -> int:
        return self.months[month.replace(day=1)]

    def medal(self, month: date) -> Medal | None:
        needed = days_for_medals(month)
        return next((m for m in reversed(needed) if self.days_in(month) >= needed[m]), None)

    def next_medal(self, month: date) -> tuple[Medal, int] | None:
        """With the days that it still needs."""
        days = self.days_in(month)
        return next(((m, n - days) for m, n in days_for_medals(month).items() if n > days), None)

    def next_daily(self, suits: int, today: date) -> date | None:
        """Today's, or else the latest day that has no crown at all, or none at this level."""
        past = [today - timedelta(back) for back in range(max((today - FIRST_DAY).days, 0) + 1)]
        open_days = [day for day in past if (day, suits) not in self.won]
        wanted = (day for day in open_days if day == today or day not in self.days)
        return next(wanted, open_days[0] if open_days else None)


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
