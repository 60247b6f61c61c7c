"""A made-up language that shows which text is left untranslated, and which is cut off."""

from __future__ import annotations

import gettext
import math
import re
import string

OPENS, CLOSES = "«", "»"
_LONGER_BY = 0.4
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
# Arguments, argparse's fields, tags, entities, mnemonics, links' targets and file patterns.
_MARKUP = re.compile(r"(\{[^}]*\}|%\(\w+\)s|<[^>]*>|&\w+;|&\w|\]\([^)]*\)|\(\*[^)]*\))")


class PseudoCatalogue(gettext.NullTranslations):
    """Turns `Undo` into `«Úñðó»`, with padding to make it at least 40% longer."""

    def gettext(self, message: str) -> str:
        # Qt reads a list of file types only if each ends in its patterns.
        if "(*" in message:
            return _accent(message)
        padding = math.ceil(len(message) * _LONGER_BY) - len(OPENS + CLOSES)
        return OPENS + _accent(message) + (" ẋẋẋẋ" * padding)[: max(padding, 0)] + CLOSES

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))


def _accent(message: str) -> str:
    pieces = _MARKUP.split(message)
    pieces[::2] = [piece.translate(_ACCENTED) for piece in pieces[::2]]
    return "".join(pieces)
