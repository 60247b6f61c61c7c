"""The coach does not peek: from the file that holds every card to the hint that is printed."""

import json
import random
from dataclasses import replace

import pytest
from tables import deal

from spiderqt.cli.main import main
from spiderqt.engine.notation import format_position
from spiderqt.engine.position import Pile, positions_along
from spiderqt.search import solver


def shuffled(position, rng):
    unseen = [card for pile in position.piles for card in pile.down]
    unseen += [card for row in position.stock for card in row]
    rng.shuffle(unseen)
    piles = [Pile(tuple(unseen.pop() for _ in pile.down), pile.up) for pile in position.piles]
    stock = [tuple(unseen.pop() for _ in row) for row in position.stock]
    return replace(position, piles=tuple(piles), stock=tuple(stock))


@pytest.fixture
def peeks(tmp_path, capsys):
    """Whether a command's advice changes, anywhere in a game, when the unseen cards do."""

    def advice(command, position):
        (path := tmp_path / "table.txt").write_text(format_position(position), encoding="utf-8")
        assert main([*command, str(path), "--json"]) == 0
        answer = json.loads(capsys.readouterr().out.splitlines()[0])
        return answer.get("hints") or answer.get("moves", [])[:10]

    def peeks(name, *command):
        rng, start = random.Random(name), deal(name)
        line = positions_along(start, solver.solve(start).moves)[:80:16]
        answers = [advice(command, position) for position in line]
        assert all(answers)
        return answers != [advice(command, shuffled(position, rng)) for position in line]

    return peeks


@pytest.mark.parametrize("name", ["1-40001", "2-40001", "4-40001"])
def test_shuffling_the_unseen_cards_changes_no_hint(peeks, name):
    assert not peeks(name, "hint", "--strategy", "coach")


def test_the_same_check_catches_the_solver_which_does_peek(peeks):
    assert peeks("4-40001", "solve", "--nodes", "100000")
