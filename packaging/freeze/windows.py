"""Makes the Windows installer with Inno Setup."""

from __future__ import annotations

import os
import platform
import shutil
import sys
from pathlib import Path

from freeze.project import APP, AUTHORS, PACKAGING, WORK, artefact, run
from spiderqt import __version__


def version_resource() -> object:
    """What Explorer and Task Manager show for the programs."""
    from packaging.version import Version
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    fields = {
        "CompanyName": AUTHORS,
        "FileDescription": "SpiderQt",
        "FileVersion": __version__,
        "ProductName": "SpiderQt",
        "ProductVersion": __version__,
    }
    # US English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


def make_installer() -> Path:
    installer = artefact("-setup.exe")
    settings = {
        "Version": __version__,
        "Authors": AUTHORS,
        "Architecture": "arm64" if platform.machine() == "ARM64" else "x64compatible",
        "App": APP,
        "Icon": WORK / "spiderqt.ico",
    }
    defines = [f"/D{name}={value}" for name, value in settings.items()]
    output = [f"/O{installer.parent}", f"/F{installer.stem}"]
    run(_compiler(), "/Q", *defines, *output, PACKAGING / "windows" / "spiderqt.iss")
    return installer


def _compiler() -> str:
    places = [os.environ.get(name, "") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
    places.append(str(Path(os.environ["LOCALAPPDATA"], "Programs")))
    folders = [str(folder) for place in places for folder in Path(place).glob("Inno Setup *")]
    found = shutil.which("ISCC", path=os.pathsep.join([os.environ["PATH"], *folders]))
    if not found:
        sys.exit("Run this, then try again:\n  winget install JRSoftware.InnoSetup")
    return found
