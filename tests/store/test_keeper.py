import random
from datetime import date, datetime

import pytest
from tables import played, solution, wander

from spiderqt.api import DEAL
from spiderqt.game.daily import Crown
from spiderqt.store import spider_file
from spiderqt.store.preferences import Preferences

DAY = date(2028, 2, 29)


def win(keeper):
    for action in solution(str(keeper.game.name)):
        keeper.game.play(action)
    return keeper.save()


def outcomes(store):
    return [(result.deal, result.won) for result in store.results()]


def test_every_action_is_there_after_a_restart_of_the_program(launch):
    rng = random.Random(5)
    _, keeper = launch()
    keeper.open(played("2-9", []))
    for _ in range(12):
        for game in wander(keeper.game, rng, 25):
            if rng.random() < 0.1:
                game.charge_hint()
            keeper.save()
        _, keeper = launch()
        assert spider_file.dumps(keeper.game) == spider_file.dumps(game)
    assert keeper.game.assisted


def test_saving_a_move_writes_no_more_as_the_game_grows(launch):
    store, keeper = launch()
    keeper.open(played("1-1", []))
    writes, write = [], store.database.write
    store.database.write = lambda statements: (writes.append(len(statements)), write(statements))
    for action in solution("1-1")[:-1]:
        keeper.game.play(action)
        keeper.save()
    assert len(set(writes)) == 1


def test_a_win_counts_once_whatever_follows(launch):
    store, keeper = launch()
    keeper.open(played("1-1", []))
    before = spider_file.dumps(keeper.game)
    assert win(keeper) == ["score", "moves", "time"]
    keeper.game.undo()
    keeper.save()
    store, keeper = launch()
    keeper.game.redo()
    assert keeper.save() == []
    keeper.open(spider_file.loads(before))
    assert win(keeper) == []
    keeper.game.undo()
    keeper.open(played("1-2", []))
    assert outcomes(store) == [("1-1", True)]
    assert store.past_game(store.results()[0].id).position.won


def test_opening_a_file_that_was_won_elsewhere_is_no_win(launch):
    store, keeper = launch()
    keeper.open(played("1-1", solution("1-1")))
    keeper.save()
    assert outcomes(store) == []


def test_only_giving_up_a_game_with_a_move_is_a_loss(launch):
    store, keeper = launch()
    keeper.open(played("1-1", []))
    keeper.open(played("1-2", [DEAL]))
    store, keeper = launch()
    saved = spider_file.dumps(keeper.game)
    keeper.open(spider_file.loads(saved))
    assert outcomes(store) == []
    keeper.open(played("1-3", []))
    assert outcomes(store) == [("1-2", False)]
    keeper.open(spider_file.loads(saved))
    keeper.game.undo()
    win(keeper)
    assert outcomes(store) == [("1-2", False), ("1-2", True)]


def test_dailies_keep_their_own_games(launch):
    store, keeper = launch()
    keeper.open(played("4-1", [DEAL]))
    for suits in (1, 2):
        keeper.open(keeper.daily(DAY, suits, "classic"))
        keeper.game.play(*[DEAL] * suits)
        keeper.save()
    store, keeper = launch()
    assert (keeper.game.daily, keeper.game.suits) == (DAY, 2)
    assert keeper.daily(DAY, 1, "classic").tally().moves == 1
    keeper.open(keeper.shelved())
    assert (str(keeper.game.name), keeper.game.tally().moves) == ("4-1", 1)
    assert outcomes(store) == [] and len(store.slots_under_way()) == 3


def test_neither_reopening_a_daily_nor_an_earlier_save_refunds_a_hint(launch):
    _, keeper = launch()
    keeper.open(keeper.daily(DAY, 1, "classic"))
    earlier = spider_file.dumps(keeper.game)
    keeper.game.charge_hint()
    keeper.open(played("4-1", []))
    assert keeper.daily(DAY, 1, "classic").free_hints == 2
    keeper.open(spider_file.loads(earlier))
    assert keeper.game.free_hints == 2


def test_a_crown_only_improves_and_outlives_a_reset(launch):
    store, keeper = launch()
    for assisted, crown in [(True, Crown.SILVER), (False, Crown.GOLD), (True, Crown.GOLD)]:
        keeper.open(keeper.daily(DAY, 1, "classic"))
        keeper.game.started, keeper.game.assisted = datetime(2028, 2, 29, 9), assisted
        win(keeper)
        assert store.crowns() == {(DAY, 1): crown}
    store.reset_statistics()
    keeper.save()
    assert store.results() == [] and store.crowns()


@pytest.mark.parametrize("settings", [{}, {"suits": 3, "sound": "false", "animation": -1, "x": 1}])
def test_senseless_preferences_take_their_defaults(settings):
    assert Preferences.read(settings | {"theme": "midnight"}) == Preferences(theme="midnight")
