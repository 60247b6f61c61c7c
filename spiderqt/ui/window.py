"""The main window: its size and state, whether it can be seen, and what is dropped on it."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from spiderqt import i18n
from spiderqt.game.session import Mode
from spiderqt.i18n import tr
from spiderqt.ui import language
from spiderqt.ui.held_keys import HeldKeyGuard
from spiderqt.ui.parts import Parts
from spiderqt.ui.request import Request
from spiderqt.ui.services import Services

_GEOMETRY = "window"
_GEOMETRY_MILLISECONDS = 400


class Window(Parts):
    exposed = Signal()
    """Qt paints the window as soon as this returns."""

    def __init__(self, services: Services) -> None:
        self._complete = False
        self._blocked = False
        self._may_quit_unsaved = False
        self.starts_again = False
        """Whether it closed in order to open in another language."""
        self._language = services.preferences.language
        super().__init__(services)
        self.setAcceptDrops(True)
        self.setWindowTitle("SpiderQt")
        self.setMinimumSize(760, 480)
        HeldKeyGuard(self)
        self._geometry_timer = QTimer(self, singleShot=True, interval=_GEOMETRY_MILLISECONDS)
        self._geometry_timer.timeout.connect(self._save_geometry)
        self._restore_geometry()
        self.warning.refresh()
        services.preferences_changed.connect(self._follow_language)

    def complete(self) -> None:
        """Until this is called, the window shows the game but answers no command."""
        from spiderqt.ui.wiring import wire

        if self._complete:
            return
        self._complete = True
        self._make_the_rest()
        wire(self)
        if self.services.session.mode is Mode.PLAYING:
            # The new parts have not yet heard of the game.
            self.services.session.resume()

    def handle_launch(self, request: Request) -> None:
        """Does what a launch asked for, and comes to the front."""
        self.complete()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if request.full_screen:
            self.set_full_screen(True)
        self.services.games.launch(request.game, request.suits, request.daily, request.relaxed)
        if request.plugin:
            self.open_file(Path(request.plugin))

    def open_file(self, path: Path, *more: Path) -> None:
        """A game, or plugins and decks to install."""
        if not self.dialogs.offer_to_install([path, *more]):
            self.sharing.open_file(path)

    def close_without_asking(self) -> None:
        self._may_quit_unsaved = True
        self.close()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Show:
            self.windowHandle().installEventFilter(self)
        elif kind == QEvent.Type.WindowStateChange:
            self.header.show_full_screen(self.isFullScreen())
            self._report_presence()
        elif kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind == QEvent.Type.WindowBlocked
            self._report_presence()
        if kind in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange):
            # Saved as it changes, as the program may be killed rather than closed.
            self._geometry_timer.start()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Wayland does not say that a window is minimised, only that it is no longer exposed.
        if event.type() == QEvent.Type.Expose:
            self._report_presence()
            if self.windowHandle().isExposed():
                self.exposed.emit()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        self.complete()
        session = self.services.session
        self._save_geometry()
        session.check_storage()
        if self.services.store.problem and not self._may_quit_unsaved:
            event.ignore()
            self.transfer.ask_before_quitting(self.close_without_asking)
            return
        session.set_away(True)
        self.sounds.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = event.mimeData()
        files = [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if files:
            self.open_file(*files)
        else:
            self.sharing.open_text(dropped.text())

    def _follow_language(self) -> None:
        from spiderqt.ui.prompts import ask

        def start_again() -> None:
            self.starts_again = self.close()

        before, self._language = self._language, self.services.preferences.language
        current, wanted = i18n.language(), language.preferred(self._language)
        if before != self._language and wanted != current:
            # Asked in the new language, as the player may not read the old one.
            i18n.set_language(wanted)
            title, caption = tr("Change the language now?"), tr("Change Now")
            text = tr("SpiderQt will close and open again. Your game is kept.")
            i18n.set_language(current)
            if dialog := QApplication.activeModalWidget():
                dialog.close()
            ask(self, title, text, {caption: start_again})

    def _report_presence(self) -> None:
        seen = self.isVisible() and self.windowHandle().isExposed() and not self.isMinimized()
        self.services.session.set_away(self._blocked or not seen)

    def _restore_geometry(self) -> None:
        saved = str(self.services.store.settings().get(_GEOMETRY, ""))
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode(errors="ignore"))):
            screen = self.screen().availableSize()
            self.resize(min(screen.width() * 9 // 10, 1280), min(screen.height() * 9 // 10, 860))

    def _save_geometry(self) -> None:
        self._geometry_timer.stop()
        self.services.store.set(**{_GEOMETRY: self.saveGeometry().toBase64().toStdString()})
