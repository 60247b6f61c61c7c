"""Tells the player when saving fails or data was damaged, and keeps the store's upkeep going."""

from __future__ import annotations

from PySide6.QtCore import QFileSystemWatcher, Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel

from spiderqt.i18n import tr
from spiderqt.ui.board import accessibility
from spiderqt.ui.frame.banner import Banner
from spiderqt.ui.services import Services

_RETRY_MILLISECONDS = 3000
_MERGE_MILLISECONDS = 15
# Long enough for a folder that is being deleted to have gone.
_SETTLE_MILLISECONDS = 1000
_BACKUP = "backup"


class SavingWarning(QLabel):
    checked = Signal()
    """The data folder has been looked at again, and may have been made anew."""

    def __init__(self, services: Services, banner: Banner) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("warning")
        self._services = services
        self._store = services.store
        self._banner = banner
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._check_storage)
        self._watcher: QFileSystemWatcher | None = None
        self._spare_offered = False
        self.hide()
        services.session.updated.connect(self.refresh)
        services.session.results.completed.connect(lambda *_: self._back_up())
        services.preferences_changed.connect(self.refresh)

    def begin_upkeep(self) -> None:
        """Left until after the first frame."""
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._folder_changed)
        self._check_storage()
        self._back_up()

    def refresh(self) -> None:
        store = self._store
        if store.merging:
            self._check_in(_MERGE_MILLISECONDS)
        elif store.problem:
            self._check_in(_RETRY_MILLISECONDS)
        if store.problem:
            text = tr(
                "Not saving. {cause} You can play on; saving resumes when it can.",
                cause=store.problem,
            )
            if self.isHidden() or text != self.text():
                self.setText(text)
                accessibility.announce(self, text)
        self.setVisible(store.problem is not None)
        for text in store.take_news():
            self._banner.post(text, text)

    def _check_in(self, milliseconds: int) -> None:
        if not self._timer.isActive() or self._timer.remainingTime() > milliseconds:
            self._timer.start(milliseconds)

    def _folder_changed(self) -> None:
        if not self._store.problem:
            self._check_in(_SETTLE_MILLISECONDS)

    def _check_storage(self) -> None:
        session, store = self._services.session, self._store
        session.check_storage()
        if store.problem or store.merging:
            return
        folder = str(store.database.path.parent)
        if self._watcher and folder not in self._watcher.directories():
            self._watcher.addPath(folder)
        if not self._spare_offered and store.has_spare_game():
            self._spare_offered = True
            text = tr("Another game of yours has been found. Both are kept.")
            self._banner.post("spare", text, {tr("Go Back to It"): session.open_spare})
        self.checked.emit()

    def _back_up(self) -> None:
        store, tasks = self._store, self._services.tasks
        if not (store.problem or store.merging or tasks.running(_BACKUP)):
            tasks.start(_BACKUP, lambda _: store.back_up(), lambda _: None)
