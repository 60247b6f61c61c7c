"""Where taps go, and how mixed stacks move."""

import pytest
from tables import SPADES, move, nearly_stranded, table

from spiderqt.engine.position import replay
from spiderqt.play.gestures import Gestures, Refused, plan_stack_move, ranked_targets, strands


def test_a_tap_prefers_its_suit_then_any_suit_then_a_gap():
    view = table("7S", "", "9H 8H", "8D", "8S", "9S 8S").view()
    assert ranked_targets(view, 0, 1) == [5, 4, 3, 2, 1]


def test_tapping_again_moves_on_to_the_next_equal_pile():
    assert ranked_targets(table("8H", "8D 7S", "8C").view(), 1, 1) == [2, 0]


def test_completing_a_run_can_strand_the_stock():
    view = nearly_stranded().view()
    assert strands(view, [move("2>1")])
    assert not strands(view, [move("4>3")])


@pytest.mark.parametrize(
    ("piles", "steps"),
    [
        (["KD | 8S 7H", "9C", ""], 3),
        (["KD | 8S 7H", "9C", "8D"], 3),
        (["KD | 8S 7H 6C", "9C", "", ""], 5),
        (["KD | 8S 7H 6C 5D", "9C", "", ""], 9),
        (["KD | 8S 7S 6H 5H", "", ""], 3),
        (["KD | 8S 7H", "9C"], None),
        (["KD | 8S 7H 6C", "9C", ""], None),
        (["KD | 8S 7H", "10C", ""], None),
        (["KD | 8S 6H", "9C", ""], None),
        (["KD | 2C AS", "3D", SPADES], None),
    ],
)
def test_a_mixed_stack_moves_in_the_fewest_legal_steps(piles, steps):
    before = table(*piles)
    stack = before.piles[0].up
    plan = plan_stack_move(before.view(), move(f"1>2x{len(stack)}"))
    assert (plan and len(plan)) == steps
    if plan:
        after = replay(before, plan)
        assert after.piles[1].up == before.piles[1].up + stack
        assert after.piles[2:] == before.piles[2:]


@pytest.mark.parametrize(("move_stacks", "targets"), [(True, (1, 2)), (False, None)])
def test_a_mixed_stack_can_be_picked_up_only_with_the_option(move_stacks, targets):
    view = table("KD | 8S 7H", "9C", "", "8D").view()
    assert Gestures(view, move_stacks).reach(0, 2) == targets


def test_a_card_of_another_suit_goes_on_the_shortest_run():
    assert ranked_targets(table("7S", "9H 8H", "8D").view(), 0, 1) == [2, 1]


def test_a_stack_is_judged_and_planned_without_the_cards_under_it():
    gestures = Gestures(table("KD | 3D 5C 8S 7H", "9C", "").view(), move_stacks=True)
    assert gestures.tap(0, 2) == gestures.drag(move("1>2x2"))
    assert gestures.tap(0, 2) == [move("1>3"), move("1>2"), move("3>2")]
    assert gestures.drag(move("1>2x3")) == [move("1>2x3")]


@pytest.mark.parametrize(
    ("position", "pile", "count", "words"),
    [
        (table("8S", "9C 8H"), 0, 1, "No pile takes the 8♠."),
        (table("KS"), 0, 1, "empty pile"),
        (table("8S 7H", "9C"), 0, 2, "too few free places"),
        (table("8S 6S"), 0, 2, "cannot move together"),
    ],
)
def test_a_tap_that_leads_nowhere_says_why(position, pile, count, words):
    with pytest.raises(Refused, match=words) as refusal:
        Gestures(position.view(), move_stacks=True).tap(pile, count)
    assert (refusal.value.text, refusal.value.action.target) == (str(refusal.value), pile)
