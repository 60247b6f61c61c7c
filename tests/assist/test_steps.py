"""A plan's goal and stages, in words."""

import re

import pytest
from tables import SPADES, deal, table

from spiderqt.assist.naming import Namer
from spiderqt.assist.spoils import what_it_spoils, why_not_the_obvious
from spiderqt.assist.steps import describe_goal, describe_stages
from spiderqt.engine.notation import parse_actions, parse_position
from spiderqt.engine.plans import card_at, is_short, moving_card, stages_of, target_card
from spiderqt.engine.position import positions_along
from spiderqt.engine.validation import UnknownCards
from spiderqt.host.host import Host
from spiderqt.search.coach.parts import shorter_way
from spiderqt.search.coach.simple import simpler_plan
from teaching.players import play_greedily

HOST = Host(print, third_party=False)


@pytest.mark.parametrize(
    ("position", "plan", "goal", "sentences"),
    [
        (
            table("KD | 9S 4S", "5H", "10S", "5S 8D", "9H"),
            "1>2 4>5 2>4 1>3",
            "A card can be turned in pile 1",
            [
                "Put the 4♠ on the 5♥. That frees the 9♠, for step 4. "
                "The aim is to get the 9♠ onto the 10♠.",
                "Put the 8♦ on the 9♥. That frees the 5♠, which the 4♠ needs. "
                "The 4♠ will then be in suit. The aim is to get the 9♠ onto the 10♠.",
                "Put the 4♠ on the 5♠. That joins them in suit.",
                "Put the 9♠ on the 10♠. That uncovers a hidden card.",
            ],
        ),
        (
            table("KD | 5S", "QD | 6S 5H", "JD | 6H 7C 6D"),
            "2>3 1>2",
            "A card can be turned in pile 1",
            [
                "Put the 5♥ on the 6♦. That frees the 6♠, which the 5♠ needs. "
                "Moving the 5♠ will uncover a hidden card.",
                "Put the 5♠ on the 6♠. That uncovers a hidden card.",
            ],
        ),
        (
            table("KD | 3S", "QD | 5S 4H", "JD | 9C 5C"),
            "2>3 1>3",
            "A card can be turned in pile 1",
            [
                "Put the 4♥ on the 5♣. That leaves less to clear from pile 2. "
                "Do it first, as the 3♠ will then go on these cards.",
                "Put the 3♠ on the 4♥. That uncovers a hidden card.",
            ],
        ),
        (
            table("KD | 3S 4H", "QD | 5S", "JD | 4H 9C"),
            "1>2 1>2",
            "A card can be turned in pile 1",
            [
                "Put the 4♥ (pile 1) on the 5♠. That frees the 3♠, to go on the 4♥. "
                "Moving the 3♠ will uncover a hidden card.",
                "Put the 3♠ on the 4♥ (pile 2). That uncovers a hidden card.",
            ],
        ),
        (
            table("KD | 3S 5H 4H", "QD | 6S", "JD | 4H 9C"),
            "1>2x2 1>2",
            "A card can be turned in pile 1",
            [
                "Put the 5♥ on the 6♠. That frees the 3♠, to go on the 4♥ (by then in pile 2). "
                "Moving the 3♠ will uncover a hidden card.",
                "Put the 3♠ on the 4♥ (pile 2). That uncovers a hidden card.",
            ],
        ),
        (
            table("", "9S 3H", rows=1),
            "2>1 deal",
            "It is time to fill the table and deal",
            [
                "Move the 3♥ to the empty pile 1. Every pile needs a card before you deal.",
                "Click the stock for a new row.",
            ],
        ),
        (
            table("KD | 8S 7H", "", "9H"),
            "1>2 1>3 2>3",
            "A card can be turned in pile 1",
            [
                "Shift the 8♠ and all that lies on it to the 9♥, a part at a time. "
                "That uncovers a hidden card."
            ],
        ),
        (
            table("7S 6S", "8H", "KD | 8H"),
            "1>2x2",
            "Pile 1 can be emptied",
            ["Put the 7♠ on the 8♥ (pile 2). That empties pile 1."],
        ),
        (
            table(SPADES, "KD | AS"),
            "2>1",
            "The spades can be completed",
            ["Put the A♠ (pile 2) on the 2♠. That completes the run."],
        ),
    ],
)
def test_each_stage_is_one_idea_and_says_what_it_is_for(position, plan, goal, sentences):
    view, actions = position.view(), parse_actions(plan)
    assert [each.text for each in describe_stages(stages_of(view, actions))] == sentences
    assert describe_goal(view, actions) == goal


def test_in_real_hints_the_stages_make_up_the_plan_and_every_named_card_is_marked():
    start, short = deal("2-7"), []
    for position in positions_along(start, play_greedily(start))[::6]:
        view = position.view()
        advice = HOST.hints(None, view)
        short += [is_short(view, advice.hints[advice.suggested].moves)] if advice.hints else []
        for hint in advice.hints:
            stages = stages_of(view, hint.moves)
            assert [move for stage in stages for move in stage.moves] == list(hint.moves)
            for stage, (text, cards) in zip(stages, describe_stages(stages), strict=True):
                named = set(re.findall(r"\w+[♠♥]", text))
                assert named == {card_at(stage.view, place).label for place in cards}
                assert describe_goal(view, hint.moves) not in text
    assert sum(short) >= 0.85 * len(short) > 5


