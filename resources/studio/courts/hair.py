"""Hair and beards, each in the layer behind the neck and the layer over the face."""

from typing import NamedTuple

from ..svg import group, line, oval, place, shape
from .needlework import balls, beads, gem, pearls
from .paints import GOLD, LINEN, LINEN_SHADE, OLD_GOLD, RUBY, Tint


class Hair(NamedTuple):
    behind: str
    over: str


def _lock(outline: str, strands: str, tint: Tint) -> str:
    return shape(outline, tint.base) + line(strands, tint.strands, 1.4)


def _curls(tint: Tint, radius: float, *centres: tuple[float, float]) -> str:
    curl = _lock(oval(0, 0, 8), "M-4 2C-6-5 4-7 4 0C4 4-1 4-1 0", tint)
    return "".join(group(curl, transform=place(x, y, radius / 8)) for x, y in centres)


def _moustache(tint: Tint) -> str:
    return shape(
        "M-6 19C-13 15-19 24-31 21C-27 31-12 29-6 23C2 30 18 31 23 20C11 24 2 15-6 19Z", tint.base
    )


def patriarch(tint: Tint) -> Hair:
    return Hair(
        _lock(
            "M-30-34C-46-16-38 4-48 22C-54 36-44 48-30 44H40C58 48 64 32 56 18C48 2 52-18 33-34Z",
            "M-36-12C-36 8-48 26-40 37M40-14C42 6 56 26 49 37M36 6C38 18 46 28 41 38",
            tint,
        ),
        _lock(
            "M-30 8C-26 20-20 24-14 26Q-5 38 6 26C18 22 25 12 25-4Q26-18 20-32H33C38-10 36 10 35 24"
            "C34 54 8 66-8 94C-14 72-38 52-33 24Z",
            "M-26 34C-24 52-14 62-10 76M-15 38C-14 50-8 58-7 68M-4 39C-3 46-1 54-3 60"
            "M8 37C10 50 4 62-2 72M19 34C20 46 14 56 8 63M30 4C31 20 29 36 24 46",
            tint,
        )
        + shape(
            "M-6 19C-18 15-26 26-30 40C-20 34-10 30-6 23C0 30 12 35 24 39C19 24 8 15-6 19Z",
            tint.base,
        )
        + line("M-16-23Q-4-26 12-23M4 4Q11 7 18 3", "#b9825f", 1),
    )


def curled_beard(tint: Tint) -> Hair:
    return Hair(
        shape("M-30-34Q-44-10-38 26H46Q50-12 33-34Z", tint.base)
        + _curls(tint, 10, (-37, -14), (-40, 4), (-40, 22), (47, 24), (45, 5), (40, -14)),
        _curls(tint, 9, (-26, 43), (24, 45), (-16, 53), (11, 55), (-3, 58))
        + _lock(
            "M-30 10Q-24 22-15 26Q-5 40 7 25C18 22 25 12 25-4Q26-18 20-32H33C37-10 37 10 35 26"
            "C30 44 12 53-4 53C-24 52-35 36-30 10Z",
            "M-24 33Q-22 41-16 45M-11 39Q-10 46-6 48M3 39Q4 45 1 48M14 35Q15 41 11 46"
            "M25 29Q25 36 21 40M30-10Q32 6 29 18",
            tint,
        )
        + _moustache(tint),
    )


def forked_beard(tint: Tint) -> Hair:
    return Hair(
        _lock(
            "M-30-34C-42-20-42 10-42 34H50C50 8 48-20 33-34Z",
            "M-36-6V26M40-12Q44 8 44 26",
            tint,
        )
        + _curls(tint, 10, (-41, 34), (48, 34)),
        _lock(
            "M-30 10Q-24 22-14 26Q-5 37 6 26C18 22 25 12 25-4Q26-18 20-32H33C37-10 36 10 34 26"
            "C32 46 22 60 26 80C8 78-2 66-5 54C-8 66-18 78-34 78C-26 60-36 40-30 10Z",
            "M-25 36C-22 50-24 60-26 70M-14 38Q-12 56-19 66M4 38Q4 58 13 69M15 36C17 48 14 58 19 70"
            "M30 0C31 20 27 34 23 46",
            tint,
        )
        + shape(
            "M-6 19C-14 14-22 26-38 14C-36 30-14 31-6 23C3 31 26 31 30 13C14 26 3 14-6 19Z",
            tint.base,
        ),
    )


