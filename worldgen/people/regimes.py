"""The form that a world's government takes, or how its settlement ended."""

from typing import NamedTuple

from schema.society import Fate
from worldgen.core.dice import choose
from worldgen.core.digits import by_digit, dms
from worldgen.core.memo import memoise
from worldgen.core.roller import Roller
from worldgen.editions.tables import CAPTIVE, DISUNION
from worldgen.regions.t5 import t5_of
from worldgen.worlds.character import FATE, REGIME
from worldgen.worlds.governments import MILITARY_RULE, holder_of
from worldgen.worlds.universe import Mainworld


class Regime(NamedTuple):
    form: str
    title: str  # of whoever heads it, or is heeded most


def _regimes(text: str) -> tuple[Regime, ...]:
    return tuple(Regime(*entry.split(": ")) for entry in text.split(", "))


# fmt: off
REGIMES = by_digit((digit, _regimes(text)) for digit, text in (
    ("0",  "elders: Elder, arbitration: Arbiter, feuding clans: Peacemaker"),
    ("1",  "company: Director, absentee company: Manager, receivership: Receiver"),
    ("2",  "assembly: Moderator, referendum: Teller"),
    ("3",  "founding families: Provost, ship's officers: Captain, landholders: Chancellor"),
    ("4",  "parliament: Premier, presidency: President, tribunate: Tribune, syndicates: Speaker"),
    ("5",  "guilds: Guildmaster, engineer-barons: Chief Engineer, craft houses: High Artificer"),
    ("6",  "governorship: Governor, viceroyalty: Viceroy, trusteeship: Trustee"),
    ("7",  "disunion: Envoy"),
    ("8",  "civil service: First Secretary, rival departments: Coordinator"),
    ("9",  "faceless bureaus: Registrar, overgrown bureaus: Comptroller"),
    ("A",  "war hero: Marshal, autocracy: Autarch"),
    ("B",  "dictator's heir: Protector, regency: Regent, caretaker: Acting President"),
    ("C",  "revolutionaries: First Citizen, junta: Commodore, reformers: Consul"),
    ("D",  "priesthood: Hierarch, oracles: Augur"),
    ("E",  "prophet: Prophet, divine monarchy: Sovereign"),
    ("F",  "committee: Chair, inner party: General Secretary"),
    ("G+", "unclassified: Intermediary"),
))

# Where there are fewer than a thousand to rule.
FEW = 2
SMALL_REGIMES = REGIMES | by_digit((digit, _regimes(text)) for digit, text in (
    ("0",   "households: Elder"),
    ("1",   "company post: Agent"),
    ("2",   "meeting: Convener"),
    ("3",   "old hands: Keyholder"),
    ("4",   "mayoralty: Mayor"),
    ("5",   "mechanics: Chief Mechanic"),
    ("8-9", "leftover bureaus: Registrar"),
    ("A",   "founder: Founder"),
    ("B",   "founder's deputy: Deputy"),
    ("C",   "first landers: Pathfinder"),
    ("D-E", "retreat: Preacher"),
    ("F",   "clique: Steward"),
))
# fmt: on

# A captive government with no holder on the map.
OCCUPATIONS = _regimes("military rule: Colonel, military rule: General")
FROM_AFAR = _regimes("offworld rule: Administrator")
PEACEFUL_FATES = tuple(fate for fate in Fate if fate is not Fate.WAR)
YEARS_EMPTY = 12, 140

FACTIONS_DM = dms({"0,7": +1, "A+": -1})  # by government


def regime_of(world: Mainworld) -> Regime:
    uwp = world.uwp
    if uwp.government == CAPTIVE and not holder_of(world):
        military = MILITARY_RULE in (t5_of(world).remarks or ())
        regimes = OCCUPATIONS if military else FROM_AFAR
    else:
        regimes = (SMALL_REGIMES if uwp.population <= FEW else REGIMES)[uwp.government]
    return choose(world.t5_faces[REGIME], regimes)


def throw_regime(roller: Roller, government: int, population: int) -> Regime:
    return roller.choose((SMALL_REGIMES if population <= FEW else REGIMES)[government])


@memoise
def faction_count(world: Mainworld) -> int:
    """Throw D3, with a DM for the government."""
    if not world.uwp.population:
        return 0
    return world.roller("faction count").between(1, 3) + FACTIONS_DM[world.uwp.government]


def years_empty(world: Mainworld) -> int:
    return world.roller("years empty").between(*YEARS_EMPTY)


def fate_of(world: Mainworld) -> Fate:
    """Decide why nobody lives on an empty world. Rival states always fought."""
    if world.uwp.government == DISUNION:
        return Fate.WAR
    return choose(world.t5_faces[FATE], PEACEFUL_FATES)
