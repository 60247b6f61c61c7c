"""Finds the puzzles that one table holds, by trying every move of its face-up cards."""

from __future__ import annotations

import heapq
import math
import random
import statistics
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spiderqt.api import DEAL, Action, Move, TableView
from spiderqt.assist.counter import count_unseen
from spiderqt.assist.judge import Judge, log_odds
from spiderqt.engine import reach, rules
from spiderqt.engine.cards import KING
from spiderqt.engine.plans import moving_card, stages_of, target_card, views_along
from spiderqt.learn.goals import Challenge, Goal
from spiderqt.review.themes import Theme
from spiderqt.search.coach.advice import advise
from teaching.players import obvious_actions

LONGEST_SOLUTION = 14
_MOST_TABLES = 2500
_NODES = 8000
# In log odds: what a solution must gain on the obvious moves, and may lose on the coach's best.
_LEAST_GAIN, _MOST_LOSS = 0.08, 0.15
_HOPELESS = 0.02
_STAND_INS = 7


class Find(NamedTuple):
    theme: Theme
    challenge: Challenge
    solution: Sequence[Move]
    obvious: Sequence[Move]
    """What the greedy player does."""

    @property
    def is_obvious(self) -> bool:
        return self.challenge.is_met(views_along(self.challenge.start, self.obvious)[-1])


def finds(view: TableView, goals: Iterable[Goal]) -> Iterator[Find]:
    for goal in goals:
        challenge = Challenge(view, goal)
        is_to_win = challenge.is_to_win
        line = _coach_wins(view) if is_to_win else challenge.way_from(view, _MOST_TABLES).line
        if line and 1 < len(line) <= LONGEST_SOLUTION:
            yield Find(theme_of(challenge, line), challenge, line, play_obviously(challenge))


def is_worth_it(find: Find, least_gain: float = _LEAST_GAIN, most_loss: float = _MOST_LOSS) -> bool:
    """Whether the coach likes the solution better than the obvious moves, or else than dealing."""
    view, judge = find.challenge.start, Judge(_NODES)
    other: list[Action] = [] if find.is_obvious else [*find.obvious]
    end = views_along(view, other)[-1]
    if DEAL in end.legal_actions() and not find.challenge.reached(end).turned:
        other.append(DEAL)
    if find.challenge.is_to_win:
        return not find.is_obvious
    solved = judge.odds(view, find.solution)
    # With no stock, a player who makes no headway has lost.
    is_stuck = not view.rows_left and not find.challenge.reached(end).turned
    otherwise = 0 if is_stuck else judge.odds(view, other)
    return (
        solved > _HOPELESS
        and log_odds(solved) - log_odds(otherwise) >= least_gain
        and log_odds(judge.odds(view)) - log_odds(solved) <= most_loss
    )


def play_obviously(challenge: Challenge) -> list[Move]:
    view, seen, line = challenge.start, {challenge.start}, []
    while not challenge.is_met(view):
        moves = (each for each in obvious_actions(view) if isinstance(each, Move))
        if not (move := next((each for each in moves if view.play(each) not in seen), None)):
            break
        seen.add(view := view.play(move))
        line.append(move)
    return line


def tempting_move(challenge: Challenge) -> Move | None:
    """The most obvious first move that puts the goal out of reach."""
    for move in obvious_actions(challenge.start)[:3]:
        if not isinstance(move, Move):
            break
        if challenge.way_from(challenge.start.play(move), _MOST_TABLES).is_impossible:
            return move
    return None


def _gets_in_the_way(view: TableView, move: Move, line: Sequence[Move]) -> bool:
    """Whether it lands on another suit that the solution must move, and is no part of that."""
    base, card = target_card(view, move), moving_card(view, move)
    sources = {each.source for each in line}
    is_mixed = base is not None and base.suit is not card.suit
    return is_mixed and move.target in sources and move.source not in sources


def rating(find: Find) -> int:
    """That of the stand-in who solves it half of the time."""
    efforts = (effort(find.challenge, random.Random(n)) for n in range(_STAND_INS))
    return 10 * round(rating_of(statistics.median(efforts)) / 10)


def rating_of(tables: float) -> float:
    """Of a stand-in who can picture this many tables."""
    return 400 + 150 * math.log2(tables)


