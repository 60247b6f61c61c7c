"""A game's accuracy and luck, side by side."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from spiderqt.game.review.commentary import luck_points
from spiderqt.game.review.fair import Report
from spiderqt.i18n import tr
from spiderqt.ui.frame.header import Figure
from spiderqt.ui.widgets import row


class ReviewFigures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.accuracy = Figure(tr("Accuracy"), "bigFigure")
        self.accuracy.setToolTip(tr("How close your decisions came to the coach’s, from 0 to 100"))
        self.luck = Figure(tr("Luck"), "bigFigure")
        self.luck.setToolTip(tr("What the turned and dealt cards added to your chance of winning"))
        self.setLayout(row(self.accuracy, self.luck, spacing=14))
        self.show_report(Report())

    def show_report(self, report: Report) -> None:
        self.accuracy.show_value(report.accuracy if report.final else "…")
        self.luck.show_value(luck_points(report.luck) if report.final else "…")
