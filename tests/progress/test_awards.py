"""Stars, medals, achievements and the figures of Statistics, from plain results."""

from datetime import date, timedelta

import pytest

from spiderqt.engine.deals import FIRST_DAY
from spiderqt.progress.awards import Career, star_captions, stars_for
from spiderqt.progress.crowns import Crown, Crowns, Medal
from spiderqt.progress.grades import DealKind
from spiderqt.progress.results import ACCURACY_SCALE, SEPARATOR, Result, line_to_share
from spiderqt.progress.statistics import best_scores, by_kind, by_undo, trend

ENDED = "2027-01-31T10:00:00+01:00"
WIN = Result("a", ENDED, 1, "1-12", None, True, False, True, "classic", 1100, 200, 600, 1, undos=2)
LOSS = WIN._replace(id="b", won=False)
NO_CROWNS = Crowns({})


def crowned(first, days, suits=1):
    return {(first + timedelta(day), suits): Crown.SILVER for day in range(days)}


def earned(results, crowns=NO_CROWNS):
    return {each.title: each.earned for each in Career(results).achievements(crowns) if each.earned}


@pytest.mark.parametrize(
    ("facts", "stars"),
    [
        ({}, 1),
        ({"undos": None}, 1),
        ({"undos": 0, "par": 133}, 2),
        ({"undos": 0, "par": 134}, 3),
        ({"undos": 0, "par": 134, "assisted": True}, 1),
        ({"undos": 0, "par": 134, "won": False}, 0),
        ({"undos": 0, "par": 134, "deal": None}, 0),
    ],
)
def test_stars(facts, stars):
    assert sum(stars_for(WIN._replace(**facts))) == stars


@pytest.mark.parametrize(
    ("year", "days", "medal"),
    [
        (2027, 9, None),
        (2027, 10, Medal.BRONZE),
        (2027, 20, Medal.SILVER),
        (2027, 28, Medal.GOLD),
        (2028, 28, Medal.SILVER),
        (2028, 29, Medal.GOLD),
    ],
)
def test_a_medal_counts_days_and_not_crowns(year, days, medal):
    first = date(year, 2, 1)
    assert Crowns(crowned(first, days) | crowned(first, days, 2)).medal(first) is medal


def test_the_next_daily_is_todays_and_then_a_gap_in_the_streak():
    today = date(2026, 1, 10)
    won = crowned(date(2026, 1, 6), 5, suits=2)
    assert Crowns(won).next_daily(1, today) == today
    assert Crowns(won | crowned(today, 1)).next_daily(1, today) == date(2026, 1, 5)
    won = crowned(date(2026, 1, 1), 10, suits=2)
    assert Crowns(won | crowned(today, 1)).next_daily(1, today) == date(2026, 1, 9)
    assert Crowns(won).next_daily(2, today) is None


@pytest.mark.parametrize(
    ("facts", "titles"),
    [
        ({}, []),
        ({"undos": 0}, ["No Looking Back"]),
        ({"first_run": 1}, ["Early Harvest"]),
        ({"first_run": 2, "par": 200, "accuracy": 89, "seconds": 300}, []),
        ({"par": 201, "undos": 0}, ["No Looking Back", "Three Stars", "Under Par"]),
        ({"grade": "expert", "accuracy": 90}, ["An Expert", "A Clear Head"]),
        ({"suits": 2, "hints": 0, "seconds": 299}, ["Two Colours", "On Your Own", "Quick Fingers"]),
        ({"suits": 4, "hints": 0, "undos": 0, "assisted": True}, ["The Full Pack"]),
    ],
)
def test_what_one_win_earns(facts, titles):
    assert earned([WIN._replace(**facts)]) == dict.fromkeys(["First Web", *titles], "2027-01-31")


def test_only_four_suits_with_no_undo_and_no_hint_make_a_master():
    master = WIN._replace(suits=4, hints=0, undos=0)
    assert "Master Weaver" in earned([master])
    for slip in ({"suits": 2}, {"hints": 1}, {"undos": 1}):
        assert "Master Weaver" not in earned([master._replace(**slip)])


@pytest.mark.parametrize(("wins", "title"), [(25, "A Regular"), (250, "An Old Hand")])
def test_wins_at_any_level_add_up_to_an_achievement(wins, title):
    assert title not in earned([WIN] * (wins - 1) + [LOSS])
    assert title in earned([WIN] * (wins - 1) + [WIN._replace(suits=2)])


def test_crowns_without_one_keep_all_the_others():
    day = date(2027, 2, 1)
    assert Crowns(crowned(day, 2)).without(day, 1).won == crowned(day + timedelta(1), 1)