def ringlet_beard(tint: Tint) -> Hair:
    """For a profile."""
    return Hair(
        shape("M10-34H34Q48-4 44 30H10Z", tint.base)
        + _curls(tint, 9, (44, 14), (42, 30), (28, 36)),
        _lock(
            "M-27 32Q-16 34-13 24C0 22 8 12 6-6L2-30H34Q40 0 26 30C18 48-2 62-36 68"
            "C-30 56-32 44-27 32Z",
            "M-24 41q6 5 10-2q6 5 10-3q7 3 9-5q7 1 8-7M-26 51q6 5 11-2q7 4 11-3q8 2 10-6q8 0 9-8"
            "M-28 60q7 3 12-2M12-20q4 6 10 2q4 5 9 1",
            tint,
        )
        + shape("M-30 19C-22 16-12 20-7 32C-16 28-22 23-31 24Z", tint.base)
        + gem(20, 6, 4, RUBY),
    )


def widows_peak(tint: Tint) -> Hair:
    return Hair(
        _lock("M-28-40C-54-34-52 2-30 16H32C60 4 58-36 30-40Z", "M-40-22Q-44-6-35 4", tint),
        _lock(
            "M-5-23C-12-33-26-30-29-10C-42-22-36-46-4-48C34-50 52-22 29 12C28-18 12-36-5-23Z",
            "M2-33C20-40 34-22 33-6M14-41C32-38 42-22 39-8M-12-35Q-26-39-31-24",
            tint,
        )
        + pearls("M30 17V26", 4)
        + shape("M30 26Q38 38 30 40Q22 38 30 26Z", LINEN),
    )


def tresses(tint: Tint) -> Hair:
    return Hair(
        _lock(
            "M-26-40C-48-28-38-6-48 10C-58 28-46 36-56 54L-10 60H66C72 40 54 30 56 12"
            "C58-8 48-32 30-40Z",
            "M-37-10C-38 8-50 20-45 36M-32 16C-40 28-32 40-40 50"
            "M45-12C52 6 44 18 54 34Q60 42 59 50",
            tint,
        ),
        _lock(
            "M-6-32C-14-22-24-22-29-8C-38-22-32-44-4-46C30-48 42-22 39 0C36 20 52 32 48 52"
            "C46 66 54 74 46 88C42 78 28 74 29 58C30 42 20 36 25 16C30-10 10-16-6-32Z",
            "M2-34C16-24 34-20 32 8C30 28 42 40 38 56Q37 68 44 76M14-36Q32-28 35-14"
            "M-13-34Q-26-30-30-19M29 24C28 36 36 44 33 58",
            tint,
        ),
    )


def cloud(tint: Tint) -> Hair:
    ringlets = ((-36, -26), (-43, -10), (-43, 7), (-36, 23), (40, -26), (48, -10), (49, 7))
    return Hair(
        shape(oval(3, -4, 44, 42), tint.base) + _curls(tint, 11, *ringlets, (43, 24)),
        _lock(
            "M-5-30C-16-28-26-22-29-10C-38-26-28-44-2-44C30-44 44-18 29 10C27-14 12-27-5-30Z",
            "M6-34Q28-26 32-6",
            tint,
        )
        + line(oval(30, 26, 8, 11) + "M-28 18C-40 24-34 42-25 33", width=6)
        + line(oval(30, 26, 8, 11) + "M-28 18C-40 24-34 42-25 33", GOLD, 3),
    )


