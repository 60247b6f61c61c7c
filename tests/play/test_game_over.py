"""What a GameOver gathers, and that it is gathered once."""

import threading
from datetime import timedelta

import pytest
from tables import SPADES, deal, follow_hints, played, solution, table

from spiderqt.engine.actions import DEAL
from spiderqt.engine.deals import FIRST_DAY
from spiderqt.engine.game import Game
from spiderqt.engine.notation import parse_actions
from spiderqt.play.game_over import rows_before_first_run
from spiderqt.review import reviewer
from spiderqt.review.fair import fair_review


def win(program, game):
    program.session.open(game)
    program.session.perform(solution(str(game.name)))
    return {each.title for each in program.earned().achievements}


def test_an_achievement_is_credited_to_the_win_that_brought_it(launch):
    program = launch()
    program.session.open(played("1-1", [DEAL]))
    program.session.open(played("1-2", []))
    assert win(program, played("1-1", [])) >= {"First Web", "Second Wind"}
    assert win(program, played("1-1", [])) == set()


def test_a_crown_brings_its_achievement_and_its_medal_only_the_first_time(launch):
    program, brought = launch(), []
    for day in [*range(7), 6, 7, 8, 9, 9]:
        titles = win(program, Game.begin_daily(FIRST_DAY + timedelta(day), 1, "classic"))
        brought.append(("A Full Week" in titles, program.session.over.earned.medal))
    nothing = (False, None)
    assert brought == [*[nothing] * 6, (True, None), *[nothing] * 3, (False, "bronze"), nothing]


def test_coming_back_from_a_review_shows_the_same_ending(launch):
    program = launch()
    for _ in range(5):
        win(program, played("1-1", []))
    over = program.session.activity.over
    program.review()
    program.session.resume()
    assert program.session.activity.over is over and over.suggestion == (2, "easy")


def test_a_review_that_is_opened_while_it_runs_in_the_background_runs_once(launch, monkeypatch):
    program, runs, release = launch(), [], threading.Event()

    def held_review(*arguments):
        runs.append(release.wait())
        return fair_review(*arguments)

    monkeypatch.setattr(reviewer, "fair_review", held_review)
    program.session.open(played("1-1", solution("1-1")[:-1]))
    program.play(solution("1-1")[-1])
    for _ in range(2):
        program.session.resume()
        program.review()
    release.set()
    program.wait(lambda: program.session.activity.report.final)
    assert len(runs) == 1
    assert program.store.results()[0].accuracy == program.session.activity.report.accuracy


def test_a_result_keeps_its_figures_when_the_win_is_undone_and_played_otherwise(launch):
    program, moves = launch(), solution("1-1")
    program.session.open(played("1-1", moves[:-1]))
    program.play(moves[-1])
    program.wait(lambda: program.endings[-1].review_summary)
    program.earned()
    before = program.store.results()
    program.session.restart()
    program.session.perform(follow_hints(program.host, deal("1-1")))
    program.wait(lambda: program.session.over.review_summary and program.session.over.is_graded)
    assert program.store.results() == before


def test_quitting_straight_after_a_win_keeps_its_score(launch):
    program = launch()
    program.session.open(played("1-1", []))
    program.session.perform(solution("1-1"))
    assert launch().store.results()[0].score == 1300 - len(solution("1-1"))


def test_results_that_lack_a_grade_all_get_one_later(launch):
    program, finished = launch(), []
    for name in ("1-1", "1-2"):
        program.store.save(played("1-3", []), played(name, [DEAL]))
    program.results.caught_up.connect(lambda: finished.append(True))
    program.results.catch_up()
    program.wait(lambda: finished)
    assert [result.grade for result in program.store.results()] == ["easy", "expert"]


@pytest.mark.parametrize(("actions", "rows"), [("2>1", 0), ("deal 2>1x2", 1), ("deal", None)])
def test_the_rows_dealt_before_the_first_run_are_counted(actions, rows):
    piles, row = (SPADES, "AS"), "9H 9D 9C 9H 9D 9C 8H 8D 8C 8H"
    if rows == 1:
        piles, row = (SPADES.removesuffix(" 3S 2S"), "2S"), "3S AS 9C 9H 9D 9C 8H 8D 8C 8H"
    game = Game.begin(table(*piles, row=row))
    game.play(*parse_actions(actions))
    assert rows_before_first_run(game) == rows
