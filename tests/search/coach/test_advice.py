import random
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

import pytest
from spiderqt.plugins.coach import suggest, think_ahead
from tables import RISING, SPADES, deal, endgame, nearly_stranded, nearly_won, table

from spiderqt.api import DEAL, Hint, Move
from spiderqt.engine import rules
from spiderqt.engine.cards import Suit, full_run
from spiderqt.engine.notation import format_actions, format_position, parse_pile, parse_position
from spiderqt.engine.position import Pile, Position, replay
from spiderqt.engine.view import TableView
from spiderqt.host.checks import checked_hints
from spiderqt.host.host import Host
from spiderqt.search.coach.advice import NODES, advise
from spiderqt.search.coach.plans import LONGEST_PLAN, without_detours

SMALL_BUDGET = 2000
GAMES = ["1-40001", "2-40001", "2-40002", "4-40001", "4-40002", "4-40003"]


def hints(position, budget=SMALL_BUDGET):
    """Checked by the host, as every strategy's are."""
    view = position.view()
    return checked_hints([Hint(*hint) for hint in advise(view, budget)], view)


@cache
def game(name):
    """Each position at which the coach is asked, with its hints."""
    position, asked = deal(name), []
    while not position.won and (offered := hints(position)):
        assert position not in [earlier for earlier, _ in asked]
        asked.append((position, offered))
        position = replay(position, offered[0].moves)
    return asked


def is_true(goal, view, plan):
    moves = [action for action in plan if isinstance(action, Move)]
    views = list(accumulate(moves, TableView.play, initial=view))
    end = views[-1]
    piles = list(zip(view.piles, end.piles, strict=True))
    if found := re.fullmatch(r"Turn the card under the (\S+)", goal):
        return found[1] in [old.up[0].label for old, new in piles if new.hidden and not new.up]
    if found := re.fullmatch(r"(?:Join|Put) the (\S+) (?:to|on) the (\S+)", goal):
        pairs = [(b.label, a.label) for pile in end.piles for a, b in pairwise(pile.up)]
        return found.groups() in pairs and (found[1][-1] == found[2][-1] or "Put" in goal)
    if found := re.fullmatch(r"Move the (\S+) to an empty pile", goal):
        return found[1] in [pile.up[0].label for pile in end.piles if pile.up and not pile.hidden]
    if found := re.fullmatch(r"Free pile (\d+)", goal):
        old, new = piles[int(found[1]) - 1]
        return old and not new
    if found := re.fullmatch(r"Complete the (\w+)", goal):
        return Suit[found[1].upper()] in end.completed[len(view.completed) :]
    if found := re.fullmatch(r"Fill the empty pile(s?), then deal", goal):
        gaps = len(rules.empty_piles(view))
        return plan[-1] == DEAL and len(moves) == gaps and (gaps > 1) == bool(found[1])
    return {
        "Win the game": not any(end.piles) and not end.rows_left,
        "Deal a new row": plan == (DEAL,),
        "Tidy up, then deal": moves and plan[-1] == DEAL,
    }[goal]


def assert_sound(position, offered):
    assert len({hint.moves for hint in offered}) == len(offered)
    assert len({hint.reason for hint in offered}) == len(offered)
    for hint in offered:
        assert is_true(hint.reason, position.view(), hint.moves), format_actions(hint.moves)
        line = list(accumulate(hint.moves, Position.play, initial=position))
        assert len(set(line)) == len(line)
        assert not line[-1].view().stranded


def test_the_plugin_offers_these_plans():
    host, view = Host(pytest.fail, third_party=False), deal("4-40001").view()
    expected = [Hint(tuple(plan), reason) for plan, reason in advise(view)]
    assert host.hints("coach", view).hints == expected


@pytest.mark.parametrize("name", GAMES)
def test_hints_are_distinct_and_their_reasons_true(name):
    for position, offered in game(name):
        assert_sound(position, offered)


@pytest.mark.parametrize("name", GAMES)
def test_asking_again_after_every_move_leads_in_no_circle(name):
    position, seen = deal(name), set()
    while not position.won and (offered := hints(position)):
        assert position not in seen
        seen.add(position)
        position = position.play(offered[0].moves[0])


@pytest.mark.parametrize("name", GAMES)
def test_no_plan_makes_two_moves_where_one_would_do(name):
    for position, (best, *_) in game(name):
        line = list(accumulate(best.moves, Position.play, initial=position))
        for (before, _), (_, after) in pairwise(pairwise(line)):
            assert after not in map(before.play, before.legal_actions())


@pytest.mark.parametrize("name", GAMES)
def test_a_plan_that_completes_a_run_ends_there(name):
    for position, (best, *_) in game(name):
        if position.rows_left == 0:
            assert replay(position, best.moves[:-1]).completed == position.completed


def test_a_run_that_two_moves_complete_takes_two():
    position = endgame(
        "KS QS JS 10S 9S",
        "8S 7S 6S 5S",
        "4S 3S 2S AS",
        "2H | KH 5H",
        "QH | 9H 4H",
        "AH | JH 7H",
        "10H 3H 8H 6H",
    )
    completing = [hint for hint in hints(position) if hint.reason == "Complete the spades"]
    assert [len(hint.moves) for hint in completing] == [2]


