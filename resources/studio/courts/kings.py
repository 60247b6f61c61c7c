"""The four kings."""

from ..svg import group, line, place, shape
from . import attributes, faces, hair, headgear
from .faces import Eyes
from .limbs import CUP, GRIP, REST, Hand, Sleeve, forearm, head, neck, upper_arm
from .needlework import (
    HEART,
    LOZENGE,
    STAR,
    TREFOIL,
    beads,
    braid,
    brocade,
    ermine,
    folds,
    gem,
    pair,
    pearls,
)
from .paints import (
    BROWN,
    CHESTNUT,
    CRIMSON,
    EMERALD,
    FOREST,
    GILT,
    GOLD,
    IRON,
    IVORY,
    LAPIS,
    OLIVE,
    RAVEN,
    ROSY,
    RUBY,
    SABLE,
    SAPPHIRE,
    SILVER,
    WINE,
)


def judge() -> str:
    """Old and stern, full face, with a drawn sword."""
    sleeve, locks = Sleeve(GILT), hair.patriarch(SILVER)
    mantle = "M20 150L84 172C104 210 118 256 122 298L44 298C34 250 24 200 20 150Z"
    return group(
        brocade("M-50 150L50 150L56 298L-56 298Z", SABLE, STAR, GOLD),
        pair(
            shape(mantle, CRIMSON),
            folds("M84 210Q102 250 104 298H92Q94 250 84 210ZM62 220Q72 260 72 298H64Z"),
            braid("M34 200Q40 250 48 298", GOLD, 8),
            upper_arm((72, 190), (88, 266), sleeve),
            ermine("M14 136C46 146 78 148 92 176L100 202C78 218 44 214 14 190Z"),
        ),
        pearls("M-56 150C-56 224 56 224 56 150", 6, GOLD),
        gem(0, 210, 8, RUBY),
        head(
            locks.behind,
            faces.full_face(ROSY, Eyes(4, "#56789e"), SILVER.base),
            locks.over,
            headgear.spiked_crown(),
        ),
        forearm((88, 268), sleeve, Hand(REST, ROSY.base, -2, 250, 14, -1)),
        forearm((-84, 278), sleeve, Hand(GRIP, ROSY.base, -100, 196, 4, -1), attributes.sword()),
        transform=place(10, 0),
    )


def host() -> str:
    """Stout and laughing, he raises a toast."""
    sleeve, locks = Sleeve(LAPIS, girth=1.1), hair.curled_beard(CHESTNUT)
    face = faces.three_quarter(
        ROSY,
        faces.ROUND,
        faces.BROAD,
        Eyes(3.6, gaze=1),
        faces.MERRY_BROWS,
        CHESTNUT.base,
        faces.laugh(ROSY),
    )
    return group(
        upper_arm((-62, 182), (-84, 266), sleeve),
        shape("M-30 146L-68 166C-80 210-84 260-82 298H104C104 250 96 200 76 164L30 142Z", LAPIS),
        brocade("M-36 150C-62 200-72 250-62 298L40 298C46 250 40 190 26 150Z", GILT, HEART, RUBY),
        braid("M-66 270Q-14 288 42 272", WINE, 11),
        gem(-18, 279, 7, SAPPHIRE),
        ermine("M-22 138L-62 156C-74 200-88 250-84 298L-64 298C-66 250-48 200-22 160Z"),
        upper_arm((72, 186), (92, 262), sleeve._replace(puff=LAPIS)),
        ermine("M24 134C44 142 66 148 76 158C56 200 60 250 62 298L36 298C34 240 26 200 12 160Z"),
        pearls("M-42 150C-44 218 40 222 50 150", 6, GOLD),
        gem(-4, 205, 7, RUBY),
        head(locks.behind, face, locks.over, headgear.arched_crown(), x=2, y=94, tilt=7),
        forearm((92, 262), sleeve, Hand(REST, ROSY.base, 8, 250, 8, -1)),
        forearm((-84, 266), sleeve, Hand(GRIP, ROSY.base, -110, 174, 6, -1), attributes.goblet()),
        transform=place(12, 0),
    )