def effort(challenge: Challenge, rng: random.Random) -> int:
    """How many tables a stand-in pictures before one meets the goal. It follows what looks good."""
    start = reach.encode(challenge.start)
    cards, seen, queue = reach.count_cards(start), {start}, [(0.0, 0, start)]
    for count in range(_MOST_TABLES):
        _, depth, table = heapq.heappop(queue)
        if challenge.goal.is_met_by(Goal.reached(table, cards)):
            return count
        for after in reach.successors(table):
            if after not in seen:
                seen.add(after)
                turned, empty, _, joins = Goal.reached(after, cards)
                looks = 2 * turned + 2 * empty + joins - depth / 3 + rng.gauss(0, 1)
                heapq.heappush(queue, (-looks, depth + 1, after))
    return _MOST_TABLES


def goals_with_room(view: TableView) -> list[Goal]:
    """Those to do with empty piles, among which there are too many moves to try them all."""
    empty = len(rules.empty_piles(view))
    if rules.all_in_view(view) or empty > 2:
        return []
    goals = [Goal(runs=1)] if any(each.is_in_view for each in count_unseen(view)) else []
    if empty == 0:
        return [*goals, Goal(empty=1)]
    return [*goals, Goal(turned=1), *([Goal(turned=1, empty=1)] if empty == 1 else [])]


def best_goals(view: TableView) -> list[Goal]:
    """Each asks for the most that can be had of its kind."""
    start = reach.encode(view)
    cards = reach.count_cards(start)
    if rules.all_in_view(view):
        return [Goal(runs=cards // rules.RUN_LENGTH)] if cards else []
    now, found = Goal.reached(start, cards), set[Goal]()
    if now.empty > 1:
        return []
    tables, seen = [start], {start}
    for table in tables:
        found.add(reached := Goal.reached(table, cards))
        if len(seen) > _MOST_TABLES:
            return []
        if not reached.runs:
            fresh = [after for after in dict.fromkeys(reach.successors(table)) if after not in seen]
            seen.update(fresh)
            tables += fresh
    if any(each.runs for each in found):
        return [Goal(runs=1)]
    goals, turning = [], [each for each in found if each.turned]
    if (empty := max(each.empty for each in found)) == now.empty + 1:
        goals.append(Goal(empty=empty))
    if any(each.empty for each in turning):
        goals.append(Goal(turned=1, empty=1))
    if turning:
        goals.append(Goal(turned=max(each.turned for each in turning)))
    if view.suits > 1 and (joins := max((e.joins for e in turning), default=0)) > now.joins:
        goals.append(Goal(turned=1, joins=joins))
    if (joins := max(e.joins for e in found if e.empty >= now.empty)) > now.joins and (
        now.empty or (view.rows_left and not turning)
    ):
        goals.append(Goal(empty=now.empty, joins=joins))
    return goals


def _coach_wins(view: TableView) -> list[Move] | None:
    line: list[Move] = []
    while any(view.piles) and len(line) < LONGEST_SOLUTION and (hints := advise(view, _NODES)):
        line += (moves := [each for each in hints[0][0] if isinstance(each, Move)])
        view = views_along(view, moves)[-1]
    return None if any(view.piles) else line


def theme_of(challenge: Challenge, line: Sequence[Move]) -> Theme:
    view, goal = challenge
    steps = list(zip(views_along(view, line), line, strict=False))
    if goal.runs:
        return Theme.WAY_ON if challenge.is_to_win else Theme.COMPLETE_RUN
    *rest, last = stages_of(view, line)
    if len(last.moves) > 2 and len(rest) < 3 and not goal.joins:
        return Theme.MIXED_STACK
    if goal.empty:
        keeps = goal.empty <= len(rules.empty_piles(view))
        return Theme.KEEP_EMPTY if keeps else Theme.WIN_EMPTY
    if goal.joins:
        return Theme.IN_SUIT if goal.turned else Theme.TIDY_FIRST
    if any(moving_card(*step).rank == KING for step in steps):
        return Theme.KINGS
    if any(len(stage.moves) > 2 for stage in (*rest, last)):
        return Theme.MIXED_STACK
    if (wrong := tempting_move(challenge)) and _gets_in_the_way(view, wrong, line):
        return Theme.IN_THE_WAY
    if goal.turned == 1:
        return Theme.EARLY_DEAL if view.rows_left else Theme.WAY_ON
    return Theme.MOVE_ORDER
