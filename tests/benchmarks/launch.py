"""Times the launch and measures memory and idle CPU, beside KPatience if it is installed.

Needs an X display with a window manager, and xdotool.

    python tests/benchmarks/launch.py [PROGRAM]
"""

import os
import shutil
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


def window_of(process):
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
    while not (found := subprocess.run(search, capture_output=True).stdout.split()):
        if process.poll() is not None:
            sys.exit(f"{process.args[0]} ended with status {process.returncode}, and no window")
        time.sleep(0.005)
    return int(found[-1])


def wait_for_cards(window):
    """Until a line across the piles is white in places, as only card faces are."""
    screen = QGuiApplication.primaryScreen()
    while True:
        line = screen.grabWindow(window, 0, 220, 700, 1).toImage()
        if 100 < sum(line.pixelColor(x, 0).lightness() > 240 for x in range(line.width())) < 690:
            return
        time.sleep(0.005)


@contextmanager
def launched(command, cards):
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            window = window_of(process)
            if cards:
                wait_for_cards(window)
            yield psutil.Process(process.pid), window, time.perf_counter() - began
        finally:
            process.terminate()


def cpu_seconds(process):
    return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(recursive=True)])


def at_rest(name, command):
    with launched(command, cards=False) as (process, window, _):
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
    programs = {"SpiderQt to cards": (sys.argv[1:] or [sys.executable, "-m", "spiderqt"], True)}
    if kpat := shutil.which("kpat") or shutil.which("kpat", path="/usr/games"):
        programs["KPatience to a window"] = ([kpat, "--gametype", "spider"], False)
    times = {name: [] for name in programs}
    for run in range(RUNS + 1):
        for name, (command, cards) in programs.items():
            with launched(command, cards) as (_, _, seconds):
                # The very first launch fills caches, and is left out.
                if run:
                    times[name].append(seconds)
                time.sleep(0.5)
    for name, (command, _) in programs.items():
        print(
            f"{name}: median {statistics.median(times[name]):.2f} s, best {min(times[name]):.2f} s"
        )
        at_rest(name.split()[0], command)
    if kpat:
        ours, theirs = map(statistics.median, times.values())
        print(f"Launch: {ours / theirs:.2f} of KPatience's")


if __name__ == "__main__":
    app = QGuiApplication()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, SPIDERQT_HOME=home)
        main()
