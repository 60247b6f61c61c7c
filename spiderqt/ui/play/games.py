"""Puts another game on the table, asking first when one under way would be lost."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from spiderqt.api import Solution, Verdict
from spiderqt.game.daily import is_proven
from spiderqt.game.game import Game, now
from spiderqt.i18n import tr
from spiderqt.store.store import slot_of
from spiderqt.ui import words
from spiderqt.ui.board.cards import Motion
from spiderqt.ui.play.controller import Controller
from spiderqt.ui.play.dealer import Dealer
from spiderqt.ui.prompts import ask
from spiderqt.ui.request import Request
from spiderqt.ui.services import Services

_SECONDS_TO_CONFIRM_WINNABLE = 30.0


class Games(QObject):
    opened = Signal()

    def __init__(self, services: Services, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._services = services
        self._keeper = services.keeper
        self._controller = controller
        self._window = window
        self.dealer = Dealer(services)
        services.preferences_changed.connect(self._follow_preferences)
        # A player who plays on while a slow solver looks for a deal keeps their game.
        controller.happened.connect(lambda: self.dealer.stop_waiting())

    @property
    def suits(self) -> int:
        return self._keeper.game.suits if self._keeper.game else self._services.preferences.suits

    def obey(self, request: Request) -> None:
        current = self._keeper.game
        if current is not self._controller.game:
            self.resume(Motion.JUMP)
        if request.game:
            self.open(request.game)
        elif request.daily:
            self.open_daily(now().date(), request.suits or self.suits)
        elif not current or request.suits not in (None, current.suits):
            self.new(request.suits)

    def resume(self, motion: Motion = Motion.GLIDE) -> None:
        """Gives the board back to the player's own game."""
        if self._keeper.game:
            self._controller.attach(self._keeper.game, motion)

    def new(self, suits: int | None = None) -> None:
        suits = suits or self.suits

        def deal() -> None:
            self._services.prefer(suits=suits)
            self.dealer.deal(suits, self._put_on_table)
            if self.dealer.waiting and self._keeper.game:
                self._controller.tell(tr("Finding a winnable deal…"), lasting=True)

        self._confirm(self._keeper.shelved(), tr("New Game"), deal)

    def open(self, game: Game) -> None:
        """Opens a game from a name, a file or the list of past games."""
        shelved = self._keeper.shelved(slot_of(game))
        if not game.history.steps:
            if shelved and game.name and shelved.name == game.name:
                self._put_on_table(shelved)
                return
            game.scoring = self._services.scoring_for_new_game()
        # A file's word is no proof.
        claimed, game.winnable = game.winnable, bool(game.daily and is_proven(game.daily))

        def put() -> None:
            self._put_on_table(game)
            if claimed and not game.winnable:
                self._prove(game)

        if shelved and shelved.id == game.id and shelved.history.steps != game.history.steps:
            text = tr("This is the game under way. The moves made since the save will go.")
            ask(self._window, tr("Go back to the save?"), text, {tr("Open Game"): put})
        else:
            self._confirm(self._keeper.displaced_by(game), tr("Open Game"), put)

    def open_daily(self, day: date, suits: int) -> None:
        if day <= now().date():
            scoring = self._services.scoring_for_new_game()
            self._put_on_table(self._keeper.daily(day, suits, scoring))

    def leave_daily(self) -> None:
        if game := self._keeper.shelved():
            self._put_on_table(game)
        else:
            self.new()

    def _confirm(self, lost: Game | None, caption: str, proceed: Callable[[], object]) -> None:
        if lost is None:
            proceed()
            return
        choices = {caption: proceed}
        text = tr("The game under way will count as a loss.")
        if lost is not self._keeper.game:
            text = tr("You have another game under way ({level}). It will count as a loss.")
            choices[tr("Go Back to It")] = lambda: self._put_on_table(lost)
        text = text.format(level=words.level_name(lost.suits))
        ask(self._window, tr("Give up the game?"), text, choices)

    def _put_on_table(self, game: Game) -> None:
        self.dealer.stop_waiting()
        self._keeper.open(game)
        fresh = not game.history.steps
        self._controller.attach(game, Motion.DEAL_OUT if fresh else Motion.JUMP)
        self.opened.emit()

    def _prove(self, game: Game) -> None:
        def receive(solution: Solution) -> None:
            game.winnable = solution.verdict is Verdict.WINNABLE
            self._controller.save_marks()

        self._services.solve("prove", game.history.start, receive, _SECONDS_TO_CONFIRM_WINNABLE)

    def _follow_preferences(self) -> None:
        game = self._keeper.game
        if game and not game.history.steps:
            game.scoring = self._services.scoring_for_new_game()
            self._controller.save_marks()
        self.dealer.stock_up()
