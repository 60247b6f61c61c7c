"""Questions and messages. None blocks, and none reads its text as markup."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QVBoxLayout, QWidget

from spiderqt.play.events import Choices
from spiderqt.store.store import Store
from spiderqt.ui.widgets import enlarged, label, present

_LAST_FOLDER = "last_folder"


class Prompt(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        choices: Choices,
        safe: bool,
        closes: bool = False,
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("SpiderQt")
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(
            standard.Close if closes or not choices else standard.Cancel, self
        )
        buttons.rejected.connect(self.reject)
        default = buttons.button(buttons.standardButtons())
        for index, (caption, act) in enumerate(choices.items()):
            button = buttons.addButton(caption, QDialogButtonBox.ButtonRole.ActionRole)
            button.clicked.connect(self.accept)
            button.clicked.connect(lambda _=False, act=act: act())
            if index == 0 and safe:
                default = button
        body = label(text, wrap=True)
        body.setMinimumWidth(enlarged(400))
        body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.setContentsMargins(22, 20, 22, 18)
        for widget in (label(title, "bigFigure", wrap=True), body, buttons):
            layout.addWidget(widget)
        default.setDefault(True)
        default.setFocus()


def ask(parent: QWidget, title: str, text: str, choices: Choices, safe: bool = True) -> None:
    """Enter takes the first choice if it is `safe`, and otherwise cancels."""
    present(Prompt(parent, title, text, choices, safe))


def inform(parent: QWidget, title: str, text: str) -> None:
    ask(parent, title, text, {})


def choose_file(
    parent: QWidget,
    store: Store,
    title: str,
    kinds: str,
    chosen: Callable[[Path], object],
    save_as: str = "",
) -> None:
    """Picks a file to open or, given a name to suggest, one to write."""
    dialog = _file_dialog(parent, store, title, chosen)
    dialog.setNameFilter(kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    present(dialog)


def choose_folder(
    parent: QWidget, store: Store, title: str, chosen: Callable[[Path], object]
) -> None:
    dialog = _file_dialog(parent, store, title, chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    present(dialog)


def _file_dialog(
    parent: QWidget, store: Store, title: str, chosen: Callable[[Path], object]
) -> QFileDialog:
    """It starts where the last one ended, or else in Documents."""

    def accept() -> None:
        path = Path(dialog.selectedFiles()[0])
        store.set(**{_LAST_FOLDER: str(path.parent)})
        chosen(path)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    wanted = (str(store.settings().get(_LAST_FOLDER, "")), documents)
    # Unlike Path, this calls an empty name or a forbidden folder no folder.
    start = next(filter(os.path.isdir, wanted), QDir.homePath())
    dialog = QFileDialog(parent.window(), title, start)
    dialog.accepted.connect(accept)
    return dialog
