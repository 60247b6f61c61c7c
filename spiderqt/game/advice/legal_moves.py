"""Show Moves: marks each legal move in turn, with no judgement and at no charge."""

from __future__ import annotations

from spiderqt.api import Action, Move, TableView
from spiderqt.engine import rules
from spiderqt.game.advice.walkthrough import Plan, Walkthrough
from spiderqt.game.analysis.steps import describe_possibility
from spiderqt.game.session import Session
from spiderqt.i18n import tr


def distinct_actions(view: TableView) -> list[Action]:
    """Moves onto cards, then to an empty pile, then the deal. One empty pile stands for all."""
    gaps = rules.empty_piles(view)
    actions = view.legal_actions()
    moves = [action for action in actions if isinstance(action, Move)]
    to_gap = [m for m in moves if m.target in gaps[:1] and m.count < len(view.piles[m.source])]
    return [
        *(move for move in moves if move.target not in gaps),
        *sorted(to_gap, key=lambda move: move.count < view.piles[move.source].run_length),
        *actions[len(moves) :],
    ]


class LegalMoves:
    def __init__(self, session: Session, walkthrough: Walkthrough) -> None:
        self._session = session
        self._walkthrough = walkthrough
        self._shown: Plan | None = None
        self._index = 0

    def show_next(self) -> None:
        if not self._session.in_play:
            return
        view = self._session.game.position.view()
        if not (actions := distinct_actions(view)):
            self._session.told.emit(tr("No move is left."))
            return
        continues = self._shown is not None and self._walkthrough.plan is self._shown
        self._index = (self._index + 1) % len(actions) if continues else 0
        action = actions[self._index]
        self._shown = Plan(
            tr("Possible move {number} of {count}", number=self._index + 1, count=len(actions)),
            [action],
            choices={tr("Next Move"): self.show_next} if actions[1:] else {},
            sentences=[describe_possibility(view, action)],
        )
        self._walkthrough.show(self._shown)
