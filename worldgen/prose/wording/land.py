"""What a world looks like: its kind, then its landscape, as in "a cool world" + "of dark lakes".

The map is drawn by other dice, so no wording says how land and sea are laid out. Colours are
blanks, and are those of the world's pictures.
"""

from worldgen.prose.seats import hand, hands
from worldgen.prose.wording import digit_table, pool, table

# Each is followed by the kind.
OPENINGS = hand("""
    {name} [is|is|is|is|is|is|is|is|is|is|is|is]
    [Pilots|Crews|Traders] know {name} as
    [The survey|The pilot's guide] calls {name}
    The charts show {name} as
    At close quarters {name} is
    {name} turns out to be
    A ship bound for {name} finds
    Travellers remember {name} as
""")
# These give the number of people, so that the sentence on their homes need not.
PEOPLED_OPENINGS = hand("""
    [About|Around|Roughly|Perhaps] {number} people [live on|inhabit|have settled on] {name},
    {name}, home to [about|around|roughly|perhaps] {number} people, is
    {name}, population [about |]{number}, is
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

# By temperature, in the forecast's words where it has any to spare.
FEELS = digit_table("""
0
    a lethally cold
    a deep-frozen
    a frigid
1
    a savagely cold
    a frozen
    a frigid
2
    a bitterly cold
    a frozen
    a bitter
3
    a freezing
    a wintry
    a cold
4
    a chilly
    a raw
5
    a cool
    a temperate
6
    a mild
    a temperate
7
    a warm
8
    a sweltering
    a hot
9
    a scorching
    a blistering
A-B
    a searing
    a roasting
    an oven-hot
C
    an infernal
    an infernally hot
    a furnace-hot
""")

# With no air, a middling average is never felt.
AIRLESS_FEELS = ("a desolate", "a scarred", "a forbidding")

KINDS = table("""
belt
    an asteroid [belt|belt|field|swarm|cluster]
    a [broad|thin|crowded|sparse|ragged] asteroid belt
rock
    {feel} [world|globe|waste|wilderness]
    {feel}, [barren|lifeless|battered|silent] world
    a [dead|bare|stark|pitted] [world|globe]
fumes
    {feel} [world|world|waste|wilderness]
    {feel}, [murky|poisonous|dim|clouded] world
frost
    a frozen desert
    a [bleak|vast|silent|lonely] frozen desert
desert
    {feel} [desert|desert|desert world|waste]
    {feel}, [waterless|bone-dry|arid] world
barren
    {feel} [world|world|wilderness|expanse]
    {feel}, [stark|barren|bare] world
steppe
    {feel} [world|land|steppe world]
    {feel}, [dry|open|dusty] [world|land]
green
    {feel} [world|world|world|land]
    {feel}, [fertile|well-watered] world
sea
    {feel} [ocean|water|sea] world
""")
RING = hand("a [narrow|broad|bright|thin] planetary ring")

# The first heading that fits holds. {share} is the part of the surface under water or ice. A ship
# may take on fuel wherever the hydrographics are not 0, so none of those is said to be dry.
# size, atmosphere, temperature, hydrographics, and the kind
LANDSCAPES = hands("""
0   0+      0-C  0    belt
    of [tumbling boulders|flying mountains|iron splinters|sooty rubble] and [gravel|dust|grit]
    of [slow-turning crags|shattered stone|nickel-iron] and [long gaps|drifting scree]
    whose [largest rocks|safe channels] are marked with buoys
    * whose charts are never quite current
    * made of the rubble of a world that never formed
    * whose rocks grind together once in a generation
    * where the landmarks change places overnight
    * in which every rock worth naming has been named twice
    * that rattles on a hull like sleet
0   0+      0-3  1+   belt
    of [dirty|glittering|ancient] ice and [rubble|black stone|gravel]
    with ice over {share} of its rock
0   0+      4-C  1+   belt
    with water [locked|hidden|sealed] deep in its rocks
    * whose stones sweat brine when they are drilled

1+  0-1     0-C  0    rock
    of [{ground} dust|{ground} rubble|old lava|bare scarps] and [craters|boulders|rifts|ridges]
    of [overlapping craters|shattered hills|slag plains] and [{ground} grit|sharp peaks|scree]
    of [crater walls|broken plateaus|dust bowls] and [{ground} plains|fissures|fused glass]
    [scarred|pocked|seamed] by [ancient impacts|old eruptions|ages of meteors]
    with [{ground} dust|splintered stone] from horizon to horizon
    * whose mountains are as sharp as the day they rose
    * ankle-deep in powdered stone
    * where no boulder has moved in an age
    * whose dust lies deep enough to swallow a truck
    * with craters inside its craters
    * where the ground rings for an hour after a meteor
    * hollow with old lava tubes
    * whose dust clings to everything and smells of gunpowder
1+  0-1     0-3  1-4  rock
    of [{ground} rock|craters|broken hills|bare ridges] and [dirty|ancient|black|dusty] ice
    with [old ice|ice fields|grimy ice] over {share} of [it|its surface]
    [veined|patched|streaked] with [ice|old ice|frost]
    * spattered with the ice of old comets
    * whose ice is older than its sun's present colour
    * where the ice is quarried like any other stone
1+  0-1     0-3  5+   rock
    [plated|sheathed|armoured] in [cracked|ridged|grey] ice
    with ice over {share} of [it|its surface]
1+  0-1     4-C  1+   rock
    with water [buried|sealed|trapped] under {share} of its crust
    of [craters|{ground} slag|{ground} dust] over [buried|deep|hidden] [water|reservoirs]
    * whose cracks breathe vapour from the water below

1+  A-C     0-3  0    fumes
    of [stained rock|{ground} gravel|dry canyons] under [{sky} murk|{sky} haze|a sunless sky]
1+  A-C     0-3  1+   fumes
    with [chemical|tinted|poisonous] ice over {share} of it
    of [{ground} rock|stained cliffs|bare ridges] and [chemical ice|frozen sludge]
1+  A-C     4-C  0    fumes
    of [etched canyons|{ground} slag|pitted stone|slumped hills] under {sky} [cloud|haze|skies]
    of [crystal crusts|metal salts|sulphur flats] and [{ground} dunes|crumbling cliffs]
    * where the rocks are eaten into lace
    * in a permanent {sky} half-light
1+  A-C     4-9  1-9  fumes
    with [{sea} brine|oily, {sea} seas|chemical seas] over {share} of it
    of [{ground} cliffs|crusted shores|crystal reefs|tarry flats] and {sea} [seas|tides|brine]
    where {sea} seas [lie|fume|heave] under {sky} [cloud|haze]
    * whose tides leave a different colour on the rocks each day
    * where the surf hisses long after it has broken
1+  A-C     4-9  A+   fumes
    [drowned in|covered by] [{sea} brine|one {sea} chemical ocean|slow, oily swells]
1+  A-C     A-C  1+   fumes
    whose seas [hang overhead as|have risen into|survive as] {sky} [cloud|vapour|fog]
    of [{ground} crags|slumped ridges|crusted flats|tar pits] and [fuming|vapour-filled] basins
    with [{sky} vapour|boiling fog|heavy fumes] [pooled|lying] over {share} of it
    [wrapped|hidden|smothered] in [{sky} vapour|boiling {sky} cloud]
    * where vapour pours downhill like water
    * where metal frost forms on the peaks
    * lit mostly by the lightning in its own steam
    * whose clouds are what is left of its oceans

1+  2+      0-2  0    frost
    of [{ground} dunes|wind-carved stone|gravel plains] and [dry canyons|bare ridges|old craters]
    of [{ground} grit|split boulders|shingle] and [long shadows|dust|scarps]
    * too dry for snow
    * where the cold splits stones with a sound like gunfire
    * without so much as a frost
1+  2+      0-2  1-2  frost
    of [{ground} gravel|{ground} dunes|bare hills|scoured rock] and [blue ice|old snow|frozen lakes]
    with [ice|old ice|glaciers] over {share} of [it|its surface]
    [streaked|dusted|patched] with [frost|thin snow|rime]
    * whose few lakes are solid to the bottom
    * where the wind mixes sand with old snow
    * crossed by a few dying glaciers
1+  2+      0-2  3-7  barren
    of [bare highlands|{ground} crags|rock spires|snowfields] and [solid seas|glaciers|crevasses]
    with [ice|solid seas|ice sheets] over {share} of [it|its surface]
    where [glaciers|rivers of ice] [grind through|spill from|bury] {ground} [hills|mountains]
    * whose old coastlines show through the ice
    * whose waterfalls hang like organ pipes
    * where the waves froze as they broke
    * whose snow squeaks like cork underfoot
1+  2+      0-2  8+   barren
    with [ice|frozen ocean] over {share} of [it|its surface]
    of [pressure ridges|trapped icebergs|crevasses] and [blue ice|blown snow|glare ice]
    * whose ice booms and groans all night
    * glazed and cracked like an old plate
1+  2+      A-C  0    desert
    of [fused sand|{ground} rock|baked clay] and [salt|glassy plains|cracked ridges]
    * where a dropped tool is soon too hot to lift
1+  2+      A-C  1+   barren
    whose [seas have|water has] [boiled|risen] into [endless cloud|a roof of steam|white fog]
    of [salt terraces|{ground} crags|boiling mud|geysers] and [steaming basins|scalding fog]
    with steam [lying|rolling|pooled] over {share} of [it|its surface]
    where {ground} [peaks|ridges|uplands] [rise out of|stand above] the steam
    * where the rain boils away before it lands
    * that carries its seas overhead, as cloud
    * whose rivers run only as vapour
    * where steam shrieks from every crack in the ground
    * whose old seabeds lie white under the steam

1+  2+      3-9  0    desert
    of [{ground} dunes|salt flats|banded mesas|shingle] and [dry canyons|cracked clay|bare ridges]
    of [{ground} sand|wind-polished stone|gravel plains] and [dead rivers|old craters|dust]
    * where the dunes sing when they slide
    * with seashells in its rocks and not a drop to drink
    * whose dunes bury a road in a season
1+  4+      3    1-2  steppe
    of [tundra|thin snow|frosted gravel|lichen] and [frozen lakes|bare hills|icy tarns]
1+  4+      3    3-8  green
    of [tundra|snowfields|{foliage} moss|bare fells] and [pack ice|icy seas|frozen bays]
    with [ice-choked|slushy|half-frozen] seas over {share} of it
    * where a whole summer's growth is an inch of {foliage} moss
1+  2+      3    1-8  barren
    of [{ground} gravel|thin snow|frost-split rock] and [frozen shores|grey ice|icy shallows]
    with [ice|ice and slush] over {share} of [it|its surface]
1+  2+      3    9+   sea
    of [drifting floes|pack ice|flat-topped bergs] and [black water|freezing fog|slush]
1+  2+      9    1-8  barren
    with [steaming|scalding|near-boiling] water over {share} of it
    of [baked rock|{ground} hills|mud pots|salt crusts] and [steaming shores|scalding shallows]
    * where an egg can be cooked in the sea
    * whose shallows are slick with heat-loving slime
1+  2+      9    9+   sea
    under [towers of steam|endless hot rain|scalding fog]
    * too hot to swim in

1+  2+      4-8  A+   sea
    with [no land|no shore|nothing but waves] [anywhere|on any chart|in any direction]
    of [long swells|deep water|slow currents] and [towering cloud|hidden shoals|empty horizons]
    * with nowhere to plant a flag
    * whose swells circle the globe unchecked
    * whose highest peaks are shoals
1+  2+      4-8  9    sea
    with [only a tenth|very little] of it [above the waves|dry land]
    of [long swells|open water|deep channels] and [scant land|lonely coasts|wave-cut cliffs]
    * where nobody is ever out of earshot of the surf
1+  2-3     4-8  1-2  barren
    of [{ground} dust|stony plateaus|dry rifts] and [salt lakes|shrinking lakes|bitter pools]
    * whose lakes are ringed with the marks of larger ones
1+  2-3     4-8  3-8  barren
    with [lifeless|still|salty|clear] seas over {share} of it
    of [naked hills|{ground} mesas|scoured plains|old craters] and [still seas|stony shores]
    * where nothing grows above the tideline
    * whose seas lie as flat as mirrors
1+  4+      4-6  1-2  steppe
    of [{foliage} prairie|heath|tussock|{ground} downs] and [far-flung lakes|boulders|gullies]
    with [lakes|open water] on only {share} of it
    * where every trail ends at a lake
    * where the wind can be watched coming for an hour
1+  4+      7-8  1-2  steppe
    of [thorn scrub|{foliage} savannah|{ground} dust|dry grass] and [oases|bitter lakes|waterholes]
    * where the herds trek from one waterhole to the next
1+  4+      4-6  3-5  green
    of [{foliage} forests|grasslands|broad valleys|moors] and [slow rivers|quiet seas|bare hills]
    where {foliage} [woods|plains|hills] [run down to|give way to] [the sea|stony shores]
    of {foliage} [forest|country|meadows], {share} of it [sea|under water]
    * where the morning mist lies in the valleys like milk
    * whose woods close over a path in a year
1+  4+      7-8  3-5  green
    of [savannah|{foliage} jungle|{ground} plains|reed beds] and [shallow seas|muddy rivers|swamps]
    with [shallow|tepid] seas over {share} of it
    * where the insects are louder than a ship's drive
1+  4+      4-6  6-8  green
    of [wide oceans|grey seas|long tides|rain] and [{foliage} forests|wooded coasts|sea cliffs]
    with {foliage} [woods|hills|shores] and {share} of it [sea|ocean|under water]
    of [fog-bound capes|{foliage} headlands|wet moors] and [deep water|rolling surf]
    * whose tides run far up every river
    * where it has always just stopped raining
1+  4+      7-8  6-8  green
    of [wide oceans|lagoons|long beaches|heavy rain] and [{foliage} jungle|swamps|steaming forest]
    with [tropical|tepid] seas over {share} of it
    where {foliage} [jungle|forest] [runs down to|overhangs] the surf
    * where vines cross a road overnight
    * whose tides glow in the dark
""")
