"""Kinds of deal, the relaxed rule, the suggestions, and what is kept with a result."""

import random
from datetime import timedelta

import pytest
from tables import deal, endgame, played, solution

from spiderqt.api import DEAL
from spiderqt.engine.game import Game, now
from spiderqt.engine.rules import RELAXED
from spiderqt.play.choosing import Request
from spiderqt.play.dealing import Difficulty, easier, harder
from spiderqt.play.preferences import rising_grade
from spiderqt.progress.grades import GRADER, GRADES, DealKind, grade_deal
from spiderqt.progress.results import Result
from teaching.players import play_greedily


def finish(program):
    """Wins the game on the table, and gives its result once that is complete."""
    program.play(*solution(str(program.game.name)))
    program.wait(lambda: program.store.result(program.game.id).grader)
    return program.store.result(program.game.id)


def test_a_grade_is_remembered_for_its_level_and_the_next_deal_is_ready(launch):
    program = launch()
    program.games.new_of_kind(2, DealKind.HARD)
    program.wait(lambda: program.session.player_game)
    first = program.game
    assert (first.suits, first.winnable, grade_deal(first.name)) == (2, True, DealKind.HARD)

    program = launch()
    assert program.settings.preferences.kind(1) is DealKind.WINNABLE
    program.games.supply.stock_up()
    program.wait(lambda: not program.tasks.running("deal 2 hard"))
    program.games.new()
    assert program.game.name != first.name and grade_deal(program.game.name) is DealKind.HARD
    program.games.new_of_kind(2, DealKind.RANDOM)
    assert not program.game.winnable


def test_a_result_keeps_its_grade_par_and_undos(launch):
    program = launch()
    program.session.open(played("1-2", [DEAL]))
    program.session.open(played("1-1", [DEAL]))
    program.session.restart()
    won = finish(program)
    assert (won.grade, won.grader, won.undos) == ("easy", GRADER, 1)
    assert 70 < won.par <= won.moves and won.first_run is not None
    program.wait(lambda: program.store.results()[0].grader)
    lost = program.store.results()[0]
    assert (lost.grade, lost.par, lost.undos, lost.first_run) == ("expert", None, 0, None)


def test_the_option_relaxes_a_game_only_before_its_first_move(launch):
    program = launch()
    program.games.open(played("1-1", []))
    program.session.charge_hint()
    program.settings.prefer(relaxed=True)
    assert program.game.rules.relaxed and program.game.free_hints == 2
    program.play(DEAL)
    program.settings.prefer(relaxed=False)
    assert program.game.rules.relaxed and "keeps the rule" in program.told[-1]
    assert launch().game.rules.relaxed


def test_new_and_pasted_games_follow_the_option_but_dailies_do_not(launch):
    program = launch()
    program.settings.prefer(relaxed=True)
    program.games.choose_level(1)
    program.wait(lambda: program.session.player_game)
    assert program.game.rules.relaxed and program.game.winnable
    program.games.open_daily(now().date(), 1)
    assert not program.game.rules.relaxed
    program.games.open(Game.begin(endgame("KS QS JS", stock="10S 9S 8S 7S 6S 5S 4S 3S 2S AS")))
    program.play(DEAL)
    assert program.game.position.rows_left == 0


def test_the_flag_relaxes_one_run_of_the_program(launch):
    program = launch()
    program.games.launch(Request(suits=4, rules=RELAXED))
    program.games.new()
    assert program.game.rules.relaxed
    program = launch()
    program.games.new()
    assert not program.game.rules.relaxed


def test_relaxed_wins_neither_set_nor_block_a_strict_record(launch):
    program = launch()
    program.session.open(Game.begin(played("1-1", []).name, rules=RELAXED))
    assert finish(program).relaxed and program.earned().records == []
    program.session.open(played("1-1", []))
    assert not finish(program).relaxed and program.earned().records == ["score", "moves", "time"]


def test_a_game_under_way_is_resumed_when_its_deal_is_opened_again_even_if_it_is_lost(launch):
    program = launch()
    program.session.open(game := played("2-500001", play_greedily(deal("2-500001"))))
    program.wait(lambda: program.session.at_dead_end)
    program.games.open(played("2-500001", []))
    assert program.game is game and (program.questions, program.outcomes) == ([], [])
    program.games.choose_level(4)
    program.games.open(played("2-500001", []))
    assert (program.game.id, program.game.position) == (game.id, game.position)


def test_only_a_deal_that_is_known_to_be_winnable_shows_its_grade(launch):
    program, game = launch(), played("1-1", [])
    program.wait(lambda: program.grades.of(game.name))
    assert program.grades.to_show(game) is None
    game.winnable = True
    assert program.grades.to_show(game) is DealKind.EASY


