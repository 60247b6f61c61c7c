"""The list of plugins that come with the game, each installed with one click."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from spiderqt.host.install.available import available_plugins
from spiderqt.i18n import tr, tr_in
from spiderqt.ui.widgets import button, label


class AvailablePage(QScrollArea):
    def __init__(self, install: Callable[[Path], object]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidget(page := QWidget())
        self.buttons = {}
        grid = QGridLayout(page)
        grid.setContentsMargins(16, 16, 16, 16)
        grid.setSpacing(16)
        grid.setColumnStretch(0, 1)
        for line, plugin in enumerate(available_plugins()):
            title = label(plugin.title)
            title.setStyleSheet("font-weight: bold")
            text = QVBoxLayout()
            text.setSpacing(2)
            text.addWidget(title)
            text.addWidget(label(plugin.summary, wrap=True))
            self.buttons[plugin.name] = press = button("", partial(install, plugin.path))
            press.setAccessibleDescription(plugin.title)
            grid.addLayout(text, line, 0)
            grid.addWidget(press, line, 1)
        grid.setRowStretch(grid.rowCount(), 1)

    def show_installed(self, names: set[str], busy: bool) -> None:
        for name, press in self.buttons.items():
            press.setText(tr_in("of one plugin", "Installed") if name in names else tr("Install"))
            press.setEnabled(name not in names and not busy)
