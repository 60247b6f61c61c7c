"""A plugin and its providers as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

BUNDLED_NAME = "spiderqt"


@dataclass(frozen=True)
class ProviderInfo:
    """A provider as plain data, so that it can be listed without running its plugin."""

    kind: str
    name: str
    title: str
    details: dict[str, Any] = field(default_factory=dict)
    """The provider's keyword fields, and a theme's art."""
    failure: str = ""


@dataclass(frozen=True)
class Plugin:
    name: str
    version: str = ""
    author: str = ""
    summary: str = ""
    folder: str = ""
    """The name of the folder of its files. Empty if pip installed it."""
    modules: tuple[str, ...] = ()
    """Its entry points. A theme with no code has none."""
    providers: tuple[ProviderInfo, ...] = ()
    enabled: bool = True
    failure: str = ""
    """Why it did not load, the last time that it was tried."""

    @property
    def from_pip(self) -> bool:
        return bool(self.modules) and not self.folder

    @property
    def status(self) -> str:
        if not self.enabled:
            return "disabled"
        return "failed" if self.failure or any(o.failure for o in self.providers) else "ok"

    def with_failure(self, kind: str, name: str, failure: str) -> Plugin:
        providers = tuple(
            replace(info, failure=failure) if (info.kind, info.name) == (kind, name) else info
            for info in self.providers
        )
        return replace(self, providers=providers)
