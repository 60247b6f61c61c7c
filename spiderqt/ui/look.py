"""The deck, table and colours that the player has chosen, their own photograph included."""

from __future__ import annotations

import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from spiderqt.api import TableTheme
from spiderqt.engine.text import BadInput
from spiderqt.files import describe_os_error, write_atomically
from spiderqt.host.kinds import BACK, TABLE, THEME
from spiderqt.i18n import tr
from spiderqt.ui import assets, chrome
from spiderqt.ui.board.deck import BadTheme, Deck, IndexedDeck
from spiderqt.ui.board.felt import table_of
from spiderqt.ui.board.kept_deck import KeptDeck
from spiderqt.ui.board.picture import read_picture, stretched
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import listen

PHOTOGRAPH = "*photograph"
"""As the `table` preference. No plugin can give a table this name."""
_KEPT_CARDS = "previews/cards"
_LARGEST = QSize(3840, 3840)
_BRIGHTEST = 0.48
"""A lighter picture is dimmed to this, so that white cards stand out from it."""


class Look(QObject):
    changed = Signal()

    def __init__(self, app: QtApp) -> None:
        super().__init__()
        self._app = app
        self._deck_choice: object = None
        self.deck: Deck = self._chosen_deck()
        self.table = self._chosen_table()
        listen(app.settings.changed, self._choose)
        app.plugins.changed.connect(self._choose)
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self.follow_system)
        hints.accessibility().contrastPreferenceChanged.connect(self.follow_system)

    @property
    def colours(self) -> chrome.Colours:
        return chrome.Colours.chosen(self.table, self._app.preferences.chrome)

    def follow_system(self) -> None:
        chrome.system_palette.cache_clear()
        self.changed.emit()

    def _choose(self) -> None:
        self.deck = self._chosen_deck()
        self.table = self._chosen_table()
        self.changed.emit()

    def _chosen_deck(self) -> Deck:
        preferences, host = self._app.preferences, self._app.host
        plugins = self._app.plugins
        theme = plugins.theme(preferences.theme or None)
        back = plugins.choose(BACK, preferences.back) if preferences.back else None
        if (theme, back, preferences.own_index) == self._deck_choice:
            return self.deck
        self._deck_choice = theme, back, preferences.own_index
        try:
            if assets.is_ours(theme.art):
                return KeptDeck(theme, back, self._app.folder / _KEPT_CARDS)
            deck = Deck(theme, back)
            if preferences.own_index == "never":
                return deck
            if preferences.own_index == "always" or deck.needs_index:
                return IndexedDeck(theme, back, host.choose(THEME, None))
        except BadTheme as error:
            host.report_failure(THEME, theme.name, str(error))
            return Deck(host.choose(THEME, None), back)
        return deck

    def _chosen_table(self) -> TableTheme:
        app, name = self._app, self._app.preferences.table
        if name == PHOTOGRAPH:
            return photograph_table(app) or table_of(self.deck.theme)
        return app.plugins.choose(TABLE, name) if name else table_of(self.deck.theme)


def photograph_table(app: QtApp) -> TableTheme | None:
    file = app.folder / Path(app.preferences.photograph).name
    if not file.is_file():
        return None
    return TableTheme(PHOTOGRAPH, tr("My Photograph"), file, colour="#2c3138", accent="#f08a12")


def adopt_photograph(app: QtApp, source: Path) -> None:
    """Makes the picture the table. Raises BadInput, and then changes nothing."""
    content = _prepared(source)
    # A new name for each picture, as a table is known by its file.
    copy = app.folder / f"photograph-{zlib.crc32(content):08x}.jpg"
    try:
        write_atomically(copy, content)
    except OSError as error:
        cause = describe_os_error(error)
        raise BadInput(tr("The picture could not be kept. {cause}", cause=cause)) from error
    app.settings.prefer(table=PHOTOGRAPH, photograph=copy.name)
    for earlier in set(app.folder.glob("photograph-????????.jpg")) - {copy, source}:
        with suppress(OSError):
            earlier.unlink()


def _prepared(source: Path) -> bytes:
    picture = read_picture(source)
    if picture.isNull():
        raise BadInput(
            tr(
                "{file} cannot be read as a photograph. "
                "Choose a JPEG or PNG file of up to 60 megapixels.",
                file=source.name,
            )
        )
    size = picture.size().scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(
        size.boundedTo(picture.size()).expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32
    )
    image.fill(Qt.GlobalColor.darkGray)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, stretched(picture, image.size()))
    average = image.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
    if average.lightnessF() > _BRIGHTEST:
        with QPainter(image) as painter:
            shade = QColor.fromRgbF(0, 0, 0, 1 - _BRIGHTEST / average.lightnessF())
            painter.fillRect(image.rect(), shade)
    file = QBuffer()
    image.save(file, "JPEG", 90)  # type: ignore[call-overload]
    return bytes(file.data().data())
