"""What many reviews add up to."""

import random
from functools import cache

import pytest
from tables import deal, played

from spiderqt.api import DEAL
from spiderqt.progress.results import Result
from spiderqt.review.fair import Effort, whole_review
from spiderqt.review.habits import Insights, Reviewed, Slip, Takeaway, stored_reviews, strength_of
from spiderqt.review.themes import Theme
from teaching import players

RESULT = Result.of(played("2-1", [DEAL]))


def game(loss=0.0, slips=(), **facts):
    return Reviewed(RESULT._replace(**facts), Takeaway(Effort(40, 10, loss, loss), slips))


@cache
def games_of_an_early_dealer():
    player, games = players.with_habit(players.deals_early, 0.2, 500), []
    for number in range(1, 5):
        start = deal(f"2-{500_000 + number}")
        report = whole_review(start, players.play(player, start, number))
        games.append(Reviewed(RESULT._replace(id=str(number)), Takeaway.of(report)))
    return games


def test_a_planted_habit_is_named_first_with_an_example_from_those_games():
    games = games_of_an_early_dealer()
    first = Insights.of(games).habits[0]
    assert first.theme is Theme.EARLY_DEAL
    slips = games[int(first.example[0]) - 1].findings.slips
    assert [each.theme for each in slips if each.at == first.example[1]] == [Theme.EARLY_DEAL]


def test_findings_are_stored_whole_and_damaged_ones_are_made_again():
    findings = games_of_an_early_dealer()[0].findings
    assert Takeaway.loads(findings.dumps()) == findings
    assert [Takeaway.loads(text) for text in (None, "[1", "[0, [], []]", "7")] == [None] * 4


def test_one_disaster_is_no_habit_and_a_fault_that_has_stopped_is_an_improvement():
    often = [Slip(Theme.IN_SUIT, 0.05, move, True) for move in range(3)]
    games = [game(slips=often)] * 3 + [game()] * 2 + [game(slips=[Slip(Theme.KINGS, 0.9, 0, True)])]
    found = Insights.of(games)
    assert [(each.theme, each.times, each.trend) for each in found.habits] == [
        (Theme.IN_SUIT, 9, -1),
        (Theme.KINGS, 1, 0),
    ]
    assert found.improved == [Theme.IN_SUIT]


def test_a_fault_seen_once_takes_no_place_from_one_that_recurs():
    once, *recurring = list(Theme)[:4]
    slips = [Slip(theme, 0.01, 0) for theme in recurring * 2] + [Slip(once, 0.9, 0, True)]
    assert [habit.theme for habit in Insights.of([game(slips=slips)]).habits] == recurring


def test_a_player_who_does_not_change_is_seldom_told_of_an_improvement():
    rng = random.Random(0)

    def any_game():
        themes = [theme for theme in Theme for _ in range(10) if rng.random() < 0.1]
        return game(slips=[Slip(theme, 0.05, 0) for theme in themes])

    pages = [Insights.of([any_game() for _ in range(30)]) for _ in range(100)]
    assert sum(bool(page.improved) for page in pages) <= 10


def test_strength_falls_with_the_loss_and_is_surer_from_more_games():
    strong, weak = (strength_of([game(loss), game(loss + 0.5)] * 2) for loss in (0.1, 1.8))
    surer = strength_of([game(0.1), game(0.6)] * 10)
    assert weak.high < strong.low <= surer.low < strong.estimate < surer.high <= strong.high
    assert surer.high - surer.low < strong.high - strong.low


@pytest.mark.parametrize("help_taken", [{"hints": 2}, {"undos": 2}])
def test_a_little_help_does_not_flatter(help_taken):
    assert (
        strength_of([game(0.5, **help_taken)] * 3).estimate < strength_of([game(0.5)] * 3).estimate
    )


@pytest.mark.parametrize("help_taken", [{"assisted": True}, {"undos": 20}, {"undos": None}])
def test_games_with_much_help_say_nothing_of_strength(help_taken):
    assert strength_of([game(0.0, **help_taken)] * 9) is None


def test_past_games_are_reviewed_on_request_and_keep_an_old_accuracy(launch):
    program = launch()
    for number in (1, 2, 3):
        program.session.open(played(f"2-{number}", [DEAL]))
    program.wait(lambda: not stored_reviews(program.store)[1])
    old = program.store.results()[0].id
    program.store.amend_result(old, accuracy=91, accuracy_scale=None)
    program.store.database.write(lambda connection: connection.execute("DELETE FROM reviews"))
    program.reviewer.catch_up(stored_reviews(program.store)[1])
    program.wait(lambda: not program.reviewer.is_catching_up)
    assert Insights.of(stored_reviews(program.store)[0]).habits[0][:2] == (Theme.EARLY_DEAL, 2)
    assert (program.store.result(old).accuracy, program.store.result(old).comparable_accuracy) == (
        91,
        None,
    )
