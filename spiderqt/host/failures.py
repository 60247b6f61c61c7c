"""The ways in which a call to a provider ends without an answer. Each message is a sentence."""

from __future__ import annotations

_LONGEST = 400
_LONGEST_DETAILS = 20_000
# Invisible, but part of the spelling of Persian and of emoji.
_JOINERS = "\u200c\u200d"


class Failure(Exception):
    """The plugin is at fault, and the message says how."""

    def __init__(self, message: str, details: str = "") -> None:
        super().__init__(message)
        self.details = details
        """For its author: the traceback, and what the plugin was asked about."""


class Fatal(Failure):
    """It cost the plugin its process: a hang, a crash, an exit or too much memory."""


class ProviderFailed(Failure):
    """Raised by a strict host, where another would fall back on the default provider."""


class Cancelled(Exception):
    """The game no longer wanted the answer, which is no fault of the plugin's."""


def one_line(text: str) -> str:
    """A plugin's text, cut to a length that any label can show."""
    line = " ".join(_printable(text[: 4 * _LONGEST]).split())
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"


def plain_lines(text: str) -> str:
    """A plugin's traceback, with nothing in it that a terminal would obey."""
    return "\n".join(map(_printable, text[-_LONGEST_DETAILS:].splitlines()))


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in text)
