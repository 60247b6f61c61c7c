"""Measures the grader. docs/grades.md has the results.

python tests/benchmarks/grades.py limits               # the scores that part the grades
python tests/benchmarks/grades.py PLAYER SUITS GAMES   # its wins on GAMES deals of each grade
"""

import sys
import time
from collections import Counter
from itertools import count
from statistics import quantiles

from spiderqt.plugins import simple_hint

from spiderqt.engine.actions import DEAL
from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.engine.position import replay
from spiderqt.game.grades import GRADES, grade_position
from spiderqt.search.coach import plans
from spiderqt.search.coach.levels import network_for
from spiderqt.search.grader.panel import difficulty

# The panel and its limits were set on deals from the first number, and never saw the second.
TUNING, FRESH = 100_001, 7_000_001
COACH_NODES = {2: 400, 4: 4000}
MOST_PLANS = 400


def limits():
    for suits in LEVELS:
        deals = [DealName(suits, TUNING + number).position() for number in range(1000)]
        began = time.process_time()
        tenths = quantiles(map(difficulty, deals), n=10)
        spent = (time.process_time() - began) / len(deals)
        print(suits, [round(tenths[index]) for index in (1, 4, 7)], f"{1000 * spent:.1f} ms a deal")


def greedy(view):
    """For one suit: moves the highest whole run that it can, or fills the piles and deals."""
    gaining, fills = [], []
    for move in view.legal_actions():
        if move == DEAL:
            continue
        source, target = view.piles[move.source], view.piles[move.target]
        if not target.up and move.count < len(source):
            fills.append(move)
        if move.count == source.run_length and (target.up or move.count < len(source)):
            turns = move.count == len(source.up)
            gaining.append((bool(target.up), turns, source.up[-move.count].rank, move))
    if gaining:
        return [max(gaining, key=lambda entry: entry[:3])[-1]]
    return view.rows_left and (fills[:1] or (DEAL in view.legal_actions() and [DEAL]))


def simple(view):
    hints = simple_hint.suggest(view)
    return hints and hints[0].moves


def coach(view):
    found, goals = plans.choose(view, network_for(view.suits), COACH_NODES[view.suits])
    return goals and plans.plan_to(view, found, goals[0][1])


PLAYERS = {"greedy": greedy, "simple": simple, "coach": coach}


def wins(plan, position):
    for _ in range(MOST_PLANS):
        if position.won or not (moves := plan(position.view())):
            break
        position = replay(position, moves)
    return position.won


def table(plan, suits, games):
    played, won = Counter(), Counter()
    for number in count(FRESH):
        position = DealName(suits, number).position()
        if played[grade := grade_position(position)] < games:
            played[grade] += 1
            won[grade] += wins(plan, position)
        if played.total() == games * len(GRADES):
            break
    print(suits, *(f"{grade} {won[grade] / games:.0%}" for grade in GRADES), f"of {games} each")


if __name__ == "__main__":
    if sys.argv[1:] == ["limits"]:
        limits()
    else:
        table(PLAYERS[sys.argv[1]], int(sys.argv[2]), int(sys.argv[3]))
