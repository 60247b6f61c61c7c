"""Robes, from the neckline down to the sash at y = 0 where the two halves of a figure meet."""

from ..svg import group, line, oval, patch, place, point, shape
from ..web import ring, spokes, threads
from .needlework import (
    ERMINE,
    HEART,
    LOZENGE,
    SCALE,
    SPOT,
    STAR,
    TREFOIL,
    balls,
    beads,
    braid,
    brocade,
    gem,
    pair,
    pearls,
)
from .paints import CONTOUR, GOLD, LINEN, LINEN_SHADE, OLD_GOLD, STEEL, STEEL_SHADE, Livery

MANTLE = "M24-80C60-76 104-72 124-56C142-42 150-20 154 0L36 0Z"
GOWN = "M46-63C70-62 92-60 106-48C124-34 134-16 140 0L30 0Z"
TUNIC = "M-22-72C-10-62 10-62 22-72L62-60L62 0L-62 0L-62-60Z"
BODICE = "M-48-62C-40-26 40-26 48-62L60 0L-60 0Z"


def _trim(course: str, colour: str, studs: str, width: float = 11) -> str:
    return braid(course, colour, width) + beads(course, studs, width / 2, width)


def _puffed_sleeve(ground: str, slashes: str) -> str:
    return shape("M62-62C96-86 146-60 142-18L146 0H66Z", ground) + shape(
        "M78-60Q96-42 88-12Q78-34 78-60ZM96-63Q116-44 110-12Q100-36 96-63Z"
        "M115-57Q136-42 130-12Q122-34 115-57Z",
        slashes,
    )


def ermine_stole(livery: Livery) -> str:
    return brocade(TUNIC, livery.foil, LOZENGE, GOLD, 18) + pair(
        brocade(MANTLE, livery.main, STAR, GOLD),
        brocade("M24-82L70-78C84-52 80-24 70 0L30 0C42-28 38-56 24-82Z", LINEN, ERMINE, CONTOUR),
    )


def ermine_cape(livery: Livery) -> str:
    cape = "M0-74L28-80C66-78 108-72 128-50C104-24 44-22 0-34Z"
    return (
        shape(TUNIC, livery.foil)
        + pair(
            brocade(MANTLE, livery.main, HEART, GOLD, 18),
            _trim("M38-40V-4", GOLD, livery.deep),
            brocade(cape, LINEN, ERMINE, CONTOUR, 22),
        )
        + braid("M-58-72C-50-14 50-14 58-72", GOLD, 7)
        + beads("M-58-72C-50-14 50-14 58-72", livery.main, 5, 11)
    )


def kaftan(livery: Livery) -> str:
    return (
        shape(TUNIC, livery.foil)
        + line("M-40-48H40M-40-34H40M-40-20H40", GOLD, 3)
        + pair(
            brocade(MANTLE, livery.main, LOZENGE, livery.bright, 20),
            shape("M22-80L56-82L84-62L66-54L72-40L30 0H14Q38-44 22-80Z", GOLD),
            line("M34-74L53-75L70-63L57-57L62-42L34-13Q42-46 34-74Z", livery.deep, 2),
            balls(livery.foil, 4, (49, -62), (48, -43)),
        )
    )


def cope(livery: Livery) -> str:
    return brocade(TUNIC, GOLD, SCALE, OLD_GOLD, 13) + pair(
        brocade(MANTLE, livery.main, TREFOIL, livery.bright, 24),
        shape("M24-82L64-78Q78-40 76 0H40Q42-44 24-82Z", livery.foil),
        line("M32-76Q47-42 46-2M59-75Q71-40 70-2", GOLD, 2.5),
        gem(53, -52, 6, livery.main),
        gem(58, -24, 5, livery.main),
    )


def web_collar() -> str:
    """The Queen of spades' standing collar of spun lace."""
    anchors = ring(20, 84, 62)
    return group(
        shape(threads(anchors, [1], 0.92), LINEN),
        line(spokes(anchors) + threads(anchors, (0.56, 0.7, 0.85), 0.94), STEEL_SHADE, 1.3),
        balls(GOLD, 2.6, *anchors),
        transform=place(2, -80),
    )


def night_gown(livery: Livery) -> str:
    return (
        brocade("M-48-62L0-24L48-62L60 0L-60 0Z", livery.deep, SPOT, livery.bright, 14)
        + pair(
            brocade(GOWN, livery.main, STAR, livery.bright, 22),
            _trim("M50-60Q62-30 50-4", livery.foil, GOLD),
            braid("M47-60L0-25", STEEL, 4),
        )
        + braid("M-16-64Q2-56 20-66", livery.deep, 3)
        + gem(1, -52, 4, livery.foil)
    )


def rose_gown(livery: Livery) -> str:
    return (
        brocade(BODICE, livery.main, HEART, GOLD, 17)
        + pair(
            shape("M46-62L70-64L74 0H52Z", livery.deep),
            _puffed_sleeve(livery.main, LINEN),
            pearls("M64-60Q74-32 68-4"),
        )
        + _trim("M-48-60C-40-26 40-26 48-60", GOLD, livery.foil, 7)
        + pearls("M-19-64Q0-40 24-67", 4.5)
    )


