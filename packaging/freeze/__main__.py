"""Builds the frozen app, and then the installers of the platform that it runs on."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

import PyInstaller.__main__

from freeze import debian, icons, licences, linux, macos, windows
from freeze.project import (
    APP,
    DIST,
    NATIVE,
    PACKAGING,
    ROOT,
    WORK,
    fresh_folder,
    limit_size,
    report,
)

LARGEST_LINUX_MEGABYTES = 60


def freeze_app() -> None:
    fresh_folder(WORK)
    icons.write_program_icons()
    licences.gather(WORK / "licences")
    places = ["--distpath", str(DIST), "--workpath", str(WORK)]
    spec = PACKAGING / "freeze" / "spiderqt.spec"
    PyInstaller.__main__.run(["--noconfirm", "--log-level", "WARN", *places, str(spec)])
    if sys.platform == "linux":
        linux.finish_app()
    elif sys.platform == "darwin":
        macos.check_signature()


def make_installers() -> list[Path]:
    if sys.platform == "win32":
        return windows.make_installers(NATIVE)
    if sys.platform == "darwin":
        return [macos.make_disk_image()]
    made = [linux.make_archive()]
    if debian.can_build():
        made.append(debian.make_package())
    else:
        print("No .deb was made, as only Debian and its kin can name the packages that it needs.")
    return [limit_size(file, LARGEST_LINUX_MEGABYTES) for file in made]


def main() -> None:
    parser = ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--app-only", action="store_true", help="make no installer")
    options = parser.parse_args()
    # Every user must be able to read what is installed.
    os.umask(0o022)
    # From the project's root, PyInstaller would take the source for the installed wheel.
    os.chdir(PACKAGING / "freeze")
    # The installers compress it all anyway, and the launch need not unpack each module.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    print("Freezing the app.", flush=True)
    freeze_app()
    print(f"Made {APP.relative_to(ROOT)}", flush=True)
    if not options.app_only:
        report(make_installers())


main()
