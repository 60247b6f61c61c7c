from tables import SPADES, table

from spiderqt.engine.notation import parse_actions
from spiderqt.engine.tracing import Gain, Traced

VIEW = table("KD | 9S 4S", "5H", "10S", "5S 8D", "9H").view()
PLAN = Traced(VIEW, parse_actions("1>2 4>5 2>4 1>3"))


def test_each_card_is_known_by_where_it_began():
    assert [(lift.head, lift.onto, lift.gain) for lift in PLAN.lifts] == [
        ((0, 2), (1, 0), Gain.ORDER),
        ((3, 1), (4, 0), Gain.ORDER),
        ((0, 2), (3, 0), Gain.JOIN),
        ((0, 1), (2, 0), Gain.TURN),
    ]
    assert (PLAN.turned, PLAN.piles[3]) == ([0], [(3, 0), (0, 2)])


def test_a_completed_run_leaves():
    plan = Traced(table(SPADES, "KD | AS").view(), parse_actions("2>1"))
    assert (plan.completed, plan.piles[0], plan.lifts[0].gain) == ([(0, 0)], [], Gain.RUN)


def test_without_a_move_the_others_are_made_by_the_same_cards_or_not_at_all():
    assert PLAN.without({0}).actions == parse_actions("4>5 1>4 1>3")
    assert PLAN.without({1}) is None
