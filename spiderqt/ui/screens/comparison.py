"""Lists the player's move and the steps of a better way, tagged as they are on the board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from spiderqt.i18n import tr
from spiderqt.play.events import Step
from spiderqt.ui.board.arrows import colour_of, paint_tag, tag_of, tag_size
from spiderqt.ui.board.drawing import blank, painting
from spiderqt.ui.panel import Panel, unbroken
from spiderqt.ui.widgets import label


class Comparison:
    """Fills a panel's three sections: your move, the better way, and why."""

    def __init__(self, panel: Panel) -> None:
        self._sections = panel.sections
        self._parts: list[tuple[QBoxLayout, QWidget]] = []
        self.spoken = ""

    def compare(self, steps: Sequence[Step], reason: str) -> None:
        for section, part in self._parts:
            section.removeWidget(part)
            part.hide()
            part.deleteLater()
        self._parts, self.spoken = [], ""
        if not steps:
            return
        yours, *better = map(_row, steps)
        why = [_heading(tr("Why")), label(unbroken(reason), wrap=True)]
        contents = ([yours], [_heading(tr("The better way")), *better], why)
        for section, parts in zip(self._sections, contents, strict=True):
            for part in parts:
                self._parts.append((section, part))
                section.addWidget(part)
                part.show()
        told = [f"{tag_of(step)}: {step.text}. {step.gain}" for step in steps]
        self.spoken = "\n".join((told[0], tr("The better way"), *told[1:], reason))


def _heading(text: str) -> QWidget:
    heading = label(text, "figure", wrap=True)
    heading.setContentsMargins(0, 2, 0, 0)
    return heading


def _row(step: Step) -> QWidget:
    row = QWidget()
    grid = QGridLayout(row)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(5)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(1, 1)
    grid.addWidget(_Tag(step), 0, 0, 1 + bool(step.gain), 1, Qt.AlignmentFlag.AlignTop)
    grid.addWidget(label(unbroken(step.text), wrap=True), 0, 1)
    if step.gain:
        grid.addWidget(label(step.gain, "caption", wrap=True), 1, 1)
    return row


class _Tag(QWidget):
    def __init__(self, step: Step) -> None:
        super().__init__()
        self._step = step

    def sizeHint(self) -> QSize:
        return tag_size(tag_of(self._step), self.fontMetrics().height() + 2).toSize() + QSize(2, 2)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        step, size = self._step, (self.width(), self.height())
        picture = _picture_of_tag(tag_of(step), colour_of(step), size, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)


@lru_cache(maxsize=16)
def _picture_of_tag(text: str, colour: str, size: tuple[int, int], pixel_ratio: float) -> QPixmap:
    """Kept, as Qt's outline of a letter varies a little with the text that it drew before."""
    picture = blank(QSizeF(*size), pixel_ratio)
    with painting(picture) as painter:
        paint_tag(painter, QRectF(0, 0, *size).adjusted(1, 1, -1, -1), text, colour)
    return picture
