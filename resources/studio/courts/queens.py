"""The four queens."""

from ..svg import group, line, place, shape
from . import attributes, faces, hair, headgear
from .faces import Eyes
from .limbs import GRIP, PINCH, REST, Hand, Sleeve, bare_shoulders, forearm, head, upper_arm
from .needlework import HEART, LOZENGE, STAR, TREFOIL, beads, braid, brocade, folds, gem, pearls
from .paints import (
    BLOND,
    BROWN,
    CONTOUR,
    COPPER,
    CRIMSON,
    EMERALD,
    FAIR,
    FOREST,
    GILT,
    GOLD,
    IVORY,
    LAPIS,
    LINEN,
    LINEN_SHADE,
    OLD_GOLD,
    RAVEN,
    ROSY,
    RUBY,
    SABLE,
    SAPPHIRE,
)

SLENDER = 0.8


def _gown(cloth: str, neckline: str, motif: str) -> str:
    """A fitted bodice and the top of a full skirt; the neckline runs from the left shoulder."""
    return (
        shape("M-36 264C-56 272-68 284-74 298H80C72 282 58 272 38 264Z", cloth)
        + folds("M-30 274L-52 298H-42ZM30 274L58 298H46ZM14 280L26 298H18Z")
        + brocade(
            f"{neckline}C60 210 44 240 38 268L-6 286L-36 268C-40 244-62 216-54 166Z",
            cloth,
            motif,
            GOLD,
        )
        + braid(f"{neckline}M-36 268L-6 286L38 268", GOLD, 4.5)
    )


def with_fan() -> str:
    """In profile, proud, with a lace fan."""
    sleeve = Sleeve(CRIMSON, SABLE, IVORY, girth=SLENDER)
    face = faces.profile(
        FAIR, faces.REGAL, Eyes(3.6, lashes=2.5), "M-25-12Q-14-19-3-11Q-14-16-25-12Z", 2.5
    )
    return group(
        shape("M44 62C78 70 70 130 88 180C98 210 100 260 100 298H30Z", IVORY),
        line("M56 100C58 150 84 200 86 298M44 110Q46 140 54 164", LINEN_SHADE, 2.5),
        upper_arm((-44, 184), (-56, 268), sleeve),
        bare_shoulders(FAIR),
        _gown(SABLE, "M-54 166C-50 204 10 204 58 166", STAR),
        pearls("M-10 146Q4 152 20 142M-16 154C-22 186 16 182 30 154", 4),
        gem(-6, 182, 4, RUBY),
        upper_arm((54, 186), (68, 260), sleeve),
        head(face, hair.chignon(RAVEN), faces.ear(FAIR, 11), headgear.thorn_diadem(), tilt=4),
        shape("M10 108Q18 121 10 123Q2 121 10 108Z", LINEN),
        forearm((68, 260), sleeve, Hand(REST, FAIR.base, -8, 270, -6, -0.85)),
        forearm((-56, 268), sleeve, Hand(GRIP, FAIR.base, -86, 188, -8, -0.82), attributes.fan()),
        transform=place(22, 0),
    )


def with_rose() -> str:
    """She leans her head towards it."""
    sleeve, locks = Sleeve(IVORY, LAPIS, IVORY, GILT, SLENDER), hair.tresses(BLOND)
    face = faces.three_quarter(
        FAIR,
        faces.POINTED,
        faces.SNUB,
        Eyes(4.6, "#35609c", gaze=0.6, lashes=2.5),
        faces.FINE_BROWS,
        BLOND.strands,
        faces.mouth(FAIR, 2, 2.8, 8),
    )
    return group(
        head(locks.behind, x=-2, y=95, tilt=-9),
        upper_arm((-54, 186), (-66, 268), sleeve),
        bare_shoulders(FAIR),
        _gown(LAPIS, "M-54 166C-44 196-20 186-6 200C10 184 44 198 58 166", HEART),
        pearls("M-14 152C-14 174 16 174 26 150", 4),
        gem(1, 174, 4, RUBY),
        upper_arm((60, 186), (80, 260), sleeve),
        head(face, locks.over, headgear.pearl_coronet(), x=-2, y=95, tilt=-9),
        forearm((80, 260), sleeve, Hand(REST, FAIR.base, 8, 226, 32, -0.85)),
        forearm((-66, 268), sleeve, Hand(PINCH, FAIR.base, -102, 182, -2, -0.9), attributes.rose()),
        transform=place(14, 0),
    )