def test_a_run_that_one_move_completes_is_shown_first():
    text = f"""
        suits: 1
        1: ?? ?? ?? ?? ?? JS 10S 9S 8S {SPADES}
        2: KS 5S 4S 3S 2S
        3: ?? ?? ?? ?? AS AS 5S 4S
        4: ?? ?? ?? ?? ?? AS KS
        5: ?? ?? ?? ?? 5S 4S KS QS JS AS KS
        6: ?? ?? ?? 7S
        7: 9S JS 10S 9S 8S 7S 6S 5S 4S 3S 2S
        8: 9S
        9: JS
        10: ?? AS
        stock: 20
    """
    with pytest.raises(UnknownCards) as typed:
        parse_position(text)
    advice = HOST.hints(None, typed.value.view)
    assert list(map(str, advice.hints[advice.suggested].moves)) == ["10>1"]


def test_twins_in_one_pile_are_told_apart():
    view = table("KD | 5S 9H 5S", "6H", "10S").view()
    stages = stages_of(view, parse_actions("1>2 1>3"))
    assert describe_stages(stages)[0].text.startswith("Put the 5♠ (pile 1) on")
    assert describe_stages(stages)[1].text.endswith("That uncovers the 5♠ (pile 1).")
    assert Namer(view)((0, 1)) == "5♠ (higher up in pile 1)"


@pytest.mark.parametrize(
    ("position", "played", "better"),
    [
        (table("", "", "KD | KS", "QD | 8S 7H", "JD | 9H"), "3>1", "4>1 4>5"),
        (table("KD | 6H", "QD | 5H", "JD | 7S"), "2>1", "1>3"),
    ],
)
def test_a_move_is_not_blamed_where_it_leaves_the_better_one_possible(position, played, better):
    view = position.view()
    assert what_it_spoils(view, *parse_actions(played), parse_actions(better), Namer(view)) == ""


@pytest.mark.parametrize(
    ("piles", "plan", "why"),
    [
        (("KD | 5S", "6S", "QD | 9H 8C", "9D", "10C"), "3>4 3>5", "but that move can wait."),
        (("KD | 5S", "QD | 6S", "JD | 9H 5H", "10C"), "3>2 3>4", "but the 5♥ needs that place."),
        (("KD | 5H", "QD | 9C 6S", "JD | 7D"), "2>3", "but that move can wait."),
        (
            ("KD | 2C 5H", "QD | 6S"),
            "deal",
            "on the 6♠, but would only block that card.",
        ),
        (("KD | 5S", "QD | 6S", "JD | 6H"), "1>3", "but it is better to leave that free."),
        (("5S", "QD | 6S"), "deal", "but its pile would have to be filled again before you deal."),
        ((SPADES, "KD | AS", "JD | 9H", "JC | 10C"), "3>4", "a run now, but that move can wait."),
        (("KD | 5S", "QD | 6S", "JD | 9H", "JC | 10C"), "1>2", ""),
    ],
)
def test_a_hint_says_why_it_passes_over_the_obvious_move(piles, plan, why):
    view = table(*piles, "KH", "KH", "KC", "KC", rows=1).view()
    text = why_not_the_obvious(view, parse_actions(plan)).text
    assert text.endswith(why) and bool(text) == bool(why)


@pytest.mark.parametrize(
    ("best", "shown"), [("3>4 1>2", "1>2"), ("3>4 5>6 7>8", "5>6"), ("1>2", None)]
)
def test_the_hint_that_is_shown_first_keeps_to_one_idea(best, shown):
    piles = ("KD | 5S", "QD | 6S", "JD | 2C 9H", "JC | 10H", "3D", "QC | 4C", "7D 7C", "QH | 8S")
    found = simpler_plan(table(*piles, rows=1).view(), parse_actions(best))
    assert found == (shown and parse_actions(shown))


@pytest.mark.parametrize(
    ("plan", "shorter"), [("2>3 1>2", "1>3"), ("1>3", None), ("4>5 4>6", None), ("2>3 7>2", "7>3")]
)
def test_a_shorter_way_is_one_to_the_same_goal(plan, shorter):
    piles = ("KD | 5S", "QD | 6S 5H", "JD | 6H", "JC | 9C 3C", "KC 4D", "KH 10D", "5D")
    found = shorter_way(table(*piles, rows=1).view(), parse_actions(plan))
    assert found == (shorter and parse_actions(shorter))


def test_a_card_is_said_to_be_free_for_a_move_only_if_that_move_is_then_legal():
    start, told = deal("1-7"), 0
    for position in positions_along(start, play_greedily(start))[::3]:
        for hint in HOST.hints(None, position.view()).hints:
            stages = stages_of(position.view(), hint.moves)
            for words, following in zip(describe_stages(stages), stages[1:], strict=False):
                if said := re.search(
                    r"(\w+♠)[^.]*?(, to go on) the (\w+♠)",
                    words.text.split(". ", 1)[1],
                ):
                    (move,), view = following.moves, following.view
                    assert (said[1], said[3]) == (
                        moving_card(view, move).label,
                        target_card(view, move).label,
                    )
                    told += 1
    assert told > 5


def test_a_part_that_passes_over_the_obvious_move_says_where_it_leads():
    view = table("KD | 5S", "QD | 6S", "JD | 9H 5S", "10C", "KH", "KH", rows=1).view()
    text = why_not_the_obvious(view, parse_actions("3>2"), parse_actions("3>2 3>4")).text
    assert text.endswith("place. This hint begins a longer plan, which turns a card in pile 3.")
