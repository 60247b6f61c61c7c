"""Faces in three-quarter view and in profile, with a choice of expression."""

from typing import NamedTuple

from ..svg import line, oval, patch, shape
from .paints import CONTOUR, LINEN, RUBY, Skin


class Mood(NamedTuple):
    """Brows as filled shapes, how high the eyelids arch, and how far the mouth's corners rise."""

    brows: str
    lid: float
    smile: float


STERN = Mood("M-28-14Q-20-19-9-11L-9-8Q-19-13-28-14ZM0-11Q12-20 24-14Q12-14 0-8Z", 6.5, -1)
MERRY = Mood("M-27-12Q-19-21-10-14L-10-12Q-19-16-27-12ZM1-15Q13-22 23-11Q12-17 1-12Z", 8, 3)
KEEN = Mood("M-27-12Q-19-17-9-12L-9-10Q-19-13-27-12ZM0-13Q13-19 23-12Q12-14 0-10Z", 8, 1)
ARCH = Mood("M-27-12Q-19-16-9-11L-9-9Q-19-12-27-12ZM1-13Q14-25 23-14Q13-20 1-10Z", 7, 2.5)
SERENE = Mood("M-27-12Q-19-19-10-12Q-19-16-27-12ZM1-12Q12-20 23-11Q12-17 1-12Z", 8.5, 1.5)
PROUD = Mood("M-27-15Q-19-19-9-10Q-19-16-27-15ZM0-10Q14-21 24-14Q14-18 0-10Z", 6.5, 0)


def _eye(left: float, width: float, lid: float, lashes: float) -> str:
    """An almond eye; `lashes` flicks the outer corner to the left or the right."""
    upper = f"M{left}-3q{width / 2}-{lid} {width} 0"
    centre = left + width * 0.5
    corner = left + width if lashes > 0 else left
    flick = f"M{corner}-3l{lashes}-1.8" if lashes else ""
    return (
        patch(f"{upper}q-{width / 2} 6-{width} 0", LINEN)
        + patch(oval(centre, -3.4, 3.3, 3.5), CONTOUR)
        + patch(oval(centre - 1, -4.2, 0.9), LINEN)
        + line(upper + flick, width=2.1)
        + line(f"M{left + 1}-2.5q{width / 2 - 1} 4.5 {width - 2} 0", width=0.7)
    )


def _features(skin: Skin, mood: Mood, lashes: float) -> str:
    return (
        patch(oval(13, 14, 8, 6) + oval(-22, 13, 4, 5), RUBY, 0.17)
        + patch("M-8-9C-6-2-9 6-12 14L-4 19L-14 17L-15 12Q-9 2-8-9Z", skin.shade)
        + _eye(-25, 14, mood.lid, -lashes)
        + _eye(2, 17, mood.lid, lashes)
        + _brows(mood)
        + line("M-8-8C-6-2-9 6-12 13Q-11 17-5 17M-3 16Q1 16 0 13", width=1.4)
    )


def _brows(mood: Mood) -> str:
    return patch(mood.brows, CONTOUR) + line(mood.brows, width=0.7)


def _mouth(colour: str, smile: float, fullness: float) -> str:
    left, right, bow = f"-14 {26.5 - smile / 2}", f"5 {26 - smile}", 25.5 - fullness
    lips = f"M{left}L-8 {bow}L-5.5 {bow + 1}L-3 {bow}L{right}Q-5 {30 + fullness * 2.4} {left}Z"
    return patch(lips, colour) + line(f"M{left}Q-5 {27.5 + smile / 2} {right}", width=1.2)


def _oval_face(skin: Skin) -> str:
    outline = "M-25-38C-31-22-30-8-29-2C-31 8-28 18-24 26C-20 34-14 42-6 42C6 42 23 30 28 14"
    return shape(outline + "L31-10L26-38Z", skin.base) + patch(
        "M25-36L30-10L27 14C23 27 12 36 3 39C20 24 27 4 19-36Z", skin.shade
    )


def lady(skin: Skin, mood: Mood) -> str:
    return _oval_face(skin) + _features(skin, mood, 3) + _mouth(skin.lips, mood.smile, 3)


def youth(skin: Skin, mood: Mood) -> str:
    return _oval_face(skin) + _features(skin, mood, 0) + _mouth(skin.lips, mood.smile, 1.5)


def gentleman(skin: Skin, mood: Mood) -> str:
    outline = "M-26-38C-31-22-31-10-29-3C-32 6-29 20-25 29C-22 37-16 44-7 44C4 44 22 35 28 22"
    return (
        shape(outline + "L32-10L27-38Z", skin.base)
        + patch("M26-36L31-10L27 22C22 32 12 38 4 41C22 24 27 4 20-36Z", skin.shade)
        + _features(skin, mood, 0)
        + _mouth(skin.lips, mood.smile, 1.2)
    )


def profile(skin: Skin) -> str:
    return (
        shape(
            "M-22-38C-27-26-29-16-28-9Q-26-5-28-1L-37 13Q-37 17-29 18L-30 23L-27 26L-29 29"
            "Q-25 32-27 36C-28 43-21 45-13 43C2 40 18 32 24 18L30-10L22-38Z",
            skin.base,
        )
        + patch("M22-30L28-10L23 18C18 30 4 38-8 41C12 26 18 4 12-30Z", skin.shade)
        + patch(oval(-7, 13, 9, 7), RUBY, 0.17)
        + patch("M-20-6L-7-3L-19 1Z", LINEN)
        + patch(oval(-17, -2.8, 2.6, 3.5), CONTOUR)
        + line("M-21-6Q-13-8-6-3", width=2.1)
        + patch("M-26-13Q-14-19-1-10Q-14-13-26-10Z", CONTOUR)
        + patch("M-29 22L-19 25L-28 30L-26 26Z", skin.lips)
        + line("M-27 26Q-22 26.5-18 24.5M-29 15Q-23 16-24 11M-19 1Q-13 1-8-2", width=1.2)
    )


def neck(skin: Skin) -> str:
    """The neck and chest, which the robe then covers up to its neckline."""
    return shape("M-16-90V-68Q-20-60-62-50L-40-10H40L62-62Q24-66 20-76V-100Z", skin.base) + patch(
        "M-15-90V-68Q4-62 19-82V-100Z", skin.shade
    )
