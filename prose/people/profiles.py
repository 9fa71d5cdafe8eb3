"""Finds the career and the age that suit a calling, and gives its person statistics."""

import re

from schema.dates import Date
from schema.profiles import Profile
from worldgen.people.encounters import Meeting, Visit
from worldgen.people.profiles import WORKING_AGES, throw_profile
from worldgen.worlds.universe import Mainworld

# The first row with a word of the calling gives the career. A word also matches its own longer
# forms, so `engine` finds engineers. Any other calling is a citizen's.
# fmt: off
CAREER_WORDS = {
    "doctor":     "doctor medic nurse physician surgeon healer midwife bonesetter apothecar "
                  r"pharmac coroner first-aid low-berth vet\b",
    "lawyer":     "lawyer advocate judge magistrate prosecutor notary arbitrator executor "
                  r"counsel attorney law\b",
    "rogue":      "smuggler thie fence forger assassin convict gang fixer gambler informer "
                  "bookmaker thug bandit fugitive pirates deserter spy marketeer",
    "police":     "police constable detective investigator guard bodyguard watchman security "
                  "sergeant vigilante",
    "veteran":    r"veteran old\ssoldier mercenary\s army duellist admiral fleet ^general$ fight",
    "soldier":    "soldier mercenary marine",
    "merchant":   "trader merchant dealer broker buyer seller factor export import wholesal "
                  "auctioneer pedlar pawnbroker lender moneylender bank shopkeeper storekeeper "
                  "chandler speculator supplier middleman bargainer barterer stallholder valuer "
                  "supercargo trading shipping freight provision money-changer jeweller",
    "official":   "clerk official officer inspector secretary portmaster auditor accountant "
                  "bookkeeper treasur consul envoy diplomat attaché adviser aide deputy "
                  "commissioner minister manager registrar assessor paymaster quartermaster "
                  "insur superintendent controller dispatcher agent director chamberlain "
                  "governor trustee underwriter liquidator adjuster census staff",
    "scout":      "scout survey",
    "captain":    "captain pilot navigator astrogator",
    "spacer":     "spacer purser gunner deck ship's shuttle adventurer",
    "scholar":    "scientist research scholar archaeolog astronom biolog histor physicist "
                  "geolog chemist naturalist librarian archiv teacher schoolteacher tutor lecturer "
                  "virolog epidemiolog analyst university",
    "technician": "engineer mechanic technician fitter electrician repair machinist welder smith "
                  "locksmith programmer shipwright inventor tinkerer mender radio robot "
                  "armourer gunsmith architect designer tester instrument systems relay",
    "noble":      "noble heir gentry owner rich wealthy society magnate",
    "host":       "innkeeper barkeeper cook caterer hotel restaurant brewer baker singer "
                  "musician entertainer tea-house lodging",
    "hunter":     "hunter huntsman tracker trapper pathfinder",
    "prospector": "prospector miner salvage scavenger assayer wreck\\scutter",
    "sailor":     "sailor fisher diver ferry boat castaways skipper",
    "farmer":     "farm grower gardener beekeeper smallholder rancher animal breeder seed",
    "labourer":   "labourer hand porter loader foreman carter haulier driver rigger builder "
                  "packer worker rowdies mob boss hauler scrubber",
}
SPECIALITIES = {  # a skill that some callings have before any of their career's
    "engineer":    "ship's engineer|drive specialist|castaway engineer",
    "gunner":      "gunner",
    "steward":     "purser|steward between|cook$|^cook ",
    "navigator":   "navigator|astrogator",
    "computer":    "programmer|data technician|systems",
    "suit":        "outside worker|ice hauler|suit fitter|lock warden",
    "electronics": "radio|sensor|electrician|relay",
}
AGE_WORDS = {
    range(9, 14):  "children|street child|child with a",
    range(14, 15): "fourteen",
    range(16, 17): "sixteen|bored teenager|young runaway",
    range(19, 20): "nineteen",
    range(18, 25): "young|youngest|apprentice|(?:law )?student|novice|beginner|junior",
    range(22, 41): "new parent|expectant parent",
    range(64, 84): "old|oldest|very old|elder|elderly|retired|(?:naval )?pensioner|grandparent",
}
# fmt: on
_CAREERS = {
    career: re.compile(rf"\b(?:{'|'.join(words.split())})")
    for career, words in CAREER_WORDS.items()
}
# An age begins a sentence, and is not that of a kinsman as in "old hunter's heir".
_AGES = {
    ages: re.compile(rf"(?:^|\. )(?:{words})\b(?![^.,]*'s )") for ages, words in AGE_WORDS.items()
}
MIDDLE_AGES = range(48, 62)
SETTLED_AGES = range(36, 59)  # for a calling that may not suit someone in their twenties
_JUNIOR = re.compile(
    r"\b(?:hand|porter|runner|loader|guard|clerk|secretary|aide|heir|suitor|athlete|singer|"
    r"lieutenant|messenger|courier|seller|guide|pedlar|agent|lover)$"
)
_LONG_PAST = re.compile(
    r"(?:nineteen|twenty|thirty|forty|twelve|eleven|ten|nine) years|nineteenth year|"
    r"\bparent\b(?! of two| of a sick)|\b(?:widowed|"
    r"grandchild|daughter|son|veteran|pension|former|founder|ninety|sixtieth|admiral|colonel|"
    r"minister|director|chief|vice-chancellor|head of|commissioner|governor|judge|general|"
    r"superintendent|commander|abbot|retires?|memoirs|(?:his|her) (?:grown )?child)\b"
)


def profile_of(
    world: Mainworld, name: str, calling: str, description: str = "", story: str = ""
) -> Profile:
    """Give a named person statistics.

    An age may also begin the description, and a long past in the story rules out youth.
    """
    opening = f"{calling}. {description.partition('.')[0]}".lower()
    roller = world.roller(f"profile of {name}")
    ages = ages_of(opening)
    if ages == WORKING_AGES and _LONG_PAST.search(f"{calling} {description} {story}"):
        ages = MIDDLE_AGES
    elif ages == WORKING_AGES and not _JUNIOR.search(calling):
        ages = SETTLED_AGES
    best = next((skill for skill, words in SPECIALITIES.items() if re.search(words, calling)), "")
    return throw_profile(world, roller, career_of(calling), ages, speciality=best)


def group_profile(visit: Visit, met: Meeting, date: Date) -> Profile:
    """Give the statistics of a typical member of a group."""
    roller = visit.world.roller(f"profile of a group {date} {visit.label}")
    career, ages = career_of(met.group), ages_of(met.group)
    return throw_profile(visit.world, roller, career, ages, visit.law, met.arms)


def career_of(calling: str) -> str:
    """Read the calling up to any "of", "at", "for" or "to". Someone's kin is a citizen."""
    head = re.split(
        " (?:of|at|for|to|in|from) (?!the guard|police|security|staff|the pilots)", calling
    )[0]
    is_kin = re.search("'s (?:child|partner|orphan|widowed|heir|parent|uncle|friend)", head)
    found = (career for career, words in _CAREERS.items() if not is_kin and words.search(head))
    return next(found, "citizen")


def ages_of(text: str) -> range:
    return next((ages for ages, words in _AGES.items() if words.search(text)), WORKING_AGES)
