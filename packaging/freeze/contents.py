"""What goes into the frozen app, beyond what PyInstaller finds and short of all that it would."""

from __future__ import annotations

import os
import pkgutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path, PurePath

from packaging.requirements import Requirement

from freeze import messages
from spiderqt.host.registry.distributions import ALWAYS_PRESENT

# Plugins get all of the standard library but the parts for terminals, Tk and Python's own upkeep.
# That also leaves out the parts that link to GPL libraries.
LEFT_OUT = """
    _curses _curses_panel curses readline _dbm _gdbm nis ossaudiodev _crypt crypt
    _tkinter tkinter turtle turtledemo idlelib
    antigravity this distutils ensurepip lib2to3 pydoc_data test venv
    pip pkg_resources setuptools PIL Cython cython numpy pandas torch
""".split()  # noqa: SIM905

_QT_PLUGINS = """
    qxcb qwayland qwindows qcocoa qoffscreen
    xdg-shell adwaita bradient qxdgdesktopportal
    composeplatforminputcontextplugin ibusplatforminputcontextplugin
    qsvgicon
""".split()  # noqa: SIM905
# Windows 10 has these. PyInstaller would take copies from conda, or from Wine.
_PART_OF_WINDOWS = ("api-ms-win-", "bcryptprimitives", "ucrtbase.dll", "icuuc", "icudt")


def modules() -> list[str]:
    """Imports in the compiled kernel, and those of plugins, are invisible to PyInstaller."""
    names = sorted({*ALWAYS_PRESENT, *sys.stdlib_module_names} - {*LEFT_OUT})
    found = [module for name in names for module in _with_submodules(name)]
    # Windows has no time zones for zoneinfo to read.
    return [*found, "_cffi_backend", *(["tzdata"] if sys.platform == "win32" else [])]


def _with_submodules(name: str, folders: list[str] | None = None) -> Iterator[str]:
    """Reads the folders and imports nothing, as some modules act when imported."""
    if folders is None:
        if not (spec := util.find_spec(name)):
            return
        folders = list(spec.submodule_search_locations or [])
    yield name
    for module in pkgutil.iter_modules(folders):
        if module.name not in ("__main__", "test", "tests"):
            inner = [str(Path(folder, module.name)) for folder in folders if module.ispkg]
            yield from _with_submodules(f"{name}.{module.name}", inner)


def unpack_shiboken_support() -> Path:
    """Shiboken holds some modules as source, and compiles them at every start. We freeze them."""
    code = "import shiboken6; print(shiboken6.__path__[0])"
    environment = os.environ | {"SBK_EMBED": "no", "PYTHONIOENCODING": "utf-8"}
    package = subprocess.check_output([sys.executable, "-c", code], env=environment)
    folder = Path(package.decode().strip(), "files.dir")
    # It must exist, but serves only to write type stubs, and is the slowest of them to import.
    (folder / "shibokensupport/signature/lib/pyi_generator.py").write_bytes(b"")
    return folder


def shiboken_marker(work: Path) -> Path:
    """A file for the app's `files.dir`, as an empty folder would not be packed."""
    marker = work / "README.txt"
    text = "While this folder exists, Shiboken uses the frozen copy of its Python modules.\n"
    marker.write_text(text, encoding="utf-8")
    return marker


def distributions(name: str = "spiderqt") -> dict[str, metadata.Distribution]:
    """The game and all that it requires on this platform."""
    distribution = metadata.distribution(name)
    found = {distribution.name: distribution}
    for need in map(Requirement, distribution.requires or []):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            found |= distributions(need.name)
    return found


def is_wanted(destination: str) -> bool:
    path = PurePath(destination)
    if path.parent.suffix == ".dist-info":
        # Enough for a plugin's requirements to be checked. Others record where they were built.
        return path.name == "METADATA"
    if any(part.endswith(".dist-info") for part in path.parts):
        return False
    if path.parts[0] == "PySide6":
        if "imageformats" in path.parts:
            # Any of them may be a deck's. The one for PDF needs a library that the wheel lacks.
            return path.stem.removeprefix("lib") != "qpdf"
        if "plugins" in path.parts:
            return path.stem.removeprefix("lib") in _QT_PLUGINS
        if "translations" in path.parts:
            return path.stem in {f"qtbase_{code}" for code in messages.catalogues()}
        # The game draws without OpenGL.
        return path.name != "opengl32sw.dll"
    if path.name.lower().startswith(_PART_OF_WINDOWS):
        return False
    return path.suffix not in (".pxd", ".h", ".typed")
