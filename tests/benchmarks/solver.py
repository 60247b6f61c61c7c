"""Measures the solver on one core, in CPU time. docs/solver.md has the results.

    python tests/benchmarks/solver.py deals 4 1 1000

The engine replays every win, outside the timing.
"""

from __future__ import annotations

import argparse
import csv
import json
import math
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles

from spiderqt.plugins.solver import solve
from tqdm import tqdm

from spiderqt.api import DEAL, Limit, Position, Solution, Verdict
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import format_actions, parse_actions, parse_position
from spiderqt.engine.position import replay

HERE = Path(__file__).parent


def timed(position: Position, seconds: float, short: bool = False) -> tuple[Solution, float]:
    """The limit is CPU time too, so that a busy machine gives the same figures."""
    start = time.process_time()
    limit = Limit(
        seconds=math.inf, short=short, cancelled=lambda: time.process_time() - start >= seconds
    )
    solution = solve(position, limit)
    spent = time.process_time() - start
    if solution.verdict is Verdict.WINNABLE and not replay(position, solution.moves).won:
        sys.exit("a solution does not win")
    return solution, spent


def spread(seconds: list[float]) -> str:
    p90 = quantiles(seconds, n=10, method="inclusive")[-1] if len(seconds) > 1 else seconds[0]
    figures = {"median": median(seconds), "p90": p90, "mean": fmean(seconds), "most": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.2f} ms" for name, value in figures.items())


def deals(options: argparse.Namespace) -> None:
    """How many deals of a range are won, and how fast."""
    times, lengths, others = [], [], []
    for number in tqdm(range(options.first, options.last + 1), disable=None):
        name = DealName(options.suits, number)
        solution, spent = timed(name.position(), options.time)
        times.append(spent)
        if solution.verdict is Verdict.WINNABLE:
            lengths.append(len(solution.moves))
        else:
            others.append(f"{name} ({solution.verdict})")
        if options.each:
            print(
                name, solution.verdict, f"{spent:.5f}", format_actions(solution.moves), flush=True
            )
    print(f"won {len(lengths)} of {len(times)}; {spread(times)}; {fmean(lengths or [0]):.1f} moves")
    print("not won:", ", ".join(others) or "none")


def short(options: argparse.Namespace) -> None:
    """Lengths against KPatience's, on the deals that it wins."""
    lines = (HERE / "solver_kpat.csv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(line for line in lines if not line.startswith("#")))
    for suits in (4, 2, 1):
        theirs = {
            DealName.parse(row["deal"]): int(row["moves"])
            for row in rows
            if row["won"] == "1" and row["deal"].startswith(f"{suits}-")
        }
        found = {
            name: len(timed(name.position(), options.time, short=True)[0].moves)
            for name in tqdm(theirs, disable=None)
        }
        ours = {name: length for name, length in found.items() if length}
        print(
            f"{suits} suits: won {len(ours)} of {len(theirs)} in {fmean(ours.values()):.1f} moves,"
            f" against {fmean(theirs[name] for name in ours):.1f};"
            f" shorter on {sum(ours[name] < theirs[name] for name in ours)}",
            flush=True,
        )


def mobilityware(options: argparse.Namespace) -> None:
    """The shortest win found for a public deal on which KPatience needs 119 moves."""
    text = (HERE / "solver_mobilityware_4925153.txt").read_text(encoding="utf-8")
    moves = timed(parse_position(text), options.time, short=True)[0].moves
    print(f"{len(moves)} moves: {format_actions(moves)}")


def endings(options: argparse.Namespace) -> None:
    """Verdicts on lost games, as `spiderqt autoplay --json` writes them to standard input."""
    games = [game for game in map(json.loads, sys.stdin) if not game["won"]]
    results: dict[str, list[tuple[Solution, float]]] = {"after the last deal": [], "at the end": []}
    for game in tqdm(games, disable=None):
        start, actions = (
            DealName.parse(game["game"]).position(),
            parse_actions(" ".join(game["moves"])),
        )
        dealt = max((i for i, action in enumerate(actions, 1) if action == DEAL), default=0)
        for found, played in zip(results.values(), (dealt, len(actions)), strict=True):
            found.append(timed(replay(start, actions[:played]), options.time))
    for moment, found in results.items():
        verdicts = Counter(str(solution.verdict) for solution, _ in found)
        proofs = [spent for solution, spent in found if solution.verdict is Verdict.LOST]
        print(f"{moment}: {dict(verdicts)}; lost in {spread(proofs or [0])}")


def cancel(options: argparse.Namespace) -> None:
    """The longest that a cancel could wait, and the peak memory, on a deal that is never won."""
    polls = [time.process_time()]

    def cancelled() -> bool:
        polls.append(time.process_time())
        return polls[-1] - polls[0] >= float(options.time)

    solve(DealName(4, 14934).position(), Limit(seconds=math.inf, cancelled=cancelled))
    polls.append(time.process_time())
    print("between polls:", spread([later - earlier for earlier, later in pairwise(polls)]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the solver.")
    commands = parser.add_subparsers(required=True)

    def add(run: Callable[[argparse.Namespace], None], seconds: float) -> argparse.ArgumentParser:
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.add_argument("--time", type=float, default=seconds, help="CPU seconds a position")
        command.set_defaults(run=run)
        return command

    ranged = add(deals, 10)
    for name in ("suits", "first", "last"):
        ranged.add_argument(name, type=int)
    ranged.add_argument("--each", action="store_true", help="print each deal's result and moves")
    add(short, 1)
    add(mobilityware, 60)
    add(endings, 1)
    add(cancel, 30)
    options = parser.parse_args()
    timed(DealName(1, 1).position(), 1)  # Loads the kernel.
    options.run(options)
    if sys.platform == "linux":
        import resource

        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
