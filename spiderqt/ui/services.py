"""Makes the session and all that it needs, for the parts of the window to share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from spiderqt.game.appraisal import Appraiser
from spiderqt.game.choosing import GameChooser
from spiderqt.game.preferences import Preferences, Settings
from spiderqt.game.providers import Providers
from spiderqt.game.session import Session
from spiderqt.game.tasks import Tasks
from spiderqt.host.host import Host
from spiderqt.store.store import Store
from spiderqt.ui.plugin_manager import PluginManager


class Services(QObject):
    preferences_changed = Signal()
    """As the settings' own signal, but it lets go of a widget that is deleted."""
    graded = Signal()
    caught_up = Signal()
    """These two are the appraiser's, likewise."""
    notice = Signal(str)
    _posted = Signal(object)

    def __init__(self, folder: Path, third_party: bool = True) -> None:
        super().__init__()
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self.tasks = Tasks(self._posted.emit)
        self.folder = folder
        self.store = Store(folder)
        self.settings = Settings(self.store)
        self.host = Host(self._notify, third_party=third_party)
        self.plugins = PluginManager(self.host, self.tasks, folder)
        self.providers = Providers(self.host, self.tasks, self.settings)
        self.session = Session(self.store, self.settings, self.providers)
        self.games = GameChooser(self.session)
        self.appraiser = Appraiser(self.session)
        self.appraiser.graded.connect(self.graded.emit)
        self.appraiser.caught_up.connect(self.caught_up.emit)
        self.settings.changed.connect(self.preferences_changed.emit)

    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    def prefer(self, **changes: Any) -> None:
        self.settings.prefer(**changes)

    def close(self) -> None:
        self.session.close()
        self.plugins.theme_checks.close()
        self.tasks.close()
        self.host.close()
        self.store.close()

    def _call(self, call: Callable[[], object]) -> None:
        call()

    def _notify(self, text: str) -> None:
        self.tasks.post(lambda: self.notice.emit(text))
