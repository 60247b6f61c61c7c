"""Random input through the real window. SPIDERQT_STORM sets the number of actions."""

import gc
import os
import random

import psutil
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog
from tables import played, solution
from ui.wanderer import ACTIVITIES, Wanderer

from spiderqt.ui.screens.study import CardsDialog
from spiderqt.ui.screens.viewer import Viewer

ACTIONS = int(os.environ.get("SPIDERQT_STORM", "1200"))
KEYS = (
    "1 2 3 4 5 6 7 8 9 0 Left Right Up Down Space Return Esc Home End D H M N F U Ctrl+Z Ctrl+Y Tab"
)
OPTIONS = {
    "theme": ["classic", "midnight", "large-print"],
    "back": ["", "tartan"],
    "table": ["", "blue", "slate"],
    "stock": ["left", "right", "bottom"],
    "text_size": [100, 140],
    "scoring": ["classic", "windows", "sun", "calm"],
    "chrome": ["light", "dark"],
    "animation": [0, 50, 100],
    "tap_to_move": [True, False],
    "move_stacks": [True, False],
    "shade_stuck": [True, False],
}


class Storm:
    def __init__(self, player, seed):
        self.player, self.rng = player, random.Random(seed)
        self.wanderer = Wanderer(player, self.rng)
        self.weights = {
            self.legal_move: 20,
            self.wanderer.go_on: 10,
            self.key: 22,
            self.click: 12,
            self.drag: 10,
            self.half_gesture: 8,
            self.let_time_pass: 6,
            self.command: 4,
            self.button: 3,
            self.resize: 1,
            self.prefer: 1,
            self.late_game: 0.5,
        }

    def act(self):
        player = self.player
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(player.dialog, QFileDialog):
            player.dialog.reject()
        elif isinstance(player.dialog, CardsDialog) and self.rng.random() < 0.8:
            self.wanderer.answer()
        elif player.dialog:
            self.rng.choice([self.button, self.key, player.dialog.reject])()
        else:
            self.rng.choices(list(self.weights), list(self.weights.values()))[0]()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def go_elsewhere(self):
        while top := QApplication.activePopupWidget() or self.player.dialog:
            top.close()
        self.wanderer.go_elsewhere()

    def point(self):
        board = self.player.board
        spot = QPoint(self.rng.randrange(board.width()), self.rng.randrange(board.height()))
        return board.mapTo(self.player.window, spot)

    def legal_move(self):
        if actions := self.player.board.resting_layout.position.legal_actions():
            self.player.play(self.rng.choice(actions))

    def key(self):
        self.player.keys(self.rng.choice(KEYS.split()))

    def click(self):
        self.rng.choice([self.player.click, self.player.double_click])(self.point())

    def drag(self):
        self.player.drag(
            self.player.card(self.rng.randint(1, 10), self.rng.randint(1, 4)), self.point()
        )

    def half_gesture(self):
        """Something else happens while the button is down."""
        player, end = self.player, self.point()
        button = self.rng.choice([Qt.MouseButton.LeftButton] * 4 + [Qt.MouseButton.RightButton])
        player.press(player.card(self.rng.randint(1, 10)), button)
        player.hover(end)
        self.rng.choice([self.key, self.resize, self.let_time_pass, self.let_time_pass])()
        player.release(end, button)

    def let_time_pass(self):
        QTest.qWait(self.rng.choice([1, 5, 20]))

    def command(self):
        window = self.player.window
        self.rng.choice([a for a in window.actions() if a is not window.commands.quit]).trigger()

    def button(self):
        owner = self.player.dialog or self.player.window
        self.rng.choice([b for b in owner.findChildren(QAbstractButton) if b.isVisible()]).click()

    def resize(self):
        if not self.player.window.isFullScreen():
            self.player.resize(self.rng.randint(760, 1400), self.rng.randint(480, 900))

    def prefer(self):
        key = self.rng.choice(list(OPTIONS))
        self.player.app.settings.prefer(**{key: self.rng.choice(OPTIONS[key])})

    def late_game(self):
        """Random play alone would never reach completed runs or a win."""
        name = f"{self.rng.choice([1, 2, 4])}-1"
        self.player.app.games.open(played(name, solution(name)[: -self.rng.choice([1, 4, 40])]))


class Ledger:
    """What the data must hold, by what the session has reported."""

    def __init__(self, app):
        self.app, self.store, self.session = app, app.store, app.session
        self.visited, self.own_games, self.wins = set(), set(), set()
        self._begin_visit()
        self.session.activity_changed.connect(self._end_visit)
        self.session.game_over.connect(self._note_ending)
        reset = self.store.reset_statistics
        self.store.reset_statistics = lambda: (reset(), self.wins.clear())

    def check(self):
        game, stored = self.session.player_game, self.store.current_game()
        assert (stored.id, stored.history.cursor) == (game.id, game.history.cursor)
        assert stored.history.steps == game.history.steps
        results = self.store.results()
        assert {each.id for each in results if each.won} == self.wins
        assert {each.id for each in results} <= self.own_games

    def _note_ending(self, over):
        if over.is_win and over.is_stored:
            self.wins.add(over.game.id)

    def _attempts(self):
        query = "SELECT count(*) FROM attempts WHERE kind IN ('puzzle', 'exercise')"
        return self.store.database.read(query)[0][0]

    def _begin_visit(self):
        activity, game = self.session.activity, self.session.player_game
        self.visited.add(type(activity).__name__)
        self.own_games.add(game.id)
        self._visit = activity, game, list(game.history.line()), self._attempts()

    def _end_visit(self):
        activity, game, line, attempts = self._visit
        assert self._attempts() - attempts <= (type(activity).__name__ == "Solving")
        # Play and a win change the game, as does a solver's finish of one that is given up.
        if activity.game is not game and game is self.session.player_game:
            assert list(game.history.line()) == line
        self._begin_visit()


# A button may be released outside a window that has just shrunk.
@pytest.mark.qt_log_ignore("occurs outside target window")
def test_a_storm_of_input_misplaces_no_card_and_loses_no_move(play):
    player = play(welcome=True, animation=100)
    storm, ledger = Storm(player, seed=ACTIONS), Ledger(player.app)
    for number in range(1, ACTIONS + 1):
        storm.act() if number % 70 else storm.go_elsewhere()
        if number % 100 == 0:
            if isinstance(player.screen, Viewer):
                player.screen.set_playing(False)
            player.check_settled_cards()
            player.board.mark(hint=None)
            player.check_screen()
            ledger.check()
        if number % 5000 == 0:
            gc.collect()
            print(f"{number} actions: {psutil.Process().memory_info().rss >> 20} MiB", flush=True)
    assert ledger.visited == ACTIVITIES
    game = player.app.session.player_game
    assert play().game.history.steps == game.history.steps
