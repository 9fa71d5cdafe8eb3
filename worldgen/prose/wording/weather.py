"""A day's weather."""

from schema.choices import Severity
from worldgen.prose.wording import digit_table, pool, table

# By temperature. Three feels in four frames make twelve wordings.
FEELS = digit_table("""
0
    A lethally cold
    A frigid
    An unimaginably cold
1
    A savagely cold
    A brutally cold
    A deep-frozen
2
    A bitter
    A bitterly cold
    A biting
3
    A freezing
    A sharp, cold
    A numbing
4
    A chilly
    A raw
    A cool
5
    A fresh
    A brisk
    A fairly mild
6
    A mild
    A temperate
    A soft, mild
7
    A warm
    A fairly warm
    A very warm
8
    A hot
    A sweltering
    An oppressively hot
9
    A blistering
    A dangerously hot
    A scorching
A-B
    A searing
    An oven-hot
    A roasting
C
    An infernal
    A furnace-hot
    A hellish
""")
# {day} is "day", or the like of "winter day".
STEADY_DAYS = pool("""
    {feel} {day} at {average}.
    {feel} {day}, holding near {average}.
    {feel} {day}, around {average}.
    {feel} {day}, with the thermometer at {average}.
""")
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

# Every heading that fits adds its wordings: size, atmosphere, temperature, hydrographics.
CALM = table("""
0+  0       0-C  0+
    Nothing stirs in the vacuum.
    The stars burn without a flicker.
    Shadows creep along, black and razor-edged.
    The radio carries only the hiss of the sun.
    A micrometeorite flashes far off, without a sound.
    The glare is hard enough to need a gold visor.
    Radiation counts are low and steady.
    The silence is complete.
    Starlight alone is enough to walk by.
    Dust clings to everything, held by static.
    The sun is quiet, with no flares forecast.
    Another planet of the system shows as a steady spark.
    A suit's own fans are the only sound.
    The band of the galaxy stands out like spilled salt.
    Every scratch on a visor catches the light.
    Far things look as sharp as near ones.
0   0+      0-C  0+
    A neighbouring rock tumbles slowly past.
    Distant asteroids wink as they turn.
    No debris shows on the scopes.
    A skein of gravel drifts by at a safe distance.
    Sunlight slides from one crag to the next as the rock spins.
    Two far-off boulders touch and drift apart.
1+  0-1     0-C  0-9
    Old tracks lie as crisp as when they were made.
    Rocks tick underfoot as the temperature turns.
    A faint tremor passes through the ground.
    The horizon looks close enough to touch.
    A pebble rolls down a crater wall, and nothing else happens.
1+  1       0-C  0+
    The trace of air lies perfectly still.
    A thin violet line marks the horizon.
    The brighter stars stay out all day.
    Instruments record a wind too faint to feel.
    A meteor burns low before the thin air stops it.
    The sky is black overhead and clear to the edge.
    Sunset is over in moments.
    A faint aurora flickers and is gone.
    Kicked dust hangs for a moment before it drops.
    The barometer does not leave its pin.
    A pale glow lingers where the sun went down.
    A wisp of vapour rises from a crack and vanishes.
    The sun is a hard white point with hardly a halo.
    A dropped scrap of foil falls almost like a stone.
1+  2-3     0-9  0+
    The sky is a deep, empty indigo.
    Sounds come small and far away in the still, thin air.
    The sun has a hard white edge.
    A few stars linger well into the morning.
1+  2+      0-C  0+
    The wind barely stirs.
    The pressure holds steady from dawn to dusk.
    A light wind rises and thinks better of it.
    Nothing in the sky threatens.
    The wind goes round the compass and settles nowhere.
    The barometer creeps upward.
    A steady breeze dies away at dusk.
    One hour is much like the next.
    The air hangs motionless all afternoon.
    A promised change in the weather fails to come.
    The morning's breeze is gone by noon.
    It is good flying weather.
    Radio signals carry well all day.
    The wind backs a little toward evening.
1+  2-9,D+  0-8  0-9
    Distant ridges stand out sharply.
    The night is clear and crowded with stars.
    Dawn comes up clean and yellow.
    Meteors scratch the sky after dark.
    Visibility is excellent.
1+  2-9,D+  0-9  0-1
    The sky is bare from edge to edge.
    A little dust hangs on the horizon and comes no closer.
    The air is dry enough to crack lips.
    Sunset comes in long bands of copper.
    Sand whispers down the slopes.
    Static snaps from every handle.
    Yesterday's tracks are still there at nightfall.
1+  2-9,D+  0-3  1+
    Frost furs every surface.
    A halo rings the pale sun.
    The ice creaks in the stillness.
    The glare off the ice calls for goggles.
    Old snow squeaks underfoot.
    Two false suns flank the real one.
    Shadows lie blue on the frost.
1+  2-9,D+  0-2  0
    Bare metal burns the skin with cold.
    Stones crack in the dry cold.
    The cold is so dry that it leaves no frost.
    The sun gives light but no warmth.
1+  4-9,D+  4-7  3+
    Small clouds drift over and keep their rain.
    A grey overcast breaks up by noon.
    Heavy dew lasts well into the morning.
    The breeze smells of open water.
    High cloud streaks an otherwise clear sky.
    Rain passes along the horizon and never arrives.
    A rainbow stands over some far-off shower.
    Sun and cloud take turns.
    The day ends in a golden haze.
1+  4-9,D+  4-7  1-2
    One small cloud forms and is gone by noon.
    A dry breeze ruffles the lakes.
    There is a trace of dew at sunrise.
1+  2-9,D+  4-8  6+
    Light glitters on the water all day.
    A long, lazy swell runs on the sea.
    The sea lies flat and bright.
1+  4-9,D+  8-9  3+
    The air is as wet and heavy as a towel.
    Clouds pile up all afternoon to no purpose.
    Nothing dries, and nothing moves.
    Lightning flickers far off, without thunder.
    Every cool surface runs with water.
1+  2-9,D+  8-C  0-2
    Mirages pool in every hollow.
    The horizon wobbles in the heat.
    Shade is worth a long detour.
1+  2-9,D+  A-C  1+
    Steam hangs overhead in a white ceiling.
    The sun is a smear behind hot vapour.
    Vents mutter, but the steam rises straight.
    Thunder grumbles somewhere above the vapour.
    Cooling gear drips steadily.
    A few drops start to fall and boil away on the way down.
    Crusts of salt tick as they dry.
    The light is white and comes from everywhere.
1+  2+      9-C  0+
    Metal left outside is too hot to hold.
    Nightfall brings no relief.
1+  2,4,7,9 0-C  0+
    The taint is light today, and filters last.
    A yellow stain lies along the horizon.
    The still air tastes sour through a mask.
1+  8,9,D   0-C  0+
    Far-off sounds carry clearly in the heavy air.
    The setting sun spreads out into a red band.
1+  A       0-C  0+
    The gases settle into bands of green and amber.
    The light is the colour of weak tea.
    Faint glows wander in the upper air.
    Every sound comes at the wrong pitch.
    The sun sets in a colour with no name.
    Heavy gas lies in the hollows like water.
    A violet shimmer follows anything that moves.
    Distant things look nearer than they are.
    Slow ripples of colour cross the sky.
    Shadows have green fringes.
1+  B-C     0-C  0+
    The murk lies quiet, working on the paint.
    Suit seals wear no faster than usual.
    A dull glow shows where the sun must be.
    Bare metal tarnishes gently in the stillness.
    The fumes part to show the middle distance.
    A brown twilight lasts all day.
    The air fizzes faintly against a helmet.
    Yellow vapour coils in the low places.
    A fresh bloom of corrosion spreads on the landing gear.
    The fumes are thin enough to show a shadow.
    Test strips take all day to blacken.
""")

