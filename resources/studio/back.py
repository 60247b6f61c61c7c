"""The back of the cards. Its top tenth is bare, so that face-down piles stay calm."""

from .svg import element, group, line, mirrored, oval, panel, patch, place
from .themes import BackColours
from .web import ring, spider, spokes, threads


def glow(colours: BackColours) -> str:
    return element(
        "radialGradient",
        element("stop", offset=0, stop_color=colours.glow),
        element("stop", offset=1, stop_color=colours.ground),
        id="glow",
        gradientUnits="userSpaceOnUse",
        cx=50,
        cy=70,
        r=62,
    )


def _corner(silk: str) -> str:
    """A small fan of web in the top right corner, about the centre of the card."""
    return line(
        "M42-59H22M42-59V-37M42-59L27-52M42-59L35-43"
        "M25-59Q29-56.5 29-53Q34-51 36-45.3Q39-45 42-41"
        "M31-59Q34-57.5 33.7-55.1Q37-53.5 38.2-50.3Q40-50 42-47.5"
        "M36.5-59Q38-58 38-57.1Q39.5-56.5 40.1-54.7Q41-54.6 42-53.5",
        silk,
        0.5,
    )


def back(colours: BackColours) -> str:
    silk = colours.silk
    anchors = ring(16, 43, 58)
    corners = _corner(silk) + mirrored(_corner(silk))
    dew = "".join(oval(x, y, 1.1) for x, y in anchors)
    return group(
        panel(0, 0, 7, fill=colours.rim),
        panel(1, 1, 6, fill="url(#glow)"),
        group(
            corners,
            group(corners, transform="rotate(180)"),
            line(spokes(anchors), silk, 0.6),
            line(threads(anchors, (0.4, 0.5, 0.61, 0.72, 0.83, 0.94)), silk, 0.5),
            patch(dew + oval(0, 0, 17.5, 20.5), silk),
            patch(oval(0, 0, 16.5, 19.5), colours.ground),
            line(oval(0, 0, 15.2, 18.2), silk, 0.35),
            spider(0, 0, 29, silk, colours.glow),
            transform=place(50, 70),
        ),
        id="back",
    )
