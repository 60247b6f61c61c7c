"""Text as people type it."""

from __future__ import annotations

import unicodedata

MAX_BYTES = 4_000_000
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    # Byte-order marks, zero-width spaces, emoji selectors and the DOS end-of-file mark.
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a", "")
)


class BadInput(ValueError):
    """Malformed input. The message is one line that names the cause."""


def quote(text: str) -> str:
    """Input, made short and printable for a message."""
    return repr(text if len(text) <= 30 else text[:30] + "…")


def normalise(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
