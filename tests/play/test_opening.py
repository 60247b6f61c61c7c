"""What a launch asks for, and what a game keeps or loses as it is opened."""

from tables import played, solution

from spiderqt.api import DEAL
from spiderqt.engine.deals import DealName
from spiderqt.engine.game import Game, now
from spiderqt.engine.rules import RELAXED
from spiderqt.play.choosing import Request
from spiderqt.progress.grades import DealKind


def test_a_second_launchs_request_arrives_whole():
    sent = Request(played("2-1", [DEAL]), 2, False, True, RELAXED, "deck.zip")
    received = Request.decode(sent.encode())
    assert received._replace(game=None) == sent._replace(game=None)
    assert received.game.position == sent.game.position
    assert Request.decode(Request().encode()) == Request()


def test_a_launch_changes_level_only_when_it_asks_for_another(launch):
    program, today = launch(), now().date()
    program.session.open(other := played("2-1", [DEAL]))
    program.games.open_daily(today, 1)
    for suits in (None, 1):
        program.games.launch(Request(suits=suits))
        assert program.game.daily == today
    program.games.launch(Request(suits=2))
    assert program.game.id == other.id


def test_a_game_opened_while_a_deal_is_being_found_stays_on_the_table(launch):
    program = launch()
    program.games.new_of_kind(1, DealKind.WINNABLE)
    assert program.games.supply.waiting
    program.games.open(game := played("2-1", []))
    program.wait(lambda: not program.tasks.running("deal 1 winnable"))
    assert program.game is game


def test_a_deal_that_claims_to_be_winnable_is_called_so_only_once_proven(launch):
    program, game = launch(), played("1-1", [DEAL])
    game.winnable = True
    program.games.try_again(game)
    assert program.game.name == game.name and not program.game.history.steps
    assert not program.game.winnable
    program.wait(lambda: not program.tasks.running("prove"))
    assert program.game.winnable


def test_relaxing_a_random_deal_does_not_make_it_winnable(launch):
    program = launch()
    program.games.open(played("4-1", []))
    program.settings.prefer(relaxed=True)
    assert program.game.rules.relaxed and not program.game.winnable


def test_changing_the_rule_does_not_end_a_pause(launch):
    program = launch()
    program.games.open(played("4-1", []))
    program.session.toggle_pause()
    program.settings.prefer(relaxed=True)
    assert not program.session.play.is_current


def test_a_deal_that_was_won_begins_again_with_all_its_free_hints(launch):
    program = launch()
    program.games.open(played("1-1", []))
    free = program.game.free_hints
    program.session.charge_hint()
    program.session.perform(solution("1-1"))
    program.games.open(played("1-1", []))
    assert program.game.free_hints == free


def test_a_game_takes_the_chosen_scoring_until_its_first_move(launch):
    program = launch()
    program.settings.prefer(scoring="sun")
    program.games.open(played("1-1", []))
    assert program.game.scoring == "sun"
    program.settings.prefer(scoring="calm")
    program.play(DEAL)
    program.settings.prefer(scoring="sun")
    assert program.game.scoring == "calm"


def test_a_launch_opens_the_game_that_it_names(launch):
    program = launch()
    program.games.launch(Request(game := played("2-1", [DEAL])))
    assert program.game is game


def test_help_with_one_deal_does_not_mark_the_next(launch):
    program = launch()
    program.games.open(played("1-1", []))
    program.session.charge_hint()
    program.session.mark_assisted()
    program.games.open(played("1-2", []))
    assert not (program.game.assisted or program.game.hinted)


def test_a_launch_for_the_daily_ends_a_pause_and_takes_the_level_asked_for(launch):
    program = launch()
    program.session.open(played("2-1", [DEAL]))
    program.session.toggle_pause()
    program.games.launch(Request())
    assert program.session.play.is_current
    program.games.launch(Request(suits=4, daily=True))
    assert (program.game.daily, program.game.suits) == (now().date(), 4)


def test_a_launch_relaxes_the_untouched_game_and_a_relaxed_deal_opens_relaxed(launch):
    program = launch()
    program.games.open(Game.begin(DealName(4, 1), rules=RELAXED))
    assert program.game.rules == RELAXED
    program.games.open(played("4-2", []))
    program.games.launch(Request(rules=RELAXED))
    assert program.game.rules == RELAXED


def test_a_relaxed_deal_that_turns_strict_is_proven_again(launch):
    program = launch()
    program.settings.prefer(relaxed=True)
    game = Game.begin(DealName(1, 1), rules=RELAXED)
    game.winnable = True
    program.session.open(game)
    program.settings.prefer(relaxed=False)
    assert not program.game.winnable
    program.wait(lambda: program.game.winnable)
