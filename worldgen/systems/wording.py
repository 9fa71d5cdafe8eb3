"""Words for a system's bodies and outposts. Each must be true of all that can reach its pool."""

from worldgen.prose.wording import pool, table

# By air, heat and, where it matters, water.
PLANETS = table("""
airless hot
    A cinder, glazed on its sunward slopes
    Bare iron, with its mantle long since knocked away
    Black lava plains, wrinkled as the world shrank
    Craters floored with glass
    A scorched ball that trails a faint tail of sodium
    Baked rock, split by cliffs a continent long
    Slag and sulphur, with a volcano always alight
    A blinding waste of white ash
    Basalt that ticks and cracks at every sunset
    One vast impact basin, and the rubble that it threw
airless mild
    Grey dust and overlapping craters
    Dark lava seas between pale highlands
    Bare rock, rayed by one fresh impact
    A rust-brown ball, grooved as if by a rake
    Slumped craters under deep, soft dust
    Green olivine plains that glitter from orbit
    Old volcanoes in a row, each smaller than the last
airless cold dry
    Rock as dark as soot, and saturated with craters
    A loose heap of boulders that barely holds together
    Grey stone with a ridge all round its equator
    One hemisphere is black, the other chalk white
    Tarry red plains that have never been disturbed
    Shattered once, and put together in the wrong order
    A dull ball with one crater a third of its own width
    Nickel-grey scarps and long, straight rilles
    Dust, lying in ponds between bare knobs of rock
    A captured stray that spins on its side
    Collapsed lava tubes lace the whole surface
    Pitted like a sponge, and oddly light for its size
    Iron-rich rock that pulls every compass awry
    A chain of craters runs from pole to pole
    Smooth, young lava, though nobody has seen it flow
    Ochre highlands above a basin of black gravel
airless cold wet
    Cracked ice, stained brown along the seams
    Geysers at one pole feed a faint plume of snow
    Dirty ice in the floors of ancient craters
    Ice as hard as granite, thrown up in blades
    Bright frost over what may be a buried sea
    Rafts of old ice, frozen where they drifted
    Ice volcanoes stand on plains of black rock
    Pink frost, dimpled like the rind of a fruit
air hot
    Dunes of hot grit under a white sky
    Salt pans and mesas, wavering in the heat
    Red canyons, scoured by a wind like a blowtorch
    A dust storm hides it for months together
    Cracked clay from one horizon to the other
    Volcanoes, and a permanent pall of their ash
    Wind-carved rock, too hot to touch even at dawn
air mild dry
    Stony desert, with the beds of vanished rivers
    Orange dunes that circle the equator
    Chalk tablelands and dry, echoing gorges
    Salt flats crossed by wandering dust devils
    Bare hills, banded in red and violet
air mild wet
    Shallow seas, with salt along the tideline
    Open water and stormy, naked coasts
    Crater lakes, each a different green
    Mudflats and fog, hardly surveyed
    Blue water under an unbroken train of cyclones
air cold dry
    A rust-red desert under a pink sky
    Frozen gravel, streaked by the wind
    Dead volcanoes stand above a brown haze
    Black dunes, rimed with frozen air at dawn
    Polished stone, and a wind that never drops
    A canyon half as long as the equator
    Yellow dust that takes years to settle
    Stepped plateaus under thin, high cloud
air cold wet
    Glaciers grind between bare black ranges
    Frozen seas, swept clean by the wind
    Snowfields under a deep orange haze
    Old ice, buried under drifting sand
    Blue ice, with fog standing in its cracks
    Ice sheets, holed by a few smoking volcanoes
    Frozen rivers that still show their deltas
    Its snow falls grey, and never melts
fumes hot
    A furnace under unbroken yellow cloud
    Slumped mountains in a crushing, lightning-lit murk
    Acid cloud hides it, and has eaten every probe
fumes mild
    Etched stone in a brown half-light
    Green smog over fields of crystal
    Oily cloud, through which radar shows terraces
fumes cold
    An orange smog that drizzles tar
    Ammonia frost under a sluggish, violet sky
    Dunes of soot in a freezing gloom
""")

