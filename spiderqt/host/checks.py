"""Checks each provider's answer against the engine before anything relies on it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from spiderqt.api import DEAL, Action, Hint, IllegalMove, Move, Position, Solution, Verdict
from spiderqt.engine import rules
from spiderqt.engine.position import IllegalLine, replay
from spiderqt.engine.view import TableView

_MOST_HINTS = 20


class BadAnswer(Exception):
    pass


def checked_hints(answer: Iterable[object], view: TableView) -> list[Hint]:
    hints = []
    for hint in islice(answer, _MOST_HINTS):
        if not isinstance(hint, Hint) or not isinstance(hint.reason, str):
            raise BadAnswer("it returned something other than hints")
        actions = _actions(hint.moves)
        if not actions or DEAL in actions[:-1]:
            raise BadAnswer("a hint needs at least one move, and can deal only as its last")
        after = view
        for action in actions:
            try:
                rules.check(after, action)
            except IllegalMove as error:
                raise BadAnswer(f"its move {action} is illegal: {error}") from error
            if isinstance(action, Move):
                after = after.play(action)
        hints.append(Hint(actions, hint.reason))
    return hints


def checked_solution(answer: object, position: Position) -> Solution:
    if not isinstance(answer, Solution) or not isinstance(answer.verdict, Verdict):
        raise BadAnswer("it returned something other than a solution")
    if answer.verdict is not Verdict.WINNABLE:
        return Solution(answer.verdict)
    actions = _actions(answer.moves)
    try:
        if not replay(position, actions).won:
            raise BadAnswer("it claimed a win with moves that do not win")
    except IllegalLine as error:
        raise BadAnswer(f"it claimed a win, but {error}") from error
    return Solution(Verdict.WINNABLE, actions)


def checked_score(answer: object) -> int | None:
    if answer is None or (type(answer) is int and abs(answer) < 2**53):
        return answer
    raise BadAnswer("it returned something other than a whole number")


def _actions(moves: Iterable[object]) -> tuple[Action, ...]:
    actions = []
    for move in moves:
        if not isinstance(move, Action):
            raise BadAnswer("it returned something other than moves")
        actions.append(move)
    return tuple(actions)
