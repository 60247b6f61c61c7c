"""Keeps the bars and the commands in step with the game."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer

from spiderqt.game.clock import format_duration
from spiderqt.game.session import Mode
from spiderqt.i18n import tr
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.footer import Footer
from spiderqt.ui.frame.header import Header
from spiderqt.ui.services import Services


class Scoreboard(QObject):
    def __init__(
        self, services: Services, actions: Actions, header: Header, footer: Footer
    ) -> None:
        super().__init__(header)
        self._services = services
        self._session = services.session
        self._actions = actions
        self._header = header
        self._footer = footer
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._session.updated.connect(self.refresh)
        services.providers.score_arrived.connect(self._show_figures)
        services.plugins.changed.connect(self._show_figures)

    def refresh(self) -> None:
        session, actions = self._session, self._actions
        game, own = session.game, session.mode is Mode.PLAYING
        history, live = game.history, session.takes_moves
        self._show_figures()
        self._header.levels.show_level(game.suits)

        other_game = self._services.games.has_other_game
        self._footer.show_game(game if own else None, other_game)
        actions.leave_daily.setVisible(other_game)
        actions.undo.setEnabled(live and history.can_undo)
        actions.redo.setEnabled(live and history.can_redo)
        actions.restart.setEnabled(live and history.current.moves > 0)
        actions.copy_name.setEnabled(own and game.name is not None)
        actions.deal.setEnabled(live and not game.position.won)
        for action in (actions.save_file, actions.copy_position, actions.review):
            action.setEnabled(own)
        for action in (actions.can_win, actions.take_back, actions.guide, actions.watch):
            action.setEnabled(session.in_play)
        for action in (actions.hint, actions.show_moves):
            action.setEnabled(session.in_play)
        actions.hint.setIconText(tr("Hint ({free})", free=game.free_hints))

    def show_grade(self) -> None:
        """A random deal's would tell of the hidden cards, which its player did not ask for."""
        game = self._session.game
        shown = self._session.mode is Mode.PLAYING and (game.winnable or game.daily)
        self._footer.show_grade(
            self._services.appraiser.grade(game.name) if shown and game.name else None
        )

    def _show_figures(self) -> None:
        game, header, providers = self._session.game, self._header, self._services.providers
        tally = game.tally()
        header.score.show_value(providers.score_text(game))
        header.moves.show_value(tally.moves)
        timed = providers.shows_clock(game)
        header.time.show_value(format_duration(tally.seconds) if timed else None)
        if game.clock.running:
            shown = game.clock.milliseconds - game.history.current.written_off.milliseconds
            self._timer.start(1001 - shown % 1000)
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self._session.tick()
        self._show_figures()
