"""Keeps a key that is held down from answering the question that it has just raised."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit

_CONFIRMING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Escape)


class HeldKeyGuard(QObject):
    """Watches each window that gains the focus. Filtering the whole program would slow frames."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
            return False
        typing = event.key() == Qt.Key.Key_Space and isinstance(
            QApplication.focusWidget(), QLineEdit
        )
        return event.key() in _CONFIRMING and not typing

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
