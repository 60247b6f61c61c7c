"""Trimmings for robes and regalia: braid, beads, gems and all-over patterns."""

import re
from itertools import pairwise

from ..svg import Point, element, line, mirrored, oval, patch, point, shape
from .paints import CONTOUR, GOLD, IVORY, LINEN

# Motifs are relative path data about their own centres.
ERMINE = "m0-5q1 5 3.5 9l-3.5-1.5-3.5 1.5q2.5-4 3.5-9z"
STAR = "m0-6q1 5 6 6q-5 1-6 6q-1-5-6-6q5-1 6-6z"
LOZENGE = "m0-7l5 7-5 7-5-7z"
HEART = "m0 5c-10-6-4-13 0-7c4-6 10 1 0 7z"
TREFOIL = "m-2-1a3 3 0 1 1 4 0a3 3 0 1 1-1 3l1 4h-4l1-4a3 3 0 1 1-1-3z"


def pair(*parts: str) -> str:
    """A drawing and its reflection."""
    return "".join(parts) + mirrored(*parts)


def braid(course: str, colour: str, width: float) -> str:
    """A band of even width with a contour on both sides."""
    return line(course, CONTOUR, width + 3) + line(course, colour, width)


def beads(course: str, colour: str, size: float, pitch: float) -> str:
    return element(
        "path",
        d=course,
        fill="none",
        stroke=colour,
        stroke_width=size,
        stroke_dasharray=f"0.1 {pitch}",
    )


def pearls(course: str, size: float = 5, colour: str = LINEN) -> str:
    return beads(course, CONTOUR, size + 2.6, size + 1.6) + beads(course, colour, size, size + 1.6)


def balls(colour: str, radius: float, *centres: Point) -> str:
    outline = "".join(oval(x, y, radius) for x, y in centres)
    return element("path", d=outline, fill=colour, stroke_width=1.2)


def gem(x: float, y: float, radius: float, colour: str) -> str:
    return (
        shape(oval(x, y, radius + 3.5), GOLD)
        + balls(colour, radius, (x, y))
        + patch(oval(x - radius / 3, y - radius / 3, radius / 3.5), LINEN)
    )


def brocade(outline: str, ground: str, motif: str, thread: str, pitch: int = 22) -> str:
    """Cloth strewn with a motif. QtSvg cannot clip, so only motifs that fit are placed."""
    fence = _flatten(outline)
    spots = [
        (x + row % 2 * pitch // 2, y)
        for row, y in enumerate(range(140, 300, pitch * 3 // 4))
        for x in range(-7 * pitch, 7 * pitch, pitch)
    ]
    reach = ((-5, 0), (5, 0), (0, -6), (0, 6))
    pattern = "".join(
        f"M{point(x, y)}{motif}"
        for x, y in spots
        if all(_inside(x + dx, y + dy, fence) for dx, dy in reach)
    )
    return shape(outline, ground) + patch(pattern, thread)


def ermine(outline: str) -> str:
    return brocade(outline, IVORY, ERMINE, CONTOUR, 18)


def folds(outline: str) -> str:
    return patch(outline, CONTOUR, 0.28)


def _flatten(outline: str) -> list[Point]:
    """Approximate an outline of absolute M, L and C commands by a closed polygon."""
    fence: list[Point] = []
    for command, arguments in re.findall(r"([A-Ya-y])([^A-Za-z]+)", outline):
        values = [float(value) for value in re.findall(r"-?[\d.]+", arguments)]
        points = list(zip(values[::2], values[1::2], strict=True))
        if command in "ML":
            fence += points
        elif command == "C":
            curve = [fence[-1], *points]
            fence += [_along(curve, step / 8) for step in range(1, 9)]
        else:
            raise ValueError(f"a brocade outline cannot use the path command {command}")
    return [*fence, fence[0]]


def _along(curve: list[Point], share: float) -> Point:
    while len(curve) > 1:
        curve = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(curve)
        ]
    return curve[0]


def _inside(x: float, y: float, fence: list[Point]) -> bool:
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(fence)
    )
    return crossings % 2 == 1
