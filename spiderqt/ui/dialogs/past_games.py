"""The list of past games, newest first."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from spiderqt.game.clock import format_duration
from spiderqt.game.grades import GRADES, DealKind
from spiderqt.game.stars import stars_for
from spiderqt.game.statistics import Result
from spiderqt.i18n import tr
from spiderqt.ui.award_widgets import day_text

_Index = QModelIndex | QPersistentModelIndex


class PastGames(QAbstractTableModel):
    def __init__(self, parent: QObject, awards: bool, score_text: Callable[[Result], str]) -> None:
        super().__init__(parent)
        self._score_text = score_text
        self._results: Sequence[Result] = ()
        self._headings = (
            *(tr("Ended"), tr("Deal"), tr("Grade"), tr("Result")),
            *(tr("Score"), tr("Moves"), tr("Time"), tr("Accuracy")),
            *([tr("Stars")] if awards else []),
        )

    def show_results(self, results: Sequence[Result]) -> None:
        self.beginResetModel()
        self._results = results
        self.endResetModel()

    def result(self, row: int) -> Result:
        return self._results[-1 - row]

    def rowCount(self, parent: _Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._results)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: _Index, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        result = self.result(index.row())
        deal = str(result.deal or tr("Written position"))
        win = tr("Won, assisted") if result.assisted else tr("Won")
        return (
            day_text(result.ended),
            tr("Daily, {date}", date=day_text(result.daily)) if result.daily else deal,
            DealKind(str(result.grade)).caption if result.grade in GRADES else "",
            win if result.won else tr("Lost"),
            self._score_text(result),
            str(result.moves),
            format_duration(result.seconds),
            "" if result.accuracy is None else str(result.accuracy),
            "★" * sum(stars_for(result)),
        )[index.column()]
