"""What a world looks like, and what its ground gives people to do."""

from worldgen.prose.wording import pool, table

OPENINGS = pool("""
    {name} is {land}
    {name} is {land}
    {name} is {land}
    {name} is {land}
    a ship bound for {name} comes to {land}
    pilots know {name} as {land}
    the survey calls {name} {land}
    {name} proves to be {land}
    travellers remember {name} as {land}
    an approach to {name} reveals {land}
    {name} is {land}
""")

# By hydrographics.
SHARES = pool("""
    none
    a tenth
    a fifth
    three tenths
    two fifths
    half
    three fifths
    seven tenths
    four fifths
    nine tenths
    all
""")

# The first heading that fits holds. {share} is the part of the surface under water or ice.
# size, atmosphere, temperature, hydrographics, and the country
LANDS = table("""
0   0+      0-C  0    belt
    a belt of tumbling asteroids
    an asteroid swarm, the rubble of a world that never formed
    a chain of nickel-iron asteroids
    a thin ring of soot-black asteroids
    an asteroid complex whose charts are never quite current
    a shoal of asteroids around one potato-shaped rock
    a braid of asteroids that grind together once in a generation
    a scatter of asteroids with a marker buoy on the largest
    an asteroid field, mostly gravel, with a few flying mountains
0   0+      0-3  1+   belt
    an asteroid belt with ice over {share} of its rock
    a glittering drift of icy asteroids
0   0+      4-C  1+   belt
    an asteroid belt with water locked deep in its rocks
    a swarm of dark asteroids whose cores sweat brine when drilled

1+  0-1     0-3  0    rock
    a frozen ball of cratered rock
    a cold grey world split by one enormous rift
    a dark, frigid waste of old lava plains
    a bitterly cold globe of slag and shadow
    a frozen cinder, cracked by some ancient impact
    a cold, dry world ankle-deep in powdered stone
    a frozen rock streaked with bright crater rays
    a cold wilderness of scarps and collapsed lava tubes
    a frozen lump of iron and dust
    a cold world whose whole face is one ringed crater
    a frigid plain of boulders that have not moved in an age
    a frozen husk whose mountains are as sharp as the day they rose
1+  0-1     4-7  0    rock
    a bare world of overlapping craters
    a dry globe of black glass and grey dust
    a waterless rock ribbed with knife-edged ridges
    a dead world of basalt plains
    a bare, pale world seamed with ancient fissures
    a dry world whose dust lies deep enough to swallow a truck
1+  0-1     8-C  0    rock
    a scorched ball of bare rock
    a sun-blasted cinder glazed with old lava
1+  0-1     0-3  1-4  ice
    a frozen rock with ice over {share} of its surface
    a cold, cratered world capped with dirty ice
    a frozen waste where old ice floors the deepest craters
    a cold grey globe veined with ice
    a frozen world whose canyons are plugged with black ice
    a cold rock spattered with the ice of old comets
1+  0-1     0-3  5+   ice
    a frozen world plated with cracked ice
    a cold white globe, with ice over {share} of its surface
1+  0-1     4-8  1+   rock
    a stark world with ice buried under {share} of its crust
    a cratered globe whose water hides under a rind of slag
1+  0-1     9-C  1+   rock
    a scorched rock whose water lies far under the crust
    a baked cinder that vents steam from buried reservoirs

1+  A-C     0-3  0    fumes
    a freezing waste of stained rock
    a cold, dry world under a lid of brown murk
1+  A-C     0-3  1+   fumes
    a frozen world with tinted chemical ice over {share} of it
    a cold, dim world crusted with poisonous ice
1+  A-C     4-7  0    fumes
    a dry world of pitted stone and crystal thickets
    a waterless maze of etched canyons
    a dry, ochre world in permanent half-light
1+  A-C     8-C  0    fumes
    a baking plain of slag under an orange sky
    a hot, dry world of sulphur flats and slumped mountains
    a furnace of a world, with dunes of metal salts
1+  A-C     4-7  1-9  fumes
    a murky world with oily fluid over {share} of its surface
    a dim world whose shores are lapped by something other than water
    a world of stained cliffs and bitter chemical tides
1+  A-C     8-9  1-9  fumes
    a hot, murky world with fuming liquor over {share} of it
    a sweltering world of tar shores and crystal reefs
    a hot world whose basins simmer with chemical brine
1+  A-C     4-9  A+   sea
    one shoreless ocean of chemical brine
    a world drowned in slow, oily swells
1+  A-C     A-C  1+   fumes
    a searing world whose fluids hang overhead as boiling cloud
    a furnace of a world, its basins brimming with heavy vapour
    a searing, lightning-lit murk over basins boiled dry
    a roasting world wrapped in the vapour of its own seas
    a searing world where metal frost forms on the peaks
    an oven of a world, its seas long since gone up in yellow cloud
    a roasting gloom in which vapour pours downhill like water
    a searing world of geysers and bubbling tar
    a furnace of a world, hidden under bands of rust-coloured vapour

1+  2+      0-2  0    desert
    a frozen desert without so much as frost
    a frozen desert of rust-red dunes
    a frozen desert of wind-carved stone
    a frozen desert too dry for snow
    a frozen desert of gravel plains and dead volcanoes
1+  2+      0-2  1-2  ice
    a frozen desert with its water locked in buried glaciers
    a frozen desert of gravel and blue ice
    a frozen desert whose few lakes are solid to the bottom
    a frozen desert where frost streaks the black dunes
    a frozen desert with ice over {share} of its surface
    a frozen desert where the wind mixes sand with old snow
    a frozen desert crossed by a few dying glaciers
1+  2+      0-2  3-7  ice
    a frozen world with ice over {share} of its surface
    a world of bare highlands and seas frozen solid
    a frozen land where glaciers grind through black mountains
    a white, bitter world of crevasse fields and rock spires
    a deep-frozen world whose old coastlines show through the ice
    a frozen world whose waterfalls hang like organ pipes
    an icebound world of buried valleys and wind-scoured peaks
    a frozen world where volcanoes smoke above the snowfields
1+  2+      0-2  8+   icecap
    a snowball, with ice over {share} of its surface
    a frozen ocean ridged with pressure ice
    a world-wide ice sheet that booms and groans at night
    a globe of blue ice, cracked like an old plate
    a frozen sea whose only hills are trapped icebergs
1+  2+      A-C  0    furnace
    a searing desert of fused sand
    a furnace of bare rock and salt
    a searing waste where dropped tools are soon too hot to lift
1+  2+      A-C  1+   furnace
    a searing world whose water has boiled into endless cloud
    a steam-shrouded furnace of salt-caked basins
    a searing world where rain boils away before it lands
    a roasting world whose water survives as steam and buried brine
    a searing world whose old seabeds lie white under the steam
    a cauldron of a world, all geysers and boiling mud
    a roasting world where the rivers run only as vapour
    an oven-hot world of mineral terraces and shrieking vents
    a searing world that carries its seas overhead, as cloud
    a roasting world whose peaks stand clear of a sea of steam

1+  2+      3-4  0    desert
    a cold desert of shingle and long shadows
    a chilly, waterless plateau cut by dead rivers
    a cold, dry world of marching dunes
    a bleak desert of wind-polished stones
1+  2+      5-7  0    desert
    a mild but waterless world of banded mesas
    a desert of salt flats where seas once lay
    one great dune field, pole to pole
    a bone-dry world of red canyons
1+  2+      8-9  0    desert
    a baking desert of white sand
    a hot, waterless world of mirages and cracked clay
    a sun-hammered waste of salt and stone
1+  2+      3    1-2  ice
    a cold, dry steppe dotted with frozen lakes
    a frosty wilderness of gravel and thin snow
    a cold upland whose little water is mostly ice
1+  2+      3    3-8  ice
    a wintry world with ice-choked seas over {share} of it
    a cold world of fjords and calving glaciers
    a land of tundra and frozen bays
    a snowbound world whose coasts are lost in pack ice
    a cold world of lichen plains and slush-grey seas
    a wintry land where hot springs keep a few valleys green
1+  2+      3    9+   icecap
    a cold ocean jammed with pack ice
    a world of drifting floes and tabular bergs
1+  2+      9    1-8  furnace
    a scalding world with steaming water over {share} of it
    a blistering world of hot springs and salt-rimmed shores
    a world of baked rock and water too hot to touch
    a scalding world whose shallows are scarlet with heat-loving slime
    a blistering land of mud pots and steaming rivers
1+  2+      9    9+   sea
    a scalding ocean under towers of steam
    a world of steaming seas, too hot to swim in

1+  2+      4-8  A+   sea
    one unbroken ocean
    a water world whose swells circle the globe unchecked
    a shoreless sea strewn with mats of weed
    an ocean world with no land to put a flag on
    a drowned world whose highest peaks are shoals
1+  2+      4-8  9    isles
    an ocean world with one long chain of islands
    a waste of open sea and lonely volcanic islands
    a great ocean flecked with reefs and skerries
    a sea world whose islands shrink by half at high tide
1+  2-3     4-8  1-2  desert
    a stony world with a few shrinking salt lakes
    a dry world whose water lies at the bottom of deep rifts
    a dusty plateau where lichen rings the rare lakes
1+  2-3     4-8  3-8  desert
    a stark world with shallow seas over {share} of it
    a world of naked hills and dark, still seas
    a barren land where life keeps to the tideline
    a bare world whose seas lie in old craters
    a world of scoured mesas and mirror-flat water
1+  4+      4    1-2  steppe
    a chilly steppe with a few peat-black lakes
    a cool, dry world of heath and boulder fields
    a raw upland of tussock and scattered tarns
1+  4+      5-6  1-2  steppe
    a temperate world of dry prairie and far-flung lakes
    a mild, dry land of chalk downs and sinkholes
    a temperate scrubland where every trail ends at a lake
1+  4+      7-8  1-2  steppe
    a hot, dry world of thorn scrub and oases
    a sunburnt savannah with a few bitter lakes
    a parched land where herds trek between waterholes
1+  4+      4    3-5  forest
    a cool world of dark forests and inland seas
    a chilly moorland with grey water over {share} of it
    a raw land of bogs, crags and cold seas
1+  4+      5-6  3-5  forest
    a temperate world of grasslands and landlocked seas
    a mild world, {share} sea and the rest forest
    a temperate land of slow rivers and purple woods
    a mild world of broad valleys and chalk coasts
    a temperate world of lake country and grazing herds
    a mild land of fungus woods and limestone gorges
1+  4+      7-8  3-5  tropics
    a sultry world of savannah and shallow seas
    a hot world with dry interiors and jungle coasts
    a sun-soaked land of red earth and reed-choked deltas
    a steamy world with warm seas over {share} of it
1+  4+      4    6-8  forest
    a cool world of grey oceans and sea cliffs
    a chilly, rain-swept world with sea over {share} of it
    a raw world of fjords and dripping forests
1+  4+      5-6  6-8  forest
    a temperate world of wide oceans and wooded coasts
    a mild blue world with sea over {share} of it
    a green, gentle world whose tides run miles inland
    a mild world of rainy continents and giant ferns
    a temperate world whose one continent straddles the equator
    a mild world of fog-bound capes and towering trees
1+  4+      7-8  6-8  tropics
    a tropical world of warm oceans and walking mangroves
    a humid world whose jungles run down to the surf
    a steamy world with blood-warm seas over {share} of it
    a sultry world of lagoons and luminous tides
    a warm world of atolls and flowering swamps
    a hothouse world where vines cross a road overnight
""")

