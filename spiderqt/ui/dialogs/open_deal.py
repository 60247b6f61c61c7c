"""Asks for a deal's name."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from spiderqt.engine.deals import DealName
from spiderqt.engine.text import BadInput
from spiderqt.game.choosing import GameChooser
from spiderqt.game.game import Game
from spiderqt.i18n import tr
from spiderqt.ui.widgets import label


class OpenDealDialog(QDialog):
    def __init__(self, parent: QWidget, games: GameChooser) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open Deal by Name"))
        self._games = games
        self.name = QLineEdit(placeholderText="4-14934", maxLength=100)
        prompt = label(tr("The deal’s &name: the suits (1, 2 or 4), a dash and a number."))
        prompt.setBuddy(self.name)
        self.error = label(name="warning", wrap=True)
        self.error.hide()
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Open | standard.Cancel, self)
        buttons.accepted.connect(self._open)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.setContentsMargins(20, 18, 20, 16)
        for part in (prompt, self.name, self.error, buttons):
            layout.addWidget(part)
        self.name.setFocus()

    def _open(self) -> None:
        text = self.name.text().strip()
        if not text:
            return
        try:
            name = DealName.parse(f"{self._games.suits}-{text}" if text.isdecimal() else text)
        except BadInput as error:
            self.error.setText(str(error))
            self.error.show()
            return
        self.accept()
        self._games.open(Game.begin(name))
