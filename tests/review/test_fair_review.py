import random
import re
from dataclasses import replace
from functools import cache

import pytest
from tables import deal, endgame, follow_hints, move

from spiderqt.api import DEAL
from spiderqt.engine.plans import card_at, is_short
from spiderqt.engine.position import Pile, positions_along, replay
from spiderqt.engine.words import luck_points
from spiderqt.host.host import Host
from spiderqt.review.commentary import figures, moments, summary
from spiderqt.review.comparison import at_mistake
from spiderqt.review.fair import fair_review
from teaching.players import play_greedily

HOST = Host(print, third_party=False)
START = deal("2-500001")


def review(start, line):
    return list(fair_review(start, line))[-1]


@cache
def coachs_game():
    return follow_hints(HOST, START)


def test_cards_that_were_never_seen_change_nothing():
    line = play_greedily(START)[:30]
    end = replay(START, line)
    unseen = [card for pile in end.piles for card in pile.down]
    unseen += [card for row in end.stock for card in row]
    random.Random(1).shuffle(unseen)
    piles = tuple(
        Pile((*(unseen.pop() for _ in last.down), *first.down[len(last.down) :]), first.up)
        for first, last in zip(START.piles, end.piles, strict=True)
    )
    dealt = START.stock[: START.rows_left - end.rows_left]
    rows = tuple(tuple(unseen.pop() for _ in row) for row in end.stock)
    other = replace(START, piles=piles, stock=dealt + rows)
    assert other != START and review(other, line) == review(START, line)


def test_the_coach_is_judged_better_than_a_greedy_player_and_every_mistake_can_be_shown():
    line = play_greedily(START)
    greedy, coach = review(START, line), review(START, coachs_game())
    assert coach.accuracy > 90 > greedy.accuracy and len(coach.mistakes) <= 1
    assert len(greedy.odds) == len(line) + 1 and greedy.mistakes
    for mistake in greedy.mistakes:
        replay(START, [*line[: mistake.at], *mistake.better])
        assert mistake.better[0] != line[mistake.at] == mistake.played[0] and mistake.cost > 0


def test_a_planted_blunder_is_found():
    line = coachs_game()
    positions = positions_along(START, line)
    # Dealing in place of the first move that would have emptied a pile.
    index = next(n for n, after in enumerate(positions[1:]) if not all(after.piles))
    assert [each.at for each in review(START, [*line[:index], DEAL]).mistakes][-1:] == [index]


def test_results_come_as_they_are_found_and_a_game_of_no_moves_has_one():
    reports = list(fair_review(START, [DEAL, DEAL]))
    assert [(len(each.odds), each.final) for each in reports] == [(1, False), (2, False), (3, True)]
    assert (len(review(START, []).odds), review(START, []).accuracy) == (1, 100)


@pytest.mark.parametrize(("luck", "shown"), [(1.22, "+122"), (-0.125, "−12"), (-0.001, "0")])
def test_luck_is_shown_in_points(luck, shown):
    assert luck_points(luck) == shown


@pytest.mark.parametrize("name", ["1-500002", "2-500002", "2-500003", "4-500002"])
def test_a_mistake_has_a_short_plan_and_a_reason_whose_cards_are_marked(name):
    start = deal(name)
    line = play_greedily(start)
    report, tables = review(start, line), positions_along(start, line)
    assert report.mistakes or report.slips
    for each in (*report.mistakes, *report.deep):
        view, reason = tables[each.at].view(), each.reason
        notice = at_mistake(view, each)
        assert each.better[: len(reason.way)] == reason.way[: len(each.better)]
        assert is_short(view, reason.way) == (each not in report.deep)
        assert each in report.deep or len(notice.steps) == len(reason.way) + 1
        marked = {card_at(view, place).label for place in reason.cards}
        assert set(reason.cards) <= set(notice.cards)
        assert set(re.findall(r"\w+[♠♥♦♣]", notice.text)) == marked


@pytest.mark.parametrize("name", ["1-500001", "2-500001", "4-500001"])
def test_a_deal_with_a_card_to_turn_is_noted(name):
    (mistake,) = review(deal(name), [DEAL]).mistakes
    assert (mistake.at, mistake.reason.theme, len(mistake.better)) == (0, "early-deal", 1)


def test_a_way_of_many_steps_is_a_moment_only_for_a_blunder_or_if_there_is_no_other():
    (plain,) = review(START, [DEAL]).mistakes
    long = plain._replace(
        at=5, after=plain.before - 0.2, reason=plain.reason._replace(way=[DEAL] * 4)
    )
    blunder, report = long._replace(after=plain.before - 0.5), review(START, [])
    for mistakes, shown in ([plain, long], [plain]), ([long], [long]), ([plain, blunder],) * 2:
        assert moments(report._replace(mistakes=mistakes)) == shown


def test_no_count_of_mistakes_stands_beside_the_accuracy_if_none_is_shown():
    assert figures(review(START, [])._replace(accuracy=57)) == "Accuracy 57 of 100."


def test_a_way_that_was_missed_twice_is_one_moment():
    (first,) = review(START, [DEAL]).mistakes
    again = first._replace(at=5, after=0)
    assert moments(review(START, [])._replace(mistakes=[first, again])) == [again]


def test_to_stop_with_no_obvious_move_is_charged_as_a_dead_end_is():
    # Only by parting a run can the empty piles be filled, and the last row dealt.
    row = "3S 2S AS 7S 6S 5S 4S 3S 2S AS"
    start = endgame("KS QS JS 10S 9S 8S 7S 6S 5S 4S", "KS QS JS 10S", "9S", "8S", stock=row)
    line = [move("4>3"), move("3>2x2")]
    stopped, under_way = review(start, line), review(start, line[:1])
    assert stopped.missed_way_on and "there was still a way on" in summary(stopped, won=False)
    assert not under_way.missed_way_on and stopped.accuracy < 80 < under_way.accuracy
