"""The coach plays thousands of games at once, a turn at a time: to its next card or row.

A fair player cannot tell a shuffle made in advance from cards drawn as they are needed, so games
here draw them. So no numbered deal is seen, and a game can be copied to try it with other cards.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from spiderqt.engine.cards import unshuffled_deck
from spiderqt.engine.rules import PILES
from spiderqt.search.coach.network import SHAPE, VALUE_SCALE
from spiderqt.search.common.board import FACE_OF

Judge = Callable[[Tensor, Tensor], Tensor]
"""From tables' features and phases to their log-odds."""

PLAYING, WON, LOST = range(3)
# As in spiderqt/search/common/structs.pxd, which Python cannot import.
CARDS, FACES = 104, 64
FEATURES = SHAPE[0]
MOVE_PRICE = 2 / VALUE_SCALE
RELAXED_GAMES = 0.06
# After exploring, the network judges so many batches of so many ends.
BATCHES, ENDS = 3, 48


class Turn(NamedTuple):
    """For each game."""

    state: Tensor
    best: Tensor
    """The chance of winning by the best plan, or 1 or 0 if the game is over."""
    features: Tensor
    """Of the table on which the plan that was played ends."""
    phase: Tensor
    chance: Tensor
    """What the network made of that table."""
    strayed: Tensor
    """Whether it was not the best plan."""


class Games:
    def __init__(self, library: ctypes.CDLL, suits: int, count: int, device: str) -> None:
        self._library, self.count, self.device = library, count, device
        faces = [FACE_OF[card] for card in unshuffled_deck(suits)]
        opening = [5, 0, *[6] * 4, *[5] * 6, *[0] * PILES, *map(faces.count, range(FACES))]
        self._opening = torch.tensor(opening + [0] * PILES * CARDS).to(device, torch.uint8)
        self.tables = self._opening.repeat(count, 1)
        """A row for each game, laid out as `Game` in games.cpp."""
        self._searches = self._empty(count, library.search_bytes(), dtype=torch.uint8)
        self._call("prepare")

    def restart(self, which: Tensor) -> None:
        fresh = self._opening.repeat(self.count, 1)
        fresh[:, 1] = torch.rand(self.count, device=self.device) < RELAXED_GAMES
        self.tables = torch.where(which[:, None], fresh, self.tables)

    @torch.no_grad()
    def play_turn(self, judge: Judge, nodes: int, noise: Tensor) -> Turn:
        """`noise` is added to each game's log-odds, times a random number for each plan.

        A game that is over must be replaced before the next turn.
        """
        luck = torch.rand(self.count, PILES, device=self.device)
        state = self._empty(self.count)
        self._call("begin_turn", self.count, self.tables, self._searches, luck, nodes, state)
        batches = [self._judge_batch(judge) for _ in range(BATCHES)]
        ends, efforts, values = (torch.cat(part, dim=1) for part in zip(*batches, strict=True))
        scores = values - MOVE_PRICE * efforts
        best = scores.argmax(dim=1, keepdim=True)
        chosen = (scores + noise[:, None] * torch.randn_like(scores)).argmax(dim=1, keepdim=True)
        strayed = (chosen != best)[:, 0]
        end = ends.gather(1, chosen)[:, 0].clamp(min=0)
        features, phase = self._describe(torch.arange(self.count, device=self.device).int(), end)
        # A poor table is played out as it stands, or it would get the credit of a better one.
        self._call("end_turn", self.count, self.tables, self._searches, end, strayed)
        chance, best_chance = (values.gather(1, each)[:, 0].sigmoid() for each in (chosen, best))
        best_chance = torch.where(state == PLAYING, best_chance, state == WON)
        return Turn(state, best_chance, features, phase, chance, strayed)

    def _judge_batch(self, judge: Judge) -> tuple[Tensor, Tensor, Tensor]:
        ends, efforts = (
            self._empty(self.count, ENDS).fill_(-1),
            self._empty(self.count, ENDS).zero_(),
        )
        self._call("pick", self.count, self._searches, ENDS, ends, efforts)
        games, places = (ends >= 0).nonzero(as_tuple=True)
        numbers, nodes = games.int(), ends[games, places]
        found = judge(*self._describe(numbers, nodes)).float()
        scaled = (found * VALUE_SCALE).int()
        self._call("note_values", len(nodes), self._searches, numbers, nodes, scaled)
        values = torch.full(ends.shape, -torch.inf, device=self.device)
        values[games, places] = found
        return ends, efforts, values

    def _describe(self, games: Tensor, nodes: Tensor) -> tuple[Tensor, Tensor]:
        features = self._empty(len(nodes), FEATURES, dtype=torch.uint8)
        phases = self._empty(len(nodes))
        self._call("describe", len(nodes), self._searches, games, nodes, features, phases)
        return features, phases.long()

    def _empty(self, *shape: int, dtype: torch.dtype = torch.int32) -> Tensor:
        return torch.empty(shape, dtype=dtype, device=self.device)

    def _call(self, name: str, *arguments: int | Tensor) -> None:
        assert all(each.is_contiguous() for each in arguments if isinstance(each, Tensor))
        plain = [ctypes.c_void_p(a.data_ptr()) if isinstance(a, Tensor) else a for a in arguments]
        if error := getattr(self._library, name)(*plain):
            raise RuntimeError(f"{name} failed with CUDA error {error}")
