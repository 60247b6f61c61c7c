"""Plugins in the player's words. All of it is plain text."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.host.records import BUNDLED_NAME, Plugin, ProviderInfo
from spiderqt.i18n import tr


def heading(plugin: Plugin) -> str:
    name = f"{plugin.name} {plugin.version}".strip()
    if not plugin.author or plugin.name == BUNDLED_NAME:
        return name
    return tr("{name} by {author}", name=name, author=plugin.author)


def kind_name(kind: str) -> str:
    return {
        "hint": tr("Hints"),
        "theme": tr("Cards"),
        "back": tr("Card backs"),
        "table": tr("Tables"),
        "scoring": tr("Scoring"),
        "solver": tr("Solver"),
    }[kind]


def provision(info: ProviderInfo) -> str:
    return f"{kind_name(info.kind)}: {info.title}"


def provisions(providers: Sequence[ProviderInfo]) -> str:
    """A line for each kind, with the description if that kind has only the one."""
    lines = []
    for kind in dict.fromkeys(info.kind for info in providers):
        first, *more = (info for info in providers if info.kind == kind)
        if description := not more and first.details.get("description"):
            lines.append(f"{provision(first)} – {description}")
        else:
            lines.append(", ".join([provision(first), *(info.title for info in more)]))
    return "\n".join(lines)


def status(plugin: Plugin) -> str:
    if plugin.name == BUNDLED_NAME:
        return tr("Bundled")
    if plugin.failure and not plugin.enabled:
        return tr("Failed, disabled")
    return {
        "ok": tr("Enabled"),
        "failed": tr("Failed"),
        "disabled": tr("Disabled"),
    }[plugin.status]
