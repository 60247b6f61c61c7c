"""Tells the player when a game is lost, stuck or just given up, and offers the ways on."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from spiderqt.api import Verdict
from spiderqt.game.advice.solver_help import SolverHelp
from spiderqt.game.analysis.dead_ends import Outlook, outlook
from spiderqt.game.choosing import GameChooser
from spiderqt.game.game import Game
from spiderqt.game.notices import Notice
from spiderqt.game.review.commentary import summary
from spiderqt.game.review.fair import Report
from spiderqt.game.review.reviewer import Reviewer
from spiderqt.game.session import Cause, Change, Session
from spiderqt.game.signals import Choices
from spiderqt.i18n import tr

_TASK = "outlook"
_STUCK = "stuck"
_VERDICT = "verdict"
_GIVEN_UP = "given up"


class Endings:
    def __init__(
        self, session: Session, games: GameChooser, solver: SolverHelp, reviewer: Reviewer
    ) -> None:
        self._session = session
        self._notices = session.notices
        self._games = games
        self._solver = solver
        self._reviewer = reviewer
        self._announced = Outlook.OPEN
        session.changed.connect(self._follow)
        solver.answered.connect(self._tell_verdict)

    def tell_no_hint(self) -> None:
        if self._session.at_dead_end:
            self._announce(Outlook.DEAD_END)
        else:
            text = tr("No hint was found. That does not prove that the game is lost.")
            self._notices.post(_VERDICT, Notice(text, self._ways_on(), stays=True))

    def _follow(self, change: Change) -> None:
        session, providers = self._session, self._session.providers
        providers.tasks.cancel(_TASK)
        for key in (_VERDICT, _GIVEN_UP):
            self._notices.withdraw(key)
        was_lost = self._announced is Outlook.DEAD_END
        if change.cause is not Cause.PLAYED or not session.in_play:
            self._announced = Outlook.OPEN
            self._notices.withdraw(_STUCK)
        if change.cause is Cause.OPENED and not was_lost and (game := session.given_up()):
            self._tell_given_up(game)
        if session.in_play and self._announced is Outlook.DEAD_END:
            # No move leads out of a dead end.
            session.note_dead_end()
        elif session.in_play:
            work = partial(outlook, session.game.position.view(), providers.host)
            providers.tasks.start(_TASK, work, self._receive)

    def _receive(self, found: Outlook) -> None:
        if found is Outlook.DEAD_END:
            self._session.note_dead_end()
        if found is Outlook.OPEN:
            self._announced = found
            self._notices.withdraw(_STUCK)
        elif found is not self._announced:
            self._announce(found)

    def _announce(self, found: Outlook) -> None:
        game, view = self._session.game, self._session.game.position.view()
        self._announced = found
        self._notices.withdraw(_VERDICT)
        if found is Outlook.NO_IDEA:
            title = tr("The coach can find no way on")
            text = tr("There may be one, but the game is probably lost.")
        else:
            title = tr("This game is lost")
            if view.stranded:
                text = tr("Too few cards are left to fill every pile, so the stock cannot deal.")
            elif not view.legal_actions():
                text = tr("No move is left.")
            else:
                text = tr("Cards can still move, but only back and forth.")
        choices: Choices = {**self._ways_on(), tr("Undo"): self._session.undo}
        self._post_with_summary(_STUCK, Notice(text, choices, title, stays=True), game)

    def _tell_given_up(self, game: Game) -> None:
        choices: Choices = {
            tr("Take It Back"): self._session.take_back_given_up,
            tr("Review"): partial(self._reviewer.open, game),
        }
        self._post_with_summary(_GIVEN_UP, Notice(tr("You gave up your last game."), choices), game)

    def _post_with_summary(self, key: str, notice: Notice, game: Game) -> None:
        def add_summary(report: Report) -> None:
            if self._notices.get(key) is waiting:
                self._notices.update(key, replace(notice, remark=summary(report)))

        # The line is there from the first, so that the buttons do not move under the pointer.
        waiting = replace(notice, remark=tr("Judging your play…"))
        self._notices.post(key, waiting)
        self._reviewer.judge(game, add_summary)

    def _tell_verdict(self, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            title = tr("Yes, you can still win")
            text = tr("The solver, seeing every card, found a win from here.")
            choices: Choices = {
                tr("Guide Me"): self._solver.guide,
                tr("Watch a Solution"): self._solver.watch,
            }
        elif verdict is Verdict.LOST:
            title, choices = tr("No win is left from here"), self._ways_on()
            text = tr("The solver, seeing every card, tried every move.")
        else:
            title, choices = tr("The solver cannot tell"), self._ways_on()
            text = tr("It found no win from here, but there may be one.")
        self._notices.post(_VERDICT, Notice(text, choices, title, stays=True))

    def _ways_on(self) -> Choices:
        return {
            tr("Review"): self._reviewer.open_current,
            tr("Take Me Back"): self._solver.take_back,
            tr("Try Again"): self._session.restart,
            tr("New Game"): self._games.new,
        }
