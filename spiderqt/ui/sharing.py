"""Games into and out of the window: files, the clipboard and deal names."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from spiderqt.engine.notation import format_position
from spiderqt.engine.text import MAX_BYTES, BadInput
from spiderqt.files import describe_os_error, read_text, write_atomically
from spiderqt.i18n import tr
from spiderqt.store import spider_file
from spiderqt.ui.presenter import Presenter
from spiderqt.ui.prompts import choose_file, inform
from spiderqt.ui.services import Services


class Sharing(QObject):
    def __init__(self, services: Services, presenter: Presenter, window: QWidget) -> None:
        super().__init__(window)
        self._session = services.session
        self._games = services.games
        self._store = services.store
        self._presenter = presenter
        self._window = window

    def choose_and_open(self) -> None:
        kinds = tr("Games (*.spider *.txt);;All files (*)")
        choose_file(self._window, self._store, tr("Open Game"), kinds, self.open_file)

    def choose_and_save(self) -> None:
        name = f"{self._session.game.name or 'game'}.spider"
        kinds = tr("Saved games (*.spider)")
        choose_file(self._window, self._store, tr("Save Game"), kinds, self.save_file, save_as=name)

    def open_file(self, path: Path) -> None:
        self._open(tr("Cannot open {name}", name=path.name), lambda: read_text(path))

    def open_text(self, text: str) -> None:
        def read() -> str:
            if len(text) > MAX_BYTES:
                raise BadInput(tr("The text is longer than the limit of 4 MB."))
            return text

        self._open(tr("Cannot open that text as a game"), read)

    def save_file(self, path: Path) -> None:
        if write_file(self._window, path, spider_file.dumps(self._session.game).encode()):
            self._presenter.tell(tr("Saved as {name}.", name=path.name))

    def paste(self) -> None:
        self.open_text(QApplication.clipboard().text())

    def copy_name(self) -> None:
        if name := self._session.game.name:
            QApplication.clipboard().setText(str(name))
            self._presenter.tell(tr("Copied the deal’s name, {name}.", name=name))

    def copy_position(self) -> None:
        QApplication.clipboard().setText(format_position(self._session.game.position))
        self._presenter.tell(tr("Copied the position, hidden cards included."))

    def _open(self, failure: str, read: Callable[[], str]) -> None:
        try:
            game = spider_file.parse_game(read())
        except BadInput as error:
            inform(self._window, failure, str(error))
        else:
            self._games.open(game)


def write_file(parent: QWidget, path: Path, content: bytes) -> bool:
    """Tells the player if it fails."""
    try:
        write_atomically(path, content)
    except OSError as error:
        title = tr("Cannot save {name}", name=path.name)
        inform(parent, title, describe_os_error(error))
        return False
    return True
