"""The program as a process: killed, and launched twice. SPIDERQT_KILLS sets how often."""

import json
import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from tables import played
from ui.player import wait_until
from ui.restless import digest, state

from spiderqt.api import DEAL
from spiderqt.store import spider_file
from spiderqt.store.store import Store

KILLS = int(os.environ.get("SPIDERQT_KILLS", "5"))
PROGRAM = [sys.executable, "-m", "spiderqt"]


def play_until_killed(seed, seconds):
    """What it printed, as (saving or shown, what, state)."""
    command = [sys.executable, "-m", "ui.restless", str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        log = [process.stdout.readline()]
        time.sleep(seconds)
        assert process.poll() is None, "the game ended by itself"
        process.kill()
        return [line.split() for line in log + process.stdout.readlines() if line.endswith("\n")]


def since_last_shown(log, what):
    lines = [line for line in log if line[1] == what]
    shown = [index for index, line in enumerate(lines) if line[0] == "shown"]
    return [line[2] for line in lines[shown[-1] :]] if shown else None


def ids_in(store, table):
    return {row[0] for row in store.database.read(f"SELECT id FROM {table}")}


def test_a_kill_loses_nothing_that_was_shown_and_counts_nothing_twice(player_folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent.parent))
    rng, attempts, results = random.Random(KILLS), set(), set()
    for seed in range(KILLS):
        log = play_until_killed(seed, rng.uniform(0, 0.8))
        with closing(Store(player_folder)) as store:
            game = store.current_game()
            assert state(game) in since_last_shown(log, "game")
            assert bool(store.result(game.id)) == game.counted
            if tables := since_last_shown(log, "study"):
                assert digest(store.settings()["study_table"]) in tables

            attempts |= {line[2] for line in log if line[:2] == ["saving", "attempt"]}
            unseen = since_last_shown([["shown", "attempt", "-"], *log], "attempt")
            assert attempts - set(unseen) <= ids_in(store, "attempts") <= attempts
            results |= {line[2] for line in log if line[1] == "result"}
            # The kill may have come between a result's saving and its showing.
            assert results <= ids_in(store, "results")
            assert len(ids_in(store, "results") - results) <= 1
            attempts, results = ids_in(store, "attempts"), ids_in(store, "results")
            assert not (store.problem or store.take_news())
        print(f"{seed + 1} kills: {len(results)} results, {len(attempts)} attempts", flush=True)


def test_a_second_launch_hands_its_arguments_to_the_first(qapp, player_folder, tmp_path):
    def current_name():
        with closing(Store(player_folder)) as store:
            game = store.current_game()
            return game and str(game.name)

    Store(player_folder).close()
    (tmp_path / "two.spider").write_text(spider_file.dumps(played("2-8", [DEAL])))
    with subprocess.Popen([*PROGRAM, "4-7"]) as first:
        try:
            wait_until(lambda: current_name() == "4-7")
            assert (
                subprocess.run([*PROGRAM, "two.spider"], cwd=tmp_path, timeout=60).returncode == 0
            )
            wait_until(lambda: current_name() == "2-8")
            assert first.poll() is None
        finally:
            first.kill()
    # The killed one's lock does not keep the next from starting.
    with subprocess.Popen([*PROGRAM, "--daily", "--suits", "1"]) as third:
        try:
            wait_until(lambda: current_name().startswith("1-"))
        finally:
            third.terminate()


WATCHED_LAUNCH = """
import builtins, json, sys
from PySide6.QtCore import QTimer
from PySide6.QtSvg import QSvgRenderer
from spiderqt.cli.main import main
from spiderqt.ui import launch
from spiderqt.ui.bars import footer
from spiderqt.ui.board import deck
from spiderqt.ui.board.board import Board

# However slow the machine, what is meant to follow the first frame does.
launch._AFTER_FIRST_FRAME_MILLISECONDS = footer._GRADE_MILLISECONDS = 600_000
parsed = []
deck.QSvgRenderer = lambda file: parsed.append(file) or QSvgRenderer(file)

def paint(board, event):
    del Board.paintEvent
    board.paintEvent(event)
    hooked = builtins.__import__.__name__ == "__feature_import__"
    facts = {"cards": len(board.cards.items), "parsed": len(parsed), "hooked": hooked}
    print(json.dumps(facts | {"modules": list(sys.modules)}))
    QTimer.singleShot(0, lambda: play(board.window()))

def play(window):
    window.commands.undo.trigger()
    if window.app.session.game.history.can_undo:
        QTimer.singleShot(5, lambda: play(window))
    else:
        window.close()

Board.paintEvent = paint
sys.exit(main([]))
"""
AFTER_THE_FIRST_FRAME = """
    calendar csv ctypes fsrs miniaudio multiprocessing psutil socket subprocess tomllib tqdm
    PySide6.QtNetwork spiderqt.cli.commands spiderqt.cli.games spiderqt.host.install
    spiderqt.host.isolation spiderqt.learn spiderqt.log spiderqt.progress.awards
    spiderqt.progress.statistics spiderqt.review spiderqt.search spiderqt.store.learning
    spiderqt.ui.dialogs spiderqt.ui.menu spiderqt.ui.panel spiderqt.ui.prompts spiderqt.ui.screens
"""


def watched_launch():
    command = [sys.executable, "-c", WATCHED_LAUNCH]
    launch = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert launch.returncode == 0 and "Traceback" not in launch.stderr, launch.stderr
    return json.loads(launch.stdout)


def test_the_saved_game_is_painted_first_and_with_no_more_loaded_than_it_needs(player_folder):
    with closing(Store(player_folder)) as store:
        store.save(played("2-8", [DEAL]))
    first = watched_launch()
    assert (first["cards"], first["parsed"], first["hooked"]) == (104, 1, False)
    # Windows is asked for the data folder and the language through ctypes.
    needed = {"ctypes"} if sys.platform == "win32" else set()
    assert set(AFTER_THE_FIRST_FRAME.split()) & set(first["modules"]) == needed
    with closing(Store(player_folder)) as store:
        assert not store.current_game().history.line()
    assert watched_launch()["parsed"] == 0


LARGE_BLOCKS = """
import psutil
from PySide6.QtWidgets import QApplication
from ui.player import Player
from spiderqt.folders import data_folder

app = QApplication()
player = Player(data_folder(), "4-1", {"winnable_1": False, "winnable_2": False})
player.wait(lambda: not player.app.tasks.running("give_back_large_blocks"))
resident = []
for _ in range(3):
    block = b"x" * 30 * 2**20
    resident.append(psutil.Process().memory_info().rss)
    del block
print((resident[-1] - psutil.Process().memory_info().rss) >> 20)
player.quit()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it is glibc that would keep it")
def test_the_window_gives_a_large_freed_block_back_to_the_system():
    command = [sys.executable, "-c", LARGE_BLOCKS]
    assert int(subprocess.check_output(command, cwd=Path(__file__).parents[1], timeout=120)) > 20
