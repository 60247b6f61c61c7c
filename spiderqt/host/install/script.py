"""A plugin that is one Python file."""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from spiderqt.engine.text import BadInput
from spiderqt.files import read_text
from spiderqt.host.checks import check_api
from spiderqt.host.failures import Failure
from spiderqt.host.records import Plugin
from spiderqt.host.registry.distributions import ALWAYS_PRESENT, new_plugin, plugin_name
from spiderqt.i18n import tr

_CONSTANTS = ("__version__", "__author__", "REQUIRES_API")


def read_script(path: Path, target: Path, stem: str) -> Plugin:
    try:
        source, tree = _parse(path)
    except SyntaxError as error:
        raise Failure(
            tr("Line {line} is not Python: {error}.", line=error.lineno, error=error.msg)
        ) from error
    except BadInput as error:
        raise Failure(str(error)) from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise Failure(tr("It is not Python.")) from error
    constants = dict(_constants(tree))
    check_api(constants.get("REQUIRES_API", 1))
    name = plugin_name(stem)
    module = name.replace("-", "_")
    if module in {*ALWAYS_PRESENT, *sys.stdlib_module_names}:
        module += "_plugin"
    (target / f"{module}.py").write_bytes(source)
    summary = (ast.get_docstring(tree) or "").partition("\n\n")[0]
    version, author = constants.get("__version__"), constants.get("__author__")
    return new_plugin(name, version, author, summary, [module])


def _parse(path: Path) -> tuple[bytes, ast.Module]:
    """A file that Python can read is kept byte for byte."""
    text = read_text(path)
    with warnings.catch_warnings(action="ignore"):
        with suppress(SyntaxError, ValueError):
            source = path.read_bytes()
            return source, ast.parse(source)
        # Python refuses UTF-16. Of two coding lines it heeds the first.
        heading = "# coding: utf-8\n" if "coding" in "".join(text.splitlines()[:2]) else ""
        return (heading + text).encode(), ast.parse(text)


def _constants(tree: ast.Module) -> Iterator[tuple[str, object]]:
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant(value)) | ast.AnnAssign(
                ast.Name(name), _, ast.Constant(value)
            ) if name in _CONSTANTS:
                yield name, value
