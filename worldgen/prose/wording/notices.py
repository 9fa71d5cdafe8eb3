"""What a chart marks beside a world: its zone, its place in a polity, and an atlas's remarks."""

from worldgen.prose.seats import hand, hands

ZONE_COLOURS = {"A": "an amber", "R": "a red"}
ZONES = hand("""
    {name} is {zone} zone, [because of|on account of|owing to] {cause}
    [Charts mark it|It is posted|It is listed] as {zone} zone [for|because of] {cause}
    [Travellers are warned of|Pilots are cautioned about] {cause}: {name} is {zone} zone
""")
# By the cause. The reason itself is the world's `zone_reason`, which is shown beside these.
CAUSES = hands("""
atmosphere
    [its air|its atmosphere|the dangers of its air|the hazardous atmosphere]
anarchy
    [its lack of government|the want of any authority|its anarchy]
war
    [the strife among its states|its states' quarrels|the hostility between its states]
dictator
    [its ruler|its ruler's temper|the ruler's way with strangers]
lawlessness
    [its lawlessness|the violence there|unchecked crime]
repression
    [its harsh laws|its repressive authorities|the severity of its laws]
""")
# A zone that an edit or an atlas gives has no known cause.
GIVEN_ZONES = hands("""
A
    [{name} is|It is posted as|Charts mark it as] an amber zone[|, so caution is advised]
    An amber zone [warns travellers to take care|is in force|has been declared here]
    [Insurers|Old hands|Careful captains] note that {name} is an amber zone
    Travellers are [warned|reminded] that this is an amber zone
R
    [{name} is|It is posted as|Charts mark it as] a red zone, [closed|forbidden] to [ships|visitors]
    A red zone [forbids|bars] [all landings|travel to {name}|any visit]
""")

CAPITAL = hand("[It is|{name} is|This is] the [capital|capital world] of {polity}")
MEMBER = hand("[It|{name}] [belongs to|is part of|lies within|flies the flag of] {polity}")

# By the remark of a sector file, the weightiest first.
REMARKS = hands("""
Cx
    [It is|{name} is] the [capital|capital world] of an interstellar state
Cs
    [It is|{name} is|{name} serves as] the [sector capital|capital of the sector]
Cp
    [It is|{name} is|{name} serves as] the [subsector capital|capital of its subsector]
An
    The Ancients left [ruins|works|relics] here [long before history|that nobody can explain]
Rs
    A [guarded|government|secretive] research station [operates|is maintained] [here|in the system]
Re
    [It is|{name} is] [set aside|protected] as a reserve
Px
    It [serves as|is used as] a [prison|place of exile]
Pe
    It [serves as|is used as|was settled as] a penal colony
Ex
    It [holds|is the site of] a camp for exiles
Ab
    It [houses|is the site of] a great data repository
Sa
    [It is|{name} is] a moon of a [larger|much larger] [world|body]
Lk
    [It is|{name} is] a close moon, with one face always to its planet
Tz
    It keeps one face [always|for ever] to its sun
""")
HOMEWORLD = hand("[It is|{name} is] the [homeworld|native world|original home] of the {people}")
EXTINCT = hand("The {people}, who [once lived|were native] here, are [extinct|long gone]")
SETTLERS = hand("{people} [make up|account for|form] {share} of the population")
# By a remark like Asla3, which is three tenths Aslan.
SOPHONTS = {
    "Asla": "Aslan",
    "Chir": "Chirpers",
    "Dary": "Darrians",
    "Dolp": "Dolphins",
    "Droy": "Droyne",
    "Hive": "Hivers",
    "Jonk": "Jonkeereen",
    "Llel": "Llellewyloly",
    "Varg": "Vargr",
    "Zhod": "Zhodani",
}
WORLDLET = hand("[It is|{name} is] [a mere worldlet|a worldlet, little more than an asteroid]")
