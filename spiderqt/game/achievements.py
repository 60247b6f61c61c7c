"""Achievements. None is stored: each is read off the results and crowns whenever it is shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from spiderqt.engine.cards import LEVELS
from spiderqt.game.crowns import Crowns, Medal
from spiderqt.game.daily import Crown
from spiderqt.game.grades import DealKind
from spiderqt.game.stars import stars_for
from spiderqt.game.statistics import Result
from spiderqt.i18n import tr

_QUICK_SECONDS = 300
_FINE_ACCURACY = 90


class Achievement(NamedTuple):
    title: str
    task: str
    goal: int
    reached: int
    earned: str | None
    """The day, in ISO 8601."""


class _Step(NamedTuple):
    """How far the player had come on a day."""

    reached: int
    day: str


def achievements(results: Iterable[Result], crowns: Crowns) -> list[Achievement]:
    """`results` are oldest first. Relaxed games and written positions earn nothing."""
    games = [result for result in results if result.deal and not result.relaxed]
    return [*_for_wins(games), *_for_skill(games), *_for_dailies(crowns)]


def earned_by(result: Result, results: Sequence[Result], crowns: Crowns) -> list[Achievement]:
    """Those that the player would not have without this result."""
    others = [other for other in results if other.id != result.id]
    before = achievements(others, crowns.before(result, others))
    return [
        now
        for now, then in zip(achievements(results, crowns), before, strict=True)
        if now.earned and not then.earned
    ]


def _for_wins(games: Sequence[Result]) -> Iterator[Achievement]:
    wins = [game for game in games if game.won]
    yield _count(tr("First Web"), tr("Win a game."), wins)
    yield _count(tr("Two Colours"), tr("Win at 2 suits."), (w for w in wins if w.suits == 2))
    yield _count(tr("The Full Pack"), tr("Win at 4 suits."), (w for w in wins if w.suits == 4))
    yield _count(tr("A Regular"), tr("Win 25 games."), wins, 25)
    yield _count(tr("An Old Hand"), tr("Win 250 games."), wins, 250)
    yield _reach(tr("On a Roll"), tr("Win 5 games in a row at one level."), _runs(games), 5)
    yield _count(tr("Second Wind"), tr("Win a deal that you once gave up."), _comebacks(games))


def _for_skill(games: Sequence[Result]) -> Iterator[Achievement]:
    alone = [game for game in games if not game.assisted]
    wins = [game for game in alone if game.won]

    def win(title: str, task: str, test: Callable[[Result], object]) -> Achievement:
        return _count(title, task, filter(test, wins))

    yield win(tr("No Looking Back"), tr("Win with no Undo or Restart."), lambda w: w.undos == 0)
    yield win(
        tr("On Your Own"),
        tr("Win at 2 or 4 suits with no hint."),
        lambda w: w.suits > 1 and not w.hints,
    )
    yield _count(
        tr("Early Harvest"),
        tr("Complete a run before you deal the second row."),
        (game for game in alone if game.first_run in (0, 1)),
    )
    yield win(
        tr("Quick Fingers"), tr("Win in under five minutes."), lambda w: w.seconds < _QUICK_SECONDS
    )
    yield win(tr("Three Stars"), tr("Earn all three stars in one game."), _has_all_stars)
    yield win(tr("An Expert"), tr("Win an Expert deal."), lambda w: w.grade == DealKind.EXPERT)
    yield win(
        tr("A Clear Head"),
        tr("Win with an accuracy of 90 or more."),
        lambda w: (w.accuracy or 0) >= _FINE_ACCURACY,
    )
    yield win(tr("Under Par"), tr("Win in fewer moves than par."), lambda w: w.moves < (w.par or 0))
    yield win(
        tr("Master Weaver"),
        tr("Win at 4 suits with no Undo, Restart or hint."),
        lambda w: w.suits == 4 and w.undos == 0 and not w.hints,
    )


def _for_dailies(crowns: Crowns) -> Iterator[Achievement]:
    gold = sorted(day for (day, _), crown in crowns.won.items() if crown is Crown.GOLD)
    levels = sorted(Counter(day for day, _ in crowns.won).items())
    months = [month for month in sorted(crowns.months) if crowns.medal(month) is Medal.GOLD]
    full = [(1, month + timedelta(crowns.days_in(month) - 1)) for month in months]
    streaks = list(_streaks(crowns.days))

    def reach(title: str, task: str, steps: Iterable[tuple[int, date]], goal: int) -> Achievement:
        return _reach(title, task, (_Step(count, day.isoformat()) for count, day in steps), goal)

    yield reach(tr("Crowned"), tr("Earn a gold crown."), ((1, day) for day in gold), 1)
    yield reach(tr("A Full Week"), tr("Reach a daily streak of 7 days."), streaks, 7)
    yield reach(
        tr("Triple Crown"),
        tr("Win one day’s deals at all three levels."),
        ((count, day) for day, count in levels),
        len(LEVELS),
    )
    yield reach(tr("A Perfect Month"), tr("Earn a gold medal."), full, 1)
    yield reach(tr("A Hundred Days"), tr("Reach a daily streak of 100 days."), streaks, 100)


def _has_all_stars(result: Result) -> bool:
    return all(stars_for(result))


def _count(title: str, task: str, results: Iterable[Result], goal: int = 1) -> Achievement:
    steps = (_Step(count, r.ended) for count, r in enumerate(results, 1))
    return _reach(title, task, steps, goal)


def _reach(title: str, task: str, steps: Iterable[_Step], goal: int) -> Achievement:
    best = 0
    for step in steps:
        if step.reached >= goal:
            return Achievement(title, task, goal, goal, str(step.day)[:10])
        best = max(best, step.reached)
    return Achievement(title, task, goal, best, None)


def _runs(games: Iterable[Result]) -> Iterator[_Step]:
    runs: Counter[int] = Counter()
    for game in games:
        runs[game.suits] = runs[game.suits] + 1 if game.won else 0
        yield _Step(runs[game.suits], game.ended)


def _comebacks(games: Iterable[Result]) -> Iterator[Result]:
    lost = set()
    for game in games:
        if not game.won:
            lost.add(game.deal)
        elif game.deal in lost:
            yield game


def _streaks(days: set[date]) -> Iterator[tuple[int, date]]:
    length = 0
    for day in sorted(days):
        length = length + 1 if day - timedelta(1) in days else 1
        yield length, day
