"""The two kinds of table to solve: a puzzle, which the rules judge, and an exercise, which the
coach judges. Both are shown nothing but views."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from spiderqt.assist.judge import Judge
from spiderqt.assist.naming import Words
from spiderqt.engine.actions import Action, IllegalMove, Move
from spiderqt.engine.notation import format_actions, format_position, parse_actions, parse_position
from spiderqt.engine.plans import shows_new_card, views_along
from spiderqt.engine.position import Pile, Position
from spiderqt.engine.text import BadInput
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr
from spiderqt.learn.goals import Challenge, Goal
from spiderqt.review.commentary import cost_in_words
from spiderqt.review.mistakes import Mistake
from spiderqt.review.reasons import why_better
from spiderqt.review.themes import Theme

# A plan is as good as the coach's if it wins back this share of what the tempting one costs.
_GOOD_ENOUGH = 0.75
_TABLES_FOR_A_NUDGE = 2500


class Verdict(NamedTuple):
    solved: bool
    title: str
    words: Words
    remark: str = ""


@dataclass(frozen=True)
class Task:
    """Its fields are text, as it is stored. A pack is so opened without reading every table."""

    id: str
    table: str
    solution_text: str
    tempting_text: str

    @cached_property
    def position(self) -> Position:
        return parse_position(self.table)

    @property
    def solution(self) -> list[Action]:
        return parse_actions(self.solution_text)

    @property
    def tempting(self) -> list[Action]:
        """A line that fails, if one is known."""
        return parse_actions(self.tempting_text)

    def view_after(self, line: Sequence[Action]) -> TableView:
        """A card that the line turns stays unknown, and so cannot be used."""
        return views_along(self.position.view(), line)[-1]

    def way_on(self, line: Sequence[Action]) -> Sequence[Action] | None:
        """The rest of the solution, if the line has kept to it."""
        return self.solution[len(line) :] if self.solution[: len(line)] == line else None


@dataclass(frozen=True)
class Puzzle(Task):
    theme: Theme
    suits: int
    rating: int
    goal: Goal

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> Puzzle:
        texts = (row["id"], row["position"], row["solution"], row.get("tempting", ""))
        return cls(*texts, Theme(row["theme"]), row["suits"], row["rating"], Goal(**row["goal"]))

    @property
    def challenge(self) -> Challenge:
        return Challenge(self.position.view(), self.goal)

    @property
    def instruction(self) -> str:
        return self.challenge.text

    def objection(self, line: Sequence[Action], action: Action) -> str:
        return _objection(self.view_after(line), action)

    def progress(self, line: Sequence[Action]) -> str:
        if line:
            return self.challenge.missing(self.view_after(line))
        return tr("Solve it with the cards that you can see now.")

    def way_on(self, line: Sequence[Action]) -> Sequence[Action] | None:
        """Off the solution too, if a way is found quickly."""
        if (rest := super().way_on(line)) is not None:
            return rest
        return self.challenge.way_from(self.view_after(line), _TABLES_FOR_A_NUDGE).line

    def judge(self, line: Sequence[Action], cancelled: Callable[[], bool] = bool) -> Verdict | None:
        """None while the goal is neither met nor out of reach."""
        challenge = self.challenge
        if any(map(challenge.is_met, views_along(challenge.start, line))):
            return Verdict(True, tr("Solved!"), Words(self.theme.principle))
        if not challenge.way_from(self.view_after(line), cancelled=cancelled).is_impossible:
            return None
        return Verdict(False, tr("No sure way to the goal is left"), challenge.why_it_fails(line))

    def check(self, line: Sequence[Action]) -> tuple[bool, str]:
        """Whether a whole line of legal moves solves it, and why, or else what is missing."""
        challenge, view = self.challenge, self.position.view()
        for action in line:
            if objection := _objection(view, action):
                return False, objection
            assert isinstance(action, Move)
            if challenge.is_met(view := view.play(action)):
                return True, self.theme.principle
        return False, challenge.missing(view)


@dataclass(frozen=True)
class Exercise(Task):
    """A choice at which somebody went wrong: the player, or a stand-in for a lesson."""

    @classmethod
    def of(cls, position: Position, mistake: Mistake) -> Exercise | None:
        """None unless the better plan leads to a new card, where attempts are judged."""
        view, better = position.view(), mistake.better
        if _as_far_as_a_result(view, better) is None:
            return None
        name = name_of(view)
        table = table_text(_reshuffled(position, name))
        return cls(name, table, format_actions(better), format_actions(mistake.played))

    @property
    def is_sound(self) -> bool:
        """A stored one may be damaged."""
        try:
            plans = self.solution, self.tempting
            return all(plan and self.view_after(plan) for plan in plans)
        except (BadInput, IllegalMove):
            return False

    @cached_property
    def theme(self) -> Theme:
        reason = why_better(self.position.view(), self.tempting, self.solution)
        return reason.theme if reason else Theme.MOVE_ORDER

    @property
    def instruction(self) -> str:
        return tr("Find the best plan.")

    def objection(self, line: Sequence[Action], action: Action) -> str:
        is_over = _as_far_as_a_result(self.position.view(), line)
        return tr("The coach judges your plan as far as the first new card.") if is_over else ""

    def progress(self, line: Sequence[Action]) -> str:
        return tr("Play on until you turn a card or deal. The coach then judges your plan.")

    def judge(self, line: Sequence[Action], cancelled: Callable[[], bool] = bool) -> Verdict | None:
        view = self.position.view()
        if (attempt := _as_far_as_a_result(view, line)) is None:
            return None
        judge = Judge()
        yours, best, worst = (judge.odds(view, p) for p in (attempt, self.solution, self.tempting))
        if yours >= min(best, worst + _GOOD_ENOUGH * (best - worst)):
            return Verdict(True, tr("Yes, that is a good plan"), Words(self.theme.principle))
        reason = why_better(view, attempt, self.solution, is_played=True)
        words = Words(reason.text, reason.cards) if reason else Words(self.theme.principle)
        return Verdict(False, tr("There is a better plan"), words, cost_in_words(best, yours))


def name_of(view: TableView) -> str:
    return hashlib.sha256(repr(view).encode()).hexdigest()[:16]


def table_text(position: Position) -> str:
    return f"{format_position(position)}suits: {position.suits}\n"


def _objection(view: TableView, action: Action) -> str:
    if not isinstance(action, Move):
        return tr("No row is dealt in a puzzle.")
    piles = (view.piles[action.source], view.piles[action.target])
    is_turned = any(pile.hidden and not pile.up for pile in piles)
    return tr("A card that you turn in a puzzle cannot be used.") if is_turned else ""


def _as_far_as_a_result(view: TableView, line: Sequence[Action]) -> Sequence[Action] | None:
    """The moves up to the first new card or the win, if they have come to one."""
    for count, action in enumerate(line, 1):
        if not isinstance(action, Move) or shows_new_card(view, action):
            return line[:count]
        if not any((view := view.play(action)).piles):
            return line[:count]
    return None


def _reshuffled(position: Position, seed: str) -> Position:
    """Practice then gives away no hidden card of a deal that may be played again."""
    hidden = [card for pile in position.piles for card in pile.down]
    hidden = sorted(hidden + [card for row in position.stock for card in row])
    random.Random(seed).shuffle(hidden)
    piles = tuple(Pile(tuple(hidden.pop() for _ in pile.down), pile.up) for pile in position.piles)
    stock = tuple(tuple(hidden.pop() for _ in row) for row in position.stock)
    return replace(position, piles=piles, stock=stock)
