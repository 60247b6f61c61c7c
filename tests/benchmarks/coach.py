"""The coach's figures in docs/coach.md. Times are CPU time.

python tests/benchmarks/coach.py hints [GAMES]   times each hint of whole games
python tests/benchmarks/coach.py nodes           nodes a second, with and without AVX2
python tests/benchmarks/coach.py odds FILE...    odds against results, from `autoplay --json`
python tests/benchmarks/coach.py take-over SUITS FIRST_DEAL GAMES FILE
                                                 the same, where it takes over from a greedy player
"""

import json
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles

from spiderqt.plugins.coach import odds, suggest

from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.engine.position import replay
from spiderqt.search.coach.ends import Ends
from spiderqt.search.coach.goals import start
from spiderqt.search.coach.guide import Guide
from spiderqt.search.coach.models import shipped
from spiderqt.search.coach.network import use_avx2
from spiderqt.search.coach.search import Search

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from training.calibration import read_games, sample_of_tables, take_over, weak_table


def timed_hints(suits, games):
    for number in range(1, games + 1):
        position = DealName(suits, number).position()
        while not position.won:
            began = time.process_time()
            hints = suggest(position.view())
            yield position.view(), 1000 * (time.process_time() - began)
            if not hints:
                break
            position = replay(position, hints[0].moves)


def time_hints(games="30"):
    for suits in LEVELS:
        times = [spent for _, spent in timed_hints(suits, int(games))]
        print(
            f"{suits} suits, {len(times)} hints: median {median(times):.0f} ms,"
            f" p99 {quantiles(times, n=100)[-1]:.0f} ms, most {max(times):.0f} ms;"
            f" {sum(times) / int(games) / 1000:.2f} s a game",
            flush=True,
        )


def time_nodes(budget=60_000):
    views = [view for view, _ in islice(timed_hints(4, 20), 300)]
    search = Search(shipped(4).network, Guide(), budget)
    for wanted in (False, True):
        used, began, nodes = use_avx2(wanted), time.process_time(), 0
        for view in views:
            start(search, view, splits=False)
            search.run(budget)
            Ends(search, Guide().effort).best()
            nodes += search.spent
        print(f"AVX2 {used}: {nodes / (time.process_time() - began) / 1e6:.1f} million a second")


def check_odds(*files):
    for file in files:
        print(file)
        games = read_games(Path(file))
        print_bands((view, game) for game in games for view in sample_of_tables(game))


def check_take_overs(suits, first, games, file):
    """`file` keeps the results, so a second run goes on from there."""
    (record := Path(file)).touch()
    played = {game["game"]: game for game in read_games(record)}
    names = [f"{suits}-{int(first) + number}" for number in range(int(games))]
    for name in names:
        if name not in played:
            played[name] = take_over(shipped(int(suits)), name)
            with record.open("a", encoding="utf-8") as results:
                print(json.dumps(played[name]), file=results)
    print_bands((weak_table(name).view(), played[name]) for name in names)


def print_bands(tables):
    fifths = [[] for _ in range(5)]
    for view, game in tables:
        chance = odds(view, ())
        fifths[min(int(5 * chance), 4)].append((chance, game["won"], game["game"]))
    for chances, wins, names in (zip(*band, strict=True) for band in fifths if band):
        sample = f"{len(wins)} tables of {len(set(names))} games"
        print(f"  said {mean(chances):.1%}, won {mean(wins):.1%}: {sample}", flush=True)


if __name__ == "__main__":
    tasks = {
        "hints": time_hints,
        "nodes": time_nodes,
        "odds": check_odds,
        "take-over": check_take_overs,
    }
    tasks[sys.argv[1]](*sys.argv[2:])
