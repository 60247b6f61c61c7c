"""The main window: puts the parts together, and looks after its own size and state."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from spiderqt.ui import dialogs
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.appearance import Appearance, chosen_deck
from spiderqt.ui.frame.banner import Banner
from spiderqt.ui.frame.celebration import Celebration
from spiderqt.ui.frame.footer import Footer
from spiderqt.ui.frame.header import Header
from spiderqt.ui.frame.overlay import Pause
from spiderqt.ui.frame.saving import SavingWarning
from spiderqt.ui.frame.scoreboard import Scoreboard
from spiderqt.ui.help.tutorial import Tutorial
from spiderqt.ui.play.controller import Controller
from spiderqt.ui.play.games import Games
from spiderqt.ui.play.hints import Hints
from spiderqt.ui.play.offers import Offers
from spiderqt.ui.play.sharing import Sharing
from spiderqt.ui.request import Request
from spiderqt.ui.services import Services
from spiderqt.ui.sounds import Sounds
from spiderqt.ui.study.study import Study
from spiderqt.ui.wiring import wire

_GEOMETRY = "window"
_GEOMETRY_MILLISECONDS = 400


class Window(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__(acceptDrops=True)
        self.setWindowTitle("SpiderQt")
        self.setMinimumSize(760, 480)
        self.services = services
        self.commands = actions = Actions(self)
        self.board = board = Board(chosen_deck(services))
        self.appearance = Appearance(services, self, board, actions)
        self.appearance.apply()
        self.controller = controller = Controller(services, board)
        self.header = Header(actions)
        self.footer = Footer(actions)
        self.banner = Banner(board)
        self.warning = SavingWarning(services.store, self.banner, board)
        self.scoreboard = Scoreboard(services, controller, actions, self.header, self.footer)
        self.games = Games(services, controller, self)
        self.sharing = Sharing(controller, self.games, self)
        self.hints = Hints(services, controller, board)
        self.offers = Offers(services, controller, actions, self.banner)
        self.pause = Pause(board, controller)
        self.celebration = Celebration(board, services, controller, actions)
        self.study = Study(services, controller, self.games, board)
        self.tutorial = Tutorial(services, controller, self.games, board, self.banner)
        self.sounds = Sounds()
        self.menu = actions.build_menu()

        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (self.header, self.warning, board, self.study.viewer, self.tutorial):
            layout.addWidget(part, stretch=int(part is board))
        layout.addWidget(self.footer)
        board.setFocus()
        board.focus_moved.connect(lambda: accessibility.report_focus(board))
        board.hand.chosen_changed.connect(lambda: accessibility.report_choice(board))
        controller.said.connect(lambda text: accessibility.announce(board, text))
        wire(self)

        self._geometry_timer = QTimer(self, singleShot=True, interval=_GEOMETRY_MILLISECONDS)
        self._geometry_timer.timeout.connect(self._save_geometry)
        self._restore_geometry()

    def obey(self, request: Request) -> None:
        """Does what a launch asked for, and comes to the front."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if request.full_screen:
            self.set_full_screen(True)
        self.games.obey(request)

    def set_full_screen(self, full: bool) -> None:
        # Only this flag changes, so that a maximised window comes back maximised.
        flag, state = Qt.WindowState.WindowFullScreen, self.windowState()
        self.setWindowState(state | flag if full else state & ~flag)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowStateChange:
            self.header.show_full_screen(self.isFullScreen())
            self.scoreboard.set_away(self.isMinimized())
        if kind in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange):
            # Saved as it changes, as the program may be killed rather than closed.
            self._geometry_timer.start()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.scoreboard.set_away(True)
        self._save_geometry()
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
        if not files:
            self.sharing.open_text(dropped.text())
        elif not dialogs.offer_to_install(self, files[0]):
            self.sharing.open_file(files[0])

    def _restore_geometry(self) -> None:
        saved = str(self.services.store.settings().get(_GEOMETRY, ""))
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode(errors="ignore"))):
            screen = self.screen().availableSize()
            self.resize(min(screen.width() * 9 // 10, 1280), min(screen.height() * 9 // 10, 860))

    def _save_geometry(self) -> None:
        self._geometry_timer.stop()
        self.services.store.set(**{_GEOMETRY: self.saveGeometry().toBase64().toStdString()})