def with_mirror() -> str:
    """Chin up, with a hand on her hip."""
    sleeve, locks = Sleeve(FOREST, cuff=GILT, girth=0.85), hair.cloud(RAVEN)
    face = faces.three_quarter(
        BROWN,
        faces.OVAL,
        faces.BROAD,
        Eyes(5, gaze=-2.2, lashes=3),
        faces.HIGH_BROWS,
        CONTOUR,
        faces.mouth(BROWN, 2, 3.6),
    )
    return group(
        shape("M-56 166C-76 200-84 260-92 298H108C100 250 88 200 62 164Z", LAPIS),
        folds("M-46 200L-66 298H70L50 200Z"),
        head(locks.behind, x=3, y=95, tilt=6),
        upper_arm((-52, 184), (-72, 262), sleeve),
        upper_arm((56, 182), (102, 244), sleeve),
        bare_shoulders(BROWN),
        _gown(IVORY, "M-54 166C-40 190 40 190 58 166", LOZENGE),
        shape(
            "M-15 149C-12 172 18 172 25 146Q52 154 70 168C58 226-54 226-65 170Q-46 156-15 149Z",
            GILT,
        ),
        line("M-38 163C-30 198 36 198 46 161", SAPPHIRE, 9),
        beads("M-38 163C-30 198 36 198 46 161", LINEN, 4, 9),
        beads("M-53 172C-40 214 44 214 58 170", RUBY, 5.5, 10),
        head(face, locks.over, headgear.sunburst(), x=3, y=95, tilt=6),
        forearm((102, 244), sleeve, Hand(REST, BROWN.base, 30, 270, -16, -0.85)),
        forearm(
            (-72, 262), sleeve, Hand(GRIP, BROWN.base, -102, 180, 8, -0.85), attributes.mirror()
        ),
        transform=place(6, 0),
    )


def with_book() -> str:
    """Veiled, she reads."""
    sleeve, locks = Sleeve(GILT, cuff=IVORY, girth=0.9), hair.plaits(COPPER)
    face = faces.three_quarter(
        ROSY,
        faces.ROUND,
        faces.STRAIGHT,
        Eyes(0),
        faces.FINE_BROWS,
        COPPER.strands,
        faces.mouth(FAIR, 1, 2.4, 7),
    )
    return group(
        shape("M-30 56C-58 76-52 140-76 200L108 298C104 200 62 130 48 84Q40 52 10 48Z", IVORY),
        line("M-44 110Q-50 146-60 170M50 120Q62 150 76 176", LINEN_SHADE, 3),
        head(locks.behind, x=-4, y=95, tilt=-11),
        upper_arm((-52, 186), (-70, 280), sleeve._replace(puff=LAPIS)),
        bare_shoulders(ROSY),
        _gown(LAPIS, "M-54 166L-36 164L-32 192L28 192L38 162L58 166", TREFOIL),
        line("M-12 152L0 174L24 150", OLD_GOLD),
        gem(0, 176, 3.5, EMERALD),
        upper_arm((58, 186), (76, 266), sleeve._replace(puff=LAPIS)),
        head(face, locks.over, headgear.flower_crown(), x=-4, y=95, tilt=-11),
        group(attributes.book(), transform=place(-58, 252, 1, -8)),
        forearm((-70, 284), sleeve, Hand(GRIP, ROSY.base, -102, 228, -14, -0.8)),
        forearm((76, 266), sleeve, Hand(REST, ROSY.base, -14, 254, 10, -0.85)),
        transform=place(14, 0),
    )
