"""Trains one of the coach's networks by self-play. Needs NumPy. See docs/coach.md.

The coach plays a round of games, and the network learns to predict each chosen table's TD(λ)
return: a blend of what it makes of the later tables of that game and of the result.
"""

from __future__ import annotations

import argparse
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spiderqt.engine.deals import LAST_CLASSIC, DealName
from spiderqt.engine.position import replay
from spiderqt.search.coach import plans
from spiderqt.search.coach.features import PLAIN_FEATURES, TOTALS
from spiderqt.search.coach.network import SHAPE, VALUE_SCALE, WEIGHT_SCALE, Network

Floats = NDArray[np.float32]
FEATURES, PHASES, UNITS = SHAPE

# The log-odds that an untrained network gives to each of these.
FIRST_GUESS = {
    "pile": -0.3,
    "on_hidden": -0.04,
    "on_stranger": -0.04,
    "on_other_suit": -0.2,
    "hidden_card": -0.11,
    "turn": 0.75,
    "first_gap": 1.1,
    "bias": 0.25,
}
GAMES_A_ROUND = 200
BATCH = 1024
# A lost game with no card hidden earns this, so that even hopeless play has something to aim at.
CONSOLATION = 0.05
# Most games stop once the network is this sure, as their ends are slow and teach little.
SURE_LOG_ODDS = 4.5
AVERAGING = 0.005
OUTPUTS = np.array([1, -1] + [0.3, -0.3] * (UNITS // 2 - 1), np.float32)
PLAIN_PULL = 0.01
OUTPUT_PULL = 0.3


@dataclass
class Round:
    """The tables that the coach chose, game after game."""

    counts: NDArray[np.uint8]
    phases: NDArray[np.intp]
    tables_to_go: NDArray[np.intp]
    results: Floats


def play_game(
    name: DealName, network: Network, budget: int
) -> tuple[list[bytes], list[int], float]:
    position = name.position()
    tables, phases = [], []
    while not position.won:
        view = position.view()
        found, goals = plans.choose(view, network, budget)
        if not goals:
            hidden = sum(pile.hidden for pile in view.piles)
            return tables, phases, CONSOLATION * 0.85**hidden
        if found.ends() and not found.won:
            counts, phase, value = found.lesson(goals[0][1])
            if value > SURE_LOG_ODDS * VALUE_SCALE and name.number % 8 and tables:
                return tables, phases, float(sigmoid(np.float32(value / VALUE_SCALE)))
            tables.append(counts)
            phases.append(phase)
        position = replay(position, plans.plan_to(view, found, goals[0][1]))
    return tables, phases, 1.0


def play_round(suits: int, first_deal: int, network: Network, budget: int) -> Round:
    names = [DealName(suits, first_deal + game) for game in range(GAMES_A_ROUND)]
    tables, phases, results = zip(
        *(play_game(name, network, budget) for name in names), strict=True
    )
    return Round(
        np.frombuffer(b"".join(map(b"".join, tables)), np.uint8).reshape(-1, FEATURES),
        np.concatenate(phases),
        np.concatenate([np.arange(len(game))[::-1] for game in tables]),
        np.array(results, np.float32),
    )


def sigmoid(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))


def first_guess() -> Floats:
    weights = np.zeros(FEATURES, np.float32)
    for name, weight in FIRST_GUESS.items():
        weights[TOTALS[name]] = weight
    return weights


def first_weights(random: np.random.Generator) -> bytes:
    """The first guess. The other units come in equal pairs that cancel until they are trained."""
    pairs = random.normal(0, 0.02, (FEATURES, UNITS // 2)).astype(np.float32)
    pairs[:PLAIN_FEATURES] *= 5
    pairs[:, 0] = first_guess()
    return pack(pairs.repeat(2, axis=1), np.tile(OUTPUTS, (PHASES, 1)))


def pack(inputs: Floats, outputs: Floats) -> bytes:
    """Unit 0 is linear in training. The kernel has only rectifiers, so unit 1 is its opposite."""
    weights = np.vstack([inputs, outputs])
    weights[:, 1] = -weights[:, 0]
    return np.rint(weights * WEIGHT_SCALE).clip(-32767, 32767).astype("<i2").tobytes()


class Learner:
    """The network in floating point, on centred and scaled counts, with Adam.

    The search seeks out any noise in the weights, so they are held firmly to where they began.
    """

    def __init__(self, data: bytes, sample: Round, fresh: bool) -> None:
        weights = np.frombuffer(data, "<i2").reshape(-1, UNITS).astype(np.float32) / WEIGHT_SCALE
        weights[:, 1] = 0
        inputs, outputs = weights[:FEATURES], weights[FEATURES:]
        self.mean = sample.counts.mean(axis=0, dtype=np.float32)
        self.spread = np.maximum(sample.counts.std(axis=0, dtype=np.float32), 1)[:, None]
        bias = self.mean @ inputs
        if fresh:
            bias[2:] = 0
        self.weights = [inputs * self.spread, bias, outputs]
        if fresh:
            self.anchors = [*map(np.zeros_like, (inputs, bias)), np.tile(OUTPUTS, (PHASES, 1))]
            self.anchors[0][:, 0] = first_guess() * self.spread[:, 0]
            self.anchors[2][:, 1] = 0
        else:
            self.anchors = [weight.copy() for weight in self.weights]
        self.pulls = [np.ones_like(inputs) / self.spread**2, np.zeros_like(bias), OUTPUT_PULL]
        self.pulls[0][:PLAIN_FEATURES] *= PLAIN_PULL
        self.average = [weight.copy() for weight in self.weights]
        self.momentum = [np.zeros_like(weight) for weight in self.weights]
        self.variance = [np.zeros_like(weight) for weight in self.weights]
        self.steps = 0

    def data(self) -> bytes:
        inputs, bias, outputs = self.average
        inputs = inputs / self.spread
        inputs[TOTALS["bias"]] += (bias - self.mean @ inputs) / self.mean[TOTALS["bias"]]
        return pack(inputs, outputs)

    def _units(self, counts: Floats) -> Floats:
        inputs, bias, _ = self.weights
        units: Floats = counts @ inputs + bias
        np.maximum(units[:, 1:], 0, out=units[:, 1:])
        return units

    def study(
        self, games: Round, options: argparse.Namespace, pull: float, random: np.random.Generator
    ) -> None:
        counts = games.counts.astype(np.float32)
        counts -= self.mean
        counts /= self.spread[:, 0]
        values = sigmoid((self._units(counts) * self.weights[2][games.phases]).sum(axis=1))
        returns = np.empty_like(values)
        returns[games.tables_to_go == 0] = games.results
        for to_go in range(1, games.tables_to_go.max() + 1):
            later = np.flatnonzero(games.tables_to_go == to_go) + 1
            returns[later - 1] = values[later] + options.trace * (returns[later] - values[later])
        for batch in np.array_split(random.permutation(len(values)), len(values) // BATCH):
            slopes = self._slopes(counts[batch], games.phases[batch], returns[batch])
            self._step(slopes, options.rate, pull)

    def _slopes(self, counts: Floats, phases: NDArray[np.intp], returns: Floats) -> list[Floats]:
        units, outputs = self._units(counts), self.weights[2][phases]
        errors = (sigmoid((units * outputs).sum(axis=1)) - returns)[:, None] / len(returns)
        at_units = errors * outputs * (units != 0)
        at_outputs = np.eye(PHASES, dtype=np.float32)[phases].T @ (errors * units)
        return [counts.T @ at_units, at_units.sum(axis=0), at_outputs]

    def _step(self, slopes: list[Floats], rate: float, pull: float) -> None:
        self.steps += 1
        rate *= min(self.steps / 50, 1)
        for part, (weight, slope) in enumerate(zip(self.weights, slopes, strict=True)):
            slope += pull * self.pulls[part] * (weight - self.anchors[part])
            self.momentum[part] += 0.1 * (slope - self.momentum[part])
            self.variance[part] += max(0.002, 1 / self.steps) * (slope**2 - self.variance[part])
            # The floor keeps rare features from learning as fast as common ones.
            size = np.sqrt(self.variance[part])
            weight -= rate * self.momentum[part] / (size + 0.3 * size.mean() + 1e-9)
            self.average[part] += AVERAGING * (weight - self.average[part])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="written after every round")
    parser.add_argument("--suits", type=int, default=4)
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--first-deal", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES_A_ROUND} games")
    parser.add_argument("--budget", type=int, default=4000, help="nodes a search")
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--trace", type=float, default=0.5, help="the λ of TD(λ)")
    parser.add_argument("--firmness", type=float, default=60, help="games' worth of prior belief")
    parser.add_argument("--memory", type=int, default=200, help="rounds kept for revision")
    parser.add_argument("--revision", type=int, default=20, help="rounds revised after each one")
    parser.add_argument("--keep", type=Path, help="a folder that carries rounds from run to run")
    options = parser.parse_args()
    if options.first_deal <= LAST_CLASSIC:
        parser.error("the classic deals are kept for measuring")
    random = np.random.default_rng(options.first_deal)
    data = options.start.read_bytes() if options.start else first_weights(random)
    kept = sorted(options.keep.glob("*.npz"))[-options.memory :] if options.keep else []
    memory = deque((Round(**np.load(path)) for path in kept), maxlen=options.memory)
    learner = None
    for number in range(options.rounds):
        first_deal = options.first_deal + number * GAMES_A_ROUND
        memory.append(play_round(options.suits, first_deal, Network(data), options.budget))
        if options.keep:
            np.savez(options.keep / f"{first_deal:019}.npz", **vars(memory[-1]))
        learner = learner or Learner(data, memory[-1], fresh=not options.start)
        pull = options.firmness / (len(memory) * GAMES_A_ROUND)
        for index in random.permutation(len(memory))[: options.revision]:
            learner.study(memory[index], options, pull, random)
        data = learner.data()
        options.output.write_bytes(data)
        if number % 5 == 4:
            won = np.mean([games.results > 0.5 for games in list(memory)[-5:]])
            print(f"round {number + 1}: {won:.1%} won, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
