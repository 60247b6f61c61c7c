"""A slider over the moves of a game. In a review it is the graph of the odds."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider

from spiderqt.game.review.fair import Report
from spiderqt.i18n import tr

_INSET = 9
_MARKER = 6.5
_MISTAKE = QColor("#e0483c")
_LUCK = QColor("#3d8fe0")


class Timeline(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setPageStep(10)
        self.setMinimumWidth(4 * _INSET)
        self.setAccessibleName(tr("Move"))
        self._report: Report | None = None

    def show_report(self, report: Report | None) -> None:
        self._report = report
        self.setFixedHeight(self.fontMetrics().height() * (5 if report else 2))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, plot = event.position().x(), self._plot
        move = round((x - plot.left()) / plot.width() * self.maximum())
        # A marker is easier to hit than one move among hundreds.
        near = [n for n in self._marked_moves() if abs(self._point(n, 0).x() - x) <= _MARKER]
        self.sliderPressed.emit()
        self.setSliderPosition(min(near, key=lambda n: abs(n - move), default=move))

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, plot = self.palette(), self._plot
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._report:
                self._paint_odds(painter, self._report)
            else:
                painter.setPen(QPen(palette.mid(), 6, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(self._point(0, 0.5), self._point(self.maximum(), 0.5))
            x = self._point(self.value(), 0).x()
            painter.setPen(
                QPen(palette.text(), 4 if self.hasFocus() else 3, c=Qt.PenCapStyle.RoundCap)
            )
            painter.drawLine(QPointF(x, plot.top() - 4), QPointF(x, plot.bottom() + 2))
            if self._report:
                self._paint_markers(painter, self._report)

    @property
    def _plot(self) -> QRectF:
        legend = self.fontMetrics().height() if self._report else 0
        return QRectF(self.rect()).adjusted(_INSET, _INSET, -_INSET, -legend - 4)

    def _marked_moves(self) -> list[int]:
        report = self._report or Report()
        return [each.index for each in report.mistakes] + [each.moves for each in report.strokes]

    def _point(self, move: float, chance: float) -> QPointF:
        plot = self._plot
        share = move / max(self.maximum(), 1)
        return QPointF(plot.left() + plot.width() * share, plot.bottom() - plot.height() * chance)

    def _paint_odds(self, painter: QPainter, report: Report) -> None:
        palette = self.palette()
        painter.fillRect(self._plot, palette.base())
        painter.setPen(QPen(palette.mid(), 1, Qt.PenStyle.DashLine))
        painter.drawLine(self._point(0, 0.5), self._point(self.maximum(), 0.5))
        # Half-way points part what a move cost from what its new card then brought.
        chances: dict[float, float] = dict(enumerate(report.odds))
        chances |= {each.index + 0.5: each.after for each in report.mistakes}
        chances |= {s.moves - 0.5: report.odds[s.moves] - s.luck for s in report.strokes}
        curve = [self._point(move, chance) for move, chance in sorted(chances.items())]
        fill = QColor(palette.highlight().color())
        fill.setAlphaF(0.3)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        if curve:
            painter.drawPolygon(
                QPolygonF([self._point(0, 0), *curve, self._point(len(report.odds) - 1, 0)])
            )
            painter.setPen(QPen(palette.highlight(), 2))
            painter.drawPolyline(QPolygonF(curve))

    def _paint_markers(self, painter: QPainter, report: Report) -> None:
        for stroke in report.strokes:
            self._paint_luck(painter, self._point(stroke.moves, report.odds[stroke.moves]))
        for mistake in report.mistakes:
            self._paint_mistake(painter, self._point(mistake.index, report.odds[mistake.index]))
        metrics, x = self.fontMetrics(), float(_INSET)
        middle = self.height() - metrics.height() / 2 - 1
        for paint, text in (
            (None, tr("Chance of winning")),
            (self._paint_mistake, tr("Mistake")),
            (self._paint_luck, tr("Good or bad luck")),
        ):
            if x + 3 * _MARKER * bool(paint) + metrics.horizontalAdvance(text) > self.width():
                break
            if paint:
                paint(painter, QPointF(x + _MARKER, middle))
                x += 3 * _MARKER
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(QPointF(x, self.height() - metrics.descent() - 1), text)
            x += metrics.horizontalAdvance(text) + 3 * _MARKER

    def _paint_mistake(self, painter: QPainter, at: QPointF) -> None:
        corners = [QPointF(-_MARKER, -_MARKER), QPointF(_MARKER, -_MARKER), QPointF(0, _MARKER)]
        painter.setPen(QPen(self.palette().base(), 1))
        painter.setBrush(_MISTAKE)
        painter.drawPolygon(QPolygonF(corners).translated(at))

    def _paint_luck(self, painter: QPainter, at: QPointF) -> None:
        painter.setPen(QPen(_LUCK, 2.5))
        painter.setBrush(self.palette().base())
        painter.drawEllipse(at, _MARKER - 2, _MARKER - 2)
