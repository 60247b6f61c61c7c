import pytest
from tables import SPADES, deal, move, nearly_stranded, table

from spiderqt.api import DEAL
from spiderqt.engine.position import replay
from spiderqt.host.host import Host


def hints(position):
    return Host(pytest.fail).hints("simple", position.view()).hints


@pytest.mark.parametrize(
    ("piles", "reason"),
    [
        (["KD | 7S", "8H", "8S"], "Turn the card under the 7♠"),
        (["KD 7S", "8H", "8S"], "Join the 7♠ to the 8♠"),
        (["7S", "5D", "8H"], "Free pile 1"),
        (["AS", "5D", SPADES], "Complete the spades"),
    ],
)
def test_the_best_hint_and_its_reason(piles, reason):
    best = hints(table(*piles))[0]
    assert (best.moves, best.reason) == ((move("1>3"),), reason)


def test_a_pointless_move_is_no_hint():
    position = table("8H 7S", "8D")
    assert position.legal_actions() and not hints(position)


def test_gaps_are_filled_before_a_deal():
    position = table("", "", "9S 8S 7S", rows=1)
    dealing = hints(position)[-1].moves
    assert dealing[-1] == DEAL and replay(position, dealing).rows_left == 0


def test_no_hint_strands_the_stock():
    found = hints(nearly_stranded())
    assert found and not any(replay(nearly_stranded(), h.moves).view().stranded for h in found)


@pytest.mark.parametrize("name", ["1-4", "2-1", "4-1", "4-2"])
def test_following_hints_never_repeats_a_position(name):
    position, seen = deal(name), set()
    while found := hints(position):
        assert position not in seen
        seen.add(position)
        position = replay(position, found[0].moves)
    assert not position.stock
