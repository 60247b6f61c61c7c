"""The job that draws a theme in a worker process. Importing it loads no Qt."""

from __future__ import annotations

import base64

from spiderqt.api import CardTheme
from spiderqt.host.failures import Failure


def draw_theme(theme: CardTheme) -> tuple[str, str]:
    from spiderqt.ui.plugins import pixels

    pixels.start_qt()
    try:
        return "", base64.b64encode(pixels.check_pixels(theme)).decode()
    except Failure as failure:
        return str(failure), ""
