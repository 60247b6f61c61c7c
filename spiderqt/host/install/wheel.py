"""A plugin that is a wheel, once its files are out of the archive.

PyPA's `installer` is not used, as it refuses a wheel that a browser has renamed or that has no
RECORD, and those have always installed.
"""

from __future__ import annotations

import email
import shutil
from dataclasses import replace
from importlib.metadata import PathDistribution
from pathlib import Path

from packaging.tags import parse_tag, sys_tags

from spiderqt.files import read_text
from spiderqt.host.failures import Failure
from spiderqt.host.install.requirements import check_requirements
from spiderqt.host.records import Plugin
from spiderqt.host.registry import distributions
from spiderqt.i18n import tr


def read_wheel(folder: Path) -> Plugin:
    infos = [file.parent for file in sorted(folder.glob("*.dist-info/WHEEL"))]
    if not (infos := [info for info in infos if (info / "METADATA").is_file()]):
        raise Failure(tr("It is not a wheel: it has no .dist-info with WHEEL and METADATA."))
    _merge_libraries(folder)
    try:
        # Libraries that it bundles may bring .dist-info folders of their own.
        info = max(infos, key=lambda each: distributions.describe(PathDistribution(each)).modules)
        headers = email.message_from_string(read_text(info / "WHEEL"))
        _check_version(headers.get("Wheel-Version", "1.0").strip())
        _check_tags(headers.get_all("Tag", []))
        distribution = PathDistribution(info)
        plugin = distributions.describe(distribution)
        python = str(distribution.metadata.json.get("requires_python", ""))
        warning = check_requirements(python, distribution.requires or [], folder)
    except (ValueError, TypeError) as error:
        cause = str(error).partition("\n")[0]
        raise Failure(tr("Its metadata is malformed: {error}", error=cause)) from error
    if not plugin.modules:
        raise distributions.NoEntryPoint
    return replace(plugin, warning=warning)


def _merge_libraries(folder: Path) -> None:
    """One package may be split between the wheel's root and these."""
    for library in (*folder.glob("*.data/purelib"), *folder.glob("*.data/platlib")):
        shutil.copytree(library, folder, copy_function=shutil.move, dirs_exist_ok=True)


def _check_version(version: str) -> None:
    if version.partition(".")[0] != "1":
        raise Failure(
            tr("It is a wheel of format {version}, and SpiderQt reads format 1.", version=version)
        )


def _check_tags(tags: list[str]) -> None:
    if {tag for text in tags for tag in parse_tag(text)}.isdisjoint(sys_tags()):
        raise Failure(
            tr("It was built for another platform or Python ({tags}).", tags=", ".join(tags))
        )