def falconer() -> str:
    """In profile, eye to eye with his bird."""
    sleeve, locks = Sleeve(IVORY, cuff=GILT), hair.ringlet_beard(RAVEN)
    face = faces.profile(BROWN, faces.HAWKISH, Eyes(3.5), "M-29-13Q-14-19-2-9Q-14-13-28-9Z", 2)
    return group(
        upper_arm((-26, 186), (-58, 268), sleeve),
        forearm((-58, 268), sleeve, Hand(GRIP, GOLD, -112, 200, 0, -1)),
        group(attributes.falcon(), transform=place(-112, 200, 1.08)),
        neck(BROWN),
        shape("M-15 146Q4 156 26 140L30 298H-52C-58 240-56 180-15 146Z", CRIMSON),
        line("M-36 186h24M-44 202h30M-48 218h32M-50 234h32", GOLD, 3.5),
        shape("M-55 256Q-20 266 20 258V286Q-20 294-54 284Z", GILT),
        brocade(
            "M24 136C46 146 72 152 82 182C90 220 86 260 92 298L-16 298C-22 240-10 180 24 136Z",
            FOREST,
            LOZENGE,
            GOLD,
        ),
        braid("M26 138C-8 180-20 240-14 298", GOLD, 9),
        beads("M22 143C-8 180-20 240-14 298", RUBY, 4.5, 11),
        upper_arm((54, 190), (74, 262), sleeve),
        shape("M30 176C44 156 76 160 84 186L92 226Q66 240 38 230Z", FOREST),
        braid("M39 229Q66 239 91 225", GOLD, 6),
        head(face, locks, faces.ear(BROWN, 12), gem(13, 20, 2.5, RUBY), headgear.turban_crown()),
        forearm((74, 262), sleeve, Hand(REST, BROWN.base, -14, 272, -4, -1)),
        transform=place(26, 0),
    )


def emperor() -> str:
    """Lean and grave, with orb and sceptre."""
    sleeve, locks = Sleeve(IVORY, cuff=CRIMSON), hair.forked_beard(IRON)
    face = faces.three_quarter(
        OLIVE,
        faces.SQUARE,
        faces.AQUILINE,
        Eyes(4.2, gaze=-2),
        faces.BUSHY_BROWS,
        IRON.base,
        faces.mouth(OLIVE, -1, 1.2),
    ) + line("M0 4Q7 7 14 3M-20-22Q-6-26 10-22M18 0l4 1", OLIVE.line, 0.9)
    return group(
        shape("M-40 146H44L60 298H-56Z", LAPIS),
        braid("M-44 270Q0 280 50 270", GOLD, 8),
        brocade(
            "M-22 140C-46 150-72 154-82 182C-92 220-100 260-104 298L-46 298C-40 250-20 220-6 190Z",
            CRIMSON,
            TREFOIL,
            GOLD,
        ),
        brocade(
            "M26 136C52 146 82 152 92 182C102 220 112 260 114 298L44 298C34 250 10 220-6 190Z",
            CRIMSON,
            TREFOIL,
            GOLD,
        ),
        upper_arm((80, 210), (100, 278), sleeve),
        brocade(
            "M52 146C78 152 92 162 98 190L112 244C94 248 72 244 58 232Z", CRIMSON, TREFOIL, GOLD
        ),
        braid("M59 232Q78 249 111 243", GOLD, 6),
        braid("M-34 150Q-30 180-8 196Q-38 240-46 298M42 148Q30 182-4 196Q34 240 44 298", GOLD, 13),
        beads("M-18 212Q-40 250-46 298M8 212Q36 250 44 298", EMERALD, 7, 15),
        gem(-6, 197, 9, SAPPHIRE),
        head(locks.behind, face, locks.over, headgear.leaf_crown(), y=94, tilt=-3),
        forearm((-62, 284), sleeve, Hand(CUP, OLIVE.base, -96, 216, 0, -1), attributes.orb()),
        forearm((100, 278), sleeve, Hand(GRIP, OLIVE.base, 34, 236, 14, -1), attributes.sceptre()),
        transform=place(2, 0),
    )
