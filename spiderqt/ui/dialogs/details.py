"""What the table and the win leave unsaid: the deal's name and kind, and the game's figures."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from spiderqt.engine.rules import RELAXED
from spiderqt.engine.words import luck_points
from spiderqt.i18n import tr
from spiderqt.progress.results import line_to_share
from spiderqt.ui.plates import FeltDialog, plate
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import (
    Columns,
    Page,
    button,
    close_button,
    fit_to_screen,
    label,
    listen,
    row,
)

_AWAITED = "…"


class DetailsDialog(FeltDialog):
    def __init__(self, parent: QWidget, app: QtApp, review: QAction, statistics: QAction) -> None:
        super().__init__(parent, tr("Details"))
        self._app = app
        self._game, over = app.session.game, app.session.over
        self._win = over if over and over.is_win else None
        self._facts = QGridLayout()
        self._facts.setColumnStretch(1, 1)
        self._facts.setHorizontalSpacing(16)
        self._facts.setVerticalSpacing(0)
        self._show_facts()
        buttons = []
        if self._game.name:
            buttons.append(button(tr("Copy Deal Name"), partial(self._copy, str(self._game.name))))
        if self._win:
            if self._win.is_stored and self._win.result.deal:
                buttons.append(button(tr("Copy Result"), self._copy_result))
                buttons[-1].setToolTip(tr("Copies a line to send to a friend"))
            buttons.append(button(tr("Review"), partial(self._leave_for, review)))
            buttons.append(button(tr("Statistics"), partial(self._leave_for, statistics)))
            listen(self._win.changed, self._show_facts)
        self.copied = label(name="feltText")
        self.lines.addWidget(Page(plate(self._facts)), stretch=1)
        if buttons:
            self.lines.addWidget(Columns(*buttons, gap=8))
        self.lines.addLayout(row(self.copied, None, close_button(self)))
        listen(app.grades.found, self._show_facts)
        fit_to_screen(self, 700, 170 + 66 * self._facts.rowCount() // 2)

    def _show_facts(self) -> None:
        while item := self._facts.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for index, (name, value, meaning) in enumerate([*self._of_deal(), *self._of_win()]):
            figure = label(value, "title", wrap=True)
            figure.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._facts.addWidget(label(name, "figure"), 2 * index, 0)
            self._facts.addWidget(figure, 2 * index, 1)
            note = label(meaning, "caption", wrap=True)
            note.setAlignment(Qt.AlignmentFlag.AlignTop)
            note.setContentsMargins(0, 0, 0, 8)
            self._facts.addWidget(note, 2 * index + 1, 1)
            self._facts.setRowStretch(2 * index + 1, 1)

    def _of_deal(self) -> Iterator[tuple[str, str, str]]:
        game = self._game
        if game.name:
            yield tr("Deal"), str(game.name), tr("This name gives anyone the same cards.")
        else:
            yield tr("Deal"), tr("From a written position"), ""
        if game.name and (game.winnable or game.daily):
            grade = self._app.grades.to_show(game)
            meaning = tr("How hard this deal is, among those of its level")
            yield tr("Grade"), grade.caption if grade else _AWAITED, meaning
        if game.rules == RELAXED:
            meaning = tr("The stock deals onto empty piles too. The game counts apart.")
            yield "", tr("Relaxed rule"), meaning
        if game.assisted:
            yield "", tr("Assisted"), tr("A win still counts, but sets no record.")

    def _of_win(self) -> Iterator[tuple[str, str, str]]:
        if not (win := self._win):
            return
        par, accuracy, luck = win.result.par, win.result.accuracy, win.result.luck
        if par or not win.is_graded:
            meaning = tr("The moves that this deal takes, seeing every card.")
            yield tr("Par"), str(par or _AWAITED), meaning
        meaning = tr("How close your decisions came to the coach’s, from 0 to 100")
        yield tr("Accuracy"), _AWAITED if accuracy is None else str(accuracy), meaning
        meaning = tr("What the turned and dealt cards added to your chance of winning")
        yield tr("Luck"), _AWAITED if luck is None else luck_points(luck), meaning

    def _copy_result(self) -> None:
        if self._win:
            self._copy(line_to_share(self._win.result))

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.copied.setText(tr("Copied"))

    def _leave_for(self, command: QAction) -> None:
        self.accept()
        command.trigger()
