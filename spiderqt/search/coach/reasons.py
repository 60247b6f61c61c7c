"""Says what a plan does, in one sentence that is read off the plan itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.cards import Card
from spiderqt.engine.view import TableView

_MOST_CLAUSES = 3


class _Interest(IntEnum):
    MOVE = 0
    BORROWED_PILE = 1
    JOIN = 2
    FREED_PILE = 3
    FULL_RUN = 4
    ENDING = 5


class _Clause(NamedTuple):
    interest: _Interest
    text: str


def explain(view: TableView, plan: Sequence[Action]) -> str:
    """The most telling things that `plan` does, in the order in which it does them."""
    moves = [action for action in plan if isinstance(action, Move)]
    views = list(accumulate(moves, TableView.play, initial=view))
    if not views[-1].rows_left and not any(views[-1].piles):
        runs = len(views[-1].completed) - len(view.completed)
        return f"Completes the last run{'s' * (runs > 1)} and wins the game"
    clauses = list(dict.fromkeys(_clauses(views, moves)))
    if len(moves) < len(plan):
        gaps = len(rules.empty_piles(view))
        filling = f"fills the empty pile{'s' * (gaps > 1)} and " if gaps else ""
        clauses.append(_Clause(_Interest.ENDING, f"{filling}deals a new row"))
    ranked = sorted(clauses, key=lambda clause: -clause.interest)
    # A bare move is worth saying only when there is little else to say.
    told = [c for place, c in enumerate(ranked[:_MOST_CLAUSES]) if c.interest or place < 2]
    *first, last = (clause.text for clause in clauses if clause in told)
    text = f"{', '.join(first)}, then {last}" if first else last
    return text[0].upper() + text[1:]


def _clauses(views: Sequence[TableView], moves: Sequence[Move]) -> Iterator[_Clause]:
    start, end = views[0], views[-1]
    new_links = _links(end) - _links(start)
    for move, (before, after) in zip(moves, pairwise(views), strict=True):
        card = before.piles[move.source].up[-move.count]
        target = before.piles[move.target].up
        if len(after.completed) > len(before.completed):
            clause = _Clause(_Interest.FULL_RUN, f"completes a run of {card.suit.name.lower()}")
        elif not target:
            text = f"moves the {card.label} to empty pile {move.target + 1}"
            clause = _Clause(_Interest.MOVE, text)
        elif target[-1].suit is card.suit:
            interest = _Interest.JOIN if new_links[card] else _Interest.MOVE
            clause = _Clause(interest, f"joins the {card.label} to the {target[-1].label}")
        else:
            clause = _Clause(_Interest.MOVE, f"puts the {card.label} on the {target[-1].label}")
        bared = [pile for pile in sorted((move.source, move.target)) if not after.piles[pile].up]
        if turned := [str(pile + 1) for pile in bared if after.piles[pile].hidden]:
            cards = "cards in piles" if turned[1:] else "a card in pile"
            yield _Clause(_Interest.ENDING, f"{clause.text} to turn {cards} {' and '.join(turned)}")
            continue
        freed = [pile for pile in bared if start.piles[pile]]
        if clause.interest or not freed:
            yield clause
        for pile in freed:
            if cards_there := end.piles[pile].up:
                text = f"frees pile {pile + 1} for the {cards_there[0].label}"
                if cards_there[0] != start.piles[pile].up[0]:
                    yield _Clause(_Interest.BORROWED_PILE, text)
                elif not clause.interest:
                    yield clause
            else:
                yield _Clause(_Interest.FREED_PILE, f"frees pile {pile + 1}")


def _links(view: TableView) -> Counter[Card]:
    """The cards that lie on the next higher card of their suit."""
    pairs = (pair for pile in view.piles for pair in pairwise(pile.up))
    return Counter(card for below, card in pairs if rules.in_suit(below, card))
