"""The end of a game: its result, and all that comes to be known of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from spiderqt.api import Limit
from spiderqt.engine.game import Game
from spiderqt.engine.text import BadInput
from spiderqt.host.kinds import SOLVER
from spiderqt.play.dealing import Difficulty, Suggestions
from spiderqt.play.events import Signal
from spiderqt.play.providers import Providers
from spiderqt.play.tasks import Cancelled, Tasks
from spiderqt.progress.crowns import Crown, Crowns, Medal
from spiderqt.progress.grades import GRADER, grade_deal
from spiderqt.progress.results import Result
from spiderqt.store.store import Store

if TYPE_CHECKING:
    from spiderqt.progress.awards import Achievement, Career

# A count of nodes, and the bundled solver, so that friends who compare results have one par.
_PAR_NODES = 100_000
_PAR_SECONDS = 30.0
_OLD_RESULTS_AT_A_TIME = 500
_CATCHING_UP = "grade old results"

Facts = dict[str, Any]
"""Values for fields of a result."""


class Earned(NamedTuple):
    """What a win has brought that the player did not have."""

    records: Sequence[str] = ()
    """Among `score`, `moves` and `time`."""
    achievements: Sequence[Achievement] = ()
    medal: Medal | None = None


class GameOver:
    """A game as it ended: won, given up, or at a dead end. Every end screen draws one of these.

    Nothing else changes a stored result.
    """

    def __init__(self, store: Store, game: Game, result: Result | None = None) -> None:
        """`result` is the stored one. A dead end has none, nor has a win that came in a file."""
        self._store = store
        self.game = game.snapshot()
        self.is_stored = result is not None
        self.result = result or Result.of(game)
        self.is_graded = False
        """Whether the grade and the par are in, if any will come."""
        self.earned = Earned()
        self.suggestion: Difficulty | None = None
        self.review_summary = ""
        """Empty until the review is in."""
        self.changed: Signal[[]] = Signal()
        self._career: Career | None = None
        """Of the results before this one."""

    @property
    def is_win(self) -> bool:
        return self.game.position.won

    @property
    def crown(self) -> Crown | None:
        day = self.game.daily
        return self._store.crowns().get((day, self.game.suits)) if day else None

    def add_score(self, score: int | None) -> None:
        self._add(score=score)

    def add_grade(self, facts: Facts) -> None:
        self.is_graded = True
        self._add(**facts)

    def add_review(self, summary: str, facts: Facts) -> None:
        self.review_summary = summary
        self._add(**facts)

    def add_career(self, career: Career) -> None:
        self._career = career
        self._add()

    def _add(self, **facts: Any) -> None:
        """A result keeps what it has, whatever is undone and played again afterwards."""
        stored = self._store.result(self.game.id) if self.is_stored else None
        result = stored if stored and stored.won == self.result.won else self.result
        new = {name: value for name, value in facts.items() if getattr(result, name) is None}
        if new and result is stored and result.moves == self.game.history.current.moves:
            self._store.amend_result(self.game.id, **new)
        self.result = result._replace(**new)
        if self._career:
            self.earned = self._earned(self._career)
        self.changed.emit()

    def _earned(self, before: Career) -> Earned:
        after, day, suits = before.copy(), self.game.daily, self.game.suits
        records = after.add(self.result)
        crowns = earlier = Crowns(self._store.crowns())
        if day and (day.isoformat(), suits) not in before.dailies_won:
            earlier = crowns.without(day, suits)
        pairs = zip(after.achievements(crowns), before.achievements(earlier), strict=True)
        medal = crowns.medal(day) if day and crowns.medal(day) is not earlier.medal(day) else None
        return Earned(records, [new for new, old in pairs if new.earned and not old.earned], medal)


class Results:
    """Makes each GameOver, and finds out in the background what it lacks."""

    def __init__(
        self, store: Store, providers: Providers, suggestions: Suggestions, tasks: Tasks
    ) -> None:
        self._store = store
        self._providers = providers
        self._suggestions = suggestions
        self._tasks = tasks
        self._unscored: set[GameOver] = set()
        self._backlog: list[str] = []
        self.caught_up: Signal[[]] = Signal()

    @property
    def scoring(self) -> bool:
        """Whether a result is waiting for its score."""
        return bool(self._unscored)

    def conclude(self, game: Game) -> GameOver:
        """For a game that is won or given up, once that is saved."""
        result = self._store.result(game.id)
        if result and result.won != game.position.won:
            result = None
        over, key = GameOver(self._store, game, result), f"{game.id} {len(game.history.steps)}"
        if result and result.score is None:
            self._unscored.add(over)
            self._tasks.start(
                f"score {key}", lambda _: self._score(over), partial(self._add_score, over)
            )
        self._tasks.start(f"grade {key}", partial(self._grade, over.game), over.add_grade)
        if result and result.won:
            from spiderqt.progress.awards import Career

            over.suggestion = self._suggestions.after_win(game)
            career = Career()
            slices = self._read_career(career, game.id)
            self._tasks.in_slices("career", slices, partial(over.add_career, career))
        return over

    def catch_up(self) -> None:
        """Grades the newest of the results that an earlier release, or a quick exit, left."""
        if not self._tasks.running(_CATCHING_UP):
            self._backlog = self._store.ungraded(_OLD_RESULTS_AT_A_TIME)[::-1]
            self._grade_next()

    def close(self) -> None:
        while self._unscored:
            over = self._unscored.pop()
            over.add_score(self._score(over))

    def _score(self, over: GameOver) -> int | None:
        return self._providers.score_for_the_record(over.game.scoring, over.game.tally())

    def _add_score(self, over: GameOver, score: int | None) -> None:
        self._unscored.discard(over)
        over.add_score(score)

    def _grade(self, game: Game, cancelled: Cancelled) -> Facts:
        facts: Facts = {"grader": GRADER, "first_run": rows_before_first_run(game)}
        if game.name:
            facts["grade"] = grade_deal(game.name).value
        if game.position.won:
            limit = Limit(seconds=_PAR_SECONDS, nodes=_PAR_NODES, short=True, cancelled=cancelled)
            win = self._providers.host.solve(SOLVER.default, game.history.start, limit)
            facts["par"] = len(win.moves) or None
        return facts

    def _read_career(self, career: Career, until: str) -> Iterator[None]:
        for part in self._store.results_before(until):
            for result in part:
                career.add(result)
            yield

    def _grade_next(self) -> None:
        def done(over: GameOver, facts: Facts) -> None:
            over.add_grade(facts)
            self._grade_next()
            if not self._tasks.running(_CATCHING_UP):
                self.caught_up.emit()

        while self._backlog:
            game_id = self._backlog.pop()
            # A game whose moves are lost cannot be graded.
            with suppress(BadInput):
                game = self._store.past_game(game_id)
                over = GameOver(self._store, game, self._store.result(game_id))
                self._tasks.start(_CATCHING_UP, partial(self._grade, game), partial(done, over))
                return


def rows_before_first_run(game: Game) -> int | None:
    """How many rows had been dealt when the first run was completed, if one was."""
    position = game.history.start
    for action in game.history.line():
        position = position.play(action)
        if position.completed:
            return game.history.start.rows_left - position.rows_left
    return None
