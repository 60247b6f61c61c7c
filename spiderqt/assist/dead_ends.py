"""Tells the player when a game is lost, stuck or just given up, and offers the ways on."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from spiderqt.api import Limit, Position, TableView, Verdict
from spiderqt.assist.solver_help import SolverHelp
from spiderqt.engine.game import Game
from spiderqt.engine.position import Pile
from spiderqt.engine.reach import can_progress
from spiderqt.engine.rules import all_in_view
from spiderqt.host.host import Host
from spiderqt.i18n import tr
from spiderqt.play.activities import Cause, Change
from spiderqt.play.choosing import GameChooser
from spiderqt.play.events import Choices, Notice
from spiderqt.play.game_over import GameOver
from spiderqt.play.session import Session

# Limits in positions, not seconds, give the same answer on every machine.
_QUICK_TABLES = 200
_MOST_TABLES = 60_000
_MOST_SOLVER_NODES = 500_000
_STUCK = "stuck"
_VERDICT = "verdict"
_GIVEN_UP = "given up"
_MOVES_THAT_BEGIN = 6
_MEANT = "given_up_on_purpose"
"""The setting that names a game whose giving up needs no more notice."""


class Outlook(Enum):
    OPEN = auto()
    NO_IDEA = auto()
    """Nothing is proven, but the coach finds no way on."""
    DEAD_END = auto()


def outlook(view: TableView, host: Host, cancelled: Callable[[], bool] = bool) -> Outlook:
    """Nothing hidden is consulted."""
    alive = can_progress(view, _QUICK_TABLES)
    if alive is None and all_in_view(view):
        alive = _is_winnable(view, host, cancelled)
    if alive is None:
        alive = can_progress(view, _MOST_TABLES, cancelled)
    if alive is None:
        advice = host.think_ahead(None, view, cancelled)
        return Outlook.NO_IDEA if advice and not advice.hints else Outlook.OPEN
    return Outlook.OPEN if alive else Outlook.DEAD_END


def _is_winnable(view: TableView, host: Host, cancelled: Callable[[], bool]) -> bool | None:
    """With every card in view, the solver knows no more than the player."""
    piles = tuple(Pile((), pile.up) for pile in view.piles)
    position = Position(piles, (), view.completed, view.suits, rules=view.rules)
    limit = Limit(seconds=60, nodes=_MOST_SOLVER_NODES, cancelled=cancelled)
    verdict = host.solve(None, position, limit).verdict
    return None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE


class DeadEndWatcher:
    def __init__(
        self,
        session: Session,
        games: GameChooser,
        solver: SolverHelp,
        review: Callable[[Game], object],
    ) -> None:
        self._session = session
        self._play = play = session.play
        self._games = games
        self._solver = solver
        self._review = review
        self._announced = Outlook.OPEN
        self._given_up: GameOver | None = None
        play.entered.connect(self._follow_entry)
        play.moved.connect(self._follow_move)
        session.game_over.connect(self._follow_game_over)
        session.notices.changed.connect(lambda: play.hold_clock(bool(session.notices.get(_STUCK))))
        solver.answered.connect(self._tell_verdict)

    def tell_no_hint(self) -> None:
        if self._session.at_dead_end:
            self._announce(Outlook.DEAD_END)
        else:
            text = tr("No hint was found. That does not prove that the game is lost.")
            self._play.post(_VERDICT, Notice(text, self._ways_on(), stays=True))

    def _follow_entry(self) -> None:
        self._announced = Outlook.OPEN
        self._offer_to_take_back()
        self._look()

    def _offer_to_take_back(self) -> None:
        """The menu goes on offering it once the new game is well begun, or the notice is closed."""
        store, game, over = self._session.store, self._play.game, self._given_up
        given_up = game.history.current.moves < _MOVES_THAT_BEGIN and store.given_up_id(game.suits)
        if not given_up or given_up == store.settings().get(_MEANT):
            return
        is_helped = (earlier := store.given_up(game.suits)) and store.was_helped(earlier)
        caption = tr("Take It Back (Assisted)") if is_helped else tr("Take It Back")
        choices: Choices = {
            caption: self._session.take_back,
            tr("Review"): lambda: self._review(store.past_game(given_up)),
        }
        closed = partial(store.set, **{_MEANT: given_up})
        notice = Notice(tr("You gave up your last game."), choices, closed=closed)
        if over and over.game.id == given_up:
            self._post_with_summary(_GIVEN_UP, notice, over)
        else:
            self._play.post(_GIVEN_UP, notice)

    def _follow_move(self, change: Change) -> None:
        self._play.withdraw(_VERDICT)
        if self._play.game.history.current.moves >= _MOVES_THAT_BEGIN:
            self._play.withdraw(_GIVEN_UP)
        if change.cause is not Cause.PLAYED:
            self._announce(Outlook.OPEN)
        self._look()

    def _follow_game_over(self, over: GameOver) -> None:
        if over.is_stored and not over.is_win:
            self._given_up = over
            # Leaving a game that was proved lost is no slip.
            if self._session.at_dead_end and over.game.id == self._play.game.id:
                self._session.store.set(**{_MEANT: over.game.id})

    def _look(self) -> None:
        if self._session.at_dead_end:
            self._receive(Outlook.DEAD_END)
        else:
            work = partial(outlook, self._play.position.view(), self._session.providers.host)
            self._play.table_tasks.start("outlook", work, self._receive)

    def _receive(self, found: Outlook) -> None:
        if found is Outlook.DEAD_END and not self._session.at_dead_end:
            self._session.note_dead_end()
        if found is not self._announced:
            self._announce(found)

    def _announce(self, found: Outlook) -> None:
        self._announced, view = found, self._play.position.view()
        if found is Outlook.OPEN:
            self._play.withdraw(_STUCK)
            return
        self._play.withdraw(_VERDICT)
        choices: Choices = {
            tr("Review"): partial(self._review, self._play.game),
            tr("Undo"): self._session.undo,
            tr("New Game"): self._games.new,
        }
        title, over = tr("This game is lost"), self._session.over
        if over is None:
            title = tr("The coach can find no way on")
            text = tr("There may be one, but the game is probably lost.")
            over = self._session.note_dead_end(proven=False)
        elif view.stranded:
            text = tr("Too few cards are left to fill every pile, so the stock cannot deal.")
        elif not view.legal_actions():
            text = tr("No move is left.")
        else:
            text = tr("Cards can still move, but only back and forth.")
        notice = Notice(text, choices, title, stays=True)
        self._post_with_summary(_STUCK, notice, over)

    def _post_with_summary(self, key: str, notice: Notice, over: GameOver) -> None:
        def add_summary() -> None:
            if over.review_summary and self._session.notices.get(key) is waiting:
                self._play.post(key, notice._replace(remark=over.review_summary), raised=False)

        # The line is there from the first, so that the buttons do not move under the pointer.
        waiting = notice._replace(remark=over.review_summary or tr("Judging your play…"))
        self._play.post(key, waiting)
        over.changed.connect(add_summary)

    def _tell_verdict(self, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            title = tr("Yes, you can still win")
            text = tr("Seeing every card, there is a win from here.")
            choices: Choices = {
                tr("Guide Me"): self._solver.guide,
                tr("Watch a Solution"): self._solver.watch,
            }
        elif verdict is Verdict.LOST:
            title, choices = tr("No win is left from here"), self._ways_on()
            text = tr("Every move was tried, seeing every card.")
        else:
            title, choices = tr("It is hard to tell"), self._ways_on()
            text = tr("Seeing every card, no win was found from here, but there may be one.")
        self._play.post(_VERDICT, Notice(text, choices, title, stays=True))

    def _ways_on(self) -> Choices:
        return {
            tr("Take Me Back"): self._solver.take_back,
            tr("Undo"): self._session.undo,
            tr("New Game"): self._games.new,
        }