# By country: where people work, and what comes of it.
TRADES = table("""
belt
    nickel mines: nickel
    prospectors' claims: ore
    platinum diggings: platinum
    smelters: iron
    cobalt mines: cobalt
    iridium workings: iridium
    salvage yards: scrap
    carbon diggings: graphite
rock
    titanium mines: titanium
    crater diggings: meteoric iron
    glassworks: glass
    deep mines: ore
    tungsten pits: tungsten
    fungus farms: dried fungus
    silver workings: silver
    gem diggings: rough crystal
ice
    ice mines: ice
    ice quarries: ice
    copper pits: copper
    heated greenhouses: seed stock
    tin mines: tin
    meteorite diggings: meteoric iron
    garnet mines: garnet
    jade quarries: jade
    uranium mines: pitchblende
icecap
    ice quarries: ice
    brine wells: salt
    meteorite diggings: meteoric iron
fumes
    sulphur pits: sulphur
    crystal quarries: crystal
    dye works: dye
    chemical stills: solvent
    mercury mines: mercury
    acid works: acid
    pitch wells: pitch
    rare-earth pits: lanthanum
furnace
    salt works: salt
    sulphur pits: sulphur
    lead mines: lead
    kilns: porcelain
    borax diggings: borax
    zinc mines: zinc
    obsidian quarries: obsidian
    ruby diggings: raw ruby
    bismuth workings: bismuth
desert
    salt mines: salt
    opal diggings: opal
    copper pits: copper
    marble quarries: marble
    nitrate beds: nitrate
    glassworks: glass
    fossil beds: fossil ivory
steppe
    ranches: leather
    shearing sheds: wool
    irrigated farms: grain
    gold diggings: gold
    resin groves: incense
forest
    timber camps: timber
    farms: grain
    orchards: brandy
    fisheries: smoked fish
    slate quarries: slate
    dairies: cheese
    flax mills: linen
tropics
    plantations: spice
    rice terraces: rice
    logging camps: hardwood
    cane fields: rum
    silk farms: silk
    tea gardens: tea
isles
    fisheries: dried fish
    shell beds: mother-of-pearl
    kelp farms: kelp
    salt pans: sea salt
sea
    salt works: salt
    algae farms: algae meal
    dredging rafts: manganese
    dye works: dye
""")

