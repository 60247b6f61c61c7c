"""Recent form: a mark for each of the last games, under the running win rate."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from spiderqt.game.statistics import Result
from spiderqt.i18n import tr

GAMES_SHOWN = 40
GAMES_AVERAGED = 10
_MARK = 4.5


class FormChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(110)
        self._results: Sequence[Result] = ()
        self.rates: list[float] = []

    def show_results(self, results: Sequence[Result]) -> None:
        first = max(len(results) - GAMES_SHOWN, 0)
        self._results = results[first:]
        spans = (
            results[max(i + 1 - GAMES_AVERAGED, 0) : i + 1] for i in range(first, len(results))
        )
        self.rates = [sum(result.won for result in span) / len(span) for span in spans]
        won = sum(result.won for result in self._results)
        summary = tr("Recent form: won {won} of the last {games}")
        self.setAccessibleName(summary.format(won=won, games=len(self._results)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        plot = QRectF(self.rect()).adjusted(
            self.fontMetrics().horizontalAdvance("100%  "), 10, -8, -30
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for per_cent in (0, 50, 100):
                y = round(plot.bottom() - plot.height() * per_cent / 100) + 0.5
                painter.setPen(palette.mid().color())
                painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
                painter.setPen(palette.placeholderText().color())
                painter.drawText(
                    QRectF(0, y - 12, plot.left() - 6, 24),
                    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                    f"{per_cent}%",
                )
            points = [
                QPointF(
                    plot.left() + plot.width() * (index + 0.5) / GAMES_SHOWN,
                    plot.bottom() - plot.height() * rate,
                )
                for index, rate in enumerate(self.rates)
            ]
            painter.setPen(QPen(palette.highlight(), 2.5))
            painter.drawPolyline(QPolygonF(points))
            if points:
                painter.drawEllipse(points[-1], 2, 2)
            for point, result in zip(points, self._results, strict=True):
                self._paint_mark(painter, QPointF(point.x(), self.height() - 12), result)

    def _paint_mark(self, painter: QPainter, middle: QPointF, result: Result) -> None:
        palette = self.palette()
        if result.won:
            painter.setPen(QPen(palette.highlight(), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush if result.assisted else palette.highlight())
            painter.drawEllipse(middle, _MARK, _MARK)
        else:
            painter.setPen(QPen(palette.placeholderText(), 1.5))
            for corner in (QPointF(1, 1), QPointF(1, -1)):
                painter.drawLine(middle - corner * _MARK * 0.8, middle + corner * _MARK * 0.8)
