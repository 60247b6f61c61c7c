"""A plugin that is a source tree, such as `plugins new` writes. Its build backend is never run."""

from __future__ import annotations

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from spiderqt.host.failures import Failure
from spiderqt.host.install import archive
from spiderqt.host.install.manifest import read_manifest
from spiderqt.host.install.requirements import check_requirements
from spiderqt.host.records import Plugin
from spiderqt.host.registry.distributions import ALWAYS_PRESENT, GROUP, NoEntryPoint, new_plugin
from spiderqt.i18n import tr

# What build tools leave out of a wheel.
_NOT_LIBRARIES = re.compile(
    r"(unit_?)?tests?|test_.*|conftest|setup|noxfile|docs?|examples?|scripts|tools|benchmarks?"
    r"|build|dist|src|v?env|node_modules|ci"
)
_CODE = (".py", ".so", ".pyd")


def read_project(source: Path, target: Path) -> Plugin:
    manifest = read_manifest(source / "pyproject.toml")
    try:
        project = manifest.get("project", {})
        plugin = new_plugin(
            project.get("name", source.name),
            project.get("version"),
            ", ".join(author.get("name", "") for author in project.get("authors", [])),
            project.get("description"),
            project.get("entry-points", {}).get(GROUP, {}).values(),
        )
        if not plugin.modules:
            raise NoEntryPoint
        _copy_code(plugin, _roots(source, manifest.get("tool", {}).get("setuptools", {})), target)
        python, needs = project.get("requires-python", ""), project.get("dependencies", [])
        return replace(plugin, warning=check_requirements(python, needs, target))
    except (ValueError, TypeError, AttributeError) as error:
        cause = str(error).partition("\n")[0]
        raise Failure(tr("pyproject.toml is malformed: {error}", error=cause)) from error


def _roots(source: Path, setuptools: dict[str, Any]) -> list[Path]:
    """The folders that may hold its packages, with any that it names first."""
    packages = setuptools.get("packages")
    named = packages.get("find", {}).get("where", []) if isinstance(packages, dict) else []
    named = [*named, setuptools.get("package-dir", {}).get("", "src"), "."]
    roots = dict.fromkeys((source / name).resolve() for name in named)
    return [root for root in roots if root.is_dir() and root.is_relative_to(source.resolve())]


def _copy_code(plugin: Plugin, roots: list[Path], target: Path) -> None:
    """Takes its entry points' packages, and the libraries beside them, as its wheel would."""
    names = {re.split("[.:]", module)[0] for module in plugin.modules}
    own = {path.name: path for path in (_locate(roots, name) for name in names)}
    homes = {path.parent for path in own.values()}.union(roots[:-1])
    libraries = {p.name: p for home in sorted(homes) for p in home.iterdir() if _is_library(p)}
    archive.copy(own, target)
    archive.copy({n: p for n, p in libraries.items() if n not in own}, target, skip_links=True)


def _locate(roots: list[Path], package: str) -> Path:
    for root in roots:
        for path in (root / package, root / f"{package}.py"):
            if package.isidentifier() and path.exists():
                return path
    raise Failure(
        tr("Its entry point names {name}, which is neither in it nor in src.", name=package)
    )


def _is_library(path: Path) -> bool:
    name = path.name.partition(".")[0]
    if path.suffix in (".libs", ".dist-info"):
        return True
    taken = name in sys.stdlib_module_names or name in ALWAYS_PRESENT
    if taken or not name.isidentifier() or _NOT_LIBRARIES.fullmatch(name):
        return False
    if path.is_dir():
        is_environment = (path / "pyvenv.cfg").exists()
        return not is_environment and any(file.suffix in _CODE for file in path.rglob("*"))
    return path.suffix in _CODE
