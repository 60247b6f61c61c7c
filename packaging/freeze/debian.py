"""Makes the .deb from the frozen app."""

from __future__ import annotations

import gzip
import hashlib
import os
import re
import shutil
from email.utils import format_datetime
from pathlib import Path
from xml.sax.saxutils import escape

from freeze import icons, linux, messages
from freeze.manual import man_page
from freeze.project import (
    APP,
    AUTHORS,
    DIST,
    IDENTIFIER,
    ROOT,
    WORK,
    build_time,
    fill,
    fresh_folder,
    run,
    write,
)
from spiderqt import __version__

# Debian's format needs an address, and the project has none. A publisher gives theirs.
_ADDRESS = os.environ.get("DEBEMAIL", "no-address@spiderqt.invalid")
_MAINTAINER = f"{os.environ.get('DEBFULLNAME', AUTHORS)} <{_ADDRESS}>"


def homepage() -> str:
    """The project has none of its own. A publisher gives theirs."""
    return os.environ.get("SPIDERQT_HOMEPAGE", "")


def can_build() -> bool:
    return Path("/etc/debian_version").exists()


def package_path() -> Path:
    return DIST / f"spiderqt_{__version__}_{run('dpkg', '--print-architecture')}.deb"


def make_package() -> Path:
    work = fresh_folder(WORK / "deb")
    tree = work / "debian" / "spiderqt"
    app = tree / "usr/lib/spiderqt"
    portable = shutil.ignore_patterns("libxcb-*")
    shutil.copytree(APP, app, symlinks=True, ignore=portable)
    # Debian's policy says usr/games, but that is not on every user's path.
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/spiderqt").symlink_to("../lib/spiderqt/spiderqt")
    write_shared_files(tree / "usr/share")

    files = sorted(file for file in tree.rglob("*") if file.is_file() and not file.is_symlink())
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    write(tree / "DEBIAN/md5sums", "".join(sums))
    control = fill(
        "linux/control",
        architecture=run("dpkg", "--print-architecture"),
        maintainer=_MAINTAINER,
        homepage=f"\nHomepage: {homepage()}" if homepage() else "",
        kilobytes=sum(file.stat().st_size // 1024 + 1 for file in files),
        depends=_dependencies(work, app),
    )
    write(tree / "DEBIAN/control", control)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package_path())
    return package_path()


def write_shared_files(share: Path) -> None:
    """Other packages' triggers pick these up, so the package needs no scripts of its own."""
    changelog = (
        f"spiderqt ({__version__}) unstable; urgency=medium\n\n  * Release {__version__}.\n\n"
        f" -- {_MAINTAINER}  {format_datetime(build_time())}\n"
    )
    licence = (ROOT / "LICENSE").read_text("utf-8")
    files = {
        "applications/spiderqt.desktop": _desktop_entry(),
        "doc/spiderqt/changelog.gz": changelog,
        "doc/spiderqt/copyright": fill("linux/copyright", licence=licence),
        "icons/hicolor/scalable/apps/spiderqt.svg": icons.SOURCE.read_text("utf-8"),
        "lintian/overrides/spiderqt": fill("linux/lintian-overrides"),
        "man/man6/spiderqt.6.gz": man_page(),
        f"metainfo/{IDENTIFIER}.metainfo.xml": _metainfo(),
        "mime/packages/spiderqt.xml": _file_type(),
    }
    for name, text in files.items():
        write(share / name, gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text)
    for size in icons.SIZES:
        folder = share / f"icons/hicolor/{size}x{size}/apps"
        folder.mkdir(parents=True)
        icons.draw(size).save(folder / "spiderqt.png")


def _desktop_entry() -> str:
    def lines(key: str, english: str) -> str:
        texts = {key: english}
        texts |= {f"{key}[{code}]": text for code, text in messages.translations(english).items()}
        return "\n".join(f"{name}={text}" for name, text in texts.items())

    return fill(
        "linux/spiderqt.desktop",
        generic_name=lines("GenericName", messages.GENERIC_NAME),
        comment=lines("Comment", messages.SUMMARY),
        # A list must end with a semicolon, which a translator can easily miss.
        keywords=re.sub("(?<!;)$", ";", lines("Keywords", messages.KEYWORDS), flags=re.MULTILINE),
        daily=lines("Name", messages.DAILY),
    )


def _metainfo() -> str:
    url = f'\n  <url type="homepage">{escape(homepage())}</url>' if homepage() else ""
    return fill("linux/metainfo.xml", homepage=url)


def _file_type() -> str:
    comments = [f"<comment>{messages.FILE_TYPE}</comment>"] + [
        f'<comment xml:lang="{code}">{escape(text)}</comment>'
        for code, text in messages.translations(messages.FILE_TYPE).items()
    ]
    return fill("linux/mime.xml", comments="\n    ".join(comments))


def _dependencies(work: Path, app: Path) -> str:
    """Read from the binaries themselves."""
    # dpkg-shlibdeps expects to be run in a source package.
    write(work / "debian/control", "Source: spiderqt\n\nPackage: spiderqt\nArchitecture: any\n")
    own = [app / linux.INTERNAL, app / linux.INTERNAL / "PySide6/Qt/lib"]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *(f"-l{folder}" for folder in own)]
    answer = run(*command, app / "spiderqt", *linux.binaries(app), folder=work)
    return answer.removeprefix("shlibs:Depends=")
