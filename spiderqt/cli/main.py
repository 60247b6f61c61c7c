"""The `spiderqt` program: opens the window or runs a command, and turns errors into a line."""

from __future__ import annotations

import gc
import io
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from spiderqt import __version__, i18n
from spiderqt.cli.arguments import COMMANDS, Parser, add_relaxed, add_shared_flags
from spiderqt.cli.output import CommandFailed, warn
from spiderqt.engine.cards import LEVELS
from spiderqt.engine.position import IllegalLine
from spiderqt.engine.text import BadInput, quote
from spiderqt.engine.validation import UnknownCards
from spiderqt.files import describe_os_error
from spiderqt.host.failures import ProviderFailed
from spiderqt.i18n import languages, tr, tr_n

_INTERRUPTED = 130
_SHARED_FLAGS = ("--json", "--no-plugins", "--language")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            # A windowed program on Windows has none of the three.
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would get the ANSI code page. Not every console can show a suit.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        _choose_language(words)
        options = _parse(words)
        return options.run(options) or 0
    except (CommandFailed, IllegalLine, ProviderFailed) as error:
        warn(str(error))
        return 1
    except BadInput as error:
        warn(str(error))
        if getattr(sys, "frozen", False) and COMMANDS.keys().isdisjoint(words):
            from spiderqt.cli.startup import alert

            # A double-click on a damaged game has no terminal to say so in.
            alert(tr("SpiderQt cannot open that. {problem}", problem=error))
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        cause = describe_os_error(error)
        warn(f"{error.filename}: {cause}" if error.filename else cause)
        return 1
    except MemoryError:
        pass
    # Outside the handler, whose traceback still holds all that filled the memory.
    warn(tr("There is not enough memory for that."))
    return 1


def _choose_language(words: list[str]) -> None:
    """Before the real parsing, whose help and errors are translated too."""
    parser = Parser(prog="spiderqt", add_help=False)
    parser.add_argument("--language")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_known_args(words)[0]
    # Programs read JSON, so its sentences must not depend on the machine.
    i18n.set_language(languages.ENGLISH if options.json else languages.of_system())
    if options.language is None:
        return
    if not (code := languages.closest([options.language])):
        raise BadInput(
            tr(
                "There is no translation for {code}. Choose from: {codes}.",
                code=quote(options.language),
                codes=", ".join([languages.ENGLISH, *languages.available()]),
            )
        )
    i18n.set_language(code)


def _parse(words: list[str]) -> Namespace:
    leading = 0
    while leading < len(words) and words[leading].partition("=")[0] in _SHARED_FLAGS:
        leading += 2 if words[leading] == "--language" else 1
    if leading < len(words) and words[leading] in COMMANDS:
        # Imported here, so that the window does not wait for what only commands need.
        from spiderqt.cli.commands import command_parser

        return command_parser().parse_args(words[leading:] + words[:leading])
    return _window_parser().parse_args(words)


def _window_parser() -> ArgumentParser:
    listing = "\n".join(f"  {name:10} {tr(COMMANDS[name])}" for name in COMMANDS)
    parser = Parser(
        prog="spiderqt",
        description=tr("Spider Solitaire. Without a command, opens the window."),
        epilog=tr("commands (see spiderqt COMMAND --help):") + "\n" + listing,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=_open_window)
    parser.add_argument(
        "game",
        nargs="?",
        metavar="GAME",
        help=tr("a deal name, a position file, a saved game, or a plugin to install"),
    )
    parser.add_argument("--suits", type=int, choices=LEVELS, help=tr("play at this level"))
    parser.add_argument("--daily", action="store_true", help=tr("play today's deal"))
    parser.add_argument("--full-screen", action="store_true", help=tr("start in full screen"))
    add_relaxed(parser)
    add_shared_flags(parser)
    parser.add_argument("--version", action="version", version=f"SpiderQt {__version__}")
    return parser


def _open_window(options: Namespace) -> int:
    game, file = None, ""
    if options.game is not None:
        from spiderqt.cli.games import one_game
        from spiderqt.host.install.suffixes import installable

        path = Path(os.path.expanduser(options.game))  # noqa: PTH111
        if path.is_file() and installable([path]):
            file = str(path.absolute())
        else:
            try:
                game = one_game(options.game, options.rules)[1]
            except UnknownCards:
                if not path.is_file():
                    raise
                file = str(path.absolute())
    if game and options.daily:
        raise BadInput(tr("Give either a game or --daily, not both."))
    if options.daily and options.rules:
        raise BadInput(tr("Daily deals are always strict, so --relaxed does not go with --daily."))
    if game and options.suits not in (None, game.suits):
        raise BadInput(
            tr_n(
                "--suits {asked} does not match that game, which has {count} suit.",
                "--suits {asked} does not match that game, which has {count} suits.",
                game.suits,
                asked=options.suits,
            )
        )

    # Starting makes many objects and no garbage. The window turns collection on again.
    gc.disable()
    try:
        from spiderqt.ui import bindings

        bindings.load()
        from spiderqt.play.choosing import Request
        from spiderqt.ui.launch import run

        request = Request(
            game, options.suits, options.daily, options.full_screen, options.rules, file
        )
        return run(request, not options.no_plugins, _report_failure, options.language is not None)
    except Exception as error:
        _report_failure(error)
        return 1
    finally:
        gc.enable()


def _report_failure(cause: Exception | str) -> None:
    from spiderqt.cli.startup import report_failure

    report_failure(cause)
