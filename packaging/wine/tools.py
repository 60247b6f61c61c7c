"""Fetches what Wine lacks: a Windows Python, and the Linux programs that build for it."""

from __future__ import annotations

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from freeze.project import PACKAGING, ROOT
from run import install_into

FOLDER = ROOT / "build" / "wine"
# Later ones call CopyFile2, which Wine 8 lacks.
PYTHON_VERSION = "3.11"


@cache
def host_python() -> Path:
    install_into(FOLDER / "tools", "--requirement", str(PACKAGING / "wine/requirements.txt"))
    return FOLDER / "tools/bin/python"


def windows_python() -> Path:
    folder = conda_package("python", PYTHON_VERSION)
    # micromamba puts pip in lib/, and to Windows that is the same name as Lib/.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    return folder


def conda_package(name: str, version: str) -> Path:
    """The folder of a Windows package from conda-forge, with all that it depends on."""
    folder = FOLDER / f"{name}-{version}"
    if not (folder / "complete").exists():
        shutil.rmtree(folder, ignore_errors=True)
        subprocess.run(
            [
                *("micromamba", "create", "--quiet", "--yes", "--platform", "win-64"),
                *("--override-channels", "--channel", "conda-forge"),
                *("--prefix", str(folder), f"{name}={version}"),
            ],
            env=os.environ | {"MAMBA_ROOT_PREFIX": str(FOLDER / "downloads")},
            check=True,
        )
        (folder / "complete").touch()
    return folder
