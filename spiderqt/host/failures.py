"""The ways in which a call to a provider ends without an answer. Each message is one clause."""

from __future__ import annotations

_LONGEST = 300
# Invisible, but part of the spelling of Persian and of emoji.
_JOINERS = "\u200c\u200d"


class Failure(Exception):
    """The plugin is at fault, and the message says how."""


class Fatal(Failure):
    """It cost the plugin its process: a hang, a crash, an exit or too much memory."""


class Cancelled(Exception):
    """The game no longer wanted the answer, which is no fault of the plugin's."""


def one_line(text: str) -> str:
    """A plugin's text, cut to a length that any label can show."""
    letters = (c if c.isprintable() or c in _JOINERS else " " for c in text[: 4 * _LONGEST])
    line = " ".join("".join(letters).split())
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"