def plaits(tint: Tint) -> Hair:
    link = _lock("M-8-6Q0-12 8-6Q12 2 0 10Q-12 2-8-6Z", "M6-4L-3 5M-6-4L0 1", tint)
    near = [(33 + step * 1.5, 14 + step * 12) for step in range(6)]
    far = [(-31 - step * 1.2, 18 + step * 12) for step in range(6)]
    return Hair(
        shape("M-26-44C-52-30-50 20-68 60H80C58 20 58-30 30-44Z", LINEN)
        + line("M-42 0Q-46 30-56 54M48-4Q52 28 66 52", LINEN_SHADE, 3)
        + beads("M-44-10Q-49 24-62 56M50-10Q56 24 73 54", OLD_GOLD, 2.5, 7)
        + shape("M-30-30L-32 44H34V-30Z", tint.strands),
        "".join(group(link, transform=place(x, y)) for x, y in reversed(near + far))
        + balls(GOLD, 5, (41, 85), (-37, 89))
        + _lock(
            "M-5-31C-14-22-28-18-29 12C-44-14-34-44-3-45C34-46 48-14 31 12C24-12 10-20-5-31Z",
            "M4-33C20-26 32-16 33-2M16-36Q34-26 37-12M-13-33Q-30-24-33-8",
            tint,
        ),
    )


def pageboy(tint: Tint) -> Hair:
    return Hair(
        _lock("M-28-34C-42-16-44 8-44 22C-44 36-30 40-18 34H30V-34Z", "M-36-4Q-40 22-32 30", tint),
        _lock(
            "M-31-16L-30-38H34C48-18 52 8 52 24C52 40 30 44 22 32C28 20 27-4 22-20"
            "Q16-18 10-25Q2-19-6-25Q-14-19-20-24Q-24-18-31-16Z",
            "M31-18C36 0 37 20 31 32M39-14C44 4 47 24 40 33",
            tint,
        ),
    )


def cavalier(tint: Tint) -> Hair:
    return Hair(
        shape("M-30-34Q-42-10-34 18H40Q48-12 33-34Z", tint.base)
        + _curls(tint, 9, (-35, -10), (-35, 8)),
        shape("M-30-18V-36H34L36 6L26 8Q27-12 18-24Q-6-28-30-18Z", tint.base)
        + _curls(tint, 9, (36, -14), (40, 2), (35, 16))
        + shape(
            "M-6 20C-12 17-20 24-27 15C-25 27-12 25-6 22C2 26 16 26 19 14C11 23 1 17-6 20Z",
            tint.base,
        )
        + shape("M-11 35Q-6 33 0 35Q1 46-9 56Q-14 44-11 35Z", tint.base),
    )


def tousled(tint: Tint) -> Hair:
    return Hair(
        _lock("M-28-34Q-38-14-44-4L-37-4Q-38 6-43 14L-26 16H30V-34Z", "M-33-14L-34 8", tint),
        _lock(
            "M-33-13L-28-38H34Q42-16 52-6L44-5Q46 6 54 14L44 15Q44 24 48 30Q34 30 28 18"
            "Q28-6 20-22Q14-18 6-18L9-25Q-2-17-13-18L-10-25Q-20-16-33-13Z",
            "M30-18Q34 4 38 20M37-14Q39 0 44 9",
            tint,
        )
        + beads("M9 9l4 3l4-3M-24 9l4 2", tint.base, 1.5, 3.6),
    )


def nape(tint: Tint) -> Hair:
    """For a profile under a helmet."""
    return Hair(
        shape("M10-20H38Q46 10 42 34H10Z", tint.base) + _curls(tint, 9, (43, 28), (29, 35)),
        _lock("M-28-22L-24-34H30L34 24H16Q4 6 4-18Q-14-14-28-22Z", "M10-10Q12 6 20 18", tint),
    )
