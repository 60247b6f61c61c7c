"""Turns GAME arguments into games."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from spiderqt.engine.actions import Action
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import parse_actions
from spiderqt.engine.text import BadInput, normalise, quote
from spiderqt.files import read_stream, read_text
from spiderqt.game.game import Game
from spiderqt.store.spider_file import parse_game

T = TypeVar("T")
Labelled = tuple[str, Game]


@dataclass(frozen=True)
class _Deals:
    """Dealt one at a time, as a range may be far too long to hold."""

    suits: int
    numbers: range


class Games:
    """All arguments are read at once, so that a bad one is reported before any work is done."""

    def __init__(self, arguments: Sequence[str]) -> None:
        if arguments.count("-") > 1:
            raise BadInput("standard input can be read only once")
        self._parts = [_read_argument(argument) for argument in arguments]
        self.count = sum(
            part.numbers.stop - part.numbers.start if isinstance(part, _Deals) else 1
            for part in self._parts
        )

    def __iter__(self) -> Iterator[Labelled]:
        for part in self._parts:
            if isinstance(part, _Deals):
                for number in part.numbers:
                    name = DealName(part.suits, number)
                    yield str(name), Game.begin(name)
            else:
                yield part


def one_game(argument: str) -> Labelled:
    games = Games([argument])
    if games.count > 1:
        raise BadInput(f"this takes one game, not the range {argument}")
    return next(iter(games))


def read_moves(argument: str, game_argument: str) -> list[Action]:
    if argument == game_argument == "-":
        raise BadInput("standard input can be read only once")
    return _read(argument, parse_actions)


def _read_argument(argument: str) -> _Deals | Labelled:
    first, dots, last = normalise(argument).strip().partition("..")
    if re.fullmatch(r"[0-9]+-[0-9]+", first) and re.fullmatch(r"([0-9]+-)?[0-9]*", last):
        start = DealName.parse(first)
        end = start
        if dots:
            end = DealName.parse(last if "-" in last else f"{start.suits}-{last}")
        if end.suits != start.suits or end.number < start.number:
            raise BadInput(f"{quote(argument)} is not a rising range such as 4-1..100")
        return _Deals(start.suits, range(start.number, end.number + 1))
    try:
        return argument, _read(argument, parse_game)
    except BadInput as error:
        if isinstance(error.__context__, FileNotFoundError):
            raise BadInput(
                f"{argument!r} is neither a deal name such as 4-14934 nor a file"
            ) from None
        raise


def _read(argument: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(
            read_stream(sys.stdin.buffer) if argument == "-" else read_text(Path(argument))
        )
    except BadInput as error:
        error.args = (f"{'standard input' if argument == '-' else argument}: {error}",)
        raise
