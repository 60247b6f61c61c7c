"""Copies a plugin's files out of a zip or a folder, refusing what could do harm."""

from __future__ import annotations

import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple

from spiderqt.engine.text import quote
from spiderqt.host.failures import Failure

MOST_BYTES = 200_000_000
_MOST_FILES = 20_000
# What file managers, editors and Python leave behind.
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__", ".git"}


class _Member(NamedTuple):
    name: str
    size: int
    mode: int
    open: Callable[[], IO[bytes]]


def unzip(archive: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as source:
            members = (
                _Member(
                    each.filename,
                    each.file_size,
                    each.external_attr >> 16,
                    partial(source.open, each),
                )
                for each in source.infolist()
            )
            _write(members, target)
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError) as error:
        raise Failure("it is not a zip archive, or is damaged or only partly downloaded") from error
    except RuntimeError as error:
        raise Failure(
            "it has a password, or a kind of compression that is not supported"
        ) from error


def copy(paths: Iterable[Path], target: Path) -> None:
    """Copies each file or folder into `target`, under its own name."""
    _write((member for path in paths for member in _walk(path, path.name)), target)


def _walk(path: Path, name: str) -> Iterator[_Member]:
    status = path.lstat()
    if not stat.S_ISDIR(status.st_mode):
        yield _Member(name, status.st_size, status.st_mode, lambda: path.open("rb"))
    elif path.name not in _LITTER:
        for child in sorted(path.iterdir()):
            yield from _walk(child, f"{name}/{child.name}")


def _write(members: Iterable[_Member], target: Path) -> None:
    """Nothing is written until all has been checked. zipfile reads no more than a stated size."""
    wanted, total = [], 0
    for count, member in enumerate(members, 1):
        path = _checked_path(member)
        total += member.size
        if total > MOST_BYTES:
            raise Failure(f"it unpacks to more than {MOST_BYTES // 10**6} MB")
        if count > _MOST_FILES:
            raise Failure(f"it holds more than {_MOST_FILES} files")
        litter = _LITTER.intersection(path.parts) or path.name.startswith("._")
        if not litter and not member.name.endswith(("/", "\\")):
            wanted.append((member, target / path))
    for member, file in wanted:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with member.open() as source, file.open("xb") as stream:
                shutil.copyfileobj(source, stream)
        except (FileExistsError, NotADirectoryError) as error:
            raise Failure(f"it holds {quote(member.name)} twice") from error


def _checked_path(member: _Member) -> PurePosixPath:
    # Some Windows programs write backslashes, and Windows ignores trailing dots and spaces.
    path = PurePosixPath(member.name.replace("\\", "/"))
    if PureWindowsPath(member.name).anchor or any(
        re.fullmatch(r"[. ]+|.*:.*", part) for part in path.parts
    ):
        raise Failure(f"it would write outside its folder: {quote(member.name)}")
    if stat.S_IFMT(member.mode) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise Failure(f"it holds a link or a special file: {quote(member.name)}")
    return path
