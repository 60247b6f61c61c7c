"""Widgets and layouts that recur, at the player's text size. chrome.py styles them by name."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from types import MethodType
from typing import ParamSpec, cast

from PySide6.QtCore import QMargins, QObject, QRect, QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from spiderqt.play import events
from spiderqt.ui.assets import BUTTON_ICON

P = ParamSpec("P")
_SMALLEST_POINTS = 11
_WINDOW_FRAME = QMargins(10, 40, 10, 10)
_GAP = 30


def enlarge_font(percent: int = 100) -> None:
    font = QApplication.font()
    font.setPointSizeF(usual_points() * percent / 100)
    if font != QApplication.font():
        QApplication.setFont(font)


@cache
def usual_points() -> float:
    return max(QApplication.font().pointSizeF(), _SMALLEST_POINTS)


def enlarged(pixels: int) -> int:
    """A length that suits normal text, for the player's text size."""
    return round(pixels * QApplication.font().pointSizeF() / usual_points())


def label(text: str = "", name: str = "", wrap: bool = False) -> QLabel:
    """A label whose text is never markup, whoever wrote it."""
    result = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setObjectName(name)
    result.setText(text)
    return result


def button(text: str, clicked: Callable[[], object], primary: bool = False) -> QPushButton:
    result = QPushButton(text, autoDefault=False)
    result.setObjectName("primary" if primary else "")
    result.clicked.connect(lambda: clicked())
    return result


def tool_button(action: QAction, text: bool = False) -> QToolButton:
    """A click on one leaves the keyboard with the board."""
    result = QToolButton()
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setIconSize(QSize(BUTTON_ICON, BUTTON_ICON))
    result.setDefaultAction(action)
    show_text(result, text)
    return result


def show_text(tool: QToolButton, text: bool) -> None:
    style = Qt.ToolButtonStyle
    tool.setToolButtonStyle(style.ToolButtonTextBesideIcon if text else style.ToolButtonIconOnly)


def row(*parts: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    """None stretches."""
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def _filled(
    layout: QBoxLayout, parts: Iterable[QWidget | QLayout | None], spacing: int
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def centred(text: str = "", name: str = "", wrap: bool = False) -> QLabel:
    result = label(text, name, wrap)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def present(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def close_button(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    return buttons


def room_on_screen(widget: QWidget) -> QRect:
    return widget.screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)


def fit_to_screen(dialog: QDialog, width: int, height: int = 0) -> None:
    """The size is for normal text, and grows with it. Wrapped lines get the height they need."""
    room = room_on_screen(dialog)
    dialog.ensurePolished()
    width = min(enlarged(width), room.width())
    dialog.resize(width, min(max(enlarged(height), dialog.heightForWidth(width)), room.height()))
    if dialog.isVisible():
        place = dialog.geometry()
        place.moveCenter(room.center())
        dialog.setGeometry(place)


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
        self.show_content(content)

    def show_content(self, content: QWidget) -> None:
        self._content = content
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        width = self._content.minimumSizeHint().width()
        return QSize(width + self.verticalScrollBar().sizeHint().width(), 0)


class Columns(QWidget):
    """As many of its parts side by side as fit, and the rest below them."""

    def __init__(self, *parts: QWidget, gap: int = _GAP, most: int = 0) -> None:
        super().__init__()
        self._parts = parts
        self._gap = gap
        self._most = most or len(parts)
        self._across = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(gap)
        self._grid.setVerticalSpacing(min(gap, _GAP // 2))
        self.setMinimumWidth(1)
        self._arrange(self._most)

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = [part.minimumSizeHint().width() for part in self._parts]

        def needed(across: int) -> int:
            return (
                sum(max(widths[first::across]) + self._gap for first in range(across)) - self._gap
            )

        counts = range(min(self._most, len(widths)), 1, -1)
        self._arrange(next((count for count in counts if needed(count) <= self.width()), 1))

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for index, part in enumerate(self._parts):
                self._grid.addWidget(part, *divmod(index, across))
                self._grid.setColumnStretch(index, int(index < across))


def listen(signal: events.Signal[P], method: Callable[P, object]) -> None:
    """Connects one of the game's signals to a method, for as long as its Qt object lives."""
    owner = cast(QObject, cast(MethodType, method).__self__)
    signal.connect(method)
    owner.destroyed.connect(lambda: signal.disconnect(method))
