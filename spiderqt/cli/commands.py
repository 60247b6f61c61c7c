"""The commands and their flags. These are a public contract: add to them, rename nothing."""

from __future__ import annotations

import os
from argparse import ArgumentParser

from spiderqt.cli import arguments, plugins, review, searches, tables
from spiderqt.cli.arguments import COMMANDS, Command, Parser, add_command
from spiderqt.engine.cards import LEVELS

_GAME = "a deal name (4-14934), a position file, a saved game, or - for standard input"
_GAMES = f"a range (4-1..100), {_GAME}"
_MOVES = "a file of moves, or - for standard input"


def command_parser() -> ArgumentParser:
    parser = Parser(prog="spiderqt")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(name: str, run: Command) -> ArgumentParser:
        return add_command(commands, name, run, COMMANDS[name])

    deal = add("deal", tables.deal)
    deal.add_argument("game", nargs="?", metavar="NAME", help="a deal name, such as 4-14934")
    deal.add_argument("--daily", type=arguments.day, metavar="DATE", help="such as 2027-01-31")
    deal.add_argument("--suits", type=int, choices=LEVELS, help="the daily deal's level")

    replay = add("replay", tables.replay)
    replay.add_argument("game", metavar="GAME", help=_GAME)
    replay.add_argument("moves", metavar="MOVES_FILE", help=_MOVES)
    replay.add_argument("--scoring", metavar="NAME", help="the scoring variant")

    solve = add("solve", searches.solve)
    solve.add_argument(
        "--time",
        type=arguments.seconds,
        default=10.0,
        metavar="SECONDS",
        help="the limit for each game (default: 10)",
    )
    solve.add_argument(
        "--nodes", type=arguments.positive, metavar="N", help="a limit that repeats exactly"
    )
    solve.add_argument("--short", action="store_true", help="spend the limit on a shorter win")
    solve.add_argument("--solver", metavar="NAME", help="the solver")

    hint = add("hint", searches.hint)
    autoplay = add("autoplay", searches.autoplay)
    for command in (solve, hint, autoplay):
        command.add_argument("games", nargs="+", metavar="GAME", help=_GAMES)
    for command in (hint, autoplay):
        command.add_argument("--strategy", metavar="NAME", help="the hint strategy")
    for command in (solve, autoplay):
        command.add_argument(
            "--jobs",
            type=arguments.positive,
            nargs="?",
            default=1,
            const=os.cpu_count() or 1,
            metavar="N",
            help="work on N games at once (without N: one for each core)",
        )

    reviewing = add("review", review.review)
    reviewing.add_argument("game", metavar="GAME", help=_GAME)
    reviewing.add_argument("moves", nargs="?", metavar="MOVES_FILE", help=_MOVES)

    plugins.add_commands(commands.add_parser("plugins", description=COMMANDS["plugins"]))
    return parser
