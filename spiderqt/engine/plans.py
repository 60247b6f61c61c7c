"""Reads a line of moves as a person would: in stages, and in decisions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.cards import Card
from spiderqt.engine.view import TableView

MOST_STAGES = 4
MOST_MOVES = 12
# Five empty piles shift the longest stack that there is in fewer.
_LONGEST_STAGE = 40

Place = tuple[int, int]
"""A pile, and a depth from its bottom."""


class Stage(NamedTuple):
    """One idea: a stack shifted, by way of free places if need be, or a deal."""

    moves: Sequence[Action]
    shift: Action
    """What they come to, as if it were one move."""
    view: TableView
    """The table before it."""


def stages_of(view: TableView, plan: Sequence[Action]) -> list[Stage]:
    views, stages, first = views_along(view, plan), [], 0
    while first < len(plan):
        last, shift = first + 1, plan[first]
        for end in range(first + 2, min(first + _LONGEST_STAGE, len(views))):
            if whole := _as_one_shift(views[first], views[end]):
                last, shift = end, whole
        stages.append(Stage(plan[first:last], shift, views[first]))
        first = last
    return stages


def is_short(view: TableView, plan: Sequence[Action]) -> bool:
    """Whether a person could be expected to find it."""
    return len(plan) <= MOST_MOVES and len(stages_of(view, plan)) <= MOST_STAGES


def _as_one_shift(before: TableView, after: TableView) -> Move | None:
    changed = [n for n in range(rules.PILES) if before.piles[n] != after.piles[n]]
    for source, target in (changed, changed[::-1]) if len(changed) == 2 else ():
        was, left = before.piles[source].up, after.piles[source].up
        cards = was[len(left) :]
        joined = before.piles[target].up + cards
        if rules.ends_in_full_run(joined):
            joined = joined[: -rules.RUN_LENGTH]
        if cards and left + cards == was and after.piles[target].up == joined:
            return Move(source, target, len(cards))
    return None


def head_of(view: TableView, move: Move) -> Place:
    """Of the cards that move."""
    return move.source, len(view.piles[move.source]) - move.count


def top_of(view: TableView, pile: int) -> Place:
    return pile, len(view.piles[pile]) - 1


def first_shown(view: TableView, pile: int) -> Place:
    """The card that lies on the pile's hidden ones."""
    return pile, view.piles[pile].hidden


def card_at(view: TableView, place: Place) -> Card:
    pile = view.piles[place[0]]
    return pile.up[place[1] - pile.hidden]


def place_after(view: TableView, plan: Sequence[Action], place: Place) -> Place | None:
    """Where the card at `place` lies after the plan. None if it has left with a run."""
    for (before, after), move in zip(pairwise(views_along(view, plan)), plan, strict=False):
        assert isinstance(move, Move)
        _, head = head_of(before, move)
        if place[0] == move.source and place[1] >= head:
            place = move.target, len(before.piles[move.target]) + place[1] - head
        if place[1] >= len(after.piles[place[0]]):
            return None
    return place


def suit_links(view: TableView) -> int:
    """How many cards lie on the next higher of their suit, those of completed runs included."""
    pairs = (pair for pile in view.piles for pair in pairwise(pile.up))
    return sum(rules.in_suit(*pair) for pair in pairs) + len(view.completed) * (
        rules.RUN_LENGTH - 1
    )


def turned_pile(view: TableView) -> int | None:
    """The first whose hidden card a plan has uncovered."""
    return next((n for n, pile in enumerate(view.piles) if pile.hidden and not pile.up), None)


def views_along(view: TableView, plan: Sequence[Action]) -> list[TableView]:
    """`view`, and the view after each move. A deal can only be last, and adds none."""
    moves = [action for action in plan if isinstance(action, Move)]
    return list(accumulate(moves, TableView.play, initial=view))


def moving_card(view: TableView, move: Move) -> Card:
    return view.piles[move.source].up[-move.count]


def target_card(view: TableView, move: Move) -> Card | None:
    cards = view.piles[move.target].up
    return cards[-1] if cards else None


def shows_new_card(view: TableView, action: Action) -> bool:
    if not isinstance(action, Move):
        return True
    return turned_pile(view.play(action)) is not None


def can_be_taken_back(view: TableView, action: Action) -> bool:
    if not isinstance(action, Move):
        return False
    after = view.play(action)
    card = moving_card(view, action)
    return after.completed == view.completed and rules.accepts(after.piles[action.source], card)


def decisions(views: Sequence[TableView], actions: Sequence[Action]) -> Iterator[range]:
    """The numbers of the actions from each new card to the next. The last may end with none.

    Moves that can be taken back decide nothing. What counts is the table on which a card is turned
    or a row is dealt.
    """
    first = 0
    for index, action in enumerate(actions):
        if index == len(actions) - 1 or shows_new_card(views[index], action):
            yield range(first, index + 1)
            first = index + 1
