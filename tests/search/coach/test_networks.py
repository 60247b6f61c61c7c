"""The shipped networks, their files, and the kernel's arithmetic."""

import hashlib
import json
import random
from dataclasses import replace

import pytest
from search.positions import extremes, scattered

from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import format_actions
from spiderqt.engine.position import replay
from spiderqt.search.coach import network
from spiderqt.search.coach.advice import advise
from spiderqt.search.coach.goals import Planner
from spiderqt.search.coach.models import Calibration, Model, shipped
from spiderqt.search.coach.plans import plan_to


def wins(model, numbers):
    planner, won = Planner(model.network, 2000), 0
    for number in numbers:
        position = DealName(model.suits, number).position()
        while not position.won and (goals := planner.find_goals(view := position.view()).goals):
            position = replay(position, plan_to(view, goals[0]))
        won += position.won
    return won


@pytest.fixture(params=[True, False], ids=["avx2", "plain"])
def either_arithmetic(request):
    network.use_avx2(request.param)
    yield
    network.use_avx2(True)


@pytest.mark.parametrize(
    ("suits", "digest"), [(1, "c87f056ee8a5"), (2, "80514f30ff45"), (4, "bb6b144e8a83")]
)
def test_signature(either_arithmetic, suits, digest):
    """Changes whenever the coach plays differently. If that was meant, pin the new values."""
    # A network of its own, so that nothing is remembered from the other arithmetic.
    model = Model(suits, shipped(suits).weights)
    position, line = DealName(suits, 40_001).position(), []
    while hints := advise(position.view(), 10_000, model=model):
        line += [format_actions(plan) for plan, _ in hints]
        position = replay(position, hints[0][0])
    assert hashlib.sha256("\n".join(line).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(("suits", "games", "least"), [(1, 15, 13), (2, 40, 20), (4, 80, 10)])
def test_strength_with_a_narrow_search(suits, games, least):
    numbers = range(40_001, 40_001 + games)
    model = shipped(suits)
    assert wins(model, numbers) >= least
    assert wins(Model(suits, bytes(len(model.weights))), numbers[:8]) < 8 * least / games


def test_a_safe_game_is_not_risked_for_a_shorter_plan():
    planner, safe = Planner(shipped(4).network, 40_000), []
    for number in range(40_001, 40_021):
        position = DealName(4, number).position()
        while not position.won and (found := planner.find_goals(view := position.view()).goals):
            best = replace(planner, price=0).find_goals(view).goals[0]
            if best.value and Calibration().chance(best.value, 0) > 0.99:
                safe.append(Calibration().chance(found[0].value, 0))
            position = replay(position, plan_to(view, found[0]))
    assert len(safe) > 20
    assert min(safe) > 0.95


def test_a_search_does_not_depend_on_those_before_it():
    rng = random.Random(10)
    views = [position.view() for position in [*extremes(), *(scattered(rng) for _ in range(40))]]
    planner = Planner(shipped(4).network, 2000)
    forwards = [planner.find_goals(view) for view in views]
    assert [planner.find_goals(view) for view in reversed(views)] == forwards[::-1]


@pytest.mark.parametrize("suits", LEVELS)
def test_a_file_names_its_level_and_reads_back(suits):
    model = shipped(suits)
    assert model.suits == suits
    assert Model.from_bytes(model.to_bytes()) == model


def test_another_layout_is_refused():
    header, _, weights = shipped(4).to_bytes().partition(b"\n")
    other = json.dumps(json.loads(header) | {"layout": "piles-0"}).encode()
    with pytest.raises(ValueError, match=f"piles-0, not {network.LAYOUT}"):
        Model.from_bytes(other + b"\n" + weights)


@pytest.mark.parametrize(
    "damage", [lambda data: bytes(len(data)), lambda data: data[:-2], lambda data: data[200:]]
)
def test_a_damaged_file_is_refused(damage):
    with pytest.raises(ValueError, match="damaged"):
        Model.from_bytes(damage(shipped(4).to_bytes()))
