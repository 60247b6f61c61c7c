"""Trims the frozen app on Linux, and packs it as a portable archive."""

from __future__ import annotations

import shutil
import subprocess
import tarfile
from pathlib import Path

from freeze.project import APP, NATIVE, WORK, fresh_folder, run
from spiderqt import __version__

INTERNAL = "_internal"
# Small libraries that many desktops lack. The archive brings them; the .deb depends on them.
PORTABLE = tuple(
    f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)


def is_left_to_system(destination: str, source: str) -> bool:
    """Copies of fontconfig, X11 or libstdc++ would clash with the desktop's own."""
    is_loose_library = destination.startswith("lib") and "/" not in destination
    # A relative source is a link to a library that one of the wheels brings.
    from_system = is_loose_library and Path(source).is_absolute()
    return from_system and not destination.startswith(("libpython", *PORTABLE))


def binaries(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*.so*") if not file.is_symlink())


def finish_app() -> None:
    internal = APP / INTERNAL
    _drop_unused_qt(internal)
    for file in internal.rglob("*"):
        if file.is_file() and not file.is_symlink():
            file.chmod(0o644)
    for file in binaries(internal):
        # Qt's own are ready to ship, and stay as they were published.
        if file.relative_to(internal).parts[0] not in ("PySide6", "shiboken6"):
            run("strip", "--strip-unneeded", "--remove-section=.comment", file)
            # The builder's Python may look for libraries in the builder's home.
            if run("patchelf", "--print-rpath", file).startswith("/"):
                run("patchelf", "--remove-rpath", file)
        if file.name.startswith(PORTABLE):
            name = file.name.partition(".")[0]
            shutil.copyfile(_system_licence(file.name), internal / "licences" / f"{name}.txt")


def _drop_unused_qt(internal: Path) -> None:
    """Some libraries came only for the sake of Qt plugins that were then left out."""
    unused = {file.name: file for file in binaries(internal / "PySide6/Qt/lib")}
    users = [file for file in binaries(internal) if file.name not in unused]
    while users:
        needed = run("patchelf", "--print-needed", users.pop()).split()
        users += [unused.pop(name) for name in needed if name in unused]
    for name, file in unused.items():
        file.unlink()
        (internal / name).unlink(missing_ok=True)


def _system_licence(library: str) -> Path:
    if shutil.which("dpkg-query"):
        package = run("dpkg-query", "--search", f"*/{library}").partition(":")[0]
        return Path("/usr/share/doc", package, "copyright")
    part = library.partition(".")[0].removeprefix("libxcb-").replace("-", "")
    package = {"util": "xcb-util", "icccm": "xcb-util-wm"}.get(part, f"xcb-util-{part}")
    return next(Path("/usr/share/licenses", package).iterdir())


def make_archive() -> Path:
    def owned_by_nobody(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    top, plain = f"spiderqt-{__version__}", fresh_folder(WORK / "archive") / "app.tar"
    with tarfile.open(plain, "w") as archive:
        archive.add(APP, top, filter=owned_by_nobody)
    result = NATIVE.artefact(".tar.xz")
    # Python's own lzma would use a single core.
    with result.open("wb") as stream:
        subprocess.run(["xz", "--threads=0", "--stdout", plain], stdout=stream, check=True)
    return result
