"""Files in tests/compat/saves are as a release wrote them. Add more; never change one."""

import shutil
from datetime import date
from pathlib import Path

from spiderqt.api import DEAL
from spiderqt.files import read_text
from spiderqt.game.daily import Crown
from spiderqt.game.preferences import Preferences
from spiderqt.store import spider_file

SAVES = Path(__file__).parent.parent / "compat" / "saves"


def line(game):
    return " ".join(map(str, game.history.line()))


def check_game(game):
    assert (str(game.name), game.scoring, game.winnable) == ("2-40001", "windows", True)
    assert (game.free_hints, game.assisted, game.under_way) == (2, False, True)
    tally = game.tally()
    assert (tally.moves, tally.undos, tally.seconds) == (4, 2, 63)
    assert line(game) == "6>5 4>6 10>2 3>6"
    game.redo()
    game.redo()
    assert line(game) == "6>5 4>6 10>2 3>6 5>3x2 8>10"
    for _ in range(6):
        game.undo()
    # That is back past a restart, to the position for which a hint was charged.
    assert line(game) == "6>5" and game.hint_is_paid


def test_a_saved_game_of_version_1_opens_whole():
    check_game(spider_file.loads(read_text(SAVES / "game-1.spider")))


def test_a_database_of_version_1_opens_whole(launch, player_folder):
    player_folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAVES / "database-1.db", player_folder / "spiderqt.db")
    program = launch()
    store = program.store

    check_game(program.game)
    assert sorted(store.slots_under_way()) == ["2026-12-25/4", "level/2"]
    daily = store.load("2026-12-25/4")
    assert (daily.history.line(), daily.scoring) == ([DEAL], "sun")
    assert store.crowns() == {
        (date(2026, 12, 24), 2): Crown.SILVER,
        (date(2026, 12, 25), 1): Crown.GOLD,
    }
    results = store.results()
    assert [(r.deal, r.won, r.assisted, r.score, r.moves, r.seconds) for r in results] == [
        ("1-1", True, False, 1180, 120, 301),
        ("1-858514281067", True, False, 1184, 116, 415),
        ("2-108518573555", True, True, 1170, 130, 720),
        ("4-2", False, False, 498, 2, 0),
    ]
    assert [store.past_game(r.id).position.won for r in results] == [True, True, True, False]
    assert Preferences.read(store.settings()) == Preferences(
        suits=2,
        winnable_4=True,
        theme="midnight",
        hint="simple",
        scoring="windows",
        chrome="dark",
        animation=50,
        sound=False,
        tap_to_move=False,
        move_stacks=True,
        shade_stuck=True,
    )
    assert not (store.problem or store.take_news())
