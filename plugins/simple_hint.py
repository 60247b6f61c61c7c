"""Rule-of-thumb hints: a move or two that leave the table tidier, or else a deal.

Every hint turns a card, deals, or lowers `_untidiness`, so hints cannot go round in circles.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from spiderqt.api import DEAL, Action, Hint, HintStrategy, Move, Suit, TableView, hookimpl
from spiderqt.i18n import tr, tr_in, tr_later

_OFF_SUIT_LINK = 200
_NO_LINK = 300
_OCCUPIED_PILE = 250
_CARD_TO_TURN = -350
_HIDDEN_CARD_UNDER_IT = 10
_COMPLETED_RUN = -1000
_MOVE = 30
_MOST_HINTS = 5
_COMPLETE = {
    Suit.SPADES: tr_later("Complete the spades"),
    Suit.HEARTS: tr_later("Complete the hearts"),
    Suit.CLUBS: tr_later("Complete the clubs"),
    Suit.DIAMONDS: tr_later("Complete the diamonds"),
}


def _untidiness(view: TableView) -> int:
    total = _COMPLETED_RUN * len(view.completed)
    for pile in view.piles:
        if len(pile):
            total += _OCCUPIED_PILE
        if pile.hidden and not pile.up:
            total += _CARD_TO_TURN + _HIDDEN_CARD_UNDER_IT * pile.hidden
        for below, card in pairwise(pile.up):
            if below.rank != card.rank + 1:
                total += _NO_LINK
            elif below.suit != card.suit:
                total += _OFF_SUIT_LINK
        # One long run is worth more than two short ones.
        total -= pile.run_length**2
    return total


def _moves(view: TableView) -> Iterator[tuple[Move, TableView]]:
    """The moves worth a look, and where each leads."""
    gaps = [index for index, pile in enumerate(view.piles) if not len(pile)]
    for move in view.legal_actions():
        if not isinstance(move, Move) or move.target in gaps[1:]:
            continue
        if move.target in gaps and move.count == len(view.piles[move.source]):
            continue
        after = view.play(move)
        if view.stranded or not after.stranded:
            yield move, after


def _goal(view: TableView, move: Move) -> tuple[int, str]:
    """What the move achieves, and how much that matters."""
    source, target = view.piles[move.source], view.piles[move.target]
    card = source.up[-move.count].label
    if len(view.play(move).completed) > len(view.completed):
        return 5, tr(_COMPLETE[source.up[-1].suit])
    if move.count == len(source.up) and source.hidden:
        return 4, tr("Turn the card under the {card}", card=card)
    if move.count == len(source.up):
        return 3, tr("Free pile {pile}", pile=move.source + 1)
    if not target.up:
        return 0, tr("Uncover the {card}", card=source.up[-move.count - 1].label)
    if target.up[-1].suit == source.up[-1].suit:
        return 2, tr("Join the {card} to the {other}", card=card, other=target.up[-1].label)
    return 1, tr("Put the {card} on the {other}", card=card, other=target.up[-1].label)


def _tidying_hints(view: TableView) -> list[Hint]:
    now = _untidiness(view)
    found = []
    for move, after in _moves(view):
        lines = [(_untidiness(after), [move])]
        # Once a card turns, the player knows more than this plan does.
        if all(pile.up or not pile.hidden for pile in after.piles) and lines[0][0] >= now:
            lines += [(_untidiness(end) + _MOVE, [move, second]) for second, end in _moves(after)]
        value, line = min(lines, key=lambda entry: entry[0])
        if value < now:
            _, goal = max(map(_goal, (view, after), line), key=lambda goal: goal[0])
            found.append((value, Hint(line, goal)))
    found.sort(key=lambda entry: entry[0])
    return [hint for _, hint in found[:_MOST_HINTS]]


def _dealing_hints(view: TableView) -> list[Hint]:
    if not view.rows_left or view.stranded:
        return []
    line: list[Action] = []
    while DEAL not in view.legal_actions():
        fills = [(move, after) for move, after in _moves(view) if not len(view.piles[move.target])]
        if not fills:
            return []
        move, view = min(fills, key=lambda fill: _untidiness(fill[1]))
        line.append(move)
    return [Hint([*line, DEAL], tr("Deal a new row"))]


def suggest(view: TableView) -> list[Hint]:
    return _tidying_hints(view) + _dealing_hints(view)


@hookimpl
def register_hint_strategies() -> list[HintStrategy]:
    description = tr("Rules of thumb: build in suit, turn cards, free piles.")
    return [
        HintStrategy("simple", tr_in("hint strategy", "Simple"), suggest, description=description)
    ]
