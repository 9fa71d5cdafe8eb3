"""The air, the temperature and the weight of things. Each wording is a clause."""

from worldgen.prose.seats import digit_hands, hand, hands

AIR = digit_hands("""
0
    there is no [air|atmosphere|air at all]
    [nobody goes out|no one leaves the ship|nothing is done outside] without a vacc suit
    [the vacuum is total|all is hard vacuum|everything stands in vacuum]
    the only air [comes in tanks|is what visitors bring|is bottled]
    [vacuum|hard vacuum] [begins at|waits beyond|lies outside] every [hatch|airlock]
    [a vacc suit is|vacc suits are] [essential|needed everywhere|a necessity]
    * nothing stands between a vacc suit and the stars
    * nothing rusts or rots in the vacuum
    * a torn vacc suit kills in a minute
    * the vacuum leaves every shadow ink-black
    * the only sounds in the vacuum come up through one's boots
    * footprints last for ever in the vacuum
    * the vacuum forgives no fault in a suit
1
    [the trace of air|what air there is|the wisp of air] [will not fill a lung|cannot be breathed]
    [a trace of|the merest|next to no] air means [vacc suits outdoors|that vacc suits stay on]
    the [air|atmosphere] is [only a trace|all but vacuum|barely measurable]
    vacc suits are [needed|worn|essential] in the [trace of air|near vacuum]
    * there is just enough air to hiss against a vacc suit
    * a trace of gas works grit into every joint of a vacc suit
    * stars shine at noon through the trace of air
    * the trace of air can lift dust but not sustain life
    * a barometer finds a trace of air but a lung does not
2
    [respirators|even respirators] need filters [for|against] the {taint}
    the [very thin|scant|meagre] air [carries|is fouled by|is laced with] {taint}
    [scant|very thin] air and {taint} [call for|demand] a filtered respirator
    * {taint} fouls what little air a respirator can gather
    * the scant air tastes of {taint} even through a respirator
3
    the air is [too thin|far too thin] [to breathe unaided|for bare lungs|to live on]
    the [very thin|scant|meagre] air [calls for|demands|means wearing] a respirator
    respirators are [needed|worn|essential] in the [very thin|scant] air
    * a shout barely carries in the very thin air
    * anyone without a respirator faints within minutes
    * respirators are as necessary as boots
    * the air is so thin that visitors sleep in their respirators
    * the very thin air leaves a flame no bigger than a bead
    * respirators make all talk outdoors a matter of hand signs
4
    {taint} in the thin air [calls for|demands|means wearing] a [mask|filter mask]
    the air is thin and [laced with|sharp with|spoiled by] {taint}
    [masks|filters] are [needed|worn] against {taint} in the thin air
    the thin air [carries|is tainted with] {taint}
    * the thin air gives the unmasked a lasting cough
    * the thin air leaves every filter mask reeking of {taint}
    * filter masks make a short breath shorter in the thin air
5
    the air is thin but [clean|breathable|wholesome|good]
    the thin air [needs no mask|can be breathed unaided|is safe to breathe]
    the [clean, thin|thin] air leaves [newcomers|visitors] [short of breath|light-headed]
    * the thin air is breathable at a walking pace
    * the air is so thin and clear that distances deceive
    * a kettle boils lukewarm in the thin air
    * the thin air needs no mask, only patience
    * the thin air makes one drink go as far as three
    * every stair is felt in the thin air
6
    the air is [wholesome|clean|good|fresh|easy to breathe|fit to breathe]
    no [mask|breathing gear] is needed
    [visitors|crews] can breathe [freely|unaided]
    * the air needs neither mask nor apology
    * the air is sweet after a week in jump
    * crews open every hatch to the clean air
    * the clean air smells faintly of pepper
    * the air might have been bottled on Earth
7
    {taint} in the air [calls for|demands|means wearing] a [mask|filter mask]
    {taint} [spoils|taints] otherwise [decent|good|ordinary] air
    [masks|filters] are [needed|worn|essential] against the {taint}
    * the air seems wholesome until the {taint} takes effect
    * filter masks stop the {taint} but not the smell
    * an hour of the {taint} without a mask means a week in bed
8
    the air is [dense|thick|heavy] but [clean|wholesome|breathable]
    the [dense|thick|heavy] air [needs no mask|is safe to breathe]
    * the dense air carries a voice across a valley
    * the thick, clean air is slightly intoxicating
    * even a light wind shoves hard in the dense air
    * fires burn fiercely in the dense air
    * the dense air bends the horizon up like a bowl
    * each breath of the dense air feels like two
9
    {taint} in the [dense|heavy|thick] air [keeps masks on|calls for a mask]
    the [dense|heavy|thick] air is [foul|laden|tainted] with {taint}
    * {taint} hangs in air thick enough to lean on
    * the dense, tainted air clogs a mask in hours
    * the thick air forces {taint} past any ill-fitting mask
A
    the [exotic|alien] air [cannot be breathed|holds no oxygen|calls for oxygen tanks]
    [oxygen|bottled air] must be carried [everywhere|outdoors|at all times]
    * the exotic air is harmless to touch and fatal to breathe
    * a walk lasts exactly as long as one's oxygen tank
    * the exotic air turns voices to squeaks around an oxygen mask
    * the exotic air feeds neither flame nor lung
B
    the corrosive air [calls for|demands|slowly ruins] a [sealed|full] suit
    the air [corrodes|attacks|eats into] [metal and skin|whatever it touches|suits and hulls]
    * the corrosive air frosts a visor within a week
    * the air eats paint, then metal, then anyone without a suit
    * parked ships lose their markings to the corrosive air
    * the corrosive air makes a suit a short-term investment
C
    the insidious air [gets into|defeats|seeps into] any [suit|seal] [within hours|in time]
    no [seal|suit] [keeps out|withstands] the insidious air for long
    * suit time in the insidious air is counted aloud
    * the insidious air rots every gasket that it touches
D
    the [dense|crushing] air [can be breathed|is fit to breathe] only [at altitude|high up]
    * one must climb out of the densest air to breathe
E
    the thin air [can be breathed|is fit to breathe] only [low down|at the lowest levels]
    * any climb leads quickly out of the shallow air
F+
    the [air|strange air] is [safe|breathable|wholesome] only in [places|some districts]
    * breathable air drifts about in bands that must be charted daily
    * the air behaves so oddly that no two surveys agree
""")

