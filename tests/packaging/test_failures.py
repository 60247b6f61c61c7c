"""Failures at start-up and later, in a real process."""

import os
import subprocess
import sys

import pytest

from spiderqt import log

LATER = """
import threading
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from spiderqt.ui.window import Window

def show(window):
    def check():
        if "went wrong" in window.banner.text and not thread.is_alive():
            print(window.banner.text)
            QApplication.exit(0)

    thread = threading.Thread(target=lambda: {}["on a thread"])
    thread.start()
    for slot in (lambda: 1 / 0, lambda: QTimer.singleShot(0, check)):
        QTimer(window, interval=5, timeout=slot).start()

Window.show = show
"""
BROKEN_WINDOW = "from spiderqt.ui.window import Window; Window.__init__ = lambda *_: 1 / 0"
NO_MESSAGE_BOX = pytest.mark.skipif(sys.platform == "win32", reason="Qt waits in its own box")


def launch(sabotage, *arguments, stderr=subprocess.PIPE, **variables):
    program = f"import sys\n{sabotage}\nfrom spiderqt.cli.main import main\nsys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", program, *arguments],
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=os.environ | variables,
        encoding="utf-8",
        timeout=120,
    )


@pytest.fixture
def log_file(player_folder):
    return player_folder / "logs" / "spiderqt.log"


@pytest.mark.parametrize(
    ("sabotage", "platform", "cause"),
    [
        (BROKEN_WINDOW, "offscreen", "ZeroDivisionError"),
        ("sys.modules['PySide6.QtSvg'] = None", "offscreen", "PySide6.QtSvg"),
        pytest.param("", "no-such-platform", "no-such-platform", marks=NO_MESSAGE_BOX),
    ],
)
def test_a_failure_to_start_names_its_log(log_file, sabotage, platform, cause):
    result = launch(sabotage, QT_QPA_PLATFORM=platform)
    assert result.returncode == 1
    assert str(log_file) in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert cause in log_file.read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="the viewer is a shell script")
@pytest.mark.parametrize(
    ("sabotage", "arguments", "cause"),
    [
        ("", [], "spiderqt.log"),
        ("sys.modules['PySide6'] = None", [], "spiderqt.log"),
        ("sys.frozen = True", ["3-1"], "1, 2 or 4 suits"),
    ],
)
def test_without_a_terminal_or_qt_a_note_is_opened(tmp_path, sabotage, arguments, cause):
    viewer = tmp_path / "viewer"
    viewer.write_text(f'#!/bin/sh\ncp "${{1#file://}}" "{tmp_path}/shown"\n')
    viewer.chmod(0o755)
    variables = {"QT_QPA_PLATFORM": "no-such-platform", "BROWSER": str(viewer)}
    launch(sabotage, *arguments, stderr=subprocess.DEVNULL, **variables)
    assert cause in (tmp_path / "shown").read_text("utf-8")


def test_later_errors_are_logged_once_and_play_goes_on(log_file):
    result = launch(LATER, "1-1")
    assert result.returncode == 0, result.stderr
    assert str(log_file) in result.stdout
    assert log_file.read_text("utf-8").count("ZeroDivisionError") == 1
    assert "on a thread" in log_file.read_text("utf-8")


def test_commands_need_no_standard_streams():
    result = launch("sys.stdin = sys.stdout = sys.stderr = None", "solve", "1-1..2")
    assert result.returncode == 0


def test_a_full_log_is_started_afresh(log_file):
    log.record("First", "x" * log.LARGEST_BYTES)
    assert log.record("Second", "short") == log_file
    assert "First" not in log_file.read_text()
    assert "First" in log_file.with_suffix(".log.1").read_text()


def test_an_unwritable_log_is_no_second_failure(player_folder):
    player_folder.write_text("a file, where the folder should be")
    assert log.whereabouts(log.record("Heading", "detail")) == "No log could be written."
