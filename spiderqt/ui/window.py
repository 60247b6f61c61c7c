"""The main window: its parts, the screen of each activity, and its size and state."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from spiderqt import i18n
from spiderqt.i18n import tr
from spiderqt.play.activities import Welcome
from spiderqt.play.choosing import Request
from spiderqt.play.events import Question
from spiderqt.ui import chrome, language
from spiderqt.ui.bars.banner import Banner, SavingWarning
from spiderqt.ui.bars.footer import Footer
from spiderqt.ui.bars.header import Header
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.grid import StockPlace
from spiderqt.ui.board.kept_deck import KeptDeck
from spiderqt.ui.board.presenter import Presenter
from spiderqt.ui.clicks import DoubleClickGuard
from spiderqt.ui.commands import Commands
from spiderqt.ui.keys import HeldKeyGuard, press_by_place
from spiderqt.ui.look import Look
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.sounds import Sounds
from spiderqt.ui.widgets import enlarge_font

if TYPE_CHECKING:
    from spiderqt.ui.screens.screen import Screen

_GEOMETRY = "window"
_GEOMETRY_MILLISECONDS = 400
_STILL_MILLISECONDS = 400
_NEEDED_BY_A_WIN = ("ui.screens.won", "review.reviewer", "learn.trainer")
"""Loaded once the stock is dealt, so that neither the launch nor the last move waits for them."""


class Window(QWidget):
    def __init__(self, app: QtApp) -> None:
        # A window that exists, but is not yet shown, would not hear of the change.
        enlarge_font(app.preferences.text_size)
        self._blocked = False
        super().__init__()
        self.app = app
        self.starts_again = False
        """Whether it closed in order to open in another language."""
        self._may_quit_unsaved = False
        self._language = app.preferences.language
        self._style: object = None
        self._geometry_timer = QTimer(self, singleShot=True, interval=_GEOMETRY_MILLISECONDS)
        self._geometry_timer.timeout.connect(self._save_geometry)
        self._stillness = QTimer(self, singleShot=True, interval=_STILL_MILLISECONDS)
        self._stillness.timeout.connect(self._think_ahead)
        self.setAcceptDrops(True)
        self.setWindowTitle("SpiderQt")
        self.setMinimumSize(760, 480)
        HeldKeyGuard(self)
        self.click_guard = DoubleClickGuard(self)

        self.commands = Commands(self)
        self._look = Look(app)
        self.board = board = Board(self._look.deck)
        self._apply_look()
        self.presenter = Presenter(app.session, board)
        self.header = Header(app, self.commands)
        self.footer = Footer(app, self.commands)
        self.banner = Banner(board, app.session.notices)
        self.warning = SavingWarning(app.upkeep, self)
        self.sounds = Sounds(app.session)
        self.activity_screen: Screen | None = None
        column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (self.header, self.warning, board, self.footer):
            column.addWidget(part, stretch=int(part is board))
        board.setFocus()
        self._restore_geometry()
        board.awaits_size = self.isMaximized() or self.isFullScreen()
        self._connect()

    def _connect(self) -> None:
        session, board = self.app.session, self.board
        self._look.changed.connect(self._apply_look)
        self.app.settings.changed.connect(self._follow_language)
        session.activity_changed.connect(self._change_screen)
        session.asked.connect(self._ask)
        session.play.entered.connect(self._stillness.start)
        session.play.moved.connect(lambda _: self._stillness.start())
        board.focus_moved.connect(lambda: accessibility.report_focus(board))
        board.selection.chosen_changed.connect(lambda: accessibility.report_choice(board))
        self.presenter.said.connect(lambda text: accessibility.announce(board, text))

    def handle_launch(self, request: Request) -> None:
        """Does what a launch asked for, and comes to the front."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if request.full_screen:
            self.set_full_screen(True)
        games, session = self.app.games, self.app.session
        is_welcomed = games.is_new_player and not (request.game or request.daily or request.file)
        games.launch(request)
        if is_welcomed:
            games.when_dealt(lambda: session.start(Welcome(session, session.game)))
        if request.file:
            self.open_file(Path(request.file))

    def open_file(self, path: Path, *more: Path) -> None:
        """A game, or plugins and decks to install."""
        from spiderqt.host.install.suffixes import installable

        if plugins := installable([path, *more]):
            from spiderqt.ui.dialogs.plugins.installation import Installation

            Installation(self, self.app, plugins)
        else:
            self.commands.files.open_file(path)

    def set_full_screen(self, full: bool) -> None:
        # Only this flag changes, so that a maximised window comes back maximised.
        flag, state = Qt.WindowState.WindowFullScreen, self.windowState()
        self.setWindowState(state | flag if full else state & ~flag)

    def close_without_asking(self) -> None:
        self._may_quit_unsaved = True
        self.close()

    def keep_cards(self) -> None:
        """For the next launch, those of the player's game that are in view."""
        deck, game = self.board.deck, self.app.session.player_game
        if game and isinstance(deck, KeptDeck):
            in_view = {card for pile in game.position.piles for card in pile.up}
            deck.keep({None, *in_view}, self.board.sprites.face_size)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Show:
            self.windowHandle().installEventFilter(self)
        elif kind == QEvent.Type.ThemeChange:
            self._look.follow_system()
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
            if self.board.awaits_size:
                self.board.awaits_size = False
                self.board.refit()
            self._report_presence()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return press_by_place(event, self.actions())
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        session = self.app.session
        self._save_geometry()
        self.app.upkeep.check()
        if self.app.store.problem and not self._may_quit_unsaved:
            event.ignore()
            self.commands.data.ask_before_quitting(self.close_without_asking)
            return
        session.play.set_in_sight(False)
        self.sounds.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if (data := event.mimeData()).hasUrls() or data.hasText() or data.hasImage():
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
            self.commands.files.open_data(dropped)

    def _ask(self, question: Question) -> None:
        from spiderqt.ui.prompts import ask

        ask(self, *question)

    def _change_screen(self) -> None:
        activity, old = self.app.session.activity, self.activity_screen
        self.activity_screen = None
        if old:
            self.board.setFocus()
        if activity.screen:
            module = import_module(f"spiderqt.ui.screens.{activity.screen}")
            self.activity_screen = screen = module.make_screen(self, activity)
            screen.present()
        # Last, so that the cards keep their size from one panel to the next.
        if old:
            old.drop()

    def _think_ahead(self) -> None:
        if self.board.busy:
            self._stillness.start()
        else:
            self.app.hints.think_ahead()
            if not self.app.session.game.position.rows_left:
                for module in _NEEDED_BY_A_WIN:
                    import_module(f"spiderqt.{module}")

    def _apply_look(self) -> None:
        preferences, look, board = self.app.preferences, self._look, self.board
        board.cards.pace = preferences.animation / 100
        board.pointer.tap_to_move = preferences.tap_to_move
        board.set_look(
            look.deck, look.table, StockPlace(preferences.stock), preferences.shade_stuck
        )
        if (style := (look.colours, preferences.text_size)) != self._style:
            self._style = style
            enlarge_font(preferences.text_size)
            QApplication.setPalette(chrome.palette(look.colours))
            self.setStyleSheet(chrome.style_sheet(look.colours))
            self.commands.paint_icons(look.colours.text, chrome.icon_size())

    def _follow_language(self) -> None:

        def start_again() -> None:
            self.starts_again = self.close()

        before, self._language = self._language, self.app.preferences.language
        current, wanted = i18n.language(), language.preferred(self._language)
        if before != self._language and wanted != current:
            # Asked in the new language, as the player may not read the old one.
            i18n.set_language(wanted)
            title, caption = tr("Change the language now?"), tr("Change Now")
            text = tr("SpiderQt will close and open again. Your game is kept.")
            i18n.set_language(current)
            if dialog := QApplication.activeModalWidget():
                dialog.close()
            self._ask(Question(title, text, {caption: start_again}, safe=True))

    def _report_presence(self) -> None:
        seen = self.isVisible() and self.windowHandle().isExposed() and not self.isMinimized()
        self.app.session.play.set_in_sight(seen and not self._blocked)

    def _restore_geometry(self) -> None:
        saved = str(self.app.store.settings().get(_GEOMETRY, ""))
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode(errors="ignore"))):
            screen = self.screen().availableSize()
            self.resize(min(screen.width() * 9 // 10, 1280), min(screen.height() * 9 // 10, 860))
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _save_geometry(self) -> None:
        self._geometry_timer.stop()
        self.app.store.set(**{_GEOMETRY: self.saveGeometry().toBase64().toStdString()})
