"""Solving a puzzle or an exercise on the real board, in a game that is never saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from spiderqt.assist.naming import Namer
from spiderqt.assist.walkthrough import Guide
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.game import Game
from spiderqt.engine.plans import head_of
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr
from spiderqt.learn.tasks import Exercise, Puzzle, Verdict
from spiderqt.play.activities import Activity, Change, Command
from spiderqt.play.events import Choices, Notice
from spiderqt.play.session import Session

_JUDGING = "judging"


class Occasion(NamedTuple):
    """Where a task stands: in a lesson, say, or in a run of puzzles."""

    heading: str
    onward: Choices = MappingProxyType({})
    """Offered once it is solved."""
    tried: Callable[[bool], str | None] = lambda solved: None
    """Told of the first attempt only. It may answer with something for the player to read."""
    finished: Callable[[], object] = lambda: None
    moral: str = ""
    """What to say once it is solved, in place of its theme's principle."""


class Solving(Activity):
    screen = "words"
    commands = frozenset({Command.MOVE, Command.MOVE_STACKS, Command.ESCAPE})

    def __init__(self, session: Session, task: Puzzle | Exercise, occasion: Occasion) -> None:
        super().__init__(session, Game.begin(task.position))
        self.task = task
        self.verdict: Verdict | None = None
        self._occasion = occasion
        self._guide: Guide | None = None
        """While the solution is being shown."""
        self._news: str | None = None
        """What came of the first attempt, once it is over."""

    @property
    def line(self) -> list[Action]:
        return list(self.game.history.line())

    @property
    def view(self) -> TableView:
        return self.task.view_after(self.line)

    def objection(self, action: Action) -> str:
        return self.task.objection(self.line, action)

    def enter(self) -> None:
        self._ask()

    def follow_move(self, change: Change) -> None:
        line, self.verdict = self.line, None
        if line != self.task.solution[: len(line)]:
            self._guide = None
        if self._guide and line != self.task.solution:
            self._show_step(self._guide)
            return
        self._ask()
        if line:
            self.table_tasks.start(_JUDGING, partial(self.task.judge, line), self._tell_verdict)

    def try_again(self) -> None:
        self._guide = None
        self.session.go_back_to(0)

    def nudge(self) -> None:
        """The principle, and the card to move next."""
        self._note(solved=False)
        if not (way := self.task.way_on(self.line)):
            self.try_again()
            way = self.task.solution
        name, step = Namer(self.view), way[0]
        text = tr("It is time to deal.")
        if isinstance(step, Move):
            text = tr("Move the {card} next.", card=name(head_of(self.view, step)))
        choices = {tr("Show Solution"): self.show_solution}
        words = name.words(self.task.theme.principle, text)
        self._say(Notice(words.text, choices, self.task.instruction, cards=words.cards), None)

    def show_solution(self) -> None:
        self._note(solved=False)
        self._guide = Guide(self.task.position.view(), self.task.solution)
        self.session.go_back_to(0)

    def _ask(self) -> None:
        task = self.task
        self._say(Notice(task.progress(self.line), self._help, task.instruction), None)

    @property
    def _help(self) -> Choices:
        return {tr("Give Me a Nudge"): self.nudge, tr("Show Solution"): self.show_solution}

    def _show_step(self, guide: Guide) -> None:
        move = len(self.line)
        text, cards = guide.words(move)
        choices = {tr("Play Step"): partial(self._play, guide.rest_of_stage(move))}
        notice = Notice(text, choices, self.task.instruction)
        self._say(notice._replace(mark=self.task.solution[move], cards=cards))

    def _play(self, actions: Sequence[Action]) -> None:
        self.session.perform(actions, paced=True)

    def _tell_verdict(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        if verdict is None:
            return
        self._note(verdict.solved)
        (text, cards), occasion = verdict.words, self._occasion
        if verdict.solved:
            occasion.finished()
            title = tr("That is how it is done") if self._guide else verdict.title
            self._say(Notice(occasion.moral or text, occasion.onward, title, self._news or ""))
        else:
            choices = {tr("Try Again"): self.try_again, **self._help}
            self._say(Notice(text, choices, verdict.title, verdict.remark, cards=cards))

    def _note(self, solved: bool) -> None:
        if self._news is None:
            self._news = self._occasion.tried(solved) or ""

    def _say(self, notice: Notice, default: int | None = 0) -> None:
        choices = {**notice.choices, tr("Back to My Game"): self.session.resume}
        self.say(notice._replace(choices=choices, default=default, heading=self._occasion.heading))


class WorkedExample(Solving):
    """A lesson's idea, then the move that tempts and why it fails, then the solution."""

    def __init__(
        self, session: Session, task: Puzzle | Exercise, occasion: Occasion, title: str, idea: str
    ) -> None:
        super().__init__(session, task, occasion)
        self._opening = Notice(idea, {tr("Show an Example"): self._propose}, title)

    def enter(self) -> None:
        self._say(self._opening)

    def _propose(self) -> None:
        tempting = self.task.tempting
        text = tr("The marked move is tempting. See what comes of it.")
        choices = {tr("Play It"): self._play_tempting}
        self._say(Notice(text, choices, self.task.instruction, mark=tempting[0]))

    def _play_tempting(self) -> None:
        self._play(self.task.tempting)

    def _tell_verdict(self, verdict: Verdict | None) -> None:
        if verdict is None or verdict.solved:
            super()._tell_verdict(verdict)
            return
        self.verdict, (text, cards) = verdict, verdict.words
        choices = {tr("Show the Better Way"): self.show_solution}
        self._say(Notice(text, choices, verdict.title, verdict.remark, cards=cards))
