"""The study table follows a real deal whose hidden cards it is told one by one."""

import re

import pytest
from tables import deal, solution

from spiderqt.api import DEAL, Card, Move, Suit, parse_position
from spiderqt.assist.study import Study
from spiderqt.engine.notation import format_position
from spiderqt.engine.rules import PILES
from spiderqt.engine.validation import UnknownCards


def as_seen(position):
    piles = format_position(position).partition("stock")[0]
    return re.sub(r"\w+ (?=[^:\n]*\|)", "?? ", piles) + f"stock: {position.rows_left} rows\n"


def table(text):
    with pytest.raises(UnknownCards) as unknown:
        parse_position(text)
    return unknown.value.table


def begin(app, text):
    app.games.choose_level(1)
    app.wait(lambda: app.session.player_game)
    app.session.start(study := Study(app.session, table(text)))
    study.asked = []
    study.cards_wanted.connect(study.asked.append)
    return study


def true_card(start, place):
    heap, index = place
    cards = start.piles[heap].down if heap < PILES else start.stock[PILES - heap]
    return cards[index]


def follow(app, study, start, action):
    before = study.position.view()
    app.session.perform([action])
    while study.asked:
        assert study.position.view().piles == before.piles
        study.give({each.place: true_card(start, each.place) for each in study.asked.pop()})


@pytest.mark.parametrize("name", ["1-1", "2-3", "4-1"])
def test_a_whole_game_shows_only_true_cards_and_counts_nowhere(launch, name):
    app, real = launch(), deal(name)
    study, mine = begin(app, as_seen(real)), app.session.player_game
    for action in solution(name):
        follow(app, study, deal(name), action)
        real = real.play(action)
        assert study.position.view().piles == real.view().piles
    assert sorted(study.position.completed) == sorted(real.completed)
    assert app.session.notices.shown.text == "All the runs are complete."
    app.session.notices.choose("Back to My Game")
    assert app.game is mine and not (app.store.results() or app.endings or mine.assisted)


def test_a_card_is_asked_for_again_after_undo_but_not_for_redo(launch):
    app = launch()
    study = begin(app, as_seen(deal("4-1")))
    move = next(action for action in study.position.legal_actions() if isinstance(action, Move))
    for card in (Card(5, Suit.CLUBS), Card(6, Suit.HEARTS)):
        app.session.perform([move])
        ((wanted,),) = study.asked
        study.asked.clear()
        study.give({wanted.place: card})
        app.session.undo()
        app.session.redo()
        assert study.position.piles[move.source].up == (card,) and not study.asked
        app.session.undo()


def test_only_cards_that_the_pack_still_has_are_taken(launch):
    app = launch()
    study = begin(app, as_seen(deal("4-1")) + "suits: 4")
    app.session.perform([DEAL])
    places, seen = [each.place for each in study.asked.pop()], study.position.piles[0].up[0]
    copies = sum(pile.up[0] == seen for pile in study.position.piles)
    assert study.could_be(dict.fromkeys(places[: 2 - copies], seen))
    assert not study.could_be(dict.fromkeys(places[: 3 - copies], seen))


@pytest.mark.parametrize(("stated", "level"), [("", 2), ("suits: 1", None)])
def test_a_new_suit_corrects_a_level_that_was_only_guessed(launch, stated, level):
    app = launch()
    text = "".join(f"{n}: {'?? ' * (5 if n < 5 else 4)}{n}S\n" for n in range(2, 11))
    study = begin(app, f"1: ?? ?? ?? ?? ?? AS\n{text}stock: 50\n{stated}")
    app.session.perform([Move(0, 1)])
    cards = {study.asked[0][0].place: Card(9, Suit.HEARTS)}
    assert study.could_be(cards) == bool(level)
    if level:
        study.give(cards)
        assert study.position.suits == level


def test_hidden_cards_that_were_typed_are_not_asked_for(launch):
    app, real = launch(), deal("4-1")
    row = format_position(real).splitlines()[10]
    study = begin(app, as_seen(real).replace("stock: 5", f"{row}\nstock: 4"))
    app.session.perform([DEAL])
    assert not study.asked and study.position.view() == real.play(DEAL).view()


def test_hints_are_those_of_the_real_game_and_are_free(launch):
    app, real = launch(), deal("4-1")
    study = begin(app, as_seen(real))
    study.own_hint()
    app.wait(lambda: app.session.notices.marked)
    assert app.session.notices.marked == app.host.hints(None, real.view()).hints[0].moves[0]
    assert not app.session.player_game.hinted


def test_the_table_can_be_copied_and_come_back_to(launch):
    app, real = launch(), deal("2-3")
    study = begin(app, as_seen(real))
    for action in solution("2-3")[:40]:
        follow(app, study, real, action)
    assert table(study.as_text()).position.view() == study.position.view()
    assert study.as_text().count("??") == sum(p.hidden for p in study.position.view().piles) + (
        PILES * study.position.rows_left
    )
    app.session.resume()
    app.session.notices.choose("Back to the Study Table")
    assert app.session.activity is study


@pytest.mark.parametrize("moves", [0, 40, -3])
def test_the_table_outlasts_a_kill_until_its_notice_is_closed(launch, moves):
    app, real = launch(), deal("2-3")
    study = begin(app, as_seen(real))
    for action in solution("2-3")[:moves]:
        follow(app, study, real, action)
    app.kill()
    app = launch()
    app.offer_saved_study()
    app.session.notices.choose("Back to the Study Table")
    again = app.session.activity
    assert again.as_text().partition("completed")[0] == study.as_text().partition("completed")[0]
    assert sorted(again.position.completed) == sorted(study.position.completed)
    app.session.resume()
    app.session.notices.close()
    app = launch()
    app.offer_saved_study()
    assert not app.session.notices.shown
