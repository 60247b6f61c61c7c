"""Reads what a Python distribution says of itself, and whether this machine can run it."""

from __future__ import annotations

import platform
import re
from collections.abc import Iterable
from importlib import metadata

from packaging.utils import canonicalize_name

from spiderqt import __version__
from spiderqt.host.failures import Failure, one_line
from spiderqt.host.records import Plugin

GROUP = "spiderqt"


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


def check_tags(tags: list[str]) -> None:
    from packaging.tags import parse_tag, sys_tags

    if {tag for text in tags for tag in parse_tag(text)}.isdisjoint(sys_tags()):
        raise Failure(f"it was built for another platform or Python ({', '.join(tags)})")


def check_requirements(python: str, requirements: Iterable[str]) -> None:
    """Nothing is ever downloaded, so each requirement must be here already."""
    from packaging.requirements import Requirement
    from packaging.specifiers import SpecifierSet

    running = platform.python_version().rstrip("+")
    if not SpecifierSet(python).contains(running, prereleases=True):
        raise Failure(f"it needs Python {python}, and SpiderQt runs on {running}")
    for need in map(Requirement, requirements):
        if need.marker and not need.marker.evaluate({"extra": ""}):
            continue
        wanted = f"{need.name}{need.specifier}"
        try:
            ours = canonicalize_name(need.name) == "spiderqt"
            version = __version__ if ours else metadata.version(need.name)
        except metadata.PackageNotFoundError:
            raise Failure(f"it needs {wanted}, which is not installed") from None
        if not need.specifier.contains(version, prereleases=True):
            raise Failure(f"it needs {wanted}, and the version here is {version}")
