"""Loads PySide6 as cheaply as it allows."""

from __future__ import annotations

import builtins
from importlib import import_module


def load() -> None:
    """Takes out PySide's import hook, which reads and keeps the source of every later module.

    The hook serves `from __feature__ import`, which the game never uses.
    """
    import_module("PySide6")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