def test_the_third_star_names_the_moves_that_earn_it_once_par_is_known():
    assert [star_captions(par)[2] for par in (None, 134)] == ["Few moves", "Within 201 moves"]


@pytest.mark.parametrize(
    ("days", "title", "day"),
    [
        (7, "A Full Week", "2027-02-07"),
        (28, "A Perfect Month", "2027-02-28"),
        (100, "A Hundred Days", "2027-05-11"),
    ],
)
def test_a_streak_earns_its_achievement_on_its_last_day_and_no_sooner(days, title, day):
    first = date(2027, 2, 1)
    assert title not in earned([], Crowns(crowned(first, days - 1)))
    assert earned([], Crowns(crowned(first, days)))[title] == day


def test_a_gold_crown_and_three_levels_on_one_day_each_earn_an_achievement():
    day = date(2027, 2, 1)
    silver = crowned(day, 1) | crowned(day, 1, suits=2)
    assert earned([], Crowns(silver)) == {}
    assert set(earned([], Crowns(silver | {(day, 4): Crown.GOLD}))) == {"Crowned", "Triple Crown"}


def test_relaxed_games_and_written_positions_earn_nothing():
    assert earned([WIN._replace(relaxed=True), WIN._replace(deal=None), LOSS]) == {}


def test_a_run_of_wins_is_broken_only_at_its_own_level():
    assert "On a Roll" in earned([WIN] * 4 + [LOSS._replace(suits=4), WIN])
    assert "On a Roll" not in earned([WIN] * 4 + [LOSS, WIN])


def test_the_breakdown_of_a_level():
    results = [
        WIN._replace(grade="easy", undos=0, accuracy=80, accuracy_scale=ACCURACY_SCALE),
        LOSS._replace(grade="easy", undos=None, winnable=False),
        WIN._replace(score=1200, assisted=True, accuracy=60, accuracy_scale=ACCURACY_SCALE),
        *(WIN._replace(score=score) for score in (5, 1150, 3, 2, 1)),
        WIN._replace(scoring="sun", score=990),
    ]
    assert by_kind(results)[DealKind.EASY] == (1, 2)
    assert by_kind(results)[DealKind.RANDOM] == (0, 1)
    assert by_undo(results) == ((1, 1), (7, 7))
    best = {name: [r.score for r in top] for name, top in best_scores(results).items()}
    assert best == {"sun": [990], "classic": [1150, 1100, 5, 3, 2]}
    assert trend(results)[:3] == [(1, 0.8), (0.5, 0.8), (2 / 3, 0.7)]
    assert trend([LOSS] * 200 + [WIN] * 10)[-1] == (0.5, None)
    assert trend([WIN._replace(accuracy=90)])[-1] == (1, None), "it is on the old scale"


def test_a_result_as_a_line_for_a_friend():
    assert line_to_share(WIN._replace(daily="2027-01-31", par=90, accuracy=88, assisted=True)) == (
        "SpiderQt daily, 2027-01-31 · 1 suit · Deal 1-12 · Won in 200 moves · Par 90 · "
        "Time 10:00 · Accuracy 88 · Assisted"
    )


def test_a_win_in_just_the_moves_named_earns_the_third_star():
    assert stars_for(WIN._replace(par=100, moves=150)).near_par


def test_the_next_medal_counts_the_days_still_needed():
    first = date(2027, 2, 1)
    medals = [Crowns(crowned(first, days)).next_medal(first) for days in (9, 10, 28)]
    assert medals == [(Medal.BRONZE, 1), (Medal.SILVER, 10), None]


def test_a_streak_begins_with_todays_crown_and_the_first_daily_can_be_caught_up_on():
    today = FIRST_DAY + timedelta(1)
    crowns = Crowns(crowned(today, 1))
    assert (crowns.streaks(today), crowns.next_daily(1, today)) == ((1, 1), FIRST_DAY)


def test_a_loss_as_a_line_for_a_friend_claims_nothing_more():
    facts = line_to_share(LOSS._replace(deal=None, relaxed=True)).split(SEPARATOR)
    assert facts == [
        *("SpiderQt", "1 suit", "Written position", "Given up after 200 moves", "Time 10:00"),
        "Relaxed rule",
    ]


@pytest.mark.parametrize(
    ("title", "facts", "is_earned"),
    [
        ("Early Harvest", {"first_run": 0}, True),
        ("On Your Own", {"suits": 1, "hints": 0}, False),
        ("On Your Own", {"suits": 2, "hints": 1}, False),
    ],
)
def test_an_achievement_at_the_edge_of_its_task(title, facts, is_earned):
    assert (title in earned([WIN._replace(**facts)])) == is_earned
