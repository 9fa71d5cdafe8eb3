"""The colours of a world, in words, so that its pictures and its prose can agree. Editorial."""

from collections import Counter

from schema.surfaces import Globe
from worldgen.core.dice import choose
from worldgen.surface.nature import Nature, nature_of
from worldgen.worlds.character import COVER, GROUND, SKY
from worldgen.worlds.universe import Mainworld

# fmt: off
GROUNDS = {
    Nature.AIRLESS:  {"grey": 5, "black": 2, "white": 1, "brown": 2, "rust-red": 1},
    Nature.CHEMICAL: {"ochre": 3, "sulphur-yellow": 3, "brown": 2, "rust-red": 2, "black": 1},
    Nature.LIVING:   {"tawny": 5, "ochre": 2, "rust-red": 1},
    Nature.BARREN:   {"rust-red": 4, "tawny": 3, "ochre": 3, "brown": 2, "white": 1, "grey": 1},
}
FOLIAGES = {"green": 12, "blue-green": 3, "olive": 3, "purple": 1, "russet": 1}
CHEMICAL_SEAS = ("bottle-green", "wine-dark", "tar-black")
CHEMICAL_SKIES = ("amber", "yellow", "green")
# fmt: on
ELECTRIC_LIGHT, SEEN_FROM_ORBIT = 4, 3  # the least tech level and population

_GROUNDS = {nature: (*Counter(weights).elements(),) for nature, weights in GROUNDS.items()}
_FOLIAGES = (*Counter(FOLIAGES).elements(),)


def looks(world: Mainworld) -> Globe:
    nature, faces = nature_of(world), world.t5_faces
    ground, foliage = choose(faces[GROUND], _GROUNDS[nature]), None
    sea, sky = "blue", "blue" if world.uwp.hydrographics else "dusty pink"
    if nature is Nature.CHEMICAL:
        sea, sky = choose(faces[COVER], CHEMICAL_SEAS), choose(faces[SKY], CHEMICAL_SKIES)
    elif nature is Nature.LIVING:
        foliage = choose(faces[COVER], _FOLIAGES)
    lights = world.uwp.tech >= ELECTRIC_LIGHT and world.uwp.population >= SEEN_FROM_ORBIT
    return Globe(
        world.place, ground, foliage, sea, None if nature is Nature.AIRLESS else sky, lights
    )