# Breathable atmospheres, and how the temperature may spoil them.
CLEAN_AIR = {5: "thin air", 6: "air", 8: "dense air"}
COLD_AIR = "the {air} [must be warmed to breathe|freezes the lungs|burns with cold]"
HOT_AIR = "the {air} [must be cooled to breathe|scalds the lungs|is clean but scalding]"
CAVERN_AIR = hand("only [a few sealed caverns|the hollowed rocks] hold any [air|atmosphere]")

TAINTS = ("carbon dioxide", "sulphur", "ozone", "ammonia", "fine ash", "chlorine", "alkali dust")
LIVING_TAINTS = ("pollen", "marsh gas", "mould", "sulphur", "wild yeast", "spore dust")
INDUSTRIAL_TAINTS = ("factory smoke", "soot", "smelter ash", "smog")

# By what most needs saying of the temperature. {low} and {high} are the year's extremes.
SKIES = hands("""
steady
    it [is|stays] [about|near|close to] {high} all year
    the temperature [hardly moves from|holds near|seldom strays from] {high}
    every month [averages|is close to] {high}
seasons
    the [year runs|seasons range|temperature goes] from {low} to {high}
    [summer|midsummer] [brings|reaches] {high} and [winter|midwinter] {low}
    winters of {low} [give way to|alternate with] summers of {high}
    the [coldest months average|depth of winter is about] {low}
    [summer peaks at|the warmest months reach] {high}
airless
    [noon can reach|the warmest days reach|daylight brings up to] {high} and night {low}
    the [ground|surface|rock] [swings|ranges|goes] from {high} [by day|in sunlight] to {low}
    [suits|heaters and seals] must cope with [anything|everything] from {low} to {high}
    nights [fall to|sink to|can reach] {low} and days {high}
deadly cold
    [nobody|no one] [survives|braves|faces] {mean} without heated gear
    [heated gear is|heated suits are] [essential|a necessity] at {mean}
    an average of {mean} [calls for|means] heated [gear|suits]
    it is {mean} [outside|on a typical day], so visitors [hire|must bring] heated gear
    * at {mean}, the battery of a heated suit is worth more than a gun
deadly heat
    [nobody|no one] [survives|braves|faces] {mean} without a cooled suit
    cooled suits are [essential|a necessity|needed] at {mean}
    an average of {mean} [calls for|means] a cooled suit
    at {mean}, [work|walking|travel] [needs|takes] a cooled suit
    it is {mean} [outside|in the shade], so visitors [hire|must bring] cooled suits
    * at {mean}, a cooled suit is judged by how long it takes to fail
    * at {mean}, the cooled suits are hung up to cool
wild
    the [year|temperature] [swings|lurches|runs] from {low} to {high}
    [summer|midsummer] [brings|reaches|hits] {high} and winter {low}
    [the seasons bring|a year holds] both {low} and {high}
    winters of {low} [give way to|alternate with] summers of {high}
    the [world's tilt|tipped axis] [drags|takes] the year from {low} to {high}
    it is {high} [at midsummer|in high summer] and {low} [half a year later|at midwinter]
""")
# How a deadly season is lived through, by where people live. Each follows the year's range.
REFUGES = hands("""
land
    so people [sit out|spend|wait out] the worst [months|season] [underground|in deep shelters]
    so [every home has|all homes have] a [sealed|deep|well-stocked] [cellar|refuge]
    so [life|all work|everything] [moves|goes] [underground|below ground|under cover] for months
    and the worst of it [drives|sends] everyone [underground|into sealed shelters]
    * so everyone owns two houses, one of them under the other
    * so a year's outdoor work is done in a few frantic months
    * and the closing of the shelter doors is the chief holiday
sea
    so people [sit out|spend|wait out] the worst [months|season] [submerged|deep under water]
    so [homes|all buildings] are [built to sink|sunk] to [deep|safer] water each year
    * so everything that floats is also built to dive
sealed
    so [outside work|work outdoors|travel] [waits for|is kept to] the [milder|kinder] months
    so [homes are|everything is] [heavily insulated|built to take both|thickly lagged]
    so [suits|walls|vehicles] [need|carry] [thick|heavy] insulation
wildlife
    and [whatever lives here|native life] [lies dormant|digs in|shuts down] for the worst
""")

BORROWED_AIR = hand("""
    [ancient machines|gases from below|old comet falls] [supply|replenish] so small a world
    so small a world [cannot keep it|is losing it|leaks it away]
""")
GRAVITY = digit_hands("""
1-2
    * a careless step becomes a leap in the feeble gravity
    * one person can shoulder a crate meant for four
    * the horizon is only a short walk off
    * dropped things fall slowly enough to catch
3-4
    * the light gravity puts a bounce in every stride
    * loads weigh half what they should, or less
    * thrown things carry a long way in the low gravity
    * newcomers bump their heads until they learn the gravity
A+
    * the heavy gravity turns a stumble into a broken bone
    * every load drags in the high gravity
    * visitors' knees ache from the gravity by noon
""")
