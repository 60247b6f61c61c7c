"""Faces, back and table, each chosen apart. A choice takes effect as it is made."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QTabWidget, QVBoxLayout, QWidget

from spiderqt.engine.text import BadInput
from spiderqt.host.kinds import BACK, TABLE, THEME, Kind
from spiderqt.i18n import tr
from spiderqt.ui import assets, photograph
from spiderqt.ui.board.board import Board
from spiderqt.ui.controls import menu
from spiderqt.ui.gallery.choices import Choices
from spiderqt.ui.gallery.preview import Preview
from spiderqt.ui.prompts import choose_file, inform
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import button, close_button, fit_to_screen, label, row


class GalleryDialog(QDialog):
    def __init__(self, parent: QWidget, services: Services, board: Board) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Cards and Table"))
        self._services = services
        self._board = board
        self._pages: list[Choices] = []
        self._tabs = QTabWidget()
        self._title = label(name="bigFigure", wrap=True)
        self._details = label(name="caption", wrap=True)
        self._details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._details.setMinimumHeight(self.fontMetrics().height() * 3)
        self._progress = label(name="caption")
        self._index = menu(
            services,
            "own_index",
            {tr("If the deck hides them"): "auto", tr("Always"): "always", tr("Never"): "never"},
        )
        self._index_caption = label(tr("Add a clear &rank and suit:"))
        self._index_caption.setBuddy(self._index)
        self._add_page(tr("&Faces"), THEME, row(self._index_caption, self._index, None))
        self._add_page(tr("&Backs"), BACK)
        mine = button(tr("Use My Own &Photograph…"), self._choose_photograph)
        self._add_page(tr("&Tables"), TABLE, row(mine, None))

        side = QVBoxLayout()
        side.addWidget(Preview(board), stretch=1)
        side.addWidget(self._title)
        side.addWidget(self._details)
        columns = row(self._tabs, side, spacing=16)
        columns.setStretch(0, 3)
        columns.setStretch(1, 2)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 16)
        layout.addLayout(columns, stretch=1)
        layout.addLayout(row(self._progress, None, close_button(self)))
        fit_to_screen(self, 1000, 640)
        self._pages[0].setFocus()
        services.plugins.refresh()

    def _add_page(self, title: str, kind: Kind[Any], below: QLayout | None = None) -> None:
        choices, page = Choices(self._services, self._board, kind), QWidget()
        choices.setAccessibleName(title.replace("&", ""))
        choices.refreshed.connect(self._describe)
        layout = QVBoxLayout(page)
        layout.addWidget(choices)
        if below:
            layout.addLayout(below)
        self._pages.append(choices)
        self._tabs.addTab(page, title)

    def _describe(self) -> None:
        if art := self._pages[self._tabs.currentIndex()].chosen:
            self._title.setText(art.title)
            licence = tr("Licence: {name}", name=art.license) if art.license else ""
            self._details.setText("\n".join(filter(None, (art.description, licence, art.url))))
        for part in (self._index, self._index_caption):
            part.setEnabled(not assets.is_ours(self._board.deck.theme.art))
        looking = self._services.plugins.refreshing
        self._progress.setText(tr("Looking for more decks…") if looking else "")

    def _choose_photograph(self) -> None:
        def use(path: Path) -> None:
            try:
                photograph.adopt(self._services, path)
            except BadInput as refusal:
                inform(self, tr("This picture cannot be used"), str(refusal))

        kinds = tr("Pictures ({patterns})", patterns="*.jpg *.jpeg *.png *.bmp")
        choose_file(self, self._services.store, tr("Choose a Photograph"), kinds, use)
