"""Times the coach's hints over whole games, in CPU time. docs/coach.md has the results.

python tests/benchmarks/coach.py [GAMES]
"""

import sys
import time
from statistics import median, quantiles

from spiderqt.plugins.coach import suggest

from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.engine.position import replay


def hint_times(position):
    while not position.won:
        began = time.process_time()
        hints = suggest(position.view())
        yield 1000 * (time.process_time() - began)
        if not hints:
            return
        position = replay(position, hints[0].moves)


def main(games):
    for suits in LEVELS:
        deals = (DealName(suits, number).position() for number in range(1, games + 1))
        times = [spent for position in deals for spent in hint_times(position)]
        print(
            f"{suits} suits, {len(times)} hints: median {median(times):.0f} ms,"
            f" p99 {quantiles(times, n=100)[-1]:.0f} ms, most {max(times):.0f} ms;"
            f" {sum(times) / games / 1000:.2f} s a game",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
