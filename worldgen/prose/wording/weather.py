"""A day's weather."""

from schema.choices import Severity
from schema.weather import Sky, Wind
from worldgen.prose.wording import pool, table

# Each holds from its °C up.
FEELS = {
    -999: "lethally cold",
    -80: "savagely cold",
    -40: "bitterly cold",
    -15: "freezing",
    1: "chilly",
    8: "cool",
    14: "mild",
    21: "warm",
    30: "hot",
    40: "sweltering",
    55: "scorching",
    90: "searing",
    135: "infernal",
}
READINGS = (" at {}", ", around {}", " of {}")
SKIES = {
    Sky.CLEAR: "with a clear sky and",
    Sky.HAZY: "hazy, with",
    Sky.CLOUDY: "with broken cloud and",
    Sky.OVERCAST: "overcast, with",
}
WINDS = {
    Wind.CALM: "no wind",
    Wind.LIGHT: "a light wind",
    Wind.FRESH: "a fresh wind",
    Wind.STRONG: "a strong wind",
}
# {day} is "day", or the like of "winter day".
SWINGING_DAYS = pool("""
    The {day} reaches {high}, and the night falls to {low}.
    The {day} peaks at {high} and sinks to {low} after dark.
    Expect {high} at the height of the {day} and {low} by night.
    After a high of {high}, the {day} ends in a night of {low}.
    The {day} swings between {high} in the sun and {low} in the dark.
    From {low} before dawn, the {day} climbs to {high}.
    Noon brings {high}, and midnight {low}.
    The sun lifts the ground from {low} to {high}.
    It is {high} in full sun and {low} once it sets.
    The thermometer climbs to {high}, then plunges to {low} with the dark.
    A night of {low} follows an afternoon of {high}.
    Sunlit rock reaches {high}, and cools to {low} overnight.
""")

