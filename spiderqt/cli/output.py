"""What the commands print: text for people, or one JSON object a line."""

from __future__ import annotations

import errno
import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spiderqt.host.host import Host


class CommandFailed(Exception):
    """Through no fault of the input. The message names the cause."""


def printable(text: str) -> str:
    """Keeps a plugin's or a file's text to one line, and out of the terminal's controls."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def warn(text: str) -> None:
    print(f"spiderqt: {printable(text)}", file=sys.stderr)


def emit(options: Namespace, fields: Mapping[str, Any], text: str) -> None:
    try:
        print(json.dumps(fields) if options.json else text, flush=True)
    except OSError as error:
        # This is how Windows reports a pipe whose reader has gone.
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


@contextmanager
def open_host(options: Namespace, strict: bool = False) -> Iterator[Host]:
    """A `strict` host fails with its provider, so that no other's results pass for its own."""
    from spiderqt.host.host import Host

    host = Host(warn, third_party=not options.no_plugins, strict=strict)
    try:
        yield host
    finally:
        host.close()
