"""Where the player's data lives. Callers create a folder when they first write to it."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if home := os.environ.get("SPIDERQT_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("SpiderQt", appauthor=False)


def log_folder() -> Path:
    if os.environ.get("SPIDERQT_HOME"):
        return data_folder() / "logs"
    return platformdirs.user_log_path("SpiderQt", appauthor=False)
