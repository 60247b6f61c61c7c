"""Chooses the next game for the table, asking first when one under way would be lost."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from spiderqt.api import Solution, Verdict
from spiderqt.game import words
from spiderqt.game.daily import begin_daily, is_proven
from spiderqt.game.dealing import DealSupply
from spiderqt.game.game import Game, daily_slot, level_slot, now
from spiderqt.game.session import Cause, Change, Mode, Session
from spiderqt.game.signals import Question
from spiderqt.i18n import tr

_SECONDS_TO_CONFIRM_WINNABLE = 30.0


class GameChooser:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._providers = session.providers
        self.supply = DealSupply(session.settings, session.providers)
        session.settings.changed.connect(self.supply.stock_up)
        session.changed.connect(self._stop_waiting)

    @property
    def suits(self) -> int:
        own = self._session.own
        return own.suits if own else self._session.settings.preferences.suits

    @property
    def has_other_game(self) -> bool:
        """Whether a daily is on the table while an ordinary game waits at its level."""
        own = self._session.own
        return bool(
            own and own.daily and level_slot(own.suits) in self._session.storage.slots_under_way()
        )

    def launch(self, game: Game | None, suits: int | None, daily: bool) -> None:
        """Does what the command line asked for."""
        if self._session.mode is not Mode.PLAYING:
            self._session.resume()
        if game:
            self.open(game)
        elif daily:
            self.open_daily(now().date(), suits or self.suits)
        elif self._session.own is None or suits not in (None, self.suits):
            self.choose_level(suits or self.suits)

    def choose_level(self, suits: int) -> None:
        """Each level keeps its own game, so this gives up nothing."""
        self._session.settings.prefer(suits=suits)
        game = self._session.saved(level_slot(suits))
        if game and not game.counted:
            self._session.open(game)
        else:
            self._deal(suits)

    def leave_daily(self) -> None:
        self.choose_level(self.suits)

    def new(self) -> None:
        game = self._session.saved(level_slot(self.suits))
        lost = game if game and game.under_way else None
        self._confirm(lost, tr("New Game"), partial(self._deal, self.suits))

    def open(self, game: Game) -> None:
        """Opens a game from a name, a file or the list of past games."""
        session = self._session
        saved = session.saved(game.slot)
        under_way = saved if saved and saved.under_way else None
        if not game.history.steps:
            if under_way and game.name and under_way.history.start == game.history.start:
                session.open(under_way)
                return
            game.scoring = self._providers.scoring_for_new_game()
        # A file may claim anything, so the deal is proven again.
        claimed, game.winnable = game.winnable, bool(game.daily and is_proven(game.daily))

        def put() -> None:
            session.open(game)
            if claimed and not game.winnable:
                self._prove(game)

        if under_way and under_way.id == game.id and under_way.history.steps != game.history.steps:
            text = tr("This is the game under way. The moves made since the save will go.")
            session.asked.emit(Question(tr("Go back to the save?"), text, {tr("Open Game"): put}))
        else:
            self._confirm(session.displaced_by(game), tr("Open Game"), put)

    def try_again(self, past: Game) -> None:
        game = past.afresh()
        game.winnable = past.winnable
        self.open(game)

    def open_daily(self, day: date, suits: int) -> None:
        """The saved game for that day, or a fresh one if that is untouched or won."""
        if day > now().date():
            return
        game = self._session.saved(daily_slot(day, suits))
        if not (game and game.under_way):
            game = begin_daily(day, suits, self._providers.scoring_for_new_game())
        self._session.open(game)

    def _deal(self, suits: int) -> None:
        self.supply.deal(suits, self._session.open)
        if self.supply.waiting and self._session.own:
            self._session.told.emit(tr("Finding a winnable deal…"))

    def _confirm(self, lost: Game | None, caption: str, proceed: Callable[[], object]) -> None:
        if lost is None or (lost is self._session.own and self._session.at_dead_end):
            proceed()
            return
        if lost is self._session.own:
            title, choices = tr("Give up the game?"), {caption: proceed}
            text = tr("The game under way will count as a loss.")
            if lost.name is None:
                text = tr("The position on the table will be put away.")
        else:
            title = tr("You have another game under way")
            choices = {tr("Go Back to It"): partial(self._session.open, lost), caption: proceed}
            text = tr(
                "If you begin another game at this level ({level}), it will count as a loss.",
                level=words.level_name(lost.suits),
            )
        self._session.asked.emit(Question(title, text, choices))

    def _prove(self, game: Game) -> None:
        def receive(solution: Solution) -> None:
            if solution.verdict is Verdict.WINNABLE:
                self._session.note_winnable(game)

        self._providers.solve("prove", game.history.start, receive, _SECONDS_TO_CONFIRM_WINNABLE)

    def _stop_waiting(self, change: Change) -> None:
        """A player who plays on while a slow solver looks for a deal keeps their game."""
        if change.cause in (Cause.OPENED, Cause.PLAYED):
            self.supply.stop_waiting()
