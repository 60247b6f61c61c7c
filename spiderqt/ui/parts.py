"""Makes the parts of the window, and lays them out."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.appearance import Appearance
from spiderqt.ui.frame.banner import Banner
from spiderqt.ui.frame.daily_badge import DailyBadge
from spiderqt.ui.frame.footer import Footer
from spiderqt.ui.frame.header import Header
from spiderqt.ui.frame.saving import SavingWarning
from spiderqt.ui.frame.scoreboard import Scoreboard
from spiderqt.ui.presenter import Presenter
from spiderqt.ui.services import Services
from spiderqt.ui.text_size import enlarge_font


class Parts(QWidget):
    """The parts hear of a change in the order in which they are made, so the board is first."""

    def __init__(self, services: Services) -> None:
        """Makes only what the first picture shows."""
        # A window that exists, but is not yet shown, would not hear of the change.
        enlarge_font(services.preferences.text_size)
        super().__init__()
        self.services = services
        session = services.session
        self.commands = actions = Actions(self)
        self.appearance = Appearance(services, self, actions)
        self.board = board = self.appearance.board
        self.presenter = Presenter(session, board)
        self.header = Header(actions)
        self.footer = Footer(actions)
        self.banner = Banner(board, session.notices)
        self.warning = SavingWarning(services, self.banner)
        self.scoreboard = Scoreboard(services, actions, self.header, self.footer)
        self.daily_badge = DailyBadge(services, actions.daily, self.header.daily)
        services.notice.connect(lambda text: self.banner.post(text, text))

        self._column = QVBoxLayout(self)
        self._column.setSpacing(0)
        self._column.setContentsMargins(0, 0, 0, 0)
        for part in (self.header, self.warning, board, self.footer):
            self._column.addWidget(part, stretch=int(part is board))
        board.setFocus()

    def _make_the_rest(self) -> None:
        """These are imported here, so that the first picture need not wait for them."""
        from spiderqt.game.coaching import Coaching
        from spiderqt.ui.dialogs.opener import DialogOpener
        from spiderqt.ui.frame.celebration import Celebration
        from spiderqt.ui.frame.end_panel import EndPanel
        from spiderqt.ui.frame.kind_menu import KindMenu
        from spiderqt.ui.frame.overlay import Pause
        from spiderqt.ui.help.tutorial import Tutorial
        from spiderqt.ui.sharing import Sharing
        from spiderqt.ui.sounds import Sounds
        from spiderqt.ui.study.review_screen import ReviewScreen
        from spiderqt.ui.study.viewer import Viewer
        from spiderqt.ui.transfer import Transfer

        services, actions, board = self.services, self.commands, self.board
        session = services.session
        self.sharing = Sharing(services, self.presenter, self)
        self.transfer = Transfer(services, self)
        self.dialogs = DialogOpener(services, self)
        self.coaching = Coaching(session, services.games)
        self.pause = Pause(board, session)
        self.end_panel = EndPanel(services, actions, self.coaching.reviewer)
        self.celebration = Celebration(board, session, self.end_panel)
        self.viewer = Viewer(session, board)
        self.review = ReviewScreen(session, self.coaching, self.viewer)
        self.tutorial = Tutorial(session, self.presenter, board, self.banner)
        self.sounds = Sounds(services.preferences.volume)
        self.kind_menu = KindMenu(services, self)
        self.menu = actions.build_menu(self.kind_menu)
        for part in (self.viewer, self.tutorial):
            self._column.insertWidget(self._column.indexOf(self.footer), part)

    def set_full_screen(self, full: bool) -> None:
        # Only this flag changes, so that a maximised window comes back maximised.
        flag, state = Qt.WindowState.WindowFullScreen, self.windowState()
        self.setWindowState(state | flag if full else state & ~flag)
