"""Turns a tap or a drag into legal moves, or into the reason why there are none."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, IllegalMove, Move, Refusal
from spiderqt.engine.cards import KING
from spiderqt.engine.view import TableView
from spiderqt.game.stacks import descends, plan_stack_move
from spiderqt.game.tap import ranked_targets, strands
from spiderqt.i18n import tr


class Refused(Exception):
    """For a tap that led nowhere, the action's target is its source."""

    def __init__(self, text: str, action: Action) -> None:
        super().__init__(text)
        self.text = text
        self.action = action


@contextmanager
def refusing(view: TableView, action: Action) -> Iterator[None]:
    """Turns the engine's refusal into one in the player's words."""
    try:
        yield
    except IllegalMove as error:
        if error.refusal is Refusal.EMPTY_PILE and view.stranded:
            raise Refused(tr("Too few cards are left to fill every pile."), action) from error
        raise Refused(str(error), action) from error


@dataclass(frozen=True)
class Gestures:
    view: TableView
    move_stacks: bool
    """Whether a descending stack of mixed suits may be moved, by way of free places."""

    def reach(self, pile: int, count: int) -> tuple[int, ...] | None:
        """Where these cards may go, best first, or None if they cannot be picked up."""
        try:
            self._check_lift(pile, count)
        except IllegalMove:
            return None
        targets = ranked_targets(self.view, pile, count)
        return tuple(target for target in targets if self._plan(Move(pile, target, count)))

    def tap(self, pile: int, count: int) -> list[Move]:
        """Raises Refused."""
        view, tapped = self.view, Move(pile, pile, count)
        with refusing(view, tapped):
            self._check_lift(pile, count)
        targets = ranked_targets(view, pile, count)
        plans = [plan for target in targets if (plan := self._plan(Move(pile, target, count)))]
        if safe := next((plan for plan in plans if not strands(view, plan)), None):
            return safe
        card = view.piles[pile].up[-count]
        if plans:
            text = tr("That would leave too few cards to deal again. Drag to do it anyway.")
        elif targets:
            text = _no_room()
        elif card.rank == KING:
            text = str(IllegalMove(Refusal.KING_NEEDS_GAP))
        else:
            text = tr("No pile takes the {card}.", card=card.label)
        raise Refused(text, tapped)

    def drag(self, move: Move) -> list[Move]:
        """The steps of a mixed stack, or else the move itself for the engine to judge."""
        pile = self.view.piles[move.source]
        if move.count <= pile.run_length or not self._is_stack(move.source, move.count):
            return [move]
        if plan := self._plan(move):
            return plan
        if move.target in ranked_targets(self.view, move.source, move.count):
            raise Refused(_no_room(), move)
        return [move]

    def _is_stack(self, pile: int, count: int) -> bool:
        cards = self.view.piles[pile].up
        return self.move_stacks and 0 < count <= len(cards) and descends(cards[-count:])

    def _check_lift(self, pile: int, count: int) -> None:
        if not self._is_stack(pile, count):
            rules.check_lift(self.view.piles[pile], count)

    def _plan(self, move: Move) -> list[Move] | None:
        if move.count > self.view.piles[move.source].run_length:
            return plan_stack_move(self.view, move)
        return [move]


def _no_room() -> str:
    return tr("There are too few free places to move this mixed stack.")
