"""What the courts hold, and the hand that holds it. The origin is the middle of the fist."""

from ..svg import group, line, oval, patch, place, shape
from ..web import ring, spider
from .needlework import balls, beads, braid, gem, pair, pearls
from .paints import (
    GOLD,
    LEAF,
    LINEN,
    OLD_GOLD,
    RUBY,
    STEEL,
    STEEL_SHADE,
    WOOD,
    Livery,
    Skin,
)


def hand(skin: Skin, livery: Livery) -> str:
    fingers = (
        "M-6-13H9C15-13 15-5 10-5C17-5 17 3 10 3C16 3 15 10 9 10C13 11 12 17 7 17H-4"
        "C-18 22-26 12-20 2Q-16-10-6-13Z"
    )
    return (
        shape("M-28 6C-42 16-46 34-44 52L8 48L-4 22Z", livery.foil)
        + line("M-32 26Q-36 38-34 50M-18 32Q-20 42-17 48", GOLD, 1.6)
        + shape(fingers, skin.base)
        + line("M10-5H-2M10 3H-3M9 10H-2", width=1.3)
        + shape("M-17-4C-14-16-4-21 6-19C10-17 8-12 3-12Q-4-12-7-7", skin.base)
        + shape("M-25 0Q-18 16-3 20L-4 31Q-28 28-36 7Z", LINEN)
        + beads("M-28 8Q-21 22-6 25", OLD_GOLD, 3, 6)
    )


def _staff(top: float, colour: str, width: float = 5) -> str:
    return braid(f"M1 {top}V30", colour, width)


def _leaf(x: float, y: float, turn: float) -> str:
    return group(
        shape("M0 0C-11-8-8-22 0-31C8-22 11-8 0 0Z", LEAF),
        line("M0 0V-22", width=1),
        transform=place(x, y, 1, turn),
    )


def sword(livery: Livery) -> str:
    return (
        _staff(-24, livery.foil, 7)
        + shape("M-9-28L-8-130L1-150L10-130L11-28Z", STEEL)
        + patch("M1-146L9-130L10-29H1Z", STEEL_SHADE)
        + braid("M-24-34Q-18-25 1-27Q20-25 26-34", GOLD, 6)
        + gem(1, -28, 4, livery.foil)
        + shape(oval(1, 28, 7), GOLD)
    )


def sceptre(livery: Livery) -> str:
    return (
        _staff(-90, GOLD, 7)
        + line("M-2-30l7-5M-2-40l7-5M-2-62l7-5M-2-72l7-5", OLD_GOLD, 2)
        + balls(GOLD, 7, (1, -53), (1, -86), (1, -139))
        + shape("M1-90C-40-112-20-144 1-128C22-144 42-112 1-90Z", GOLD)
        + shape("M1-98C-27-115-15-133 1-119C17-133 29-115 1-98Z", livery.main)
    )


def axe(livery: Livery) -> str:
    return (
        _staff(-130, livery.deep, 6)
        + shape("M-4-128L1-150L6-128ZM4-114L26-106L4-98Z", GOLD)
        + shape("M-2-116Q-18-116-26-136C-48-118-48-92-26-74Q-18-96-2-96Z", STEEL)
        + patch("M-26-133C-46-117-46-93-26-77C-36-96-36-114-26-133Z", STEEL_SHADE)
        + shape("M-5-120H7V-92H-5Z", GOLD)
        + shape("M-18-113L-13-106L-18-99L-23-106Z", livery.main)
        + beads("M1-80V-24", GOLD, 3.5, 9)
    )


def orb(livery: Livery) -> str:
    return (
        _staff(-66, GOLD, 7)
        + balls(GOLD, 7, (1, -58), (1, -32))
        + shape("M-4-106L1-128L6-106Z", GOLD)
        + balls(GOLD, 7, (-7, -123), (9, -123), (1, -135))
        + shape(oval(1, -86, 24), livery.main)
        + patch("M18-101C32-80 14-58-8-66C12-68 22-82 18-101Z", livery.deep)
        + braid("M1-108V-83M-21-88Q1-77 23-88", GOLD, 5)
        + beads("M-18-86Q1-77 23-88", livery.foil, 3.4, 7.5)
    )


def spindle(livery: Livery) -> str:
    return (
        _staff(-144, GOLD, 3)
        + shape("M1-136C20-120 18-92 1-78C-16-92-18-120 1-136Z", LINEN)
        + line("M-7-124L12-114M-11-112L13-100M-11-100L8-89M9-124L-12-106", STEEL_SHADE, 1.4)
        + shape(oval(1, -76, 13, 4), livery.foil)
        + line("M-6-127Q-28-136-31-112V-76", STEEL_SHADE, 1.4)
        + spider(-31, -64, 42, livery.foil, GOLD)
    )


