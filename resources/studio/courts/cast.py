"""Who wears and holds what."""

from collections.abc import Callable
from dataclasses import dataclass

from . import attributes, faces, hair, headgear, robes
from .faces import ARCH, KEEN, MERRY, PROUD, SERENE, STERN, gentleman, lady, youth
from .paints import (
    BLOND,
    BROWN,
    CHESTNUT,
    COPPER,
    FAIR,
    IRON,
    OLIVE,
    RAVEN,
    ROSY,
    SILVER,
    Livery,
    Skin,
)

Costume = Callable[[Livery], str]


@dataclass(frozen=True)
class Sitter:
    skin: Skin
    face: str
    hair: hair.Hair
    headgear: Costume
    robe: Costume
    attribute: Costume
    tilt: float = 0
    behind: str = ""


CAST = {
    "KS": Sitter(
        ROSY,
        gentleman(ROSY, STERN),
        hair.patriarch(SILVER),
        headgear.spiked_crown,
        robes.ermine_stole,
        attributes.sword,
    ),
    "QS": Sitter(
        FAIR,
        lady(FAIR, PROUD),
        hair.widows_peak(RAVEN),
        headgear.thorn_diadem,
        robes.night_gown,
        attributes.spindle,
        behind=robes.web_collar(),
    ),
    "JS": Sitter(
        OLIVE,
        faces.profile(OLIVE),
        hair.nape(RAVEN),
        headgear.helmet,
        robes.armour,
        attributes.pennant,
    ),
    "KH": Sitter(
        ROSY,
        gentleman(ROSY, MERRY),
        hair.curled_beard(CHESTNUT),
        headgear.arched_crown,
        robes.ermine_cape,
        attributes.sceptre,
        tilt=2,
    ),
    "QH": Sitter(
        FAIR,
        lady(FAIR, SERENE),
        hair.tresses(BLOND),
        headgear.pearl_coronet,
        robes.rose_gown,
        attributes.rose,
        tilt=-6,
    ),
    "JH": Sitter(
        FAIR,
        youth(FAIR, MERRY),
        hair.pageboy(BLOND),
        headgear.beret,
        robes.doublet,
        attributes.goblet,
        tilt=5,
    ),
    "KD": Sitter(
        BROWN,
        faces.profile(BROWN),
        hair.ringlet_beard(RAVEN),
        headgear.turban_crown,
        robes.kaftan,
        attributes.axe,
    ),
    "QD": Sitter(
        BROWN,
        lady(BROWN, SERENE),
        hair.cloud(RAVEN),
        headgear.sunburst,
        robes.sun_gown,
        attributes.mirror,
        tilt=4,
    ),
    "JD": Sitter(
        OLIVE,
        gentleman(OLIVE, ARCH),
        hair.cavalier(CHESTNUT),
        headgear.brimmed_hat,
        robes.motley,
        attributes.key,
        tilt=-4,
    ),
    "KC": Sitter(
        OLIVE,
        gentleman(OLIVE, KEEN),
        hair.forked_beard(IRON),
        headgear.leaf_crown,
        robes.cope,
        attributes.orb,
    ),
    "QC": Sitter(
        ROSY,
        lady(ROSY, SERENE),
        hair.plaits(COPPER),
        headgear.flower_crown,
        robes.laced_gown,
        attributes.lily,
        tilt=-2,
    ),
    "JC": Sitter(
        ROSY,
        youth(ROSY, ARCH),
        hair.tousled(COPPER),
        headgear.archers_cap,
        robes.hooded_jerkin,
        attributes.bow,
        tilt=3,
    ),
}
