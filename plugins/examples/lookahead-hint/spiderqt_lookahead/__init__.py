"""Hints that look up to three moves ahead."""

import os
import tomllib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from spiderqt.api import DEAL, Action, Hint, HintStrategy, Move, TableView, hookimpl

REQUIRES_API = 1
DEPTH = 3
WIDTH = 12

Line = tuple[list[Action], TableView]
WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def _(english: str) -> str:
    return str(WORDS.get(english, {}).get(os.environ.get("LANGUAGE"), english))


def worth(view: TableView) -> int:
    total = 100 * len(view.completed)
    for pile in view.piles:
        if not pile.up:
            total += 30 if pile.hidden else 20
        for below, card in pairwise(pile.up):
            if below.rank != card.rank + 1:
                total -= 25
            elif below.suit != card.suit:
                total -= 15
    return total


def longer(line: Line) -> Iterator[Line]:
    moves, view = line
    for move in view.legal_actions():
        if isinstance(move, Move) and not (after := view.play(move)).stranded:
            yield [*moves, move], after


def improvements(view: TableView) -> list[Line]:
    found: dict[TableView, Line] = {view: ([], view)}
    front = [found[view]]
    for _depth in range(DEPTH):
        fresh = {new[1]: new for line in front for new in longer(line) if new[1] not in found}
        front = sorted(fresh.values(), key=lambda line: -worth(line[1]))[:WIDTH]
        found |= {line[1]: line for line in front}
    better = [line for line in found.values() if worth(line[1]) > worth(view)]
    return sorted(better, key=lambda line: len(line[0]) - worth(line[1]))


def way_to_deal(view: TableView) -> list[Action]:
    """The stock deals only when no pile is empty."""
    moves: list[Action] = []
    while DEAL not in view.legal_actions():
        gaps = sum(not pile for pile in view.piles)
        fills = [new for new in longer((moves, view)) if sum(not p for p in new[1].piles) < gaps]
        if not fills or not view.rows_left:
            return []
        moves, view = max(fills, key=lambda line: worth(line[1]))
    return [*moves, DEAL]


def suggest(view: TableView) -> Iterator[Hint]:
    for moves, after in improvements(view)[:3]:
        if any(pile.hidden and not pile.up for pile in after.piles):
            yield Hint(moves, _("Looking ahead: a card to turn"))
        else:
            yield Hint(moves, _("Looking ahead: a tidier table"))
    if moves := way_to_deal(view):
        yield Hint(moves, _("Looking ahead: a new row"))


@hookimpl
def register_hint_strategies() -> list[HintStrategy]:
    description = _("Tries the most promising lines of up to three moves.")
    return [HintStrategy("lookahead", _("Look-ahead"), suggest, description=description)]
