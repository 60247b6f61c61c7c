"""What the courts hold. Each is upright, with its origin where the hand takes it."""

import math

from ..suits import mark
from ..svg import group, line, oval, patch, place, point, shape
from ..web import spokes, threads
from .needlework import balls, beads, braid, gem, pair, pearls
from .paints import (
    CONTOUR,
    CRIMSON,
    EMERALD,
    GILT,
    GOLD,
    IVORY,
    LAPIS,
    LEAF,
    LINEN,
    LINEN_SHADE,
    OLD_GOLD,
    RUBY,
    SAPPHIRE,
    STEEL,
    STEEL_SHADE,
    WINE,
    WOOD,
)

PETAL, PETAL_SHADE = "#fde3dc", "#f3a3a6"


def _leaf(x: float, y: float, turn: float) -> str:
    return group(
        shape("M0 0C-10-7-7-19 0-27C7-19 10-7 0 0ZV-19", LEAF), transform=place(x, y, 1, turn)
    )


def sword() -> str:
    return (
        braid("M0-26V26", WINE, 7)
        + shape("M-10-28L-8-156L0-178L8-156L10-28Z", LINEN)
        + patch("M0-174L7-156L9-29H0Z", STEEL_SHADE)
        + braid("M-28-36Q-22-26 0-29Q22-26 28-36", GOLD, 6)
        + gem(0, -30, 4.5, RUBY)
        + shape(oval(0, 30, 8), GILT)
    )


def sceptre() -> str:
    return (
        braid("M0-130V34", GOLD, 6)
        + balls(GOLD, 6, (0, -44), (0, -88), (0, -126), (0, 36))
        + shape(
            "M-3-130L-3-140C-22-128-28-156-8-155C-18-178 18-178 8-155C28-156 22-128 3-140V-130Z",
            GILT,
        )
        + balls(RUBY, 4, (0, -150))
    )


def orb() -> str:
    return (
        shape("M-3-52V-62H-11V-69H-3V-77H4V-69H12V-62H4V-52Z", GOLD)
        + shape(oval(0, -26, 27), LAPIS)
        + braid("M0-51V-26M-25-31Q0-19 25-31", GOLD, 5)
        + beads("M-21-29Q0-19 25-31", RUBY, 3.4, 7.2)
        + line("M-18-38Q-15-44-9-46", LINEN, 2.5)
    )


def goblet() -> str:
    return (
        shape("M-4-30V20Q-6 28-18 32H18Q6 28 4 20V-30Z", GILT)
        + shape("M-25-74C-26-46-16-30 0-25C16-30 26-46 25-74Z", GILT)
        + shape(oval(0, -74, 25, 6), GOLD)
        + patch(oval(0, -73.5, 21, 3.5), WINE)
        + line("M-23-60Q0-52 23-60", OLD_GOLD, 2)
        + gem(0, -45, 4.5, SAPPHIRE)
    )


def falcon() -> str:
    """It looks right."""
    return (
        shape("M-16-34L-34 22L-20 26L-2-26Z", WOOD)
        + line("M-2-28V-16M7-30V-16", GOLD, 3.5)
        + shape(
            "M-4-92C-4-110 20-110 21-95L18-84C28-62 18-36 4-26L-16-28C-22-50-16-74-4-92Z", IVORY
        )
        + beads("M13-72Q15-56 7-40M18-66Q19-56 15-46", WOOD, 2.6, 7)
        + shape("M-6-84C14-78 8-44-32-6C-28-36-24-68-6-84Z", WOOD)
        + line("M-12-68q5 6 11 0M-17-56q7 7 15-1M-8-46L-24-20M-17-46L-25-28", GOLD, 1.2)
        + shape("M-5-88C-6-110 18-111 21-98L13-95L10-83L5-91Z", WOOD)
        + shape("M19-100Q30-98 26-87L18-92Z", GOLD)
        + balls(GOLD, 3, (12, -98))
        + patch(oval(12.4, -98, 1.7), CONTOUR)
    )


def fan() -> str:
    """Of lace, in the pattern of a web."""
    tips = [(72 * math.sin(step / 4), -72 * math.cos(step / 4)) for step in range(-4, 5)]
    edge = "".join(f"A11 11 0 0 1 {point(*tip)}" for tip in tips[1:])
    return (
        shape(f"M0 4L{point(*tips[0])}{edge}Z", IVORY)
        + line(threads(tips, (0.5, 0.66, 0.82, 0.97), closed=False), SAPPHIRE, 1.4)
        + line(spokes(tips), OLD_GOLD, 1.6)
    )


