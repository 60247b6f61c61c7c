"""Turns a third party's provider into plain data, checking each field, and back again."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from spiderqt.api import CardTheme, HintStrategy, ScoringVariant, Setting, TableTheme
from spiderqt.engine.text import quote
from spiderqt.host.failures import Failure, one_line
from spiderqt.host.kinds import KINDS_BY_NAME, Art, Kind, P
from spiderqt.host.records import ProviderInfo, SettingInfo
from spiderqt.i18n import tr

_LONGEST_TITLE = 60
_LONGEST_WORDING = 30
_MOST_CHOICES = 200


def describe(kind: Kind[P], provider: P, folder: Path | None) -> ProviderInfo:
    """Art within `folder` is named relative to it, so that the player's data can be moved."""
    name = _checked_name(provider.name)
    details: dict[str, Any] = {"description": _checked_text(provider, "description")}
    if isinstance(provider, Art):
        details |= _art_details(provider, folder)
    else:
        _check_function(provider, fields(kind.type)[2].name)
    if isinstance(provider, HintStrategy):
        for function in ("odds", "think_ahead"):
            if getattr(provider, function) is not None:
                _check_function(provider, function)
                details[function] = True
    if isinstance(provider, ScoringVariant):
        details["shows_clock"] = bool(provider.shows_clock)
        details["wording"] = wording = _checked_text(provider, "wording")
        if "{score}" not in wording or len(wording) > _LONGEST_WORDING:
            raise _wrong(provider, "wording", '"${score}"')
    title = _checked_text(provider, "title")[:_LONGEST_TITLE]
    return ProviderInfo(kind.name, name, title or name, details)


def describe_setting(setting: Setting[Any]) -> SettingInfo:
    name, kind = _checked_name(setting.name), type(setting.default)
    if kind not in (bool, int, str):
        raise _wrong(setting, "default", 'True, 3, "fast"')
    values = list(islice(setting.choices, _MOST_CHOICES + 1))
    if values and (setting.default not in values or any(type(v) is not kind for v in values)):
        raise Failure(
            tr("The choices of “{name}” must include its default, and be of its type.", name=name)
        )
    if len(values) > _MOST_CHOICES:
        raise Failure(tr("“{name}” has more than {limit} choices.", name=name, limit=_MOST_CHOICES))
    captions = setting.choices if isinstance(setting.choices, Mapping) else {}
    return SettingInfo(
        name,
        _checked_text(setting, "title")[:_LONGEST_TITLE] or name,
        setting.default,
        _checked_text(setting, "description"),
        [[value, one_line(str(captions.get(value, value)))[:_LONGEST_TITLE]] for value in values],
    )


def art_of(info: ProviderInfo, folder: Path | None) -> Art:
    details = dict(info.details)
    if details.get("art"):
        details["art"] = Path(folder or "", details["art"])
    art: Art = KINDS_BY_NAME[info.kind].type(info.name, info.title, **details)
    return art


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise Failure(
            tr(
                "A name is up to 64 letters, digits, dots and hyphens, not {name}.",
                name=quote(name),
            )
        )
    return name


def _checked_text(owner: Any, field: str) -> str:
    if not isinstance(text := getattr(owner, field), str):
        raise Failure(tr("In “{name}”, {field} must be text.", name=owner.name, field=field))
    return one_line(text)


def _check_function(provider: Any, field: str) -> None:
    if not callable(getattr(provider, field)):
        raise Failure(
            tr("In “{name}”, {field} must be a function.", name=provider.name, field=field)
        )


def _art_details(theme: Art, folder: Path | None) -> dict[str, Any]:
    details: dict[str, Any] = {key: _checked_text(theme, key) for key in ("license", "url")}
    if theme.url and not re.fullmatch(r"https?://\S+", theme.url):
        raise _wrong(theme, "url", "https://example.org")
    for key in ("table", "colour", "ink", "accent"):
        if hasattr(theme, key):
            details[key] = colour = getattr(theme, key)
            if not isinstance(colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
                raise _wrong(theme, key, "#1d5c3f")
    if isinstance(theme, CardTheme):
        details["index_height"] = height = theme.index_height
        if not isinstance(height, float) or not 0.05 <= height <= 0.5:
            raise Failure(
                tr("index_height must be from 0.05 to 0.5, not {value}.", value=quote(height))
            )
    if isinstance(theme, TableTheme):
        details["tiled"] = bool(theme.tiled)
        if theme.art is None:
            return details
    if not isinstance(theme.art, str | PathLike):
        raise _wrong(theme, "art", 'Path("cards.svg")')
    art = Path(theme.art).resolve()
    if folder and art.is_relative_to(folder.resolve()):
        art = art.relative_to(folder.resolve())
    return details | {"art": art.as_posix()}


def _wrong(provider: Any, field: str, example: str) -> Failure:
    return Failure(
        tr(
            "In “{name}”, {field} must look like {example}, not {value}.",
            name=provider.name,
            field=field,
            example=example,
            value=quote(getattr(provider, field)),
        )
    )
