"""Sends the board's gestures to the session, and shows on the board what the session reports."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from spiderqt.engine import rules, words
from spiderqt.engine.actions import Move
from spiderqt.engine.cards import full_run
from spiderqt.engine.game import Game
from spiderqt.engine.history import History, Moves, Outcome
from spiderqt.engine.position import Collected, Pile, Position, Turned
from spiderqt.i18n import tr
from spiderqt.play.activities import Cause, Change, Command
from spiderqt.play.gestures import Refused
from spiderqt.play.session import Session
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.cards import Motion
from spiderqt.ui.board.grid import Box
from spiderqt.ui.board.layout import Area, Slot


class Presenter(QObject):
    said = Signal(str)
    """For screen readers."""

    def __init__(self, session: Session, board: Board) -> None:
        super().__init__(board)
        self._session = session
        self._board = board
        self._shown: tuple[Game, Position] | None = None
        board.selection.reach = session.reach
        board.selection.tapped.connect(lambda pile, count: session.tap(pile, count))
        board.selection.moved.connect(lambda move: session.move(move))
        board.selection.dealt.connect(lambda: session.deal())
        board.felt_clicked.connect(lambda: session.notices.close_marked())
        session.moved.connect(self._show_move)
        session.activity_changed.connect(self._show_activity)
        session.game_opened.connect(self._deal_out)
        session.refused.connect(self._explain)
        session.announced.connect(
            lambda text: self.tell(text, lasting=True) if text else board.callout.hide()
        )

    def tell(self, text: str, box: Box | None = None, lasting: bool = False) -> None:
        self._board.callout.say(text, box, lasting)
        self.said.emit(text)

    def _show_move(self, change: Change) -> None:
        board, game = self._board, self._session.game
        self._reset_marks()
        self._shown = game, game.position
        if change.outcomes:
            board.show_sequence(list(_stages(change.outcomes)), slowly=change.paced)
        else:
            restarted = change.cause is Cause.RESTARTED
            board.show_position(game.position, Motion.DEAL_OUT if restarted else Motion.GLIDE)
        match change.cause:
            case Cause.PLAYED:
                self.said.emit(words.describe_events(change.events))
            case Cause.UNDONE:
                self.said.emit(tr("Undone."))
            case Cause.REDONE:
                self.said.emit(tr("Redone."))
            case Cause.RESTARTED:
                self.tell(tr("Restarted. Undo takes you back to where you were."))

    def _show_activity(self) -> None:
        board, activity = self._board, self._session.activity
        was_playable, board.playable = board.playable, activity.allows(Command.MOVE)
        before, self._shown = self._shown, (activity.game, activity.position)
        if was_playable and board.playable and before == self._shown:
            # A move has won the game or left the win, and may still be on its way.
            return
        self._reset_marks()
        same_game = before and before[0] is activity.game
        if not (same_game and board.playable):
            # On another table, the ring would pass for advice.
            board.mark(focus=None)
        board.show_position(activity.position, Motion.GLIDE if same_game else Motion.JUMP)

    def _deal_out(self) -> None:
        if not self._session.game.history.steps:
            self._board.show_position(self._session.game.position, Motion.DEAL_OUT)

    def _reset_marks(self) -> None:
        board, game = self._board, self._session.game
        command = game.history.current.command
        last = command.actions[-1] if isinstance(command, Moves) and board.playable else None
        marked = last if isinstance(last, Move) and not _completed_a_run(game.history) else None
        board.run_bonus = self._session.providers.run_bonus(game)
        # A puzzle's view leaves the cards that the player turns face down.
        board.cards.barred = {
            Slot(Area.PILE, number, pile.hidden - 1)
            for number, pile in enumerate(self._session.activity.view.piles)
            if pile.hidden and not pile.up
        }
        board.callout.hide()
        board.mark(hint=None, steps=(), named=(), blocked=False, last_move=marked)

    def _explain(self, refusal: Refused) -> None:
        board, action, position = self._board, refusal.action, self._session.game.position
        if isinstance(action, Move):
            board.mark(blocked=False)
            count = action.count if action.target == action.source else 1
            self.tell(refusal.text, board.shown_layout.tail_box(action.target, count))
            return
        self._session.notices.close_marked()
        blocked = bool(position.stock and rules.piles_blocking_stock(position))
        board.catch_up()
        board.mark(blocked=blocked, hint=None)
        # Beside the stock, a lasting line would hide the cards that could fill the gaps.
        self.tell(refusal.text, None if blocked else board.shown_layout.stock_box(), blocked)


def _completed_a_run(history: History) -> bool:
    """Whether the last step did, so that the cards that it moved may have left the piles."""
    before = history.steps[history.cursor - 2].position if history.cursor > 1 else history.start
    return history.current.position.completed != before.completed


def _stages(outcomes: Sequence[Outcome]) -> Iterator[Position]:
    """The position after each action, with a finished run seen whole before it leaves."""
    for position, events in outcomes:
        turned = {event.pile for event in events if isinstance(event, Turned)}
        if collected := [event for event in events if isinstance(event, Collected)]:
            piles = list(position.piles)
            for event in collected:
                pile = piles[event.pile]
                if event.pile in turned:
                    pile = Pile(pile.down + pile.up)
                piles[event.pile] = Pile(pile.down, pile.up + full_run(event.suit))
            completed = position.completed[: -len(collected)]
            yield replace(position, piles=tuple(piles), completed=completed)
        yield position
