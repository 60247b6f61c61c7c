"""The few SVG elements the decks are made of, all of which QtSvg draws faithfully."""

Value = str | float | None


def number(value: float) -> str:
    """Format a coordinate briefly, and alike on every platform."""
    return f"{round(value, 3) + 0.0:g}"


def point(x: float, y: float) -> str:
    return f"{number(round(x, 1))} {number(round(y, 1))}"


def element(tag: str, *children: str, **attributes: Value) -> str:
    """Write an element; `stroke_width` becomes `stroke-width`, and None is left out."""
    opening = tag + "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{opening}>{''.join(children)}</{tag}>" if children else f"<{opening}/>"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def use(name: str, **attributes: Value) -> str:
    return element("use", **{"xlink:href": f"#{name}"}, **attributes)


def shape(outline: str, fill: str) -> str:
    """A filled path with whatever contour its group draws."""
    return element("path", d=outline, fill=fill)


def patch(outline: str, fill: str, opacity: float | None = None) -> str:
    """A filled path with no contour."""
    return element("path", d=outline, fill=fill, stroke="none", fill_opacity=opacity)


def line(course: str, colour: str | None = None, width: float | None = None) -> str:
    """An unfilled path, by default in the pen of its group."""
    return element("path", d=course, fill="none", stroke=colour, stroke_width=width)


def panel(x: float, y: float, radius: float, **attributes: Value) -> str:
    """A rounded rectangle centred on the card, `x` and `y` in from its edges."""
    return element("rect", x=x, y=y, width=100 - 2 * x, height=140 - 2 * y, rx=radius, **attributes)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """Path data for an ellipse with the given radii, or a circle with one."""
    arc = f"a{point(across, down or across)} 0 1 0 "
    return f"M{point(x - across, y)}{arc}{point(2 * across, 0)}{arc}{point(-2 * across, 0)}z"


def place(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A transform that puts a drawing's origin at a point."""
    moved = f"translate({number(x)} {number(y)})"
    turned = f" rotate({number(turn)})" if turn else ""
    scaled = f" scale({number(scale)})" if scale != 1 else ""
    return moved + turned + scaled


def mirrored(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def inverted(*children: str) -> str:
    """Turn a drawing half way round the centre of the card."""
    return group(*children, transform="rotate(180 50 70)")