# Where hundreds of millions have machines, whatever the country.
INDUSTRIES = pool("""
    foundries: steel
    factories: machinery
    mills: cloth
    chemical works: fertiliser
    toolworks: hardware
    drug laboratories: medicine
    wire mills: cable
    instrument works: optical glass
""")

# By country: an adjective for a settlement, where people can live in the open.
BUILDINGS = table("""
ice
    half-buried
    thick-walled
    low-roofed
    snow-banked
icecap
    ice-cut
    ice-walled
    snow-buried
desert
    cliff-cut
    stone-built
    sunken
    walled
steppe
    mud-brick
    lakeside
    windswept
forest
    timber-built
    riverside
    slate-roofed
    hilltop
tropics
    stilted
    whitewashed
    vine-hung
isles
    harbourside
    cliff-top
    stilted
sea
    floating
    raft-built
""")
# Where tens of millions live in one city, or hundreds of millions in many.
GREAT_BUILDINGS = ("teeming", "towering", "many-tiered", "clamorous", "labyrinthine", "crowded")
SHELTERS = pool("""
    domed
    buried
    sealed
    burrowed
    windowless
    shielded
    underground
""")
FLOATING_SHELTERS = ("sealed, floating", "submerged")
BELT_SHELTERS = ("spinning", "rock-hewn", "pressurised", "tethered")
