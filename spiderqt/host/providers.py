"""Turns a third party's provider into plain data, checking each field."""

from __future__ import annotations

import re
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from spiderqt.api import CardTheme, HintStrategy, ScoringVariant
from spiderqt.host.failures import Failure, one_line
from spiderqt.host.kinds import THEME, Kind, P
from spiderqt.host.records import ProviderInfo

OPTIONAL_FUNCTIONS = ("odds", "think_ahead")
_LONGEST_TITLE = 60


def describe(kind: Kind[P], provider: P, folder: Path | None) -> ProviderInfo:
    """Art within `folder` is named relative to it, so that the player's data can be moved."""
    name, title, description = provider.name, provider.title, provider.description
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise Failure(f"a name is up to 64 letters, digits, dots and hyphens, not {name!r}")
    if not isinstance(title, str) or not isinstance(description, str):
        raise Failure(f"the title and description of “{name}” must be text")
    details: dict[str, Any] = {"description": one_line(description)}
    if isinstance(provider, CardTheme):
        details |= _theme_details(provider, folder)
    elif not callable(getattr(provider, function := fields(kind.type)[2].name)):
        raise Failure(f"the {function} of “{name}” must be a function")
    if isinstance(provider, HintStrategy):
        for function in OPTIONAL_FUNCTIONS:
            if (given := getattr(provider, function)) is not None:
                if not callable(given):
                    raise Failure(f"the {function} of “{name}” must be a function")
                details[function] = True
    if isinstance(provider, ScoringVariant):
        details["shows_clock"] = bool(provider.shows_clock)
    return ProviderInfo(kind.name, name, one_line(title)[:_LONGEST_TITLE] or name, details)


def theme_of(info: ProviderInfo, folder: Path | None) -> CardTheme:
    details = dict(info.details)
    art = Path(folder or "", details.pop("art"))
    return THEME.type(info.name, info.title, art, **details)


def _theme_details(theme: CardTheme, folder: Path | None) -> dict[str, Any]:
    colours = {key: getattr(theme, key) for key in ("table", "ink", "accent")}
    for key, colour in colours.items():
        if not isinstance(colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            raise Failure(f"the theme's {key} must be a colour such as #1d5c3f, not {colour!r}")
    height = theme.index_height
    if not isinstance(height, float) or not 0.05 <= height <= 0.5:
        raise Failure(f"the theme's index_height must be from 0.05 to 0.5, not {height!r}")
    if not isinstance(theme.art, str | PathLike):
        raise Failure("the theme's art must be a path")
    art = Path(theme.art).resolve()
    if folder and art.is_relative_to(folder.resolve()):
        art = art.relative_to(folder.resolve())
    return {**colours, "index_height": height, "art": art.as_posix()}
