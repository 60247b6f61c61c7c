"""Starts the window and runs it to the end."""

from __future__ import annotations

import os
import signal
import socket
import sys

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from spiderqt import __version__
from spiderqt.folders import data_folder
from spiderqt.ui import assets
from spiderqt.ui.board import accessibility
from spiderqt.ui.instance import Instance
from spiderqt.ui.request import Request
from spiderqt.ui.services import Services
from spiderqt.ui.window import Window

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_AFTER_FIRST_FRAME_MILLISECONDS = 100
_SMALLEST_FONT_POINTS = 10


def run(request: Request, third_party: bool) -> int:
    # Qt would abort, with advice to reinstall.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise OSError("there is no display to open the window on")
    app = QApplication(["spiderqt", "-style", "Fusion"])
    app.setApplicationName("SpiderQt")
    app.setApplicationVersion(__version__)
    folder = data_folder()
    instance = Instance(folder)
    if not instance.claim(request):
        return 0
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_FONT_POINTS))
    app.setFont(font)
    app.setWindowIcon(assets.icon("app", sizes=(32, 128)))
    accessibility.install()
    services = Services(folder, third_party)
    window = Window(services)
    window.show()
    window.obey(request)
    QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, window.games.dealer.stock_up)
    QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, lambda: instance.listen(window.obey))
    try:
        return _run_until_signalled(app)
    finally:
        window.close()
        services.close()
        instance.release()


def _run_until_signalled(app: QApplication) -> int:
    """Python sees Ctrl+C only while it runs, so a socket wakes it from Qt's loop."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(1))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.exit(0))
        status = app.exec()
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
    return status
