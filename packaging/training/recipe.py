"""All that decides what the shipped networks are."""

from __future__ import annotations

from typing import NamedTuple


class Level(NamedTuple):
    suits: int
    rounds: int
    steps: int
    """Of study, in each round."""
    rate: float
    """The size of a step at first. It falls evenly to nothing."""
    decay: float
    """The pull of each weight towards 0, as a share of the rate."""
    trace: float
    """The λ of TD(λ). A high one is noisy, but brings news from the end of a game quickly."""
    copying: float
    """How often a game that ends gives way to a copy of a doubtful one, and not to a new one. At
    the easier levels, few games come into doubt by themselves."""
    calibration_deals: range
    """The finished network plays these, to fit its odds. They have no effect on how it plays."""
    take_over_deals: range = range(0)
    """The same, from a greedy player's table. At one suit, the odds hold there without them."""


class Recipe(NamedTuple):
    levels: tuple[Level, ...]
    """Each starts from the network of the one before."""
    games: int = 16_384
    """Played at once. Each needs 2 MB."""
    nodes: int = 3000
    """For exploring a table."""
    batch: int = 8192
    memory: int = 24_000_000
    """The most lessons that are kept. Each needs 1.7 KB."""


SEED = 1

RECIPE = Recipe(
    (
        Level(4, 548, 64, 0.0007, 0.01, 0.6, 0.3, range(500_001, 500_801), range(520_001, 520_401)),
        Level(2, 347, 48, 0.0003, 1.0, 0.4, 0.5, range(500_001, 501_201), range(520_001, 520_701)),
        Level(1, 317, 48, 0.0003, 1.0, 0.4, 0.7, range(500_001, 501_201)),
    )
)
