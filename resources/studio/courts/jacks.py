"""The four jacks."""

from ..svg import group, line, patch, place, shape
from . import attributes, faces, hair, headgear
from .faces import Eyes
from .limbs import CUP, GRIP, PINCH, REST, Hand, Sleeve, forearm, head, neck, upper_arm
from .needlework import HEART, LOZENGE, TREFOIL, beads, braid, brocade, gem
from .paints import (
    BLOND,
    CHESTNUT,
    CONTOUR,
    COPPER,
    CRIMSON,
    FAIR,
    FOREST,
    GILT,
    GOLD,
    IVORY,
    LAPIS,
    LINEN,
    OLD_GOLD,
    OLIVE,
    RAVEN,
    ROSY,
    RUBY,
    SABLE,
    STEEL,
    STEEL_SHADE,
    WINE,
    WOOD,
)

DOUBLET = (
    "M-16 152L-58 166C-68 204-50 246-46 274L-56 298L60 298L50 274C54 246 72 204 64 166L26 150Z"
)


def _belt(colour: str) -> str:
    return braid("M-44 274Q0 286 48 274", colour, 8) + shape("M-16 272H0V288H-16Z", GILT)


def knight() -> str:
    """In profile and in armour, with lance and shield."""
    sleeve = Sleeve(STEEL, cuff=GILT)
    face = faces.profile(OLIVE, faces.RESOLUTE, Eyes(3.2), "M-28-11Q-14-16-3-10Q-14-12-27-8Z", 1.2)
    return group(
        shape("M30 146C80 146 104 200 122 298H20Z", CRIMSON),
        upper_arm((-46, 186), (-60, 268), sleeve),
        neck(OLIVE),
        shape(DOUBLET, STEEL),
        patch("M-12 176C-30 206-28 240-16 280L50 274C54 246 66 210 60 180Z", STEEL_SHADE, 0.45),
        line("M-12 176C-30 206-28 240-16 280", LINEN, 2.5),
        braid("M-46 272Q-16 288 50 274", GOLD, 5),
        shape("M22 168L46 166C30 214-10 246-46 262L-52 240C-20 226 8 202 22 168Z", CRIMSON),
        gem(-46, 190, 7, RUBY),
        shape("M-14 140Q6 148 25 132L30 148L46 158Q0 192-34 160L-17 152Z", STEEL),
        braid("M-32 161Q0 190 44 159", GOLD, 3.5),
        shape("M36 206Q62 190 90 206L92 224H38Z", STEEL),
        shape("M32 190C30 150 84 150 90 192Q60 182 32 206Z", STEEL),
        braid("M33 203Q60 182 89 192", GOLD, 3.5),
        head(face, hair.nape(RAVEN), headgear.helmet()),
        group(attributes.shield(), transform=place(62, 250, 0.92, 6)),
        forearm((-60, 268), sleeve, Hand(GRIP, OLIVE.base, -102, 200, 0, -1), attributes.lance()),
        transform=place(12, 0),
    )


def minstrel() -> str:
    """He plays the lute."""
    sleeve, locks = Sleeve(IVORY, FOREST, IVORY, GILT, 0.9), hair.pageboy(BLOND)
    face = faces.three_quarter(
        FAIR,
        faces.OVAL,
        faces.SNUB,
        Eyes(4.4, "#4f6f42", gaze=-1.6),
        faces.MERRY_BROWS,
        BLOND.strands,
        faces.mouth(ROSY, 3.5, 2),
    )
    return group(
        head(locks.behind, x=4, y=97, tilt=10),
        upper_arm((-54, 186), (-72, 274), sleeve),
        neck(FAIR),
        brocade(DOUBLET, FOREST, HEART, GOLD),
        shape("M-14 144Q4 154 25 140L34 150L-4 230L-26 154Z", IVORY),
        line("M-18 172H22L-14 186H16L-11 200H9", WINE),
        braid("M-26 154L-4 230L34 150", GOLD, 4),
        upper_arm((62, 184), (92, 246), sleeve),
        head(face, locks.over, headgear.beret(), x=4, y=97, tilt=10),
        group(attributes.lute(), transform=place(-4, 244, 1, 33)),
        forearm((-72, 270), sleeve, Hand(CUP, FAIR.base, -88, 196, 28, -0.9)),
        forearm((92, 246), sleeve, Hand(REST, FAIR.base, 10, 250, -8, -0.9)),
        transform=place(14, 0),
    )


