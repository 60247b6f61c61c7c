"""Backups, the warning that saving has failed, and what a restore brings."""

import sqlite3
from contextlib import closing

import pytest
from store.disks import full_disk
from tables import played

from spiderqt.engine.actions import DEAL
from spiderqt.play import upkeep
from spiderqt.play.upkeep import describe_arrivals
from spiderqt.store import backups
from spiderqt.store.merge import Arrivals


@pytest.fixture(autouse=True)
def haste(monkeypatch):
    monkeypatch.setattr(upkeep, "_FIRST_CHECK_SECONDS", 0)
    monkeypatch.setattr(upkeep, "_CHECK_SECONDS", 0.01)


def backed_up_results(program):
    program.wait(lambda: not any(map(program.tasks.running, ("first check", "backup"))))
    (file,) = backups.find(program.store.database.path)
    with closing(sqlite3.connect(file)) as copy:
        return copy.execute("SELECT deal FROM results").fetchall()


def test_a_backup_follows_the_launch_and_each_result_but_no_dead_end(launch):
    program = launch()
    program.session.open(played("1-1", [DEAL]))
    program.upkeep.begin()
    assert backed_up_results(program) == []
    program.session.note_dead_end()
    assert not program.tasks.running("backup")
    program.session.open(played("1-2", []))
    assert backed_up_results(program) == [("1-1",)]


def test_a_full_disk_is_told_at_once_stops_the_backups_and_is_got_over_unasked(launch):
    program, told, checks = launch(), [], []
    program.session.open(played("1-1", [DEAL]))
    program.upkeep.problem_changed.connect(lambda: told.append(bool(program.upkeep.problem)))
    program.upkeep.checked.connect(lambda: checks.append(program.store.problem))
    with full_disk():
        program.play(DEAL)
        assert told == [True]
        program.upkeep.begin()
        program.wait(lambda: not program.tasks.running("first check"))
        assert not program.tasks.running("backup") and not checks
    program.wait(lambda: checks)
    assert (told, checks) == ([True, False], [None])
    program.kill()
    assert launch().game.history.line() == [DEAL, DEAL]


def exported(program, file, **preferences):
    program.settings.prefer(**preferences)
    program.store.export(file)
    return file


@pytest.mark.parametrize(
    ("own", "line", "arrived"),
    [
        ({"suits": 2}, [], ("right", True, True)),
        ({"suits": 2}, [DEAL], ("right", False, False)),
        ({"volume": 50}, [], ("left", False, False)),
    ],
)
def test_restored_preferences_replace_none_and_make_no_game_assisted(
    launch, tmp_path, own, line, arrived
):
    theirs = {"stock": "right", "show_odds": True, "warn_before_deal": True}
    file = exported(launch(tmp_path / "there"), tmp_path / "export", **theirs)
    program = launch()
    program.settings.prefer(**own)
    program.session.open(played("2-1", line))
    program.restore(file)
    assert tuple(getattr(program.preferences, name) for name in theirs) == arrived


def test_a_game_that_turns_up_late_is_told_of_once_and_a_restored_one_not_at_all(launch, tmp_path):
    there = launch(tmp_path / "there")
    there.session.open(played("1-1", [DEAL]))
    file = exported(there, tmp_path / "export")
    for asked in (True, False):
        program, told = launch(tmp_path / str(asked)), []
        program.session.open(played("1-2", [DEAL]))
        program.upkeep.games_set_aside.connect(lambda told=told: told.append("found"))
        if asked:
            program.restore(file)
        else:
            program.store.restore(file)
        for _ in range(2):
            program.settle()
        assert program.store.count_set_aside() == 1 and told == ["found"] * (not asked)


@pytest.mark.parametrize(
    ("arrivals", "more"),
    [
        (Arrivals(2, 1, 0, False), []),
        (Arrivals(2, 1, 0, True), ["The file is damaged, so something may be missing."]),
        (Arrivals(2, 1, 3, True), ["The file is damaged: 3 entries could not be read."]),
        (Arrivals(2, 1, 0, False, ("oak",)), ["These decks and tables have arrived: oak."]),
    ],
)
def test_a_restore_says_what_came_and_what_did_not(arrivals, more):
    counts = ["2 games have arrived.", "1 game was here already."]
    assert describe_arrivals(arrivals) == counts + more


def test_a_game_set_aside_before_the_launch_is_no_news(launch, tmp_path):
    program, told = launch(), []
    for name in ("1-1", "1-2"):
        program.session.play_on(played(name, [DEAL]))
    file = exported(program, tmp_path / "export")
    program = launch()
    program.upkeep.games_set_aside.connect(lambda: told.append("found"))
    program.store.restore(file)
    program.settle()
    assert program.store.count_set_aside() == 1 and not told
