"""The ways in which the 104 cards celebrate: where each is at a given time."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from spiderqt.engine.cards import KING, Card, full_run
from spiderqt.ui.board.layout import Layout


class Pose(NamedTuple):
    """By its middle. With no card, it is a spark."""

    card: Card | None
    x: float
    y: float
    angle: float = 0
    scale: float = 1


@dataclass(frozen=True)
class Stage:
    width: int
    height: int
    card_width: int
    card_height: int
    cards: list[Pose]
    """On the completed runs, in the order in which they come off the top."""

    @classmethod
    def of(cls, layout: Layout, width: int) -> Stage:
        grid, cards = layout.grid, []
        for run, suit in reversed(list(enumerate(layout.position.completed))):
            box = grid.completed_run(run)
            middle = box.x + box.width / 2, box.y + box.height / 2
            cards += [Pose(card, *middle) for card in full_run(suit)]
        return cls(width, grid.height, grid.card_width, grid.card_height, cards)

    def waiting(self, gone: int) -> list[Pose]:
        """The cards that show on the runs once so many have left, from the bottom up."""
        tops = [gone, *range((gone // KING + 1) * KING, len(self.cards), KING)]
        return [self.cards[index] for index in reversed(tops) if index < len(self.cards)]


class Show(Protocol):
    seconds: float
    leaves_trails: bool

    def __init__(self, stage: Stage) -> None: ...

    def poses(self, time: float) -> Iterator[Pose]: ...


class Cascade:
    """Each run leaps off and bounces away in a line, and its trail stays."""

    seconds = 7.0
    leaves_trails = True
    _INTERVAL = 0.045

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        rng = random.Random()
        self._leaps = [(rng.uniform(0.3, 0.62), rng.uniform(0.3, 1)) for _ in stage.cards[::KING]]

    def poses(self, time: float) -> Iterator[Pose]:
        stage = self._stage
        gone = int(time / self._INTERVAL) + 1
        floor, gravity = stage.height - stage.card_height / 2, stage.height * 4.2
        for index, start in enumerate(stage.cards[:gone]):
            age, (speed, leap) = time - index * self._INTERVAL, self._leaps[index // KING]
            x = start.x + math.copysign(speed * stage.width * age, stage.width / 2 - start.x)
            if not -stage.card_width < x < stage.width + stage.card_width:
                continue
            rise = leap * max(start.y - stage.card_height / 2, 1)
            fall = math.sqrt(2 * max(floor - start.y + rise, 1) / gravity)
            # From the top of the leap. Each bounce lasts a share of the one before.
            since = age - math.sqrt(2 * rise / gravity)
            while since > fall > 0.01:
                since, fall = since - fall * 1.85, fall * 0.85
            yield Pose(start.card, x, floor - gravity * max(fall**2 - since**2, 0) / 2)
        yield from stage.waiting(gone)


class Fireworks:
    """Each run goes up as a rocket, and bursts into its thirteen cards."""

    seconds = 6.8
    leaves_trails = False
    _INTERVAL, _CLIMB, _BURST = 0.62, 0.5, 1.9
    _TARGETS = ((0.8, 0.3), (0.22, 0.26), (0.86, 0.55), (0.5, 0.16), (0.16, 0.5), (0.74, 0.2))

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def poses(self, time: float) -> Iterator[Pose]:
        stage = self._stage
        fired = int(time / self._INTERVAL) + 1
        yield from stage.waiting(fired * KING)
        for run in range(min(fired, len(stage.cards) // KING)):
            cards, age = stage.cards[run * KING :][:KING], time - run * self._INTERVAL
            across, down = self._TARGETS[run % len(self._TARGETS)]
            x, y = across * stage.width, down * stage.height
            if age < self._CLIMB:
                yield from self._rocket(cards[0], x, y, age / self._CLIMB)
            elif age < self._CLIMB + self._BURST:
                yield from self._burst(cards, x, y, (age - self._CLIMB) / self._BURST)

    def _rocket(self, king: Pose, x: float, y: float, progress: float) -> Iterator[Pose]:
        for behind in reversed(range(9)):
            share = max(progress - behind * 0.045, 0)
            yield Pose(
                None if behind else king.card,
                king.x + (x - king.x) * share,
                king.y + (y - king.y) * _eased(share),
                0 if behind else 360 * share,
                1 - behind / 11 if behind else 1 - share / 2,
            )

    def _burst(self, cards: list[Pose], x: float, y: float, progress: float) -> Iterator[Pose]:
        height = self._stage.height
        reach = height * (0.22 * _eased(min(progress * 3, 1)) + 0.1 * progress)
        y += height * 1.3 * progress**4
        for spark in range(3 * KING if progress < 0.75 else 0):
            turn, far = spark / (3 * KING) * math.tau, reach * (0.55, 1.5, 1.75)[spark % 3]
            size = 1 - (progress / 0.75) ** 2
            yield Pose(None, x + far * math.sin(turn), y - far * math.cos(turn), 0, size)
        for index, pose in enumerate(cards):
            turn = index / KING * math.tau + progress
            place = x + reach * math.sin(turn), y - reach * math.cos(turn)
            yield Pose(pose.card, *place, math.degrees(turn), 0.55)


class Ribbon:
    """The cards follow their leader in one long, looping line."""

    seconds = 6.4
    leaves_trails = False
    _INTERVAL, _JOIN = 0.028, 0.6

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def poses(self, time: float) -> Iterator[Pose]:
        stage = self._stage
        gone = int(time / self._INTERVAL) + 1
        yield from stage.waiting(gone)
        for index, start in enumerate(stage.cards[:gone]):
            age = time - index * self._INTERVAL
            x = stage.width / 2 - (stage.width - stage.card_width * 1.2) / 2 * math.cos(age * 1.9)
            y = stage.height / 2 - (stage.height - stage.card_height * 1.1) / 2 * math.sin(
                age * 3.8
            )
            joined = _eased(min(age / self._JOIN, 1))
            yield Pose(
                start.card, start.x + (x - start.x) * joined, start.y + (y - start.y) * joined
            )


SHOWS: tuple[type[Show], ...] = (Cascade, Fireworks, Ribbon)


def fans(stage: Stage) -> list[Pose]:
    """Where every show ends: each run as a fan, in a ring round the panel."""
    runs, scale, poses = len(stage.cards) // KING, 0.8, []
    radius = stage.card_height * scale * 0.72
    for index, start in enumerate(stage.cards):
        run, depth = divmod(index, KING)
        turn = (run + 0.5) / runs * math.tau
        # Eight points of a circle, pushed out towards the corners of the window.
        across, down = (
            math.copysign(abs(value) ** power, value)
            for value, power in ((math.sin(turn), 1.05), (-math.cos(turn), 0.95))
        )
        x = stage.width / 2 + across * (stage.width / 2 - radius * 1.45)
        y = stage.height / 2 + down * (stage.height / 2 - radius * 0.95) + radius * 0.85
        # From the Ace on the left, so that the King lies on top.
        angle = (KING // 2 - depth) * 8.0
        lean = math.radians(angle)
        place = x + radius * math.sin(lean), y - radius * math.cos(lean)
        poses.append(Pose(start.card, *place, angle, scale))
    return [pose for run in range(runs) for pose in reversed(poses[run * KING :][:KING])]


def towards(start: Pose, end: Pose, progress: float) -> Pose:
    share = _eased(progress)
    return Pose(end.card, *(a + (b - a) * share for a, b in zip(start[1:], end[1:], strict=True)))


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3
