"""Logs what nobody expected, and tells the player without ending the game."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from spiderqt.i18n import tr


def show_box(text: str, instead: Callable[[str], object]) -> None:
    """Waits for it to be closed. If Qt cannot reach the display, calls `instead` and exits."""
    from PySide6.QtWidgets import QMessageBox

    with fatal_messages_to(lambda _cause: instead(text)):
        _app = QApplication.instance() or QApplication(["spiderqt"])
    if QApplication.platformName() == "offscreen":
        return
    box = QMessageBox(QMessageBox.Icon.Critical, "SpiderQt", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


@contextmanager
def fatal_messages_to(report: Callable[[str], object]) -> Iterator[None]:
    """Qt aborts when it cannot reach the display, and gives the reason only in its warnings."""
    messages: list[str] = []

    def receive(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            report("Qt cannot use the display: " + "\n".join([*messages, message]))
            os._exit(1)
        messages.append(message)

    previous = qInstallMessageHandler(receive)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
        for message in messages:
            print(message, file=sys.stderr)


@contextmanager
def exceptions_to(show: Callable[[str], object]) -> Iterator[None]:
    """Covers Qt's slots and event handlers, and every thread. `show` is called on any."""
    seen: set[tuple[object, ...]] = set()

    def receive(error: BaseException | None) -> None:
        # Imported here, so that the first frame does not wait for them.
        import traceback

        from spiderqt import log

        if error is None or isinstance(error, SystemExit):
            return
        # A fault in painting comes back with every frame, the banner's own included.
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault = (type(error), *places[-1:])
        if fault in seen:
            return
        seen.add(fault)
        traceback.print_exception(error)
        path = log.record("Unexpected error", error)
        text = tr(
            "Something went wrong, but you can play on. {details}", details=log.whereabouts(path)
        )
        show(text)

    previous = sys.excepthook, threading.excepthook
    sys.excepthook = lambda _type, error, _traceback: receive(error)
    threading.excepthook = lambda details: receive(details.exc_value)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = previous
