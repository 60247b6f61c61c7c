"""Unpacks whatever a plugin comes as, and reads what it says of itself. None of its code runs."""

from __future__ import annotations

import ast
import email
import re
import sys
import warnings
from collections.abc import Iterator
from importlib.metadata import PathDistribution
from pathlib import Path

from spiderqt.engine.text import BadInput
from spiderqt.files import read_text
from spiderqt.host.checks import check_api
from spiderqt.host.failures import Failure
from spiderqt.host.install import archive
from spiderqt.host.install.data_theme import read_theme
from spiderqt.host.install.manifest import read_manifest
from spiderqt.host.records import Plugin
from spiderqt.host.registry import distributions
from spiderqt.host.registry.distributions import GROUP, new_plugin, plugin_name
from spiderqt.host.themes.layouts import SVG_SUFFIXES

SUFFIXES = (".whl", ".py", ".zip", *SVG_SUFFIXES)
_CONSTANTS = ("__version__", "__author__", "REQUIRES_API")
_NO_ENTRY_POINT = f"it is not a SpiderQt plugin: it has no entry point in the group {GROUP}"


def unpack(path: Path, folder: Path) -> Plugin:
    """Raises Failure or OSError."""
    # A browser numbers a second download, which is an upgrade and not another plugin.
    stem, suffix = re.sub(r" ?\(\d+\)$", "", path.stem), path.suffix.lower()
    path = path.resolve(strict=True)
    if (path / "pyproject.toml").is_file():
        return _project(path, folder)
    if path.is_dir():
        archive.copy(path.iterdir(), folder)
        return read_theme(folder, path.name)
    if suffix not in SUFFIXES or not path.is_file():
        raise Failure(f"a plugin is a folder, or a file that ends in {', '.join(SUFFIXES)}")
    if suffix == ".py":
        return _script(path, folder, plugin_name(stem))
    if suffix in SVG_SUFFIXES:
        archive.copy([path], folder)
        return read_theme(folder, stem)
    archive.unzip(path, folder)
    if suffix == ".whl" or any(folder.glob("*.dist-info/WHEEL")):
        return _wheel(folder)
    return read_theme(folder, stem)


def _wheel(folder: Path) -> Plugin:
    found = list(folder.glob("*.dist-info/WHEEL"))
    if len(found) != 1 or not found[0].with_name("METADATA").is_file():
        raise Failure("it is not a wheel: it needs one .dist-info folder, with WHEEL and METADATA")
    distribution = PathDistribution(found[0].parent)
    try:
        distributions.check_tags(email.message_from_string(read_text(found[0])).get_all("Tag", []))
        plugin = distributions.describe(distribution)
        python = str(distribution.metadata.json.get("requires_python", ""))
        distributions.check_requirements(python, distribution.requires or [])
    except (ValueError, TypeError) as error:
        raise Failure(f"its metadata is malformed: {str(error).splitlines()[0]}") from error
    if not plugin.modules:
        raise Failure(_NO_ENTRY_POINT)
    for library in ("purelib", "platlib"):
        for path in list(folder.glob(f"*.data/{library}/*")):
            path.rename(folder / path.name)
    return plugin


def _project(source: Path, folder: Path) -> Plugin:
    """A source tree, such as `plugins new` writes. Only its entry points' packages are taken."""
    project = read_manifest(source / "pyproject.toml").get("project", {})
    try:
        plugin = new_plugin(
            project.get("name", source.name),
            project.get("version"),
            ", ".join(author.get("name", "") for author in project.get("authors", [])),
            project.get("description"),
            project.get("entry-points", {}).get(GROUP, {}).values(),
        )
        needs = project.get("dependencies", [])
        distributions.check_requirements(project.get("requires-python", ""), needs)
    except (ValueError, TypeError, AttributeError) as error:
        raise Failure(f"pyproject.toml is malformed: {str(error).splitlines()[0]}") from error
    if not plugin.modules:
        raise Failure(_NO_ENTRY_POINT)
    packages = {re.split("[.:]", module)[0] for module in plugin.modules}
    archive.copy([_locate(source, package) for package in packages], folder)
    return plugin


def _locate(source: Path, package: str) -> Path:
    for place in (source / "src", source):
        for path in (place / package, place / f"{package}.py"):
            if package.isidentifier() and path.exists():
                return path
    raise Failure(f"its entry point names {package}, which is neither in it nor in its src folder")


def _script(path: Path, folder: Path, name: str) -> Plugin:
    try:
        # Saved again as UTF-8, as Python would refuse UTF-16. Any coding line is then untrue.
        text = re.sub(
            r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", read_text(path)
        )
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except SyntaxError as error:
        raise Failure(f"line {error.lineno} is not Python: {error.msg}") from error
    except (BadInput, ValueError, RecursionError, MemoryError) as error:
        raise Failure(str(error) or "it is not Python") from error
    constants = dict(_constants(tree))
    check_api(constants.get("REQUIRES_API", 1))
    module = name.replace("-", "_")
    if module in {"spiderqt", "pluggy", "psutil", "packaging", *sys.stdlib_module_names}:
        module += "_plugin"
    (folder / f"{module}.py").write_bytes(text.encode())
    summary = (ast.get_docstring(tree) or "").partition("\n\n")[0]
    version, author = constants.get("__version__"), constants.get("__author__")
    return new_plugin(name, version, author, summary, [module])


def _constants(tree: ast.Module) -> Iterator[tuple[str, object]]:
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant(value)) | ast.AnnAssign(
                ast.Name(name), _, ast.Constant(value)
            ) if name in _CONSTANTS:
                yield name, value
