"""The win rate and the accuracy, as running averages over the last games."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from spiderqt.game.breakdown import TrendPoint
from spiderqt.i18n import tr
from spiderqt.ui.award_widgets import per_cent

_DOT = 3.5
_SAMPLE = 26


class TrendChart(QWidget):
    def __init__(self, points: Sequence[TrendPoint]) -> None:
        super().__init__()
        self.setMinimumHeight(130)
        self.rates = [point.wins for point in points]
        self._accuracies = [point.accuracy for point in points]
        if points:
            self.setAccessibleName(tr("Recent win rate: {rate}", rate=per_cent(self.rates[-1])))

    @property
    def plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance(per_cent(1)) + 10
        return QRectF(self.rect()).adjusted(left, 10, -8, -metrics.height() - 10)

    def places(self, values: Sequence[float | None]) -> list[QPointF]:
        """The last game is at the right edge."""
        plot, steps = self.plot, max(len(values) - 1, 1)
        return [
            QPointF(
                plot.right() - plot.width() * (len(values) - 1 - index) / steps,
                plot.bottom() - plot.height() * value,
            )
            for index, value in enumerate(values)
            if value is not None
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        lines = (
            (tr("Win rate"), self.places(self.rates), QPen(palette.highlight(), 2.5)),
            (
                tr("Accuracy"),
                self.places(self._accuracies),
                QPen(palette.text(), 1.5, Qt.PenStyle.DashLine),
            ),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_scale(painter)
            left = self.plot.left()
            for name, places, pen in lines:
                if places:
                    left = self._paint_key(painter, left, name, pen)
                    painter.setPen(pen)
                    painter.drawPolyline(QPolygonF(places))
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(pen.brush())
                    painter.drawEllipse(places[-1], _DOT, _DOT)

    def _paint_scale(self, painter: QPainter) -> None:
        plot, palette = self.plot, self.palette()
        for share in (0, 0.5, 1):
            y = round(plot.bottom() - plot.height() * share) + 0.5
            painter.setPen(palette.mid().color())
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(palette.placeholderText().color())
            painter.drawText(
                QRectF(0, y - 12, plot.left() - 6, 24),
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                per_cent(share),
            )

    def _paint_key(self, painter: QPainter, left: float, name: str, pen: QPen) -> float:
        """Returns where the next may begin."""
        metrics = self.fontMetrics()
        middle = self.height() - metrics.height() / 2
        painter.setPen(pen)
        painter.drawLine(QLineF(left, middle, left + _SAMPLE, middle))
        painter.setPen(self.palette().placeholderText().color())
        painter.drawText(QPointF(left + _SAMPLE + 6, self.height() - metrics.descent()), name)
        return left + 2 * _SAMPLE + metrics.horizontalAdvance(name)