def test_a_goal_found_after_hundreds_of_idle_moves_is_not_offered():
    position = parse_position("""
        1: 8D 7D 6D 9S AC QD JD
        2: QD JD
        3: KC 9H 4S | 5H 4H 3H 2S AS
        4: KC 2H 5S 7H KD | QS JH 10H 9D 8D 7D 6D 5D 4D 3C 2D AD QS JS 10S 9D 8H 7S 6H 5D 4D 3D 2D AD
        5: AH
        6: 3S | 6S
        7: KS
        8: KD QH JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS
        9: 10D 10D 8S | KH QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C AC
        10: KS QC JC 10C 9C 8C 7C 6C 5C 4C 3D 2C
    """)  # noqa: E501
    assert 0 < max(len(hint.moves) for hint in hints(position, NODES)) <= LONGEST_PLAN


def test_only_the_start_of_a_very_long_plan_is_tidied():
    view = table("2C | 8H 7S", "2D | 8D").view()
    plan = [Move(0, 1), Move(1, 0)] * 400
    assert without_detours(view, plan) == plan[LONGEST_PLAN:]


def test_a_one_suit_game_is_won():
    position, (best, *_) = game("1-40001")[-1]
    assert replay(position, best.moves).won


def test_threads_get_the_same_hints():
    positions, offered = zip(*game("4-40001"), strict=True)
    with ThreadPoolExecutor(4) as pool:
        assert tuple(pool.map(hints, positions)) == offered


def test_thinking_ahead_gives_the_same_hints_or_stops_when_told():
    view = game("2-40001")[20][0].view()
    assert think_ahead(view, lambda: False) == suggest(view)
    assert think_ahead(view, lambda: True) == []


def test_the_last_move():
    assert hints(nearly_won()) == [Hint((Move(1, 0),), "Win the game")]


def test_a_card_is_turned_in_suit():
    tops = parse_pile("9S 10H 10S 2C 2D 4C 4D 6C 6D KH").up
    start = deal("4-1")
    piles = tuple(Pile(pile.down, (top,)) for pile, top in zip(start.piles, tops, strict=True))
    best = hints(replace(start, piles=piles))[0]
    assert best == Hint((Move(0, 2),), "Turn the card under the 9♠")


def test_a_run_is_split_when_that_is_the_only_way_to_deal():
    stock = "2S AS KH QH JH 10H 9H 8H 7H 6H"
    position = endgame("KS QS JS 10S 9S 8S 7S 6S", "5H 4H 3H", "2H AH", "5S 4S 3S", stock=stock)
    for _ in range(3):
        if position.stock:
            (best, *_) = offered = hints(position)
            assert_sound(position, offered)
            position = replay(position, best.moves)
    assert not position.stock


def test_no_hint_strands_the_stock():
    offered = hints(nearly_stranded())
    assert offered
    assert_sound(nearly_stranded(), offered)


def test_nothing_is_offered_once_the_stock_is_stranded():
    assert hints(nearly_stranded().play(Move(1, 0))) == []


def test_nothing_is_offered_when_the_only_moves_lead_nowhere():
    position = table("2C | 8H 7S", "2D | 8D")
    assert position.legal_actions()
    assert hints(position) == []


def test_nothing_is_offered_once_the_game_is_won():
    assert hints(nearly_won().play(Move(1, 0))) == []


@pytest.mark.parametrize(
    "position",
    [
        endgame(RISING * 8),
        endgame(RISING * 7 + "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS | KS"),
        endgame(*[SPADES] * 8, "AS " * 8),
        endgame(*[RISING.replace("S", "D")] * 8),
        endgame("AS 2S 3S 4S", stock=RISING[12:] + RISING * 7),
    ],
)
def test_extreme_positions(position):
    assert_sound(position, checked_hints(suggest(position.view()), position.view()))


@pytest.mark.parametrize("seed", range(60))
def test_written_positions_of_any_shape(seed):
    rng = random.Random(seed)
    suits = rng.sample(list(Suit), rng.randint(1, 4))
    cards = [card for _ in range(rng.randint(1, 8)) for card in full_run(rng.choice(suits))]
    rng.shuffle(cards)
    rows = rng.randint(0, (len(cards) - 1) // 10)
    stock = tuple(tuple(cards.pop() for _ in range(10)) for _ in range(rows))
    cuts = sorted(rng.choices(range(len(cards) + 1), k=9))
    columns = [tuple(cards[start:end]) for start, end in pairwise([0, *cuts, len(cards)])]
    piles = [Pile(c[:down], c[down:]) for c in columns for down in [rng.randrange(len(c) or 1)]]
    position = parse_position(format_position(Position(tuple(piles), stock, (), 4)))
    for _ in range(12):
        offered = hints(position)
        assert_sound(position, offered)
        assert offered or not position.stock or position.view().stranded
        if offered:
            position = replay(position, offered[0].moves)
