"""Leads the player through the lessons on the real board, with games that are never saved."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame, QVBoxLayout

from spiderqt.game.game import Game
from spiderqt.game.lessons import LESSONS, Lesson
from spiderqt.game.session import Cause, Change, Mode, Session
from spiderqt.i18n import tr
from spiderqt.ui.board.board import Board
from spiderqt.ui.frame.banner import Banner
from spiderqt.ui.presenter import Presenter
from spiderqt.ui.widgets import button, label, row

_WELCOME = "welcome"


class Tutorial(QFrame):
    def __init__(
        self, session: Session, presenter: Presenter, board: Board, banner: Banner
    ) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._session = session
        self._presenter = presenter
        self._newcomer = session.own is None
        self._board = board
        self._banner = banner
        self._number = 0
        self._playing: tuple[Lesson, Game] | None = None
        self._title = label(name="caption")
        self.text = label(name="large", wrap=True)
        self.onward = button("", self._go_on, primary=True)
        self.onward.setAutoDefault(True)
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(self._title)
        words.addWidget(self.text)
        layout = row(words, self.onward, button(tr("Leave Tutorial"), session.resume))
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 8, 12, 0)
        self.setLayout(layout)
        self.setMinimumHeight(self.fontMetrics().height() * 5)
        self.hide()
        session.changed.connect(self._follow_change)

    def begin(self, number: int = 0) -> None:
        lesson = LESSONS[number]()
        game = lesson.begin()
        self._number, self._playing = number, (lesson, game)
        self._title.setText(
            tr(
                "Lesson {number} of {count}: {title}",
                number=number + 1,
                count=len(LESSONS),
                title=lesson.title,
            )
        )
        self.show()
        self._session.begin_exercise(Mode.LESSON, game)
        self._board.setFocus()

    def _follow_change(self, change: Change) -> None:
        self._follow()
        if self._newcomer and change.cause is Cause.OPENED:
            self._newcomer = False
            self._welcome()

    def _welcome(self) -> None:
        if self._banner.text or self._session.storage.problem:
            # There is no game only because the saved data is damaged or out of reach.
            return
        text = tr("New to Spider? Three short lessons show how it goes.")
        self._banner.post(_WELCOME, text, {tr("Tutorial"): self.begin})
        if self._session.game.position.stock:
            text = tr("↑ The stock.\nPress it for\na new row.")
            self._presenter.tell(text, self._board.shown_layout.stock_box(), lasting=True)

    def _follow(self) -> None:
        session = self._session
        if session.game.history.steps or session.mode is not Mode.PLAYING:
            self._banner.withdraw(_WELCOME)
        if not self._playing or self._playing[1] is not session.game:
            self._playing = None
            self.hide()
            return
        lesson, game = self._playing
        step = lesson.step_at(game)
        action = step and step.action(game.position)
        if step is None:
            self.text.setText(lesson.moral)
            self.onward.setText(tr("Next Lesson") if LESSONS[self._number + 1 :] else tr("Play"))
        elif action is None:
            self.text.setText(tr("That is allowed, but this lesson needs the cards as they were."))
            self.onward.setText(tr("Undo"))
        else:
            self.text.setText(step.text)
        self._board.mark(hint=action)
        self.onward.setVisible(action is None)
        if step is None:
            self.onward.setFocus()
        self._presenter.said.emit(self.text.text())

    def _go_on(self) -> None:
        self._board.setFocus()
        if self._playing and self._playing[0].step_at(self._playing[1]):
            self._session.undo()
        elif self._number + 1 < len(LESSONS):
            self.begin(self._number + 1)
        else:
            self._session.resume()
