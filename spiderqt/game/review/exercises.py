"""A mistake as an exercise, and when it is due again."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from spiderqt.api import Action, Position
from spiderqt.engine.notation import format_actions, format_position
from spiderqt.engine.position import Pile, replay
from spiderqt.game.analysis.decisions import shows_new_card
from spiderqt.game.analysis.steps import views_along
from spiderqt.game.game import now
from spiderqt.game.review.fair import Mistake, Report
from spiderqt.game.storage import Exercise

_KEPT_FROM_A_GAME = 3
# Few players would find a longer plan, so it is practised only on request.
_LONGEST_PLAN_KEPT = 10
_AFTER_A_MISS = timedelta(minutes=10)
_AFTER_A_SUCCESS = timedelta(hours=20)


def exercise_from(position: Position, mistake: Mistake) -> Exercise | None:
    """None unless the better plan leads to a new card, as an attempt is judged there."""
    better = mistake.better
    if not shows_new_card(views_along(position.view(), better)[len(better) - 1], better[-1]):
        return None
    name = hashlib.sha256(repr(position.view()).encode()).hexdigest()[:16]
    table = f"{format_position(_reshuffled(position, name))}suits: {position.suits}\n"
    played, plan = format_actions(mistake.played), format_actions(better)
    return Exercise(name, table, played, plan, mistake.before, mistake.after, 1, timestamp(now()))


def exercises_worth_keeping(
    start: Position, line: Sequence[Action], report: Report
) -> list[Exercise]:
    short = [mistake for mistake in report.mistakes if len(mistake.better) <= _LONGEST_PLAN_KEPT]
    worst = sorted(short, key=lambda mistake: -mistake.cost)[:_KEPT_FROM_A_GAME]
    return list(filter(None, (exercise_from(replay(start, line[: m.index]), m) for m in worst)))


def after_attempt(exercise: Exercise, solved: bool) -> Exercise:
    """One that is missed comes back until it has been solved twice, on different days."""
    if solved:
        owed, wait = max(exercise.owed - 1, 0), _AFTER_A_SUCCESS
    else:
        owed, wait = 2, _AFTER_A_MISS
    return exercise._replace(owed=owed, due=timestamp(now() + wait))


def timestamp(moment: datetime) -> str:
    """Sorts as text."""
    return datetime.fromtimestamp(moment.timestamp(), UTC).isoformat()


def _reshuffled(position: Position, seed: str) -> Position:
    """Practice then gives away no hidden card of a deal that may be played again."""
    hidden = [card for pile in position.piles for card in pile.down]
    hidden = sorted(hidden + [card for row in position.stock for card in row])
    random.Random(seed).shuffle(hidden)
    piles = tuple(Pile(tuple(hidden.pop() for _ in pile.down), pile.up) for pile in position.piles)
    stock = tuple(tuple(hidden.pop() for _ in row) for row in position.stock)
    return replace(position, piles=piles, stock=stock)
