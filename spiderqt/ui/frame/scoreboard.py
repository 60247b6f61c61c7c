"""Runs the game's clock, and keeps the bars and the commands in step with the game."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from spiderqt.game.clock import format_duration
from spiderqt.host.kinds import SCORING
from spiderqt.i18n import tr
from spiderqt.store.store import MAIN_SLOT
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.footer import Footer
from spiderqt.ui.frame.header import Header
from spiderqt.ui.play.controller import Controller
from spiderqt.ui.services import Services

_TICKS_BETWEEN_SAVES = 10


class Scoreboard(QObject):
    saved = Signal()

    def __init__(
        self,
        services: Services,
        controller: Controller,
        actions: Actions,
        header: Header,
        footer: Footer,
    ) -> None:
        super().__init__(controller)
        self._services = services
        self._controller = controller
        self._actions = actions
        self._header = header
        self._footer = footer
        self._away = False
        self._ticks = 0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        controller.updated.connect(self.refresh)
        services.score_arrived.connect(self._show_figures)
        services.plugins.changed.connect(self._show_figures)

    def set_away(self, away: bool) -> None:
        """The window is minimised or closed."""
        self._away = away
        self.refresh()

    def refresh(self) -> None:
        controller, actions = self._controller, self._actions
        game, live, in_earnest = controller.game, controller.live, controller.in_earnest
        history, playing = game.history, live and not game.position.won
        begun = history.current.moves > 0

        was_running = game.clock.running
        game.clock.set_running(playing and in_earnest and begun and not self._away)
        if was_running and not game.clock.running:
            self._save()
        self._show_figures()
        self._header.levels.show_level(game.suits)

        other_game = bool(game.daily) and MAIN_SLOT in self._services.store.slots_under_way()
        self._footer.show_game(game if in_earnest else None, other_game)
        actions.leave_daily.setVisible(other_game)
        actions.undo.setEnabled(live and history.can_undo)
        actions.redo.setEnabled(live and history.can_redo)
        actions.restart.setEnabled(live and begun)
        actions.copy_name.setEnabled(in_earnest and game.name is not None)
        for action in (actions.deal, actions.hint):
            action.setEnabled(playing)
        for action in (actions.save_file, actions.copy_position, actions.review):
            action.setEnabled(in_earnest)
        for action in (actions.can_win, actions.take_back, actions.watch):
            action.setEnabled(playing and in_earnest)
        actions.hint.setIconText(tr("Hint ({free})", free=game.free_hints))

    def _show_figures(self) -> None:
        game, header = self._controller.game, self._header
        tally = game.tally()
        timed = self._services.host.choose(SCORING, game.scoring).shows_clock
        header.score.show_value(self._services.score(game))
        header.moves.show_value(tally.moves)
        header.time.show_value(format_duration(tally.seconds) if timed else None)
        if game.clock.running:
            shown = game.clock.milliseconds - game.history.current.written_off.milliseconds
            self._timer.start(1001 - shown % 1000)
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self._show_figures()
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0:
            self._save()

    def _save(self) -> None:
        self._services.keeper.save()
        self.saved.emit()
