"""Compiles the wheel on Linux, and then freezes or tests it in a Windows Python under Wine."""

from __future__ import annotations

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from freeze import windows
from freeze.project import PACKAGING, ROOT, WINDOWS, fresh_folder, report
from run import forget_built_files
from smoke.screen import virtual_screen
from wine import prefix, tools
from wine.prefix import TESTS_LEFT_OUT, Wine, windows_path

_PINS = PACKAGING / "freeze/requirements.txt"


def build_wheel() -> Path:
    print("Compiling the wheel for Windows.", flush=True)
    forget_built_files()
    folder = fresh_folder(tools.FOLDER / "wheel")
    # Without isolation the compiler stays in one place, and so finds what it compiled before.
    subprocess.run(
        [
            *(str(tools.host_python()), "-m", "pip", "wheel", "--quiet", "--no-deps"),
            *("--no-build-isolation", "--config-settings=--build-option=--plat-name=win_amd64"),
            *("--wheel-dir", str(folder), str(ROOT)),
        ],
        env=os.environ | {"SPIDERQT_WINDOWS_PYTHON": str(tools.windows_python())},
        check=True,
    )
    # Or the next wheel for Linux would take up this one's modules.
    forget_built_files()
    return next(folder.glob("*.whl"))


def make_environment(wine: Wine, name: str, *requirements: str) -> Path:
    """Returns its interpreter. uv, unlike pip, can choose packages for another system."""
    folder = tools.FOLDER / name
    python = tools.windows_python() / "python.exe"
    wine.run(python, "-m", "venv", "--without-pip", windows_path(fresh_folder(folder)))
    subprocess.run(
        [
            *(str(tools.host_python()), "-m", "uv", "pip", "install", "--quiet", "--no-build"),
            *("--python-platform", "windows", "--python-version", tools.PYTHON_VERSION),
            *("--target", str(folder / "Lib/site-packages"), "--requirement", str(_PINS)),
            *("--refresh-package", "spiderqt", *requirements),
        ],
        check=True,
    )
    return folder / "Scripts/python.exe"


def build(wine: Wine, wheel: Path, app_only: bool) -> None:
    python = make_environment(wine, "freezing", str(wheel))
    wine.run(
        *(python, "-u", "-P", "-m", "freeze", "--app-only"),
        PYTHONPATH=windows_path(PACKAGING),
        # conda keeps SQLite, OpenSSL and libffi here, where PyInstaller must find them.
        WINEPATH=windows_path(tools.windows_python() / "Library/bin"),
    )
    if not app_only:
        report(windows.make_installers(WINDOWS))


def test(wine: Wine, wheel: Path, arguments: list[str]) -> None:
    python = make_environment(wine, "testing", f"{wheel}[dev]")
    arguments = [f"--ignore={TESTS_LEFT_OUT}", *arguments]
    # The source in the working folder has no kernel for Windows, so it must not be imported.
    wine.run(python, "-u", "-m", "pytest", *arguments, PYTHONSAFEPATH="1")


def main() -> None:
    task, *arguments = sys.argv[1:]
    parser = ArgumentParser(prog="run.py build --windows", description=__doc__)
    parser.add_argument("--app-only", action="store_true", help="make no installer")
    options = parser.parse_args(arguments if task == "build" else [])
    try:
        wheel = build_wheel()
        with virtual_screen() as screen, prefix.running(screen.display) as wine:
            if task == "build":
                build(wine, wheel, options.app_only)
            else:
                test(wine, wheel, arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed with status {error.returncode}: {' '.join(map(str, error.cmd))}")


main()
