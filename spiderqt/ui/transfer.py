"""All of the player's data, out to a file and back in: for a new computer, or a failing disk."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from spiderqt.engine.text import BadInput
from spiderqt.files import describe_os_error
from spiderqt.game.game import now
from spiderqt.i18n import tr
from spiderqt.ui.prompts import ask, choose_file, inform
from spiderqt.ui.services import Services


class Transfer:
    def __init__(self, services: Services, window: QWidget) -> None:
        self._services = services
        self._window = window

    def export(self, then: Callable[[], object] | None = None) -> None:
        def write(path: Path) -> None:
            try:
                self._services.store.export(path)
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
            self._window, self._services.store, tr("Export My Data"), _kinds(), write, save_as=name
        )

    def restore(self) -> None:
        def read(path: Path) -> None:
            try:
                self._services.session.restore(path)
            except BadInput as error:
                inform(self._window, tr("Cannot open {name}", name=path.name), str(error))
            else:
                text = tr("Its games, results and crowns have been added to those here.")
                inform(self._window, tr("Your data is restored"), text)

        choose_file(self._window, self._services.store, tr("Restore My Data"), _kinds(), read)

    def ask_before_quitting(self, leave: Callable[[], object]) -> None:
        text = tr(
            "{cause} If you quit now, your latest moves will be lost. You can save everything "
            "somewhere else, and bring it back later with Restore My Data.",
            cause=self._services.store.problem,
        )
        choices = {tr("Save Elsewhere…"): lambda: self.export(leave), tr("Quit Anyway"): leave}
        ask(self._window, tr("Your game is not saved"), text, choices)


def _kinds() -> str:
    return tr("SpiderQt data ({pattern})", pattern="*.db")
