"""The log of attempts, and what is worked out from it: the rating, and what is due again."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from spiderqt.engine.game import new_id, now
from spiderqt.learn.tasks import Exercise, Puzzle
from spiderqt.review.themes import Theme
from spiderqt.store.learning import Attempt, Learning, StoredExercise

_PUZZLE, _EXERCISE = "puzzle", "exercise"
LESSON, DAILY = "lesson", "daily"
_Q = math.log(10) / 400
# It keeps the rating moving as the player learns.
_LEAST_DEVIATION = 70
_ATTEMPTS_TO_RANK_A_THEME = 4


class Rating(NamedTuple):
    """Glicko's, against puzzles whose own ratings are taken as exact."""

    value: float = 900
    deviation: float = 300

    def chance(self, puzzle: float) -> float:
        return 1 / (1 + math.exp(_Q * (puzzle - self.value)))

    def after(self, puzzle: float, solved: bool) -> Rating:
        chance = self.chance(puzzle)
        variance = 1 / (1 / self.deviation**2 + _Q**2 * chance * (1 - chance))
        value = self.value + _Q * variance * (solved - chance)
        return Rating(value, max(math.sqrt(variance), _LEAST_DEVIATION))


class Standing(NamedTuple):
    """From the first attempt at each puzzle."""

    ratings: Sequence[Rating]
    """At the start, and after each."""
    tried: set[str]
    themes: Sequence[Theme]
    """Those that have been tried enough, from the weakest to the strongest."""

    @property
    def rating(self) -> int:
        return round(self.ratings[-1].value)

    @classmethod
    def of(cls, first_attempts: Iterable[Attempt]) -> Standing:
        ratings, tried, surprises = [Rating()], set(), defaultdict(list)
        for each in first_attempts:
            surprises[each.theme].append(each.solved - ratings[-1].chance(each.rating or 0))
            ratings.append(ratings[-1].after(each.rating or 0, each.solved))
            tried.add(each.item)
        ranked = [theme for theme in Theme if len(surprises[theme]) >= _ATTEMPTS_TO_RANK_A_THEME]
        ranked.sort(key=lambda theme: sum(surprises[theme]) / len(surprises[theme]))
        return cls(ratings, tried, ranked)


class Record:
    def __init__(self, learning: Learning) -> None:
        self._learning = learning

    def standing(self) -> Standing:
        return Standing.of(self._learning.first_attempts(_PUZZLE))

    def note_attempt(self, task: Puzzle | Exercise, solved: bool) -> bool:
        """Whether it was the first at that task."""
        kind, rating = (_PUZZLE, task.rating) if isinstance(task, Puzzle) else (_EXERCISE, None)
        attempt = Attempt(new_id(), kind, task.id, self._moment(), solved, task.theme, rating)
        log = [*self._learning.attempts(kind, task.id), attempt]
        comes_back = kind == _EXERCISE or not all(each.solved for each in log)
        self._learning.add_attempt(attempt._replace(due=next_due(log) if comes_back else None))
        return len(log) == 1

    def note_done(self, kind: str, item: str) -> None:
        """Of a LESSON or a DAILY."""
        self._learning.add_attempt(Attempt(new_id(), kind, item, self._moment(), True))

    def done(self, kind: str) -> set[str]:
        return {each.item for each in self._learning.first_attempts(kind)}

    def keep(self, exercises: Iterable[Exercise]) -> None:
        due = now().astimezone(UTC).isoformat()
        self._learning.add_exercises(
            [
                StoredExercise(each.id, each.table, each.tempting_text, each.solution_text, 1, due)
                for each in exercises
            ]
        )

    def due(self) -> list[str | Exercise]:
        """Puzzles by their ids, and exercises. What has been missed before comes first."""
        return [
            each
            if isinstance(each, str)
            else Exercise(each.id, each.position, each.better, each.played)
            for each in self._learning.due(now())
        ]

    def _moment(self) -> float:
        """After all that went before, even if the clock has been set back."""
        return max(now().timestamp(), self._learning.latest() + 0.001)

    def give_up_on(self, exercise: Exercise) -> None:
        """For one that is damaged."""
        self.note_done(_EXERCISE, exercise.id)


def next_due(log: Iterable[Attempt]) -> float:
    """By the FSRS method, from all the attempts at one table.

    It counts calendar days, so that what is due tomorrow is there at whatever hour they come.
    """
    from fsrs import Card, Scheduler
    from fsrs import Rating as Recall

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = Card(card_id=0)
    for each in sorted(log, key=lambda each: each.at):
        recall, day = Recall.Good if each.solved else Recall.Again, date.fromtimestamp(each.at)
        card, _ = scheduler.review_card(card, recall, datetime.combine(day, time(), UTC))
    return datetime.combine(card.due.date(), time()).timestamp()
