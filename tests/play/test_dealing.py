"""Finding a winnable deal, and which results lead to a suggestion."""

from types import SimpleNamespace

import pytest
from tables import played

from spiderqt.api import DEAL, Solution, Verdict
from spiderqt.host.kinds import SOLVER
from spiderqt.play.dealing import Suggestions, find_deal
from spiderqt.progress.grades import DealKind
from spiderqt.progress.results import Result


def test_the_bundled_solver_takes_over_from_one_that_finds_no_deal():
    asked = []

    def solve(solver, position, limit):
        asked.append(solver)
        return Solution(Verdict.UNKNOWN if solver == "weak" else Verdict.WINNABLE)

    host = SimpleNamespace(solve=solve)
    assert find_deal(host, "weak", 4, DealKind.WINNABLE, lambda: len(asked) > 9)
    assert asked == ["weak"] * 5 + [SOLVER.default]


def test_a_move_keeps_the_game_for_which_another_was_being_found(launch):
    program = launch()
    program.session.open(game := played("1-1", []))
    program.games.new()
    assert program.told == ["Finding a winnable deal…"]
    program.play(DEAL)
    program.wait(lambda: not program.tasks.running("deal 1 winnable"))
    assert program.game is game


@pytest.mark.parametrize(
    ("fourth", "suggested"),
    [
        ({}, (1, DealKind.EXPERT)),
        ({"grade": "easy"}, None),
        ({"daily": "2027-01-31"}, None),
        ({"deal": None}, None),
        ({"assisted": True}, None),
    ],
)
def test_a_step_up_takes_five_own_wins_at_the_chosen_grade(launch, monkeypatch, fourth, suggested):
    program, game = launch(), played("1-1", [])
    program.settings.prefer(grade_1="hard")
    ungraded = Result.of(game)._replace(won=True)
    win = ungraded._replace(id="earlier", grade="hard")
    results = [win, win, win, win._replace(**fourth), ungraded]
    monkeypatch.setattr(program.store, "results", lambda suits, last: results)
    assert Suggestions(program.store, program.settings).after_win(game) == suggested
