"""What the installer and the desktop's menus say, in the languages of the game's own catalogue."""

from __future__ import annotations

import gettext
from functools import cache

from spiderqt.i18n import languages, tr_later

GENERIC_NAME = tr_later("Spider Solitaire")
SUMMARY = tr_later("Play Spider Solitaire, with winnable and daily deals")
KEYWORDS = tr_later("spider;solitaire;patience;cards;")
DAILY = tr_later("Today’s Deal")
FILE_TYPE = tr_later("Spider Solitaire game")

# By the names that packaging/windows/ knows them by.
INSTALLER = {
    "SUMMARY": SUMMARY,
    "FILE_TYPE": FILE_TYPE,
    "DESKTOP_ICON": tr_later("An icon on the desktop"),
    "ON_PATH": tr_later("The spiderqt command, on the PATH"),
    "IS_RUNNING": tr_later("SpiderQt is open, and will now be closed. Your game is saved."),
    "CANNOT_CLOSE": tr_later("SpiderQt could not be closed. Restart Windows, and try again."),
    "DATA_IS_KEPT": tr_later(
        "SpiderQt will be removed. Your games, statistics and preferences will be kept."
    ),
    "TOO_OLD": tr_later("SpiderQt needs 64-bit Windows 10, version 1809, or newer."),
}


@cache
def catalogues() -> dict[str, gettext.NullTranslations]:
    """By language code. English has none."""
    return {code: languages.catalogue(code) for code in languages.available()}


def translations(message: str) -> dict[str, str]:
    """By language code, for the languages that have one."""
    texts = {code: catalogue.gettext(message) for code, catalogue in catalogues().items()}
    return {code: text for code, text in texts.items() if text != message}
