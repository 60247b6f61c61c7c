"""Leads the player through the lessons on the real board, with games that are never saved."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QVBoxLayout

from spiderqt.api import Move
from spiderqt.game.game import Game
from spiderqt.game.gestures import Refused
from spiderqt.game.session import Cause, Change, Mode, Session
from spiderqt.i18n import tr
from spiderqt.ui.board.board import Board
from spiderqt.ui.frame.banner import Banner
from spiderqt.ui.help.lessons import LESSONS, Lesson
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
        self._refusals_seen: set[int] = set()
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
        session.refused.connect(self._note_refusal)

    def begin(self, number: int = 0) -> None:
        lesson = LESSONS[number]()
        # The suits that a lesson leaves out are not runs that the player has completed.
        game = Game.begin(replace(lesson.position, completed=()), scoring="calm")
        self._number, self._playing = number, (lesson, game)
        self._refusals_seen.clear()
        title = tr("Lesson {number} of {count}: {title}")
        self._title.setText(title.format(number=number + 1, count=len(LESSONS), title=lesson.title))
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
        text = tr("↑ The stock.\nPress it for\na new row.")
        self._presenter.tell(text, self._board.shown_layout.stock_box(), lasting=True)

    def _progress(self) -> int | None:
        """The step that the table is at, or None if the player has left the path."""
        assert self._playing
        lesson, game = self._playing
        played = game.history.line()
        for index, step in enumerate(lesson.steps):
            if step.action is None:
                return index
            if step.refused and index in self._refusals_seen:
                continue
            if not played:
                return index
            if played.pop(0) != step.action:
                break
        return None

    def _note_refusal(self, refusal: Refused) -> None:
        action = refusal.action
        if self._playing and (index := self._progress()) is not None:
            asked = self._playing[0].steps[index].action
            same_cards = (
                isinstance(asked, Move)
                and isinstance(action, Move)
                and (asked.source, asked.count) == (action.source, action.count)
            )
            if same_cards or asked == action:
                self._refusals_seen.add(index)
                self._follow()

    def _follow(self) -> None:
        session = self._session
        if session.game.history.steps or session.mode is not Mode.PLAYING:
            self._banner.withdraw(_WELCOME)
        if not self._playing or self._playing[1] is not session.game:
            self._playing = None
            self.hide()
            return
        index = self._progress()
        if index is None:
            self.text.setText(tr("That is legal, but the lesson goes another way."))
            self.onward.setText(tr("Undo"))
            self.onward.show()
        else:
            step = self._playing[0].steps[index]
            self.text.setText(step.text)
            last = self._number == len(LESSONS) - 1
            self.onward.setText(tr("Play") if last else tr("Next Lesson"))
            self.onward.setVisible(step.action is None)
            self._board.mark(hint=step.action)
            if step.action is None:
                self.onward.setFocus()
        self._presenter.said.emit(self.text.text())

    def _go_on(self) -> None:
        self._board.setFocus()
        if self._progress() is None:
            self._session.undo()
        elif self._number + 1 < len(LESSONS):
            self.begin(self._number + 1)
        else:
            self._session.resume()
