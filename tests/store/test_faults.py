import random
import sqlite3
from contextlib import closing

import pytest
from tables import played, solution

from spiderqt.api import DEAL
from spiderqt.store import schema
from spiderqt.store.store import FILE_NAME

GAMES = 300
PAGE = 4096


@pytest.fixture
def file(player_folder):
    return player_folder / FILE_NAME


@pytest.fixture
def veteran(launch, file):
    """The bytes of a database with many past games and one under way."""
    store, keeper = launch()
    for number in range(1, GAMES + 2):
        keeper.open(played(f"1-{number}", [DEAL, DEAL]))
    store.close()
    return file.read_bytes()


def edit(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def spoil(data, start, length):
    return data[:start] + random.Random(start).randbytes(length) + data[start + length :]


@pytest.mark.parametrize(
    ("damage", "least"),
    [
        (lambda data: spoil(data, 0, 100), GAMES),
        (lambda data: spoil(data, data.index(b"1-150") // PAGE * PAGE, PAGE), GAMES - 70),
        (lambda data: data[: -PAGE * 3 - 7], GAMES - 120),
        (lambda data: b"not a database at all" * 300, 0),
    ],
    ids=["header", "page", "truncated", "overwritten"],
)
def test_a_damaged_file_is_set_aside_and_what_can_be_read_is_kept(
    launch, file, veteran, damage, least
):
    file.write_bytes(damaged := damage(veteran))
    store, keeper = launch()
    (aside,) = store.database.set_aside
    assert aside.read_bytes() == damaged
    assert len(store.results()) >= least and store.database.problem is None
    if least:
        assert (str(keeper.game.name), keeper.game.tally().moves) == (f"1-{GAMES + 1}", 2)
    keeper.open(played("4-1", [DEAL]))
    store, keeper = launch()
    assert str(keeper.game.name) == "4-1" and not store.database.set_aside


def test_no_random_damage_stops_play(launch, file, veteran):
    rng = random.Random(2)
    for _ in range(25):
        file.write_bytes(spoil(veteran, rng.randrange(len(veteran)), rng.choice([1, 30, 3000])))
        store, keeper = launch()
        store.results(), store.crowns(), store.slots_under_way()
        keeper.open(played("4-1", [DEAL]))
        store, keeper = launch()
        assert str(keeper.game.name) == "4-1"
        store.close()


def test_a_game_with_a_bad_step_is_kept_up_to_it(launch, file):
    store, keeper = launch()
    keeper.open(played("4-1", [DEAL] * 4))
    edit(file, "UPDATE steps SET command = '1>1' WHERE number = 2")
    store, keeper = launch()
    assert keeper.game.tally().moves == 2 and "step 3" in store.spoilt[0]
    keeper.save()
    assert not launch()[0].spoilt


def test_newer_data_is_never_written(launch, file, veteran):
    edit(file, "PRAGMA user_version = 99")
    newer = file.read_bytes()
    store, keeper = launch()
    keeper.open(played("4-1", [DEAL]))
    store.database.retry()
    assert "newer" in store.database.problem and keeper.shelved()
    store.close()
    assert file.read_bytes() == newer


def test_a_migration_runs_once_and_keeps_the_data(launch, veteran, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x);"))
    for _ in range(2):
        store, _ = launch()
        assert len(store.results()) == GAMES and store.database.read("SELECT * FROM later") == []
        assert not store.database.set_aside


def test_play_goes_on_while_the_disk_is_full_and_is_saved_afterwards(launch, veteran):
    resource = pytest.importorskip("resource")
    store, keeper = launch()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        keeper.open(played("1-1", []))
        for action in solution("1-1"):
            keeper.game.play(action)
            keeper.save()
        store.database.retry()
        meanwhile = store.database.problem, len(store.results())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert meanwhile[0] and meanwhile[1] == GAMES + 2
    store.database.retry()
    assert store.database.problem is None and not store.database.set_aside
    store, keeper = launch()
    assert keeper.game.position.won and len(store.results()) == GAMES + 2


def test_a_folder_that_cannot_be_made_is_retried(launch, player_folder):
    player_folder.write_text("in the way")
    store, keeper = launch()
    keeper.open(played("4-1", [DEAL]))
    assert store.database.problem
    player_folder.unlink()
    assert launch()[1].game.tally().moves == 1


def test_a_locked_file_is_waited_out(launch, file, veteran):
    store, keeper = launch()
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        keeper.game.play(DEAL)
        keeper.save()
        assert "locked" in store.database.problem and len(store.results()) == GAMES
    assert launch()[1].game.tally().moves == 3
