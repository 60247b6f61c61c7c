"""The one catalogue of messages for people, which every layer uses.

A message is a whole sentence or label with named arguments, so that a translator can reorder it.
"""

from __future__ import annotations

import gettext

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def language() -> str:
    """The code of the language in use, such as `pt_BR`."""
    return _catalogue.info().get("language") or "en"


def tr(message: str, /, **arguments: object) -> str:
    return _fill(_catalogue.gettext(message), arguments)


def tr_n(singular: str, plural: str, count: int, /, **arguments: object) -> str:
    """Chooses the form for `count`, which the message may name as `{count}`."""
    return _fill(_catalogue.ngettext(singular, plural, count), arguments | {"count": count})


def tr_in(context: str, message: str, /, **arguments: object) -> str:
    """For English that has two meanings, such as "Deal": the noun and the verb."""
    return _fill(_catalogue.pgettext(context, message), arguments)


def tr_later(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `tr` where it is shown."""
    return message


def _fill(message: str, arguments: dict[str, object]) -> str:
    return message.format_map(arguments) if arguments else message
