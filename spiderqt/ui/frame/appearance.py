"""Applies the player's preferences to the board and the chrome."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from spiderqt.api import TableTheme
from spiderqt.host.kinds import BACK, TABLE, THEME
from spiderqt.ui import assets, photograph
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.deck import BadTheme, Deck
from spiderqt.ui.board.felt import table_of
from spiderqt.ui.board.layout import StockPlace
from spiderqt.ui.board.own_index import IndexedDeck, hides_suit
from spiderqt.ui.frame import chrome
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.services import Services
from spiderqt.ui.text_size import enlarge_font


class Appearance(QObject):
    """Makes the board, in the chosen look from the start, and keeps it so."""

    def __init__(self, services: Services, window: QWidget, actions: Actions) -> None:
        super().__init__(window)
        self._services = services
        self._window = window
        self._actions = actions
        self._deck_choice: object = None
        self._style: object = None
        self._deck = self._chosen_deck()
        self.board = Board(self._deck)
        self.apply()
        services.preferences_changed.connect(self.apply)
        services.plugins.changed.connect(self.apply)
        QApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        preferences, board = self._services.preferences, self.board
        board.cards.pace = preferences.animation / 100
        board.pointer.tap_to_move = preferences.tap_to_move
        self._deck = self._chosen_deck()
        table = self._chosen_table()
        board.set_look(self._deck, table, StockPlace(preferences.stock), preferences.shade_stuck)
        colours = chrome.Colours.of(table, chrome.is_dark(preferences.chrome))
        if (colours, preferences.text_size) != self._style:
            self._style = colours, preferences.text_size
            enlarge_font(preferences.text_size)
            QApplication.setPalette(chrome.palette(colours))
            self._window.setStyleSheet(chrome.style_sheet(colours))
            self._actions.paint_icons(colours.text, chrome.icon_size())

    def _chosen_deck(self) -> Deck:
        preferences, host = self._services.preferences, self._services.host
        plugins = self._services.plugins
        theme = plugins.theme(preferences.theme or None)
        back = plugins.choose(BACK, preferences.back) if preferences.back else None
        if (theme, back, preferences.own_index) == self._deck_choice:
            return self._deck
        self._deck_choice = theme, back, preferences.own_index
        try:
            deck = Deck(theme, back)
            if assets.is_ours(theme.art) or preferences.own_index == "never":
                return deck
            if preferences.own_index == "always" or hides_suit(deck):
                return IndexedDeck(theme, back, host.choose(THEME, None))
        except BadTheme as error:
            host.report_failure(THEME, theme.name, str(error))
            return Deck(host.choose(THEME, None), back)
        return deck

    def _chosen_table(self) -> TableTheme:
        services, name = self._services, self._services.preferences.table
        if name == photograph.NAME:
            return photograph.table(services) or table_of(self._deck.theme)
        return services.plugins.choose(TABLE, name) if name else table_of(self._deck.theme)
