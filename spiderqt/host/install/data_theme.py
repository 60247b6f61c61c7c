"""Reads a theme that has no code: art, and perhaps a theme.toml."""

from __future__ import annotations

import difflib
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from spiderqt.api import CardTheme
from spiderqt.engine.text import quote
from spiderqt.host import providers
from spiderqt.host.checks import check_api
from spiderqt.host.failures import Failure
from spiderqt.host.install.manifest import read_manifest
from spiderqt.host.kinds import THEME
from spiderqt.host.records import Plugin
from spiderqt.host.registry.distributions import new_plugin, plugin_name
from spiderqt.host.themes import layouts
from spiderqt.host.themes.art import check_art

_CODE = {".py", ".pyc", ".pyw", ".pyd", ".pth", ".so", ".dll", ".dylib", ".exe", ".sh", ".bat"}
_KEYS = [*(field.name for field in fields(CardTheme)), "version", "author", "requires_api"]


def read_theme(folder: Path, file_name: str) -> Plugin:
    """`file_name` names a theme that does not name itself."""
    for file in sorted(folder.rglob("*")):
        if file.suffix.lower() in _CODE:
            raise Failure(f"a theme may hold no code, and this holds {quote(file.name)}")
    root = folder
    # Zipping a folder puts that folder inside the zip.
    while len(inside := list(root.iterdir())) == 1 and inside[0].is_dir():
        root = inside[0]
    settings = _settings(root)
    title = settings.pop("title", None) or settings.get("name") or file_name.replace("_", " ")
    name = plugin_name(str(settings.pop("name", file_name)))
    version, author = settings.pop("version", ""), settings.pop("author", "")
    theme = CardTheme(name, title, _art(root, settings.pop("art", None)), **settings)
    info = providers.describe(THEME, theme, folder)
    check_art(theme)
    return replace(new_plugin(name, version, author, theme.description), providers=(info,))


def _settings(root: Path) -> dict[str, Any]:
    # Notepad adds .txt, and Explorer then hides it.
    names = ("theme.toml", "theme.toml.txt")
    manifest = next((file for file in sorted(root.iterdir()) if file.name.lower() in names), None)
    settings = read_manifest(manifest) if manifest else {}
    settings = {key.lower().replace("-", "_"): value for key, value in settings.items()}
    check_api(settings.pop("requires_api", 1))
    for key in settings:
        if key not in _KEYS:
            nearest = difflib.get_close_matches(key, _KEYS, 1)
            advice = f"did it mean {nearest[0]}?" if nearest else f"it takes {', '.join(_KEYS)}"
            raise Failure(f"theme.toml has no setting named {quote(key)}; {advice}")
    return settings


def _art(root: Path, named: object) -> Path:
    if named is not None:
        name = str(named).replace("\\", "/")
        if ":" in name or name.startswith("/") or ".." in name.split("/") or "\0" in name:
            raise Failure(f"its art lies outside the theme: {quote(name)}")
        return root / name
    files = sorted(root.rglob("*"))
    if backs := [file for file in files if file.stem.lower() == "back" and file.is_file()]:
        return backs[0].parent
    sheets = [file for file in files if file.suffix.lower() in layouts.SVG_SUFFIXES]
    if len(sheets) != 1:
        raise Failure(
            "it is not a theme: that is one SVG deck, or pictures named AS to KD and back"
        )
    return sheets[0]
