"""Tells what a plugin has come as, and has it unpacked. None of its code runs."""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from spiderqt.files import read_text
from spiderqt.host.failures import Failure
from spiderqt.host.install import archive, suffixes
from spiderqt.host.install.data_theme import NoDeck, read_theme
from spiderqt.host.install.project import read_project
from spiderqt.host.install.script import read_script
from spiderqt.host.install.wheel import read_wheel
from spiderqt.host.records import Plugin
from spiderqt.host.registry.distributions import NoEntryPoint
from spiderqt.host.themes.layouts import SVG_SUFFIXES
from spiderqt.i18n import tr


def unpack(path: Path, target: Path) -> Plugin:
    """Raises Failure or OSError."""
    if not path.exists():
        raise Failure(tr("There is no such file or folder."))
    # A browser numbers a second download, which is an upgrade and not another plugin.
    stem = re.sub(r"(?i)(\.tar)? ?(\(\d+\))?(\.tar)?$", "", path.stem, count=1)
    suffix, path = path.suffix.lower(), path.resolve()
    if path.is_dir():
        return _from_folder(path, target, path.name)
    if suffix not in suffixes.SUFFIXES or not path.is_file():
        endings = ", ".join(suffixes.SUFFIXES)
        raise Failure(
            tr("A plugin is a folder, or a file that ends in {endings}.", endings=endings)
        )
    if suffix == ".py":
        return read_script(path, target, stem)
    if suffix == ".whl":
        archive.extract(path, target, skip_links=False)
        return read_wheel(target)
    with TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as scratch:
        if suffix in SVG_SUFFIXES:
            archive.copy({path.name: path}, Path(scratch))
        else:
            archive.extract(path, Path(scratch), skip_links=True)
        return _from_folder(Path(scratch), target, stem)


def _from_folder(folder: Path, target: Path, name: str) -> Plugin:
    # Zipping a folder puts that folder inside the zip.
    while len(inside := _visible(folder)) == 1 and inside[0].is_dir():
        folder = inside[0]
    if any(folder.glob("*.dist-info/WHEEL")) and not (folder / "pyproject.toml").is_file():
        archive.copy({path.name: path for path in folder.iterdir()}, target)
        return read_wheel(target)
    if not (folder / "pyproject.toml").is_file():
        try:
            return read_theme(folder, target, name)
        except NoDeck:
            # A code host zips even a single file.
            if len(files := list(filter(_is_plugin_file, _visible(folder)))) == 1:
                return unpack(files[0], target)
            raise
    try:
        return read_project(folder, target)
    except NoEntryPoint as no_plugin:
        # It may be another program's project, with a deck among its files.
        try:
            return read_theme(folder, target, name)
        except NoDeck:
            raise no_plugin from None


def _is_plugin_file(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    suffix = path.suffix.lower()
    return suffix == ".whl" or (suffix == ".py" and "@hookimpl" in read_text(path))


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
