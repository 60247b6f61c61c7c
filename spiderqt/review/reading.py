"""Reading a review: its summary and a few moments, or else the whole game move by move."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from spiderqt.assist.turning_point import Findings, search_with
from spiderqt.assist.walkthrough import Guide
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.game import Game
from spiderqt.engine.position import Position, positions_along
from spiderqt.engine.text import BadInput
from spiderqt.i18n import tr
from spiderqt.play.activities import Replay
from spiderqt.play.events import Choices, Notice
from spiderqt.play.session import Session
from spiderqt.play.tasks import Call
from spiderqt.review import commentary
from spiderqt.review.comparison import at_mistake
from spiderqt.review.fair import Report, length_refusal
from spiderqt.review.mistakes import Mistake
from spiderqt.review.reviewer import Analysis, Reviewer
from spiderqt.review.themes import Theme


class Teacher(Protocol):
    """Where a mistake leads."""

    def practice_of(self, position: Position, mistake: Mistake, onward: Choices) -> Call | None: ...

    def ways_to_learn(self, theme: Theme) -> Choices: ...


def latest_game(session: Session) -> Game:
    """The one on the table or, before its first move, the one before. Raises BadInput."""
    if session.game.history.current.moves:
        return session.game
    if results := session.store.results(last=1):
        return session.store.past_game(results[0].id)
    raise BadInput(tr("There is no game to review yet."))


class Review(Replay):
    """Opens on the summary or, if it is given `at`, on the mistake that follows so many moves."""

    screen = "words"

    def __init__(
        self, session: Session, reviewer: Reviewer, teacher: Teacher, game: Game, at: int | None
    ) -> None:
        super().__init__(session, game.history.start, game.history.line())
        self._reviewer, self._teacher = reviewer, teacher
        self.game = game.snapshot()
        self._analysis: Analysis | None = None
        self._at = at
        self.played, self.tables, self.report = self.line, self.positions, Report()
        self.is_won = self.tables[-1].won
        self.move = at if at is not None else 0 if self.is_won else len(self.played)

    def open(self) -> None:
        session, game = self.session, self.game
        playing = session.player_game

        def begin() -> None:
            session.note_help(game)
            session.start(self)

        if refusal := length_refusal(len(self.played)):
            session.announced.emit(refusal)
        # An earlier try at the deal on the table shows its hidden cards too.
        elif playing and playing.history.start == game.history.start:
            session.assist(begin)
        else:
            begin()

    def enter(self) -> None:
        if not self.report.final:
            self._say(Notice("", title=tr("Judging your play…")))
            self._analysis = self._reviewer.analyse(self.game)
            self._analysis.changed.connect(self._follow_analysis)
            self._follow_analysis()

    def leave(self) -> None:
        if analysis := self._analysis:
            self._analysis = None
            analysis.changed.disconnect(self._follow_analysis)
            self._reviewer.release(analysis)
        super().leave()

    def show_summary(self) -> None:
        """On the table of what was done well, if anything was."""
        report, moments = self.report, commentary.moments(self.report)
        praise = commentary.praise_to_show(report)
        self._show_game(praise.at if praise else 0 if self.is_won else len(self.played))
        choices: dict[str, Call] = {}
        if moments:
            choices[tr("Show Me Where")] = partial(self.show_moment, moments, 0)
        choices[tr("Whole Game")] = partial(self.session.start, WholeGame(self))
        text = "\n\n".join(
            (commentary.summary(report, self.is_won), *commentary.to_take_away(report))
        )
        title = tr("Accuracy {accuracy} of 100", accuracy=report.accuracy)
        cards = praise.reason.cards if praise else ()
        self._say(Notice(text, choices, title, default=0 if moments else None, cards=cards))

    def show_moment(self, moments: Sequence[Mistake], number: int) -> None:
        mistake = moments[number]
        self._show_game(mistake.at)
        choices: dict[str, Call] = {
            tr("Show Better Way"): partial(self._show_plan, moments, number, 0)
        }
        back = {tr("Back to Review"): partial(self.show_moment, moments, number)}
        if practice := self._teacher.practice_of(self.position, mistake, back):
            choices[tr("Try It Myself")] = practice
        notice = at_mistake(self.position.view(), mistake)
        choices = {**choices, **self._onward(moments, number)}
        self._say(notice._replace(choices=choices, heading=_heading(moments, number)))

    def _show_plan(self, moments: Sequence[Mistake], number: int, move: int) -> None:
        mistake = moments[number]
        start, plan, theme = self.tables[mistake.at], mistake.reason.way, mistake.reason.theme
        self._show_line(plan, positions_along(start, plan), move)
        if move < len(plan):
            guide = Guide(start.view(), plan)
            text, cards = guide.words(move)
            choices: Choices = {
                tr("Play Step"): partial(self._show_plan, moments, number, move + 1),
                tr("Back to Review"): partial(self.show_moment, moments, number),
            }
            notice = Notice(text, choices, guide.goal(move))
            notice = notice._replace(mark=plan[move], cards=cards)
        else:
            choices = {**self._onward(moments, number), **self._teacher.ways_to_learn(theme)}
            remark = commentary.cost_in_words(mistake.before, mistake.after)
            notice = Notice(theme.principle, choices, theme.caption, remark)
        self._say(notice._replace(heading=_heading(moments, number)))

    def _onward(self, moments: Sequence[Mistake], number: int) -> Choices:
        if number + 1 < len(moments):
            return {tr("Next Moment"): partial(self.show_moment, moments, number + 1)}
        return {tr("Summary"): self.show_summary}

    def _show_game(self, move: int) -> None:
        self._show_line(self.played, self.tables, move)

    def _show_line(self, line: Sequence[Action], tables: list[Position], move: int) -> None:
        self.line, self.positions, self.move = line, tables, move
        if self.is_current:
            self.stepped.emit()
        else:
            self.session.start(self)

    def _say(self, notice: Notice) -> None:
        self.say(notice._replace(choices={**notice.choices, tr("Close"): self.session.resume}))

    def _follow_analysis(self) -> None:
        assert self._analysis
        if not self._analysis.report.final:
            return
        self.report = self._analysis.report
        self._reviewer.keep(self._analysis)
        if example := [each for each in self.report.mistakes if each.at == self._at]:
            self.show_moment(example, 0)
        else:
            self.show_summary()


class WholeGame(Replay):
    """The graph of the coach's chances, and what the solver finds by seeing every card."""

    screen = "whole_game"

    def __init__(self, review: Review) -> None:
        super().__init__(review.session, review.tables[0], ())
        self._review, self.game = review, review.game
        self.line, self.positions, self.move = review.played, review.tables, review.move
        self.report, self.findings = review.report, Findings()
        self.stepped.connect(self._annotate)

    def enter(self) -> None:
        providers = self.session.providers
        search = partial(
            search_with, providers.host, providers.solver, self.positions[0], self.line
        )
        self.tasks.stream("turning point", search, self._receive)
        self._annotate()

    def _receive(self, findings: Findings) -> None:
        self.findings = findings
        self._annotate()

    def _annotate(self) -> None:
        report, findings, move, review = self.report, self.findings, self.move, self._review
        turning = findings.last_winnable if findings.final else None
        turning = None if turning == len(self.line) else turning
        view = self.position.view()
        if mistake := next((each for each in report.mistakes if each.at == move), None):
            notice = at_mistake(view, mistake)
        elif move == turning:
            text, cards = commentary.at_turning_point(findings, view)
            notice = Notice(text, title=tr("Turning Point"), mark=findings.solution[0], cards=cards)
        else:
            dealt = move > 0 and not isinstance(self.line[move - 1], Move)
            title, text = commentary.chance_at(report, move, dealt)
            remark = commentary.turning_point(findings, self.positions)
            notice = Notice(text, title=title, remark=remark)
        choices: dict[str, Call] = {}
        if report.mistakes:
            choices[tr("All Mistakes")] = partial(review.show_moment, report.mistakes, 0)
        if report.deep:
            choices[tr("Long Plans")] = partial(review.show_moment, report.deep, 0)
        if turning is not None:
            choices[tr("Turning Point")] = partial(self.go_to, turning)
        choices[tr("Back to Summary")] = review.show_summary
        self.say(notice._replace(choices=choices, default=None))


def _heading(moments: Sequence[Mistake], number: int) -> str:
    return tr(
        "Moment {number} of {count}, at move {move}",
        number=number + 1,
        count=len(moments),
        move=moments[number].at + 1,
    )
