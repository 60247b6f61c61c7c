"""Tells the player when the game is stuck, as good as won or just given up, and offers a way on."""

from __future__ import annotations

from spiderqt.engine.rules import is_stranded
from spiderqt.game.finishing import Finishing
from spiderqt.game.session import Cause, Change, Session
from spiderqt.i18n import tr
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.banner import Banner

_STUCK = "stuck"
_FINISH = "finish"
_GIVEN_UP = "given up"


class EndgamePrompts:
    def __init__(self, session: Session, actions: Actions, banner: Banner) -> None:
        self._session = session
        self._actions = actions
        self._banner = banner
        self._finish_offered = False
        self._finishing = Finishing(session)
        self._finishing.settled.connect(self._offer_finish)
        actions.finish.triggered.connect(lambda: self._finishing.finish())
        session.changed.connect(self._look)

    def _look(self, change: Change) -> None:
        session, actions, banner = self._session, self._actions, self._banner
        position = session.game.position
        ways_out = {
            tr("Undo"): actions.undo.trigger,
            tr("Restart"): actions.restart.trigger,
            tr("New Game"): actions.new.trigger,
            tr("Review"): actions.review.trigger,
        }
        if session.in_play and is_stranded(position):
            text = tr("Too few cards are left to fill every pile, so the stock cannot deal.")
            banner.post(_STUCK, text, ways_out)
        elif session.in_play and not position.legal_actions():
            banner.post(_STUCK, tr("No move is left."), ways_out)
        else:
            banner.withdraw(_STUCK)

        if change.cause is Cause.OPENED and session.given_up():
            choices = {tr("Take It Back"): session.take_back_given_up}
            banner.post(_GIVEN_UP, tr("You gave up your last game."), choices)
        else:
            banner.withdraw(_GIVEN_UP)

    def _offer_finish(self, possible: bool) -> None:
        self._actions.finish.setEnabled(possible)
        if not possible:
            self._banner.withdraw(_FINISH)
        elif not self._finish_offered:
            choices = {tr("Finish"): self._finishing.finish}
            self._banner.post(_FINISH, tr("Every card is in view."), choices)
        self._finish_offered = possible
