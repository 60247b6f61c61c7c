"""`plugins new` and `plugins check`. Imports are late, so that other commands start sooner."""

from __future__ import annotations

import base64
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from spiderqt.cli.output import emit, printable
from spiderqt.engine.text import BadInput
from spiderqt.files import write_atomically
from spiderqt.host.host import Host
from spiderqt.host.kinds import ART_KINDS, KINDS_BY_NAME
from spiderqt.host.records import Plugin
from spiderqt.host.registry.installed import InstalledPlugins
from spiderqt.i18n import tr

if TYPE_CHECKING:
    from spiderqt.host.install.installer import Installer


def new(options: Namespace) -> None:
    from spiderqt.host.install.scaffold import write_package

    name = write_package(KINDS_BY_NAME[options.kind], options.folder.expanduser())
    fields = {"kind": options.kind, "name": name, "folder": str(options.folder)}
    text = tr(
        "Wrote the plugin {name} in {folder}. See its README.md.", name=name, folder=options.folder
    )
    emit(options, fields, printable(text))


def check(options: Namespace) -> int:
    """Installs it in a temporary folder, so that nothing of the player's is touched."""
    from tempfile import TemporaryDirectory

    path = options.path.expanduser()
    if not path.exists():
        raise BadInput(tr("There is no file or folder {path}.", path=path))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        installed = InstalledPlugins(Path(folder), with_pip=False)
        host = Host(lambda _: None, strict=True, installed=installed, log=lambda *_: None)
        with closing(host):
            return 0 if _passes(options, host, path) else 1


@contextmanager
def open_installer(host: Host, previews: Path | None = None) -> Iterator[Installer]:
    from spiderqt.host.install.installer import Installer
    from spiderqt.host.themes.checks import ThemeChecks
    from spiderqt.ui.theme_checks.jobs import draw_theme

    with closing(ThemeChecks(draw_theme, previews)) as checks:
        yield Installer(host, checks.make)


def _passes(options: Namespace, host: Host, path: Path) -> bool:
    from spiderqt.host.install.installer import Refused
    from spiderqt.host.install.trial import exercise

    try:
        with open_installer(host, host.catalogue.installed.root / "previews") as installer:
            plugin = installer.commit(installer.stage(path))
    except Refused as refusal:
        _say(options, None, path.resolve().name, "failed", refusal.cause, refusal.details)
        return False
    passed = True
    for info, works, text, details in exercise(host, plugin):
        _say(options, info.kind, info.name, "ok" if works else "failed", text, details)
        passed &= works
    if plugin.warning:
        _say(options, None, plugin.name, "ok", tr("Warning: {text}", text=plugin.warning), "")
    if options.preview:
        _write_previews(options, host, plugin)
    return passed


def _say(
    options: Namespace, kind: str | None, name: str, status: str, reason: str, details: str
) -> None:
    fields = {"kind": kind, "name": name, "status": status, "reason": reason, "details": details}
    line = printable(f"{status}: {kind or 'plugin'} {name}: {reason}")
    emit(options, fields, f"{line}\n{details}".rstrip())


def _write_previews(options: Namespace, host: Host, plugin: Plugin) -> None:
    """The first goes into the file named, and any others beside it."""
    from spiderqt.host.isolation.worker import Worker
    from spiderqt.host.themes.checks import DRAW_SECONDS
    from spiderqt.ui.theme_checks.jobs import draw_large_preview

    infos = [info for info in plugin.providers if KINDS_BY_NAME[info.kind] in ART_KINDS]
    if not infos:
        raise BadInput(tr("It has no art to make a preview of."))
    first, worker = options.preview.expanduser(), Worker()
    try:
        for info in infos:
            theme = host.choose(KINDS_BY_NAME[info.kind], info.name)
            beside = first.with_stem(f"{first.stem}-{info.kind}-{info.name}")
            file = first if info is infos[0] else beside
            picture = worker.call(draw_large_preview, theme, seconds=DRAW_SECONDS)
            write_atomically(file, base64.b64decode(picture))
            if not options.json:
                print(printable(tr("Wrote {file}.", file=file)))
    finally:
        worker.stop()
