"""Starts the window and runs it to the end."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import cast

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from spiderqt import __version__, i18n
from spiderqt.folders import data_folder
from spiderqt.i18n import tr
from spiderqt.play.choosing import Request
from spiderqt.ui import assets, error_reporting, language, memory
from spiderqt.ui.board import accessibility
from spiderqt.ui.instance import Instance
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.window import Window

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_AFTER_FIRST_FRAME_MILLISECONDS = 100


def run(
    request: Request,
    third_party: bool,
    report_fatal: Callable[[str], object] = print,
    language_given: bool = False,
) -> int:
    """An exception from here is a failure to start. Later ones are logged."""
    # Qt would abort, with advice to reinstall.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise OSError(tr("There is no display to open the window on."))
    with error_reporting.fatal_messages_to(report_fatal):
        app = QApplication(["spiderqt", "-style", "Fusion"])
    app.setApplicationName("SpiderQt")
    app.setApplicationVersion(__version__)
    # Wayland finds the window's icon and name by this.
    app.setDesktopFileName("spiderqt")
    folder = data_folder()
    instance = Instance(folder)
    if not instance.claim(request):
        return 0
    app.setWindowIcon(assets.icon("app", size=128))
    accessibility.install()
    game = QtApp(folder, third_party)
    chosen = language.preferred(game.preferences.language)
    language.apply(i18n.language() if language_given else chosen)

    with error_reporting.exceptions_to(game.notify):
        window = open_window(game, request)
        game.upkeep.checked.connect(instance.renew)
        QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, memory.start_collecting_garbage)
        QTimer.singleShot(
            _AFTER_FIRST_FRAME_MILLISECONDS, lambda: instance.listen(window.handle_launch)
        )
        status = _run_until_signalled(app)
        for close in (window.close_without_asking, game.close, window.keep_cards, instance.release):
            try:
                close()
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
    if window.starts_again:
        language.start_again(third_party)
    return status


def open_window(app: QtApp, request: Request) -> Window:
    window = Window(app)
    if sys.platform == "darwin":
        from spiderqt.ui import macos

        macos.add_menu_bar(window)
        macos.FinderOpener(window, cast(QApplication, QApplication.instance()))
    app.upkeep.begin()
    window.show()
    window.handle_launch(request)
    for later in (memory.give_back_large_blocks, app.offer_saved_study, app.games.supply.stock_up):
        app.tasks.after(later.__name__, _AFTER_FIRST_FRAME_MILLISECONDS / 1000, later)
    return window


def _run_until_signalled(app: QApplication) -> int:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: app.exit(0))
    with ExitStack() as stack:
        QTimer.singleShot(
            _AFTER_FIRST_FRAME_MILLISECONDS, lambda: stack.enter_context(_waking_on_signals())
        )
        return app.exec()


@contextmanager
def _waking_on_signals() -> Iterator[None]:
    """Python sees Ctrl+C only while it runs, so a socket wakes it from Qt's loop."""
    import socket

    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(1))
        yield
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
