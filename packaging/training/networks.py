"""Follows a recipe from nothing to the network files."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import torch

from spiderqt.search.coach.models import Model, file_name
from training import library
from training.calibration import calibrate
from training.lessons import win_rate
from training.recipe import SEED, Recipe
from training.rounds import train
from training.selfplay import Games


def make(recipe: Recipe, device: str, work: Path, output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    compiled = library.build(device, work)
    torch.backends.cuda.matmul.allow_tf32 = True
    net = None
    for level in recipe.levels:
        torch.manual_seed(SEED)
        games = Games(compiled, level.suits, recipe.games, device)
        net = train(recipe, level, games, net, work / f"{level.suits}-suit.pt")
        print(f"{level.suits}-suit: wins {win_rate(games, net.judge(), recipe.nodes):.1%}")
        # The next level needs its memory.
        del games
        model = Model(level.suits, net.packed())
        print(f"{level.suits}-suit: fitting the odds", flush=True)
        calibration = calibrate(model, level, work / f"{level.suits}-suit.jsonl")
        path = output / file_name(level.suits)
        path.write_bytes(replace(model, calibration=calibration).to_bytes())
        print(f"Wrote {path}")
