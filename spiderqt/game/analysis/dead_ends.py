"""Whether the cards in view prove that no win is left. Nothing hidden is consulted."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from spiderqt.api import Limit, Position, TableView, Verdict
from spiderqt.engine.position import Pile
from spiderqt.game.analysis.reach import can_progress
from spiderqt.host.host import Host

# Limits in positions, not seconds, give the same answer on every machine.
_QUICK_TABLES = 200
_MOST_TABLES = 60_000
_MOST_SOLVER_NODES = 500_000


class Outlook(Enum):
    OPEN = auto()
    NO_IDEA = auto()
    """Nothing is proven, but the coach finds no way on."""
    DEAD_END = auto()


def outlook(view: TableView, host: Host, cancelled: Callable[[], bool] = bool) -> Outlook:
    alive = can_progress(view, _QUICK_TABLES)
    if alive is None and not view.rows_left and not any(pile.hidden for pile in view.piles):
        alive = _is_winnable(view, host, cancelled)
    if alive is None:
        alive = can_progress(view, _MOST_TABLES, cancelled)
    if alive is None:
        advice = host.think_ahead(None, view, cancelled)
        return Outlook.NO_IDEA if advice and not advice.hints else Outlook.OPEN
    return Outlook.OPEN if alive else Outlook.DEAD_END


def _is_winnable(view: TableView, host: Host, cancelled: Callable[[], bool]) -> bool | None:
    """With every card in view, the solver knows no more than the player."""
    piles = tuple(Pile((), pile.up) for pile in view.piles)
    position = Position(piles, (), view.completed, view.suits, rules=view.rules)
    limit = Limit(seconds=60, nodes=_MOST_SOLVER_NODES, cancelled=cancelled)
    verdict = host.solve(None, position, limit).verdict
    return None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE
