"""The coach's odds during play, for a player who has asked for them. They are assistance."""

from __future__ import annotations

from spiderqt.game.session import Session
from spiderqt.game.signals import Signal

_TASK = "odds"


class LiveOdds:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.changed: Signal[[float | None]] = Signal()
        session.changed.connect(lambda _: self._refresh())
        session.settings.changed.connect(self._refresh)

    def _refresh(self) -> None:
        session, providers = self._session, self._session.providers
        providers.tasks.cancel(_TASK)
        if session.in_play and session.settings.preferences.show_odds:
            view = session.game.position.view()
            providers.tasks.start(_TASK, lambda _: providers.host.odds(None, view), self._show)
        else:
            self.changed.emit(None)

    def _show(self, odds: float | None) -> None:
        self._session.mark_assisted()
        self.changed.emit(odds)
