"""The hooks. Each returns named things, so that the player can choose among them."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any

import pluggy

from spiderqt.api import (
    CardBack,
    CardTheme,
    HintStrategy,
    ScoringVariant,
    Setting,
    Solver,
    TableTheme,
)

hookspec = pluggy.HookspecMarker("spiderqt")


@hookspec
def register_hint_strategies() -> Iterable[HintStrategy]:
    return ()


@hookspec
def register_card_themes() -> Iterable[CardTheme]:
    return ()


@hookspec
def register_card_backs() -> Iterable[CardBack]:
    return ()


@hookspec
def register_table_themes() -> Iterable[TableTheme]:
    return ()


@hookspec
def register_scoring_variants() -> Iterable[ScoringVariant]:
    return ()


@hookspec
def register_solvers() -> Iterable[Solver]:
    return ()


@hookspec
def register_settings() -> Iterable[Setting[Any]]:
    return ()


def new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager("spiderqt")
    manager.add_hookspecs(sys.modules[__name__])
    return manager
