"""Reviews games off the session's thread, and keeps what a review adds to a result."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from spiderqt.api import Action, Position
from spiderqt.engine.position import positions_along
from spiderqt.engine.text import BadInput
from spiderqt.game.game import Game
from spiderqt.game.review.exercises import exercises_worth_keeping
from spiderqt.game.review.fair import Judge, Report, fair_review
from spiderqt.game.review.turning_point import Findings, search_with
from spiderqt.game.session import Change, Session
from spiderqt.game.signals import Signal
from spiderqt.game.tasks import Cancelled
from spiderqt.i18n import tr

T = TypeVar("T")
_Played = tuple[Position, tuple[Action, ...]]
_FAIR = "fair review"
_SOLVER = "turning point"


@dataclass
class Review:
    game: Game
    line: list[Action]
    positions: list[Position]
    report: Report = field(default_factory=Report)
    findings: Findings = field(default_factory=Findings)


class Reviewer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._providers = session.providers
        self._latest: tuple[_Played, Report] | None = None
        self._waiting: dict[_Played, list[Callable[[Report], object]]] = {}
        self.opened: Signal[[Review]] = Signal()
        self.grew: Signal[[]] = Signal()
        session.results.completed.connect(self._judge_result)
        session.changed.connect(self._stop)

    def open_current(self) -> None:
        """Reviews the game on the table or, before its first move, the one before."""
        game, storage = self._session.game, self._session.storage
        if game.history.current.moves:
            self.open(game)
        elif results := storage.results():
            try:
                self.open(storage.past_game(results[-1].id))
            except BadInput as error:
                self._session.told.emit(str(error))
        else:
            self._session.told.emit(tr("There is no game to review yet."))

    def open(self, game: Game) -> None:
        own = self._session.own
        # An earlier try at the deal on the table shows its hidden cards too.
        if own and own.history.start == game.history.start:
            text = tr(
                "A review shows your odds and better moves. If you play on afterwards, a win "
                "still counts, but is marked as assisted and sets no record."
            )
            self._session.assist(tr("Review now?"), text, tr("Review"), partial(self._begin, game))
        else:
            self._begin(game)

    def judge(self, game: Game, done: Callable[[Report], object]) -> None:
        """Calls `done` with the whole fair review, which is made once however many ask."""
        played = _played(game)

        def receive(report: Report) -> None:
            if report.final:
                for waiter in self._waiting.pop(played):
                    waiter(report)

        self._waiting.setdefault(played, []).append(done)
        if len(self._waiting[played]) == 1:
            self._judge(f"{_FAIR} {hash(played)}", played, receive)

    def _begin(self, game: Game) -> None:
        start, line = game.history.start, game.history.line()
        review = Review(game, line, positions_along(start, line))
        host, solver = self._providers.host, self._providers.solver
        self._session.note_reviewed(game)
        self._session.begin_review()
        self.opened.emit(review)

        def receive_findings(findings: Findings) -> None:
            review.findings = findings
            self.grew.emit()

        def receive_report(report: Report) -> None:
            review.report = report
            self.grew.emit()
            if report.final:
                self._keep(game, report)
                search = partial(search_with, host, solver, start, line)
                self._stream(_SOLVER, search, receive_findings)

        self._judge(_FAIR, _played(game), receive_report)

    def _judge(self, task: str, played: _Played, receive: Callable[[Report], object]) -> None:
        def remember(report: Report) -> None:
            if report.final:
                self._latest = (played, report)
            receive(report)

        if self._latest and self._latest[0] == played:
            receive(self._latest[1])
        else:
            self._stream(task, partial(fair_review, *played, Judge(self._providers.host)), remember)

    def _stream(
        self, task: str, work: Callable[[Cancelled], Iterator[T]], receive: Callable[[T], object]
    ) -> None:
        tasks = self._providers.tasks

        def run(cancelled: Cancelled) -> T:
            def hand_over(part: T) -> None:
                if not cancelled():
                    receive(part)

            parts = work(cancelled)
            latest = next(parts)
            for part in parts:
                tasks.post(partial(hand_over, latest))
                latest = part
                if cancelled():
                    break
            return latest

        tasks.start(task, run, receive)

    def _judge_result(self, game: Game, _records: list[str]) -> None:
        try:
            # The player may have gone on to undo moves of the game itself.
            ended = self._session.storage.past_game(game.id)
        except BadInput:
            return
        self.judge(ended, partial(self._keep, ended))

    def _keep(self, game: Game, report: Report) -> None:
        storage, history = self._session.storage, game.history
        result = storage.result(game.id)
        if result and result.accuracy is None and result.moves == len(history.line()):
            storage.amend_result(game.id, accuracy=report.accuracy, luck=report.luck)
        storage.add_exercises(exercises_worth_keeping(history.start, history.line(), report))

    def _stop(self, _change: Change) -> None:
        for task in (_FAIR, _SOLVER):
            self._providers.tasks.cancel(task)


def _played(game: Game) -> _Played:
    return game.history.start, tuple(game.history.line())
