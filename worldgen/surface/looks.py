"""The colours of a world, in words, so that its pictures and its prose can agree. Editorial."""

from schema.surfaces import Globe
from worldgen.surface.nature import Nature, nature_of
from worldgen.worlds.mainworld import Mainworld

# fmt: off
GROUNDS = {
    Nature.AIRLESS:  {"grey": 5, "black": 2, "white": 1, "brown": 2, "rust-red": 1},
    Nature.CHEMICAL: {"ochre": 3, "sulphur-yellow": 3, "brown": 2, "rust-red": 2, "black": 1},
    Nature.LIVING:   {"tawny": 5, "ochre": 2, "rust-red": 1},
    Nature.BARREN:   {"rust-red": 4, "tawny": 3, "ochre": 3, "brown": 2, "white": 1, "grey": 1},
}
FOLIAGE = {"green": 12, "blue-green": 3, "olive": 3, "purple": 1, "russet": 1}
CHEMICAL_SEAS = ("bottle-green", "wine-dark", "tar-black")
CHEMICAL_SKIES = ("amber", "yellow", "green")
# fmt: on
ELECTRIC_LIGHT, SEEN_FROM_ORBIT = 4, 3  # the least tech level and population


def looks(world: Mainworld) -> Globe:
    nature, roller = nature_of(world), world.roller("surface looks")
    ground = roller.weighted(GROUNDS[nature])
    lights = world.uwp.tech >= ELECTRIC_LIGHT and world.uwp.population >= SEEN_FROM_ORBIT
    if nature is Nature.CHEMICAL:
        sea, fumes = roller.choose(CHEMICAL_SEAS), roller.choose(CHEMICAL_SKIES)
        return Globe(ground, None, sea, fumes, lights)
    foliage = roller.weighted(FOLIAGE) if nature is Nature.LIVING else None
    sky = "blue" if world.uwp.hydrographics else "dusty pink"
    return Globe(ground, foliage, "blue", None if nature is Nature.AIRLESS else sky, lights)
