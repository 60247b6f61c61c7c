"""What the reviews of many games add up to: the player's habits, and their strength."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from spiderqt.engine.cards import LEVELS
from spiderqt.i18n import tr, tr_n
from spiderqt.progress.results import Result
from spiderqt.review.fair import Effort, Report, length_refusal
from spiderqt.review.mistakes import Slip
from spiderqt.review.themes import Theme
from spiderqt.store.store import Store

GAMES = 30
"""How many of the last games count."""
_HABITS = 3
# One disaster does not make a habit.
_MOST_FOR_ONE_SLIP = 0.15
_FORMAT = 2
"""Raise it when a review would find otherwise, and the stored findings are made again."""
_GAMES_FOR_A_TREND = 6
# In deviations. Every theme is tested, so this lets chance improve any of them one time in twenty.
_TREND = 2.6
_MOST_UNDOS = 3
# A hint or an Undo may have spared the player a mistake, so each is charged as one.
_LOSS_FOR_HELP = 0.25
_GAMES_FOR_STRENGTH = 3


class Curve(NamedTuple):
    """The log odds of winning, from the mean loss of a decision."""

    top: float
    slope: float
    power: float
    spread: float
    """How far kinds of player lie off the curve, in log odds."""

    def log_odds(self, loss: float) -> float:
        return self.top - self.slope * math.pow(max(loss, 0), self.power)


# packaging/teaching/curves.py fits these.
CURVES = {1: Curve(7.1, 11, 0.3, 0.6), 2: Curve(1.9, 20, 1.0, 0.3), 4: Curve(0.2, 35, 1.0, 0.3)}
# Nine in ten of a normal spread lie within this many deviations.
_RANGE = 1.645


class Takeaway(NamedTuple):
    """What is kept of one game's review."""

    effort: Effort
    slips: Sequence[Slip]

    @classmethod
    def of(cls, report: Report) -> Takeaway:
        shown = [Slip.of(m.reason.theme, m.before, m.after, m.at, True) for m in report.mistakes]
        return cls(report.effort, [*shown, *report.slips])

    def dumps(self) -> str:
        return json.dumps([_FORMAT, *self])

    @classmethod
    def loads(cls, text: str | None) -> Takeaway | None:
        """None if they are missing, damaged, or of another release's review."""
        with suppress(ValueError, TypeError):
            version, effort, slips = json.loads(text or "")
            if version == _FORMAT:
                found = [
                    Slip(Theme(t), float(cost), int(at), plain) for t, cost, at, plain in slips
                ]
                return cls(Effort(int(effort[0]), *map(float, effort[1:])), found)
        return None


class Reviewed(NamedTuple):
    result: Result
    findings: Takeaway


class Habit(NamedTuple):
    theme: Theme
    times: int
    cost: float
    """Of all its slips together."""
    trend: int
    """Below 0 if it has grown rarer, above if commoner."""
    example: tuple[str, int] | None
    """The id of a game, and the moves before its costliest mistake of this kind."""

    @property
    def how_often(self) -> str:
        if self.times == 1:
            return tr("It happened once.")
        return tr_n("It happened {count} time.", "It happened {count} times.", self.times)

    @property
    def trend_in_words(self) -> str:
        if not self.trend:
            return ""
        return tr("It is getting rarer.") if self.trend < 0 else tr("It is getting more common.")


class Strength(NamedTuple):
    games: int
    estimate: float
    low: float
    high: float

    @property
    def in_words(self) -> str:
        low, estimate, high = (round(10 * each) for each in (self.low, self.estimate, self.high))
        text = tr_n(
            "Play like this wins about {count} game in 10.",
            "Play like this wins about {count} games in 10.",
            estimate,
        )
        if not estimate:
            text = tr("Play like this seldom wins yet.")
        elif estimate == 10:
            text = tr("Play like this nearly always wins.")
        spread = tr("It may be anywhere from {low} to {high} in 10.", low=low, high=high)
        return text if high - low <= 1 else f"{text} {spread}"


