"""What a win came to, and what to do next."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from spiderqt.api import Solution
from spiderqt.game.clock import format_duration
from spiderqt.game.daily import Crown, crown_for_win
from spiderqt.game.game import Game
from spiderqt.game.review.fair import Report
from spiderqt.game.review.reviewer import Reviewer
from spiderqt.game.session import Change
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.header import Figure
from spiderqt.ui.frame.review_figures import ReviewFigures
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import button, label, row

_PAR = "par"
_SECONDS_FOR_PAR = 1.5


class EndPanel(QWidget):
    def __init__(self, services: Services, actions: Actions, reviewer: Reviewer) -> None:
        super().__init__()
        self._session = services.session
        self._providers = services.providers
        self._reviewer = reviewer
        self.judgement = ReviewFigures()
        self._crown = QLabel()
        self.score, self.moves, self.par, self.time = (
            Figure(caption, "bigFigure")
            for caption in (tr("Score"), tr("Moves"), tr("Par"), tr("Time"))
        )
        self.par.setToolTip(tr("The fewest moves found for this deal"))
        self._headline = label(tr("You won!"), "headline")
        self.remarks = label(name="large")
        self.remarks.setAlignment(Qt.AlignmentFlag.AlignCenter)
        new = button(tr("New Game"), actions.new.trigger, primary=True)
        new.setAutoDefault(True)
        self.setFocusProxy(new)
        review = button(tr("Review"), actions.review.trigger)
        statistics = button(tr("Statistics"), actions.statistics.trigger)
        lines = QVBoxLayout(self)
        lines.setSpacing(12)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.addLayout(row(None, self._crown, self._headline, None))
        lines.addLayout(
            row(self.score, self.moves, self.par, self.time, self.judgement, spacing=14)
        )
        lines.addWidget(self.remarks)
        lines.addLayout(row(new, review, statistics))
        self._session.changed.connect(self._follow_game)
        self._session.results.completed.connect(self._describe)

    @property
    def spoken(self) -> str:
        return "\n".join((self._headline.text(), self.remarks.text()))

    def _follow_game(self, _change: Change) -> None:
        game = self._session.game
        self._providers.tasks.cancel(_PAR)
        if self._session.shows_win:
            self._describe(game, [])
            self.judgement.show_report(Report())
            self._reviewer.judge(game, partial(self._show_judgement, game))
            self.par.show_value("…")
            start = game.history.start
            self._providers.solve(_PAR, start, self._show_par, _SECONDS_FOR_PAR, short=True)

    def _show_judgement(self, game: Game, report: Report) -> None:
        if game is self._session.game:
            self.judgement.show_report(report)

    def _show_par(self, solution: Solution) -> None:
        played = self._session.game.tally().moves
        self.par.show_value(min(len(solution.moves) or played, played))

    def _describe(self, game: Game, records: list[str]) -> None:
        if game is not self._session.game:
            return
        tally, timed = game.tally(), self._providers.shows_clock(game)
        self.score.show_value(self._providers.score(game))
        self.moves.show_value(tally.moves)
        self.time.show_value(format_duration(tally.seconds) if timed else None)
        names = {"score": tr("Your best score"), "moves": tr("Your fewest moves")}
        if timed:
            names["time"] = tr("Your best time")
        remarks = [names[record] for record in records if record in names]
        if game.assisted:
            remarks.append(tr("An assisted win: it counts, but sets no record"))
        self._crown.setVisible(game.daily is not None)
        if game.daily:
            crown = crown_for_win(game)
            self._crown.setPixmap(assets.icon(f"crown-{crown}", size=44).pixmap(44))
            remarks.append(tr("A gold crown") if crown is Crown.GOLD else tr("A silver crown"))
        self.remarks.setText("\n".join(remarks))
        self.remarks.setVisible(bool(remarks))
