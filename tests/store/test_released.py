"""Files in tests/compat/saves are as a release wrote them. Add more; never change one."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from tables import deal

from spiderqt.api import DEAL
from spiderqt.files import read_text
from spiderqt.play.preferences import Preferences
from spiderqt.progress.awards import Career, stars_for
from spiderqt.progress.crowns import Crown, Crowns
from spiderqt.store import schema, spider_file
from spiderqt.store.store import Store

SAVES = Path(__file__).parent.parent / "compat" / "saves"


@pytest.fixture(autouse=True)
def when_all_is_due(monkeypatch):
    monkeypatch.setattr("spiderqt.learn.record.now", lambda: datetime(2027, 2, 1, tzinfo=UTC))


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


def test_results_of_version_1_earn_their_awards_and_are_then_graded(launch, player_folder):
    player_folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAVES / "database-1.db", player_folder / "spiderqt.db")
    program = launch()
    store = program.store
    earned = {
        a.title for a in Career(store.results()).achievements(Crowns(store.crowns())) if a.earned
    }
    # That release kept no count of Undos, so it earns nothing that needs one.
    assert earned == {"First Web", "Two Colours", "Crowned"}
    program.results.catch_up()
    program.wait(lambda: not store.ungraded(1))
    results = store.results()
    assert [r.grade for r in results[:2] + results[3:]] == ["easy", "expert", "expert"]
    assert [sum(stars_for(r)) for r in results] == [2, 2, 1, 0]


def test_a_database_of_version_2_opens_whole(launch, player_folder):
    player_folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAVES / "database-2.db", player_folder / "spiderqt.db")
    program = launch()
    game, store = program.game, program.store

    assert (str(game.name), game.rules.relaxed, line(game)) == ("4-1", True, "deal")
    results = store.results()
    assert [(r.deal, r.won, r.relaxed, r.undos, r.grade, r.grader, r.par) for r in results] == [
        ("1-858514281067", True, False, 0, "expert", 1, 94),
        ("2-2", False, False, 1, "expert", 1, None),
        ("2-7", True, True, 0, "easy", 1, 104),
    ]
    assert (results[0].first_run, results[0].accuracy, results[0].luck) == (2, 87, -0.125)
    assert [store.past_game(r.id).rules.relaxed for r in results] == [False, False, True]
    assert store.crowns() == {(date(2026, 12, 25), 1): Crown.GOLD}
    assert store.was_helped(store.past_game(results[1].id))
    due = store.learning.due(datetime(2027, 1, 1, tzinfo=UTC))
    assert [(each.played, each.better) for each in due] == [("deal", "8>1")]
    assert program.settings.preferences == Preferences(grade_2="easy", relaxed=True, awards=False)
    assert not (store.problem or store.take_news())


def test_an_export_of_version_2_brings_its_awards_exercises_and_settings(launch, tmp_path):
    program = launch()
    arrivals = program.restore(Path(shutil.copy(SAVES / "export-2.db", tmp_path)))
    assert (arrivals.added, arrivals.unreadable, arrivals.damaged) == (7, 0, False)
    results, crowns = program.store.results(), Crowns(program.store.crowns())
    # As that release itself counted them.
    assert [sum(stars_for(result)) for result in results] == [3, 3, 3, 3, 3, 0]
    assert {each.title for each in Career(results).achievements(crowns) if each.earned} == {
        *("First Web", "Two Colours", "The Full Pack", "No Looking Back", "On Your Own"),
        *("Early Harvest", "Quick Fingers", "Three Stars", "An Expert", "Master Weaver"),
    }
    assert sorted(each.id[:4] for each in program.trainer.due()) == ["7188", "a6cb", "da60"]
    assert (str(program.game.name), program.game.history.cursor) == ("2-4", 19)
    assert program.game.history.can_redo
    assert program.preferences == Preferences(
        suits=2,
        grade_2="medium",
        winnable_4=True,
        hint="prospector",
        scoring="vegas",
        theme="neon",
        back="tartan",
        table="walnut",
        chrome="dark",
        own_index="never",
        stock="right",
        text_size=120,
        animation=50,
        volume=40,
        move_stacks=True,
        show_odds=True,
    )


def check_version_3(program):
    store, record = program.store, program.trainer.record
    assert (str(program.game.name), line(program.game)) == ("2-4", "deal 1>3")
    aside = sorted((str(game.name), line(game)) for game in store.set_aside())
    assert aside == [("2-4", "deal deal"), ("2-5", "deal")]
    results = store.results()
    assert [(r.deal, r.won, r.grade, r.par, r.accuracy, r.accuracy_scale) for r in results] == [
        ("1-858514281067", True, "expert", 94, 78, 2),
        ("2-3", False, "hard", None, 13, 2),
    ]
    assert store.crowns() == {(date(2026, 12, 25), 1): Crown.SILVER}
    assert store.was_helped(store.past_game(results[1].id))
    assert (record.done("lesson"), record.done("daily")) == ({"moving"}, {"2026-12-25"})
    assert (record.standing().rating, record.standing().tried) == (918, {"0028ba64", "00336c84"})
    due = sorted(getattr(each, "solution_text", each) for each in record.due())
    assert due == ["00336c84", "2>7 2>5", "8>5"]
    assert [program.settings.chosen_kind(suits) for suits in (1, 2, 4)] == [None] * 3
    assert program.preferences.warn_before_deal and program.preferences.theme == "oak"
    program.offer_saved_study()
    program.session.notices.choose("Back to the Study Table")
    assert program.session.activity.position.view() == deal("4-1").view()
    assert not (store.problem or store.take_news())


def test_a_database_of_version_3_opens_whole(launch, player_folder):
    player_folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAVES / "database-3.db", player_folder / "spiderqt.db")
    check_version_3(launch())


def test_an_export_of_version_3_restores_whole(launch, player_folder, tmp_path):
    program = launch()
    arrivals = program.restore(Path(shutil.copy(SAVES / "export-3.db", tmp_path)))
    assert (arrivals.art, arrivals.to_install) == (("oak",), ("suggesting",))
    assert (player_folder / program.preferences.photograph).read_bytes().startswith(b"\xff\xd8")
    check_version_3(program)


def test_each_schema_has_its_sample():
    assert len(list(SAVES.glob("database-*.db"))) == len(schema.MIGRATIONS)


def contents_once_opened(folder):
    with closing(Store(folder)) as store:
        assert not (store.problem or store.merging or store.take_news())
        tables = schema.tables(len(schema.MIGRATIONS))
        return {name: store.database.read(f"SELECT * FROM {name}") for name in tables}


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS)))
def test_a_migration_that_is_killed_before_any_statement_loses_nothing(
    player_folder, tmp_path, monkeypatch, version
):
    player_folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAVES / f"database-{version}.db", player_folder / "spiderqt.db")
    left_by_kills, connect = [], sqlite3.connect

    def copy_files(statement):
        if not statement.startswith(("SELECT", "PRAGMA table_info")):
            folder = tmp_path / f"killed-{len(left_by_kills)}"
            # SQLite makes the log's index again, and Windows would not let it be read.
            index = shutil.ignore_patterns("*-shm")
            left_by_kills.append(shutil.copytree(player_folder, folder, ignore=index))

    def watched(path, **options):
        connection = connect(path, **options)
        if path != ":memory:":
            connection.set_trace_callback(copy_files)
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", watched)
        Store(player_folder).close()
    whole = contents_once_opened(player_folder)
    assert len(left_by_kills) > 15 and whole["results"] and whole["steps"]
    for folder in left_by_kills:
        assert contents_once_opened(folder) == whole, folder.name
