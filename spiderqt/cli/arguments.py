"""Pieces of argument parsing that the commands share."""

from __future__ import annotations

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from datetime import date
from typing import Any, NoReturn

from spiderqt.engine.text import BadInput, quote

COMMANDS = {
    "deal": "print a deal's position",
    "replay": "play moves and show where they lead",
    "solve": "look for a win, seeing every card",
    "hint": "print hints, best first",
    "autoplay": "follow the best hints to the end",
    "review": "find where a played game slipped away",
    "plugins": "manage and write plugins",
}
# A command returns its exit status, or None for 0.
Command = Callable[[Namespace], int | None]


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today could turn ambiguous when a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def add_command(
    commands: _SubParsersAction[Any], name: str, run: Command, summary: str
) -> ArgumentParser:
    parser: ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    add_no_plugins(parser)
    return parser


def add_no_plugins(parser: ArgumentParser) -> None:
    parser.add_argument("--no-plugins", action="store_true", help="use only the bundled plugins")


def seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")


def positive(text: str) -> int:
    if text.isdecimal() and len(text) < 19 and int(text):
        return int(text)
    raise ArgumentTypeError(f"{quote(text)} is not a whole number above 0, of up to 18 digits")


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quote(text)} is not a date such as 2027-01-31") from None
