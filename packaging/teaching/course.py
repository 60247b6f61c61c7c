"""Chooses each lesson's tables: short, uncluttered ones on which its idea decides."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import count, islice
from typing import Any

from spiderqt.api import Move
from spiderqt.assist.counter import count_unseen
from spiderqt.assist.judge import Judge
from spiderqt.engine import rules
from spiderqt.engine.cards import KING
from spiderqt.engine.deals import DealName
from spiderqt.engine.plans import moving_card
from spiderqt.engine.position import positions_along
from spiderqt.learn.tasks import Exercise, Puzzle
from spiderqt.review.mistakes import Mistake
from spiderqt.review.reasons import why_better
from spiderqt.review.themes import Theme
from teaching.players import coach, play

_TABLES = 5
"""A worked example, and four to solve if as many are found."""
_FIRST_DEAL = 720_001
_COACH = coach(2000)
_KEYS = ("id", "theme", "suits", "rating", "position", "goal", "solution")
_MOST_CARDS_SHOWN = 45
_NEARLY = 0.01
_AS_GOOD_AS_WON = 0.9
_CLEAR_MARGIN = 0.05

Row = dict[str, Any]


def _tempts_from_a_king(puzzle: Puzzle) -> bool:
    move = puzzle.tempting[0]
    view = puzzle.position.view()
    return (
        isinstance(move, Move)
        and not view.piles[move.target]
        and moving_card(view, move).rank != KING
    )


def _takes_a_home(puzzle: Puzzle) -> bool:
    targets = [
        move.target for move in (*puzzle.tempting, *puzzle.solution) if isinstance(move, Move)
    ]
    return targets[0] in targets[1:]


def _joins_wanted(puzzle: Puzzle) -> int:
    return puzzle.goal.joins - puzzle.challenge.reached(puzzle.position.view()).joins


_PUZZLES: dict[str, tuple[Theme, Sequence[int], Callable[[Puzzle], object]]] = {
    "kings": (Theme.KINGS, (1, 2, 4), _tempts_from_a_king),
    "high-first": (Theme.MOVE_ORDER, (2, 4), lambda p: True),
    "which-first": (Theme.MOVE_ORDER, (1, 2), _takes_a_home),
    "in-suit": (Theme.IN_SUIT, (2,), lambda p: _joins_wanted(p) <= 3),
    "win-empty": (Theme.WIN_EMPTY, (2,), lambda p: p.goal == (0, 1, 0, 0)),
    "borrow": (Theme.KEEP_EMPTY, (1, 2), lambda p: p.goal.turned and _borrows(p)),
    "tidy-with-empty": (Theme.KEEP_EMPTY, (2, 4), lambda p: p.goal.joins and _borrows(p)),
    "mixed-stack": (Theme.MIXED_STACK, (2, 4), lambda p: p.goal.turned == 1),
    "one-more": (Theme.EARLY_DEAL, (2, 4), lambda p: True),
    "tidy-first": (Theme.TIDY_FIRST, (2, 4), lambda p: True),
    "leave-it": (Theme.IN_THE_WAY, (2, 4), lambda p: not _takes_a_home(p)),
    "gather": (Theme.COMPLETE_RUN, (2,), lambda p: True),
    "last-cards": (Theme.WAY_ON, (1, 2, 4), lambda p: p.goal.turned),
    "four-in-suit": (Theme.IN_SUIT, (4,), lambda p: True),
    "four-empty": (Theme.WIN_EMPTY, (4,), lambda p: True),
}


def _borrows(puzzle: Puzzle) -> bool:
    """Whether the cards that first go to the empty pile leave it again."""
    gaps, (first, *rest) = rules.empty_piles(puzzle.position), puzzle.solution
    return (
        isinstance(first, Move)
        and first.target in gaps
        and any(isinstance(move, Move) and move.source == first.target for move in rest)
    )


def _low_card_first(puzzle: Puzzle) -> Move | None:
    """The move that puts a card on the one that it should have followed, if that spoils all."""
    view, (first, second, *_) = puzzle.position.view(), puzzle.solution
    assert isinstance(first, Move) and isinstance(second, Move)
    early = Move(second.source, first.source, second.count)
    if second.target != first.target or early not in view.legal_actions():
        return None
    return early if puzzle.challenge.way_from(view.play(early)).is_impossible else None


def tables(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Each lesson's grow a little longer as they go, and no two are from one game."""
    found: dict[str, list[Row]] = {}
    puzzles = sorted(((Puzzle.of(row), row) for row in rows), key=_effort)
    taken: set[str] = set()
    for key, (theme, levels, fits) in _PUZZLES.items():
        suitable = []
        for puzzle, row in puzzles:
            if theme is puzzle.theme and puzzle.suits in levels:
                tempting = (
                    str(_low_card_first(puzzle) or "") if key == "high-first" else row["tempting"]
                )
                puzzle = replace(puzzle, tempting_text=tempting)
                if tempting and fits(puzzle):
                    suitable.append(
                        (puzzle, {name: row[name] for name in _KEYS} | {"tempting": tempting})
                    )
        found[key] = []
        for number in range(_TABLES):
            left = [each for each in suitable if _hidden_cards(each[0]) not in taken]
            moves = len(suitable[0][0].solution) + number // 2
            longer = [each for each in left if moves <= len(each[0].solution) <= moves + 1]
            for puzzle, row in (longer or left)[:1]:
                taken.add(_hidden_cards(puzzle))
                found[key].append(row)
    return found | {"filling": list(map(asdict, fillings()))}


def fillings() -> Iterator[Exercise]:
    """At most one from a game."""
    firsts = (next(filter(None, _fillings(number)), None) for number in count(_FIRST_DEAL))
    return islice(filter(None, firsts), _TABLES)


def _effort(found: tuple[Puzzle, Row]) -> float:
    """Moves count most, and then suits and clutter."""
    puzzle, _ = found
    cards = sum(len(pile.up) for pile in puzzle.position.piles)
    return len(puzzle.solution) + 1.5 * (puzzle.suits == 4) + cards / 10


def _hidden_cards(puzzle: Puzzle) -> str:
    """Some that lie deep, which tell one deal from another."""
    return str([pile.down[:1] for pile in puzzle.position.piles])


def _fillings(number: int) -> Iterator[Exercise | None]:
    """Where several cards would turn one by filling the empty pile, and the choice is clear."""
    start, judge = DealName(2, number).position(), Judge()
    for position in positions_along(start, play(_COACH, start))[:-1]:
        view, gaps = position.view(), rules.empty_piles(position)
        if sum(len(pile.up) for pile in view.piles) > _MOST_CARDS_SHOWN:
            return
        turns = judge.free_turns(view) if len(gaps) == 1 else []
        fills = [each for each in turns if isinstance(m := each.plan[0], Move) and m.target in gaps]
        if len(fills) < 2 or any(each.is_in_view for each in count_unseen(view)):
            continue
        best = max(fills, key=lambda each: each.odds)
        for worse in fills if judge.odds(view) <= min(best.odds + _NEARLY, _AS_GOOD_AS_WON) else ():
            reason = why_better(view, worse.plan, best.plan)
            if reason and best.odds - worse.odds >= _CLEAR_MARGIN:
                mistake = Mistake(0, worse.plan, best.plan, best.odds, worse.odds, reason)
                yield Exercise.of(position, mistake)
