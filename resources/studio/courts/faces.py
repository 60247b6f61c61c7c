"""Faces from the front, in three-quarter view and in profile, each from features of its own."""

from typing import NamedTuple

from ..svg import group, line, number, oval, patch, place, shape
from .needlework import pair
from .paints import BLUSH, CONTOUR, LINEN, WINE, Skin


class Eyes(NamedTuple):
    """An opening of 0 is a lowered lid; `gaze` moves the iris to the right."""

    opening: float
    iris: str = "#4a2a18"
    gaze: float = 0
    lashes: float = 0


# Three-quarter view: the line from the far temple, round the chin, to the near ear.
OVAL = "C-30-24-30-14-28-5C-31 6-28 16-24 25C-20 34-16 42-8 42C4 42 22 31 27 14"
POINTED = "C-30-24-30-14-29-5C-33 7-29 17-24 25C-19 33-15 40-8 40C3 40 22 30 27 12"
ROUND = "C-30-24-30-14-29-5C-35 6-33 20-26 29C-21 36-16 41-7 41C8 42 26 33 29 14"
SQUARE = "C-30-24-32-14-28-5C-32 4-27 16-26 27C-24 38-20 45-10 45C2 45 20 36 25 28L28 12"

STRAIGHT = "M-13-8C-11-2-15 7-18 13Q-17 17-11 17.5M-9 16Q-4 17-4 13"
SNUB = "M-13-5C-12 2-16 7-18 11Q-18 15-12 16M-9 14.5Q-5 15.5-5 12"
AQUILINE = "M-12-9Q-11-5-14-1C-19 4-22 11-22 17Q-17 19-12 19M-10 16.5Q-3 18-3 12"
BROAD = "M-13-6C-12 1-15 6-18 10Q-22 16-15 17Q-11 19-8 16.5Q-1 18-2 11"

FINE_BROWS = "M-28-12Q-22-18-14-12Q-22-15.5-28-12ZM-4-12Q7-20 18-11Q7-17-4-12Z"
HIGH_BROWS = "M-28-14Q-22-21-14-14Q-22-18-28-14ZM-4-14Q9-23 19-13Q8-19-4-13Z"
MERRY_BROWS = "M-29-11Q-23-21-14-16V-13Q-22-16-29-11ZM-4-17Q9-23 20-10Q8-17-4-13Z"
COCKED_BROWS = "M-29-12Q-22-15-14-10V-8Q-22-11-29-12ZM-4-13Q9-26 19-14Q8-20-4-10Z"
BUSHY_BROWS = "M-33-10Q-25-19-13-12V-8Q-23-12-33-10ZM-5-12Q10-21 23-8Q8-12-5-8Z"

# Profiles: the line from the forehead to under the chin.
REGAL = (
    "C-25-30-27-20-26-11Q-25.5-7-26.5-4L-34 11Q-35 15-28 17Q-27 19-29.5 22.5L-27 25.5L-28.5 28"
    "Q-28 30.5-25 32C-27 39-23 43-16 42"
)
HAWKISH = (
    "C-26-28-30-16-30-10L-27-5C-33-1-39 8-39 16Q-35 19-28 18L-31 23L-27 26L-29 29Q-25 32-27 36"
    "C-28 43-21 45-13 43"
)
RESOLUTE = (
    "C-26-28-29-16-29-10L-27.5-5L-37 13Q-36 17-29 17.5L-30 23L-27 25.5L-29 28L-26 32"
    "C-31 41-27 47-16 45"
)
BOYISH = (
    "C-26-30-28-18-27-10Q-25-4-28 1L-35 10Q-36 15-28 16L-31 22L-29 25L-30 28L-25 32"
    "C-26 39-21 42-14 41"
)


def _eye(eyes: Eyes, skin: Skin) -> str:
    """The inner corner is at the left."""
    if not eyes.opening:
        return patch("M-8 0C-5-7 5-7 9 0Q0 6-8 0Z", skin.shade) + shape(
            "M-8 0Q0 5 10-1Q1 5.5-8 0Z", CONTOUR
        )
    lid, rim, crease = (number(-eyes.opening - gap) for gap in (0, 2.4, 6))
    return (
        patch(f"M-10 1C-8 {crease} 6 {crease} 10 0Z", skin.shade)
        + patch(f"M-8 1C-4 {lid} 4 {lid} 8 0C4 4.4-3 4.4-8 1Z", LINEN)
        + patch(oval(eyes.gaze, -0.4, 3.6), eyes.iris)
        + patch(oval(eyes.gaze, -0.6, 1.9), CONTOUR)
        + line("M-7 1.6C-3 4.2 4 4.2 8 .4", skin.line, 0.7)
        + patch(
            f"M-9 1.6C-5 {rim} 4 {rim} 8-2L{9.5 + eyes.lashes:g} {0.5 - eyes.lashes:g}L8 .8"
            f"C4 {lid}-4 {lid}-9 1.6Z",
            CONTOUR,
        )
    )


