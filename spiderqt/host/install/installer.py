"""Installs, removes, enables and disables plugins. Each raises BadInput with the reason."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from spiderqt.engine.text import BadInput
from spiderqt.host.failures import Failure, one_line
from spiderqt.host.host import Host
from spiderqt.host.install import sources
from spiderqt.host.kinds import ART_KINDS, KINDS_BY_NAME, Art
from spiderqt.host.records import BUNDLED_NAME, Plugin
from spiderqt.host.registry.catalogue import clashes

# Says why a theme is drawn wrongly, or nothing. It takes Qt, so it comes from above.
FindFlaw = Callable[[Art], str]


class Installer:
    """`stage` runs nothing of the plugin's. If it has code, ask the player before `commit`."""

    def __init__(self, host: Host, check_theme: FindFlaw) -> None:
        self._host = host
        self._catalogue = host.catalogue
        self._installed = host.catalogue.installed
        self._check_theme = check_theme

    def stage(self, path: Path) -> Plugin:
        """Takes a copy, so that what is installed is what the player agreed to."""
        with _refusing(f"cannot install {path.name or path}"):
            folder = self._installed.new_folder()
            try:
                plugin = sources.unpack(path, folder)
                if plugin.name == BUNDLED_NAME:
                    raise Failure("it has the game's own name")
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
        return replace(plugin, folder=folder.name)

    def replaced_by(self, staged: Plugin) -> Plugin | None:
        return next((old for old in self._installed.read() if old.name == staged.name), None)

    def discard(self, staged: Plugin) -> None:
        self._installed.discard_files(staged)

    def commit(self, staged: Plugin) -> Plugin:
        """Tries the plugin first. If it is refused, any earlier version stays as it was."""
        with _refusing(f"cannot install {staged.name}"):
            try:
                plugin, old = self._try_out(staged), self.replaced_by(staged)
                self._installed.write(plugin)
            except BaseException:
                self.discard(staged)
                raise
        self._take_effect(plugin)
        if old:
            self._installed.discard_files(old)
        return plugin

    def remove(self, name: str) -> Plugin:
        plugin = self._named(name)
        with _refusing(f"cannot remove {plugin.name}"):
            if plugin.from_pip:
                raise Failure("pip installed it; disable it, or use pip uninstall")
            self._installed.remove(plugin)
        self._take_effect(plugin)
        return plugin

    def set_enabled(self, name: str, enabled: bool) -> Plugin:
        """Either way its failures are forgotten. Enabling loads it, and it may fail again."""
        plugin = self._named(name)
        providers = tuple(replace(info, failure="") for info in plugin.providers)
        with _refusing(f"cannot {'enable' if enabled else 'disable'} {plugin.name}"):
            if not (plugin.modules or plugin.providers):
                raise Failure(plugin.failure)
            self._installed.write(replace(plugin, enabled=enabled, failure="", providers=providers))
        self._take_effect(plugin)
        self._catalogue.probe(plugin.name)
        return self._catalogue.named(plugin.name)

    def _named(self, name: str) -> Plugin:
        self._catalogue.rescan()
        return self._catalogue.named(name)

    def _take_effect(self, plugin: Plugin) -> None:
        self._catalogue.rescan()
        self._host.clear_failures(plugin)

    def _try_out(self, staged: Plugin) -> Plugin:
        proxy = self._catalogue.new_proxy(staged)
        proxy.probe()
        plugin = proxy.plugin
        if plugin.failure:
            raise Failure(plugin.failure)
        self._catalogue.rescan()
        for _, cause in clashes(plugin, self._catalogue.plugins()):
            raise Failure(cause)
        for info in plugin.providers:
            if KINDS_BY_NAME[info.kind] in ART_KINDS and (
                cause := self._check_theme(proxy.provider(info))
            ):
                raise Failure(cause)
        return plugin


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        yield
    except (Failure, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(one_line(f"{what}: {cause}")) from error
