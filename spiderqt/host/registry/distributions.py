"""Reads what a Python distribution says of itself."""

from __future__ import annotations

import re
from collections.abc import Iterable
from importlib import metadata

from packaging.utils import canonicalize_name

from spiderqt.host.failures import Failure, one_line
from spiderqt.host.records import Plugin
from spiderqt.i18n import tr

GROUP = "spiderqt"
ALWAYS_PRESENT = ("spiderqt", "packaging", "platformdirs", "pluggy", "psutil")
"""The libraries that a plugin can import however SpiderQt was installed."""


class NoEntryPoint(Failure):
    def __init__(self) -> None:
        super().__init__(
            tr("It is not a SpiderQt plugin: it has no entry point in the group spiderqt.")
        )


def plugin_name(text: str) -> str:
    """A name as pip would spell it, which is also safe as a file's."""
    return canonicalize_name(re.sub(r"\W+", "-", text)).strip("-")[:60] or "unnamed"


def new_plugin(
    name: object, version: object, author: object, summary: object, modules: Iterable[str] = ()
) -> Plugin:
    version, author, summary = (one_line(str(text or "")) for text in (version, author, summary))
    # An entry point may have spaces, and extras in brackets.
    entry_points = dict.fromkeys(re.sub(r"\s|\[.*", "", module) for module in modules)
    return Plugin(plugin_name(str(name)), version, author, summary, modules=tuple(entry_points))


def describe(distribution: metadata.Distribution) -> Plugin:
    fields = distribution.metadata.json
    author = fields.get("author") or re.sub(r'\s*<.*?>|"', "", str(fields.get("author_email", "")))
    modules = [point.value for point in distribution.entry_points.select(group=GROUP)]
    return new_plugin(
        fields.get("name", ""), fields.get("version"), author, fields.get("summary"), modules
    )


def pip_plugins() -> dict[str, Plugin]:
    plugins: dict[str, Plugin] = {}
    # One at a time, as a single damaged distribution would stop `entry_points()`.
    for distribution in metadata.distributions():
        try:
            if distribution.entry_points.select(group=GROUP):
                plugin = describe(distribution)
                plugins.setdefault(plugin.name, plugin)
        except (OSError, ValueError, TypeError):
            continue
    return plugins
