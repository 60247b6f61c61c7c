"""Names a plan's goal in a few words, read off the plan itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.cards import Card, Suit
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr, tr_later, tr_n

_COMPLETE = {
    Suit.SPADES: tr_later("Complete the spades"),
    Suit.HEARTS: tr_later("Complete the hearts"),
    Suit.CLUBS: tr_later("Complete the clubs"),
    Suit.DIAMONDS: tr_later("Complete the diamonds"),
}


def explain(view: TableView, plan: Sequence[Action]) -> str:
    """The most telling thing that `plan` achieves."""
    moves = [action for action in plan if isinstance(action, Move)]
    views = list(accumulate(moves, TableView.play, initial=view))
    end = views[-1]
    if not end.rows_left and not any(end.piles):
        return tr("Win the game")
    if runs := end.completed[len(view.completed) :]:
        return tr(_COMPLETE[runs[0]])
    if len(moves) < len(plan):
        return _dealing(view, moves)
    for before, after in zip(view.piles, end.piles, strict=True):
        if after.hidden and not after.up:
            return tr("Turn the card under the {card}", card=before.up[0].label)
    if freed := [pile for pile in rules.empty_piles(end) if view.piles[pile]]:
        return tr("Free pile {pile}", pile=freed[0] + 1)
    if joined := _links(end) - _links(view):
        card, below = max(joined, key=lambda link: link[0].rank)
        return tr("Join the {card} to the {other}", card=card.label, other=below.label)
    return _moving(views[-2], moves[-1])


def _dealing(view: TableView, moves: Sequence[Move]) -> str:
    gaps = rules.piles_blocking_stock(view)
    if not moves:
        return tr("Deal a new row")
    if sorted(move.target for move in moves) == gaps:
        return tr_n("Fill the empty pile, then deal", "Fill the empty piles, then deal", len(gaps))
    return tr("Tidy up, then deal")


def _moving(view: TableView, move: Move) -> str:
    card = view.piles[move.source].up[-move.count]
    if target := view.piles[move.target].up:
        return tr("Put the {card} on the {other}", card=card.label, other=target[-1].label)
    return tr("Move the {card} to an empty pile", card=card.label)


def _links(view: TableView) -> Counter[tuple[Card, Card]]:
    """Each card that lies on the next higher card of its suit, with that card."""
    pairs = (pair for pile in view.piles for pair in pairwise(pile.up))
    return Counter((card, below) for below, card in pairs if rules.in_suit(below, card))
