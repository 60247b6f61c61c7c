"""What the crowns of the daily deals add up to: streaks, medals, and the next daily to play."""

from __future__ import annotations

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from enum import StrEnum

from spiderqt.game.daily import FIRST_DAY, Crown, streaks
from spiderqt.game.statistics import Result
from spiderqt.i18n import tr

_DAYS_FOR_BRONZE = 10
_DAYS_FOR_SILVER = 20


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
    every_day = monthrange(month.year, month.month)[1]
    return {Medal.BRONZE: _DAYS_FOR_BRONZE, Medal.SILVER: _DAYS_FOR_SILVER, Medal.GOLD: every_day}


class Crowns:
    """A month is given as any of its days."""

    def __init__(self, crowns: Mapping[tuple[date, int], Crown]) -> None:
        self.won = crowns
        self.days = {day for day, _ in crowns}
        self.months = Counter(day.replace(day=1) for day in self.days)

    def before(self, result: Result, others: Iterable[Result]) -> Crowns:
        """Less the crown that this result brought, unless one of the others had won it already."""
        daily = (result.daily, result.suits)
        if not (result.won and result.daily) or any(
            other.won and (other.daily, other.suits) == daily for other in others
        ):
            return self
        return Crowns({key: c for key, c in self.won.items() if (str(key[0]), key[1]) != daily})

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
