"""The second judge, which tries the cards that may turn."""

import hashlib
import random
from dataclasses import replace

import pytest
from search.positions import extremes, scattered
from tables import deal

from spiderqt.engine.notation import format_actions
from spiderqt.engine.position import replay
from spiderqt.search.coach import advice
from spiderqt.search.coach.ends import Ends
from spiderqt.search.coach.goals import Cancelled, Planner, start
from spiderqt.search.coach.guide import NARROW_GUIDE
from spiderqt.search.coach.lookahead import Stock, Turn, look_past
from spiderqt.search.coach.models import Calibration, shipped
from spiderqt.search.coach.plans import plan_to
from spiderqt.search.coach.search import Search

UNCOVERED, EMPTY = (1, b""), (0, b"")
KING_TO_TWO = (0, bytes(range(13, 1, -1)))
# The network would turn the card in pile 8. Searching on shows that pile 9 is better.
MISJUDGED = deal("2-40002")


def chance(piles, spades, played_on=None, nodes=500):
    """Of a turn that the network calls even, with so many unseen spades of each rank."""
    stock = Stock(0, False, bytes(spades.get(face, 0) for face in range(64)))
    search = Search(shipped(1).network, NARROW_GUIDE, 500)
    return Calibration().chance(
        look_past(Turn(piles, played_on or piles, 0), stock, search, nodes), 0
    )


@pytest.fixture
def narrow_hints(monkeypatch):
    """Hints that look ahead, but cost little."""
    monkeypatch.setattr(advice, "LOOKAHEAD_FROM", 0)
    return lambda position: advice.advise(position.view(), 3000)


@pytest.mark.parametrize(
    ("others", "spades", "searched"),
    [
        ((KING_TO_TWO, *[EMPTY] * 8), {1: 1}, 1),
        (((0, b"\x0d"),) * 9, {1: 1, 5: 2}, 0),
        # After a five the search sees no end, so the network's estimate stands for that card.
        ((KING_TO_TWO, *[EMPTY] * 8), {1: 3, 5: 1}, (3 + 0.5) / 4),
        ((KING_TO_TWO, *[EMPTY] * 8), {}, 0.5),
    ],
    ids=["won", "lost", "by copies", "no card known"],
)
def test_a_turn_is_worth_the_mean_of_its_cards(others, spades, searched):
    assert chance((UNCOVERED, *others), spades) == pytest.approx(0.8 * searched + 0.1, abs=0.002)


def test_what_the_first_search_found_past_the_turn_need_not_be_found_again():
    apart = (UNCOVERED, *((0, bytes([rank + 1, rank])) for rank in range(2, 13, 2)), *[EMPTY] * 3)
    joined = (UNCOVERED, KING_TO_TWO, *[EMPTY] * 8)
    assert chance(apart, {1: 1}, nodes=20) == pytest.approx(0.5, abs=0.002)
    assert chance(apart, {1: 1}, joined, nodes=20) == pytest.approx(0.9, abs=0.002)


def test_a_hint_overrules_the_network():
    view = MISJUDGED.view()
    assert format_actions(advice.advise(view, looks_ahead=False)[0][0]) == "8>10"
    assert format_actions(advice.advise(view, advice.LOOKAHEAD_FROM - 1)[0][0]) == "8>10"
    assert format_actions(advice.advise(view)[0][0]) == "9>1"


def test_rivals_turn_their_cards_on_different_tables():
    search = Search(shipped(2).network, NARROW_GUIDE, 3000)
    start(search, deal("2-40002").view(), splits=False)
    search.run(3000)
    ends, lowest = Ends(search, 1), search.best - 1000
    rivals = ends.rivals(lowest)
    assert len({tuple(sorted(search.piles_at(node))) for node in rivals}) == len(rivals) > 3
    assert all(ends.goal(node) and search.value(node) >= lowest for node in rivals)
    assert ends.best()[0][1] in rivals


def test_it_stops_when_told():
    answers = iter([False, False, True])
    planner = Planner(shipped(2).network, 3000, lambda: next(answers), looks_ahead=True)
    with pytest.raises(Cancelled):
        planner.find_goals(MISJUDGED.view())


def test_remembered_turns_change_no_goal_on_tables_of_any_shape():
    rng = random.Random(11)
    views = [position.view() for position in [*extremes(), *(scattered(rng) for _ in range(30))]]
    planner = Planner(shipped(4).network, 2000, looks_ahead=True)
    for view in views * 2:
        findings = planner.find_goals(view)
        assert findings == replace(planner).find_goals(view)
        assert all(plan_to(view, goal) for goal in findings.goals)


@pytest.mark.parametrize("name", ["2-40002", "4-40002"])
def test_asking_again_after_every_move_leads_in_no_circle(narrow_hints, name):
    position, seen = deal(name), set()
    while hints := narrow_hints(position):
        assert position not in seen
        seen.add(position)
        position = position.play(hints[0][0][0])
    assert not position.stock


@pytest.mark.parametrize(
    ("suits", "digest"), [(1, "045de9cd22c2"), (2, "bb92504fc72d"), (4, "5b326453be0c")]
)
def test_signature(narrow_hints, suits, digest):
    """Changes whenever the lookahead chooses differently. If that was meant, pin the new values."""
    position, line = deal(f"{suits}-40001"), []
    while hints := narrow_hints(position):
        line += [format_actions(plan) for plan, _ in hints]
        position = replay(position, hints[0][0])
    assert hashlib.sha256("\n".join(line).encode()).hexdigest()[:12] == digest
