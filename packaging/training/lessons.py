"""Turns play into lessons: tables on which a plan ended, each with a target by TD(λ)."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor

from training.selfplay import FEATURES, PLAYING, WON, Games, Judge

# One game in so many is plain: played as well as can be, from its start to its end.
PLAIN = 8
# The others now and then take a lesser plan, so that the network learns why it is the lesser, and
# blunder, so that it knows the tables that people reach. One game in `CARELESS` blunders often.
SLIPS, SLIP = 0.12, 0.15
BLUNDERS, BLUNDER = 0.02, 1.5
CARELESS, CARELESS_BLUNDERS = 10, 0.3
# A game that is as good as over teaches little, so it is soon cut short.
STOPPING, DECIDED = 0.3, 0.03


class Lessons(NamedTuple):
    features: Tensor
    phases: Tensor
    targets: Tensor


class Tutor:
    """Keeps all games going. One that ends gives way to a new one, or a doubtful one's copy."""

    def __init__(self, games: Games, copying: float, trace: float) -> None:
        self._games, self._copying, self._trace = games, copying, trace
        numbers = torch.arange(games.count, device=games.device)
        self._plain = numbers % PLAIN == 0
        self._blunders = torch.where(numbers % CARELESS == 1, CARELESS_BLUNDERS, BLUNDERS)
        self._features = torch.zeros(games.count, FEATURES, dtype=torch.uint8, device=games.device)
        self._phases = torch.zeros_like(numbers)
        self._fresh = torch.ones_like(self._plain)
        self._results = torch.zeros(2, dtype=torch.long, device=games.device)

    def take_results(self) -> list[int]:
        """How many plain games were won since the last call, and how many ended."""
        results = self._results.tolist()
        self._results.zero_()
        return results

    def play(self, judge: Judge, nodes: int, turns: int) -> Lessons:
        steps = [self._play_turn(judge, nodes) for _ in range(turns)]
        features, phases, known, best, follows = map(torch.stack, zip(*steps, strict=True))
        targets = best.clone()
        for turn in reversed(range(turns - 1)):
            targets[turn] += self._trace * follows[turn] * (targets[turn + 1] - best[turn])
        return Lessons(features[known], phases[known], targets[known])

    def _play_turn(self, judge: Judge, nodes: int) -> tuple[Tensor, ...]:
        """Each game's last table, whether it had one, the best that could follow, and if it did."""
        games = self._games
        slip, blunder, stop, copy = torch.rand(4, games.count, device=games.device)
        noise = (SLIP * (slip < SLIPS) + BLUNDER * (blunder < self._blunders)) * ~self._plain
        turn = games.play_turn(judge, nodes, noise)
        over = turn.state != PLAYING
        self._results += (torch.stack([turn.state == WON, over]) & self._plain).sum(dim=1)
        doubt = 4 * turn.chance * (1 - turn.chance) * ~over
        ended = over | (stop < STOPPING * (-doubt / DECIDED).exp()) & ~self._plain
        step = self._features, self._phases, ~self._fresh, turn.best, ~ended & ~turn.strayed
        copied = ended & (copy < self._copying) & ~self._plain & ~over.all()
        doubtful = torch.multinomial(doubt + 1e-9 * (~over | over.all()), games.count, True)
        sources = torch.where(copied, doubtful, torch.arange(games.count, device=games.device))
        games.tables = games.tables[sources]
        self._features, self._phases = turn.features[sources], turn.phase[sources]
        self._fresh = ended & ~copied
        games.restart(self._fresh)
        return step


class Memory:
    """The latest lessons."""

    def __init__(self, size: int, device: str) -> None:
        self._size, self.count = size, 0
        self._lessons = Lessons(
            torch.empty(size, FEATURES, dtype=torch.uint8, device=device),
            torch.empty(size, dtype=torch.long, device=device),
            torch.empty(size, device=device),
        )

    def add(self, lessons: Lessons) -> None:
        count = len(lessons.targets)
        places = (self.count + torch.arange(count, device=lessons.targets.device)) % self._size
        for kept, new in zip(self._lessons, lessons, strict=True):
            kept[places] = new
        self.count += count

    def sample(self, count: int, among: int) -> Lessons:
        """So many, `among` the latest."""
        among = min(among, self.count, self._size)
        ages = torch.randint(among, (count,), device=self._lessons.targets.device)
        return Lessons(*(kept[(self.count - 1 - ages) % self._size] for kept in self._lessons))


def win_rate(games: Games, judge: Judge, nodes: int) -> float:
    """Of a new game for each, played as well as can be."""
    going = torch.ones(games.count, dtype=torch.bool, device=games.device)
    games.restart(going)
    games.tables[:, 1] = False
    won = 0
    while going.any():
        turn = games.play_turn(judge, nodes, torch.zeros(games.count, device=games.device))
        won += int((going & (turn.state == WON)).sum())
        going &= turn.state == PLAYING
        games.restart(turn.state != PLAYING)
    return won / games.count
