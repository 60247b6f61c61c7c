"""Applies the player's preferences to the board and the chrome."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from spiderqt.host.kinds import THEME
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.deck import BadTheme, Deck
from spiderqt.ui.frame import chrome
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.services import Services


def chosen_deck(services: Services, current: Deck | None = None) -> Deck:
    theme = services.plugins.theme(services.preferences.theme or None)
    if current and current.theme == theme:
        return current
    try:
        return Deck(theme)
    except BadTheme as error:
        services.host.report_failure(THEME, theme.name, str(error))
        return Deck(services.host.choose(THEME, None))


class Appearance(QObject):
    def __init__(self, services: Services, window: QWidget, board: Board, actions: Actions) -> None:
        super().__init__(window)
        self._services = services
        self._window = window
        self._board = board
        self._actions = actions
        self.colours: chrome.Colours | None = None
        services.preferences_changed.connect(self.apply)
        services.plugins.changed.connect(self.apply)
        QApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        preferences, board = self._services.preferences, self._board
        board.cards.pace = preferences.animation / 100
        board.pointer.tap_to_move = preferences.tap_to_move
        deck = chosen_deck(self._services, board.deck)
        if (deck, preferences.shade_stuck) != (board.deck, board.cards.shade_stuck):
            board.cards.shade_stuck = preferences.shade_stuck
            board.set_deck(deck)
        colours = chrome.Colours.of(deck.theme, chrome.is_dark(preferences.chrome))
        if colours != self.colours:
            self.colours = colours
            QApplication.setPalette(chrome.palette(colours))
            self._window.setStyleSheet(chrome.style_sheet(colours))
            self._actions.paint_icons(colours.text)
