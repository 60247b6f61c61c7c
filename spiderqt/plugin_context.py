"""What the game tells a plugin about itself. A worker fills it in before it imports the plugin."""

from __future__ import annotations

from pathlib import Path
from typing import Any

settings: dict[str, Any] = {}
data_folder: Path | None = None
