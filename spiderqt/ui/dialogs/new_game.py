"""Where a new game starts: its suits and its kind of deal, and what it would give up."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from spiderqt.i18n import tr
from spiderqt.progress.grades import GRADES, DealKind
from spiderqt.ui.board.board import Board
from spiderqt.ui.options import Option, Options, level_options
from spiderqt.ui.plates import FeltDialog, plate
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import button, fit_to_screen, label


class NewGameDialog(FeltDialog):
    def __init__(self, parent: QWidget, app: QtApp, board: Board) -> None:
        super().__init__(parent, tr("New Game"))
        self._app = app
        self.levels = Options(tr("Suits"), level_options(board), app.games.suits)
        kinds: list[Option[DealKind | None]] = [Option(kind, kind.caption) for kind in DealKind]
        kinds.insert(len(GRADES), Option(None, tr("Harder as I Win")))
        self.kinds = Options(tr("Kind of deal"), kinds, None, across=len(GRADES))
        self._meaning = label(name="caption", wrap=True)
        self._meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._cost = label(name="feltText", wrap=True)
        # The buttons keep their places as these change.
        self._meaning.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._start = button(tr("Start the Game"), self._deal, primary=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.addButton(self._start, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.rejected.connect(self.reject)
        self._cancel = buttons.button(QDialogButtonBox.StandardButton.Cancel)
        kind = label(tr("Kind of deal"), "title")
        page = plate(self.levels, kind, self.kinds, self._meaning, None, title=tr("Suits"))
        self.lines.addWidget(page, stretch=1)
        self.lines.addWidget(self._cost)
        self.lines.addWidget(buttons)
        self.levels.changed.connect(self._show_level)
        self.kinds.changed.connect(self._show_kind)
        self._show_level()
        (self._start if self._start.isDefault() else self._cancel).setFocus()
        fit_to_screen(self, 660)

    def _show_level(self) -> None:
        suits = self.levels.chosen
        self.kinds.choose(self._app.settings.chosen_kind(suits))
        self._show_kind()
        cost = self._app.games.cost_of_new(suits)
        self._cost.setText(cost)
        # Enter never gives up a game.
        (self._cancel if cost else self._start).setDefault(True)

    def _show_kind(self) -> None:
        settings, suits, kind = self._app.settings, self.levels.chosen, self.kinds.chosen
        if kind is DealKind.RANDOM:
            meaning = tr("Any shuffle. It may be impossible to win.")
        elif kind is DealKind.WINNABLE:
            meaning = tr("It can be won, but may be easy or hard.")
        elif kind is None:
            meaning = tr(
                "It can be won. Wins bring harder deals, and losses easier ones. Next: {grade}.",
                grade=settings.earned_grade(suits).caption,
            )
        else:
            meaning = tr("It can be won, and is graded among the deals of its level.")
        self._meaning.setText(meaning)

    def _deal(self) -> None:
        self.accept()
        self._app.games.new_of_kind(self.levels.chosen, self.kinds.chosen, warned=True)
