"""The player's record at each level, their past games and their achievements."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QFrame,
    QHeaderView,
    QTableView,
    QTabWidget,
    QWidget,
)

from spiderqt.engine.game import Game
from spiderqt.engine.rules import RELAXED
from spiderqt.engine.text import BadInput
from spiderqt.engine.words import format_duration
from spiderqt.host.kinds import SCORING
from spiderqt.i18n import tr
from spiderqt.progress.awards import Career, stars_for
from spiderqt.progress.crowns import Crowns
from spiderqt.progress.grades import GRADES, DealKind
from spiderqt.progress.results import Result, line_to_share
from spiderqt.progress.statistics import write_csv
from spiderqt.ui.dialogs.awards import AchievementsPage
from spiderqt.ui.dialogs.files import write_file
from spiderqt.ui.dialogs.summary_page import SummaryPage
from spiderqt.ui.figures import LevelSelector, day_text
from spiderqt.ui.plates import FeltDialog, plate
from spiderqt.ui.prompts import ask, choose_file, inform
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import button, close_button, column, fit_to_screen, listen, row, scrolling

_Index = QModelIndex | QPersistentModelIndex


class StatisticsDialog(FeltDialog):
    def __init__(self, parent: QWidget, app: QtApp, review: Callable[[Game], object]) -> None:
        super().__init__(parent, tr("Statistics"))
        self._app = app
        self._suits = app.games.suits
        self._levels = LevelSelector()
        self._levels.chosen.connect(self.show_level)
        self.relaxed = QCheckBox(tr("Relaxed games"))
        self.relaxed.setChecked(app.session.game.rules == RELAXED)
        self.relaxed.toggled.connect(lambda: self.show_level(self._suits))
        self.past = PastGames(self, app.preferences.awards, self._score_text)
        self.table = _table_view(self.past)
        self.table.setAccessibleName(tr("Past games"))
        self.table.activated.connect(lambda: self._with_chosen(review))
        self.table.selectionModel().currentRowChanged.connect(self._name_retry)
        self._try_again = button("", lambda: self._with_chosen(app.games.try_again))
        self._chosen_buttons = (
            button(tr("Replay and Review"), lambda: self._with_chosen(review)),
            self._try_again,
            button(tr("Copy Result"), self._copy_chosen),
        )

        past_page = plate(self.table, row(*self._chosen_buttons, None))
        self._summary = scrolling(tr("Summary"))
        self._achievements = scrolling(tr("Achievements"))
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self._summary, tr("Summary"))
        self.tabs.addTab(past_page, tr("Past Games"))
        if app.preferences.awards:
            self.tabs.addTab(self._achievements, tr("Achievements"))
        self.tabs.currentChanged.connect(self._follow_tab)

        self._level_bar = QFrame()
        self._level_bar.setObjectName("bar")
        self._level_bar.setLayout(row(self._levels, self.relaxed))
        corner = QWidget()
        corner.setLayout(column(self._level_bar))
        corner.setContentsMargins(0, 0, 0, 10)
        self.tabs.setCornerWidget(corner)
        export = button(tr("Export CSV…"), self._choose_export)
        reset = button(tr("Reset…"), self._confirm_reset)
        # Results that could not be erased from the file would come back.
        reset.setEnabled(not (app.store.problem or app.store.merging))
        self.lines.addWidget(self.tabs)
        self.lines.addLayout(row(export, reset, None, close_button(self)))
        fit_to_screen(self, 1080, 690)
        self.show_level(self._suits)
        self.tabs.setFocus()
        listen(app.results.caught_up, self._refresh)
        app.results.catch_up()

    def show_level(self, suits: int) -> None:
        app, relaxed = self._app, self.relaxed.isChecked()
        self._suits = suits
        self._levels.show_level(suits)
        everything = app.store.results(suits)
        results = [result for result in everything if result.relaxed == relaxed]
        self.relaxed.setVisible(relaxed or len(results) < len(everything))
        titles = {each.name: each.title for each in app.host.providers(SCORING)}
        counted = [result for result in results if result.deal]
        self.summary = SummaryPage(counted, titles, self._score_text, app.preferences.awards)
        self._summary.setWidget(self.summary)
        self.past.show_results(results)
        self.table.selectRow(0)
        for each in self._chosen_buttons:
            each.setEnabled(bool(results))
        self._name_retry()

    def export(self, path: Path) -> None:
        text = io.StringIO()
        write_csv(self._app.store.results(), text)
        # Excel needs the byte-order mark to see that this is UTF-8.
        write_file(self, path, text.getvalue().encode("utf-8-sig"))

    @property
    def _chosen(self) -> Result:
        return self.past.result(max(self.table.currentIndex().row(), 0))

    def _name_retry(self) -> None:
        store, is_helped = self._app.store, False
        with suppress(BadInput):
            if self.past.rowCount():
                is_helped = store.was_helped(store.past_game(self._chosen.id).afresh())
        self._try_again.setText(tr("Try Again (Assisted)") if is_helped else tr("Try Again"))

    def _refresh(self) -> None:
        chosen = self.table.currentIndex().row()
        self.show_level(self._suits)
        self.table.selectRow(chosen)
        self._follow_tab()

    def _follow_tab(self) -> None:
        """Achievements span the levels, so they wait to be asked for."""
        shown = self.tabs.currentWidget() is self._achievements
        self._level_bar.setVisible(not shown)
        if shown:
            store, bar = self._app.store, self._achievements.verticalScrollBar()
            scrolled = bar.value()
            page = AchievementsPage(Career(store.results()).achievements(Crowns(store.crowns())))
            self._achievements.setWidget(page)
            bar.setValue(scrolled)

    def _copy_chosen(self) -> None:
        QApplication.clipboard().setText(line_to_share(self._chosen))

    def _score_text(self, result: Result) -> str:
        if result.score is None:
            return ""
        return self._app.host.format_score(result.scoring, result.score)

    def _with_chosen(self, act: Callable[[Game], object]) -> None:
        result = self._chosen
        try:
            game = self._app.store.past_game(result.id)
        except BadInput as error:
            inform(self, tr("Cannot open that game"), str(error))
            return
        game.winnable = bool(result.winnable)
        self.accept()
        act(game)

    def _choose_export(self) -> None:
        title, kinds = tr("Export Past Games"), tr("CSV files (*.csv)")
        choose_file(self, self._app.store, title, kinds, self.export, save_as="spiderqt.csv")

    def _confirm_reset(self) -> None:
        def reset() -> None:
            self._app.store.reset_statistics()
            self._refresh()

        text = tr(
            "This erases the records and past games of every level, for good, with the stars and "
            "achievements that they earned. Crowns, medals and games under way stay."
        )
        ask(self, tr("Reset the statistics?"), text, {tr("Reset"): reset}, safe=False)


def _table_view(model: PastGames) -> QTableView:
    table = QTableView(showGrid=False)
    table.setObjectName("past")
    table.setAlternatingRowColors(True)
    table.setTabKeyNavigation(False)
    table.setModel(model)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setHighlightSections(False)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setResizeContentsPrecision(30)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setStretchLastSection(True)
    return table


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
            _accuracy(result),
            "★" * sum(stars_for(result)),
        )[index.column()]


def _accuracy(result: Result) -> str:
    if result.accuracy is None:
        return ""
    if result.comparable_accuracy is None:
        return tr("{accuracy} (old scale)", accuracy=result.accuracy)
    return str(result.accuracy)
