"""How hard a deal is within its level, and the kinds of deal that a player can ask for."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache

from spiderqt.engine.deals import DealName
from spiderqt.engine.position import Position
from spiderqt.engine.text import BadInput
from spiderqt.i18n import tr, tr_in

_OPENING_PILES = [(5, 1)] * 4 + [(4, 1)] * 6
_OPENING_ROWS = 5


class DealKind(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    WINNABLE = "winnable"
    RANDOM = "random"

    @property
    def caption(self) -> str:
        return {
            DealKind.EASY: tr_in("kind of deal", "Easy"),
            DealKind.MEDIUM: tr_in("kind of deal", "Medium"),
            DealKind.HARD: tr_in("kind of deal", "Hard"),
            DealKind.EXPERT: tr_in("kind of deal", "Expert"),
            DealKind.WINNABLE: tr("Any Winnable Deal"),
            DealKind.RANDOM: tr_in("kind of deal", "Random"),
        }[self]


GRADES = (DealKind.EASY, DealKind.MEDIUM, DealKind.HARD, DealKind.EXPERT)
GRADER = 1
"""Stored with each grade. Raise it with any change to search/grader/ that changes an answer."""


def grade_position(position: Position) -> DealKind:
    """Under the strict rule, whatever the position's own. Raises BadInput if play has begun."""
    # Loading the kernel can wait until the window is up.
    from spiderqt.search.grader import panel

    piles = [(len(pile.down), len(pile.up)) for pile in position.piles]
    if sorted(piles) != sorted(_OPENING_PILES) or position.rows_left != _OPENING_ROWS:
        raise BadInput(tr("Only a whole deal can be graded, as it lies before the first move."))
    return GRADES[panel.band(position)]


@lru_cache(maxsize=256)
def grade_deal(name: DealName) -> DealKind:
    return grade_position(name.position())
