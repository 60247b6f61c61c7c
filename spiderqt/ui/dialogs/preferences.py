"""The player's choices. Each takes effect as it is made."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from spiderqt.engine.cards import LEVELS
from spiderqt.game import words
from spiderqt.host.kinds import HINT, SCORING, SOLVER, THEME, Kind
from spiderqt.i18n import tr
from spiderqt.ui.dialogs.theme_preview import ThemePreview
from spiderqt.ui.plugins.provider_menu import ProviderMenu
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import close_button, label


class PreferencesDialog(QDialog):
    """Each control's object name is the preference that it sets."""

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Preferences"))
        self.setMinimumWidth(560)
        self._services = services
        self._tabs = QTabWidget()
        self._add_table_page()
        self._add_play_page()
        self._add_deals_page()
        layout = QVBoxLayout(self)
        layout.addWidget(self._tabs)
        layout.addWidget(close_button(self))

    def _add_table_page(self) -> None:
        form = self._page(tr("Table"))
        self._add_provider(form, tr("&Cards:"), THEME)
        form.addRow(ThemePreview(self._services))
        chromes = {tr("As the system"): "system", tr("Light"): "light"}
        form.addRow(tr("&Window:"), self._menu("chrome", chromes | {tr("Dark"): "dark"}))
        speeds = {tr("Slow"): 200, tr("Normal"): 100, tr("Fast"): 50}
        form.addRow(tr("&Animation:"), self._menu("animation", speeds | {tr("None"): 0}))
        form.addRow(self._switch("shade_stuck", tr("S&hade the cards that cannot move")))
        form.addRow(self._switch("sound", tr("Play &sounds")))

    def _add_play_page(self) -> None:
        form = self._page(tr("Play"))
        taps = {
            tr("Moves the card to its best place"): True,
            tr("Chooses the card; a second tap places it"): False,
        }
        form.addRow(tr("A &tap:"), self._menu("tap_to_move", taps))
        stacks = tr("Move &mixed stacks in one go when free places allow it")
        form.addRow(self._switch("move_stacks", stacks))
        self._add_provider(form, tr("&Hints:"), HINT)
        self._add_provider(form, tr("&Scoring:"), SCORING)
        form.addRow("", label(tr("A game keeps the scoring that it began with."), "caption"))

    def _add_deals_page(self) -> None:
        form = self._page(tr("Deals"))
        kinds = {tr("Winnable"): True, tr("Random"): False}
        for suits in LEVELS:
            form.addRow(f"{words.level_name(suits)}:", self._menu(f"winnable_{suits}", kinds))
        meaning = tr("A Winnable deal has been solved, and the win checked move by move.")
        form.addRow("", label(meaning, "caption", wrap=True))
        self._add_provider(form, tr("&Solver:"), SOLVER)

    def _page(self, title: str) -> QFormLayout:
        page = QWidget()
        self._tabs.addTab(page, title)
        form = QFormLayout(page)
        form.setVerticalSpacing(10)
        form.setHorizontalSpacing(14)
        form.setContentsMargins(16, 16, 16, 16)
        return form

    def _switch(self, key: str, text: str) -> QCheckBox:
        switch = QCheckBox(text)
        switch.setObjectName(key)
        switch.setChecked(getattr(self._services.preferences, key))
        switch.toggled.connect(lambda on: self._services.prefer(**{key: on}))
        return switch

    def _menu(self, key: str, choices: Mapping[str, Any]) -> QComboBox:
        menu = QComboBox()
        menu.setObjectName(key)
        for text, value in choices.items():
            menu.addItem(text, value)
        menu.setCurrentIndex(menu.findData(getattr(self._services.preferences, key)))
        menu.activated.connect(lambda: self._services.prefer(**{key: menu.currentData()}))
        return menu

    def _add_provider(self, form: QFormLayout, caption: str, kind: Kind[Any]) -> None:
        menu = ProviderMenu(self._services, kind)
        form.addRow(caption, menu)
        form.addRow("", menu.description)
