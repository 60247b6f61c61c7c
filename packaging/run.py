"""Sets SpiderQt up in .venv, if need be, and then plays or tests it. Needs only Python 3.11.

python3 packaging/run.py [ARGUMENTS]        starts the game, or runs one of its commands
python3 packaging/run.py test [ARGUMENTS]   runs the tests
"""

from __future__ import annotations

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from ctypes import CDLL
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "spiderqt-stamp"
BUILD_INPUTS = (
    "pyproject.toml",
    "setup.py",
    "packaging/backend/*.py",
    "spiderqt/search/**/*.py",
    "spiderqt/search/**/*.pxd",
)

# What Qt's wheels need and do not bring: the library, then its Debian, Fedora and Arch packages.
LIBRARIES = [
    line.split()
    for line in """
    libEGL.so.1              libegl1             libglvnd-egl         libglvnd
    libGL.so.1               libgl1              libglvnd-glx         libglvnd
    libX11-xcb.so.1          libx11-xcb1         libX11-xcb           libx11
    libdbus-1.so.3           libdbus-1-3         dbus-libs            dbus
    libfontconfig.so.1       libfontconfig1      fontconfig           fontconfig
    libglib-2.0.so.0         libglib2.0-0        glib2                glib2
    libxcb-cursor.so.0       libxcb-cursor0      xcb-util-cursor      xcb-util-cursor
    libxcb-icccm.so.4        libxcb-icccm4       xcb-util-wm          xcb-util-wm
    libxcb-image.so.0        libxcb-image0       xcb-util-image       xcb-util-image
    libxcb-keysyms.so.1      libxcb-keysyms1     xcb-util-keysyms     xcb-util-keysyms
    libxcb-randr.so.0        libxcb-randr0       libxcb               libxcb
    libxcb-render-util.so.0  libxcb-render-util0 xcb-util-renderutil  xcb-util-renderutil
    libxcb-shape.so.0        libxcb-shape0       libxcb               libxcb
    libxcb-sync.so.1         libxcb-sync1        libxcb               libxcb
    libxcb-xfixes.so.0       libxcb-xfixes0      libxcb               libxcb
    libxkbcommon-x11.so.0    libxkbcommon-x11-0  libxkbcommon-x11     libxkbcommon-x11
    """.strip().splitlines()
]
# In the order of the columns above.
INSTALLERS = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def step(command: list[str]) -> None:
    """Its output goes to standard error, as the game's own may be piped."""
    subprocess.run(command, check=True, stdout=sys.stderr)


def install_system_packages(packages: list[str], manager: str) -> None:
    commands = [[manager, *INSTALLERS[manager], *packages]]
    if manager == "apt-get":
        commands.insert(0, [manager, "update"])
    if os.geteuid() != 0:
        commands = [["sudo", *command] for command in commands]
        wanted = " && ".join(map(shlex.join, commands))
        if not (shutil.which("sudo") and sys.stdin.isatty()):
            sys.exit(f"SpiderQt needs system packages. Run this, then try again:\n  {wanted}")
        say(f"SpiderQt needs system packages, so it is running:\n  {wanted}")
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    for command in commands:
        step(command)


def loads(library: str) -> bool:
    try:
        CDLL(library)
    except OSError:
        return False
    return True


def install_libraries() -> None:
    missing = [row for row in LIBRARIES if not loads(row[0])]
    if not missing:
        return
    for column, manager in enumerate(INSTALLERS, 1):
        if shutil.which(manager):
            install_system_packages(sorted({row[column] for row in missing}), manager)
            return
    sys.exit(f"Install these libraries, then try again: {', '.join(row[0] for row in missing)}")


def install_python_parts() -> None:
    """Debian ships Python without the parts that make environments and compile modules."""
    if sys.base_prefix != "/usr" or not shutil.which("apt-get"):
        return
    python = f"python3.{sys.version_info.minor}"
    parts = {
        f"{python}-venv": Path("/usr/lib", python, "ensurepip/__init__.py"),
        f"lib{python}-dev": Path("/usr/include", python, "Python.h"),
    }
    if missing := [package for package, file in parts.items() if not file.exists()]:
        install_system_packages(missing, "apt-get")


def fingerprint() -> str:
    digest = hashlib.sha256(bytes(ROOT))
    for pattern in BUILD_INPUTS:
        for file in sorted(ROOT.glob(pattern)):
            digest.update(file.read_bytes())
    return digest.hexdigest()


def install_project(with_tools: bool) -> None:
    """Installs again whenever the kernel's source or the dependencies have changed."""
    built_from, _, extras = (STAMP.read_text() if STAMP.exists() else "").partition(" ")
    if built_from == fingerprint() and (extras or not with_tools) and PYTHON.exists():
        return
    say("Setting up SpiderQt in .venv. This takes a few minutes the first time.")
    if sys.platform == "linux":
        install_python_parts()
    if not (PYTHON.exists() and shutil.which("pip", path=PYTHON.parent)):
        step([sys.executable, "-m", "venv", str(ENVIRONMENT)])
    extras = "[dev]" if with_tools else extras
    step([str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{extras}"])
    STAMP.write_text(f"{fingerprint()} {extras}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("SpiderQt needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    try:
        if sys.platform == "linux":
            install_libraries()
        install_project(with_tools=testing)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed at: {shlex.join(error.cmd)}")
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        command = [str(PYTHON), "-P", "-m", "spiderqt", *arguments]
    if os.name == "nt":
        # There, exec starts a second process and returns to the prompt at once.
        return subprocess.run(command).returncode
    os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
