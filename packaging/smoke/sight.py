"""Finds the piles in a screenshot, as a player does, so that no check depends on the layout."""

from __future__ import annotations

import re

from PIL import Image, ImageChops

from smoke.screen import Point

_PILES = 10
_BAND_HEIGHT = 24
_PAPER = 200


def top_cards(picture: Image.Image) -> list[Point] | None:
    """A point on each face-up card of a new deal: the one row of ten pale shapes of equal width."""
    red, green, blue = picture.convert("RGB").split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    paper = darkest.point(lambda level: 255 * (level > _PAPER))
    rows = []
    for top in range(0, paper.height - _BAND_HEIGHT, _BAND_HEIGHT // 3):
        # Taken over a band, a card's pips leave no gap in it.
        band = paper.crop((0, top, paper.width, top + _BAND_HEIGHT))
        shapes = [match.span() for match in re.finditer(b"\1{40,}", bytes(band.getprojection()[0]))]
        widths = [right - left for left, right in shapes]
        # The backs have pale edges too.
        is_face = band.histogram()[255] > sum(widths) * _BAND_HEIGHT / 2
        if len(shapes) == _PILES and min(widths) > 0.9 * max(widths) and is_face:
            rows.append([((left + right) // 2, top + _BAND_HEIGHT // 2) for left, right in shapes])
    return rows[len(rows) // 2] if rows else None
