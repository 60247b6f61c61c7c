"""The jobs that draw a theme in a worker process. Importing them loads no Qt."""

from __future__ import annotations

import base64

from spiderqt.host.failures import Failure
from spiderqt.host.kinds import Art


def draw_theme(theme: Art) -> tuple[str, str, str]:
    from spiderqt.ui.theme_checks import pixels

    pixels.start_qt()
    try:
        check = pixels.check_pixels(theme)
    except Failure as failure:
        return str(failure), "", ""
    return "", base64.b64encode(check.preview).decode(), check.warning


def draw_large_preview(theme: Art) -> str:
    """A PNG file, in Base64."""
    from spiderqt.ui.theme_checks import pixels, previews

    pixels.start_qt()
    return base64.b64encode(previews.large_preview(theme)).decode()
