"""Builds the game, without its window. The window, the commands and the tests all use this."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from spiderqt.assist.dead_ends import DeadEndWatcher
from spiderqt.assist.hints import DealWarning, Hints, LegalMoves, LiveOdds
from spiderqt.assist.solver_help import AutoFinish, SolverHelp
from spiderqt.assist.walkthrough import Walkthrough
from spiderqt.engine.game import Game
from spiderqt.engine.text import BadInput
from spiderqt.host.host import Host
from spiderqt.play.choosing import GameChooser
from spiderqt.play.dealing import Grades, Suggestions
from spiderqt.play.events import Notice
from spiderqt.play.game_over import Results
from spiderqt.play.preferences import Preferences, Settings
from spiderqt.play.providers import Providers
from spiderqt.play.session import Session
from spiderqt.play.tasks import EventLoop, Tasks
from spiderqt.play.upkeep import Upkeep
from spiderqt.store.store import Store

if TYPE_CHECKING:
    from spiderqt.learn.trainer import Trainer
    from spiderqt.review.reviewer import Reviewer


class App:
    def __init__(self, folder: Path, loop: EventLoop, third_party: bool = True) -> None:
        self.folder = folder
        self.tasks = tasks = Tasks(loop)
        self.store = store = Store(folder)
        self.settings = settings = Settings(store)
        self.host = Host(self.notify, third_party=third_party)
        self.providers = Providers(self.host, tasks, settings)
        self.grades = Grades(tasks)
        suggestions = Suggestions(store, settings)
        self.results = Results(store, self.providers, suggestions, tasks)
        self.session = session = Session(store, settings, self.providers, self.results, tasks)
        self.games = GameChooser(session, suggestions)
        self.upkeep = Upkeep(session)

        walkthrough = Walkthrough(session.play)
        self.hints = Hints(session, walkthrough)
        self.legal_moves = LegalMoves(session, walkthrough)
        self.odds = LiveOdds(session)
        DealWarning(session)
        self.solver = SolverHelp(session, walkthrough)
        self.auto_finish = AutoFinish(session)
        dead_ends = DeadEndWatcher(session, self.games, self.solver, self.review)
        self.hints.none_found.connect(dead_ends.tell_no_hint)
        session.game_over.connect(lambda over: self.reviewer.judge_ending(over))

    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    @cached_property
    def reviewer(self) -> Reviewer:
        """Made when first needed, so that the launch does not wait for it."""
        from spiderqt.review.reviewer import Reviewer

        reviewer = Reviewer(self.session)
        reviewer.kept.connect(lambda game, report: self.trainer.keep_exercises(game, report))
        return reviewer

    @cached_property
    def trainer(self) -> Trainer:
        from spiderqt.learn.trainer import Trainer

        return Trainer(self.session, self.games)

    def review(self, game: Game | None = None, at: int | None = None) -> None:
        """By default the latest game. It opens on its summary, or on the mistake `at` that move."""
        from spiderqt.review.reading import Review, latest_game

        try:
            game = game or latest_game(self.session)
        except BadInput as error:
            self.session.announced.emit(str(error))
        else:
            Review(self.session, self.reviewer, self.trainer, game, at).open()

    def offer_saved_study(self) -> None:
        from spiderqt.assist.study import offer_saved_study

        offer_saved_study(self.session)

    def notify(self, text: str) -> None:
        """Safe from any thread."""
        self.tasks.post(lambda: self.session.notices.post(text, Notice(text)))

    def close(self) -> None:
        self.upkeep.check()
        self.session.close()
        self.results.close()
        self.tasks.close()
        self.host.close()
        self.store.close()
