"""Pages of a dialog that make do with a small screen, large text or a wordy language."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

_GAP = 30


def scrolling(name: str) -> QScrollArea:
    """For a page that a small screen may not hold."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setAccessibleName(name)
    return area


class Page(QScrollArea):
    """For controls that large text may push off a small screen. It never scrolls sideways."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._content = content
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        width = self._content.minimumSizeHint().width()
        return QSize(width + self.verticalScrollBar().sizeHint().width(), 0)


class Columns(QWidget):
    """As many of its parts side by side as fit, and the rest below them."""

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._parts = parts
        self._across = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(_GAP // 2)
        self.setMinimumWidth(1)
        self._arrange(len(parts))

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = [part.minimumSizeHint().width() for part in self._parts]

        def needed(across: int) -> int:
            return sum(max(widths[column::across]) + _GAP for column in range(across)) - _GAP

        counts = range(len(widths), 1, -1)
        self._arrange(next((count for count in counts if needed(count) <= self.width()), 1))

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for index, part in enumerate(self._parts):
                self._grid.addWidget(part, *divmod(index, across))
                self._grid.setColumnStretch(index, int(index < across))
