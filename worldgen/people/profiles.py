"""Statistics for the people whom a party meets. docs/people.md gives the rulings."""

from typing import NamedTuple

from schema.choices import Rules
from schema.ehex import EHEX
from schema.profiles import Profile
from worldgen.core.roller import Roller
from worldgen.people.groups import ARMS, throw_arms
from worldgen.worlds.universe import Mainworld


class Career(NamedTuple):
    prime: int  # the characteristic that takes +2
    bearing: str | None  # a heading of ARMS and of WORN
    skills: str  # all have the first, and two of the rest


STR, DEX, END, INT, EDU, SOC = range(6)
COLUMNS = {Rules.CEPHEUS: 1, Rules.MONGOOSE2: 2}  # of the names of skills; Classic's is 0
SKILL_COUNT, HIGHEST_LEVEL = 3, 3
SKILLED, ADULT, WORKING_AGES = 14, 18, range(24, 59)
GROWING = (STR, END, EDU)  # a child has at most half its age in these
OWN_CHOICE = "own choice"
LEAST_SHIPBOARD_TECH = 9

# fmt: off
CAREERS = {
    "captain":    Career(EDU, "private", "pilot broker navigator admin steward leader"),
    "officer":    Career(EDU, "duty",    "leader pilot gunner tactics navigator admin"),
    "pirate":     Career(DEX, "outlaw",  "pilot gunner tactics streetwise leader suit"),
    "scout":      Career(END, "field",   "pilot navigator survival mechanic suit jack"),
    "spacer":     Career(DEX, "private", "suit engineer gunner steward mechanic gambler"),
    "merchant":   Career(INT, "private", "broker admin streetwise briber carouser liaison"),
    "official":   Career(EDU, None,      "admin liaison computer lawyer leader"),
    "lawyer":     Career(EDU, None,      "lawyer admin liaison streetwise"),
    "doctor":     Career(EDU, None,      "medic admin computer liaison"),
    "scholar":    Career(EDU, None,      "scholar computer electronics admin medic survival"),
    "technician": Career(DEX, None,      "mechanic electronics computer driver jack brawler"),
    "noble":      Career(SOC, "private", "liaison leader carouser gambler admin"),
    "host":       Career(INT, None,      "carouser steward streetwise liaison gambler"),
    "police":     Career(END, "duty",    "streetwise brawler admin recon driver"),
    "soldier":    Career(END, "war",     "tactics recon brawler leader driver survival"),
    "veteran":    Career(END, "private", "tactics recon brawler leader driver survival"),
    "rogue":      Career(DEX, "outlaw",  "streetwise briber gambler brawler recon"),
    "labourer":   Career(STR, "tools",   "brawler mechanic driver carouser streetwise jack"),
    "farmer":     Career(END, "tools",   "farmer survival mechanic driver broker"),
    "hunter":     Career(END, "field",   "hunter survival recon driver"),
    "prospector": Career(END, "field",   "prospector survival mechanic suit driver"),
    "sailor":     Career(STR, "tools",   "sailor survival mechanic brawler carouser"),
    "citizen":    Career(INT, None,      "streetwise carouser admin driver liaison jack"),
}
SKILLS = {
    #              tech  Classic         Cepheus               Mongoose
    "admin":       (0,   "Admin",        "Admin",              "Admin"),
    "brawler":     (0,   "Brawling",     "Natural Weapons",    "Melee (unarmed)"),
    "briber":      (0,   "Bribery",      "Bribery",            "Persuade"),
    "broker":      (0,   "Broker",       "Broker",             "Broker"),
    "carouser":    (0,   "Carousing",    "Carousing",          "Carouse"),
    "computer":    (7,   "Computer",     "Computer",           "Electronics (computers)"),
    "driver":      (5,   "ATV",          "Wheeled Vehicle",    "Drive (wheel)"),
    "electronics": (5,   "Electronic",   "Electronics",        "Electronics (sensors)"),
    "engineer":    (9,   "Engineering",  "Engineering",        "Engineer (power)"),
    "farmer":      (0,   "Jack-o-T",     "Farming",            "Animals (handling)"),
    "gambler":     (0,   "Gambling",     "Gambling",           "Gambler"),
    "gunner":      (9,   "Gunnery",      "Turret Weapons",     "Gunner (turret)"),
    "hunter":      (0,   "Hunting",      "Animals",            "Stealth"),
    "jack":        (0,   "Jack-o-T",     "Jack-of-All-Trades", "Jack-of-All-Trades"),
    "lawyer":      (0,   "Legal",        "Advocate",           "Advocate"),
    "leader":      (0,   "Leader",       "Leadership",         "Leadership"),
    "liaison":     (0,   "Liaison",      "Liaison",            "Diplomat"),
    "mechanic":    (0,   "Mechanical",   "Mechanics",          "Mechanic"),
    "medic":       (0,   "Medical",      "Medicine",           "Medic"),
    "navigator":   (9,   "Navigation",   "Navigation",         "Astrogation"),
    "pilot":       (9,   "Pilot",        "Piloting",           "Pilot (spacecraft)"),
    "prospector":  (0,   "Prospecting",  "Prospecting",        "Profession (prospector)"),
    "recon":       (0,   "Recon",        "Recon",              "Recon"),
    "sailor":      (0,   "Water Craft",  "Watercraft",         "Seafarer"),
    "scholar":     (0,   "Instruction",  "Sciences",           "Science"),
    "steward":     (0,   "Steward",      "Steward",            "Steward"),
    "streetwise":  (0,   "Streetwise",   "Streetwise",         "Streetwise"),
    "suit":        (7,   "Vacc Suit",    "Zero-G",             "Vacc Suit"),
    "survival":    (0,   "Survival",     "Survival",           "Survival"),
    "tactics":     (0,   "Tactics",      "Tactics",            "Tactics (military)"),
}
SPACEFARING = ("captain", "officer", "pirate", "scout", "spacer")
# Classic has a skill for each weapon, by its own name.
WEAPON_SKILLS = {
    #                   Cepheus                Mongoose
    "cudgel":           ("Bludgeoning Weapons", "Melee (bludgeon)"),
    "spear":            ("Piercing Weapons",    "Melee (blade)"),
    "dagger":           ("Piercing Weapons",    "Melee (blade)"),
    "sword":            ("Slashing Weapons",    "Melee (blade)"),
    "crossbow":         ("Archery",             "Gun Combat (archaic)"),
    "musket":           ("Slug Rifle",          "Gun Combat (archaic)"),
    "shotgun":          ("Shotgun",             "Gun Combat (slug)"),
    "revolver":         ("Slug Pistol",         "Gun Combat (slug)"),
    "rifle":            ("Slug Rifle",          "Gun Combat (slug)"),
    "automatic pistol": ("Slug Pistol",         "Gun Combat (slug)"),
    "submachine gun":   ("Slug Rifle",          "Gun Combat (slug)"),
    "automatic rifle":  ("Slug Rifle",          "Gun Combat (slug)"),
    "laser carbine":    ("Energy Rifle",        "Gun Combat (energy)"),
    "laser rifle":      ("Energy Rifle",        "Gun Combat (energy)"),
}
#                     tech  banned from law level
ARMOURS = {"jack":   (1,    8),
           "mesh":   (7,    5),
           "cloth":  (7,    4),
           "combat": (11,   2)}
