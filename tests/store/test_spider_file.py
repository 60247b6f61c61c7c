import json
import random

import pytest
from tables import nearly_won, played, wander

from spiderqt.api import DEAL
from spiderqt.engine.text import BadInput
from spiderqt.files import decode
from spiderqt.game.game import Game
from spiderqt.store.spider_file import dumps, loads, parse_game

SAVED = dumps(played("4-1", [DEAL, DEAL]))


def edited(**changes):
    return json.dumps(json.loads(SAVED) | changes)


def test_games_round_trip():
    for game in (played("2-5", []), Game.begin(nearly_won(), "sun")):
        list(wander(game, random.Random(1), 150))
        again = loads(dumps(game))
        assert (again.history.steps, again.tally()) == (game.history.steps, game.tally())
        assert dumps(again) == dumps(game)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_change_the_spelling(encoding):
    text = json.dumps(json.loads(SAVED), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert dumps(parse_game(decode(text.encode(encoding)))) == SAVED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVED[:-40], "cut short"),
        (SAVED.replace('"cursor":', "cursor:"), r"line \d+: the saved game is damaged"),
        ('{"a": ' + "[" * 100_000 + "}", "damaged"),
        ("{}", "not a saved SpiderQt game"),
        (edited(version=2), "newer SpiderQt"),
        (edited(start="4-0"), '"start": deal numbers'),
        (edited(steps=["deal", "1>1"]), r"step 2 \('1>1'\) is illegal"),
        (edited(steps=["deal", "1 to 2"]), "step 2: '1' is not a move"),
        (edited(steps=["deal", "restart 9 9 9"]), "step 2: it writes off more"),
        (edited(steps=[7]), '"steps" should be a list of text'),
        (edited(cursor=3), '"cursor" is 3'),
        (edited(undos=-1), '"undos" is out of range'),
        (edited(assisted="no"), '"assisted" should be true or false'),
        (edited(started="soon"), '"started" is not a date'),
        (edited(daily="2027-01-01"), "not those of the daily deal"),
        (edited(milliseconds=1), "edited after it was saved"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_gives_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_game(text)


def test_no_value_of_any_field_gets_past_or_crashes():
    values = [None, True, -1, 1e99, 10**30, "", "\ud800", "9999-99", [], [[]], ["\ud800"], {}]
    for key, usual in json.loads(SAVED).items():
        for value in values:
            if json.dumps(value) != json.dumps(usual):
                with pytest.raises(BadInput):
                    loads(edited(**{key: value}))
