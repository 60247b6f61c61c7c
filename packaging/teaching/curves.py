"""Fits accuracy and strength to stand-in players, and checks them on others.

    python -m teaching.curves FOLDER        (with packaging/ on PYTHONPATH)

Games are kept in FOLDER as they are played, so a second run goes on from there. It prints the
values for review/fair.py and review/habits.py, and then checks the values that those have now.
"""

from __future__ import annotations

import json
import math
import random
import statistics
import sys
from itertools import product
from pathlib import Path
from typing import NamedTuple

from spiderqt.engine.deals import DealName
from spiderqt.engine.game import Game
from spiderqt.engine.position import replay
from spiderqt.progress.results import Result
from spiderqt.review.fair import whole_review
from spiderqt.review.habits import Curve, Insights, Reviewed, Takeaway, strength_of
from spiderqt.review.themes import Theme
from teaching import players

_PLAYED, _REVIEWED = 90, 45
_GREEDY_ACCURACY = 48
_FIRST_TO_FIT, _FIRST_TO_CHECK = 600_001, 710_001
_TRIALS = 200

_TO_FIT: dict[str, players.Player | None] = {
    "greedy": None,
    **{f"coach {nodes}": players.coach(nodes) for nodes in (130, 200, 350, 700, 2000, 10_000)},
    **{f"hasty {share}": players.with_habit(players.hasty, share) for share in (0.2, 0.6)},
}
_TO_CHECK: dict[str, players.Player | None] = {
    "greedy": None,
    "second idea": players.coach(3000, second_best=0.25),
    "short-sighted": players.short_sighted,
    Theme.EARLY_DEAL: players.with_habit(players.deals_early, 0.1),
    Theme.KEEP_EMPTY: players.with_habit(players.fills_at_once, 0.8),
    Theme.IN_SUIT: players.with_habit(players.builds_out_of_suit, 0.8),
}


class Sample(NamedTuple):
    wins: int
    games: list[Reviewed]

    @property
    def rate(self) -> float:
        return self.wins / _PLAYED

    @property
    def loss(self) -> float:
        efforts = [game.findings.effort for game in self.games]
        return sum(each.loss for each in efforts) / sum(each.stake for each in efforts)


def sample(
    folder: Path, suits: int, first: int, name: str, player: players.Player | None
) -> Sample:
    file = folder / f"{suits} {first} {name}.jsonl"
    rows = list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
    for number in range(len(rows), _PLAYED):
        start = DealName(suits, first + number).position()
        line = players.play(player, start, number)
        is_reviewed = number < _REVIEWED or player is None
        findings = Takeaway.of(whole_review(start, line)).dumps() if is_reviewed else None
        rows.append([replay(start, line).won, findings])
        with file.open("a") as stream:
            print(json.dumps(rows[-1]), file=stream)
    result = Result.of(Game.begin(DealName(suits, first)))
    found = [(won, Takeaway.loads(text)) for won, text in rows[:_PLAYED]]
    games = [Reviewed(result._replace(won=won), each) for won, each in found if each]
    return Sample(sum(won for won, _ in found), games)


def fit_half_marks(greedy: Sample) -> float:
    efforts = [game.findings.effort for game in greedy.games]
    losses = [each.findable_loss / each.stake for each in efforts if each.stake]

    def error(half: float) -> float:
        return abs(statistics.mean(100 / (1 + loss / half) for loss in losses) - _GREEDY_ACCURACY)

    return min((step / 200 for step in range(1, 200)), key=error)


def fit_curve(samples: list[Sample]) -> Curve:
    points = [(each.loss, each.wins) for each in samples]

    def misfit(curve: Curve) -> float:
        fitted = ((curve.log_odds(loss), wins) for loss, wins in points)
        return sum(_PLAYED * math.log1p(math.exp(odds)) - wins * odds for odds, wins in fitted)

    grid = product(range(-10, 100), range(4, 120, 2), [step / 10 for step in range(2, 11)])
    return min((Curve(top / 10, slope / 2, power, 0.3) for top, slope, power in grid), key=misfit)


def check(suits: int, samples: dict[str, Sample]) -> None:
    rng, greedy = random.Random(suits), samples["greedy"].games
    accuracies = [game.findings.effort.accuracy(suits) for game in greedy]
    lost = [each for each, game in zip(accuracies, greedy, strict=True) if not game.result.won]
    low = sum(each < 80 for each in lost)
    mean = statistics.mean(accuracies)
    print(f"  greedy: accuracy {mean:.0f}; {low} of {len(lost)} losses under 80")
    unseen = []
    for name, each in samples.items():
        found = list(
            filter(None, (strength_of(rng.sample(each.games, 10)) for _ in range(_TRIALS)))
        )
        near = sum(abs(s.estimate - each.rate) <= 0.15 for s in found) / _TRIALS
        held = sum(s.low <= each.rate <= s.high for s in found) / _TRIALS
        line = (
            f"  {name}: wins {each.rate:.0%}, said {statistics.mean(s.estimate for s in found):.0%}"
        )
        line += f"; within 15 points {near:.0%}, in range {held:.0%}"
        if isinstance(name, Theme):
            habits = (Insights.of(rng.sample(each.games, 15)).habits for _ in range(_TRIALS))
            line += f"; named first {sum(h[0].theme is name for h in habits) / _TRIALS:.0%}"
        print(line, flush=True)
        unseen += [(near, held)] * (name not in _TO_FIT)
    near, held = map(statistics.mean, zip(*unseen, strict=True))
    print(f"  kinds that the fit never saw: within 15 points {near:.0%}, in range {held:.0%}")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for suits in (2, 4, 1):
        fit = {name: sample(folder, suits, _FIRST_TO_FIT, name, p) for name, p in _TO_FIT.items()}
        print(
            f"{suits}: half marks at {fit_half_marks(fit['greedy'])}, {fit_curve([*fit.values()])}"
        )
        print("  " + ", ".join(f"{each.loss:.3f} {each.rate:.0%}" for each in fit.values()))
        check(
            suits,
            {
                name: sample(folder, suits, _FIRST_TO_CHECK, name, p)
                for name, p in _TO_CHECK.items()
            },
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
