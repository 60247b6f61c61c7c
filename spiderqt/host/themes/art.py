"""Checks a theme's art without drawing it: it is whole, and reads no file outside itself."""

from __future__ import annotations

import gzip
import zlib
from pathlib import Path
from xml.parsers import expat

from spiderqt.engine.text import quote
from spiderqt.host.failures import Failure
from spiderqt.host.themes import layouts

_LARGEST_SVG = 50_000_000
_GZIP_MARK = b"\x1f\x8b"


def check_art(art: Path) -> None:
    """Raises Failure."""
    try:
        if art.is_dir():
            for picture in layouts.pictures(art).values():
                _check_inside(art, picture.name)
                if picture.suffix.lower() in layouts.SVG_SUFFIXES:
                    _scan(picture)
        else:
            layouts.elements(_scan(art).__contains__)
    except OSError as error:
        raise Failure(f"its art, {art.name}, cannot be read: {error.strerror or error}") from error


def _scan(svg: Path) -> set[str]:
    """Checks each way in which QtSvg can be led to a file, and returns the elements' ids."""
    ids = set()

    def element(tag: str, attributes: dict[str, str]) -> None:
        ids.add(attributes.get("id") or attributes.get("xml:id", ""))
        if tag.rpartition(":")[2] in ("image", "feImage"):
            for key, value in attributes.items():
                if key.rpartition(":")[2] == "href":
                    _check_picture(svg.parent, value.strip())

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise Failure("its art reads a style sheet from another file")

    def entity(name: str, _: object, value: str | None, *__: object) -> None:
        if value is None:
            raise Failure(f"its art reads the entity {quote(name)} from another file")

    parser = expat.ParserCreate()
    parser.StartElementHandler = element
    parser.ProcessingInstructionHandler = instruction
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(read_svg(svg), True)
    except (expat.ExpatError, EOFError, zlib.error, ValueError, LookupError) as error:
        raise Failure(f"{svg.name} is not a well-formed SVG file: {error}") from error
    return ids


def read_svg(svg: Path) -> bytes:
    with svg.open("rb") as stream:
        packed = stream.peek(2).startswith(_GZIP_MARK)
        data = (gzip.GzipFile(fileobj=stream) if packed else stream).read(_LARGEST_SVG + 1)
    if len(data) > _LARGEST_SVG:
        raise Failure(f"{svg.name} holds more than {_LARGEST_SVG // 10**6} MB")
    return data


def _check_picture(folder: Path, address: str) -> None:
    if address.startswith("data:") and not address.startswith("data:image/svg"):
        return
    if address and not address.startswith("#"):
        _check_inside(folder, address)
        # A further SVG could name files of its own.
        if Path(address).suffix.lower() not in layouts.RASTER_SUFFIXES:
            raise Failure(f"its art includes {quote(address)}, which is not a PNG or JPEG file")
        if not (folder / address).is_file():
            raise Failure(f"its art includes {quote(address)}, which is not there")


def _check_inside(folder: Path, name: str) -> None:
    # Checked before it is resolved, as resolving a network path would visit it.
    plain = ":" not in name and not name.startswith(("/", "\\"))
    if not plain or not (folder / name).resolve().is_relative_to(folder.resolve()):
        raise Failure(f"its art reads a file outside the theme: {quote(name)}")