# By kind. Each is followed by how long it lasts.
EVENTS = table("""
thin wind
    a thin wind whines over every surface
    a thin wind plucks at straps and aerials
    a thin wind keens at the edge of hearing
gusty wind
    a gusty wind snatches at hoods and straps
    a gusty wind comes from all quarters
    a gusty wind slams doors and hatches
wind shear
    wind shear unsettles low fliers
    wind shear slaps at anything airborne
    wind shear makes every landing a gamble
gale
    a gale howls through
    a gale strains every line and mooring
    a gale bends masts and aerials
whirlwind
    a whirlwind flings debris about
    a whirlwind zigzags close by
    a whirlwind juggles with loose gear
windstorm
    a windstorm tears at everything upright
    a windstorm batters everything in the open
    a windstorm rips away covers and cables
slope wind
    a slope wind pours off the heights
    a slope wind rushes down the valleys
dust haze
    a dust haze blurs the distance
    a dust haze softens every outline
    a dust haze films every lens
blowing dust
    blowing dust works into every joint
    blowing dust hides the trail
    blowing dust hisses against visors
dust devil
    a dust devil wanders about, pelting everyone with grit
    a dust devil dances over the flats
dust storm
    a dust storm blots out the sky
    a dust storm swallows every landmark
    a dust storm rolls over like a brown wall
sandstorm
    a sandstorm scours paint and visors
    a sandstorm drives grit like shot
    a sandstorm heaps drifts against every obstacle
static discharge
    static discharge crackles along every aerial
    static discharge makes instruments jump
    static discharge spits from fingers and tools
static storm
    a static storm drowns every radio band
    a static storm arcs between metal fittings
    a static storm wraps every mast in blue fire
dry lightning
    dry lightning stabs at the high ground
    dry lightning walks along the skyline
mist
    mist beads on every surface
    mist veils the distance
    mist drifts by in pale ribbons
fog bank
    a fog bank muffles sight and sound
    a fog bank hides all but the nearest shapes
    a fog bank turns lamps into smudges
drizzle
    drizzle dampens everything
    a fine drizzle drifts down
    drizzle finds its way down every collar
rain shower
    a rain shower patters down
    a rain shower makes the footing slick
    a rain shower sweeps through
downpour
    a downpour drums on every surface
    a downpour drowns out all talk
    a downpour comes down in ropes
cloudburst
    a cloudburst falls like a wall
    a cloudburst overwhelms every drain and gully
hailstorm
    a hailstorm hammers down
    a hailstorm hurls stones the size of knuckles
thunderstorm
    a thunderstorm crashes overhead
    a thunderstorm splits the sky
    a thunderstorm hurls its bolts about
tornado
    a tornado rips across the country
    a tornado hurls wreckage far and wide
sea squall
    a sea squall whips the water white
    a sea squall drives spray sideways
    a sea squall lays small boats on their sides
waterspout
    a waterspout staggers over the sea
    a waterspout flings brine in all directions
storm surge
    a storm surge climbs far up the shore
    a storm surge tears boats from their moorings
thaw wind
    a thaw wind turns the ground to slush
    a thaw wind sets the last ice dripping
sleet
    sleet slants in
    sleet coats everything in slush
snow flurry
    a snow flurry swirls about
    a snow flurry speckles every visor
    a snow flurry dusts everything white
snow squall
    a snow squall wipes out the view
    a snow squall fills in all tracks
    a snow squall comes in sideways
blizzard
    a blizzard turns everything white
    a blizzard screams across the ice
    a blizzard cuts sight to arm's length
ground blizzard
    a ground blizzard lifts old snow head-high
    a ground blizzard drives needles of ice
    a ground blizzard erases the horizon
freezing fog
    freezing fog lays rime on everything
    freezing fog ices lenses and visors
    freezing fog grows needles on every wire
ice haze
    an ice haze glitters in every beam of light
    an ice haze puts a ring around every light
    an ice haze sifts out of a clear sky
freezing wind
    a freezing wind finds every seam
    a freezing wind stiffens hands and hinges
    a freezing wind drains heaters and batteries
hot wind
    a hot wind blows without relief
    a hot wind raises a thirst
    a hot wind comes like an opened oven
heat burst
    a heat burst presses down from the upper air
    a heat burst sets cooling gear labouring
    a heat burst makes the air quiver
furnace wind
    a furnace wind blisters paint
    a furnace wind scorches every surface
    a furnace wind warps anything thin
scalding rain
    scalding rain lashes down
    scalding rain falls in smoking sheets
steam cloud
    a steam cloud blurs every lens
    a steam cloud billows past
    a steam cloud leaves every surface running wet
steam storm
    a steam storm shrieks like a burst boiler
    a steam storm blasts everything in the open
    a steam storm roars through, white and blinding
foul haze
    a foul haze stings the eyes
    a foul haze seeps around mask edges
    a foul haze leaves a film on everything
fume cloud
    a fume cloud overloads filters
    a fume cloud rolls through
    a fume cloud sets gas alarms chirping
ash storm
    an ash storm chokes filters and intakes
    an ash storm buries the view in grey
    an ash storm brings a gritty darkness
black rain
    black rain streaks everything with grime
    black rain falls in greasy drops
spore cloud
    a spore cloud furs masks and vents
    a spore cloud drifts through
glowing haze
    a glowing haze confuses the eye
    a glowing haze clings to every edge
gas surge
    a gas surge rolls through like surf
    a gas surge stalls engines and bends the light
    a gas surge makes ears pop and gauges swing
ion storm
    an ion storm sheets the sky in violet
    an ion storm scrambles sensors
    an ion storm sets sparks crawling over every hull
oily rain
    oily rain smears every visor
    oily rain greases every handhold
ammonia snow
    ammonia snow sifts down
    ammonia snow cakes on suits
acid haze
    an acid haze dulls glass
    an acid haze fizzes on bare metal
    an acid haze eats at straps and hoses
caustic storm
    a caustic storm strips paint and plating
    a caustic storm gnaws at every suit
    a caustic storm leaves metal smoking
acid rain
    acid rain smokes where it lands
    acid rain eats at bare metal
acid snow
    acid snow settles and burns
    acid snow hisses on warm suits
seeping vapour
    seeping vapour probes every seal
    seeping vapour sets off suit alarms
pressure surge
    a pressure surge forces gas past the seals
    a pressure surge makes hulls groan
solvent storm
    a solvent storm softens suits and gaskets
    a solvent storm melts the edges off everything
""")

# Each follows the event's length or its hour, so it is a clause of its own. Any DM comes next.
EFFECTS = {
    Severity.LIMITED: ("; it does no harm", "; no skill suffers", "; it is easily borne"),
    Severity.MINOR: ("; it is a nuisance", "; tasks take longer", "; work is a little harder"),
    Severity.MODERATE: ("; it hinders any task", "; outdoor work is hard", "; the going is slow"),
    Severity.MAJOR: ("; it is a major hazard", "; it is dangerous to be out", "; best take cover"),
    Severity.EXTREME: ("; lives are at risk", "; the open is deadly", "; only shelter is safe"),
}

_CLOCK = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
HOURS = (
    "midnight",
    *(f"{hour} in the morning" for hour in _CLOCK),
    "noon",
    *(f"{hour} in the afternoon" for hour in _CLOCK[:5]),
    *(f"{hour} in the evening" for hour in _CLOCK[5:9]),
    *(f"{hour} at night" for hour in _CLOCK[9:]),
)
DURATIONS = {
    0: "a passing moment",
    5: "five minutes",
    10: "ten minutes",
    15: "a quarter of an hour",
    20: "twenty minutes",
    25: "twenty-five minutes",
    30: "half an hour",
    35: "thirty-five minutes",
    40: "forty minutes",
    45: "three quarters of an hour",
    50: "fifty minutes",
}
