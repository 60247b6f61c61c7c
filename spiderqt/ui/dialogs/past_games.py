"""The list of past games, newest first."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from spiderqt.game.clock import format_duration
from spiderqt.game.statistics import Result

_Index = QModelIndex | QPersistentModelIndex


class PastGames(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._results: Sequence[Result] = ()
        self._headings = (
            *(self.tr("Ended"), self.tr("Deal"), self.tr("Kind"), self.tr("Result")),
            *(self.tr("Score"), self.tr("Moves"), self.tr("Time")),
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
        kind = self.tr("Winnable") if result.winnable else self.tr("Random")
        win = self.tr("Won, assisted") if result.assisted else self.tr("Won")
        return (
            str(result.ended)[:16].replace("T", " "),
            str(result.deal or self.tr("Written position")),
            self.tr("Daily") if result.daily else kind,
            win if result.won else self.tr("Lost"),
            "" if result.score is None else str(result.score),
            str(result.moves),
            format_duration(result.seconds),
        )[index.column()]
