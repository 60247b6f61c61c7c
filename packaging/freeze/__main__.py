"""Builds the frozen app, and then the installers of the platform that it runs on."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

import PyInstaller.__main__

from freeze import debian, icons, licences, linux, macos, windows
from freeze.project import APP, DIST, PACKAGING, ROOT, WORK, fresh_folder

LARGEST_LINUX_BYTES = 60_000_000


def freeze_app() -> None:
    fresh_folder(WORK)
    icons.write_program_icons()
    licences.gather(WORK / "licences")
    places = ["--distpath", str(DIST), "--workpath", str(WORK)]
    spec = PACKAGING / "freeze" / "spiderqt.spec"
    PyInstaller.__main__.run(["--noconfirm", "--log-level", "WARN", *places, str(spec)])
    if sys.platform == "linux":
        linux.finish_app()


def make_installers() -> list[Path]:
    if sys.platform == "win32":
        return [windows.make_installer()]
    if sys.platform == "darwin":
        return [macos.make_disk_image()]
    made = [linux.make_archive()]
    if debian.can_build():
        made.append(debian.make_package())
    else:
        print("No .deb was made, as only Debian and its kin can name the packages that it needs.")
    for file in made:
        if file.stat().st_size > LARGEST_LINUX_BYTES:
            sys.exit(f"{file.name} is over the limit of {LARGEST_LINUX_BYTES // 10**6} MB.")
    return made


def main() -> None:
    parser = ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--app-only", action="store_true", help="make no installer")
    options = parser.parse_args()
    # Every user must be able to read what is installed.
    os.umask(0o022)
    # From the project's root, PyInstaller would take the source for the installed wheel.
    os.chdir(PACKAGING / "freeze")
    print("Freezing the app.", flush=True)
    freeze_app()
    print(f"Made {APP.relative_to(ROOT)}", flush=True)
    for file in [] if options.app_only else make_installers():
        print(f"Made {file.relative_to(ROOT)} ({file.stat().st_size / 1e6:.1f} MB)")


main()
