"""Where plugins are kept: a record for each, which names a folder of its files.

Files are unpacked under a fresh name and never changed. Replacing or deleting the record is the
one step that installs, upgrades or removes, so none of those can be left half done.
"""

from __future__ import annotations

import json
import os
import shutil
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from spiderqt.folders import data_folder
from spiderqt.host.kinds import KINDS_BY_NAME
from spiderqt.host.records import Plugin, ProviderInfo

_ABANDONED_AFTER = 24 * 3600


class InstalledPlugins:
    def __init__(self, root: Path | None = None, *, with_pip: bool = True) -> None:
        self._root = root or data_folder() / "plugins"
        self.with_pip = with_pip
        """Whether it also keeps records of the plugins that pip has installed."""

    def read(self) -> list[Plugin]:
        """Those installed here come before pip's, which gives them the first claim to a name."""
        plugins = map(_read_record, self._root.glob("*.json"))
        return sorted(plugins, key=lambda plugin: (plugin.from_pip, plugin.name))

    def files(self, folder: str) -> Path:
        return self._root / "files" / folder

    def new_folder(self) -> Path:
        self._sweep()
        folder = self.files(os.urandom(6).hex())
        folder.mkdir(parents=True)
        return folder

    def write(self, plugin: Plugin) -> None:
        self._root.mkdir(parents=True, exist_ok=True)
        draft = self._root / f"{os.urandom(6).hex()}.tmp"
        try:
            with draft.open("w", encoding="utf-8") as stream:
                record = asdict(plugin)
                record["offers"] = record.pop("providers")
                json.dump(record, stream, indent=1)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(self._record(plugin))
        finally:
            draft.unlink(missing_ok=True)

    def update(self, before: Plugin, after: Plugin) -> None:
        """Notes what running a plugin has shown, unless another process has changed its record."""
        record = self._record(before)
        # Play goes on without the note if the disk is full or read-only.
        with suppress(OSError):
            if _read_record(record) == before if record.exists() else before.from_pip:
                self.write(after)

    def remove(self, plugin: Plugin) -> None:
        self._record(plugin).unlink(missing_ok=True)
        self.discard_files(plugin)

    def discard_files(self, plugin: Plugin) -> None:
        if plugin.folder:
            # What Windows still holds open is left for `_sweep`.
            shutil.rmtree(self.files(plugin.folder), ignore_errors=True)

    def _record(self, plugin: Plugin) -> Path:
        return self._root / f"{plugin.name}.json"

    def _sweep(self) -> None:
        """A young folder with no record may belong to an installation that awaits consent."""
        in_use = {plugin.folder for plugin in self.read()}
        for folder in self._root.glob("files/*"):
            with suppress(OSError):
                age = time.time() - folder.stat().st_mtime
                if folder.name not in in_use and age > _ABANDONED_AFTER:
                    shutil.rmtree(folder)


def _read_record(path: Path) -> Plugin:
    try:
        record = json.loads(path.read_bytes())
        texts = {key: str(record[key]) for key in ("version", "author", "summary", "failure")}
        plugin = Plugin(
            path.stem,
            folder=record["folder"],
            modules=tuple(map(str, record["modules"])),
            providers=tuple(ProviderInfo(**info) for info in record["offers"]),
            enabled=bool(record["enabled"]),
            **texts,
        )
        known_kinds = all(info.kind in KINDS_BY_NAME for info in plugin.providers)
        if known_kinds and (plugin.folder.isalnum() or plugin.from_pip):
            return plugin
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        pass
    return Plugin(path.stem, failure="its record is damaged; install it again")
