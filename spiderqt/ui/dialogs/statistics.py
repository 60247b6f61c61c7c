"""The player's record at each level, and their past games."""

from __future__ import annotations

import io
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QFrame,
    QGridLayout,
    QHeaderView,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from spiderqt.engine.text import BadInput
from spiderqt.game.clock import format_duration
from spiderqt.game.game import Game
from spiderqt.game.statistics import Summary, write_csv
from spiderqt.host.kinds import SCORING
from spiderqt.i18n import tr
from spiderqt.ui.dialogs.form_chart import GAMES_AVERAGED, FormChart
from spiderqt.ui.dialogs.past_games import PastGames
from spiderqt.ui.frame.header import LevelSelector
from spiderqt.ui.prompts import ask, choose_file, inform
from spiderqt.ui.services import Services
from spiderqt.ui.sharing import write_file
from spiderqt.ui.widgets import button, close_button, fit_to_screen, label, row

_NOTHING = "–"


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
        self._figures = QGridLayout()
        self._figures.setVerticalSpacing(4)
        self._figures.setHorizontalSpacing(18)
        self.chart = FormChart()
        self.past = PastGames(self)
        self.table = _table_view(self.past)
        self.table.setAccessibleName(tr("Past games"))
        self.table.activated.connect(lambda: self._with_chosen(review))
        self._chosen_buttons = (
            button(tr("Replay and Review"), lambda: self._with_chosen(review)),
            button(tr("Try Again"), lambda: self._with_chosen(services.games.try_again)),
        )

        legend = tr("Win rate over {games} games.  ● won   ○ won assisted   × lost")
        summary_page, past_page = QWidget(), QWidget()
        summary = QVBoxLayout(summary_page)
        summary.setContentsMargins(16, 12, 16, 10)
        summary.addLayout(self._figures)
        summary.addSpacing(10)
        summary.addWidget(self.chart, stretch=1)
        summary.addWidget(label(legend.format(games=GAMES_AVERAGED), "caption"))
        past = QVBoxLayout(past_page)
        past.addWidget(self.table)
        past.addLayout(row(*self._chosen_buttons, None))
        self.tabs = QTabWidget()
        self.tabs.addTab(summary_page, tr("Summary"))
        self.tabs.addTab(past_page, tr("Past Games"))

        level_bar = QFrame()
        level_bar.setObjectName("bar")
        level_bar.setLayout(row(None, self._levels, None))
        export = button(tr("Export CSV…"), self._choose_export)
        reset = button(tr("Reset…"), self._confirm_reset)
        # Results that could not be erased from the file would come back.
        reset.setEnabled(not (services.store.problem or services.store.merging))
        layout = QVBoxLayout(self)
        layout.addWidget(level_bar)
        layout.addWidget(self.tabs)
        layout.addLayout(row(export, reset, None, close_button(self)))
        fit_to_screen(self, 780, 580)
        self.show_level(self._suits)
        self.tabs.setFocus()

    def show_level(self, suits: int) -> None:
        self._suits = suits
        self._levels.show_level(suits)
        results = self._services.store.results(suits)
        self._show_figures(
            {
                tr("All deals"): Summary.of(results),
                tr("Winnable"): Summary.of(r for r in results if r.winnable),
                tr("Random"): Summary.of(r for r in results if not r.winnable),
            }
        )
        self.chart.show_results([result for result in results if result.deal])
        self.past.show_results(results)
        self.table.selectRow(0)
        for each in self._chosen_buttons:
            each.setEnabled(bool(results))

    def export(self, path: Path) -> None:
        text = io.StringIO()
        write_csv(self._services.store.results(), text)
        # Excel needs the byte-order mark to see that this is UTF-8.
        write_file(self, path, text.getvalue().encode("utf-8-sig"))

    def _show_figures(self, summaries: dict[str, Summary]) -> None:
        while (item := self._figures.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        variants = sorted({name for each in summaries.values() for name in each.best_scores})
        for column, (heading, summary) in enumerate(summaries.items(), 1):
            self._figures.addWidget(
                label(heading, "caption"), 0, column, Qt.AlignmentFlag.AlignRight
            )
            for line, (caption, value) in enumerate(self._lines(summary, variants), 1):
                if column == 1:
                    self._figures.addWidget(label(caption), line, 0)
                figure = label(_NOTHING if value is None else str(value), "figure")
                figure.setAccessibleName(f"{caption}, {heading}: {figure.text()}")
                self._figures.addWidget(figure, line, column, Qt.AlignmentFlag.AlignRight)

    def _lines(self, summary: Summary, variants: list[str]) -> list[tuple[str, object]]:
        titles = {each.name: each.title for each in self._services.host.providers(SCORING)}
        best_score, seconds = tr("Best score ({scoring})"), summary.best_seconds
        return [
            (tr("Played"), summary.played),
            (tr("Won"), summary.won),
            (tr("Of those, assisted"), summary.assisted_wins),
            (
                tr("Win rate"),
                f"{summary.won / summary.played:.0%}" if summary.played else None,
            ),
            (tr("Winning streak"), summary.streak),
            (tr("Best streak"), summary.best_streak),
            *(
                (best_score.format(scoring=titles.get(name, name)), summary.best_scores.get(name))
                for name in variants
            ),
            (tr("Fewest moves"), summary.fewest_moves),
            (tr("Best time"), None if seconds is None else format_duration(seconds)),
        ]

    def _with_chosen(self, act: Callable[[Game], object]) -> None:
        result = self.past.result(max(self.table.currentIndex().row(), 0))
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
            self.show_level(self._suits)

        text = tr(
            "This erases the records and past games of every level, for good. "
            "Crowns and games under way stay."
        )
        ask(self, tr("Reset the statistics?"), text, {tr("Reset"): reset}, safe=False)


def _table_view(model: PastGames) -> QTableView:
    table = QTableView(showGrid=False)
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
