"""The names and places that every part of a build shares."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from functools import cache
from importlib import metadata
from pathlib import Path
from string import Template

from spiderqt import __version__

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
WORK = ROOT / "build" / "freeze"
DIST = ROOT / "dist"
APP = DIST / ("SpiderQt.app" if sys.platform == "darwin" else "spiderqt")
PROGRAM = APP / {"darwin": "Contents/MacOS/spiderqt", "win32": "spiderqt.exe"}.get(
    sys.platform, "spiderqt"
)
IDENTIFIER = "org.spiderqt.SpiderQt"
AUTHORS = "The SpiderQt authors"


def artefact(suffix: str) -> Path:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    return DIST / f"spiderqt-{__version__}-{system}-{platform.machine().lower()}{suffix}"


@cache
def build_time() -> datetime:
    stamp = os.environ.get("SOURCE_DATE_EPOCH")
    return datetime.fromtimestamp(int(stamp), UTC) if stamp else datetime.now(UTC)


def fill(template: str, **words: object) -> str:
    """A file under packaging/, with its $words filled in."""
    return Template((PACKAGING / template).read_text("utf-8")).substitute(
        version=__version__,
        summary=metadata.metadata("spiderqt")["Summary"],
        identifier=IDENTIFIER,
        authors=AUTHORS,
        date=build_time().date(),
        **words,
    )


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def fresh_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Returns what it printed. Its complaints go straight to the user."""
    return subprocess.check_output(command, cwd=folder, text=True).strip()
