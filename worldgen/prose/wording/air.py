"""The air, the sky and the weight of things. Each wording is a clause."""

from worldgen.prose.wording import digit_table, pool

AIR = digit_table("""
0
    there is no air at all
    the only air is what comes in tanks
    nothing stands between a vacc suit and the stars
    nothing rusts or rots in the vacuum
    a torn vacc suit kills in a minute
    the vacuum leaves every shadow ink-black
    sound travels only through one's boots in the vacuum
    every door is an airlock against the vacuum
    footprints last for ever in the vacuum
    the vacuum forgives no fault in a suit
1
    the trace of air will not fill a lung
    the wisp of atmosphere is no substitute for a vacc suit
    there is just enough air to hiss against a vacc suit
    a trace of gas works grit into every vacc suit joint
    the air is a mere trace, so vacc suits stay on
    stars shine at noon through the trace of air
    the trace of air can lift dust but not sustain life
    a barometer finds a trace of air but a lung does not
2
    respirators need filters for the {taint}
    {taint} fouls what little air a respirator can gather
    the scant, tainted air demands a filtered respirator
    {taint} in the very thin air soon spoils a respirator's filter
    even through a filtered respirator the scant air tastes of {taint}
3
    the air is clean but too thin to breathe without a respirator
    a shout barely carries in the very thin air
    anyone without a respirator faints within minutes
    respirators are as necessary as boots
    the sky is near black and the air too thin to do without a respirator
    the air is so thin that visitors sleep in their respirators
    the very thin air leaves a flame no bigger than a bead
    respirators make all talk outdoors a matter of hand signs
4
    {taint} in the thin air calls for a filter mask
    the air is thin and laced with {taint}
    masks make hard work of the thin, tainted air
    {taint} in the thin air spoils a mask daily
    the thin air gives the unmasked a lasting cough
    masks are needed against {taint} in the thin air
    the thin air leaves every filter mask reeking of {taint}
    filter masks make a short breath shorter in the thin air
5
    the thin air is breathable at a walking pace
    newcomers get a week of headaches from the thin air
    the air is thin and so clear that distances deceive
    the thin, clean air punishes anyone who runs
    a kettle boils lukewarm in the thin air
    the thin air needs no mask, only patience
    the thin air makes one drink go as far as three
    every stair is felt in the thin air
6
    the air is wholesome
    no breathing gear is needed
    the air needs neither mask nor apology
    the air is sweet after a week in jump
    crews open every hatch to the clean air
    the clean air smells faintly of pepper
    one can breathe freely under a greenish sky
    the air might have been bottled on Earth
    the air is a relief after a ship's recycled stock
7
    the {taint} in the air makes filter masks a must
    {taint} spoils otherwise decent air
    the air seems wholesome until the {taint} takes effect
    filter masks stop the {taint}, though not the smell
    spare mask filters are precious, thanks to the {taint}
    an hour of the {taint} without a mask means a week in bed
    masks are needed against the {taint} in otherwise pleasant air
8
    the dense air carries a voice for miles
    the air is thick, clean and slightly intoxicating
    even a light wind shoves hard in the dense air
    fires burn fiercely in the dense air
    the dense air bends the horizon up like a bowl
    a person with strap-on wings can almost fly in the dense air
    each breath of the dense air feels like two
9
    {taint} in the dense air keeps masks on
    {taint} hangs in air thick enough to lean on
    the dense, tainted air clogs a mask in hours
    the thick air forces {taint} past any ill-fitting mask
    masks are needed against {taint} in the dense air
A
    the exotic air spares the skin but must never be breathed
    a walk lasts exactly as long as one's oxygen tank
    the exotic air turns voices to squeaks around an oxygen mask
    the exotic air feeds neither flame nor lung
    oxygen tanks are needed, though the exotic air smells sweet
    the exotic air is harmless to touch and fatal to breathe
    the exotic air holds no oxygen, so tanks must be carried
B
    the corrosive air frosts a suit's visor within a week
    the air eats paint, then metal, then anyone without a suit
    suits need scrubbing after every walk in the corrosive air
    parked ships lose their markings to the corrosive air
    anything left out in the corrosive air is lace within a month
    the corrosive air makes a protective suit a short-term investment
C
    the insidious air finds its way into any suit within hours
    no seal keeps out the insidious air for long
    suit time in the insidious air is counted aloud
    the insidious air rots every gasket it touches
D
    the air is so dense that it can be breathed only at altitude
    crushing air fills the depths, but high up it is fit to breathe
    one must climb out of the densest air to breathe
E
    the thin air is breathable only at the lowest levels
    air pools in the deepest basins and fails above them
    any climb leads quickly out of the shallow air
F+
    the air is wholesome in one district and deadly in the next
    breathable air drifts about in bands that must be charted daily
    the air behaves so oddly that no two surveys agree
""")