class Insights(NamedTuple):
    games: int
    habits: Sequence[Habit]
    """The costliest first."""
    improved: Sequence[Theme]
    strength: Mapping[int, Strength]

    @property
    def recurring(self) -> list[Habit]:
        """The window calls no fault a habit until it has happened twice."""
        return [habit for habit in self.habits if habit.times > 1]

    @property
    def basis(self) -> str:
        return tr_n("From {count} game.", "From {count} games.", self.games)

    @classmethod
    def of(cls, games: Sequence[Reviewed]) -> Insights:
        """`games` are oldest first."""
        habits = sorted(
            filter(None, (_habit(theme, games) for theme in Theme)), key=lambda h: -h.cost
        )
        # A fault seen once takes no place from one that recurs.
        named = sorted(habits, key=lambda habit: habit.times == 1)[:_HABITS]
        levels = {
            suits: strength_of([g for g in games if g.result.suits == suits]) for suits in LEVELS
        }
        return cls(
            len(games),
            [habit for habit in habits if habit in named],
            [habit.theme for habit in habits if habit.trend < 0],
            {suits: strength for suits, strength in levels.items() if strength},
        )


def strength_of(games: Sequence[Reviewed], curves: Mapping[int, Curve] = CURVES) -> Strength | None:
    """From games of one level. Those with more than a little help say nothing of it."""
    fair = [
        (findings.effort, result.hints + result.undos)
        for result, findings in games
        if result.is_standard and not result.assisted and findings.effort.stake
        if result.undos is not None and result.undos <= _MOST_UNDOS
    ]
    if len(fair) < _GAMES_FOR_STRENGTH:
        return None
    losses = [effort.loss + _LOSS_FOR_HELP * helps for effort, helps in fair]
    stakes = [effort.stake for effort, _ in fair]
    mean, curve = sum(losses) / sum(stakes), curves[games[0].result.suits]
    squares = sum((loss - mean * stake) ** 2 for loss, stake in zip(losses, stakes, strict=True))
    error = math.sqrt(squares * len(fair) / (len(fair) - 1)) / sum(stakes)
    middle = curve.log_odds(mean)
    low, high = (
        middle
        + sign * _RANGE * math.hypot(curve.spread, curve.log_odds(mean - sign * error) - middle)
        for sign in (-1, 1)
    )
    middle, low, high = (1 / (1 + math.exp(-max(each, -30))) for each in (middle, low, high))
    # A curve cannot tell "never" from "one game in thirty".
    return Strength(len(fair), middle, math.floor(20 * low) / 20, math.ceil(20 * high) / 20)


def _habit(theme: Theme, games: Sequence[Reviewed]) -> Habit | None:
    slips = [[slip for slip in game.findings.slips if slip.theme is theme] for game in games]
    if not (count := sum(map(len, slips))):
        return None
    mistakes = [
        (slip.cost, game.result.id, slip.at)
        for game, found in zip(games, slips, strict=True)
        for slip in found
        if slip.is_mistake
    ]
    cost = sum(min(slip.cost, _MOST_FOR_ONE_SLIP) for found in slips for slip in found)
    example = max(mistakes)[1:] if mistakes else None
    return Habit(theme, count, cost, _trend(list(map(len, slips)), games), example)


def _trend(counts: Sequence[int], games: Sequence[Reviewed]) -> int:
    """The later half of the games against the earlier, if chance would seldom part them so."""
    half, decisions = len(games) // 2, [game.findings.effort.decisions for game in games]
    if len(games) < _GAMES_FOR_A_TREND or not 0 < sum(decisions[half:]) < sum(decisions):
        return 0
    share, total = sum(decisions[half:]) / sum(decisions), sum(counts)
    excess = (sum(counts[half:]) - total * share) / math.sqrt(total * share * (1 - share))
    return (excess > _TREND) - (excess < -_TREND)


def stored_reviews(store: Store) -> tuple[list[Reviewed], list[str]]:
    """Of the player's last games, with the ids of those that are still to be reviewed."""
    reviewed, missing = [], []
    for result in store.results(last=GAMES):
        if findings := Takeaway.loads(store.findings(result.id)):
            reviewed.append(Reviewed(result, findings))
        elif not length_refusal(result.moves):
            missing.append(result.id)
    return reviewed, missing
