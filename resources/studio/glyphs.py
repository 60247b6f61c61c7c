"""The rank lettering: a bold grotesque, 100 units tall, with open counters.

The 3 has a flat top and the 6 and 9 have straight stems, so that none blurs into an 8. The J
has a high hook and the Q's tail starts inside its bowl, so that both survive losing their feet.
"""

from typing import NamedTuple

from .svg import element


class Glyph(NamedTuple):
    width: float
    outline: str


GLYPHS = {
    "A": Glyph(96, "M0 100L35 0H61L96 100H71L64.5 80H30.5L24 100ZM36 62H59L47.5 26Z"),
    "2": Glyph(
        77,
        "M3 100V83L38 51C48 42 52 37 52 30C52 22 46 17.5 37 17.5C28 17.5 21 22 15 30L0 17"
        "C9 5 22-1.5 39-1.5C61-1.5 75 11 75 29C75 43 68 52 55 63L34 81H77V100Z",
    ),
    "3": Glyph(
        76,
        "M5 0H72V16L48 38.5C66 41 76 52 76 68C76 88 61 101.5 38 101.5C22 101.5 9 96 0 86L13 71"
        "C20 79 28 83 38 83C47 83 53 77 53 69C53 60 46 55 34 55H23V40L45 18.5H5Z",
    ),
    "4": Glyph(86, "M46 0H72V62H86V80H72V100H50V80H0V63ZM50 62V26L23 62Z"),
    "5": Glyph(
        76,
        "M10 0H70V19H29.5L28 36C32 34.5 37 34 42 34C62 34 76 46 76 66C76 88 60 101.5 37 101.5"
        "C22 101.5 9 96 0 87L13 72C20 79 28 83 37 83C47 83 53 77 53 67.5C53 58 46 52 36 52"
        "C30 52 25 53.5 20 56L6.5 49Z",
    ),
    "6": Glyph(
        78,
        "M35 0H62L37 34.5C61 30 78 45 78 66C78 87 62 101.5 39 101.5C16 101.5 0 87 0 67"
        "C0 56 4 46 12 34ZM39 51C29 51 22 57.5 22 67S29 83 39 83S56 76.5 56 67S49 51 39 51Z",
    ),
    "7": Glyph(75, "M0 0H75V16L37 100H11L49 19H0Z"),
    "8": Glyph(
        78,
        "M39-1.5C60-1.5 74 9 74 25C74 35 69 42 61 47C72 52 78 60 78 72C78 90 62 101.5 39 101.5"
        "S0 90 0 72C0 60 6 52 17 47C9 42 4 35 4 25C4 9 18-1.5 39-1.5Z"
        "M39 15.5C31 15.5 25.5 20 25.5 27.5S31 39.5 39 39.5S52.5 35 52.5 27.5S47 15.5 39 15.5Z"
        "M39 56.5C29 56.5 22.5 62 22.5 70S29 84 39 84S55.5 78 55.5 70S49 56.5 39 56.5Z",
    ),
    "9": Glyph(
        78,
        "M43 100H16L41 65.5C17 70 0 55 0 34C0 13 16-1.5 39-1.5C62-1.5 78 13 78 33"
        "C78 44 74 54 66 66ZM39 49C49 49 56 42.5 56 33S49 17 39 17S22 23.5 22 33S29 49 39 49Z",
    ),
    "10": Glyph(
        130,
        "M20 0H39V100H17V25L0 34V13Z"
        "M91-1.5C117-1.5 130 19 130 50S117 101.5 91 101.5S52 81 52 50S65-1.5 91-1.5Z"
        "M91 17C79 17 74 30 74 50S79 83 91 83S108 70 108 50S103 17 91 17Z",
    ),
    "J": Glyph(
        74,
        "M26 0H74V64C74 88 60 101.5 37 101.5C14 101.5 0 88 0 64V57H22V64C22 76 27 82 37 82"
        "C46 82 51 76 51 64V19H26Z",
    ),
    "Q": Glyph(
        103,
        "M49-1.5C78-1.5 97 20 97 49C97 60 94 70 89 78L104 92L90 105L75 92C68 97 59 100 49 100"
        "C19 100 0 78 0 49S20-1.5 49-1.5ZM49 18C33 18 23 31 23 49S33 81 49 81C53 81 57 80 60 78"
        "L45 65L58 51L72 63C74 59 74.5 54 74.5 49C74.5 31 65 18 49 18Z",
    ),
    "K": Glyph(88, "M0 0H23V41L58 0H86L47 43L88 100H60L32 59L23 69V100H0Z"),
}
RANKS = tuple(GLYPHS)


def definitions() -> list[str]:
    return [
        element("path", id=f"rank-{rank}", d=glyph.outline, fill_rule="evenodd")
        for rank, glyph in GLYPHS.items()
    ]
