"""The build backend: setuptools, plus a compiler from PyPI on machines that have none."""

from __future__ import annotations

from typing import Any

from compiler import fallback_requirements
from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403


def get_requires_for_build_wheel(  # type: ignore[no-redef]
    config_settings: dict[str, Any] | None = None,
) -> list[str]:
    return build_meta.get_requires_for_build_wheel(config_settings) + fallback_requirements()


get_requires_for_build_editable = get_requires_for_build_wheel