def mouth(skin: Skin, smile: float, fullness: float, width: float = 9) -> str:
    left, right = f"{-1 - width * 0.8:g} {-smile / 2:g}", f"{width + 1:g} {-smile:g}"
    lips = f"M{left}L-3.5 {-fullness:g}l2.5 1 2.5-1L{right}Q0 {3 + fullness * 2.6:g} {left}Z"
    return patch(lips, skin.lips) + line(f"M{left}Q-1 {1 + smile / 2:g} {right}", WINE, 1.1)


def laugh(skin: Skin) -> str:
    return (
        patch("M-11-3H14Q10 10 0 10Q-8 10-11-3Z", skin.lips)
        + patch("M-9-2H12Q8 7 0 7Q-6 7-9-2Z", WINE)
        + patch("M-8-2H11L9 2Q0 4-7 2Z", LINEN)
    )


def _brows(outline: str, colour: str) -> str:
    return group(shape(outline, colour), stroke_width=0.6)


def three_quarter(
    skin: Skin, jaw: str, nose: str, eyes: Eyes, brows: str, brow_colour: str, lips: str
) -> str:
    far_eye = _eye(eyes._replace(gaze=-eyes.gaze), skin)
    return (
        shape(f"M-25-38{jaw}L31-10L26-38Z", skin.base)
        + patch("M25-36L30-10L26 14C22 26 12 35 2 39C18 24 26 4 18-36Z", skin.shade)
        + patch(oval(9, 13, 14, 11), BLUSH)
        + patch("M-12-9Q-7-4-8 5L-3 13L-6 19L-15 20L-17 16L-10 13Z", skin.shade, 0.75)
        + group(far_eye, transform="translate(-20.5 -3) scale(-.7 .95)")
        + group(_eye(eyes, skin), transform=place(6, -3))
        + _brows(brows, brow_colour)
        + line(nose, skin.line, 1.3)
        + group(lips, transform=place(-9, 26.5))
    )


def profile(skin: Skin, outline: str, eyes: Eyes, brow: str, fullness: float) -> str:
    lid = number(-2 - eyes.opening)
    lips = f"M-29.5 {24 - fullness:g}L-19 25.5Q-24 {29 + fullness:g}-28.5 29L-27 25.5Z"
    return (
        shape(f"M-18-38{outline}C-4 40 10 33 16 20L28-10L20-38Z", skin.base)
        + patch("M12-30H22L15 20C10 30 0 37-10 40C6 26 12 4 4-30Z", skin.shade)
        + patch(oval(-8, 13, 13, 11), BLUSH)
        + patch("M-24-9Q-14-13-6-3L-21-1Z", skin.shade)
        + patch(f"M-20 {lid}Q-13 {lid}-8-2Q-13 1.5-19 1Z", LINEN)
        + patch(oval(-17.4, -2.5, 2.5, 3.4), eyes.iris)
        + line(f"M{-21 - eyes.lashes:g} {lid}Q-14 {lid}-7.5-2", width=1.9)
        + _brows(brow, CONTOUR)
        + patch(lips, skin.lips)
        + line("M-27 25.5Q-22 26.5-18 24.5M-29 14.5Q-23 16-24 11M-19 1Q-13 1.5-9-1", skin.line, 1)
    )


def full_face(skin: Skin, eyes: Eyes, brow_colour: str) -> str:
    """An old man's, furrowed."""
    return (
        shape("M-28-38C-33-10-30 30 0 44C30 30 33-10 28-38Z", skin.base)
        + patch("M20-36H28L28 10L16 26Q26 0 20-36ZM2-8Q5 4 8 14L0 20L3 12Z", skin.shade)
        + pair(
            group(_eye(eyes, skin), transform=place(13.5, -3, 0.92)),
            _brows("M3-11Q16-20 29-12Q16-12 4-7Z", brow_colour),
            line("M4 6Q10 15 5 16L0 19M9 4Q15 7 21 3M0-22Q8-24 16-22M2-13V-18", skin.line, 1),
        )
        + group(mouth(skin, -1, 1.2), transform=place(0, 27))
    )


def ear(skin: Skin, x: float) -> str:
    return group(
        shape("M-3-3C0-12 10-9 8 1C7 8 3 14-3 11", skin.base),
        line("M0-2Q5-6 4 1L1 6", skin.line, 1),
        transform=place(x, 3),
    )
