"""Writes a new plugin's package from the templates."""

from __future__ import annotations

import re
import unicodedata
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from spiderqt.engine.text import BadInput, quote
from spiderqt.files import describe_os_error
from spiderqt.host.kinds import THEME, Kind
from spiderqt.host.registry.bundled import Bundled
from spiderqt.host.registry.distributions import plugin_name
from spiderqt.i18n import tr


def write_package(kind: Kind[Any], folder: Path) -> str:
    """The plugin takes its name from the folder. Returns that name. Raises BadInput."""
    name = _name(kind, folder)
    # The prefix keeps a plugin called `random` from hiding Python's.
    module = "spiderqt_" + name.removeprefix("spiderqt-").replace("-", "_")
    words = {"name": name, "module": module, "kind": kind.name}
    words["title"] = name.replace("-", " ").capitalize()
    resources = files("spiderqt.resources")
    templates = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"src/{module}/__init__.py": f"{kind.name}/plugin.py",
        f"tests/test_{module}.py": f"{kind.name}/test.py",
    }
    contents = {
        path: Template((resources / f"templates/{source}.txt").read_text("utf-8")).substitute(words)
        for path, source in templates.items()
    }
    if kind is THEME:
        art = (resources / "themes/large-print/cards.svg").read_text("utf-8")
        contents[f"src/{module}/cards.svg"] = re.sub("<!--.*?-->\n", "", art)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise BadInput(tr("{folder} is not empty.", folder=folder))
        for path, text in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
    except OSError as error:
        cause = describe_os_error(error)
        raise BadInput(
            tr("Cannot write to {folder}. {cause}", folder=folder, cause=cause)
        ) from error
    return name


def _name(kind: Kind[Any], folder: Path) -> str:
    # pip takes only ASCII in a package's name.
    letters = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore")
    name = plugin_name(letters.decode())
    if name == "spiderqt" or Bundled().find(kind, name):
        raise BadInput(
            tr("The name {name} is taken. Choose another name for the folder.", name=quote(name))
        )
    return name
