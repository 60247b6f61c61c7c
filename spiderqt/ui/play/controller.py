"""Makes commands of the player's intents, saves the game, and shows the board what came of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL, Action, IllegalMove, Move, Refusal
from spiderqt.engine.cards import KING, full_run
from spiderqt.engine.deals import DealName
from spiderqt.engine.events import Collected, Turned
from spiderqt.engine.history import Play
from spiderqt.engine.position import Pile, Position, apply
from spiderqt.game.game import Game
from spiderqt.game.stacks import descends, plan_stack_move
from spiderqt.game.tap import ranked_targets, strands
from spiderqt.i18n import tr
from spiderqt.ui import words
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.cards import Motion
from spiderqt.ui.board.layout import Box
from spiderqt.ui.services import Services


class Controller(QObject):
    changed = Signal()
    """The position changed, or the game did, or the board was lent out."""
    updated = Signal()
    """As `changed`, and also when only the game's marks or hints did."""
    happened = Signal(list)
    refused = Signal(object)
    """With the action. For a tap that led nowhere, its target is its source."""
    said = Signal(str)
    won = Signal(list)
    """With the records that the win set."""

    def __init__(self, services: Services, board: Board) -> None:
        super().__init__(board)
        self._services = services
        self._board = board
        # Never shown: it stands in until the first game is attached.
        self.game = Game.begin(DealName(services.preferences.suits, 1))
        board.hand.reach = self._reach
        board.hand.tapped.connect(self.tap)
        board.hand.moved.connect(self.move)
        board.hand.dealt.connect(self.deal)
        self.changed.connect(self.updated)

    @property
    def live(self) -> bool:
        """Whether the board shows `game` and takes input."""
        return self._board.playable

    @property
    def in_earnest(self) -> bool:
        """Whether the game being played is the player's own, and not a lesson."""
        return self.live and self.game is self._services.keeper.game

    def attach(self, game: Game, motion: Motion = Motion.GLIDE) -> None:
        self.game.clock.set_running(False)
        self.game = game
        self._board.playable = True
        self._show([game.position], motion)

    def detach(self) -> None:
        """Lends the board out until the next `attach`."""
        self._board.playable = False
        self._board.catch_up()
        self._board.show_position(self._board.resting_layout.position)
        self._clear_marks(None)
        self.changed.emit()

    def tap(self, pile: int, count: int) -> None:
        view, tapped = self.game.position.view(), Move(pile, pile, count)
        try:
            self._check_lift(pile, count)
        except IllegalMove as error:
            self._refuse(words.refusal(error), tapped)
            return
        targets = ranked_targets(view, pile, count)
        plans = [plan for target in targets if (plan := self._plan(Move(pile, target, count)))]
        safe = [plan for plan in plans if not strands(view, plan)]
        card = view.piles[pile].up[-count]
        if safe:
            self.play(safe[0])
        elif plans:
            text = tr("That would leave too few cards to deal again. Drag to do it anyway.")
            self._refuse(text, tapped)
        elif targets:
            self._refuse(self._no_room(), tapped)
        elif card.rank == KING:
            self._refuse(words.refusal(IllegalMove(Refusal.KING_NEEDS_GAP)), tapped)
        else:
            self._refuse(tr("No pile takes the {card}.", card=card.label), tapped)

    def move(self, move: Move) -> None:
        if not self._moves_stacks():
            self.play([move])
        elif plan := self._plan(move):
            self.play(plan)
        elif move.target in ranked_targets(self.game.position.view(), move.source, move.count):
            self._refuse(self._no_room(), move)
        else:
            self.play([move])

    def deal(self) -> None:
        self.play([DEAL])

    def play(self, actions: Sequence[Action]) -> None:
        """Plays the actions as one step, or says why not."""
        if not self.live:
            return
        before = self.game.position
        try:
            events = self.game.play(*actions)
        except IllegalMove as error:
            self._explain(error, actions[0])
            return
        self._commit(list(_stages(before, actions)))
        self.happened.emit(events)
        self.said.emit(words.describe_events(events))

    def undo(self) -> None:
        if self.live and self.game.history.can_undo:
            self.game.undo()
            self._commit([self.game.position])
            self.said.emit(tr("Undone."))

    def redo(self) -> None:
        if self.live and self.game.history.can_redo:
            self.game.redo()
            self._commit([self.game.position])
            self.said.emit(tr("Redone."))

    def restart(self) -> None:
        if self.live and self.game.history.current.moves:
            self.game.restart()
            self._commit([self.game.position], Motion.DEAL_OUT)
            self.tell(tr("Restarted. Undo takes you back to where you were."))

    def commit(self) -> None:
        """Saves and shows a game that was changed from outside."""
        self._commit([self.game.position])

    def save_marks(self) -> None:
        self._services.keeper.save()
        self.updated.emit()

    def tell(self, text: str, box: Box | None = None, lasting: bool = False) -> None:
        self._board.callout.say(text, box, lasting)
        self.said.emit(text)

    def _commit(self, stages: Sequence[Position], motion: Motion = Motion.GLIDE) -> None:
        # Saved before it is shown, so that no move that the player saw can be lost.
        records = self._services.keeper.save() if self.in_earnest else []
        self._show(stages, motion)
        if self.game.position.won and self.in_earnest:
            self.won.emit(records)

    def _show(self, stages: Sequence[Position], motion: Motion) -> None:
        command = self.game.history.current.command
        last = command.actions[-1] if isinstance(command, Play) else None
        self._clear_marks(last if isinstance(last, Move) and not stages[-1].won else None)
        if len(stages) > 1:
            self._board.show_sequence(stages)
        else:
            self._board.show_position(stages[0], motion)
        self.changed.emit()

    def _clear_marks(self, last_move: Move | None) -> None:
        self._board.callout.hide()
        self._board.mark(hint=None, blocked=False, last_move=last_move)

    def _moves_stacks(self) -> bool:
        return self._services.preferences.move_stacks and self.in_earnest

    def _check_lift(self, pile: int, count: int) -> None:
        cards = self.game.position.piles[pile]
        if not (self._moves_stacks() and count <= len(cards.up) and descends(cards.up[-count:])):
            rules.check_lift(cards, count)

    def _plan(self, move: Move) -> list[Move] | None:
        """The legal steps that carry out the move of cards that may be lifted."""
        view = self.game.position.view()
        if move.count > view.piles[move.source].run_length:
            return plan_stack_move(view, move)
        pile = view.piles[move.source]
        return [move] if rules.accepts(view.piles[move.target], pile.up[-move.count]) else None

    def _reach(self, pile: int, count: int) -> tuple[int, ...] | None:
        try:
            self._check_lift(pile, count)
        except IllegalMove:
            return None
        targets = ranked_targets(self.game.position.view(), pile, count)
        return tuple(target for target in targets if self._plan(Move(pile, target, count)))

    def _no_room(self) -> str:
        return tr("There are too few free places to move this mixed stack.")

    def _explain(self, error: IllegalMove, action: Action) -> None:
        if isinstance(action, Move):
            self._refuse(words.refusal(error), action)
            return
        self._board.catch_up()
        self._board.mark(blocked=error.refusal is Refusal.EMPTY_PILE, hint=None)
        text = words.refusal(error)
        if rules.is_stranded(self.game.position):
            text = tr("Too few cards are left to fill every pile.")
        # Beside the stock, a lasting line would hide the cards that could fill the gaps.
        blocked = self._board.marks.blocked
        self.tell(text, None if blocked else self._board.shown_layout.stock_box(), lasting=blocked)
        self.refused.emit(action)

    def _refuse(self, text: str, move: Move) -> None:
        self._board.mark(blocked=False)
        count = move.count if move.target == move.source else 1
        self.tell(text, self._board.shown_layout.tail_box(move.target, count))
        self.refused.emit(move)


def _stages(position: Position, actions: Sequence[Action]) -> Iterator[Position]:
    """The position after each action, with a finished run seen whole before it leaves."""
    for action in actions:
        before = position
        position, events = apply(position, action)
        turned = {event.pile for event in events if isinstance(event, Turned)}
        piles = list(position.piles)
        for event in events:
            if isinstance(event, Collected):
                pile = piles[event.pile]
                if event.pile in turned:
                    pile = Pile(pile.down + pile.up)
                piles[event.pile] = Pile(pile.down, pile.up + full_run(event.suit))
        if position.completed != before.completed:
            yield replace(position, piles=tuple(piles), completed=before.completed)
        yield position
