"""Tells a damaged database from a disk that is in trouble, and both from a mistake of ours."""

from __future__ import annotations

import errno
import os
import sqlite3
from pathlib import Path

from spiderqt.files import describe_os_error, write_atomically
from spiderqt.i18n import tr


class Damaged(Exception):
    pass


class NewerData(Exception):
    pass


ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, NewerData)
_DISK_ERRNOS = {
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_PROTOCOL: errno.EBUSY,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_IOERR: errno.EIO,
}
_PROBE_BYTES = 65536


def is_damage(error: Exception) -> bool:
    if isinstance(error, Damaged | UnicodeDecodeError):
        return True
    # The module's own error for stored text that is not UTF-8 has no code.
    if isinstance(error, sqlite3.OperationalError) and _code(error) is None:
        return True
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_fault(error: Exception) -> bool:
    """False for an error in a statement, which no recovery would mend."""
    return (
        isinstance(error, OSError | NewerData) or is_damage(error) or _code(error) in _DISK_ERRNOS
    )


def describe(error: Exception, path: Path) -> str:
    """Why the file at `path` cannot be used, as a sentence."""
    if isinstance(error, NewerData):
        return tr("The saved data is from a newer SpiderQt, and is left untouched.")
    if is_damage(error):
        return tr("The saved data is damaged.")
    if isinstance(error, OSError):
        return describe_os_error(error)
    # SQLite hides the system's error, so a write of our own finds it out.
    probe = path.with_suffix(".probe")
    try:
        write_atomically(probe, bytes(_PROBE_BYTES))
        probe.unlink()
    except OSError as cause:
        return describe_os_error(cause)
    number = _DISK_ERRNOS.get(_code(error) or 0, errno.EIO)
    return describe_os_error(OSError(number, os.strerror(number)))


def _code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF
