"""Takes random play into every activity, and far enough in each to reach what it saves."""

import re
from itertools import cycle
from pathlib import Path

from assist.test_study import as_seen
from PySide6.QtWidgets import QAbstractButton
from tables import deal, played, solution

import spiderqt
from spiderqt.engine.game import now
from spiderqt.learn.course import LESSONS
from spiderqt.learn.solving import Solving
from spiderqt.play.activities import Command, Welcome
from spiderqt.review.reading import Review, WholeGame
from spiderqt.ui.screens.study import CardsDialog


def _activities():
    """Read from the source, so that a new one must be given a way in below."""
    source = "".join(path.read_text("utf-8") for path in Path(spiderqt.__path__[0]).rglob("*.py"))
    parents, found = dict(re.findall(r"^class (\w+)\((\w+)\)", source, re.MULTILINE)), {"Activity"}
    while more := {name for name, parent in parents.items() if parent in found} - found:
        found |= more
    return found - {"Activity", "Replay"}


ACTIVITIES = _activities()


class Wanderer:
    def __init__(self, player, rng):
        self.player, self.rng = player, rng
        self.app, self.session = player.app, player.app.session
        trainer = self.app.trainer
        ways = [
            lambda: player.start(Welcome, self.session.player_game),
            lambda: trainer.begin_lesson(rng.choice(LESSONS[:3])),
            lambda: trainer.begin_lesson(rng.choice(LESSONS[3:])),
            lambda: trainer.begin_lesson(rng.choice(LESSONS[3:]), 1),
            trainer.begin_puzzle,
            lambda: trainer.begin_daily_puzzle(now().date()),
            trainer.begin_due,
            lambda: player.commands.files.open_text(as_seen(deal(f"{rng.choice([1, 2, 4])}-3"))),
            *(self._pause, self._win, self._review, self._whole_game, self._watch),
        ]
        rng.shuffle(ways)
        self._ways = cycle(ways)

    def go_elsewhere(self):
        next(self._ways)()

    def go_on(self):
        """As a player would who follows the words beside the table."""
        activity = self.session.activity
        way = isinstance(activity, Solving) and activity.task.way_on(activity.line)
        if activity.words.mark and activity.allows(Command.MOVE):
            self.player.play(activity.words.mark)
        elif way and self.rng.random() < 0.8:
            self.player.play(way[0])
        elif choices := list(activity.words.choices.values())[:-1]:
            self.rng.choice(choices)()
        elif actions := activity.position.legal_actions():
            self.player.play(self.rng.choice(actions))

    def answer(self):
        """Gives a study table its card, or takes a question's last choice."""
        dialog = self.player.dialog
        if isinstance(dialog, CardsDialog):
            self.rng.choice([each for each in dialog.buttons.values() if each.isEnabled()]).click()
        else:
            dialog.findChildren(QAbstractButton)[-1].click()

    def _open(self, moves):
        self.session.open(played("1-1", solution("1-1")[:moves]))

    def _pause(self):
        self._open(2)
        self.session.toggle_pause()

    def _win(self):
        self._open(-1)
        self.session.perform(solution("1-1")[-1:])

    def _review(self):
        # Play at random, which has mistakes to practise.
        game = played(f"2-{self.rng.randint(2, 20)}", [])
        for _ in range(6):
            game.play(self.rng.choice(game.position.legal_actions()))
        self.session.start(Review(self.session, self.app.reviewer, self.app.trainer, game, None))

    def _whole_game(self):
        self._review()
        review = self.session.activity
        self.player.wait(lambda: review.report.final)
        self.session.start(WholeGame(review))

    def _watch(self):
        self._open(-12)
        self.session.mark_assisted()
        self.app.solver.watch()
        self.player.wait(lambda: self.player.screen)
