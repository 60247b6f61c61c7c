"""Times saving a move, and opening a very long game, and Learn, Statistics and a win after years.

python tests/benchmarks/saving.py
"""

import os
import random
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from time import perf_counter, sleep, thread_time, time

from PySide6.QtWidgets import QApplication

from spiderqt.api import Limit
from spiderqt.engine.actions import DEAL
from spiderqt.engine.deals import DealName
from spiderqt.engine.game import Game, new_id
from spiderqt.learn.puzzles import puzzles
from spiderqt.play.choosing import Request
from spiderqt.store.learning import Attempt
from spiderqt.store.store import Store
from spiderqt.ui.launch import open_window
from spiderqt.ui.memory import start_collecting_garbage
from spiderqt.ui.qt_app import QtApp

MOVES = 10_000
PAST_GAMES = ATTEMPTS = 50_000


def long_game(moves):
    """Yields the game after each move. It never moves into a dead end."""
    rng, game = random.Random(1), Game.begin(DealName(4, 1))
    while game.history.current.moves < moves:
        actions = [action for action in game.position.legal_actions() if action != DEAL]
        if actions:
            game.play(rng.choice(actions))
            yield game
        else:
            for _ in range(rng.randint(1, 9)):
                game.undo()


def time_saving(folder):
    with closing(Store(folder)) as store:
        times = []
        for game in long_game(MOVES):
            began = perf_counter()
            store.save(game)
            times.append((perf_counter() - began) * 1000)
    for name, part in (("first", times[:1000]), ("last", times[-1000:])):
        print(
            f"saving, {name} 1,000 moves: median {statistics.median(part):.3f} ms, "
            f"mean {statistics.mean(part):.3f} ms, worst {max(part):.1f} ms"
        )


def fill_record(folder):
    *_, game = long_game(170)
    with closing(Store(folder)) as store:
        current = store.current_game()
        for _ in range(PAST_GAMES):
            game.id = new_id()
            store.save(current, game)
        half_won = "UPDATE results SET won = rowid % 2, grade = 'hard', grader = 1, par = 130"
        store.database.write(lambda connection: connection.execute(half_won))
        rng, pack = random.Random(1), list(puzzles().values())
        for number in range(ATTEMPTS):
            puzzle, at = rng.choice(pack), time() - 3600 * (ATTEMPTS - number)
            attempt = Attempt(new_id(), "puzzle", puzzle.id, at, rng.random() < 0.75)
            due = at + 86400 * rng.randint(1, 400)
            store.learning.add_attempt(
                attempt._replace(theme=puzzle.theme, rating=puzzle.rating, due=due)
            )
        puzzles.cache_clear()


def time_winning(app, board):
    """The longest that any one step of a win keeps the window from answering."""
    name = DealName(4, 1)
    *moves, last = app.host.solve(None, name.position(), Limit()).moves
    app.session.open(Game.begin(name))
    app.session.perform(moves)
    start_collecting_garbage()
    # The cards come to rest, and the player takes a second over the last move.
    rested = 0
    while rested < 200:
        QApplication.processEvents()
        rested += board.still
        sleep(0.005)
    holds = []
    while len(holds) < 100 or app.tasks.running("career") or not app.session.over.is_graded:
        began = thread_time()
        if not holds:
            app.session.perform([last])
        QApplication.processEvents()
        holds.append((thread_time() - began) * 1000)
        sleep(0.005)
    print(f"a win holds the window for at most {max(holds):.0f} ms")


def time_opening(folder):
    began = perf_counter()
    app = QtApp(folder)
    window = open_window(app, Request())
    window.grab()
    moves = window.app.session.game.tally().moves
    print(f"window on a game of {moves} moves: {perf_counter() - began:.2f} s")
    for command in (window.commands.learn, window.commands.statistics):
        began, cpu = perf_counter(), thread_time()
        command.trigger()
        dialog = QApplication.activeModalWidget()
        dialog.grab()
        seconds, cpu = perf_counter() - began, thread_time() - cpu
        print(f"{dialog.windowTitle()}: {seconds:.2f} s, of which CPU {cpu:.2f} s")
        dialog.close()
    time_winning(app, window.board)
    window.close()
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SPIDERQT_HOME=home, QT_QPA_PLATFORM="offscreen")
        app = QApplication()
        time_saving(Path(home))
        fill_record(Path(home))
        time_opening(Path(home))
