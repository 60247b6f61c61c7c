"""Chooses the next game for the table, asking first when one under way would be lost."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from spiderqt.api import Solution, Verdict
from spiderqt.engine import words
from spiderqt.engine.deals import is_proven
from spiderqt.engine.game import Game, daily_slot, level_slot, now
from spiderqt.engine.rules import RULES_BY_NAME, STRICT, Rules
from spiderqt.i18n import tr
from spiderqt.play.activities import Command
from spiderqt.play.dealing import DealSupply, Difficulty, Suggestions
from spiderqt.play.events import Choices, Question
from spiderqt.play.session import Session
from spiderqt.progress.crowns import Crowns
from spiderqt.progress.grades import DealKind
from spiderqt.store import spider_file

_SECONDS_TO_CONFIRM_WINNABLE = 30.0


class Request(NamedTuple):
    """What a launch asks for. A second launch hands this to the first."""

    game: Game | None = None
    suits: int | None = None
    daily: bool = False
    full_screen: bool = False
    rules: Rules | None = None
    file: str = ""
    """The absolute path of a plugin to offer to install, or of a table to study."""

    def encode(self) -> bytes:
        game, rules = self.game and spider_file.dumps(self.game), self.rules and str(self.rules)
        return json.dumps(self._asdict() | {"game": game, "rules": rules}).encode()

    @classmethod
    def decode(cls, message: bytes) -> Request:
        fields = json.loads(message)
        game = fields["game"] and spider_file.loads(fields["game"])
        return cls(**fields | {"game": game, "rules": RULES_BY_NAME.get(fields["rules"])})


class GameChooser:
    def __init__(self, session: Session, suggestions: Suggestions) -> None:
        self._session = session
        self._providers = session.providers
        self._suggestions = suggestions
        self.supply = DealSupply(session.settings, session.providers, session.tasks)
        self._preferred_rules = session.settings.preferences.rules
        self._rules = self._preferred_rules
        """For games not yet begun. The command line can set them without changing the option."""
        session.settings.changed.connect(self._follow_option)
        session.settings.changed.connect(self.supply.stock_up)
        # A player who plays on while a slow solver looks for a deal keeps their game.
        session.game_opened.connect(self.supply.stop_waiting)
        session.moved.connect(lambda _: self.supply.stop_waiting())
        session.game_over.connect(lambda _: self.supply.stock_up())
        session.game_ended_elsewhere.connect(lambda: self.choose_level(session.game.suits))

    @property
    def suits(self) -> int:
        game = self._session.player_game
        return game.suits if game else self._session.settings.preferences.suits

    @property
    def is_new_player(self) -> bool:
        """Not one whose saved data is only damaged or out of reach."""
        session = self._session
        has_trouble = session.store.problem or session.store.merging or session.notices.shown
        return not (session.player_game or has_trouble or session.store.results(last=1))

    @property
    def has_other_game(self) -> bool:
        """Whether a daily is on the table while an ordinary game waits at its level."""
        game = self._session.player_game
        return bool(
            game and game.daily and level_slot(game.suits) in self._session.store.slots_under_way()
        )

    @property
    def next_daily(self) -> date | None:
        return Crowns(self._session.store.crowns()).next_daily(self.suits, now().date())

    def launch(self, request: Request) -> None:
        game, suits, session = request.game, request.suits, self._session
        if not session.activity.allows(Command.USE_GAME):
            session.resume()
        if self.is_new_player:
            session.settings.begin_with_easy_deals()
        self._rules = request.rules or self._rules
        if game:
            self.open(game)
        elif request.daily:
            self.open_daily(now().date(), suits or self.suits)
        elif session.player_game is None or suits not in (None, self.suits):
            self.choose_level(suits or self.suits)
        if request.rules and not game:
            self._apply_rule()

    def choose_level(self, suits: int) -> None:
        """Each level keeps its own game, so this gives up nothing."""
        self._session.settings.prefer(suits=suits)
        game = self._session.saved(level_slot(suits))
        if not game or game.counted:
            self._deal(suits)
        elif game.name:
            self._open_under_rule(game)
        else:
            self._session.open(game)

    def when_dealt(self, call: Callable[[], object]) -> None:
        """At once, unless a deal is still being found."""

        def once() -> None:
            self._session.game_opened.disconnect(once)
            call()

        if self.supply.waiting:
            self._session.game_opened.connect(once)
        else:
            call()

    def leave_daily(self) -> None:
        self.choose_level(self.suits)

    def new(self) -> None:
        lost, offers = self._under_way(self.suits), {}
        if (
            lost
            and lost is self._session.player_game
            and (easier := self._suggestions.before_loss(lost))
        ):
            offers[tr("Try Easier Deals")] = partial(self._step_down, easier)
        elif lost and self._session.over and self._session.over.is_win and (day := self.next_daily):
            caption = tr("Play Today’s Daily") if day == now().date() else tr("Catch Up on a Daily")
            offers[caption] = partial(self.open_daily, day, self.suits)
        self._confirm(lost, tr("New Game"), partial(self._deal, self.suits), offers)

    def new_of_kind(self, suits: int, kind: DealKind | None, warned: bool = False) -> None:
        """No `kind` lets the grade rise. `warned` is for a player who has read `cost_of_new`.

        The kind is remembered, even if the player then keeps the game under way.
        """
        self._session.settings.prefer_kind(suits, kind)
        lost = None if warned else self._under_way(suits)
        self._confirm(lost, tr("New Game"), partial(self._deal, suits))

    def cost_of_new(self, suits: int) -> str:
        """What a new game at this level would give up, in a sentence. Empty if nothing."""
        return self._cost(self._under_way(suits))

    def open(self, game: Game) -> None:
        """Opens a game from a name, a file or the list of past games."""
        session = self._session
        saved = session.saved(game.slot)
        under_way = saved if saved and saved.under_way else None
        if not game.history.steps:
            asked_for = game.rules
            game = self._under_rule(game) if asked_for == STRICT else game
            same_deal = under_way and game.name and under_way.name == game.name
            if under_way and same_deal and under_way.rules in (asked_for, game.rules):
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
            game = Game.begin_daily(day, suits, self._providers.scoring_for_new_game())
        self._session.open(game)

    def _under_way(self, suits: int) -> Game | None:
        game = self._session.saved(level_slot(suits))
        return game if game and game.under_way else None

    def _step_down(self, easier: Difficulty) -> None:
        self._session.settings.prefer_kind(*easier)
        if easier.suits == self.suits:
            self._deal(easier.suits)
        else:
            self.new_of_kind(*easier)

    def _under_rule(self, game: Game) -> Game:
        """A game keeps its rule from its first move on, and a daily is always strict."""
        rules = self._rules
        if game.history.steps or game.daily or game.rules == rules:
            return game
        # A strict win is a relaxed win too, but not the other way round.
        winnable = game.winnable and game.rules == STRICT
        return replace(game, history=game.history.under(rules), winnable=winnable)

    def _open_under_rule(self, game: Game) -> None:
        ruled = self._under_rule(game)
        self._session.open(ruled)
        if game.winnable and not ruled.winnable:
            self._prove(ruled)

    def _follow_option(self) -> None:
        rules = self._session.settings.preferences.rules
        if rules != self._preferred_rules:
            self._preferred_rules = self._rules = rules
            self._apply_rule()

    def _apply_rule(self) -> None:
        session, game = self._session, self._session.player_game
        if game and session.play.is_current:
            if self._under_rule(game) is not game:
                self._open_under_rule(game)
            elif game.rules != self._rules:
                session.announced.emit(tr("This game keeps the rule that it began with."))

    def _deal(self, suits: int) -> None:
        def put(game: Game) -> None:
            self._session.settings.prefer(suits=suits)
            self._open_under_rule(game)

        self.supply.deal(suits, put)
        if self.supply.waiting and self._session.player_game:
            self._session.announced.emit(tr("Finding a winnable deal…"))

    def _confirm(
        self,
        lost: Game | None,
        caption: str,
        proceed: Callable[[], object],
        offers: Choices | None = None,
    ) -> None:
        text = self._cost(lost, even_if_hopeless=bool(offers))
        if not (lost and text):
            proceed()
            return
        if lost is self._session.player_game:
            title, choices = tr("Give up the game?"), {caption: proceed}
        else:
            title = tr("You have another game under way")
            choices = {tr("Go Back to It"): partial(self._session.open, lost), caption: proceed}
        safe = lost is not self._session.player_game
        self._session.asked.emit(Question(title, text, {**choices, **(offers or {})}, safe))

    def _cost(self, lost: Game | None, even_if_hopeless: bool = False) -> str:
        session = self._session
        # Giving up costs nothing if the game is as good as won, or was won on another computer.
        if lost is None or session.finish_of(lost) or session.store.result(lost.id):
            return ""
        if lost is not session.player_game:
            level = words.level_name(lost.suits)
            return tr("Your unfinished game ({level}) will count as a loss.", level=level)
        if session.at_dead_end and not even_if_hopeless:
            return ""
        if lost.name is None:
            return tr("The position on the table will be put away.")
        return tr("The game under way will count as a loss.")

    def _prove(self, game: Game) -> None:
        def receive(solution: Solution) -> None:
            if solution.verdict is Verdict.WINNABLE:
                self._session.note_winnable(game)

        search = self._providers.search(game.history.start, _SECONDS_TO_CONFIRM_WINNABLE)
        self._session.tasks.start("prove", search, receive)
