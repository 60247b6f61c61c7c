"""Can I still win?, Take me back, Watch a solution and Review."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from spiderqt.api import Limit, Solution, Verdict
from spiderqt.engine.text import BadInput
from spiderqt.game.commentary import comment
from spiderqt.game.game import Game
from spiderqt.game.review import Findings, Review
from spiderqt.game.session import Change
from spiderqt.game.tasks import Cancelled
from spiderqt.i18n import tr
from spiderqt.ui.board.board import Board
from spiderqt.ui.presenter import Presenter
from spiderqt.ui.services import Services
from spiderqt.ui.study.viewer import Viewer

_TASK = "study"
_SECONDS_FOR_VERDICT = 8.0
_SECONDS_TO_SHORTEN = 0.7


class Study(QObject):
    """A move, or any other change of the table, drops the search under way."""

    def __init__(self, services: Services, presenter: Presenter, board: Board) -> None:
        super().__init__(board)
        self._services = services
        self._session = services.session
        self._presenter = presenter
        self._board = board
        self._findings: Findings | None = None
        """None while the viewer shows a solution."""
        self.viewer = Viewer(board)
        self.viewer.closed.connect(lambda: self._session.resume())
        self.viewer.moved.connect(self._annotate)
        self.viewer.chosen.connect(self._choose)
        self._session.changed.connect(self._stop)

    def can_still_win(self) -> None:
        self._assisted(partial(self._solve, self._tell_verdict))

    def take_back(self) -> None:
        def begin() -> None:
            self._presenter.tell(tr("Looking for the last winnable position…"), lasting=True)
            self._start_review(self._session.game, self._go_back)

        self._assisted(begin)

    def watch(self) -> None:
        def shorten(found: Solution) -> None:
            if found.verdict is not Verdict.WINNABLE:
                self._tell_verdict(found)
                return
            self._services.providers.solve(
                _TASK,
                self._session.game.position,
                lambda shorter: self._show_solution(shorter if shorter.moves else found),
                _SECONDS_TO_SHORTEN,
                short=True,
            )

        self._assisted(partial(self._solve, shorten))

    def review(self) -> None:
        """Reviews the game on the table or, before its first move, the one before."""
        game, store = self._session.game, self._services.store
        if game.history.current.moves:
            self._assisted(partial(self.review_game, game))
        elif results := store.results():
            try:
                self.review_game(store.past_game(results[-1].id))
            except BadInput as error:
                self._presenter.tell(str(error))
        else:
            self._presenter.tell(tr("There is no game to review yet."))

    def review_game(self, game: Game) -> None:
        def begin() -> None:
            self._session.note_reviewed(game)
            self._session.begin_review()
            self._findings = Findings()
            self.viewer.begin(game.history.start, game.history.line(), tr("Turning Point"))
            self._show_findings(self._findings)
            self._start_review(game, self._show_findings)

        current = self._session.own
        if current and current is not game and current.history.start == game.history.start:
            # An earlier try at the deal on the table gives its secrets away too.
            self._assisted(begin)
        else:
            begin()

    def _assisted(self, proceed: Callable[[], object]) -> None:
        text = tr(
            "The solver sees every card, the hidden ones too. If you ask it, a win in this game "
            "still counts, but is marked as assisted and sets no record."
        )
        self._session.assist(tr("Ask the solver?"), text, tr("Ask the Solver"), proceed)

    def _solve(self, done: Callable[[Solution], object]) -> None:
        self._presenter.tell(tr("The solver is looking…"), lasting=True)
        self._services.providers.solve(
            _TASK, self._session.game.position, done, _SECONDS_FOR_VERDICT
        )

    def _tell_verdict(self, solution: Solution) -> None:
        texts = {
            Verdict.WINNABLE: tr("Winnable: the solver, seeing every card, found a win."),
            Verdict.LOST: tr("Lost: the solver, seeing every card, tried every move."),
            Verdict.UNKNOWN: tr("Not known: the solver found no win, but there may be one."),
        }
        self._presenter.tell(texts[solution.verdict], lasting=True)

    def _start_review(self, game: Game, report: Callable[[Findings], object]) -> None:
        services, start, line = self._services, game.history.start, game.history.line()
        host, solver = services.host, services.preferences.solver or None

        def work(cancelled: Cancelled) -> Findings:
            def report_so_far(findings: Findings) -> None:
                if not cancelled():
                    report(findings)

            for findings in Review(
                start,
                line,
                lambda position, seconds: host.solve(
                    solver, position, Limit(seconds=seconds, cancelled=cancelled)
                ),
                lambda view: host.hints(None, view).hints,
            ):
                if findings.final or cancelled():
                    break
                services.tasks.post(partial(report_so_far, findings))
            return findings

        services.tasks.start(_TASK, work, report)

    def _go_back(self, findings: Findings) -> None:
        if not findings.final:
            return
        game, last = self._session.game, findings.last_winnable
        if last is None:
            text = tr("The solver found no winnable position in this game.")
        elif last == game.history.current.moves:
            text = tr("This position is still winnable.")
        else:
            self._session.go_back_to(last)
            text = tr("Back at move {number}, which is winnable. Redo has your later moves.")
        self._presenter.tell(text.format(number=game.history.current.moves), lasting=True)

    def _show_solution(self, solution: Solution) -> None:
        self._session.note_solution_seen()
        self._session.begin_review()
        self._findings = None
        self.viewer.text.setText(tr("A solution by the solver, which sees every card."))
        position = self._session.game.position
        self.viewer.begin(position, solution.moves, tr("Take Over from Here"))
        self.viewer.set_playing(True)

    def _show_findings(self, findings: Findings) -> None:
        viewer, before = self.viewer, self._findings
        # The view follows the turning point until the player moves it.
        follows = before is not None and viewer.move_number == (before.last_winnable or 0)
        self._findings = viewer.timeline.findings = findings
        viewer.timeline.update()
        text = tr("Review by the solver, which sees every card. {findings}")
        viewer.text.setText(text.format(findings=comment(findings, viewer.line)))
        if follows and not viewer.playing and self._turning_point() is not None:
            self._choose()
        self._annotate()
        if findings.final:
            self._presenter.said.emit(viewer.text.text())

    def _turning_point(self) -> int | None:
        last = self._findings.last_winnable if self._findings else None
        return None if last == len(self.viewer.line) else last

    def _annotate(self) -> None:
        viewer, findings = self.viewer, self._findings
        if findings is None:
            # A game that the solver plays to its end is no win.
            viewer.extra.setEnabled(viewer.move_number < len(viewer.line))
            return
        turning_point = self._turning_point()
        viewer.extra.setEnabled(turning_point is not None)
        self._board.mark(hint=findings.solution[0] if viewer.move_number == turning_point else None)

    def _choose(self) -> None:
        if self._findings is not None:
            self.viewer.go_to(self._turning_point() or 0)
            return
        self._session.take_over(self.viewer.line[: self.viewer.move_number])

    def _stop(self, _change: Change) -> None:
        self._services.tasks.cancel(_TASK)
        self.viewer.end()
