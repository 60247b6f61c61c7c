"""The shipped pack, and how an attempt is judged."""

import random
from collections import Counter
from datetime import date
from importlib.resources import files

import pytest
from tables import move, table

from spiderqt.engine.notation import parse_actions
from spiderqt.engine.position import replay
from spiderqt.learn.goals import Goal
from spiderqt.learn.puzzles import daily_puzzle, next_puzzle, puzzles
from spiderqt.learn.record import Rating
from spiderqt.learn.solving import Occasion, Solving
from spiderqt.learn.tasks import Puzzle, table_text
from spiderqt.review.themes import Theme
from teaching import mining

PACK = list(puzzles().values())


def puzzle(position, solution, **goal):
    return Puzzle("id", table_text(position), solution, "", Theme.MOVE_ORDER, 4, 900, Goal(**goal))


TWO_CARDS = puzzle(
    table("7D | 7H", "5D | 6S", "KD | 8S", "KH", "KH", "KC", "KC", rows=1), "1>3 2>3", turned=2
)


def test_the_pack_is_large_varied_and_small():
    themes, levels = Counter(p.theme for p in PACK), Counter(p.suits for p in PACK)
    assert len(PACK) >= 1500 and min(levels[suits] for suits in (1, 2, 4)) >= 300
    assert sum(count >= 60 for count in themes.values()) >= 8 and set(themes) == set(Theme)
    assert len((files("spiderqt.resources") / "learn/puzzles.json.gz").read_bytes()) < 500_000


def test_every_solution_meets_its_goal_at_its_last_move_without_a_hidden_card():
    for each in PACK:
        solution = each.solution
        assert len(solution) <= 14 and each.position.suits == each.suits
        assert each.check(solution)[0] and not each.check(solution[:-1])[0], each.id


def test_obvious_moves_solve_under_a_quarter():
    sample = PACK[::4]
    solved = sum(each.check(mining.play_obviously(each.challenge))[0] for each in sample)
    assert solved < len(sample) / 4


def test_no_two_are_near_copies():
    owners = {}
    for each in PACK:
        for number, pile in enumerate(each.position.piles):
            owners.setdefault((number, pile), []).append(each.id)
    shared = Counter(
        (one, other)
        for (_, pile), ids in owners.items()
        if pile.up
        for one in ids
        for other in ids
        if one < other
    )
    assert max(shared.values()) <= 5


@pytest.mark.parametrize(
    ("day", "name"), [(date(2027, 1, 1), "d23b50de"), (date(2030, 6, 15), "23abc119")]
)
def test_the_daily_puzzle_is_the_same_in_every_release(day, name):
    assert daily_puzzle(day).id == name


@pytest.mark.parametrize(
    ("moves", "solved", "text"),
    [
        ("1>3 2>3", True, "leaves your other moves open"),
        ("1>3", False, "Cards still to turn: 1."),
        ("1>3 2>1", False, "cannot be used"),
        ("1>3 deal", False, "No row is dealt"),
    ],
)
def test_a_lucky_card_does_not_help(moves, solved, text):
    line = parse_actions(moves)
    replay(TWO_CARDS.position, line)
    assert TWO_CARDS.check(line)[0] is solved and text in TWO_CARDS.check(line)[1]


@pytest.mark.parametrize(
    ("task", "moves", "why"),
    [
        (TWO_CARDS, "2>1", "Your 6♠ covered the 7♥, which had to move first."),
        (
            puzzle(table("KD | 4H", "4S", "QD | 5S"), "2>3", empty=1),
            "1>3",
            "Your 4♥ took the place on the 5♠, which the 4♠ needed.",
        ),
        (
            puzzle(table("", "KD | 8S 7H", "JD | 9H", "QD | KC"), "2>1 2>3 1>3", turned=1, empty=1),
            "4>1",
            "Your K♣ took an empty pile that the 7♥ needed.",
        ),
    ],
)
def test_a_failure_is_told_at_once_with_its_cause(task, moves, why):
    assert task.judge(task.solution[:-1]) is None and task.judge(task.solution).solved
    verdict = task.judge(parse_actions(moves))
    assert (verdict.solved, verdict.words.text) == (False, why)


def test_on_the_table_a_turned_card_and_the_stock_are_refused_and_a_click_avoids_them(launch):
    program, refusals, outcomes = launch(), [], []
    session = program.session
    session.refused.connect(lambda refusal: refusals.append(refusal.text))
    session.start(solving := Solving(session, TWO_CARDS, Occasion("", tried=outcomes.append)))
    session.move(move("1>3"))
    session.move(move("2>1"))
    session.tap(0, 1)
    session.deal()
    assert len(refusals) == 3 and session.reach(0, 1) is None and session.reach(1, 1) == (2,)
    session.tap(1, 1)
    program.wait(lambda: solving.verdict)
    assert solving.line == TWO_CARDS.solution and outcomes == [True]


@pytest.mark.parametrize("first", ["Give Me a Nudge", "Show Solution", None])
def test_only_the_first_attempt_counts_and_help_is_a_miss(launch, first):
    program, outcomes = launch(), []
    session = program.session
    session.start(solving := Solving(session, TWO_CARDS, Occasion("", tried=outcomes.append)))
    if first:
        solving.words.choices[first]()
        assert (0, 1) in solving.words.cards
    else:
        program.play(move("2>1"))
        program.wait(lambda: solving.verdict)
        solving.words.choices["Try Again"]()
    program.play(*TWO_CARDS.solution)
    program.wait(lambda: solving.verdict)
    assert solving.verdict.solved and outcomes == [False]


def test_players_of_five_strengths_are_put_in_order_and_solve_about_three_in_four():
    rng, in_order, solved = random.Random(1), 0, []
    for _ in range(10):
        found = []
        for strength in (700, 950, 1200, 1450, 1700):
            rating, tried = Rating(), set()
            for number in range(60):
                each = next_puzzle(rating.value, tried)
                assert number >= 10 or each.suits < 4
                success = rng.random() < Rating(strength).chance(each.rating)
                rating = rating.after(each.rating, success)
                tried.add(each.id)
                solved += [success] * (number >= 30)
                found += [rating.value] * (number == 29)
        in_order += found == sorted(found)
    assert in_order >= 8 and 0.68 < sum(solved) / len(solved) < 0.82


def test_puzzles_with_a_crowded_pile_come_last():
    tried, crowded = set(), []
    for _ in range(sum(each.theme is Theme.KEEP_EMPTY for each in puzzles().values())):
        each = next_puzzle(900, tried, Theme.KEEP_EMPTY)
        tried.add(each.id)
        crowded.append(max(len(pile.up) for pile in each.position.piles) > 20)
    assert len(tried) == len(crowded) and crowded == sorted(crowded)
    assert crowded[-1] and not crowded[0]
