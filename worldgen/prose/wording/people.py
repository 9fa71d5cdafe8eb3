"""How many live on a world, and where. The settlements are those of its surface."""

from worldgen.prose.seats import hands
from worldgen.prose.wording import digit_table

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TENS = ("ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_HUNDREDS = tuple(f"{unit} hundred" for unit in _UNITS)
_THOUSANDS = ("", " thousand", " million", " billion", " trillion", " quadrillion")

NUMBERS = {
    digit * 10**place * 1000**group: (word + thousands).replace("one ", "a ")
    for group, thousands in enumerate(_THOUSANDS)
    for place, words in enumerate((_UNITS, _TENS, _HUNDREDS))
    for digit, word in enumerate(words, 1)
}

# By population: a settlement that holds everyone, those that hold many, and those that hold few.
# fmt: off
SETTLEMENTS = (
    ("1",   ("camp",       "camps",        "cabins")),
    ("2",   ("village",    "hamlets",      "homesteads")),
    ("3",   ("town",       "villages",     "homesteads")),
    ("4",   ("town",       "townships",    "hamlets")),
    ("5",   ("city",       "towns",        "villages")),
    ("6",   ("city",       "cities",       "villages")),
    ("7",   ("metropolis", "cities",       "towns")),
    ("8",   ("metropolis", "conurbations", "towns")),
    ("9+",  ("megacity",   "conurbations", "cities")),
)
# fmt: on

# By concentration.
HOMES = digit_table("""
1
    in [scattered|far-flung|widely spaced] {built} {villages}
    in {built} {villages} [spread far and wide|all over the map]
2
    in [loose strings|scattered clusters|a thin spread] of {built} {villages}
    in {built} {villages} around a few [centres|markets]
3
    in [a network|a chain|a patchwork|a string] of {built} {towns}
4
    in [a handful of|a few|several] {built} {towns}
5
    [in and around|in or near] one {built} {city}
    in one {built} {city} and its outposts
6
    [in a single|in one|in just one] {built} {city}
""")
# Tens are too few for networks and clusters, and billions too many to be scattered.
SMALL_HOMES = HOMES | digit_table("""
1-2
    in [lonely|scattered|far-flung] {built} [camps|cabins]
3-4
    in a few {built} camps
""")
VAST_HOMES = HOMES | digit_table("""
1-2
    in [thousands|an even sprawl|an endless succession] of {built} cities
    in {built} cities that run together
""")

# An adjective for a settlement: by country where people can live in the open, and then the rest.
BUILDINGS = hands("""
ice
    [half-buried|thick-walled|low-roofed|snow-banked|shuttered]
icecap
    [ice-cut|ice-walled|snow-buried]
desert
    [rock-cut|stone-built|sunken|walled|dust-blown]
steppe
    [mud-brick|low-built|windswept|turf-roofed]
forest
    [timber-built|brick-built|slate-roofed|stone-walled|steep-roofed]
tropics
    [stilted|whitewashed|vine-hung|wide-eaved]
isles
    [wave-battered|salt-stained|stilted]
sea
    [floating|raft-built]
great
    [teeming|sprawling|many-tiered|clamorous|labyrinthine|crowded]
cellared
    [deep-cellared|half-buried|thick-walled|earth-banked]
sealed
    [domed|buried|sealed|tunnelled|windowless|shielded|underground]
submersible
    [submersible|sealed]
belt
    [spinning|rock-hewn|pressurised|tethered|tunnelled]
""")

# Each is followed by the homes.
DWELLINGS = hands("""
usual
    [About|Around|Roughly|Perhaps] {number} people [live|live|live|get by]
    The world's {number} [people|inhabitants|residents] [live|live|dwell]
    There are [about|around|perhaps] {number} people here,
    A population of [about |nearly |]{number} lives
    The population, {number} [strong|at the last count|or so], lives
    [The last census|A head count|The survey] [found|records] {number} people
counted
    [The people|The inhabitants|The locals|The residents] [live|live|live|make their homes]
countless
    [Stacked level upon level|Most of them in cold sleep], uncounted multitudes live
crowded
    [Heirs to a refugee fleet|Descended from convicts|Fed from yeast vats], {number} people live
    [A boom that never ended|An old war|A closed frontier] has left {number} people
    [Freedom from tax|Steady work|Cheap housing] has drawn {number} people to live
    [About|Around|Roughly] {number} people [are packed|are crowded|live close-packed]
    [Centuries of migration|Generations of contract labour] have put {number} people
    * A pilgrimage that became permanent has put {number} people
    * A shipboard habit of crowding lets {number} people live
    * What began as a wartime shelter now holds {number} people
""")
