"""Finds the win once every card is in view, so that the player need not play it out."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.api import Action, Solution
from spiderqt.game.notices import Notice
from spiderqt.game.session import Change, Session
from spiderqt.game.signals import Signal
from spiderqt.i18n import tr

_TASK = "finish"
_SECONDS_TO_FIND = 1.0
_SECONDS_TO_SHORTEN = 0.15


class Finishing:
    """With every card in view the solver knows no more than the player, so it is no assistance."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._win: Sequence[Action] = ()
        self._offered = False
        self.settled: Signal[[bool]] = Signal()
        """With whether the table can be finished."""
        session.changed.connect(self._look)

    def finish(self) -> None:
        def play(shorter: Solution) -> None:
            if moves := shorter.moves or self._win:
                self._session.play(moves)

        position = self._session.game.position
        self._session.providers.solve(_TASK, position, play, _SECONDS_TO_SHORTEN, short=True)

    def _look(self, _change: Change) -> None:
        providers, position = self._session.providers, self._session.game.position
        providers.tasks.cancel(_TASK)
        self._win = ()
        if self._session.in_play and not position.stock and not any(p.down for p in position.piles):
            providers.solve(_TASK, position, self._receive, _SECONDS_TO_FIND)
        else:
            self._offer(())

    def _receive(self, solution: Solution) -> None:
        self._offer(solution.moves)

    def _offer(self, win: Sequence[Action]) -> None:
        if not win:
            self._session.notices.withdraw(_TASK)
        elif not self._offered:
            notice = Notice(tr("Every card is in view."), {tr("Finish"): self.finish})
            self._session.notices.post(_TASK, notice)
        self._win, self._offered = win, bool(win)
        self.settled.emit(bool(win))
