"""The Hint button: asks the strategy, charges for the answer, and walks the player through it."""

from __future__ import annotations

from PySide6.QtCore import QObject

from spiderqt.api import Hint, Position
from spiderqt.engine.position import positions_along
from spiderqt.game.game import FREE_HINTS, Game
from spiderqt.host.host import Advice
from spiderqt.host.kinds import HINT
from spiderqt.i18n import tr
from spiderqt.ui import words
from spiderqt.ui.board.board import Board
from spiderqt.ui.play.controller import Controller
from spiderqt.ui.prompts import ask
from spiderqt.ui.services import Services

_TASK = "hint"


class Hints(QObject):
    def __init__(self, services: Services, controller: Controller, board: Board) -> None:
        super().__init__(board)
        self._services = services
        self._controller = controller
        self._board = board
        self._hints: list[Hint] = []
        self._index = 0
        # What is left of the last plan shown, at each position along it in that game.
        self._plan: dict[tuple[Game, Position], Hint] = {}
        self._strategy = services.preferences.hint
        controller.changed.connect(self._follow_plan)
        controller.happened.connect(self._warm_up)
        services.preferences_changed.connect(self._follow_strategy)

    def request(self) -> None:
        controller = self._controller
        if not controller.live or controller.game.position.won:
            return
        if self._hints:
            self._offer((self._index + 1) % len(self._hints))
        elif rest := self._rest_of_plan():
            self._show(rest)
        elif not self._services.tasks.running(_TASK):
            strategy = self._services.preferences.hint or None
            view = controller.game.position.view()
            host = self._services.host
            self._services.tasks.start(_TASK, lambda _: host.hints(strategy, view), self._receive)

    def _warm_up(self) -> None:
        """Choosing a third party's strategy starts its worker: with play, not with the launch."""
        self._services.host.choose(HINT, self._services.preferences.hint or None)

    def _receive(self, advice: Advice) -> None:
        game = self._controller.game
        position = game.position
        charged = self._controller.in_earnest and not advice.used_fallback

        def accept() -> None:
            if self._controller.game is game and game.position is position:
                if charged:
                    game.charge_hint()
                    self._controller.save_marks()
                self._hints = advice.hints
                self._offer(0)

        if not advice.hints:
            self._controller.tell(
                tr("No useful move found. There may still be a way on.")
                if position.legal_actions()
                else tr("No move is left.")
            )
        elif charged and game.hint_would_assist:
            ask(
                self._board,
                tr("Take another hint?"),
                tr(
                    "You have had your {free} free hints. With more, a win still counts, "
                    "but is marked as assisted and sets no record.",
                    free=FREE_HINTS,
                ),
                {tr("Show Hint"): accept},
            )
        else:
            accept()

    def _offer(self, index: int) -> None:
        game, hint = self._controller.game, self._hints[index]
        positions = positions_along(game.position, hint.moves)
        self._index = index
        self._plan = {
            (game, positions[played]): Hint(hint.moves[played:], hint.reason)
            for played in range(1, len(hint.moves))
        }
        self._show(hint)

    def _show(self, hint: Hint) -> None:
        game, action = self._controller.game, hint.moves[0]
        text = hint.reason
        if len(self._hints) > 1:
            text += f"  ({self._index + 1}/{len(self._hints)})"
        self._board.catch_up()
        self._board.mark(hint=action, blocked=False)
        self._board.callout.say(text, None, lasting=True)
        self._controller.said.emit(f"{words.describe_hint(game.position, action)} {hint.reason}")

    def _rest_of_plan(self) -> Hint | None:
        game = self._controller.game
        return self._plan.get((game, game.position))

    def _follow_plan(self) -> None:
        """A player who keeps to the plan is shown its next step, at no charge."""
        self._forget()
        if self._controller.live and (rest := self._rest_of_plan()):
            self._show(rest)

    def _follow_strategy(self) -> None:
        if self._strategy != self._services.preferences.hint:
            self._strategy = self._services.preferences.hint
            self._forget()

    def _forget(self) -> None:
        self._services.tasks.cancel(_TASK)
        self._hints = []
