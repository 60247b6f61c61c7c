"""The card backs: a border, which is all that shows in a pile, round a field.

Fields are drawn about the centre of the card, and reach 38 across and 56 down from it.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .svg import (
    Point,
    document,
    element,
    group,
    line,
    mirrored,
    oval,
    panel,
    patch,
    place,
    point,
    polygon,
    use,
)
from .web import ring, spider, spokes, threads

BORDER_MIDDLE = 7.1
MOTIF_PITCH = 7.8


@dataclass(frozen=True)
class Back:
    name: str
    title: str
    field: Callable[["Back"], str]
    motif: str
    """The border's repeat, as relative path data about its own centre."""
    deep: str
    ground: str
    glow: str
    thread: str
    accent: str
    rim: str = "#f6efdc"

    def svg(self) -> str:
        """A file of its own."""
        title, defined = element("title", self.title), element("defs", self.definitions())
        return document(title, defined, self.drawing(), view_box="0 0 100 140")

    def definitions(self) -> str:
        return element(
            "radialGradient",
            element("stop", offset=0, stop_color=self.glow),
            element("stop", offset=1, stop_color=self.ground),
            id="glow",
            gradientUnits="userSpaceOnUse",
            cx=50,
            cy=70,
            r=62,
        )

    def drawing(self) -> str:
        return group(
            panel(0, 0, 7, fill=self.deep),
            panel(0.5, 0.5, 6.5, fill=self.rim),
            panel(2.4, 2.4, 4.8, fill=self.deep),
            panel(11.6, 14, 1, fill="url(#glow)", stroke=self.thread, stroke_width=0.6),
            group(_border(self), self.field(self), transform=place(50, 70)),
            id="back",
        )


def _strewn(motif: str, spots: Iterable[Point]) -> str:
    return "".join(f"M{point(x, y)}{motif}" for x, y in spots)


def _star(x: float, y: float, points: int, outer: float, inner: float) -> str:
    corners = zip(ring(points * 2, outer, outer), ring(points * 2, inner, inner), strict=True)
    chosen = (pair[step % 2] for step, pair in enumerate(corners))
    return polygon((x + across, y + down) for across, down in chosen)


def _around(name: str, drawing: str, count: int) -> str:
    """A drawing and its copies, turned evenly about the centre."""
    turns = (use(name, transform=f"rotate({360 * step / count:g})") for step in range(1, count))
    return group(drawing, id=name) + "".join(turns)


def _quartered(name: str, *drawing: str) -> str:
    """One corner's drawing, reflected into all four."""
    flips = (use(name, transform=f"scale({flip})") for flip in ("-1 1", "1 -1", "-1"))
    return group(*drawing, id=name) + "".join(flips)


def _border(back: Back) -> str:
    right, top = 50 - BORDER_MIDDLE, BORDER_MIDDLE - 70
    across = [(MOTIF_PITCH * (step + 0.5), top) for step in range(5)]
    down = [(MOTIF_PITCH * (step + 0.5), -right) for step in range(7)]
    return _quartered(
        "border",
        patch(_strewn(back.motif, across), back.thread),
        group(patch(_strewn(back.motif, down), back.thread), transform="rotate(90)"),
        line("M0-58.8H38.4", back.accent, 0.5),
        patch(oval(right, top, 2.5), back.thread),
        patch(oval(right, top, 1.5), back.accent),
    )


def _web(back: Back) -> str:
    anchors = ring(16, 36, 53)
    corner = (
        "M38-58L24-51M38-58L31-43M21-58Q25-55.5 25.5-51.7Q30-49.5 31.8-44.7Q35-44 38-40"
        "M27-58Q30-56.5 30-54Q33-52.5 34-49.4Q36-49 38-46.5"
        "M32.5-58Q34-57 34-56Q35.5-55.5 36-53.7Q37-53.6 38-52.5"
    )
    return (
        _quartered("corner", group(line(corner, back.thread, 0.5), transform=place(0, 2)))
        + line(spokes(anchors) + threads(anchors, (0.48, 0.6, 0.72, 0.84, 0.96)), back.thread, 0.5)
        + patch(oval(0, 0, 16, 19), back.thread)
        + patch(oval(0, 0, 15, 18), back.deep)
        + line(oval(0, 0, 13.8, 16.8), back.thread, 0.35)
        + spider(0, 0, 26, back.thread, back.glow)
    )


def _rosette(back: Back) -> str:
    """Engine turning, as on a banknote."""
    loops = _around("loop", line(oval(0, 0, 12, 33), back.thread, 0.4), 15)
    petals = _around("petal", patch("M0-4Q5-9 0-16Q-5-9 0-4Z", back.thread), 10)
    scroll = "M0-39C8-52 20-56 28-52C36-47 32-37 26-39C21-41 24-47 28-45M14-50C16-43 22-40 22-34"
    leaves = "M0-42Q5-48 0-54ZM33-36Q28-30 35-20Q37-29 33-36Z"
    return (
        _quartered("scroll", line(scroll, back.thread, 0.9), patch(leaves, back.thread))
        + patch(oval(0, 0, 35), back.deep)
        + line(oval(0, 0, 35), back.thread, 0.9)
        + loops
        + patch(oval(0, 0, 17.5), back.glow)
        + line(oval(0, 0, 17.5), back.thread, 0.8)
        + petals
        + patch(oval(0, 0, 3), back.accent)
    )


