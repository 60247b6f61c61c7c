"""Whether a theme's text can be read on its table."""

from __future__ import annotations

from spiderqt.api import CardBack, CardTheme
from spiderqt.host.kinds import Art
from spiderqt.i18n import tr

# What WCAG 2 asks of large text and of outlines.
_LEAST_CONTRAST = 3


def ink_warning(theme: Art) -> str:
    if isinstance(theme, CardBack):
        return ""
    table = theme.table if isinstance(theme, CardTheme) else theme.colour
    darker, lighter = sorted(map(_luminance, (table, theme.ink)))
    if (lighter + 0.05) / (darker + 0.05) >= _LEAST_CONTRAST:
        return ""
    return tr("Its ink, {ink}, is hard to read on its table, {table}.", ink=theme.ink, table=table)


def _luminance(colour: str) -> float:
    shares = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