# By season, on any world but an asteroid complex.
SEASONAL_CALM = table("""
spring
    The light lasts a little longer each evening.
    The sun climbs higher than it did last week.
summer
    The daylight seems to go on for ever.
    The night is short and still.
autumn
    The evenings are drawing in.
    Shadows are a little longer each noon.
winter
    The sun keeps low and sets early.
    The long night passes quietly.
""")

# By kind. Each is followed by how long it lasts.
EVENTS = table("""
thin wind
    a thin wind whines over every surface
    a thin wind plucks at straps and aerials
    a thin wind keens at the edge of hearing
gusty wind
    a gusty wind snatches at anything loose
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
    a whirlwind plucks up whatever is not tied down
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
    a downpour soaks through everything
    a downpour drowns out all talk
    a downpour comes down in ropes
cloudburst
    a cloudburst falls like a wall
    a cloudburst floods whatever can hold water
hailstorm
    a hailstorm hammers anything exposed
    a hailstorm hurls stones the size of knuckles
thunderstorm
    a thunderstorm crashes overhead
    a thunderstorm splits the sky
    a thunderstorm hurls bolts at anything tall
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
    a blizzard hides a hand held at arm's length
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
    a furnace wind scorches whatever faces it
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
    a glowing haze clings to anything that moves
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
    oily rain leaves nothing safe to grip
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
    acid rain pits anything uncovered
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

# Each follows the event, and is followed by the skill DM if there is one.
EFFECTS = {
    Severity.LIMITED: (", to little effect", "; no skill suffers", "; it is easily borne"),
    Severity.MINOR: (", a minor nuisance", ", a slight hindrance", "; work is a little harder"),
    Severity.MODERATE: (", a real hindrance", "; outdoor work is hard", "; the going is slow"),
    Severity.MAJOR: (", a major hazard", "; it is dangerous to be out", "; best take cover"),
    Severity.EXTREME: (", an extreme danger", "; the open is deadly", "; only shelter is safe"),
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