def _fans(back: Back) -> str:
    outline = "M-12 0A12 12 0 0 1 12 0A12 12 0 0 0 0 12A12 12 0 0 0-12 0Z"
    ribs = "M0 12V-12M0 9Q0-3 6-10.4M0 9Q0-3-6-10.4M0 10Q2-1 10.4-6M0 10Q-2-1-10.4-6"
    fan = line(ribs, back.thread, 0.35) + line(outline, back.thread, 0.8)
    spots = [
        (x, row * 12 - 42, row % 2)
        for row in range(8)
        for x in ((-12, 12) if row % 2 else (-24, 0, 24))
    ]
    return element("defs", group(element("path", d=outline), fan, id="fan")) + "".join(
        use("fan", transform=place(x, y), fill=back.deep if odd else back.glow)
        for x, y, odd in spots
    )


def _night_sky(back: Back) -> str:
    large = [(-26, -46, 5), (22, -42, 3.5), (27, 45, 5), (-21, 41, 3.5), (8, -3, 5.5)]
    small = [(-8, -50), (8, -39), (31, -52), (-31, -31), (31, -27), (-12, -37)]
    small += [(-x, -y) for x, y in small]
    rays = "".join(
        f"M{point(x * 27, y * 27)}L{point(x * reach, y * reach)}"
        for step, (x, y) in enumerate(ring(48, 1, 1))
        for reach in [30 if step % 2 else 33]
    )
    return (
        patch(oval(0, 0, 25), back.deep)
        + line(oval(0, 0, 25) + rays, back.thread, 0.5)
        + patch("M7-18.7A20 20 0 1 0 17 10.5A16 16 0 0 1 7-18.7Z", back.accent)
        + patch("".join(_star(x, y, 4, size, size / 3.4) for x, y, size in large), back.accent)
        + patch("".join(_star(x, y, 4, 1.8, 0.7) for x, y in small), back.thread)
    )


def _tiles(back: Back) -> str:
    """Eight-pointed stars, whose points meet and leave crosses between them."""
    tile = group(
        patch(_star(0, 0, 8, 12, 12 * math.sqrt(2 - math.sqrt(2))), back.thread),
        patch(_star(0, 0, 8, 10.4, 8), back.deep),
        patch(_star(0, 0, 8, 7.4, 3.6), back.thread),
        patch(oval(0, 0, 2.3), back.accent),
        id="tile",
    )
    stars = [(x, y) for x in (-24, 0, 24) for y in (-36, -12, 12, 36)]
    crosses = [(x, y) for x in (-12, 12) for y in range(-48, 49, 24)]
    ends = [(x, y) for x in (-24, 0, 24) for y in (-52.5, 52.5)]
    return (
        element("defs", tile)
        + "".join(use("tile", transform=place(x, y)) for x, y in stars)
        + patch(_strewn("m0-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z", crosses + ends), back.accent)
    )


def _garden(back: Back) -> str:
    leaf = element("path", id="leaf", d="M0 0Q-5-6 0-13Q5-6 0 0Z", fill="#8fbf8a")
    petals = "".join(oval(x, y, 3.6) for x, y in ring(5, 4.6, 4.6))
    flower = group(
        patch(petals, back.thread),
        patch(_star(0, 0, 5, 5.4, 2.2), back.accent),
        patch(oval(0, 0, 1.6), "#f2c75c"),
        id="flower",
    )
    leaves = [(5, -26, 75), (10, -46, -30), (24, -50, 75), (32, -38, 170), (18, -8, 15)]
    leaves += [(24, -4, 70), (3, -33, -6)]
    sprig = _quartered(
        "sprig",
        line("M0-16C4-30 4-50 20-51C34-51 36-34 22-36M12-8Q26-4 28-18", "#8fbf8a", 0.9),
        *(use("leaf", transform=place(x, y, 0.9, turn)) for x, y, turn in leaves),
        use("flower", transform=place(20, -38)),
        use("flower", transform=place(29, -19, 0.65)),
    )
    rose = _around("petal", patch("M0 0C-12-10-6-17 0-18C6-17 12-10 0 0Z", back.accent), 8)
    return element("defs", leaf, flower) + sprig + rose + use("flower", transform="scale(1.35)")


