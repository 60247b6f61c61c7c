"""Spends a budget on ever wider beams, and on complete searches between them."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from spiderqt.engine.actions import Action
from spiderqt.engine.position import Position
from spiderqt.search.beam import Beam
from spiderqt.search.codes import decode
from spiderqt.search.prover import Prover
from spiderqt.search.weights import NOTES, by_stage

_SLICE = 10_000
_STAGES = by_stage(NOTES)


@dataclass(frozen=True)
class Result:
    moves: tuple[Action, ...] | None
    lost: bool
    nodes: int


def solve(
    position: Position,
    *,
    seconds: float = float("inf"),
    nodes: int | None = None,
    short: bool = False,
    cancelled: Callable[[], bool] = bool,
) -> Result:
    deadline = time.monotonic() + seconds
    spent = 0

    def finish(search: Beam | Prover) -> bool:
        nonlocal spent
        start = spent
        while not (
            cancelled() or time.monotonic() >= deadline or (nodes is not None and spent >= nodes)
        ):
            ended = search.run(_SLICE if nodes is None else min(_SLICE, nodes - spent))
            spent = start + search.nodes
            if ended:
                return True
        return False

    width = 16
    while True:
        beam = Beam(position, _STAGES, width)
        if not finish(beam):
            return Result(None, False, spent)
        line = beam.line()
        if line is None:
            prover = Prover(position, 6 + width.bit_length())
            finish(prover)
            if prover.proved_lost():
                return Result(None, True, spent)
            line = prover.line()
        if line is not None:
            return Result(tuple(map(decode, line)), False, spent)
        width = min(2 * width, 16384)
