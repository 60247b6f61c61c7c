"""Games into and out of the window, by file, clipboard or name, and all of the player's data."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from spiderqt.engine import words
from spiderqt.engine.cards import RUNS_TO_WIN
from spiderqt.engine.deals import DealName
from spiderqt.engine.game import Game, now
from spiderqt.engine.notation import format_position
from spiderqt.engine.text import MAX_BYTES, BadInput
from spiderqt.engine.validation import UnknownCards
from spiderqt.engine.words import SEPARATOR
from spiderqt.files import describe_os_error, read_text, write_atomically
from spiderqt.i18n import tr, tr_n
from spiderqt.play.choosing import GameChooser
from spiderqt.play.session import Session
from spiderqt.play.upkeep import describe_arrivals
from spiderqt.store import spider_file
from spiderqt.store.merge import Arrivals
from spiderqt.ui.board.presenter import Presenter
from spiderqt.ui.figures import day_text
from spiderqt.ui.prompts import Prompt, ask, choose_file, inform
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import button, close_button, fit_to_screen, label, present, row


class GameFiles:
    def __init__(self, app: QtApp, presenter: Presenter, window: QWidget) -> None:
        self._session = app.session
        self._games = app.games
        self._store = app.store
        self._presenter = presenter
        self._window = window

    def ask_for_name(self) -> None:
        present(OpenDealDialog(self._window, self._games))

    def choose_and_open(self) -> None:
        kinds = tr("Games (*.spider *.txt);;All files (*)")
        choose_file(self._window, self._store, tr("Open Game"), kinds, self.open_file)

    def choose_and_save(self) -> None:
        name = f"{self._session.game.name or 'game'}.spider"
        kinds = tr("Saved games (*.spider)")
        choose_file(self._window, self._store, tr("Save Game"), kinds, self.save_file, save_as=name)

    def open_file(self, path: Path) -> None:
        self._open(tr("Cannot open {name}", name=path.name), lambda: read_text(path))

    def open_text(self, text: str, is_picture: bool = False) -> None:
        def read() -> str:
            if is_picture:
                raise BadInput(
                    tr(
                        "This is a picture, and SpiderQt cannot read cards from one. Help, under "
                        "Questions, shows how to type a table."
                    )
                )
            if len(text) > MAX_BYTES:
                raise BadInput(tr("The text is longer than the limit of 4 MB."))
            return text

        self._open(tr("Cannot open that text as a game"), read)

    def save_file(self, path: Path) -> None:
        if write_file(self._window, path, spider_file.dumps(self._session.game).encode()):
            self._presenter.tell(tr("Saved as {name}.", name=path.name))

    def paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData())

    def open_data(self, data: QMimeData | None) -> None:
        """What was pasted or dropped. A spreadsheet's cells come as both text and a picture."""
        text = data.text().strip() if data else ""
        # A browser gives a picture's address as its text.
        has_words = bool(text) and "://" not in text
        self.open_text(
            data.text() if data else "", bool(data and data.hasImage()) and not has_words
        )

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
        except UnknownCards as unknown:
            from spiderqt.assist.study import open_study

            open_study(self._session, unknown.table)
        except BadInput as error:
            inform(self._window, failure, str(error))
        else:
            self._games.open(game)


class SetAsideDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Games Set Aside"))
        self._session = session
        self._games = sorted(
            session.store.set_aside(), key=lambda game: game.started.timestamp(), reverse=True
        )
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.addItems([_describe(game) for game in self._games])
        self.list.setCurrentRow(0)
        self.list.activated.connect(self._play_on)
        play_on = button(tr("Play On"), self._play_on, primary=True)
        play_on.setEnabled(bool(self._games))
        text = tr("Choose one to play on. The game in its place is kept here, and is no loss.")
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.addWidget(label(text, wrap=True))
        layout.addWidget(self.list)
        layout.addLayout(row(None, play_on, close_button(self)))
        fit_to_screen(self, 620, 380)

    def _play_on(self) -> None:
        self.accept()
        self._session.play_on(self._games[self.list.currentRow()])


def _describe(game: Game) -> str:
    day = day_text((game.daily or game.started).isoformat())
    return SEPARATOR.join(
        [
            words.level_name(game.suits),
            tr("Daily, {date}", date=day) if game.daily else day,
            tr_n("{count} move", "{count} moves", game.history.current.moves),
            tr("Runs: {done} of {all}", done=len(game.position.completed), all=RUNS_TO_WIN),
        ]
    )


def write_file(parent: QWidget, path: Path, content: bytes) -> bool:
    """Tells the player if it fails."""
    try:
        write_atomically(path, content)
    except OSError as error:
        title = tr("Cannot save {name}", name=path.name)
        inform(parent, title, describe_os_error(error))
        return False
    return True


class DataFiles:
    """Export My Data and Restore My Data: for a new computer, or a failing disk."""

    def __init__(self, app: QtApp, window: QWidget) -> None:
        self._app = app
        self._window = window

    def export(self, then: Callable[[], object] | None = None) -> None:
        def write(path: Path) -> None:
            try:
                self._app.store.export(path)
            except OSError as error:
                title = tr("Cannot save {name}", name=path.name)
                inform(self._window, title, describe_os_error(error))
                return
            if then:
                then()
            else:
                text = tr("To bring it back, on this computer or another, choose Restore My Data.")
                inform(self._window, tr("Saved as {name}.", name=path.name), text)

        name = f"spiderqt-{now().date()}.db"
        choose_file(
            self._window, self._app.store, tr("Export My Data"), _kinds(), write, save_as=name
        )

    def restore(self) -> None:
        def read(path: Path) -> None:
            try:
                self._app.upkeep.restore(path, self._report)
            except BadInput as error:
                inform(self._window, tr("Cannot open {name}", name=path.name), str(error))

        choose_file(self._window, self._app.store, tr("Restore My Data"), _kinds(), read)

    def list_set_aside(self) -> None:
        present(SetAsideDialog(self._window, self._app.session))

    def _report(self, arrivals: Arrivals) -> None:
        lines, choices = describe_arrivals(arrivals), {}
        if count := self._app.store.count_set_aside():
            lines.append(
                tr_n(
                    "{count} unfinished game is set aside, as another has its place.",
                    "{count} unfinished games are set aside, as others have their places.",
                    count,
                )
            )
            choices[tr("Games Set Aside…")] = self.list_set_aside
        whole, partly = tr("Your data is restored"), tr("Only part of your data could be restored")
        present(
            Prompt(
                self._window,
                partly if arrivals.damaged else whole,
                "\n".join(lines),
                choices,
                False,
                closes=True,
            )
        )

    def ask_before_quitting(self, leave: Callable[[], object]) -> None:
        text = tr(
            "{cause} If you quit now, your latest moves will be lost. You can save everything "
            "somewhere else, and bring it back later with Restore My Data.",
            cause=self._app.store.problem,
        )
        choices = {tr("Save Elsewhere…"): lambda: self.export(leave), tr("Quit Anyway"): leave}
        ask(self._window, tr("Your game is not saved"), text, choices)


def _kinds() -> str:
    return tr("SpiderQt data ({pattern})", pattern="*.db")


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
