"""Tells the player when the game is stuck or as good as won, and offers the way on."""

from __future__ import annotations

from PySide6.QtCore import QObject

from spiderqt.api import Solution, Verdict
from spiderqt.engine.rules import is_stranded
from spiderqt.i18n import tr
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.banner import Banner
from spiderqt.ui.play.controller import Controller
from spiderqt.ui.services import Services

_STUCK = "stuck"
_FINISH = "finish"
_SECONDS_TO_FIND_FINISH = 1.0
_SECONDS_TO_SHORTEN_FINISH = 0.15


class Offers(QObject):
    def __init__(
        self, services: Services, controller: Controller, actions: Actions, banner: Banner
    ) -> None:
        super().__init__(controller)
        self._services = services
        self._controller = controller
        self._actions = actions
        self._banner = banner
        self._finish_offered = False
        self._win: Solution | None = None
        actions.finish.triggered.connect(self._finish)
        controller.changed.connect(self._look)

    def _look(self) -> None:
        controller, actions = self._controller, self._actions
        position = controller.game.position
        playing = controller.in_earnest and not position.won
        ways_out = {
            tr("Undo"): actions.undo.trigger,
            tr("Restart"): actions.restart.trigger,
            tr("New Game"): actions.new.trigger,
            tr("Review"): actions.review.trigger,
        }
        if playing and is_stranded(position):
            text = tr("Too few cards are left to fill every pile, so the stock cannot deal.")
            self._banner.post(_STUCK, text, ways_out)
        elif playing and not position.legal_actions():
            self._banner.post(_STUCK, tr("No move is left."), ways_out)
        else:
            self._banner.withdraw(_STUCK)

        self._services.tasks.cancel(_FINISH)
        self._win = None
        # With every card in view the solver knows no more than the player, so it is no assistance.
        if playing and not position.stock and not any(pile.down for pile in position.piles):
            self._services.solve(_FINISH, position, self._offer_finish, _SECONDS_TO_FIND_FINISH)
        else:
            self._offer_finish(Solution(Verdict.UNKNOWN))

    def _offer_finish(self, solution: Solution) -> None:
        possible = solution.verdict is Verdict.WINNABLE
        self._actions.finish.setEnabled(possible)
        if possible:
            self._win = solution
        else:
            self._banner.withdraw(_FINISH)
        if possible and not self._finish_offered:
            choices = {tr("Finish"): self._finish}
            self._banner.post(_FINISH, tr("Every card is in view."), choices)
        self._finish_offered = possible

    def _finish(self) -> None:
        def play(shorter: Solution) -> None:
            if moves := shorter.moves or (self._win and self._win.moves):
                self._controller.play(moves)

        position = self._controller.game.position
        self._services.solve(_FINISH, position, play, _SECONDS_TO_SHORTEN_FINISH, short=True)
