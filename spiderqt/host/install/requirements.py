"""Whether this machine has what a plugin says that it needs. Nothing is ever downloaded."""

from __future__ import annotations

import platform
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from spiderqt import __version__
from spiderqt.host.failures import Failure
from spiderqt.host.registry.distributions import ALWAYS_PRESENT
from spiderqt.i18n import tr


def check_requirements(python: str, requirements: Iterable[str], folder: Path) -> str:
    """`folder` holds the plugin's own files. Returns a warning, or nothing. Raises Failure."""
    running = platform.python_version().rstrip("+")
    if not SpecifierSet(python).contains(running, prereleases=True):
        raise Failure(
            tr(
                "It needs Python {wanted}, and SpiderQt runs on {running}.",
                wanted=python,
                running=running,
            )
        )
    bundled = {canonicalize_name(path.stem.partition("-")[0]) for path in folder.iterdir()}
    doubtful = []
    for need in map(Requirement, requirements):
        name = canonicalize_name(need.name)
        if name not in bundled and (not need.marker or need.marker.evaluate({"extra": ""})):
            _check_version(need)
            if name not in ALWAYS_PRESENT:
                doubtful.append(need.name)
    if not doubtful:
        return ""
    # The frozen app has the metadata of more libraries than it can import. Yet a plugin may name
    # one and never import it, so that is no cause to refuse it.
    return tr(
        "It asks for libraries that SpiderQt's installers lack, or hold only in part: {names}. "
        "It may fail unless its author bundles them.",
        names=", ".join(doubtful),
    )


def _check_version(need: Requirement) -> None:
    wanted = f"{need.name}{need.specifier}"
    try:
        ours = canonicalize_name(need.name) == "spiderqt"
        version = __version__ if ours else metadata.version(need.name)
    except metadata.PackageNotFoundError:
        raise Failure(tr("It needs {library}, which is not installed.", library=wanted)) from None
    if not need.specifier.contains(version, prereleases=True):
        raise Failure(
            tr(
                "It needs {library}, and the version here is {version}.",
                library=wanted,
                version=version,
            )
        )
