"""Fits a network's values to how often the coach wins from them."""

from __future__ import annotations

import json
import multiprocessing
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from spiderqt.engine.actions import Action
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import parse_actions
from spiderqt.engine.position import Position, positions_along, replay
from spiderqt.engine.view import TableView
from spiderqt.search.coach.advice import advise
from spiderqt.search.coach.goals import WIN
from spiderqt.search.coach.models import Calibration, Model
from spiderqt.search.coach.network import VALUE_SCALE
from spiderqt.search.coach.odds import value_after

Advisor = Callable[[TableView], list[tuple[list[Action], str]]]

SHARE_OF_TABLES = 0.2
# How firmly slope, shift and shift a row are held to no correction. A game's tables share one
# result, so they are worth less than their number says.
FIRMNESS = (100, 10, 250)


def calibrate(model: Model, deals: range, record: Path) -> Calibration:
    """`record` keeps the games played so far, as `spiderqt autoplay --json` prints them."""
    record.touch()
    games = {game["game"]: game for game in read_games(record)}
    names = [str(DealName(model.suits, number)) for number in deals]
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as cores:
        for game in cores.map(partial(_play, model), [name for name in names if name not in games]):
            games[game["game"]] = game
            with record.open("a", encoding="utf-8") as file:
                print(json.dumps(game), file=file)
        rows = cores.map(partial(_rows, model), [games[name] for name in names], chunksize=20)
        return fit(chain.from_iterable(rows))


def _play(model: Model, name: str) -> dict[str, Any]:
    won, moves = play_out(DealName.parse(name).position(), partial(advise, model=model))
    return {"game": name, "won": won, "moves": moves}


def _rows(model: Model, game: dict[str, Any]) -> list[tuple[float, int, int, bool]]:
    return [
        (value / VALUE_SCALE, 1, view.rows_left, game["won"])
        for view in sample_of_tables(game)
        if abs(value := value_after(view, (), model)) != WIN
    ]


def read_games(record: Path) -> list[dict[str, Any]]:
    lines = map(json.loads, record.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if "game" in line]


def sample_of_tables(game: dict[str, Any]) -> Iterator[TableView]:
    """Some of a recorded game's fresh tables."""
    rng = random.Random(game["game"])
    start = DealName.parse(game["game"]).position()
    for position in fresh_tables(start, parse_actions(" ".join(game["moves"]))):
        if rng.random() < SHARE_OF_TABLES:
            yield position.view()


def fresh_tables(start: Position, actions: Sequence[Action]) -> list[Position]:
    """Those on which a card has just turned or a row has just been dealt."""
    steps = pairwise(positions_along(start, actions))
    return [after for before, after in steps if _unseen(after) < _unseen(before)]


def fit(rows: Iterable[tuple[float, int, int, bool]]) -> Calibration:
    """Logistic regression of the last column on the others, by Newton's method."""
    table = np.array(list(rows), np.float64).reshape(-1, 4)
    inputs, won = table[:, :3], table[:, 3]
    plain, firmness = np.array(Calibration()), np.diag(FIRMNESS)
    weights = plain.copy()
    for _ in range(10):
        chances = (1 + np.tanh(inputs @ weights / 2)) / 2
        slope = inputs.T @ (chances - won) + firmness @ (weights - plain)
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + firmness
        weights -= np.linalg.solve(curvature, slope)
    return Calibration(*(round(float(weight), 3) for weight in weights))


def _unseen(position: Position) -> int:
    return sum(len(pile.down) for pile in position.piles) + position.rows_left


def play_out(position: Position, hints_for: Advisor) -> tuple[bool, list[str]]:
    """Whether the best hints win from here, and their moves."""
    seen = set()
    moves: list[str] = []
    while position not in seen and (hints := hints_for(position.view())):
        seen.add(position)
        plan, _ = hints[0]
        position = replay(position, plan)
        moves += map(str, plan)
    return position.won, moves
