"""Puts a past mistake back on the table, and has the coach judge the player's new plan."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from spiderqt.api import Action, IllegalMove, Position
from spiderqt.engine.notation import parse_actions, parse_position
from spiderqt.engine.position import positions_along
from spiderqt.engine.text import BadInput
from spiderqt.game.advice.walkthrough import Plan, Walkthrough
from spiderqt.game.analysis.decisions import shows_new_card
from spiderqt.game.game import Game, now
from spiderqt.game.notices import Notice
from spiderqt.game.review.commentary import percent, what_was_played
from spiderqt.game.review.exercises import after_attempt, timestamp
from spiderqt.game.review.fair import Judge
from spiderqt.game.review.reasons import why_better
from spiderqt.game.session import Change, Mode, Session
from spiderqt.game.signals import Choices
from spiderqt.game.storage import Exercise
from spiderqt.i18n import tr

_KEY = "practice"
# A plan is as good as the coach's if it wins back this share of what the mistake cost.
_GOOD_ENOUGH = 0.75


class Practice:
    def __init__(self, session: Session, walkthrough: Walkthrough) -> None:
        self._session = session
        self._walkthrough = walkthrough
        self._exercise: Exercise | None = None
        self._onward: Choices = {}
        self._marked = False
        """Only the first attempt decides when the exercise comes back."""
        self._judged: Sequence[Action] | None = None
        session.changed.connect(self._follow)

    def begin_queue(self) -> None:
        storage = self._session.storage
        for exercise in (due := storage.exercises_due(timestamp(now()))):
            if _table(exercise):
                self.begin(exercise, {tr("Next Exercise"): self.begin_queue} if due[1:] else {})
                return
            storage.save_exercise(exercise._replace(owed=0))
        self._session.resume()
        self._session.told.emit(
            tr("Nothing is waiting to be practised. Mistakes from your games will gather here.")
        )

    def begin(self, exercise: Exercise, onward: Choices) -> None:
        if position := _table(exercise):
            self._exercise, self._onward, self._marked = exercise, onward, False
            self._session.begin_exercise(Mode.PRACTICE, Game.begin(position, scoring="calm"))

    def _follow(self, _change: Change) -> None:
        session, exercise = self._session, self._exercise
        if session.mode is not Mode.PRACTICE or exercise is None:
            self._exercise = self._judged = None
            session.providers.tasks.cancel(_KEY)
            session.notices.withdraw(_KEY)
            return
        start = session.game.history.start
        attempt = _attempt(start, session.game.history.line())
        if attempt is None:
            session.providers.tasks.cancel(_KEY)
            played = what_was_played(start.view(), parse_actions(exercise.played))
            text = tr("Play on until you turn a card or deal. The coach then judges your plan.")
            choices = {tr("Show Me"): self._show_answer, **self._onward}
            remark = tr("In your game: {played}", played=played)
            self._post(tr("Find a better plan"), text, remark, choices, default=None)
        elif attempt != self._judged:
            view = positions_along(start, attempt)[-2].view()
            judge = Judge(session.providers.host)
            done = partial(self._tell_verdict, exercise, attempt)
            session.providers.tasks.start(_KEY, lambda _: judge.odds(view, attempt[-1:]), done)
        self._judged = attempt

    def _tell_verdict(self, exercise: Exercise, attempt: Sequence[Action], odds: float) -> None:
        solved = odds >= exercise.played_odds + _GOOD_ENOUGH * (
            exercise.better_odds - exercise.played_odds
        )
        self._mark(solved)
        view, again = self._session.game.history.start.view(), {tr("Try Again"): self._start_over}
        chances = tr(
            "Chance of winning: {yours} by this plan, {best} by the coach’s, {old} in your game.",
            yours=percent(odds),
            best=percent(exercise.better_odds),
            old=percent(exercise.played_odds),
        )
        if solved:
            onward = self._onward or {tr("Back to My Game"): self._session.resume}
            self._post(tr("Yes, that is better"), chances, "", {**onward, **again})
        else:
            reason = why_better(view, attempt, parse_actions(exercise.better))
            choices = {**again, tr("Show Me"): self._show_answer, **self._onward}
            self._post(tr("There is a better plan"), reason, chances, choices)

    def _show_answer(self) -> None:
        if self._exercise:
            self._mark(solved=False)
            self._start_over()
            self._walkthrough.show(
                Plan(tr("The coach’s plan"), parse_actions(self._exercise.better))
            )

    def _start_over(self) -> None:
        self._session.go_back_to(0)

    def _mark(self, solved: bool) -> None:
        if self._exercise and not self._marked:
            self._marked = True
            self._session.storage.save_exercise(after_attempt(self._exercise, solved))

    def _post(
        self, title: str, text: str, remark: str, choices: Choices, default: int | None = 0
    ) -> None:
        leave = self._session.resume
        notice = Notice(text, choices, title, remark, stays=True, default=default, closed=leave)
        if self._walkthrough.plan:
            self._session.notices.update(_KEY, notice)
        else:
            self._session.notices.post(_KEY, notice)


def _table(exercise: Exercise) -> Position | None:
    """None if the stored exercise is damaged."""
    try:
        position = parse_position(exercise.position)
        plans = [parse_actions(text) for text in (exercise.played, exercise.better)]
        for plan in plans:
            positions_along(position, plan)
    except (BadInput, IllegalMove):
        return None
    return position if all(plans) else None


def _attempt(start: Position, line: Sequence[Action]) -> Sequence[Action] | None:
    """The moves as far as the first new card, if they have come to one."""
    for count, (position, action) in enumerate(
        zip(positions_along(start, line), line, strict=False), 1
    ):
        if shows_new_card(position.view(), action):
            return line[:count]
    return None
