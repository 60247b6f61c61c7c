"""Names a file that is not ours for what it is, in place of quoting it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from spiderqt.engine.text import BadInput
from spiderqt.i18n import tr, tr_later

_OPENING_LETTERS = 1000
_KINDS = {
    r"<kpat-game|<state\b.*<stack\b": tr_later(
        "This is a game saved by KPatience, which SpiderQt cannot open."
    ),
    r"\ASQLite format 3": tr_later("This is a database, not a single game."),
    r"\A%PDF-": tr_later("This is a PDF document, not plain text."),
    r"\A\{\\rtf": tr_later("This is a rich-text document. Save it as plain text."),
    r"\APK\x03\x04": tr_later("This is a zip archive or an office document, not plain text."),
    r"\A(\ufffdPNG|GIF8[79]a|\ufffd{3,4}..(JFIF|Exif))": tr_later("This is a picture, not text."),
    r"\A\s*<[?!]?[a-zA-Z]": tr_later("This is a web page or an XML file, not a SpiderQt game."),
}


@contextmanager
def naming_foreign(text: str) -> Iterator[None]:
    """If `text` is refused and is another kind of file, gives that as the cause."""
    try:
        yield
    except BadInput as error:
        opening = text[:_OPENING_LETTERS]
        for signature in _KINDS:
            if re.search(signature, opening, re.DOTALL):
                raise BadInput(tr(_KINDS[signature])) from error
        if _is_binary(opening):
            raise BadInput(
                tr("This is not a text file. SpiderQt cannot open other programs’ saved games.")
            ) from error
        raise


def _is_binary(text: str) -> bool:
    """A stray control character or two can turn up in any text."""
    controls = sum(not (letter.isprintable() or letter.isspace()) for letter in text)
    return controls > max(2, len(text) // 20)
