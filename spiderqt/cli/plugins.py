"""`plugins`: lists, installs and manages plugins."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from spiderqt.cli.arguments import add_command
from spiderqt.cli.output import emit, open_host, printable
from spiderqt.engine.text import BadInput
from spiderqt.host.kinds import KINDS_BY_NAME, THEME
from spiderqt.host.records import BUNDLED_NAME, Plugin, ProviderInfo

if TYPE_CHECKING:
    from spiderqt.host.host import Host
    from spiderqt.host.install.installer import Installer

_PATH = "a wheel, a .py file, a project's folder, or a theme: a folder, a zip, an .svg or an .svgz"
_TEMPLATES = ("hint", "theme", "scoring", "solver")
_WARNING = (
    "This plugin is a program. It will run with your rights, so it can read, change or send\n"
    "anything that you can. SpiderQt is no sandbox: install it only if you trust its source."
)


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    add_command(commands, "list", list_providers, "list what is installed, and what failed and why")
    installing = add_command(commands, "install", install, "install or upgrade a plugin")
    installing.add_argument("--yes", action="store_true", help="agree to run its code")
    for name, run in (("remove", remove), ("enable", enable), ("disable", disable)):
        command = add_command(commands, name, run, f"{name} a plugin")
        command.add_argument("name", metavar="NAME", help="its name, or one of its providers'")
    writing = add_command(commands, "new", new, "write a working plugin to start from")
    writing.add_argument("kind", choices=_TEMPLATES, metavar="KIND", help="%(choices)s")
    writing.add_argument("folder", type=Path, metavar="FOLDER", help="it names the plugin too")
    checking = add_command(commands, "check", check, "run a plugin as the game would, and report")
    for command in (installing, checking):
        command.add_argument("path", type=Path, metavar="PATH", help=_PATH)


def list_providers(options: Namespace) -> None:
    with open_host(options) as host:
        host.catalogue.rescan()
        host.catalogue.probe()
        plugins = host.catalogue.plugins()[: 1 if options.no_plugins else None]
        left_out = _themes_left_out(host)
    for plugin in plugins:
        if not options.json:
            print(printable(_heading(plugin)))
        if not plugin.providers:
            _list_provider(options, plugin, None, plugin.failure)
        for info in plugin.providers:
            flaw = left_out.get(info.name, "") if info.kind == THEME.name else ""
            _list_provider(options, plugin, info, plugin.failure or info.failure or flaw)


def install(options: Namespace) -> int:
    with _open_installer(options) as installer:
        staged = installer.stage(options.path.expanduser())
        agreed = False
        try:
            agreed = options.yes or not staged.modules or _ask(staged, installer)
        finally:
            if not agreed:
                installer.discard(staged)
        if not agreed:
            print("Nothing was installed.", file=sys.stderr)
            return 1
        _report(options, "Installed", installer.commit(staged))
    return 0


def remove(options: Namespace) -> None:
    with _open_installer(options) as installer:
        _report(options, "Removed", installer.remove(options.name), "removed")


def enable(options: Namespace) -> int:
    with _open_installer(options) as installer:
        plugin = installer.set_enabled(options.name, True)
    _report(options, "Could not load" if plugin.failure else "Enabled", plugin)
    return 1 if plugin.failure else 0


def disable(options: Namespace) -> None:
    with _open_installer(options) as installer:
        _report(options, "Disabled", installer.set_enabled(options.name, False))


def new(options: Namespace) -> None:
    from spiderqt.host.install.scaffold import write_package

    name = write_package(KINDS_BY_NAME[options.kind], options.folder.expanduser())
    fields = {"kind": options.kind, "name": name, "folder": str(options.folder)}
    text = f"Wrote the {options.kind} plugin {name} in {options.folder}. See its README.md."
    emit(options, fields, printable(text))


def check(options: Namespace) -> int:
    """Installs it in a temporary folder, so that nothing of the player's is touched."""
    from tempfile import TemporaryDirectory

    from spiderqt.host.host import Host
    from spiderqt.host.install.trial import exercise
    from spiderqt.host.registry.installed import InstalledPlugins

    def say(kind: str | None, name: str, passed: bool, text: str) -> bool:
        status = "ok" if passed else "failed"
        fields = {"kind": kind, "name": name, "status": status, "reason": text}
        emit(options, fields, printable(f"{status}: {kind or 'plugin'} {name}: {text}"))
        return passed

    path = options.path.expanduser()
    if not path.exists():
        raise BadInput(f"there is no file or folder {path}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        host = Host(lambda _: None, installed=InstalledPlugins(Path(folder), with_pip=False))
        try:
            with _installer_for(host, Path(folder) / "previews") as installer:
                plugin = installer.commit(installer.stage(path))
            findings = exercise(host, plugin)
            results = [say(f.info.kind, f.info.name, f.passed, f.text) for f in findings]
        except BadInput as refusal:
            results = [say(None, path.resolve().name, False, str(refusal.__cause__ or refusal))]
        finally:
            host.close()
    return 0 if all(results) else 1


@contextmanager
def _open_installer(options: Namespace) -> Iterator[Installer]:
    with open_host(options) as host, _installer_for(host) as installer:
        yield installer


@contextmanager
def _installer_for(host: Host, previews: Path | None = None) -> Iterator[Installer]:
    # Imported here, so that the other commands start sooner.
    from spiderqt.host.install.installer import Installer
    from spiderqt.host.themes.checks import ThemeChecks
    from spiderqt.ui.plugins.drawing import draw_theme

    theme_checks = ThemeChecks(draw_theme, previews)
    try:
        yield Installer(host, lambda theme: theme_checks.make(theme).flaw)
    finally:
        theme_checks.close()


def _themes_left_out(host: Host) -> dict[str, str]:
    """Only what earlier checks have found, as drawing every deck takes seconds."""
    from spiderqt.host.themes.checks import ThemeChecks
    from spiderqt.ui.plugins.drawing import draw_theme

    theme_checks = ThemeChecks(draw_theme)
    return {t.name: check.flaw for t in host.providers(THEME) if (check := theme_checks.known(t))}


def _ask(staged: Plugin, installer: Installer) -> bool:
    lines = [_heading(staged), staged.summary]
    if old := installer.replaced_by(staged):
        lines.append(f"It replaces {_heading(old)}.")
    print(*map(printable, filter(None, lines)), _WARNING, sep="\n", file=sys.stderr)
    print("Install it? [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline() if sys.stdin else b""
    if not answer:
        print(file=sys.stderr)
        raise BadInput("nothing was installed, as no answer came; --yes agrees in advance")
    return answer.strip().lower() in (b"y", b"yes")


def _heading(plugin: Plugin) -> str:
    text = f"{plugin.name} {plugin.version}".strip()
    if plugin.name == BUNDLED_NAME:
        return f"{text} (bundled)"
    return text + f" by {plugin.author}" * bool(plugin.author) + " (pip)" * plugin.from_pip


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


def _report(options: Namespace, verb: str, plugin: Plugin, status: str = "") -> None:
    provides = [{"kind": info.kind, "name": info.name} for info in plugin.providers]
    fields = {"status": status or plugin.status, "reason": plugin.failure, "provides": provides}
    detail = plugin.failure or ", ".join(f"{info.kind} {info.name}" for info in plugin.providers)
    text = f"{verb} {_heading(plugin)}" + f": {detail}" * bool(detail)
    emit(options, _about(plugin) | fields, printable(text))
