"""Puts together all that helps and teaches the player, round one session."""

from __future__ import annotations

from spiderqt.game.advice.endings import Endings
from spiderqt.game.advice.finishing import Finishing
from spiderqt.game.advice.hints import Hints
from spiderqt.game.advice.legal_moves import LegalMoves
from spiderqt.game.advice.live_odds import LiveOdds
from spiderqt.game.advice.practice import Practice
from spiderqt.game.advice.solver_help import SolverHelp
from spiderqt.game.advice.walkthrough import Walkthrough
from spiderqt.game.choosing import GameChooser
from spiderqt.game.review.reviewer import Reviewer
from spiderqt.game.session import Session


class Coaching:
    def __init__(self, session: Session, games: GameChooser) -> None:
        # First, so that the others find it up to date when the table changes.
        self.walkthrough = Walkthrough(session)
        self.hints = Hints(session, self.walkthrough)
        self.legal_moves = LegalMoves(session, self.walkthrough)
        self.solver = SolverHelp(session, self.walkthrough)
        self.reviewer = Reviewer(session)
        self.practice = Practice(session, self.walkthrough)
        self.endings = Endings(session, games, self.solver, self.reviewer)
        self.finishing = Finishing(session)
        self.odds = LiveOdds(session)
        self.hints.none_found.connect(self.endings.tell_no_hint)
