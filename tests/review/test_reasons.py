"""What a better way gets, how the player's move lost it, and how the two are set side by side."""

import pytest
from tables import SPADES, table

from spiderqt.engine.notation import parse_actions
from spiderqt.engine.tracing import Traced
from spiderqt.review.comparison import at_mistake
from spiderqt.review.mistakes import Mistake
from spiderqt.review.prospects import Prospects, difficulty
from spiderqt.review.reasons import fault_of, why_better

BORROW = ("", "QD | 9S", "JD | 8S 7H", "QC | 9H")


def view_of(piles):
    return table(*piles, "KH", "KH", "KC", "KC", rows=1).view()


@pytest.mark.parametrize(
    ("piles", "played", "better", "theme", "text"),
    [
        ((SPADES, "KD | AS"), "deal", "2>1", "complete-run", "completes the run from the K♠."),
        (("KD | 9S", "10H"), "deal", "1>2", "early-deal", "turns the hidden card under the 9♠."),
        (("8D 2C 7S", "JD | 8S"), "deal", "1>2 deal", "tidy-first", "joins the 7♠ to the 8♠"),
        (("8D 2C 7S", "JD | 8H"), "deal", "1>2", "tidy-first", "7♠ could have been put in order"),
        (
            ("", "QD | 9S", "QD | 4S", "JD | 5H"),
            "2>1",
            "3>4",
            "keep-empty",
            "leaves pile 1 empty as well. Your 9♠ used up an empty pile.",
        ),
        (("KD | 5S", "QD | 6S", "JD | 6H"), "1>3", "1>2", "in-suit", "5♠ and the 6♠ are of one"),
        (("KD KD QD | 5S", "QD | 5C", "JD | 6H"), "1>3", "2>3", "win-empty", "(1 against 3)"),
        (
            ("JD | 7H", "QD | 6S", "KD | 8S"),
            "2>1",
            "1>3",
            "in-the-way",
            "2 hidden cards. After your move, only 1 could be turned for sure. Your 6♠ covered",
        ),
        (
            ("JD | 9C 5S", "QD | 5H", "KD | 6S"),
            "1>3",
            "2>3",
            "move-order",
            "under the 5♥. Your 5♠ took the place on the 6♠, which the 5♥ needed.",
        ),
        (
            ("QD | 5S", "5H", "KD | 6S"),
            "1>3",
            "2>3",
            "win-empty",
            "empties pile 2, where any card can then go. That was worth more here than turning",
        ),
        (
            ("QD | 5H", "6S", "KD | 7D"),
            "1>2",
            "2>3",
            "win-empty",
            "could still have made your move",
        ),
        (("", "QD | KS", "JD | 9S"), "3>1", "2>1", "kings", "The K♠ can go nowhere but"),
    ],
)
def test_the_reason_is_a_true_difference(piles, played, better, theme, text):
    found = why_better(view_of(piles), parse_actions(played), parse_actions(better))
    assert found.theme == theme and text in found.text


@pytest.mark.parametrize(
    ("piles", "played", "better"),
    [
        (("KD | 5S", "QD | 6S", "JD | 6S"), "1>2", "1>3"),
        # The other card can still be turned.
        (("KD | 5S", "QD | 6S", "JD | 9H", "JC | 10H"), "1>2", "3>4"),
        # A join is no reason to spend the empty pile on one card rather than another.
        (("", "KD | 4D 9C 5H", "QD | 9D KS", "JD | 10C"), "3>1", "2>1 2>4"),
        # A join is no reason to pass over a hidden card.
        (("KD | 5H", "QD | 9C 5S", "JD | 6S"), "1>3", "2>3"),
    ],
)
def test_where_nothing_plain_was_lost_there_is_no_reason(piles, played, better):
    assert why_better(view_of(piles), parse_actions(played), parse_actions(better)) is None


def test_the_way_to_more_is_the_shortest_and_has_no_idle_move():
    view = view_of((*BORROW, "2D 4C", "3D 5C"))
    ways = Prospects(Traced(view, parse_actions("deal"))).ways_to_more()
    turns = [way for way in ways if way.turned == [2]]
    assert turns and all(lift.move.source != 4 for way in turns for lift in way.lifts)


def test_every_step_is_drawn_where_its_card_then_lies_and_says_what_it_is_for():
    view, played = view_of(BORROW), parse_actions("4>1")
    way = parse_actions("3>1 3>2 1>2")
    notice = at_mistake(view, Mistake(0, played, way, 0.9, 0.5, why_better(view, played, way)))
    assert [step[:5] for step in notice.steps] == [
        (0, "9♥ to empty pile 1", "Turns a hidden card", (3, 1), (0, 0)),
        (1, "7♥ to empty pile 1", "Frees the 8♠ for step 2", (2, 2), (0, 0)),
        (2, "8♠ onto 9♠", "Turns a hidden card", (2, 1), (1, 1)),
        (3, "7♥ (now in pile 1) onto 8♠ (now in pile 2)", "Pile 1 is empty again", (0, 0), (1, 2)),
    ]


@pytest.mark.parametrize(
    ("played", "theme"), [("2>1", "keep-empty"), ("2>4", "in-suit"), ("deal", "early-deal")]
)
def test_a_slip_is_put_down_to_what_the_move_did(played, theme):
    view = view_of(("2H" if played == "deal" else "", "KD | 5S", "QD | 6S", "JD | 6H", "JC | 7D"))
    mine, way = (Traced(view, parse_actions(each)) for each in (played, "3>5"))
    assert fault_of(mine, way) == theme


def test_an_attempt_is_told_only_what_it_spoiled_by_where_its_cards_now_lie():
    view = view_of(("JD | 7H", "QD | 6S", "KD | 8S"))
    found = why_better(view, parse_actions("2>1"), parse_actions("1>3"), is_played=True)
    assert (found.text, found.cards) == (
        "Your 6♠ covered the 7♥, which had to move first.",
        ((0, 2), (0, 1)),
    )


@pytest.mark.parametrize(
    ("piles", "way", "hardness"),
    [
        (BORROW, "3>1 3>2", 2),
        (BORROW, "3>1 3>2 1>2", 5),
        (("KD | 7S 9H 7S", "8H", "10C", "8D"), "1>2 1>3 1>4", 6),
    ],
)
def test_a_way_is_harder_to_follow_for_cards_that_have_moved_or_have_twins(piles, way, hardness):
    assert difficulty(Traced(view_of(piles), parse_actions(way))) == hardness
