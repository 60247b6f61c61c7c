"""A slider over the moves of a game, which shows the verdict on each."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from spiderqt.api import Verdict
from spiderqt.game.review import Findings
from spiderqt.i18n import tr

_KNOB = 9
_BAND = 18


class Timeline(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setPageStep(10)
        self.setAccessibleName(tr("Move"))
        self.setFixedHeight(_BAND + 14)
        self.findings: Findings | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _KNOB) / (self.width() - 2 * _KNOB)
        self.setSliderPosition(round(share * self.maximum()))
        self.sliderPressed.emit()

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            band = QRectF(_KNOB, (self.height() - _BAND) / 2, self.width() - 2 * _KNOB, _BAND)
            if self.findings:
                self._paint_verdicts(painter, band, self.findings)
            else:
                painter.fillRect(band.adjusted(0, 6, 0, -6), palette.mid())
            painter.setPen(QPen(palette.text(), 3 if self.hasFocus() else 1.5))
            painter.setBrush(palette.base())
            middle = QPointF(self._x(self.value(), band), band.center().y())
            painter.drawRoundedRect(QRectF(-5, -13, 10, 26).translated(middle), 4, 4)

    def _x(self, move: float, band: QRectF) -> float:
        return band.left() + band.width() * min(max(move / max(self.maximum(), 1), 0), 1)

    def _paint_verdicts(self, painter: QPainter, band: QRectF, findings: Findings) -> None:
        """Winnable is solid, lost is hatched and the rest is hollow; each is also named."""
        palette = self.palette()
        looks = {
            Verdict.WINNABLE: (tr("Winnable"), QColor("#23794a"), QColor("white")),
            Verdict.LOST: (tr("Lost"), QColor("#9c2f2f"), QColor("white")),
            Verdict.UNKNOWN: (tr("Not known"), palette.base().color(), palette.text().color()),
        }
        for verdict, (name, fill, ink) in looks.items():
            moves = [n for n in range(self.maximum() + 1) if findings.verdict(n) is verdict]
            if not moves:
                continue
            part = QRectF(band)
            part.setLeft(self._x(moves[0] - 0.5, band))
            part.setRight(self._x(moves[-1] + 0.5, band) if self.maximum() else band.right())
            painter.fillRect(part, fill)
            if verdict is Verdict.LOST:
                painter.fillRect(part, QBrush(QColor(0, 0, 0, 110), Qt.BrushStyle.BDiagPattern))
            if part.width() > self.fontMetrics().horizontalAdvance(name) + 8:
                painter.setPen(QPen(ink, 1))
                painter.drawText(part, Qt.AlignmentFlag.AlignCenter, name)
        painter.setPen(palette.mid().color())
        painter.drawRect(band)