def rose() -> str:
    return (
        braid("M0 22C-2-10 5-30 0-52", LEAF, 2.4)
        + _leaf(1, -24, -70)
        + _leaf(2, -32, 62)
        + group(
            shape("M0 18C-14 20-26 10-27-2L-16-6H16L27-2C26 10 14 20 0 18Z", PETAL_SHADE),
            shape("M-16-12C-18-26-4-24 0-26C8-28 18-22 16-12L0 10Z", PETAL_SHADE),
            shape(oval(0, -16, 10, 6), PETAL),
            line("M-5-16Q0-21 5-16Q1-13-1-16", WINE, 1.2),
            shape("M20-15C16-2 20 16 0 17C-12 12-6-10 20-15Z", PETAL),
            shape("M-20-15C-16-2-20 16 0 17C14 14 12-10-20-15Z", PETAL),
            transform=place(0, -66),
            stroke_width=1.2,
        )
    )


def mirror() -> str:
    return (
        braid("M0-40V30", GOLD, 5)
        + pearls(oval(0, -70, 25, 33), 5, GOLD)
        + shape(oval(0, -70, 22, 30), GILT)
        + shape(oval(0, -70, 17, 25), STEEL)
        + line("M-9-70L5-87M-7-59L10-80", LINEN, 3)
        + gem(0, -34, 4, EMERALD)
    )


def book() -> str:
    """Open, and seen from its covers."""
    return pair(
        shape("M0-46Q16-66 42-66L46-56L0-36Z", LINEN),
        line("M4-46Q20-60 42-61", LINEN_SHADE, 1),
        shape("M0-42L50-58L47-2L0 12Z", CRIMSON),
        line("M10-38L43-49L41-7L10 2Z", GOLD, 1.6),
        group(mark("C", 26, -23, 21, fill=GOLD), stroke="none"),
    ) + shape("M-4-43Q0-40 4-43V11Q0 14-4 11Z", GILT)


def lance() -> str:
    return (
        shape("M0-154C-16-162-30-146-48-154L-34-138L-48-122C-30-114-16-130 0-122Z", CRIMSON)
        + patch("M-14-155Q-22-152-28-152V-121Q-22-121-14-124Z", CONTOUR, 0.25)
        + braid("M0-162V98", GOLD, 5)
        + shape("M0-194Q15-172 0-160Q-15-172 0-194Z", STEEL)
    )


def shield() -> str:
    return (
        shape("M-48-44Q0-58 48-44C52 4 36 40 0 56C-36 40-52 4-48-44Z", GILT)
        + shape("M-41-38Q0-50 41-38C43 4 30 34 0 48C-30 34-43 4-41-38Z", IVORY)
        + mark("S", 0, -6, 58, fill=CONTOUR)
    )


def lute() -> str:
    """It lies along the x axis, with its neck to the left of the origin."""
    belly = "M-52-8C-30-16-16-42 16-42C62-42 62 42 16 42C-16 42-30 16-52 8Z"
    return (
        group(shape(belly, WOOD), transform=place(3, 8))
        + line("M-121 0l-7-6M-128 9l-7-6M-117 13l6 5M-124 21l6 5", GOLD, 3.5)
        + shape("M-116-7L-134 20L-125 26L-112 7H-48V-8Z", WOOD)
        + shape(belly, GILT)
        + shape(oval(-8, 0, 13), WINE)
        + beads(oval(-8, 0, 17), WOOD, 2.4, 5.2)
        + shape("M32-15H38V15H32Z", WOOD)
        + line("M-116-4L34-7M-116 0H34M-116 4L34 7", LINEN, 0.9)
    )


def letter() -> str:
    return group(
        shape("M-28-42H28V0H-28Z", IVORY),
        line("M-28-42L0-18L28-42", width=1.1),
        balls(RUBY, 6.5, (0, -20)),
        transform=place(4, -2, 1, -14),
    )


def horn() -> str:
    """The origin is its mouthpiece."""
    return (
        shape("M0-3C-36 8-62 0-72-44L-106-26C-84 26-36 24 0 3Z", IVORY)
        + braid("M-68-26Q-80-12-94-9M-22 3L-19 10", GOLD, 4)
        + group(
            shape(oval(0, 0, 22, 8), GILT),
            patch(oval(0, -0.5, 17, 4.5), WINE),
            transform=place(-89, -36, 1, -28),
        )
    )


def quiver() -> str:
    flight = shape("M0-30L-7-38V-60L0-52L7-60V-38ZV0V-56", LINEN)
    return (
        "".join(group(flight, transform=place(turn / 2, 0, 1, turn)) for turn in (-14, 14, 0))
        + shape("M-16-8H16L13 70H-13Z", WOOD)
        + braid("M-15-6H15", GOLD, 5)
    )
