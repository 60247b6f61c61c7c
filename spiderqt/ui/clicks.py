"""Makes a double click count as one, wherever its first half changes what is under the pointer."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

# Slow hands take longer over a double click than the system allows.
_REPEAT_MILLISECONDS = 650
_SAME_SPOT_PIXELS = 16
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Click(NamedTuple):
    point: QPointF
    milliseconds: int
    double: bool = False
    """Whether Qt took it for the second half of a double-click."""

    def repeats(self, first: Click | None, within: int = _REPEAT_MILLISECONDS) -> bool:
        """Whether it is the rest of a double or triple click that began with `first`."""
        if first is None:
            return False
        longest = max(within, QGuiApplication.styleHints().mouseDoubleClickInterval())
        soon = 0 <= self.milliseconds - first.milliseconds < longest
        return soon and QLineF(self.point, first.point).length() < _SAME_SPOT_PIXELS


class DoubleClickGuard(QObject):
    """Keeps the second half of a double click on Next Puzzle from pressing Show Solution.

    A button that stays in its place, as Undo does, can still be clicked quickly. The guard watches
    each window that gains the focus. Menus never do, and have it installed on them.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._first: Click | None = None
        self._caption: str | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() not in _PRESSES:
            return False
        click = Click(event.globalPosition(), event.timestamp())
        caption = _caption_at(click.point.toPoint())
        if click.repeats(self._first) and caption != self._caption:
            return True
        self._first, self._caption = click, caption
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def _caption_at(point: QPoint) -> str | None:
    """Of the button or the menu's entry, if there is one. An open menu takes every click."""
    widget = QApplication.widgetAt(point)
    if not isinstance(widget, QMenu) and QApplication.activePopupWidget():
        return None
    if isinstance(widget, QMenu):
        return entry.text() if (entry := widget.actionAt(widget.mapFromGlobal(point))) else None
    return widget.text() if isinstance(widget, QAbstractButton) else None
