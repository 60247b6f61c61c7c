"""Reads a `.po` file as it stands, so that there is no compiled copy to go stale.

The standard library reads only compiled files, and Babel is too large to ship and to import.
"""

from __future__ import annotations

import ast
import gettext
import re
from collections.abc import Iterator

_ENTRY = re.compile(r'((?:^#.*\n)*)((?:^(?:msg|").*\n)+)', re.MULTILINE)
_FIELD = re.compile(r'^(msg\S+) +((?:".*"\s*)+)', re.MULTILINE)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


class Catalogue(gettext.NullTranslations):
    """A message that is missing, empty or marked fuzzy stays English."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._forms: dict[tuple[str | None, str], list[str]] = {}
        self._plural = gettext.c2py("n != 1")
        for fields, fuzzy in _entries(text):
            forms = [value for key, value in fields.items() if key.startswith("msgstr")]
            if not fields["msgid"]:
                if rule := re.search(r"\bplural=([^;\n]+)", forms[0]):
                    self._plural = gettext.c2py(rule[1])
            elif all(forms) and not fuzzy:
                self._forms[fields.get("msgctxt"), fields["msgid"]] = forms

    def gettext(self, message: str) -> str:
        return self._forms.get((None, message), [message])[0]

    def pgettext(self, context: str, message: str) -> str:
        return self._forms.get((context, message), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, index = self._forms.get((None, msgid1), []), self._plural(n)
        return forms[index] if index < len(forms) else super().ngettext(msgid1, msgid2, n)


def _entries(text: str) -> Iterator[tuple[dict[str, str], bool]]:
    for comments, body in _ENTRY.findall(text + "\n"):
        fields = {key: _unquote(strings) for key, strings in _FIELD.findall(body)}
        yield fields, bool(_FUZZY.search(comments))


def _unquote(strings: str) -> str:
    """Adjacent C strings, which Python reads alike. Most have no escape and need no parser."""
    if "\\" in strings:
        return str(ast.literal_eval(f"({strings})"))
    return "".join(strings.split('"')[1::2])
