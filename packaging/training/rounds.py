"""Trains one level in rounds of play and study. A run that was stopped goes on where it was."""

from __future__ import annotations

import copy
from pathlib import Path

import torch

from training.learner import Learner, Net, first_guess
from training.lessons import Memory, Tutor
from training.recipe import Level, Recipe
from training.selfplay import Games

# Longer than any game, so that the games are at all stages before the first study.
FIRST_TURNS = 56
TURNS = 8
# Old targets hold the network back, so it studies only the latest part of all that was played.
STUDIED_SHARE = 1 / 6
WARMING_ROUNDS = 4
SAVED_EVERY = 50


def train(recipe: Recipe, level: Level, games: Games, start: Net | None, file: Path) -> Net:
    """`start` is the network of the level before, and `file` keeps the progress."""
    net, done = copy.deepcopy(start) if start else Net().to(games.device), 0
    if file.exists():
        saved = torch.load(file, games.device)
        net.load_state_dict(saved["net"])
        done = saved["rounds"]
    if done >= level.rounds:
        return net
    tutor = Tutor(games, level.copying, level.trace)
    if start or done:
        lessons = tutor.play(net.judge(), recipe.nodes, FIRST_TURNS)
    else:
        guess = first_guess().to(games.device)
        lessons = tutor.play(lambda counts, _: counts.float() @ guess, recipe.nodes, FIRST_TURNS)
        net.begin(lessons.features)
    learner = Learner(net.requires_grad_(), recipe.batch, level.decay)
    memory = Memory(recipe.memory, games.device)
    for number in range(done, level.rounds):
        memory.add(lessons)
        warmth = (number - done + 1) / WARMING_ROUNDS
        learner.rate.fill_(level.rate * min(warmth, 1 - number / level.rounds))
        among = max(int(STUDIED_SHARE * memory.count), 2 * TURNS * games.count)
        for _ in range(level.steps):
            learner.study(*memory.sample(recipe.batch, among))
        lessons = tutor.play(learner.average.judge(), recipe.nodes, TURNS)
        if (number + 1) % SAVED_EVERY == 0 or number + 1 == level.rounds:
            _save(learner.average, number + 1, file)
            won, ended = tutor.take_results()
            print(f"{level.suits}-suit round {number + 1}: won {won} of {ended}", flush=True)
    return learner.average


def _save(net: Net, rounds: int, file: Path) -> None:
    torch.save({"net": net.state_dict(), "rounds": rounds}, file.with_suffix(".next"))
    file.with_suffix(".next").replace(file)