# Breathable atmospheres, and how the temperature may spoil them.
CLEAN_AIR = {5: "thin air", 6: "air", 8: "dense air"}
COLD_AIR = pool("""
    the {air} is clean but cold enough to freeze the lungs
    the {air} must be warmed before it is breathed
    the only fault in the {air} is its killing cold
""")
HOT_AIR = pool("""
    the {air} is clean but hot enough to scald the lungs
    the {air} must be chilled before it is breathed
    the only fault in the {air} is its killing heat
""")
CAVERN_AIR = pool("""
    only one hollowed rock has an atmosphere, charted as {air}
    sealed caverns trap an atmosphere listed as {air}
""")

TAINTS = ("carbon dioxide", "volcanic sulphur", "ozone", "ammonia", "fine ash", "chlorine")
LIVING_TAINTS = ("pollen", "marsh gas", "mould", "volcanic sulphur", "wild yeast")
INDUSTRIAL_TAINTS = ("factory smoke", "soot", "smelter ash")

BORROWED_AIR = pool("""
    ancient machines replace what so small a world leaks to space
    only constant venting from below keeps so small a world supplied
    so small a world had to import every breath
""")
DAY_AND_NIGHT = pool("""
    an average day swings from {high} to {low}
    a typical noon of {high} gives way to a night of {low}
    the ground averages {high} by day, {low} by night
    sunset drops the temperature from around {high} to {low}
""")
WILD_SEASONS = pool("""
    a steep tilt swings the year from {high} to {low}
    the tipped axis brings {high} summers, {low} winters
    violent seasons run from {low} up to {high}
    the poles take turns at months of darkness
""")
# The land is described at its average, which such a world only passes through.
PASSING_MILDNESS = pool("""
    the best time to call is spring, between winter's {low} and summer's {high}
    everything alive digs in as the year lurches from {high} to {low}
    fair weather is brief in a year that runs from {low} to {high}
    only spring and autumn are kind, for summer hits {high} and winter {low}
""")
WILD_AVERAGES = pool("""
    the seasons drag the daily average from {high} to {low}
    midsummer averages {high}, midwinter {low}
    a steep tilt means summers near {high}, winters near {low}
""")
MILD_SEASONS = pool("""
    the year runs from {low} in winter to {high} in summer
    midsummer brings {high}, midwinter {low}
    summer peaks at about {high}
    winter bottoms out near {low}
""")
NO_SEASONS = pool("""
    it is about {high} all year round
    no season ever shifts the temperature from {high}
    the upright axis holds every month near {high}
""")
GRAVITY = digit_table("""
1-2
    a careless step becomes a leap in the feeble gravity
    one person can shoulder a crate meant for four
    the horizon is only a short walk off
    dropped things fall slowly enough to catch
3-4
    the light gravity puts a bounce in every stride
    loads weigh half what they should, or less
    thrown things carry a long way in the low gravity
A+
    the heavy gravity turns a stumble into a broken bone
    every load drags in the high gravity
    visitors' knees ache from the gravity by noon
""")
