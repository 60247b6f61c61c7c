"""Puts the window, Qt's own dialogs, dates and numbers into the player's language."""

from __future__ import annotations

import os
import sys

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from spiderqt import i18n
from spiderqt.i18n import languages


def apply(code: str) -> None:
    """To be called before any widget is made."""
    i18n.set_language(code)
    # A player whose system has this language keeps their own region's dates and first weekday.
    if code != languages.of_system():
        QLocale.setDefault(QLocale(code))
    if code != languages.ENGLISH:
        translator = QTranslator(QCoreApplication.instance())
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{code}", folder):
            QCoreApplication.installTranslator(translator)


def preferred(choice: str) -> str:
    """The code for a preference, which is empty for the system's language."""
    return languages.closest([choice]) or languages.of_system()


def names() -> dict[str, str]:
    """Each language's name for itself, with its code."""
    found = {"English": languages.ENGLISH}
    for code in languages.available():
        # Qt puts the region into some names, as in "español de España".
        name = QLocale(code).nativeLanguageName().partition(" ")[0]
        found[name[:1].upper() + name[1:]] = code
    return dict(sorted(found.items()))


def start_again(third_party: bool) -> None:
    """Opens a new window once this one has closed, which is how another language takes effect."""
    from PySide6.QtCore import QProcess

    # Without this, a frozen app would take itself for a worker of the one that is ending.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    arguments = [] if getattr(sys, "frozen", False) else ["-P", "-m", "spiderqt"]
    QProcess.startDetached(sys.executable, arguments + ([] if third_party else ["--no-plugins"]))
