"""Times the launch beside that of a bare PySide6 window, and measures memory and idle CPU.

Needs an X display with a window manager, and xdotool.

    python tests/benchmarks/launch.py [PROGRAM]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import psutil
from PySide6.QtGui import QGuiApplication

RUNS = 21
IDLE_SECONDS = 20
# Maximised, as the game opens.
BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication(["bare"])
window = QWidget()
window.setStyleSheet("background: white")
window.showMaximized()
app.exec()
"""


def window_of(process):
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
    while not (found := subprocess.run(search, capture_output=True).stdout.split()):
        if process.poll() is not None:
            sys.exit(f"{process.args[0]} ended with status {process.returncode}, and no window")
        time.sleep(0.005)
    return int(found[-1])


def wait_for_paint(window):
    """Until a line across it has white in it, as card faces and the bare window have."""
    screen = QGuiApplication.primaryScreen()
    while True:
        line = screen.grabWindow(window, 0, 220, 700, 1).toImage()
        if sum(line.pixelColor(x, 0).lightness() > 240 for x in range(0, line.width(), 10)) > 10:
            return
        time.sleep(0.005)


@contextmanager
def launched(command):
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            window = window_of(process)
            wait_for_paint(window)
            yield psutil.Process(process.pid), window, time.perf_counter() - began
        finally:
            process.terminate()


def cpu_seconds(process):
    return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(recursive=True)])


def at_rest(name, command):
    with launched(command) as (process, window, _):
        subprocess.run(["xdotool", "windowsize", str(window), "1920", "1080"])
        time.sleep(2)
        # A deal starts the clock, and a hint loads the search.
        subprocess.run(["xdotool", "windowactivate", "--sync", str(window), "key", "d", "h"])
        time.sleep(6)
        before = cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        used = (cpu_seconds(process) - before) / IDLE_SECONDS
        memory = sum(p.memory_info().rss for p in [process, *process.children(recursive=True)])
    print(f"{name}: {memory >> 20} MiB resident at 1080p, {used:.2%} of a core at rest")


def main():
    ours = sys.argv[1:] or [sys.executable, "-m", "spiderqt"]
    programs = {"SpiderQt": ours, "A bare window": [sys.executable, "-c", BARE]}
    # The first launch fills caches, and leaves a game to come back to.
    with launched([*ours, "4-1"]):
        time.sleep(2)
    times = {name: [] for name in programs}
    for _ in range(RUNS):
        for name, command in programs.items():
            with launched(command) as (_, _, seconds):
                times[name].append(seconds)
                time.sleep(0.3)
    for name, seconds in times.items():
        print(f"{name}: median {statistics.median(seconds):.3f} s, best {min(seconds):.3f} s")
    game, bare = map(statistics.median, times.values())
    print(f"Launch: {game / bare:.2f} times the bare window's")
    at_rest("SpiderQt", ours)


if __name__ == "__main__":
    app = QGuiApplication()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, SPIDERQT_HOME=home)
        main()
