"""Explains goods that the dice put on sale where nobody could have made, grown or owned them."""

import re

from prose.traits import has
from worldgen.people.industry import CHEMICALS, FORESTRY, MINING, industries_of
from worldgen.trade.book2 import GOODS
from worldgen.worlds.universe import Mainworld

# fmt: off
TECH_LEVELS = (  # the least that can make a good, by a word in its name. The first to match holds
    (9, "Advanced|Cybernetic|Robots"),
    (8, "Air/raft|Grav"),
    (7, "Computer|Special Alloys|Vacc"),
    (6, "Biochemicals|Body Armor|Electronics|Polymers"),
    (5, "Aircraft|Aluminum|Appliances|Medical|Pharmaceuticals|Radioactives|Survival|Vehicles"),
    (4, "Equipment|Industrial|Machine|Manufactured|Mechanical|Petrochemicals"),
    (3, "Ammunition|Firearms|Steel"),
    (1, "Blades|Copper|Metals|Silver|Tin|Tools"),
)
LATER_NAMES = {  # what later editions call the goods that industries sell as
    "Crystals & Gems":            ("Crystals", "Gems"),
    "Precious Metals":            ("Silver", "Special Alloys"),
    "Liquor & Other Intoxicants": ("Liquor",),
    "Luxury Consumables":         ("Liquor",),
    "Animal Products":            ("Meat",),
    "Grocery Products":           ("Fruit", "Grain", "Meat", "Spices"),
    "Basic Consumable Goods":     ("Fruit", "Grain", "Meat"),
    "Common Consumables":         ("Fruit", "Grain", "Meat"),
    "Agricultural Equipment":     ("Farm Machinery",),
    "Basic Machine Parts":        ("Mechanical Parts",),
    "Basic Electronics":          ("Electronics Parts",),
    "Common Electronics":         ("Electronics Parts",),
    "Cybernetics":                ("Cybernetic Parts",),
}
BULK_GOODS = {  # and the kinds of industry that yield them
    "Basic Unrefined Ore":  (MINING,),
    "Common Ore":           (MINING,),
    "Basic Raw Materials":  (MINING, CHEMICALS, FORESTRY),
    "Common Raw Materials": (MINING, CHEMICALS, FORESTRY),
}
# fmt: on
FACTORY_TECH = 3  # a good that needs this level needs a town's workers too
ARMS_BANS = {"Advanced Weapons": 2, "Ammunition": 7, "Firearms": 7, "Blades": 8}  # by law level
GOOD_NAMES = {good.code: good.name for good in GOODS}  # by the codes that industries have
HERDS = ("stock farms", "stock barns", "sheep runs", "fleece sheds", "dairies")
GROWN = re.compile("Animal|Fruit|Grain|Meat|Spices")


def is_local_product(world: Mainworld, good: str) -> bool:
    """Say whether one of a world's industries produces a good of any edition's table."""
    if good in BULK_GOODS:
        return any(each.kind in BULK_GOODS[good] for each in industries_of(world))
    if good == "Live Animals":
        return any(each.works in HERDS for each in industries_of(world))
    names = LATER_NAMES.get(good, (good,))
    return any(each.good and GOOD_NAMES[each.good] in names for each in industries_of(world))


def is_in_transit(world: Mainworld, good: str) -> bool:
    """Say whether a good is beyond a world's technology, its numbers or its land."""
    if is_local_product(world, good):
        return False
    tech = _tech_level(good)
    needs_town = tech >= FACTORY_TECH or good == "Tools"
    if has(world, "few") or tech > world.uwp.tech or (needs_town and has(world, "small")):
        return True
    if good == "Wood":
        return not has(world, "green")
    barren = not has(world, "nature=living") and not has(world, "industry=farming")
    from_crops = good in ("Liquor", "Textiles") and has(world, "small")  # a town can synthesise
    return barren and (from_crops or bool(GROWN.search(good)))


def needs_licence(world: Mainworld, good: str) -> bool:
    """Say whether a world's law keeps a good that its market deals in from private hands."""
    return good in ARMS_BANS and world.uwp.law >= ARMS_BANS[good]


def _tech_level(good: str) -> int:
    return next((level for level, words in TECH_LEVELS if re.search(words, good)), 0)