def envoy() -> str:
    """With a cloak on one shoulder, he holds up a sealed letter."""
    sleeve, locks = Sleeve(LAPIS, LAPIS, IVORY, girth=0.95), hair.cavalier(CHESTNUT)
    face = faces.three_quarter(
        OLIVE,
        faces.SQUARE,
        faces.STRAIGHT,
        Eyes(4, gaze=2.4),
        faces.COCKED_BROWS,
        CHESTNUT.strands,
        faces.mouth(OLIVE, 3, 1.6),
    )
    return group(
        upper_arm((-60, 188), (-80, 264), sleeve),
        neck(OLIVE),
        brocade(DOUBLET, LAPIS, LOZENGE, GOLD),
        braid("M-8 170Q-16 220-8 276", GOLD, 6),
        beads("M-10 196Q-14 230-8 276", WINE, 3.6, 10),
        _belt(WINE),
        shape(
            "M30 146C60 148 84 158 92 186C104 220 116 260 118 298H44C52 250 44 200 22 170Z", SABLE
        ),
        braid("M26 172C46 200 52 250 44 298", GOLD, 5),
        line("M74 196Q92 240 94 298M62 220Q70 260 68 298", CONTOUR),
        head(locks.behind),
        shape(
            "M-15 140L-50 162Q-52 176-40 176Q-38 188-26 184Q-18 192-12 182L-6 154L4 184"
            "Q12 194 20 185Q32 190 36 179Q50 180 49 168Q60 164 56 154L24 134Q4 152-15 140Z",
            IVORY,
        ),
        beads("M-43 165Q-34 178-16 177M8 178Q38 180 48 157", OLD_GOLD, 3, 6.5),
        head(face, locks.over, headgear.brimmed_hat(), tilt=-4),
        forearm((-80, 264), sleeve, Hand(PINCH, OLIVE.base, -108, 166, 8, -1), attributes.letter()),
        transform=place(12, 0),
    )


def huntsman() -> str:
    """In profile, he sounds his horn."""
    sleeve = Sleeve(GILT, cuff=WOOD, girth=0.9)
    face = faces.profile(
        ROSY, faces.BOYISH, Eyes(4.4, "#3f6a48"), "M-26-13Q-15-20-4-12Q-15-16-26-11Z", 1.5
    )
    return group(
        group(attributes.quiver(), transform=place(62, 152, 1, 18)),
        upper_arm((-42, 184), (-72, 232), sleeve),
        neck(ROSY),
        brocade(DOUBLET, LAPIS, TREFOIL, GOLD),
        braid("M54 166Q10 230-44 256", WOOD, 9),
        beads("M54 166Q10 230-44 256", GOLD, 3.5, 11),
        _belt(WOOD),
        upper_arm((56, 186), (92, 246), sleeve),
        shape(
            "M-14 142Q6 148 24 130C50 128 60 142 56 152Q76 162 82 190L64 186L60 206L42 196L30 214"
            "L14 200L-2 216L-14 198L-32 208L-38 190L-58 194L-62 172Q-44 156-18 152Z",
            CRIMSON,
        ),
        line("M-17 152Q16 168 56 152", width=1.2),
        beads("M-54 180Q0 206 72 177", GOLD, 3.5, 9),
        head(
            face,
            hair.tousled(COPPER),
            faces.ear(ROSY, 12),
            headgear.archers_cap(),
            x=4,
            y=96,
            tilt=9,
        ),
        group(attributes.horn(), transform=place(-29, 116)),
        forearm((-72, 232), sleeve, Hand(CUP, ROSY.base, -84, 136, 26, -0.95)),
        forearm((92, 246), sleeve, Hand(REST, ROSY.base, 16, 268, -12, -0.95)),
        transform=place(16, 0),
    )
