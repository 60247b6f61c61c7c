"""An installed plugin's record as JSON. Every earlier format stays readable."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from spiderqt.files import write_atomically
from spiderqt.host.kinds import KINDS_BY_NAME
from spiderqt.host.records import Plugin, ProviderInfo, SettingInfo
from spiderqt.i18n import tr

FORMAT = 2


def write_record(path: Path, plugin: Plugin) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **asdict(plugin)}, indent=1).encode())


def read_record(path: Path) -> Plugin:
    """A record that cannot be used gives a plugin with nothing but the reason."""
    try:
        record = json.loads(path.read_bytes())
        if "format" not in record:
            record = _from_format_1(record)
        elif record["format"] > FORMAT:
            return Plugin(path.stem, failure=tr("A newer SpiderQt installed it."))
        texts = ("version", "author", "summary", "failure", "traceback", "warning")
        plugin = Plugin(
            path.stem,
            folder=record["folder"],
            modules=tuple(map(str, record["modules"])),
            providers=tuple(ProviderInfo(**info) for info in record["providers"]),
            enabled=bool(record["enabled"]),
            settings=tuple(SettingInfo(**info) for info in record["settings"]),
            values=dict(record["values"]),
            **{key: str(record[key]) for key in texts},
        )
        known_kinds = all(info.kind in KINDS_BY_NAME for info in plugin.providers)
        if known_kinds and (plugin.folder.isalnum() or plugin.from_pip):
            return plugin
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        pass
    return Plugin(path.stem, failure=tr("Its record is damaged. Install it again."))


def _from_format_1(record: dict[str, Any]) -> dict[str, Any]:
    """It had no `format`, called providers `offers`, and gave each failure as a clause."""
    for part in (record, *record["offers"]):
        if clause := part["failure"]:
            part["failure"] = f"{clause[0].upper()}{clause[1:]}."
    added = {"traceback": "", "warning": "", "settings": [], "values": {}}
    return record | added | {"providers": record["offers"]}
