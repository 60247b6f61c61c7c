"""Tunes the coach's `Guide`, so that a small search finds the plans that the network likes best.

The measure is the mean score of the best plan on a fixed set of tables, which is far less noisy
than a rate of wins. Prints each improvement; copy the last into spiderqt/search/coach/guide.py.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean

from spiderqt.engine.deals import DealName
from spiderqt.engine.position import replay
from spiderqt.engine.view import TableView
from spiderqt.search.coach import plans
from spiderqt.search.coach.guide import Guide
from spiderqt.search.coach.network import VALUE_SCALE, Network

FIRST_DEAL = 100_000
# Plans are not compared beyond these scores, where the game is as good as lost or won.
HOPELESS, SAFE = -4 * VALUE_SCALE, 4 * VALUE_SCALE
# `effort` is part of the score itself.
TUNED = [name for name in Guide._fields if name != "effort"]


def hard_tables(suits: int, network: Network, budget: int) -> Iterator[TableView]:
    """Tables from the coach's own games that are too rich to search through."""
    for number in count(FIRST_DEAL):
        position = DealName(suits, number).position()
        while not position.won:
            view = position.view()
            found, goals = plans.choose(view, network, budget, budget)
            if not goals:
                break
            if not found.exhausted and any(HOPELESS < s < SAFE for s, _ in found.ends()[:1]):
                yield view
            position = replay(position, plans.plan_to(view, found, goals[0][1]))


def measure(tables: list[TableView], network: Network, guide: Guide, budget: int) -> float:
    searches = (plans.search(view, network, guide, budget, splits=False) for view in tables)
    return mean(min(max([(HOPELESS, 0), *found.ends()])[0], SAFE) for found in searches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", type=Path)
    parser.add_argument("--suits", type=int, default=4)
    parser.add_argument("--budget", type=int, default=4000)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--sweeps", type=int, default=2)
    options = parser.parse_args()
    network, guide = Network(options.network.read_bytes()), Guide()
    tables = list(islice(hard_tables(options.suits, network, options.budget), options.tables))
    best = measure(tables, network, guide, options.budget)
    print(f"{best:.1f} to begin with", flush=True)
    for name in TUNED * options.sweeps:
        for direction in (1, -1):
            start = guide
            while True:
                weight = getattr(guide, name)
                trial = guide._replace(**{name: weight + direction * max(abs(weight) // 3, 4)})
                score = measure(tables, network, trial, options.budget)
                if score < best + 0.3:
                    break
                guide, best = trial, score
            if guide != start:
                print(f"{best:.1f} {guide}", flush=True)
                break


if __name__ == "__main__":
    main()