def sun_gown(livery: Livery) -> str:
    collar = "M-40-60C-32-24 32-24 40-62"
    return (
        shape(BODICE, livery.deep)
        + pair(
            brocade(GOWN, livery.main, STAR, GOLD, 22),
            shape("M22-68L78-61C74-24 36-10 0-10V-50Q20-52 22-68Z", GOLD),
        )
        + braid(collar, livery.foil, 8)
        + beads(collar, LINEN, 3.5, 8)
        + beads("M-64-55C-48-6 48-6 65-56", livery.deep, 7, 11)
        + braid("M-15-66Q2-60 19-69", GOLD, 3)
    )


def laced_gown(livery: Livery) -> str:
    return (
        shape("M-48-62L-28-42H28L48-62L60 0H-60Z", livery.foil)
        + shape("M-20-42H20L12 0H-12Z", LINEN)
        + line("M-19-38L17-28L-15-18L13-8M19-38L-17-28L15-18L-13-8", livery.foil, 2)
        + pair(
            brocade(GOWN, livery.main, TREFOIL, GOLD, 24),
            _trim("M50-60Q66-34 58-4", GOLD, livery.deep, 9),
        )
        + braid("M-44-58L-28-42H28L44-58", GOLD, 4)
        + line("M-16-64Q-8-54 1-53Q12-55 20-68", OLD_GOLD, 2)
        + balls(livery.main, 4, (1, -52))
    )


def armour(livery: Livery) -> str:
    return (
        brocade(TUNIC, livery.main, STAR, GOLD, 19)
        + pair(
            brocade("M60-50L134-36L146 0L60 0Z", STEEL_SHADE, SCALE, CONTOUR, 12),
            shape("M64-50L130-48L140-26Q100-36 66-18Z", STEEL),
            shape("M56-68C84-84 124-72 134-42Q96-52 62-32Z", STEEL),
            patch("M104-70Q124-62 131-45L112-47Q112-60 104-70Z", STEEL_SHADE),
            _trim("M58-68Q68-50 64-20", GOLD, CONTOUR, 6),
            beads("M76-45Q100-55 126-50", OLD_GOLD, 3.5, 10),
        )
        + shape("M-20-72Q2-64 24-78L28-68L48-64Q2-26-44-62L-22-66Z", STEEL)
        + line("M-22-65Q2-54 28-68", width=1.4)
        + braid("M-44-62Q2-28 48-64", GOLD, 3)
    )


def doublet(livery: Livery) -> str:
    return (
        shape(TUNIC, livery.main)
        + pair(
            line("M18-48V-2M34-52V-2M50-58V-2", livery.deep, 5),
            _puffed_sleeve(livery.foil, GOLD),
            _trim("M62-63Q72-32 66-4", GOLD, livery.main, 8),
            shape("M0-58L21-74L46-64Q38-46 22-40Z", LINEN),
            beads("M39-62Q33-50 23-46", livery.main, 2.4, 5),
        )
        + balls(GOLD, 4, (0, -46), (0, -33))
    )


def motley(livery: Livery) -> str:
    pleats = [(x + 1, y - 66) for x, y in ring(22, 52, 19)]
    ruff = f"M{point(*pleats[-1])}" + "".join(f"A6 6 0 0 1 {point(x, y)}" for x, y in pleats)
    return (
        brocade(TUNIC, livery.foil, LOZENGE, GOLD, 14)
        + pair(
            shape("M50-68C90-72 116-66 130-44Q142-22 146 0H44Z", livery.main),
            line("M78-63Q94-34 92-2M98-60Q114-34 113-2M116-52Q130-28 132-2", livery.deep, 7),
            line("M78-63Q94-34 92-2M98-60Q114-34 113-2M116-52Q130-28 132-2", GOLD, 2),
            _trim("M54-64Q62-32 52-4", GOLD, livery.deep),
        )
        + shape(ruff, LINEN)
        + line("".join(f"M1-72L{point(x, y)}" for x, y in pleats), LINEN_SHADE, 2)
    )


def hooded_jerkin(livery: Livery) -> str:
    dags = (
        "M-26-78Q0-56 30-82C60-78 96-72 116-56Q112-38 94-48Q88-26 68-40Q58-18 40-33"
        "Q28-12 13-29Q0-10-13-29Q-28-12-40-33Q-58-18-68-40Q-88-26-94-48Q-112-38-116-56"
        "C-96-70-60-76-26-78Z"
    )
    return (
        shape(TUNIC, livery.deep)
        + pair(brocade(MANTLE, livery.main, SCALE, livery.bright, 18))
        + shape(dags, livery.foil)
        + beads("M-102-57Q0-18 104-58", GOLD, 4, 9)
        + shape("M-28-80Q0-56 32-84Q48-76 44-64Q0-34-40-62Q-42-74-28-80Z", livery.bright)
        + shape(oval(0, -50, 6), GOLD)
    )
