"""Crowns, diadems and hats."""

from ..svg import group, line, oval, patch, place, point, shape
from ..web import ring
from .needlework import balls, beads, braid, gem, pair, pearls
from .paints import (
    CONTOUR,
    CRIMSON,
    EMERALD,
    FOREST,
    GILT,
    GOLD,
    IVORY,
    LAPIS,
    LINEN,
    OLD_GOLD,
    RUBY,
    SABLE,
    STEEL,
    STEEL_SHADE,
    WINE,
)


def _worn(*parts: str) -> str:
    """Centre a symmetrical crown on the turned head."""
    return group(*parts, transform=place(2, 0))


def _circlet(jewel: str) -> str:
    return (
        shape("M-37-40Q0-47 37-40L35-26Q0-33-35-26Z", GOLD)
        + balls(jewel, 3.6, (-26, -35), (0, -37), (26, -35))
        + balls(LINEN, 2.2, (-13, -36.5), (13, -36.5))
    )


def _feather(x: float, y: float, turn: float, colour: str, scale: float = 1) -> str:
    return group(
        shape(
            "M0 0C2-24 30-34 54-24C68-18 74-2 68 14Q64 4 58 1L57 8Q52-2 45-4L43 3Q38-5 31-6"
            "L28 1Q24-5 18-4L14 2Q8-3 0 0Z",
            colour,
        ),
        line("M2-2C14-20 46-24 64-2M22-15L30-23M34-17L44-22M46-14L57-17", width=1),
        transform=place(x, y, scale, turn),
    )


def spiked_crown() -> str:
    return group(
        shape("M-34-38Q-34-66 0-66Q34-66 34-38Z", WINE),
        shape("M-35-38L-47-72L-28-52L-24-76L-12-53L0-80L12-53L24-76L28-52L47-72L35-38Z", GILT),
        pair(patch("M0-76L10-53L8-44H0ZM24-71L26-51L24-43H21ZM44-66L35-41H31Z", OLD_GOLD, 0.5)),
        balls(LINEN, 3.5, (-47, -73), (-24, -77), (0, -80), (24, -77), (47, -73)),
        _circlet(RUBY),
    )


def arched_crown() -> str:
    arch = "M33-42C54-62 30-78 0-66"
    return _worn(
        shape("M-33-40C-54-62-30-78 0-66C30-78 54-62 33-40Z", LAPIS),
        pair(braid(arch, GOLD, 6), beads(arch, LINEN, 3.4, 7)),
        shape("M-6-42L-5-70H5L6-42Z", GILT),
        gem(0, -76, 4, RUBY),
        pair(shape("M12-42Q12-50 20-57Q27-49 26-41Z", GILT)),
        shape("M-38-41Q0-49 38-41Q43-33 37-25Q0-33-37-25Q-43-33-38-41Z", LINEN),
        patch("".join(f"M{x}-41l2.5 8h-5z" for x in (-28, -14, 0, 14, 28)), CONTOUR),
    )


def leaf_crown() -> str:
    leaf = shape("M-4 0L-3-11C-16-4-18-22-6-20C-12-35 12-35 6-20C18-22 16-4 3-11L4 0Z", GILT)
    leaf += balls(RUBY, 2.6, (0, -17))
    return _worn(
        shape("M-33-38Q-32-68 0-68Q32-68 33-38Z", CRIMSON),
        pair(group(leaf, transform=place(29, -39, 1.05, 18))),
        group(leaf, transform=place(0, -42, 1.3)),
        _circlet(RUBY),
    )


def turban_crown() -> str:
    return (
        shape("M-24-50L-32-78L-15-66L-9-82L3-67L15-82L21-66L38-77L31-50Z", GILT)
        + balls(RUBY, 2.8, (-9, -66), (15, -66))
        + shape("M-30-22C-50-34-42-60 2-60C50-60 58-26 38-12Q4-30-30-22Z", LINEN)
        + shape("M-24-24C-14-42 6-54 28-56L40-49C16-48 0-38-8-25Z", FOREST)
        + line("M6-24Q22-40 46-38M22-19Q32-28 46-27M-36-34Q-24-52 0-56", OLD_GOLD, 1.5)
        + gem(-22, -36, 5.5, RUBY)
    )


def thorn_diadem() -> str:
    """For a profile."""
    return (
        shape("M-22-36L-36-66L-17-52L-16-80L-3-55L6-80L11-53L27-70L22-40Q0-46-22-36Z", GILT)
        + balls(LINEN, 3.2, (-36, -67), (-16, -81), (6, -81), (27, -71))
        + pearls("M-21-36Q0-46 23-40", 4)
        + balls(RUBY, 3, (-12, -51), (4, -53))
    )


