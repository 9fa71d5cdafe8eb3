"""The colours of a world, in words, so that its pictures and its prose can agree. Editorial."""

from collections import Counter
from typing import TYPE_CHECKING

from schema.surfaces import Globe
from worldgen.surface.nature import Nature, nature_of
from worldgen.worlds.character import FOLIAGE, GROUND, SEA, SKY

if TYPE_CHECKING:
    from worldgen.worlds.mainworld import Mainworld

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


def looks(world: "Mainworld") -> Globe:
    nature, picks = nature_of(world), world.character
    ground = ground_colour(nature, picks)
    lights = world.uwp.tech >= ELECTRIC_LIGHT and world.uwp.population >= SEEN_FROM_ORBIT
    if nature is Nature.CHEMICAL:
        return Globe(ground, None, *chemical_colours(picks), lights)
    foliage = foliage_colour(picks) if nature is Nature.LIVING else None
    sky = "blue" if world.uwp.hydrographics else "dusty pink"
    return Globe(ground, foliage, "blue", None if nature is Nature.AIRLESS else sky, lights)


def ground_colour(nature: Nature, character: bytes) -> str:
    colours = _GROUNDS[nature]
    return colours[character[GROUND] % len(colours)]


def foliage_colour(character: bytes) -> str:
    return _FOLIAGES[character[FOLIAGE] % len(_FOLIAGES)]


def chemical_colours(character: bytes) -> tuple[str, str]:
    """Of the sea and the sky."""
    seas, skies = CHEMICAL_SEAS, CHEMICAL_SKIES
    return seas[character[SEA] % len(seas)], skies[character[SKY] % len(skies)]