WORN = {"field": "jack", "outlaw": "jack mesh", "duty": "jack cloth", "war": "jack cloth combat"}
# fmt: on


def throw_profile(
    world: Mainworld,
    roller: Roller,
    career: str,
    ages: range = WORKING_AGES,
    law: int | None = None,
    arms: str | None = OWN_CHOICE,
    speciality: str = "",
) -> Profile:
    """Throw the statistics of one of a world's people, by default under the world's own law.

    A member of a group has the group's `arms`, which may be None. A `speciality` is a skill
    that comes before the career's own.
    """
    prime, bearing, trade = CAREERS[career]
    rules, law = world.universe.spec.rules, world.uwp.law if law is None else law
    tech = max(world.uwp.tech, LEAST_SHIPBOARD_TECH * (career in SPACEFARING))
    scores = [roller.throw(2, 2 * (at == prime)) for at in range(6)]
    age = roller.choose(ages)
    for at in (STR, DEX, END):
        scores[at] = max(scores[at] - (age >= 50) - (age >= 66), 2)
    if age < ADULT:
        scores = [
            min(score, age // 2) if at in GROWING else score for at, score in enumerate(scores)
        ]
    column = COLUMNS.get(rules, 0)
    skills = (
        _throw_skills(roller, f"{speciality} {trade}", tech, age, column) if age >= SKILLED else []
    )
    if arms == OWN_CHOICE:
        arms = throw_arms(roller, bearing, rules, tech, law)
    weapon, armour = arms and arms.removesuffix("s"), bearing and _armour(bearing, tech, law)
    if weapon:
        skills.append(f"{(weapon.title(), *WEAPON_SKILLS[weapon])[column]}-1")
    upp = "".join(EHEX[score] for score in scores)
    carried = (weapon if column else "") if weapon else "unarmed"  # Classic's skill names it
    kit = ", ".join(filter(None, [carried, armour and f"{armour} armour"]))
    text = "; ".join(filter(None, [f"{upp}, age {age}", ", ".join(skills), kit]))
    return Profile(upp, age, skills, weapon, armour, text)


def _throw_skills(roller: Roller, keys: str, tech: int, age: int, column: int) -> list[str]:
    """Give the chief skill one or two levels, and one more for each sixteen years of work."""
    first, *others = (
        SKILLS[key][1 + column] for key in dict.fromkeys(keys.split()) if SKILLS[key][0] <= tech
    )
    level = min(1 + max(age - ADULT, 0) // 16 + roller.below(2), HIGHEST_LEVEL)
    return [f"{first}-{level}", *(f"{name}-1" for name in roller.sample(others, SKILL_COUNT - 1))]


def _armour(bearing: str, tech: int, law: int) -> str | None:
    """Choose the best armour that they can get and dare to wear."""
    ignored = ARMS[bearing][0]
    for name in reversed(WORN.get(bearing, "").split()):
        if ARMOURS[name][0] <= tech and law - ignored < ARMOURS[name][1]:
            return name
    return None
