"""Hair and beards, each in the layer behind the neck and the layer over the face."""

from typing import NamedTuple

from ..svg import group, line, oval, patch, place, shape
from .needlework import balls, pair, pearls
from .paints import GOLD, Tint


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
        "M-9 19C-16 16-22 22-34 17C-30 29-15 26-9 23C0 27 16 28 21 15C9 22-1 16-9 19Z", tint.base
    )


def patriarch(tint: Tint) -> Hair:
    """For a full face."""
    side = _lock(
        "M20-34H33C48-18 42 2 51 18C58 34 50 48 34 46H20Z",
        "M37-14C38 6 50 26 43 38M34 14C36 24 41 30 37 40",
        tint,
    )
    beard = _lock(
        "M-24-32H-31C-35-8-34 10-33 24C-34 58-10 70 0 100C10 70 34 58 33 24C34 10 35-8 31-32H24"
        "C30-6 28 16 12 26Q0 40-12 26C-28 16-30-6-24-32Z",
        "M-25 38C-22 54-12 64-7 76M25 38C22 54 12 64 7 76M-13 40Q-12 54-5 64M13 40Q12 54 5 64"
        "M0 40V54M0 70V86",
        tint,
    )
    moustache = shape("M0 19C12 15 22 26 27 42C16 36 6 31 0 23Z", tint.base)
    return Hair(pair(side), beard + pair(moustache))


def curled_beard(tint: Tint) -> Hair:
    return Hair(
        shape("M-30-34Q-44-10-38 26H46Q50-12 33-34Z", tint.base)
        + _curls(tint, 10, (-37, -14), (-40, 4), (-40, 22), (47, 24), (45, 5), (40, -14)),
        _curls(tint, 9, (-26, 43), (24, 45), (-16, 53), (11, 55), (-3, 58))
        + _lock(
            "M-34 10Q-30 22-22 25C-18 43 4 43 8 25C18 22 25 12 25-4Q26-18 20-32H33"
            "C37-10 37 10 35 26C30 44 12 53-4 53C-24 52-38 36-34 10Z",
            "M-24 33Q-22 41-16 45M-11 39Q-10 46-6 48M3 39Q4 45 1 48M14 35Q15 41 11 46"
            "M25 29Q25 36 21 40M30-10Q32 6 29 18",
            tint,
        )
        + _moustache(tint),
    )


def forked_beard(tint: Tint) -> Hair:
    return Hair(
        _lock(
            "M-30-34C-44-20-38 10-46 36Q-40 50-26 46H36Q52 50 56 36C46 10 50-20 33-34Z",
            "M-36-6Q-35 20-39 38M40-12Q40 14 47 38",
            tint,
        ),
        _lock(
            "M-30 10Q-26 22-18 26Q-9 38 3 26C18 22 25 12 25-4Q26-18 20-32H33C37-10 36 10 34 26"
            "C32 46 22 60 26 80C8 78-2 66-5 54C-8 66-18 78-34 78C-26 60-36 40-30 10Z",
            "M-25 36C-22 50-24 60-26 70M-14 38Q-12 56-19 66M4 38Q4 58 13 69M15 36C17 48 14 58 19 70"
            "M30 0C31 20 27 34 23 46",
            tint,
        )
        + shape(
            "M-11 20C-20 18-28 26-33 40C-22 34-15 29-11 24C-4 30 8 35 17 39C13 25 1 16-11 20Z",
            tint.base,
        ),
    )


def ringlet_beard(tint: Tint) -> str:
    """For a profile."""
    return _lock(
        "M-27 32Q-16 34-13 24C0 22 6 12 4-6L2-30H36Q42 0 30 22L18 26C14 48-6 62-38 68"
        "C-30 56-32 44-27 32Z",
        "M-24 41q6 5 10-2q6 5 10-3q7 3 9-5M-26 51q6 5 11-2q7 4 11-3q8 2 10-6"
        "M-28 60q7 3 12-2M26-6q8 4 4 12",
        tint,
    ) + shape("M-30 19C-22 16-12 20-7 32C-16 28-22 23-31 24Z", tint.base)


def chignon(tint: Tint) -> str:
    """For a profile."""
    return (
        shape(oval(43, -20, 20, 22), tint.base)
        + line("M30-36L58-8M42-41L62-21M28-20L46 1M60-30L34-2M50-39L28-16M62-16L48 0", GOLD, 1.1)
        + _lock(
            "M-23-28C-22-48 10-54 28-38C44-22 38 8 22 20L12-2C2-8 2-24-8-27Q-16-31-23-28Z",
            "M-8-34C8-32 10-12 28-8M6-38Q16-22 31-18M22 10Q30 4 31-2",
            tint,
        )
        + pearls("M29-39Q43-20 35 1", 4)
    )


def tresses(tint: Tint) -> Hair:
    return Hair(
        _lock(
            "M-26-40C-46-28-38-6-46 10C-56 28-44 36-54 52C-62 66-56 80-60 92H66C80 70 62 56 62 40"
            "C62 24 50 20 50 2C50-18 46-34 30-40Z",
            "M-37-10C-38 8-48 20-44 36C-42 48-52 56-51 68M-33 20C-38 32-32 42-40 56"
            "M44-8C44 14 54 24 55 42C56 56 66 62 65 76",
            tint,
        )
        + patch("M-28 10Q-26 40-34 70H34V10Z", tint.strands),
        _lock(
            "M-9-32C-15-22-25-22-29-8C-38-22-32-44-4-46C30-48 42-22 39 0C36 20 48 32 43 52"
            "C38 68 44 84 28 104C30 88 18 78 23 60C27 44 20 36 25 16C30-10 8-16-9-32Z",
            "M0-34C16-24 34-20 32 8C30 28 39 38 34 56C30 70 36 80 33 90M14-36Q32-28 35-14"
            "M-15-34Q-26-30-30-19",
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
    far = [(-34 - step * 1.2, 22 + step * 12) for step in range(5)]
    return Hair(
        shape("M-30-30Q-44-6-39 20L-20 50H34V-30Z", tint.strands),
        "".join(group(link, transform=place(x, y)) for x, y in reversed(near + far))
        + balls(GOLD, 5, (41, 85), (-39, 81))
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
            "M-10 20C-16 18-24 23-32 14C-30 26-16 25-10 22C-2 25 12 25 15 13C7 22-3 17-10 20Z",
            tint.base,
        )
        + shape("M-15 36Q-10 34-4 36Q-3 46-13 56Q-18 44-15 36Z", tint.base),
    )


def tousled(tint: Tint) -> str:
    """For a profile."""
    return _lock(
        "M-34-16L-24-36H34Q38-16 48-6L40-5Q42 6 48 14L38 14Q38 24 40 30Q26 28 20 16L8-2L3 6"
        "Q-2-8-2-20Q-10-15-17-17L-14-23Q-22-15-34-16Z",
        "M24-14Q26 4 31 18M32-16Q34 0 38 8M8-20Q8-12 12-8",
        tint,
    )


def nape(tint: Tint) -> str:
    """For a profile under a helmet."""
    return _lock(
        "M-28-22L-24-34H30L40 26Q30 36 16 26Q4 6 4-18Q-14-14-28-22Z", "M10-10Q12 6 20 20", tint
    )
