"""Follows a recipe from nothing to the network files."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from spiderqt.search.coach.models import Model, file_name
from training.calibration import calibrate
from training.recipe import Level
from training.rounds import train


def make(recipe: Iterable[Level], work: Path, output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    weights = None
    for level in recipe:
        folder = work / f"{level.suits}-suit"
        learner = train(level, weights, folder)
        weights = learner.average
        model = Model(level.suits, learner.packed())
        print(
            f"{level.suits}-suit: calibrating on {len(level.calibration_deals)} games", flush=True
        )
        calibration = calibrate(model, level.calibration_deals, folder / "games.jsonl")
        path = output / file_name(level.suits)
        path.write_bytes(replace(model, calibration=calibration).to_bytes())
        print(f"Wrote {path}")
