"""What the solver, which sees every card, can do for a game in play. All of it is assistance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from spiderqt.api import Action, Position, Solution, Verdict
from spiderqt.engine.position import positions_along
from spiderqt.game.advice.walkthrough import Plan, Walkthrough
from spiderqt.game.analysis.decisions import decisions
from spiderqt.game.notices import Notice
from spiderqt.game.review.turning_point import Findings, search_with
from spiderqt.game.session import Cause, Change, Session
from spiderqt.game.signals import Signal
from spiderqt.game.tasks import Cancelled
from spiderqt.i18n import tr

_TASK = "solver"
_OFFER = "guidance"
_SECONDS_FOR_VERDICT = 8.0
_SECONDS_TO_SHORTEN = 0.7


class SolverHelp:
    """A move, or any other change of the table, drops the search under way."""

    def __init__(self, session: Session, walkthrough: Walkthrough) -> None:
        self._session = session
        self._providers = session.providers
        self._walkthrough = walkthrough
        self._guiding = False
        self._line: Sequence[Action] = ()
        self._along: list[Position] = []
        self.answered: Signal[[Verdict]] = Signal()
        self.solution_opened: Signal[[Sequence[Action]]] = Signal()
        session.changed.connect(self._follow)

    def can_still_win(self) -> None:
        self._ask(partial(self._solve, lambda found: self.answered.emit(found.verdict)))

    def watch(self) -> None:
        def show(line: Sequence[Action]) -> None:
            self._session.begin_review()
            self.solution_opened.emit(line)

        self._ask(partial(self._find_short_win, show))

    def guide(self) -> None:
        """Shows the next steps of a win after every move, until the player closes them."""

        def begin(line: Sequence[Action]) -> None:
            self._session.notices.withdraw(_OFFER)
            self._guiding, self._line = True, line
            self._along = positions_along(self._session.game.position, line)
            self._show_next_steps()

        self._ask(partial(self._find_short_win, begin))

    def take_back(self) -> None:
        history, host, solver = (
            self._session.game.history,
            self._providers.host,
            self._providers.solver,
        )
        start, line = history.start, history.line()

        def work(cancelled: Cancelled) -> Findings:
            search = search_with(host, solver, start, line, cancelled)
            return next(findings for findings in search if findings.final or cancelled())

        def begin() -> None:
            self._session.told.emit(tr("Looking for the last winnable position…"))
            self._providers.tasks.start(_TASK, work, partial(self._go_back, line))

        self._ask(begin)

    def _ask(self, proceed: Callable[[], object]) -> None:
        text = tr(
            "The solver sees every card, the hidden ones too. If you ask it, a win in this game "
            "still counts, but is marked as assisted and sets no record."
        )
        if self._session.in_play:
            self._session.assist(tr("Ask the solver?"), text, tr("Ask the Solver"), proceed)

    def _solve(self, done: Callable[[Solution], object]) -> None:
        def receive(solution: Solution) -> None:
            self._session.told.emit("")
            done(solution)

        self._session.told.emit(tr("The solver is looking…"))
        self._providers.solve(_TASK, self._session.game.position, receive, _SECONDS_FOR_VERDICT)

    def _find_short_win(self, done: Callable[[Sequence[Action]], object]) -> None:
        def shorten(found: Solution) -> None:
            def receive(shorter: Solution) -> None:
                self._session.note_solution_seen()
                done(shorter.moves or found.moves)

            if found.verdict is Verdict.WINNABLE:
                position = self._session.game.position
                self._providers.solve(_TASK, position, receive, _SECONDS_TO_SHORTEN, short=True)
            else:
                self.answered.emit(found.verdict)

        self._solve(shorten)

    def _show_next_steps(self) -> None:
        done = self._along.index(self._session.game.position)
        views = [position.view() for position in self._along]
        span = next(span for span in decisions(views, self._line) if done in span)
        plan = Plan(
            tr("On a winning line"),
            self._line[span.start : span.stop],
            tr("This guidance sees every card."),
            closed=self._stop_guiding,
        )
        self._walkthrough.show(plan, self._along[span.start])

    def _stop_guiding(self) -> None:
        self._guiding = False

    def _go_back(self, line: Sequence[Action], findings: Findings) -> None:
        session, last = self._session, findings.last_winnable
        if last is None:
            session.told.emit(tr("The solver found no winnable position in this game."))
            return
        session.told.emit("")
        if last == len(line):
            self.answered.emit(Verdict.WINNABLE)
            return
        self._guiding = False
        session.go_back_to(last)
        moves = session.game.history.current.moves
        # Undo takes a step of several moves back whole, and so may have gone further.
        winning = [*line[moves:last], *findings.solution][: last - moves + 1]
        views = [position.view() for position in positions_along(session.game.position, winning)]
        guide = {tr("Guide Me"): self.guide}
        offer = tr("Hints cannot see hidden cards, and may lose again. The solver can guide you.")
        session.notices.post(_OFFER, Notice(offer, guide))
        self._walkthrough.show(
            Plan(
                tr("Back at move {number}. This saves the game:", number=moves + 1),
                winning[: len(next(decisions(views, winning)))],
                tr("The solver sees every card. Redo has your later moves."),
                guide,
            )
        )

    def _follow(self, change: Change) -> None:
        session = self._session
        self._providers.tasks.cancel(_TASK)
        if change.cause in (Cause.OPENED, Cause.RESTARTED) or not session.in_play:
            self._guiding = False
            session.notices.withdraw(_OFFER)
        elif self._guiding and session.game.position in self._along:
            self._show_next_steps()
        elif self._guiding:
            self.guide()
