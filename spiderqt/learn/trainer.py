"""Leads the player from one lesson, puzzle or exercise to the next, and records how they do."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import NamedTuple

from spiderqt.engine.game import Game
from spiderqt.engine.position import Position, replay
from spiderqt.i18n import tr
from spiderqt.learn.course import CHAPTERS, LESSONS, Lesson, lesson_on
from spiderqt.learn.puzzles import daily_puzzle, next_puzzle, puzzles
from spiderqt.learn.record import DAILY, LESSON, Record
from spiderqt.learn.rule_lessons import SCRIPTS, RuleLesson
from spiderqt.learn.solving import Occasion, Solving, WorkedExample
from spiderqt.learn.tasks import Exercise, Puzzle
from spiderqt.play.choosing import GameChooser
from spiderqt.play.events import Choices
from spiderqt.play.session import Session
from spiderqt.play.tasks import Call
from spiderqt.progress.grades import DealKind
from spiderqt.review.commentary import moments
from spiderqt.review.fair import Report
from spiderqt.review.mistakes import Mistake
from spiderqt.review.themes import Theme


class Suggestion(NamedTuple):
    caption: str
    begin: Call


class Trainer:
    def __init__(self, session: Session, games: GameChooser) -> None:
        self._session = session
        self._games = games
        self.record = Record(session.store.learning)

    def suggestion(self, any_due: bool) -> Suggestion:
        """The next lesson; after the course, what is due; and then puzzles."""
        done = self.record.done(LESSON)
        knows_rules = bool(self._session.store.results(last=1)) or any(
            lesson.theme for lesson in LESSONS if lesson.key in done
        )
        for lesson in LESSONS:
            if lesson.key not in done and (lesson.theme or not knows_rules):
                caption = tr("Next Lesson: {title}", title=lesson.title)
                return Suggestion(caption, partial(self.begin_lesson, lesson))
        if any_due:
            return Suggestion(tr("Practise What Is Due"), self.begin_due)
        return Suggestion(tr("Next Puzzle"), self.begin_puzzle)

    # The course

    def begin_lesson(self, lesson: Lesson = LESSONS[0], number: int = 0) -> None:
        """At its worked example, or at that `number` of its tables."""
        session, tasks = self._session, lesson.tasks if lesson.theme else []
        occasion = self._occasion_in(lesson, number, last=max(len(tasks) - 1, 0))
        if not tasks:
            session.start(RuleLesson(session, SCRIPTS[lesson.key](), lesson.title, occasion))
        elif number == 0:
            session.start(WorkedExample(session, tasks[0], occasion, lesson.title, lesson.idea))
        else:
            session.start(Solving(session, tasks[number], occasion))

    def _occasion_in(self, lesson: Lesson, number: int, last: int) -> Occasion:
        if number == 0:
            place, caption = LESSONS.index(lesson) + 1, tr("Now You Try")
            heading = tr("Lesson {number} of {count}", number=place, count=len(LESSONS))
        else:
            title, caption = lesson.title, tr("Next Table")
            heading = tr("{title} ({number} / {count})", title=title, number=number, count=last)
        if number < last:
            onward = {caption: partial(self.begin_lesson, lesson, number + 1)}
            return Occasion(heading, onward, moral=lesson.idea)
        finish = partial(self.record.note_done, LESSON, lesson.key)
        return Occasion(heading, self._after(lesson), finished=finish, moral=lesson.idea)

    def _after(self, lesson: Lesson) -> Choices:
        if lesson is LESSONS[-1]:
            return {tr("Play an Easy Four-Suit Deal"): self._play_four_suits}
        onward = {tr("Next Lesson"): partial(self.begin_lesson, LESSONS[LESSONS.index(lesson) + 1])}
        # A newcomer who has learnt the rules wants to play.
        return {tr("Play"): self._session.resume} if lesson is CHAPTERS[0].lessons[-1] else onward

    def _play_four_suits(self) -> None:
        self._session.resume()
        self._games.new_of_kind(4, DealKind.EASY)

    # Puzzles and exercises

    def begin_puzzle(self, theme: Theme | None = None) -> None:
        standing = self.record.standing()
        puzzle = next_puzzle(standing.rating, standing.tried, theme)
        heading = theme.caption if theme else tr("Puzzle")
        self._solve(
            puzzle, Occasion(heading, {tr("Next Puzzle"): partial(self.begin_puzzle, theme)})
        )

    def begin_daily_puzzle(self, day: date) -> None:
        finish = partial(self.record.note_done, DAILY, day.isoformat())
        onward = {tr("More Puzzles"): self.begin_puzzle}
        self._solve(daily_puzzle(day), Occasion(tr("Daily Puzzle"), onward, finished=finish))

    def due(self) -> list[Puzzle | Exercise]:
        """A puzzle that is not in this release's pack waits in the log."""
        found = (
            puzzles().get(each) if isinstance(each, str) else each for each in self.record.due()
        )
        return list(filter(None, found))

    def begin_due(self) -> None:
        due = self.due()
        while due and isinstance(due[0], Exercise) and not due[0].is_sound:
            self.record.give_up_on(due[0])
            del due[0]
        if not due:
            self._session.resume()
            self._session.announced.emit(
                tr("Nothing is due. Missed puzzles and mistakes come back here.")
            )
            return
        is_own = isinstance(due[0], Exercise)
        heading = tr("From one of your games") if is_own else tr("A puzzle that you missed")
        self._solve(
            due[0], Occasion(heading, {tr("Next Table"): self.begin_due} if due[1:] else {})
        )

    def _solve(self, task: Puzzle | Exercise, occasion: Occasion) -> None:
        def tried(solved: bool) -> str:
            is_first = self.record.note_attempt(task, solved)
            if isinstance(task, Exercise) or not is_first:
                return ""
            if solved:
                rating = self.record.standing().rating
                return tr("Your puzzle rating is now {rating}.", rating=rating)
            return tr("This one will come back another day.")

        self._session.start(Solving(self._session, task, occasion._replace(tried=tried)))

    # From a review

    def keep_exercises(self, game: Game, report: Report) -> None:
        start, line = game.history.start, game.history.line()
        found = (Exercise.of(replay(start, line[: each.at]), each) for each in moments(report))
        self.record.keep(filter(None, found))

    def practice_of(self, position: Position, mistake: Mistake, onward: Choices) -> Call | None:
        exercise = Exercise.of(position, mistake)
        occasion = Occasion(tr("From one of your games"), onward)
        return partial(self._solve, exercise, occasion) if exercise else None

    def ways_to_learn(self, theme: Theme) -> Choices:
        return {
            tr("Take the Lesson"): partial(self.begin_lesson, lesson_on(theme)),
            tr("Practise with Puzzles"): partial(self.begin_puzzle, theme),
        }
