"""The .deb in a clean Debian root, which has no Python and no compiler."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from smoke.checking import contents_of, expect, passed
from smoke.player import Player
from spiderqt import __version__

SUITE = "bookworm"
_USER = 1000
_HOME = "home/player"
_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}
# So that removing the package takes the root back to how it was made.
_APT = [
    *("apt-get", "--yes", "--quiet", "--no-install-recommends"),
    *(f"-oAPT::AutoRemove::{kind}Important=false" for kind in ("Recommends", "Suggests")),
]


@contextmanager
def installed(package: Path, root: Path, suite: str, display: str) -> Iterator[Player]:
    """Installs the package for the time being, and checks that it comes and goes cleanly."""
    _prepare(root, suite)
    shutil.copyfile(package, root / "tmp/spiderqt.deb")
    _inside(root, *_APT, "install", "/tmp/spiderqt.deb")
    programs = [file.name for file in (root / "usr/bin").iterdir()]
    unwanted = [name for name in programs if name.startswith(("python", "gcc", "clang"))]
    expect(not unwanted, f"the root is not clean: it has {unwanted}")
    version = _inside(root, "dpkg-query", "--show", "--showformat=${Version}", "spiderqt")
    expect(version == __version__, f"the package has the version {version}")
    passed(f"version {version} installs in Debian {suite}, with no Python and no compiler")
    _validate(package, root)

    home = root / _HOME
    player = Player(
        [*_entering(root), f"--wd=/{_HOME}", f"--setuid={_USER}", f"--setgid={_USER}", "spiderqt"],
        _ENVIRONMENT | {"HOME": f"/{_HOME}", "DISPLAY": display},
        home,
        data=home / ".local/share/SpiderQt",
        log=home / ".local/state/SpiderQt/log/spiderqt.log",
    )
    yield player

    kept = contents_of(player.data)
    _inside(root, *_APT, "install", "--reinstall", "/tmp/spiderqt.deb")
    _inside(root, *_APT, "purge", "--autoremove", "spiderqt")
    left = [*(root / "usr").rglob("*[Ss]pider[Qq]t*")]
    expect(not left, f"the package left {left}")
    expect(kept and contents_of(player.data) == kept, "the player's data was changed")
    passed("installing over it and removing it leave the player's data alone, and nothing else")


def _prepare(root: Path, suite: str) -> None:
    if not root.exists():
        print(f"Making a Debian root in {root}", flush=True)
        draft = root.with_name(f"{root.name}.part")
        shutil.rmtree(draft, ignore_errors=True)
        _run("debootstrap", "--variant=minbase", suite, draft)
        _inside(draft, "useradd", f"--uid={_USER}", "player")
        (draft / "dev/shm").chmod(0o1777)
        draft.rename(root)
    if (root / "usr/lib/spiderqt").exists():
        _inside(root, *_APT, "purge", "--autoremove", "spiderqt")
    _inside(root, "apt-get", "update")
    home = root / _HOME
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    os.chown(home, _USER, _USER)


def _validate(package: Path, root: Path) -> None:
    share = root / "usr/share"
    complaints = _run("desktop-file-validate", share / "applications/spiderqt.desktop")
    expect(not complaints, complaints)
    _run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*SpiderQt*"))
    _run("lintian", "--fail-on", "error,warning", package)
    passed("desktop-file-validate, appstreamcli and lintian accept it")


def _entering(root: Path) -> list[str]:
    # The mount is the process's own, so nothing is left mounted however this ends.
    return ["unshare", "--mount-proc", f"--root={root}"]


def _inside(root: Path, *command: str) -> str:
    variables = [f"{name}={value}" for name, value in _ENVIRONMENT.items()]
    plain = ["/usr/bin/env", "-u", "TMPDIR", "DEBIAN_FRONTEND=noninteractive", *variables]
    return _run(*_entering(root), *plain, *command)


def _run(*command: str | Path) -> str:
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    words = " ".join(map(str, command))
    expect(result.returncode == 0, f"`{words}` failed:\n{result.stdout}{result.stderr}")
    return result.stdout
