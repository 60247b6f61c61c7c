"""Asks the strategy for hints, charges for them, and follows the player through a plan."""

from __future__ import annotations

from spiderqt.api import Hint, Position
from spiderqt.engine.position import positions_along
from spiderqt.game.game import FREE_HINTS, Game
from spiderqt.game.session import Cause, Change, Mode, Session
from spiderqt.game.signals import Question, Signal
from spiderqt.host.host import Advice
from spiderqt.host.kinds import HINT
from spiderqt.i18n import tr

_TASK = "hint"


class Hints:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._providers = session.providers
        self._hints: list[Hint] = []
        self._index = 0
        # What is left of the last plan shown, at each position along it in that game.
        self._plan: dict[tuple[Game, Position], Hint] = {}
        self._strategy = self._providers.strategy
        self.shown: Signal[[Hint]] = Signal()
        session.changed.connect(self._follow_plan)
        session.settings.changed.connect(self._follow_strategy)

    def request(self) -> None:
        session, tasks, host = self._session, self._providers.tasks, self._providers.host
        if not session.takes_moves or session.game.position.won:
            return
        if self._hints:
            self._offer((self._index + 1) % len(self._hints))
        elif rest := self._rest_of_plan():
            self.shown.emit(rest)
        elif not tasks.running(_TASK):
            strategy, view = self._providers.strategy, session.game.position.view()
            tasks.start(_TASK, lambda _: host.hints(strategy, view), self._receive)

    def _receive(self, advice: Advice) -> None:
        session = self._session
        game, position = session.game, session.game.position
        charged = session.mode is Mode.PLAYING and not advice.used_fallback

        def accept() -> None:
            if session.game is game and game.position is position:
                if charged:
                    session.charge_hint()
                self._hints = advice.hints
                self._offer(0)

        if not advice.hints:
            session.told.emit(
                tr("No useful move found. There may still be a way on.")
                if position.legal_actions()
                else tr("No move is left.")
            )
        elif charged and game.hint_would_assist:
            text = tr(
                "You have had your {free} free hints. With more, a win still counts, "
                "but is marked as assisted and sets no record.",
                free=FREE_HINTS,
            )
            session.asked.emit(Question(tr("Take another hint?"), text, {tr("Show Hint"): accept}))
        else:
            accept()

    def _offer(self, index: int) -> None:
        game, hint = self._session.game, self._hints[index]
        positions = positions_along(game.position, hint.moves)
        self._index = index
        self._plan = {
            (game, positions[played]): Hint(hint.moves[played:], hint.reason)
            for played in range(1, len(hint.moves))
        }
        self.shown.emit(hint)

    def _rest_of_plan(self) -> Hint | None:
        game = self._session.game
        return self._plan.get((game, game.position))

    def _follow_plan(self, change: Change) -> None:
        """A player who keeps to the plan is shown its next step, at no charge."""
        self._forget()
        if change.cause is Cause.PLAYED:
            # This starts a third party's worker: with play, not with the launch.
            self._providers.host.choose(HINT, self._providers.strategy)
        if self._session.takes_moves and (rest := self._rest_of_plan()):
            self.shown.emit(rest)

    def _follow_strategy(self) -> None:
        if self._strategy != self._providers.strategy:
            self._strategy = self._providers.strategy
            self._forget()

    def _forget(self) -> None:
        self._providers.tasks.cancel(_TASK)
        self._hints = []
