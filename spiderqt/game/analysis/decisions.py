"""Cuts a game into decisions: the moves from one new card to the next.

Moves that can be taken back decide nothing. What counts is the table on which a card is turned or
a row is dealt.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from spiderqt.api import Action, Move, TableView
from spiderqt.engine import rules
from spiderqt.game.analysis.steps import moving_card


def shows_new_card(view: TableView, action: Action) -> bool:
    if not isinstance(action, Move):
        return True
    return any(pile.hidden and not pile.up for pile in view.play(action).piles)


def can_be_taken_back(view: TableView, action: Action) -> bool:
    if not isinstance(action, Move):
        return False
    after = view.play(action)
    card = moving_card(view, action)
    return after.completed == view.completed and rules.accepts(after.piles[action.source], card)


def decisions(views: Sequence[TableView], actions: Sequence[Action]) -> Iterator[range]:
    """The numbers of each decision's actions. The last may end with no new card."""
    first = 0
    for index, action in enumerate(actions):
        if index == len(actions) - 1 or shows_new_card(views[index], action):
            yield range(first, index + 1)
            first = index + 1