GIANTS = table("""
hot
    bloated by the heat and nearly black
    cloudless and deep azure
    glowing dull red on its night side
    streaked with clouds of molten salt
    shedding a long tail of gas
warm
    dazzling with white water cloud
    pale gold, with feathered bands
    cream and grey, and flickering with lightning
    sulphur yellow, with dark poles
    marbled like the endpapers of a book
    pearl white, with a blue equator
cold
    banded in tan and brown
    with one storm older than the charts
    sea green from pole to pole
    deep blue, with racing white streaks
    the colour of butterscotch
    crowned with violet auroras
    visibly flattened by its spin
    rolling along on its side
    still bruised by a comet
    with a six-sided storm at one pole
    salmon pink and finely striped
    slate grey, with a string of white ovals
    loud on every radio band
    copper red under a high haze
""")
SKIMMING = pool("""
    Skimming is smooth at any latitude
    Pilots skim near the poles, away from the jet streams
    Its radiation belts make a quick pass wise
    Wind shear on a fuel run calls for 4+ on 2D, with Pilot, to spare the scoops
    Ammonia in its fuel leaves a smell aboard for weeks
    Static blinds the sensors of a ship that is skimming
    A ship could lie hidden in its upper cloud for months
    Hail rattles on the hull all through a fuel run
    An old beacon marks the calmest lane for skimming
    Its downdraughts have taken at least one tanker
    A skimming ship comes up sheathed in blue fire, which is harmless
    Its gas is unusually clean, and easy on the filters
    Fuel runs are best made along the dawn line
    Grit in low orbit scours the paint from visiting ships
    Something metallic shows on radar, too deep to reach
    The charted skimming lanes are years out of date
""")
BELTS = table("""
rock
    Nickel-iron, in lumps up to the size of a mountain
    Stony rubble, swept into three narrow bands
    The fragments of a planet, with its core among them
    Mostly gravel, with a few rocks worth naming
    Dark, carbon-rich rocks that are hard to see
    Glassy shards that flash as they tumble
ice
    Dirty snowballs, thinly spread
    Blocks of clean ice, which a patient crew can melt for fuel
    Tar-coated ice, red in a searchlight
    Sleeping comets, some of them in pairs
    Ice and rock, bunched in two great swarms
    A broad, faint sheet of frost and boulders
""")
BELT_LORE = pool("""
    Less than a tenth of it has been charted
    Old claim beacons still call from the larger pieces
    A recent collision has filled one arc with dust
    Assays have been poor, but few have been made
    A drifting ship would pass for one more fragment
    One piece keeps an orbit that nothing natural explains
    Its largest member is hollow
    Prospectors tell of a lode that was found once and lost
    A wreck is listed in it, with no position
    Strays from it cross the inner orbits now and then
""")

WORK = table("""
farm
    It grows grain for the main world, in soil that had to be made
    Its herds were bred for the place, and can live nowhere else
    It raises seed stock, well away from the main world's blights
    Its tenants grow one luxury crop, and import their bread
    It breeds fish in ponds the size of counties
mine
    It follows a seam of iridium
    Its crews cut lanthanum ore for jump coils
    It sifts the dust for helium-3
    It digs radioactives, in short shifts
    A mass driver throws its copper towards the main world
    It works the buried remains of a metal meteorite
    It yields industrial diamonds, and now and then a gem
    It goes through the spoil of an older, richer mine
    It smelts titanium on the spot
    Its shareholders dig platinum with their own hands
    It quarries a banded stone that is in fashion
    Convicts work its tungsten, against their sentences
colony
    It was founded by the losers of a quarrel on the main world
    Its people came to keep a strict faith in peace
    It began as a shipwreck, and declined to be rescued
    It outlived the mine that it was built for
    Debtors are offered passage to it instead of prison
    It is a planned town, laid out for ten times as many
    Its families live by mending and supplying passing ships
    It was a quarantine station, whose patients stayed
    Its settlers hold everything in common
laboratory
    It tests drives that are too dangerous to run near a city
    Its dishes listen to the sky, far from any broadcast
    It keeps cultures of diseases that are extinct elsewhere
    It drills cores to read the system's history
    It grows crystals that any tremor would spoil
    Its staff study isolation, and are also the subjects
    It watches the star, and issues forecasts
    It does weapons research under a dull cover name
garrison
    It tracks every ship that leaves jump
    It guards a reserve of fuel and missiles
    Recruits are sent to it for vacc suit training
    It keeps a pair of patrol boats ready
    It holds prisoners whom the main world prefers to forget
    Its crew tend a fleet in mothballs
    It runs a gunnery range, which is poorly marked
    It is where officers are posted after a scandal
""")
NEWS = table("""
farm
    Hands are hired at harvest, with no questions
    Something has got into this year's stock
    Visitors are disinfected, then fed very well
    The growers want a buyer other than the one they have
mine
    Pay is three months late
    The best face was sealed last year, with no reason given
    Spare pump parts fetch double here
    A rival claims the same ground
    The output is higher than the books show
    It is dry by rule, and liquor sells accordingly
    The owners have never visited
    It has been a month from closing for a decade
    A new strike is being kept quiet
    It badly needs a doctor
    Ore waits in heaps for want of a hauler
    The shifts no longer speak to each other
colony
    Its young people will work a passage to anywhere
    It has stopped paying the main world's taxes
    Any visitor is expected to bring news, and to dine in every home
    Its air plant is older than anyone who tends it
    Two families contend for the running of it
    It does not hand over fugitives
    It pays well for books, seeds and fresh fruit
    Strangers must leave within three days
laboratory
    Its grant runs out this year
    Its last two reports were identical
    The director wants a parcel carried, by hand
    Callers are asked to keep radio silence
    One of the staff wants to leave, and may not
    It has been ordering far more food than it needs
    It pays for any ship's sensor logs
    A result has split the staff into two camps
garrison
    Ships that come near are hailed once
    Its relief is long overdue
    The quartermaster sells what will not be missed
    The commander inspects visitors out of boredom
    Half of its strength exists only on the payroll
    It answers distress calls faster than the main world does
    Mail from home buys a great deal of goodwill
    It has been on alert for a week, and will not say why
""")