def _tartan(back: Back) -> str:
    def sett(offset: float, width: float, colour: str, opacity: float) -> str:
        warp = [x + offset for x in range(-48, 49, 24) if abs(x + offset) + width / 2 < 38.2]
        weft = [y + offset for y in range(-72, 73, 24) if abs(y + offset) + width / 2 < 56]
        # Apart, so that the colour doubles where they cross.
        return group(
            line("".join(f"M{x:g}-55.7V55.7" for x in warp)),
            line("".join(f"M-38 {y:g}H38" for y in weft)),
            stroke=colour,
            stroke_width=width,
            stroke_opacity=opacity,
        )

    return (
        sett(0, 13, "#0c2f2c", 0.62)
        + sett(4, 1.6, "#0a1430", 0.6)
        + sett(-4, 1.6, "#0a1430", 0.6)
        + sett(0, 0.7, back.accent, 0.9)
        + sett(12, 0.8, back.thread, 0.7)
    )


def _compass(back: Back) -> str:
    def needle(reach: float, width: float, colour: str) -> str:
        half = f"M0 0V-{reach}L{width}-{width}Z"
        return patch(half, back.thread) + mirrored(patch(half, colour))

    rhumbs = "M0 0L38-56M0 0L38-25M0 0L38-8M0 0L24-56M0 0L10-56M0 0L38-42"
    dial = {"fill": "none", "stroke": back.thread}
    return (
        group(_quartered("rhumb", line(rhumbs, back.thread, 0.3)), stroke_opacity=0.5)
        + patch(oval(0, 0, 31), back.deep)
        + line(oval(0, 0, 31) + oval(0, 0, 27.5) + oval(0, 0, 17), back.thread, 0.5)
        + element("circle", r=29.2, stroke_width=1.6, stroke_dasharray="2.866", **dial)
        + group(_around("short", needle(26, 4.5, back.glow), 4), transform="rotate(45)")
        + group(_around("east", needle(36, 5.5, back.accent), 2), transform="rotate(90)")
        + _around("north", needle(53, 5.5, back.accent), 2)
        + patch(oval(0, 0, 3), back.deep)
        + patch(oval(0, 0, 1.7), back.thread)
    )


SWAG = "m-3.9-2q3.9 6 7.8 0v1.2q-3.9 6-7.8 0zm3.9-.6l1 1.2-1 1.2-1-1.2z"
CHAIN = "m-3.9 0q3.9-5 7.8 0q-3.9 5-7.8 0zm1.3 0q2.6 2.8 5.2 0q-2.6-2.8-5.2 0z"
ARCH = "m-3.9 2a3.9 3.9 0 0 1 7.8 0h-.8a3.1 3.1 0 0 0-6.2 0zm2.4 0a1.5 1.5 0 0 1 3 0z"
TWINKLE = "m0-2.4l.6 1.8 1.8.6-1.8.6-.6 1.8-.6-1.8-1.8-.6 1.8-.6z"
ZIGZAG = "m-3.9 1l3.9-3.4 3.9 3.4v1.3l-3.9-3.4-3.9 3.4z"
LAUREL = "m-3.4 0q2-3 6-2.2q-2.4 2.4-6 2.2q3.6-.2 6 2.2q-4 .8-6-2.2z"
DIAMOND = "m-3 0l3-2 3 2-3 2z"
BEADS = "m-2.4 0a2.4 1.5 0 1 0 4.8 0a2.4 1.5 0 1 0-4.8 0zm-1.9-1.8h.8v3.6h-.8z"

WEB = Back("web", "Crimson Web", _web, SWAG, "#4d0f1c", "#641626", "#962438", "#ecc97e", "#b8323f")
ROSETTE = Back(
    "rosette",
    "Blue Rosette",
    _rosette,
    CHAIN,
    "#172a63",
    "#203a85",
    "#3558b0",
    "#dfe7fa",
    "#e9bd5c",
)
NIGHT_SKY = Back(
    "night-sky",
    "Night Sky",
    _night_sky,
    TWINKLE,
    "#1c1642",
    "#2b2259",
    "#4d3d99",
    "#c9c6f2",
    "#f2d488",
    rim="#7f78b5",
)
BACKS = (
    WEB,
    ROSETTE,
    NIGHT_SKY,
    Back("fans", "Golden Fans", _fans, ARCH, "#15181d", "#1d2229", "#16585a", "#e2bf6e", "#8c2a2a"),
    Back(
        "tiles", "Star Tiles", _tiles, ZIGZAG, "#0c4a63", "#137a8c", "#1d96a3", "#f6ecd2", "#f0a63c"
    ),
    Back(
        "garden",
        "Plum Garden",
        _garden,
        LAUREL,
        "#3c1638",
        "#4f1d49",
        "#6d2c62",
        "#f8e3dc",
        "#e27d96",
    ),
    Back(
        "tartan", "Tartan", _tartan, DIAMOND, "#14203f", "#a81f2b", "#bd2833", "#efe3c2", "#ecc24e"
    ),
    Back(
        "compass",
        "Compass Rose",
        _compass,
        BEADS,
        "#5a2c14",
        "#8f4a1e",
        "#c0772f",
        "#fbebc4",
        "#1f4a66",
    ),
)