def test_after_a_daily_new_offers_the_other_game_first_and_the_next_daily_too(launch):
    program, today = launch(), now().date()
    program.session.open(played("1-1", [DEAL]))
    program.games.open_daily(today - timedelta(1), 1)
    finish(program)
    program.games.new()
    assert list(program.questions[-1].choices) == [
        "Go Back to It",
        "New Game",
        "Play Today’s Daily",
    ]
    program.answer("Play Today’s Daily")
    assert program.game.daily == today and len(program.outcomes) == 1


def test_a_step_up_is_suggested_once_after_five_wins(launch):
    program, suggested = launch(), []
    for _ in range(6):
        program.session.open(played("1-1", solution("1-1")[:-1]))
        program.play(solution("1-1")[-1])
        suggested.append(program.endings[-1].suggestion)
    assert suggested == [None] * 4 + [Difficulty(2, DealKind.EASY), None]


@pytest.mark.parametrize("slip", ["a loss", "help"])
def test_no_step_up_is_suggested_with_a_loss_or_help_among_the_five(launch, slip):
    program = launch()
    program.session.open(played("1-2", [DEAL]))
    if slip == "help":
        program.session.mark_assisted()
        program.session.restart()
        program.session.perform(solution("1-2"))
    for _ in range(4):
        program.session.open(played("1-1", solution("1-1")[:-1]))
        program.play(solution("1-1")[-1])
    assert len(program.outcomes) == 5 and program.endings[-1].suggestion is None


def test_easier_deals_are_offered_once_at_the_fourth_loss(launch):
    program, offered = launch(), []
    for number in range(1, 6):
        program.session.open(played(f"4-{number}", [DEAL]))
        program.games.new()
        offered.append(program.questions.pop().choices.get("Try Easier Deals"))
    assert list(map(bool, offered)) == [False, False, False, True, False]
    offered[3]()
    program.wait(lambda: not program.game.under_way)
    assert (program.game.suits, grade_deal(program.game.name)) == (4, DealKind.EASY)


@pytest.mark.parametrize(
    ("difficulty", "lower", "higher"),
    [
        ((1, "easy"), None, (1, "medium")),
        ((2, "easy"), (1, "expert"), (2, "medium")),
        ((2, "winnable"), (2, "easy"), (4, "easy")),
        ((4, "random"), (4, "easy"), (4, "hard")),
        ((4, "expert"), (4, "hard"), None),
    ],
)
def test_the_next_difficulty_each_way(difficulty, lower, higher):
    assert (easier(Difficulty(*difficulty)), harder(Difficulty(*difficulty))) == (lower, higher)


def test_a_new_players_deals_rise_from_easy_until_they_choose_a_kind(launch):
    program = launch()
    program.games.launch(Request())
    program.wait(lambda: program.session.player_game)
    grades = []
    for _ in range(4):
        grades.append(grade_deal(program.game.name))
        finish(program)
        program.games.new()
        program.wait(lambda: not program.game.position.won)
    assert grades == [DealKind.EASY] * 3 + [DealKind.MEDIUM]
    assert (program.settings.kind(2), program.settings.kind(4)) == (DealKind.EASY, DealKind.RANDOM)
    assert program.settings.chosen_kind(1) is None
    for kind in (DealKind.MEDIUM, DealKind.WINNABLE, None):
        program.games.new_of_kind(1, kind)
        program = launch()
        assert program.settings.chosen_kind(1) is kind
    assert program.settings.kind(1) is DealKind.MEDIUM


def test_anyone_can_ask_for_rising_deals_at_any_level(launch):
    program = launch()
    program.games.new_of_kind(4, None)
    program.wait(lambda: program.session.player_game)
    assert program.game.winnable and grade_deal(program.game.name) is DealKind.EASY


@pytest.mark.parametrize(
    ("games", "grade"),
    [("WW", "easy"), ("LLWWW", "medium"), ("WWWL", "easy"), ("WWWWL", "medium")],
)
def test_a_grade_takes_three_more_wins_than_losses(games, grade):
    sample = Result.of(played("1-1", []))
    assert rising_grade(sample._replace(won=game == "W") for game in games) == grade


def test_the_rising_grade_never_skips_one():
    rng, results, before = random.Random(1), [], DealKind.EASY
    sample = Result.of(played("1-1", []))
    seen = set()
    for number in range(2000):
        results.append(sample._replace(won=rng.random() < (0.8 if number // 50 % 2 else 0.3)))
        grade = rising_grade(results[-60:])
        assert abs(GRADES.index(grade) - GRADES.index(before)) <= 1
        seen.add(before := grade)
    assert seen == set(GRADES)


def test_a_player_with_saved_games_keeps_deals_of_any_grade(launch):
    launch().session.open(played("1-1", [DEAL]))
    program = launch()
    program.games.launch(Request())
    assert program.settings.kind(1) is DealKind.WINNABLE


@pytest.mark.parametrize("facts", [{"daily": "2027-01-31"}, {"deal": None}, {"assisted": True}])
def test_dailies_written_positions_and_assisted_wins_raise_no_grade(facts):
    win = Result.of(played("1-1", []))._replace(won=True)
    assert rising_grade([win, win, win._replace(**facts)]) is DealKind.EASY