def pearl_coronet() -> str:
    return _worn(
        shape(
            "M-29-35L-38-61Q-24-48-19-68Q-8-52 0-73Q8-52 19-68Q24-48 38-61L29-35Q0-43-29-35Z", GILT
        ),
        line("M-31-42Q0-50 31-42", OLD_GOLD, 2),
        balls(LINEN, 4.5, (-39, -64), (-19, -71), (0, -77), (19, -71), (39, -64)),
        shape("M0-43C-16-52-6-62 0-55C6-62 16-52 0-43Z", RUBY),
        balls(RUBY, 2.5, (-20, -49), (20, -49)),
    )


def sunburst() -> str:
    tips = ring(20, 56, 58)
    rays = "".join(
        f"M{point(x * 0.55 + y * 0.13, y * 0.55 - x * 0.13 - 26)}L{point(x, y - 26)}"
        f"L{point(x * 0.55 - y * 0.13, y * 0.55 + x * 0.13 - 26)}Z"
        for x, y in tips[-3:] + tips[:4]
    )
    return _worn(
        shape(rays, GOLD),
        shape("M-35-28C-40-74 40-74 35-28Q0-48-35-28Z", FOREST),
        beads("M-29-39C-22-64 22-64 30-37", GOLD, 3.5, 7),
        braid("M-34-28Q0-48 34-28", GOLD, 4),
        shape("M0-55L8-42L0-29L-8-42Z", RUBY),
    )


def flower_crown() -> str:
    petal = shape("M0 0C-14-8-8-24 0-32C8-24 14-8 0 0Z", GILT) + line("M0-4V-21", OLD_GOLD, 2)
    return _worn(
        pair(
            group(petal, transform=place(27, -37, 0.85, 28)),
            group(petal, transform=place(14, -41, 1, 13)),
        ),
        group(petal, transform=place(0, -42, 1.2)),
        braid("M-33-34Q0-46 33-34", GOLD, 7),
        beads("M-30-35Q0-46 33-34", EMERALD, 5, 10.1),
    )


def helmet() -> str:
    return (
        _feather(6, -59, 12, CRIMSON, 0.98)
        + shape("M-30-24C-32-72 42-76 42-20Q42 4 54 16Q36 24 22 14L12-18Z", STEEL)
        + patch("M16-58C44-48 38-20 42-4L50 15Q42 18 35 17C26-10 34-38 16-58Z", STEEL_SHADE)
        + braid("M-18-52C0-68 30-60 39-36", GOLD, 4)
        + shape("M-46-24Q-36-34-30-46Q0-42 20-20L14-12Q-14-26-46-24Z", STEEL_SHADE)
        + line("M-26-38L-29-30M-18-36L-21-29M-10-33L-12-27", width=2)
        + gem(17, -16, 4, RUBY)
    )


def beret() -> str:
    return (
        _feather(14, -48, 8, LINEN, 0.9)
        + shape("M-31-28C-66-30-58-62-10-68C30-72 58-54 36-28Z", LAPIS)
        + line("M-42-40Q-40-54-26-60M-20-42Q-18-56-8-63M2-43Q6-54 8-63", GOLD, 3)
        + braid("M-31-28Q2-39 35-29", WINE, 7)
        + beads("M-28-29Q2-39 35-29", GOLD, 3, 8)
        + gem(24, -42, 5, WINE)
    )


def brimmed_hat() -> str:
    return (
        shape("M-28-36L-25-72Q0-82 26-73L33-36Z", SABLE)
        + shape("M-28-36L-27-52Q0-58 31-52L33-36Z", GILT)
        + _feather(16, -50, -5, IVORY, 0.85)
        + shape("M-62-22C-48-46 24-52 60-40C52-22 30-30 0-29C-26-28-44-16-62-22Z", SABLE)
        + line("M-55-24C-38-23-24-34 0-34C26-35 44-30 53-38", GOLD, 1.6)
        + gem(14, -52, 4, RUBY)
    )


def archers_cap() -> str:
    return (
        shape("M-36-28C-20-52 0-70 20-72C34-62 40-44 40-26Z", CRIMSON)
        + line("M18-68Q4-54-4-40", WINE, 2)
        + shape("M14-38C22-62 44-74 70-74C62-54 42-42 14-38Z", IVORY)
        + line("M16-39Q40-58 66-72M36-54V-62M47-61L49-69M38-55L48-54M49-62L58-62", width=1.1)
        + shape("M-50-21L-36-32Q0-36 34-50Q48-40 44-16Q0-28-50-21Z", WINE)
        + line("M-36-28Q0-31 34-44", GOLD, 2)
        + shape(oval(30, -32, 4), GOLD)
    )
