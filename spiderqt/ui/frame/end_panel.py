"""What a win came to, and what to do next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from spiderqt.game import win_report, words
from spiderqt.game.clock import format_duration
from spiderqt.game.game import Game, now
from spiderqt.game.review.fair import Report
from spiderqt.game.review.reviewer import Reviewer
from spiderqt.game.session import Change
from spiderqt.game.statistics import Result
from spiderqt.i18n import tr
from spiderqt.ui.award_widgets import Emblem, day_text
from spiderqt.ui.frame.actions import Actions
from spiderqt.ui.frame.header import Figure
from spiderqt.ui.frame.review_figures import ReviewFigures
from spiderqt.ui.frame.star_row import StarRow
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import button, label, row


class EndPanel(QWidget):
    def __init__(self, services: Services, actions: Actions, reviewer: Reviewer) -> None:
        super().__init__()
        self._services = services
        self._session = services.session
        self._providers = services.providers
        self._reviewer = reviewer
        self.judgement = ReviewFigures()
        self._records: list[str] = []
        self._awards: list[str] = []
        self._take_offer: Callable[[], object] = lambda: None
        self._crown = Emblem(44)
        self.stars = StarRow()
        self.score, self.moves, self.par, self.time = (
            Figure(caption, "bigFigure")
            for caption in (tr("Score"), tr("Moves"), tr("Par"), tr("Time"))
        )
        self.par.setToolTip(tr("The solver’s moves for this deal. It sees every card."))
        self._headline = label(tr("You won!"), "headline")
        self.remarks = label(name="large", wrap=True)
        self.remarks.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.offer = button("", lambda: self._take_offer())
        new = button(tr("New Game"), actions.new.trigger, primary=True)
        new.setAutoDefault(True)
        self.setFocusProxy(new)
        review = button(tr("Review"), actions.review.trigger)
        statistics = button(tr("Statistics"), actions.statistics.trigger)
        self._copy = button("", self._copy_result)
        self._copy.setToolTip(tr("Copies a line to send to a friend"))
        lines = QVBoxLayout(self)
        lines.setSpacing(10)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.addLayout(row(None, self._crown, self._headline, None))
        lines.addWidget(self.stars)
        lines.addLayout(
            row(self.score, self.moves, self.par, self.time, self.judgement, spacing=14)
        )
        lines.addWidget(self.remarks)
        lines.addWidget(self.offer)
        lines.addLayout(row(new, review, statistics, self._copy))
        self._session.changed.connect(self._follow_game)
        self._session.results.completed.connect(self._take_records)
        services.appraiser.appraised.connect(self._take_appraisal)
        services.preferences_changed.connect(self._describe)

    @property
    def spoken(self) -> str:
        return "\n".join((self._headline.text(), self.remarks.text()))

    @property
    def _result(self) -> Result | None:
        """None for a saved game that was won elsewhere."""
        result = self._session.storage.result(self._session.game.id)
        return result if result and result.won else None

    def _follow_game(self, _change: Change) -> None:
        if self._session.shows_win:
            game = self._session.game
            self._records, self._awards = [], []
            self.judgement.show_report(Report())
            self._reviewer.judge(game, partial(self._show_judgement, game))
            self.par.show_value("…")
            self._copy.setText(tr("Copy Result"))
            self._describe()
            self._make_offer(game)

    def _show_judgement(self, game: Game, report: Report) -> None:
        if game is self._session.game:
            self.judgement.show_report(report)

    def _take_records(self, game: Game, records: list[str]) -> None:
        if game is self._session.game:
            self._records = records
            self._describe()

    def _take_appraisal(self, game: Game) -> None:
        if game is self._session.game and self._session.shows_win:
            self.par.show_value(self._services.appraiser.par(game))
            if result := self._result:
                self._awards = win_report.awards(self._session.storage, result)
            self._describe()

    def _describe(self) -> None:
        if not self._session.shows_win:
            return
        game, result = self._session.game, self._result
        tally, timed = game.tally(), self._providers.shows_clock(game)
        self.score.show_value(self._providers.score_text(game))
        self.moves.show_value(tally.moves)
        self.time.show_value(format_duration(tally.seconds) if timed else None)
        self._copy.setVisible(bool(result and result.deal))
        awarded = bool(self._services.preferences.awards and result and result.deal)
        self.stars.setVisible(awarded)
        if result:
            self.stars.show_result(result)
        crown = game.daily and self._session.storage.crowns().get((game.daily, game.suits))
        self._crown.setVisible(awarded and bool(crown))
        self._crown.show_emblem(f"crown-{crown}" if crown else "")
        remarks = win_report.remarks(game, self._records, timed)
        remarks += self._awards if awarded else []
        self.remarks.setText("\n".join(remarks))
        self.remarks.setVisible(bool(remarks))

    def _make_offer(self, game: Game) -> None:
        games, text = self._services.games, ""
        if game.daily and (day := games.next_daily):
            text = tr("Next Daily: {date}", date=day_text(day.isoformat()))
            text = tr("Play Today’s Daily") if day == now().date() else text
            self._take_offer = partial(games.open_daily, day, game.suits)
        elif rung := games.ladder.after_win(game):
            level = words.level_name(rung.suits)
            text = tr("Try a Step Up: {level}, {grade}", level=level, grade=rung.kind.caption)
            self._take_offer = partial(games.new_of_kind, *rung)
        self.offer.setText(text)
        self.offer.setVisible(bool(text))

    def _copy_result(self) -> None:
        if result := self._result:
            QApplication.clipboard().setText(win_report.line_to_share(result))
            self._copy.setText(tr("Copied"))
