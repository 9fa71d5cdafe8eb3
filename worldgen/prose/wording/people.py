"""How many live on a world, and where."""

from worldgen.prose.wording import digit_table, pool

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
ROUGHLY = ("perhaps", "about", "around", "roughly")

# By population: a settlement that holds everyone, those that hold many, and those that hold few.
# fmt: off
SETTLEMENTS = (
    ("1",   ("compound",   "camps",      "cabins")),
    ("2",   ("village",    "hamlets",    "homesteads")),
    ("3-4", ("town",       "villages",   "homesteads")),
    ("5-6", ("city",       "towns",      "villages")),
    ("7-8", ("metropolis", "cities",     "towns")),
    ("9+",  ("megacity",   "megacities", "cities")),
)
# fmt: on

# By concentration.
HOMES = digit_table("""
1
    in {built} {villages}, evenly scattered
    in a scattering of {built} {villages}
    in {built} {villages} spread far and wide
2
    in loose strings of {built} {villages}
    in far-flung clusters of {built} {villages}
    in {built} {villages} days apart
3
    in a network of {built} {towns}
    in a chain of {built} {towns}
    in a patchwork of {built} {towns}
4
    in a handful of {built} {towns}
    in a few {built} {towns}
    in a huddle of {built} {towns}
5
    in one {built} {city} and its outposts
    in and around one {built} {city}
    in or near one {built} {city}
6
    in a single {built} {city}
    in one lone {built} {city}
    in just one {built} {city}
""")
# Tens are too few for networks and clusters, and billions too many to live days apart.
SMALL_HOMES = digit_table("""
1-2
    in lonely {built} cabins
    in {built} cabins, each out of sight of the next
3-4
    in a few {built} camps
    in two or three {built} camps
5
    in and around one {built} compound
    in one {built} compound and its outbuildings
6
    in a single {built} compound
    at close quarters in one {built} compound
""")
VAST_HOMES = HOMES | digit_table("""
1-2
    in {built} cities that run into one another
    in thousands of {built} cities
    in an even sprawl of {built} cities
""")

DWELLING = pool("""
    {number} people live {home}
    {number} people get by {home}
    {number} people make their homes {home}
    a population of {number} lives {home}
    {number} people have put down roots {home}
    {number} inhabitants live {home}
    there are {number} people {home}
""")
COUNTLESS_DWELLING = pool("""
    stacked level upon level, uncounted multitudes live {home}
    uncounted multitudes, most of them in cold sleep, are packed {home}
""")
# Hundreds of millions or more, on a world that is tiny or deadly.
CROWDED_DWELLING = pool("""
    a mining rush that never ended keeps {number} people {home}
    heirs to a refugee fleet, {number} people live {home}
    centuries of convict transports have left {number} people {home}
    fed from yeast vats, {number} people live {home}
    freedom from tax has drawn {number} people to settle {home}
    a wartime shelter has grown to hold {number} people {home}
    a pilgrimage that became permanent has put {number} people {home}
    descended from contract labourers, {number} people live {home}
    a shipboard habit of crowding lets {number} people live {home}
""")
