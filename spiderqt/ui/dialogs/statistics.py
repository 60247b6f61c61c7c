"""The player's record at each level, their past games and their achievements."""

from __future__ import annotations

import io
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QDialog,
    QFrame,
    QHeaderView,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from spiderqt.engine.text import BadInput
from spiderqt.game.achievements import achievements
from spiderqt.game.crowns import Crowns
from spiderqt.game.game import Game
from spiderqt.game.statistics import Result, write_csv
from spiderqt.game.win_report import line_to_share
from spiderqt.host.kinds import SCORING
from spiderqt.i18n import tr
from spiderqt.ui.dialogs.achievements_page import AchievementsPage
from spiderqt.ui.dialogs.pages import scrolling
from spiderqt.ui.dialogs.past_games import PastGames
from spiderqt.ui.dialogs.summary_page import SummaryPage
from spiderqt.ui.frame.header import LevelSelector
from spiderqt.ui.prompts import ask, choose_file, inform
from spiderqt.ui.services import Services
from spiderqt.ui.sharing import write_file
from spiderqt.ui.widgets import button, close_button, fit_to_screen, row


class StatisticsDialog(QDialog):
    def __init__(
        self, parent: QWidget, services: Services, review: Callable[[Game], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Statistics"))
        self._services = services
        self._suits = services.games.suits
        self._levels = LevelSelector()
        self._levels.chosen.connect(self.show_level)
        self.relaxed = QCheckBox(tr("Relaxed games"))
        self.relaxed.setChecked(services.session.game.rules.relaxed)
        self.relaxed.toggled.connect(lambda: self.show_level(self._suits))
        self.past = PastGames(self, services.preferences.awards, self._score_text)
        self.table = _table_view(self.past)
        self.table.setAccessibleName(tr("Past games"))
        self.table.activated.connect(lambda: self._with_chosen(review))
        self._chosen_buttons = (
            button(tr("Replay and Review"), lambda: self._with_chosen(review)),
            button(tr("Try Again"), lambda: self._with_chosen(services.games.try_again)),
            button(tr("Copy Result"), self._copy_chosen),
        )

        past_page = QWidget()
        past = QVBoxLayout(past_page)
        past.addWidget(self.table)
        past.addLayout(row(*self._chosen_buttons, None))
        self._summary = scrolling(tr("Summary"))
        self._achievements = scrolling(tr("Achievements"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._summary, tr("Summary"))
        self.tabs.addTab(past_page, tr("Past Games"))
        if services.preferences.awards:
            self.tabs.addTab(self._achievements, tr("Achievements"))
        self.tabs.currentChanged.connect(self._follow_tab)

        self._level_bar = QFrame()
        self._level_bar.setObjectName("bar")
        self._level_bar.setLayout(row(None, self._levels, self.relaxed, None, spacing=16))
        export = button(tr("Export CSV…"), self._choose_export)
        reset = button(tr("Reset…"), self._confirm_reset)
        # Results that could not be erased from the file would come back.
        reset.setEnabled(not (services.store.problem or services.store.merging))
        layout = QVBoxLayout(self)
        layout.addWidget(self._level_bar)
        layout.addWidget(self.tabs)
        layout.addLayout(row(export, reset, None, close_button(self)))
        fit_to_screen(self, 1080, 660)
        self.show_level(self._suits)
        self.tabs.setFocus()
        services.caught_up.connect(self._refresh)
        services.appraiser.catch_up()

    def show_level(self, suits: int) -> None:
        services, relaxed = self._services, self.relaxed.isChecked()
        self._suits = suits
        self._levels.show_level(suits)
        everything = services.store.results(suits)
        self.relaxed.setVisible(relaxed or any(result.relaxed for result in everything))
        results = [result for result in everything if result.relaxed == relaxed]
        titles = {each.name: each.title for each in services.host.providers(SCORING)}
        counted = [result for result in results if result.deal]
        self.summary = SummaryPage(counted, titles, self._score_text, services.preferences.awards)
        self._summary.setWidget(self.summary)
        self.past.show_results(results)
        self.table.selectRow(0)
        for each in self._chosen_buttons:
            each.setEnabled(bool(results))

    def export(self, path: Path) -> None:
        text = io.StringIO()
        write_csv(self._services.store.results(), text)
        # Excel needs the byte-order mark to see that this is UTF-8.
        write_file(self, path, text.getvalue().encode("utf-8-sig"))

    @property
    def _chosen(self) -> Result:
        return self.past.result(max(self.table.currentIndex().row(), 0))

    def _refresh(self) -> None:
        chosen = self.table.currentIndex().row()
        self.show_level(self._suits)
        self.table.selectRow(chosen)
        self._follow_tab()

    def _follow_tab(self) -> None:
        """Achievements span the levels, so they wait to be asked for."""
        shown = self.tabs.currentWidget() is self._achievements
        self._level_bar.setEnabled(not shown)
        if shown:
            store, bar = self._services.store, self._achievements.verticalScrollBar()
            scrolled = bar.value()
            page = AchievementsPage(achievements(store.results(), Crowns(store.crowns())))
            self._achievements.setWidget(page)
            bar.setValue(scrolled)

    def _copy_chosen(self) -> None:
        QApplication.clipboard().setText(line_to_share(self._chosen))

    def _score_text(self, result: Result) -> str:
        if result.score is None:
            return ""
        return self._services.host.format_score(result.scoring, result.score)

    def _with_chosen(self, act: Callable[[Game], object]) -> None:
        result = self._chosen
        try:
            game = self._services.store.past_game(result.id)
        except BadInput as error:
            inform(self, tr("Cannot open that game"), str(error))
            return
        game.winnable = bool(result.winnable)
        self.accept()
        act(game)

    def _choose_export(self) -> None:
        title, kinds = tr("Export Past Games"), tr("CSV files (*.csv)")
        choose_file(self, self._services.store, title, kinds, self.export, save_as="spiderqt.csv")

    def _confirm_reset(self) -> None:
        def reset() -> None:
            self._services.store.reset_statistics()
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
