"""One level's record: three big numbers, the trend, and the details."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QVBoxLayout, QWidget

from spiderqt.game import breakdown, stars
from spiderqt.game.breakdown import Share
from spiderqt.game.clock import format_duration
from spiderqt.game.statistics import Result, Summary
from spiderqt.i18n import tr, tr_n
from spiderqt.ui.award_widgets import Meter, day_text, per_cent
from spiderqt.ui.dialogs.pages import Columns
from spiderqt.ui.dialogs.trend_chart import TrendChart
from spiderqt.ui.widgets import label

_NOTHING = "–"
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class SummaryPage(QWidget):
    def __init__(
        self,
        results: Sequence[Result],
        scoring_titles: Mapping[str, str],
        score_text: Callable[[Result], str],
        awards: bool,
    ) -> None:
        super().__init__()
        summary = Summary.of(results)
        self.chart = TrendChart(breakdown.trend(results))
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.setContentsMargins(18, 12, 18, 12)
        layout.addLayout(_big_numbers(summary))
        if not results:
            empty = label(tr("Finish a game at this level, and your record begins here."), "large")
            empty.setWordWrap(True)
            empty.setAlignment(_CENTRE)
            layout.addWidget(empty, stretch=1)
            return
        self.chart.setToolTip(tr("The last 100 games. Each point is the average of 20."))
        layout.addWidget(label(tr("Recent games"), "figure"))
        layout.addWidget(self.chart, stretch=1)

        kinds = {kind.caption: share for kind, share in breakdown.by_kind(results).items()}
        without, with_undo = breakdown.by_undo(results)
        undo = {tr("Without"): without, tr("With"): with_undo}
        scores = [
            _scores(scoring_titles.get(variant, variant), best, score_text)
            for variant, best in breakdown.best_scores(results).items()
        ]
        columns = (
            _column(_shares(tr("Wins by deal"), kinds)),
            _column(_shares(tr("Wins and Undo"), undo), _records(summary, results, awards)),
            _column(*scores or [_table(tr("Best scores"), [[label(_NOTHING)]])]),
        )
        layout.addWidget(Columns(*columns))


def _big_numbers(summary: Summary) -> QLayout:
    rate = Share(summary.won, summary.played).rate
    played = tr_n("{count} game played", "{count} games played", summary.played)
    assisted = tr_n("{count} assisted", "{count} assisted", summary.assisted_wins)
    numbers = (
        (tr("Games won"), str(summary.won), assisted if summary.assisted_wins else ""),
        (tr("Win rate"), _NOTHING if rate is None else per_cent(rate), played),
        (tr("Winning streak"), str(summary.streak), tr("Best: {best}", best=summary.best_streak)),
    )
    grid = QGridLayout()
    grid.setSpacing(0)
    for column, texts in enumerate(numbers):
        grid.setColumnStretch(column, 1)
        for line, style in enumerate(("large", "headline", "caption")):
            grid.addWidget(label(texts[line], style), line, column, _CENTRE)
    return grid


def _shares(title: str, shares: Mapping[str, Share]) -> QLayout:
    lines: list[list[QWidget]] = [
        [
            label(name),
            Meter(share.rate or 0),
            label(_NOTHING if share.rate is None else per_cent(share.rate), "figure"),
            label(tr("{won} of {played}", won=share.won, played=share.played), "caption"),
        ]
        for name, share in shares.items()
    ]
    return _table(title, lines)


def _records(summary: Summary, results: Sequence[Result], awards: bool) -> QLayout:
    moves, seconds = summary.fewest_moves, summary.best_seconds
    lines: list[list[QWidget]] = [
        [label(tr("Fewest moves")), label(_NOTHING if moves is None else str(moves), "figure")],
        [
            label(tr("Best time")),
            label(_NOTHING if seconds is None else format_duration(seconds), "figure"),
        ],
    ]
    if awards:
        total = sum(sum(stars.stars_for(result)) for result in results if result.won)
        lines.append([label(tr("Stars")), label(str(total), "figure")])
        lines[-1][0].setToolTip(stars.rules())
    return _table("", lines)


def _scores(variant: str, best: Sequence[Result], score_text: Callable[[Result], str]) -> QLayout:
    lines: list[list[QWidget]] = [
        [label(day_text(result.ended)), label(score_text(result), "figure")] for result in best
    ]
    return _table(tr("Best scores ({scoring})", scoring=variant), lines)


def _table(title: str, lines: Sequence[Sequence[QWidget]]) -> QLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(5)
    grid.setHorizontalSpacing(10)
    if title:
        grid.addWidget(label(title, "figure", wrap=True), 0, 0, 1, len(lines[0]))
    for line, cells in enumerate(lines, 1):
        for column, cell in enumerate(cells):
            if column and isinstance(cell, QLabel):
                cell.setAlignment(_RIGHT)
            grid.addWidget(cell, line, column)
    return grid


def _column(*tables: QLayout) -> QWidget:
    widget = QWidget()
    column = QVBoxLayout(widget)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(18)
    for table in tables:
        column.addLayout(table)
    column.addStretch()
    return widget
