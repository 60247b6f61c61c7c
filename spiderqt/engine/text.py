"""Reads text as people type it and editors save it."""

from __future__ import annotations

import codecs
import unicodedata
from pathlib import Path
from typing import BinaryIO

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


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:200]:
        encoding = "utf-16-be" if data.index(b"\0") % 2 == 0 else "utf-16-le"
    else:
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            encoding = "cp1252"
    # What cannot be decoded is harmless in a comment, and is reported anywhere else.
    return data.decode(encoding, errors="replace")


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput("the file is larger than the limit of 4 MB")
    return decode(data)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise BadInput(f"cannot read the file: {error.strerror or error}") from error
