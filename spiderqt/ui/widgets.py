"""Small makers of the widgets that recur. Names such as `caption` are styled in chrome.py."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QWidget,
)

from spiderqt.ui.assets import BUTTON_ICON
from spiderqt.ui.text_size import enlarged

_WINDOW_FRAME = QMargins(10, 40, 10, 10)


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


def row(*parts: QWidget | QLayout | None, spacing: int = 8) -> QHBoxLayout:
    """None stretches."""
    layout = QHBoxLayout()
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


def close_button(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    return buttons


def fit_to_screen(dialog: QDialog, width: int, height: int = 0) -> None:
    """The size is for normal text, and grows with it. Wrapped lines get the height they need."""
    room = dialog.screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)
    dialog.ensurePolished()
    width = min(enlarged(width), room.width())
    dialog.resize(width, min(max(enlarged(height), dialog.heightForWidth(width)), room.height()))
    if dialog.isVisible():
        place = dialog.geometry()
        place.moveCenter(room.center())
        dialog.setGeometry(place)
