"""What takes a search to know of a game: its grade and its par. Both are kept with its result."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from spiderqt.api import Limit
from spiderqt.engine.deals import DealName
from spiderqt.engine.position import Position
from spiderqt.engine.text import BadInput
from spiderqt.game.game import Game
from spiderqt.game.grades import GRADER, DealKind, grade_deal
from spiderqt.game.session import Change, Session
from spiderqt.game.signals import Signal
from spiderqt.game.statistics import Result
from spiderqt.game.tasks import Cancelled
from spiderqt.host.host import Host
from spiderqt.host.kinds import SOLVER

# A count of nodes, and the bundled solver, so that friends who compare results have one par.
_PAR_NODES = 100_000
_PAR_SECONDS = 30.0
_OLD_RESULTS_AT_A_TIME = 500
_CATCHING_UP = "appraise old results"
Facts = dict[str, int | str | None]


class Appraiser:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._storage = session.storage
        self._host, self._tasks = session.providers.host, session.providers.tasks
        self._grades: dict[DealName, DealKind] = {}
        self._backlog: list[str] = []
        self._par: tuple[str, int | None] = ("", None)
        self.graded: Signal[[]] = Signal()
        self.appraised: Signal[[Game]] = Signal()
        """The game that has just ended, or is shown as won, has its par and its grade."""
        self.caught_up: Signal[[]] = Signal()
        session.changed.connect(self._follow_game)
        session.results.completed.connect(self._follow_loss)

    def grade(self, name: DealName) -> DealKind | None:
        """None until it has been worked out, which `graded` reports."""
        if name not in self._grades and not self._tasks.running(key := f"grade {name}"):
            self._tasks.start(key, lambda _: grade_deal(name), partial(self._keep_grade, name))
        return self._grades.get(name)

    def par(self, game: Game) -> int | None:
        """Of the won game on the table, once it is appraised. None if the solver found no win."""
        return self._par[1] if self._par[0] == game.id else None

    def catch_up(self) -> None:
        """Appraises the newest of the results that an earlier release, or a quick exit, left."""
        if not self._tasks.running(_CATCHING_UP):
            self._backlog = self._storage.unappraised(_OLD_RESULTS_AT_A_TIME)[::-1]
            self._take_next()

    def _keep_grade(self, name: DealName, grade: DealKind) -> None:
        self._grades[name] = grade
        self.graded.emit()

    def _follow_game(self, _change: Change) -> None:
        if self._session.shows_win:
            self._appraise(self._session.game)

    def _follow_loss(self, game: Game, _records: list[str]) -> None:
        result = self._storage.result(game.id)
        if result and not result.won:
            self._appraise(game)

    def _appraise(self, game: Game) -> None:
        def done(facts: Facts) -> None:
            if isinstance(par := facts.get("par"), int):
                self._par = (game.id, par)
            self.appraised.emit(game)

        self._start(f"appraise {game.id}", game, done)

    def _take_next(self) -> None:
        def done(_facts: Facts) -> None:
            self._take_next()
            if not self._tasks.running(_CATCHING_UP):
                self.caught_up.emit()

        while self._backlog:
            game_id = self._backlog.pop()
            with suppress(BadInput):
                self._start(_CATCHING_UP, self._storage.past_game(game_id), done)
                return
            # Its moves are lost, so it need not be tried again.
            self._storage.amend_result(game_id, grader=GRADER)

    def _start(self, key: str, game: Game, done: Callable[[Facts], object]) -> None:
        result = self._storage.result(game.id)
        known: Facts = {"first_run": rows_before_first_run(game)}
        won_from = game.history.start if game.position.won else None

        def receive(facts: Facts) -> None:
            # A win that is undone and played again changes nothing of its result.
            if _is_unappraised(result):
                self._storage.amend_result(game.id, **facts, **known)
            done(facts if _is_unappraised(result) or not result else {"par": result.par})

        self._tasks.start(key, partial(_search, self._host, game.name, won_from), receive)


def rows_before_first_run(game: Game) -> int | None:
    """How many rows had been dealt when the first run was completed, if one was."""
    position = game.history.start
    for action in game.history.line():
        position = position.play(action)
        if position.completed:
            return game.history.start.rows_left - position.rows_left
    return None


def _is_unappraised(result: Result | None) -> bool:
    return result is not None and result.grader is None


def _search(
    host: Host, name: DealName | None, won_from: Position | None, cancelled: Cancelled
) -> Facts:
    facts: Facts = {"grader": GRADER, "grade": grade_deal(name).value if name else None}
    if won_from:
        limit = Limit(seconds=_PAR_SECONDS, nodes=_PAR_NODES, short=True, cancelled=cancelled)
        facts["par"] = len(host.solve(SOLVER.default, won_from, limit).moves) or None
    return facts
