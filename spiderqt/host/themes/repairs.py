"""Rewrites what is valid SVG, but which QtSvg draws wrongly, in a form that it draws rightly."""

from __future__ import annotations

import colorsys
import re
from pathlib import Path
from xml.dom import minidom

from spiderqt.host.themes.art import read_svg

_COLOUR = r"(?P<model>rgba|hsla?)\((?P<parts>[^()]*)\)"
_OPACITIES = {
    "fill": "fill-opacity",
    "stroke": "stroke-opacity",
    "stop-color": "stop-opacity",
    "flood-color": "flood-opacity",
}
_IN_STYLE = re.compile(rf"(?P<name>[\w-]+)\s*:\s*{_COLOUR}")
_LINKS = ("xlink:href", "href")
_NUMBER = r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?"
_FAULTS = re.compile(
    rb"""[:"']\s*(rgba|hsla?)\(|<(\w+:)?pattern\b[^>]*href"""
    rb"""|patternTransform=["']matrix\(\s*(([^\s,)]+[\s,]+){3})?-"""
)


def needs_repair(svg: Path) -> bool:
    return bool(_FAULTS.search(read_svg(svg)))


def repair(svg: Path) -> None:
    """Works in place, on a file that `check_art` has passed."""
    if not needs_repair(svg):
        return
    # Unlike ElementTree, minidom keeps the prefixes, which QtSvg relies on.
    document = minidom.parseString(read_svg(svg))
    for element in document.getElementsByTagName("*"):
        _repair_colours(element)
    patterns = list(document.getElementsByTagNameNS("*", "pattern"))
    _merge_patterns(patterns)
    for pattern in patterns:
        _unflip(document, pattern)
    svg.write_bytes(document.toxml("utf-8"))


def _repair_colours(element: minidom.Element) -> None:
    for name, opacity in _OPACITIES.items():
        match = re.fullmatch(_COLOUR, element.getAttribute(name).strip())
        if match and (colour := _read_colour(match)):
            element.setAttribute(name, colour[0])
            if colour[1] < 1:
                element.setAttribute(opacity, f"{colour[1]:g}")
    if style := element.getAttribute("style"):
        element.setAttribute("style", _IN_STYLE.sub(_declaration, style))
    if element.localName == "style":
        for text in element.childNodes:
            if isinstance(text, minidom.Text):
                text.data = _IN_STYLE.sub(_declaration, text.data)


def _declaration(match: re.Match[str]) -> str:
    if not (colour := _read_colour(match)):
        return match[0]
    name, (code, alpha) = match["name"], colour
    see_through = alpha < 1 and name in _OPACITIES
    return f"{name}:{code}" + (f";{_OPACITIES[name]}:{alpha:g}" if see_through else "")


def _read_colour(match: re.Match[str]) -> tuple[str, float] | None:
    """As `#rrggbb` and an opacity."""
    parts = re.findall(r"(-?\d*\.?\d+)(%?)", match["parts"])
    if len(parts) not in (3, 4):
        return None
    wholes = (255, 255, 255, 1) if match["model"] == "rgba" else (360, 100, 100, 1)
    first, second, third, *alpha = (
        float(number) / (100 if percent else whole)
        for (number, percent), whole in zip(parts, wholes, strict=False)
    )
    rgb = (first, second, third)
    if match["model"] != "rgba":
        rgb = colorsys.hls_to_rgb(first % 1, third, second)
    code = bytes(round(255 * min(max(share, 0), 1)) for share in rgb).hex()
    return f"#{code}", min([*alpha, 1])


def _merge_patterns(patterns: list[minidom.Element]) -> None:
    """A pattern that links to another takes from it whatever it does not have itself."""
    by_link = {f"#{pattern.getAttribute('id')}": pattern for pattern in patterns}
    for pattern in patterns:
        seen = {pattern}
        while (source := by_link.get(_take_link(pattern))) and source not in seen:
            seen.add(source)
            for name, value in source.attributes.items():
                if name != "id" and not pattern.hasAttribute(name):
                    pattern.setAttribute(name, value)
            if not pattern.getElementsByTagName("*"):
                for child in source.childNodes:
                    if isinstance(child, minidom.Element) and (copy := child.cloneNode(True)):
                        pattern.appendChild(copy)


def _unflip(document: minidom.Document, pattern: minidom.Element) -> None:
    """QtSvg sizes a tile by its transform's diagonal, and draws nothing if that is negative.

    The mirroring is moved from the transform into the tile.
    """
    transform = re.fullmatch(r"matrix\((.*)\)", pattern.getAttribute("patternTransform").strip())
    matrix = re.findall(_NUMBER, transform[1]) if transform else []
    size = [pattern.getAttribute(name) for name in ("width", "height")]
    plain = pattern.getAttribute("patternUnits") == "userSpaceOnUse" and not any(
        map(pattern.hasAttribute, ("viewBox", "patternContentUnits"))
    )
    if not (plain and len(matrix) == 6 and all(re.fullmatch(_NUMBER, side) for side in size)):
        return
    a, b, c, d, e, f = map(float, matrix)
    across, down = -1 if a < 0 else 1, -1 if d < 0 else 1
    if across == down == 1:
        return
    unflipped = (abs(a), b * across, c * down, abs(d), e, f)
    pattern.setAttribute("patternTransform", f"matrix({' '.join(map(str, unflipped))})")
    group = document.createElement("g")
    shift = f"{size[0] if across < 0 else 0} {size[1] if down < 0 else 0}"
    group.setAttribute("transform", f"translate({shift}) scale({across} {down})")
    for child in list(pattern.childNodes):
        group.appendChild(child)
    pattern.appendChild(group)


def _take_link(pattern: minidom.Element) -> str:
    link = ""
    for name in filter(pattern.hasAttribute, _LINKS):
        link = pattern.getAttribute(name)
        pattern.removeAttribute(name)
    return link
