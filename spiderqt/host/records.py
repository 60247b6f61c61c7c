"""A plugin, its providers and its settings as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

BUNDLED_NAME = "spiderqt"


@dataclass(frozen=True)
class ProviderInfo:
    """Enough to list a provider without running its plugin."""

    kind: str
    name: str
    title: str
    details: dict[str, Any] = field(default_factory=dict)
    """The provider's keyword fields, and a theme's art."""
    failure: str = ""
    traceback: str = ""
    """That of `failure`, with the position that it was asked about."""


@dataclass(frozen=True)
class SettingInfo:
    name: str
    title: str
    default: bool | int | str
    description: str = ""
    choices: list[list[Any]] = field(default_factory=list)
    """Each value that it may take, with its caption. Empty if it takes any of its type."""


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
    traceback: str = ""
    warning: str = ""
    """What the installer found amiss, short of refusing it."""
    settings: tuple[SettingInfo, ...] = ()
    values: dict[str, Any] = field(default_factory=dict)
    """What the player has chosen for its settings, by name."""

    @property
    def from_pip(self) -> bool:
        return bool(self.modules) and not self.folder

    @property
    def status(self) -> str:
        if not self.enabled:
            return "disabled"
        return "failed" if self.failure or any(p.failure for p in self.providers) else "ok"

    def value(self, setting: SettingInfo) -> Any:
        """The default, if an upgrade no longer takes what the player chose."""
        value = self.values.get(setting.name)
        allowed = not setting.choices or any(value == choice for choice, _ in setting.choices)
        return value if type(value) is type(setting.default) and allowed else setting.default

    def runs_like(self, other: Plugin) -> bool:
        """Whether a worker that was started for one can answer for the other."""
        keys = ("version", "folder", "modules", "enabled", "values")
        return all(getattr(self, key) == getattr(other, key) for key in keys)

    def with_failure(self, kind: str, name: str, failure: str, traceback: str = "") -> Plugin:
        providers = tuple(
            replace(info, failure=failure, traceback=traceback)
            if (info.kind, info.name) == (kind, name)
            else info
            for info in self.providers
        )
        return replace(self, providers=providers)

    def without_failures(self) -> Plugin:
        providers = tuple(replace(info, failure="", traceback="") for info in self.providers)
        return replace(self, failure="", traceback="", providers=providers)
