"""`plugins`: lists, installs and manages plugins."""

from __future__ import annotations

import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from spiderqt.cli.arguments import add_command
from spiderqt.cli.output import emit, open_host, printable
from spiderqt.cli.plugin_authoring import check, new, open_installer
from spiderqt.engine.text import BadInput
from spiderqt.host import wording
from spiderqt.host.records import BUNDLED_NAME, Plugin, ProviderInfo
from spiderqt.i18n import tr

if TYPE_CHECKING:
    from spiderqt.host.install.installer import Installer

_TEMPLATES = ("hint", "theme", "scoring", "solver")


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    summary = tr("list what is installed, and what failed and why")
    add_command(commands, "list", list_providers, summary)
    installing = add_command(commands, "install", install, tr("install or upgrade a plugin"))
    installing.add_argument("--yes", action="store_true", help=tr("agree to run its code"))
    for name, run, summary in (
        ("remove", remove, tr("remove a plugin")),
        ("enable", enable, tr("enable a plugin")),
        ("disable", disable, tr("disable a plugin")),
    ):
        command = add_command(commands, name, run, summary)
        command.add_argument("name", metavar="NAME", help=tr("its name, or one of its providers'"))
    writing = add_command(commands, "new", new, tr("write a working plugin to start from"))
    writing.add_argument("kind", choices=_TEMPLATES, metavar="KIND", help="%(choices)s")
    writing.add_argument("folder", type=Path, metavar="FOLDER", help=tr("it names the plugin too"))
    summary = tr("run a plugin as the game would, and report")
    checking = add_command(commands, "check", check, summary)
    checking.add_argument(
        "--preview", type=Path, metavar="FILE", help=tr("draw its art into this PNG file")
    )
    for command in (installing, checking):
        forms = tr(
            "a wheel, a .py file, an SVG deck, or a folder or archive with a project or deck"
        )
        command.add_argument("path", type=Path, metavar="PATH", help=forms)


def list_providers(options: Namespace) -> None:
    from spiderqt.host.themes.checks import ThemeCheck, ThemeChecks
    from spiderqt.ui.theme_checks.jobs import draw_theme

    with open_host(options) as host:
        host.catalogue.rescan()
        host.catalogue.probe()
        plugins = host.catalogue.plugins()[: 1 if options.no_plugins else None]
        # Only what earlier checks have found, as drawing every deck takes seconds.
        checks = ThemeChecks(draw_theme).all_known(host.catalogue.art())
    for plugin in plugins:
        if not options.json:
            print(printable(_heading(plugin)))
        if not plugin.providers:
            _list_provider(options, plugin, None, plugin.failure)
        for info in plugin.providers:
            flaw = checks.get((info.kind, info.name), ThemeCheck("")).flaw
            _list_provider(options, plugin, info, plugin.failure or info.failure or flaw)


def install(options: Namespace) -> int:
    with _installer(options) as installer:
        staged = installer.stage(options.path.expanduser())
        agreed = False
        try:
            agreed = options.yes or not staged.modules or _ask(staged, installer)
        finally:
            if not agreed:
                installer.discard(staged)
        if not agreed:
            print(tr("Nothing was installed."), file=sys.stderr)
            return 1
        plugin = installer.commit(staged)
    sentence = tr("Installed {plugin}.", plugin=_heading(plugin))
    _report(options, sentence, plugin, warning=plugin.warning)
    return 0


def remove(options: Namespace) -> None:
    with _installer(options) as installer:
        plugin = installer.remove(options.name)
    _report(options, tr("Removed {plugin}.", plugin=_heading(plugin)), plugin, status="removed")


def enable(options: Namespace) -> int:
    with _installer(options) as installer:
        plugin = installer.set_enabled(options.name, True)
    if plugin.failure:
        _report(options, tr("Could not load {plugin}.", plugin=_heading(plugin)), plugin)
        return 1
    _report(options, tr("Enabled {plugin}.", plugin=_heading(plugin)), plugin)
    return 0


def disable(options: Namespace) -> None:
    with _installer(options) as installer:
        plugin = installer.set_enabled(options.name, False)
    _report(options, tr("Disabled {plugin}.", plugin=_heading(plugin)), plugin)


@contextmanager
def _installer(options: Namespace) -> Iterator[Installer]:
    with open_host(options) as host, open_installer(host) as installer:
        yield installer


def _ask(staged: Plugin, installer: Installer) -> bool:
    for paragraph in wording.consent(staged, installer.replaced_by(staged)):
        print(textwrap.fill(printable(paragraph), 90), file=sys.stderr)
    print(tr("Install it? {keys}", keys="[y/N] "), end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline() if sys.stdin else b""
    if not answer:
        print(file=sys.stderr)
        raise BadInput(tr("Nothing was installed, as no answer came. --yes agrees in advance."))
    return answer.strip().lower() in (b"y", b"yes")


def _heading(plugin: Plugin) -> str:
    heading = wording.heading(plugin)
    if plugin.name == BUNDLED_NAME:
        return tr("{plugin} (bundled)", plugin=heading)
    return f"{heading} (pip)" if plugin.from_pip else heading


def _about(plugin: Plugin) -> dict[str, str]:
    return {"plugin": plugin.name, "version": plugin.version, "author": plugin.author}


def _list_provider(
    options: Namespace, plugin: Plugin, info: ProviderInfo | None, reason: str
) -> None:
    status = "disabled" if not plugin.enabled else "failed" if reason else "ok"
    kind, name = (info.kind, info.name) if info else (None, plugin.name)
    fields = {"kind": kind, "name": name, "status": status, "reason": reason, **_about(plugin)}
    text = f"  {kind or '-':8} {name:32} {status}" + f": {reason}" * bool(reason)
    emit(options, fields, printable(text))


def _report(options: Namespace, sentence: str, plugin: Plugin, **more: str) -> None:
    provides = [{"kind": info.kind, "name": info.name} for info in plugin.providers]
    fields = {"status": plugin.status, "reason": plugin.failure, "provides": provides, **more}
    lines = [sentence, plugin.failure, *(f"  {p.kind} {p.name}" for p in plugin.providers)]
    text = "\n".join(map(printable, filter(None, [*lines, more.get("warning")])))
    emit(options, _about(plugin) | fields, text)
