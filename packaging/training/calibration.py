"""Fits a network's values to how often the coach wins from them.

The tables are from its own games, and from *take-overs*, in which it goes on from a greedy player's
table. Reviews ask about such tables, and the network is a little too hopeful of them.
"""

from __future__ import annotations

import json
import multiprocessing
import random
from collections.abc import Iterable, Iterator, Sequence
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
from teaching.players import play_greedily
from training.recipe import Level

Row = tuple[float, int, int, bool]
"""A table's value in log odds, 1, its rows left, and whether the coach won from it."""

SHARE_OF_TABLES = 0.2
# A take-over gives one table, and counts for about as many as one of the coach's own games gives.
_WEIGHT_OF_A_TAKE_OVER = 8
# How firmly slope, shift and shift a row are held to no correction. A game's tables share one
# result, so they are worth less than their number says.
FIRMNESS = (100, 10, 250)


def calibrate(model: Model, level: Level, record: Path) -> Calibration:
    """`record` keeps the games played so far."""
    record.touch()
    games = {game["game"]: game for game in read_games(record)}
    rows: list[Row] = []
    kinds = (level.calibration_deals, _play), (level.take_over_deals, take_over)
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as cores:
        for deals, play in kinds:
            names = [str(DealName(model.suits, number)) for number in deals]
            for game in cores.map(partial(play, model), [n for n in names if n not in games]):
                games[game["game"]] = game
                with record.open("a", encoding="utf-8") as file:
                    print(json.dumps(game), file=file)
            found = cores.map(partial(_rows, model), [games[n] for n in names], chunksize=20)
            rows += chain.from_iterable(found)
    return fit(rows)


def _play(model: Model, name: str) -> dict[str, Any]:
    """As `spiderqt autoplay --json` prints a game."""
    won, moves = _play_out(DealName.parse(name).position(), model)
    return {"game": name, "won": won, "moves": moves}


def take_over(model: Model, name: str) -> dict[str, Any]:
    return {"game": name, "won": _play_out(weak_table(name), model)[0]}


def weak_table(name: str) -> Position:
    """One fresh table of the greedy player's game on this deal."""
    deal = DealName.parse(name)
    start = deal.position()
    return random.Random(deal.number).choice(_fresh_tables(start, play_greedily(start)))


def _rows(model: Model, game: dict[str, Any]) -> list[Row]:
    if "moves" in game:
        views, weight = list(sample_of_tables(game)), 1
    else:
        views, weight = [weak_table(game["game"]).view()], _WEIGHT_OF_A_TAKE_OVER
    return weight * [
        (value / VALUE_SCALE, 1, view.rows_left, game["won"])
        for view in views
        if abs(value := value_after(view, (), model)) != WIN
    ]


def read_games(record: Path) -> list[dict[str, Any]]:
    lines = map(json.loads, record.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if "game" in line]


def sample_of_tables(game: dict[str, Any]) -> Iterator[TableView]:
    """Some of a recorded game's fresh tables."""
    rng = random.Random(game["game"])
    start = DealName.parse(game["game"]).position()
    for position in _fresh_tables(start, parse_actions(" ".join(game["moves"]))):
        if rng.random() < SHARE_OF_TABLES:
            yield position.view()


def _fresh_tables(start: Position, actions: Sequence[Action]) -> list[Position]:
    """Those on which a card has just turned or a row has just been dealt."""
    steps = pairwise(positions_along(start, actions))
    return [after for before, after in steps if _unseen(after) < _unseen(before)]


def fit(rows: Iterable[Row]) -> Calibration:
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


def _play_out(position: Position, model: Model) -> tuple[bool, list[str]]:
    """Whether the best hints win from here, and their moves."""
    seen = set()
    moves: list[str] = []
    while position not in seen and (hints := advise(position.view(), model=model)):
        seen.add(position)
        plan, _ = hints[0]
        position = replay(position, plan)
        moves += map(str, plan)
    return position.won, moves
