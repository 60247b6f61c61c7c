"""A theme's optional theme.toml."""

from __future__ import annotations

import difflib
from dataclasses import fields
from pathlib import Path
from typing import Any

from spiderqt.engine.text import quote
from spiderqt.host.checks import check_api
from spiderqt.host.failures import Failure
from spiderqt.host.install.manifest import read_manifest
from spiderqt.host.kinds import ART_KINDS, THEME, Kind
from spiderqt.i18n import tr

# Notepad adds .txt, and Explorer then hides it.
_NAMES = ("theme.toml", "theme.toml.txt")


def read_settings(root: Path) -> tuple[Kind[Any], dict[str, Any]]:
    """What kind of art it describes, and its other keys. Any `art` becomes a Path."""
    manifest = next((file for file in sorted(root.iterdir()) if file.name.lower() in _NAMES), None)
    settings = read_manifest(manifest) if manifest else {}
    settings = {key.lower().replace("-", "_"): value for key, value in settings.items()}
    check_api(settings.pop("requires_api", 1))
    kind = _kind(settings.pop("kind", THEME.name))
    keys = [*(field.name for field in fields(kind.type)), "version", "author"]
    for key in settings:
        if key not in keys:
            raise _unknown(key, [*keys, "kind", "requires_api"])
    if "art" in settings:
        settings["art"] = _art(root, str(settings["art"]))
    return kind, settings


def _kind(name: object) -> Kind[Any]:
    for kind in ART_KINDS:
        if kind.name == name:
            return kind
    names = ", ".join(kind.name for kind in ART_KINDS)
    raise Failure(tr("In theme.toml, kind must be one of: {names}.", names=names))


def _unknown(key: str, keys: list[str]) -> Failure:
    if nearest := difflib.get_close_matches(key, keys, 1):
        return Failure(
            tr(
                "theme.toml has no setting named {name}. Did it mean {nearest}?",
                name=quote(key),
                nearest=nearest[0],
            )
        )
    return Failure(
        tr(
            "theme.toml has no setting named {name}. It takes {names}.",
            name=quote(key),
            names=", ".join(keys),
        )
    )


def _art(root: Path, name: str) -> Path:
    name = name.replace("\\", "/")
    plain = not (":" in name or name.startswith("/") or "\0" in name)
    if not plain or not (root / name).resolve().is_relative_to(root.resolve()):
        raise Failure(tr("Its art lies outside the theme: {file}.", file=quote(name)))
    if not (root / name).exists():
        raise Failure(tr("Its art, {file}, is not there.", file=quote(name)))
    return root / name
