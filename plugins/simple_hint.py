"""Rule-of-thumb hints: a move or two that leave the table tidier, or else a deal.

Every hint turns a card, deals, or lowers `_untidiness`, so hints cannot go round in circles.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from spiderqt.api import DEAL, Action, Hint, HintStrategy, Move, TableView, hookimpl

_OFF_SUIT_LINK = 200
_NO_LINK = 300
_OCCUPIED_PILE = 250
_CARD_TO_TURN = -350
_HIDDEN_CARD_UNDER_IT = 10
_COMPLETED_RUN = -1000
_MOVE = 30
_MOST_HINTS = 5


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


def _reason(view: TableView, move: Move) -> str:
    source, target = view.piles[move.source], view.piles[move.target]
    card = source.up[-move.count]
    if len(view.play(move).completed) > len(view.completed):
        return f"completes a run of {card.suit.name.lower()}"
    if not target.up:
        text = f"moves the {card.label} to empty pile {move.target + 1}"
    elif target.up[-1].suit == card.suit:
        text = f"joins the {card.label} to the {target.up[-1].label}"
    else:
        text = f"puts the {card.label} on the {target.up[-1].label}"
    if move.count < len(source.up):
        return text
    return text + (" to turn a card" if source.hidden else f" to free pile {move.source + 1}")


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
            text = ", then ".join(map(_reason, (view, after), line))
            found.append((value, Hint(line, text[0].upper() + text[1:])))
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
    if not line:
        return [Hint([DEAL], "Deals a new row")]
    return [Hint([*line, DEAL], f"Fills the empty pile{'s' * (len(line) > 1)}, then deals")]


def suggest(view: TableView) -> list[Hint]:
    return _tidying_hints(view) + _dealing_hints(view)


@hookimpl
def register_hint_strategies() -> list[HintStrategy]:
    description = "Rules of thumb: build in suit, turn cards, free piles."
    return [HintStrategy("simple", "Simple", suggest, description=description)]
