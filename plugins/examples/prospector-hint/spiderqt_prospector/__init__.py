"""Hints from an old gold digger, who would rather turn a card than keep a tidy table."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path

from spiderqt.api import DEAL, Action, Hint, HintStrategy, Move, Setting, TableView, hookimpl

REQUIRES_API = 2
WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def _(english: str) -> str:
    return str(WORDS.get(english, {}).get(os.environ.get("LANGUAGE"), english))


DEPTH = Setting("depth", _("Most moves to spend on one card"), 4, choices=range(1, 7))


def sensible_moves(view: TableView) -> Iterator[tuple[Move, TableView]]:
    for move in view.legal_actions():
        if isinstance(move, Move) and not (after := view.play(move)).stranded:
            yield move, after


def shaft(view: TableView, pile: int) -> list[Move]:
    """The fewest moves that clear the pile down to a face-down card, or none if it is too deep."""
    lines: list[tuple[list[Move], TableView]] = [([], view)]
    for _depth in range(DEPTH.value):
        lines = [
            ([*line, move], after)
            for line, before in lines
            for move, after in sensible_moves(before)
            if move.source == pile and move.count == before.piles[pile].run_length
        ]
        lines = sorted(lines, key=lambda each: -neatness(each[1]))[:20]
        for line, after in lines:
            if not after.piles[pile].up:
                return line
    return []


def neatness(view: TableView) -> int:
    """Completed runs count most, then cards that lie in suit, then empty piles."""
    links = sum(
        below.rank == card.rank + 1 and below.suit == card.suit
        for pile in view.piles
        for below, card in zip(pile.up, pile.up[1:], strict=False)
    )
    return 100 * len(view.completed) + 2 * links + sum(not pile for pile in view.piles)


def fresh_ground(view: TableView) -> list[Action]:
    """A deal, after any moves that it takes to fill the empty piles."""
    line: list[Action] = []
    while view.rows_left and DEAL not in view.legal_actions():
        fills = [
            (move, after)
            for move, after in sensible_moves(view)
            if not view.piles[move.target] and after.piles[move.source]
        ]
        if not fills:
            return []
        move, view = max(fills, key=lambda fill: neatness(fill[1]))
        line.append(move)
    return [*line, DEAL] if view.rows_left else []


def suggest(view: TableView) -> Iterator[Hint]:
    shafts = [shaft(view, index) for index, pile in enumerate(view.piles) if pile.hidden]
    for line in sorted(filter(None, shafts), key=len):
        pile = line[0].source
        if view.piles[pile].hidden == 1:
            remark = _("One last nugget in pile {pile}. Dig!")
        elif len(line) == 1:
            remark = _("There’s gold under pile {pile}, partner")
        else:
            remark = _("Pile {pile} is hard rock, but we’ll blast through")
        yield Hint(line, remark.format(pile=pile + 1))
    for move, after in sorted(sensible_moves(view), key=lambda each: -neatness(each[1]))[:2]:
        if len(after.completed) > len(view.completed):
            yield Hint([move], _("The mother lode! Cart it off"))
        elif neatness(after) > neatness(view):
            yield Hint([move], _("Shore up the tunnel while we’re here"))
    if dealing := fresh_ground(view):
        yield Hint(dealing, _("This seam is played out. Fresh ground!"))


@hookimpl
def register_hint_strategies() -> list[HintStrategy]:
    description = _(
        "Digs for face-down cards first, and tidies up only when there are none in reach."
    )
    return [HintStrategy("prospector", _("Prospector"), suggest, description=description)]


@hookimpl
def register_settings() -> list[Setting]:
    return [DEPTH]