def rose(livery: Livery) -> str:
    petals = "".join(shape(oval(x, y, 12), livery.main) for x, y in ring(5, 15, 15))
    return (
        braid("M2 26C-4-20 8-50 0-90", LEAF, 3)
        + _leaf(2, -36, -52)
        + _leaf(3, -52, 46)
        + group(
            "".join(_leaf(0, 0, turn) for turn in (-36, 36, 108, 252)),
            transform=place(0, -104, 1.15),
        )
        + group(
            petals,
            shape(oval(0, 0, 15), livery.bright),
            line("M0 0C6-4 8 6 0 7C-10 7-10-7 0-8C10-9 15 2 8 12M-7-4L-13-7M-4 6L-6 13", width=1.4),
            transform=place(0, -104),
        )
    )


def mirror(livery: Livery) -> str:
    return (
        _staff(-60, GOLD)
        + gem(1, -54, 4, livery.foil)
        + pearls(oval(1, -98, 27, 35), 5, GOLD)
        + shape(oval(1, -98, 24, 32), GOLD)
        + shape(oval(1, -98, 18, 26), "#b5e0e4")
        + line("M-9-98L5-116M-7-87L11-110", LINEN, 3)
        + shape("M1-148L8-138L1-128L-6-138Z", RUBY)
    )


def lily(livery: Livery) -> str:
    return (
        braid("M2 26C-2-20 4-50 0-84", LEAF, 3)
        + _leaf(1, -28, 40)
        + _leaf(1, -44, -44)
        + group(
            shape("M0-90C-18-108-10-130 0-144C10-130 18-108 0-90Z", LINEN),
            line("M0-92V-122M0-96L-15-122M0-96L15-122", OLD_GOLD, 1.5),
            pair(shape("M0-76C12-84 10-104 22-104Q28-103 31-96C38-122 6-124 0-96Z", LINEN)),
            balls(GOLD, 3, (0, -124), (-16, -124), (16, -124)),
            shape("M-8-84Q0-80 8-84Q6-72 0-70Q-6-72-8-84Z", livery.main),
        )
    )


def pennant(livery: Livery) -> str:
    return (
        shape("M0-112C-14-118-26-106-44-112L-32-94L-44-76C-26-70-14-84 0-78Z", livery.main)
        + line("M-3-95C-12-99-20-92-29-94", GOLD, 5)
        + _staff(-118, WOOD)
        + shape("M1-152Q16-128 1-116Q-14-128 1-152Z", STEEL)
        + patch("M1-148Q13-128 1-119Z", STEEL_SHADE)
        + balls(GOLD, 5, (1, -114))
    )


def goblet(livery: Livery) -> str:
    return (
        _staff(-60, GOLD, 6)
        + shape("M-17 32Q-2 28 1 18Q4 28 19 32Z", GOLD)
        + gem(1, -36, 4, livery.foil)
        + shape("M-27-108C-27-78-16-60 1-54C18-60 29-78 29-108Z", GOLD)
        + patch("M20-104H28C27-78 17-62 3-56C14-68 20-84 20-104Z", OLD_GOLD, 0.6)
        + shape(oval(1, -108, 28, 7), GOLD)
        + patch(oval(1, -107.5, 23, 4), livery.deep)
        + shape("M1-70C-24-84-9-99 1-88C11-99 26-84 1-70Z", livery.main)
    )


def key(livery: Livery) -> str:
    return (
        shape("M0-140H-26V-130H-17V-122H-26V-111H0Z", GOLD)
        + _staff(-144, GOLD, 7)
        + balls(GOLD, 7, (1, -100))
        + braid(oval(-11, -52, 9) + oval(13, -52, 9) + oval(1, -68, 9) + oval(1, -37, 9), GOLD, 4)
        + gem(1, -52, 4.5, livery.foil)
    )


def bow(livery: Livery) -> str:
    return (
        line("M-30-128V40", STEEL_SHADE, 2)
        + braid("M-22-146C-46-130-4-116 6-80C12-56 0-40 1-20V28", OLD_GOLD, 7)
        + beads("M-20-120C-8-108 2-96 6-80C12-56 0-40 1-20", livery.deep, 4, 11)
        + group(
            braid("M0 20V-118", LINEN, 2),
            pair(shape("M1-72V-96L11-108V-84Z", RUBY), shape("M1-96V-108L11-120V-108Z", LINEN)),
            transform=place(4, 0, 1.12, 12),
        )
    )
