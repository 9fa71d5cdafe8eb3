"""What a world's animals look like."""

# ruff: noqa: E501 (one wording to a line)

from worldgen.animals.phrases import Book
from worldgen.prose.wording import pool, table

NO_SURFACE = pool("""
    An asteroid complex has no surface to cross, and no life but what people bring.
    Nothing lives wild among these rocks, unless it came as a stowaway.
    There is no open ground here, and so no wildlife.
""")

LIVES = Book("""
airless
    Nothing lives here. The dangers are the ground, the light and a traveller's own suit.
    With no air there is no life, and whatever moves is falling or was built.
    No survey has found so much as a spore. What a party meets is the place itself.
    The surface is sterile, and keeps every mark that was ever made on it.
    There are no animals, though a long walk in a suit makes people see them.
    Life never began here. Travellers have only rock, dust and each other to fear.
living
    Life is old here, and has filled every corner.
    All the larger animals descend from [one survivor of an ancient impact|a single burrowing ancestor|one kind of tide-pool crawler].
    The first survey listed [four|six|nine] hundred species, and stopped for want of time.
    Native flesh is [nourishing, if dull|safe to eat only when well cooked|filling, but lacks half of what people need].
    The wildlife looks familiar from a distance, and less so with every step.
    Earthly stock has never competed well with the native life.
    Life here is [noisy|quick to breed|slow to mature], and the line between plant and animal is not always kept.
    Fossils show that life here has twice been all but wiped out.
    The surveyors' field guide is [confident, and often wrong|mostly blank pages|the work of one patient woman].
    Predators here are [few and bold|many and wary], and their prey has learned to match.
    Almost every creature lives in partnership with some plant.
    The native life looks half designed, and some believe that it was.
    Animals here are [curious about|indifferent to|alarmed by] people, whom they cannot place.
    Life came ashore late, and still seems to be trying things out.
frozen
    Life is sparse and slow, and runs on [alcohols|glycols|oils] that do not freeze.
    The food chain starts with films that grow inside sunlit stone.
    What lives here spends most of its time dormant, and wakes hungry.
    Life began on a warmer world than this one now is, and a little of it has held on.
    Animals are few and very long-lived. Human warmth burns them, and draws them.
    All life depends on a few warm cracks in the crust, and travels far between them.
    Creatures here are as cold as their surroundings, and invisible to heat sensors.
    A meal lasts an animal here for months, and it will go a long way for one.
    The first survey reported no life, having taken it for rocks.
    Flesh from this world melts indoors, and smells of [ether|almonds|ammonia].
arid
    Life is thinly spread, and every creature hoards its moisture.
    The animals live on hardy crusts and on each other, and waste nothing.
    A richer age left these few survivors, most of which stay hidden.
    Most life is underground, and comes up only to feed.
    Creatures here can dry out for years and revive. A traveller is mostly water, and they can tell.
    The country looks dead until one sits still for an hour.
    Every animal here is armed or hidden, for there is never enough to eat.
    Life keeps to scattered pockets, and crosses the barrens between them at a run.
scalding
    Life here is built on [silicones|heat-proof waxes|mineral fibres], and would set solid in a ship's cabin.
    The food chain starts with mats that feed on hot minerals.
    Life arose in boiling springs, and has never needed to cool down.
    The few animals keep to the shade, and treat a cooled suit as a marvel.
    Nothing here rots: it bakes, and is eaten later.
    Animals here are too hot to touch, and a captured one dies of cold.
    The heat makes everything quick: creatures hatch, breed and die within weeks.
    Life survived the warming of this world by changing almost past recognition.
chemical
    Life here breathes [sulphur compounds|chlorine|hydrogen], and oxygen is poison to it.
    The native life shares no chemistry with ours. It cannot digest people, but does not know that.
    Surveyors argued for years over whether these things are alive.
    Creatures here grow as much like crystals as like flesh, and crumble in ship's air.
    The food chain starts with a scum that forms in the clouds and settles.
    No specimen has ever survived the trip offworld.
    The air that would kill a traveller is food and drink to everything here.
    Animals here take in metal as ours do salt, and follow vehicles hopefully.
    Life here stores its energy as [metal salts|tars|unstable nitrates], and carcasses should be kept from flame.
""")

INHERITED = {
    "legs": Book("""
light
    [two|three|four|five|six]
heavy
    [six|eight|ten|twelve]
!light/heavy
    [three|four|four|five|six|six|eight]
"""),
    "skin": Book("""
living
    [fine scales|beaded skin|short quills|felted fur|downy plumes|bark-like hide|velvety skin]
frozen
    [hollow fur|quilted blubber|waxy down|shaggy filaments|foamy hide]
arid
    [waxed scales|pebbled hide|dew-catching bristles|papery layers of skin|horny rings]
scalding
    [ceramic scales|silvery foil|glass wool|chalky crust|enamelled skin]
chemical
    [glassy scales|tarry hide|metallic bristles|slick resin|graphite flakes|crystalline fur]
"""),
    "eyes": Book("""
any
    [three|four|five|six] eyes
    a ring of small eyes
    eyes on stalks
    one band-shaped eye
dim
    huge black eyes
    heat-sensing pits
    eyes that shine like a cat's
glare
    slit eyes under heavy brows
    mirrored eyes
dense/chemical
    sonar domes in place of eyes
"""),
    "blood": Book("""
any
    [blue|green|amber|violet|milky|black|clear|orange] blood
    [two|three|five] hearts
    jaws that close sideways
    a brain in the [chest|hips]
    breathing holes along the flanks
    a skeleton like basketwork
    a mouth under the chest
"""),
}

KINSHIP = Book("""
any
    The common plan is {legs} limbs, {eyes} and {blood}, under a covering of {skin}.
    Nearly everything has {skin}, {eyes} and {blood}; what walks does so on {legs} legs.
    Large or small, the animals share {eyes} and {blood}, and most have {legs} limbs and {skin}.
    A visitor first notices the {skin}, then the {legs} limbs. All of them also have {blood}.
    From the least to the greatest they have {eyes}, {skin} and {legs} limbs, or the stumps of them.
""")

ADAPTATIONS = Book("""
any
    Most are [active at dusk|short-sighted|deaf, and sensitive to the least tremor].
    All have [three|four] sexes, which makes their courtships long.
    They never stop growing, and the oldest are the stuff of stories.
    Lost limbs grow back, not always in the same place.
    They signal with [scent|flushes of colour|drumming|faint electric pulses].
    The young [are budded off|hatch from buried cases|ride inside a parent|start life rooted].
light
    Low gravity lets them grow tall and spindly.
    They weigh so little that most move in long bounds.
heavy
    Under this gravity all are squat, and none jumps.
    A fall can kill here, so they are thick-boned and careful.
thin
    The thin air gives them enormous chests.
    Sound carries badly, so they feel for footsteps instead.
dense
    In the dense air their calls carry for miles.
    The thick air lets even heavy ones glide a little.
tainted
    They strain the tainted air through combs, which they clean constantly.
wild
    They pass the worst of the year sealed in cocoons, and are met between times.
    To outlast the violent seasons they dig deep and sleep.
flares dim
    They sense a flare coming, and a wise traveller hides when they do.
glare
    Their backs fluoresce, to shed the star's ultraviolet.
""")

# A noun for one member of the family, and then what all its members are or do.
BUILDS = Book("""
browsers
    barrel-bodied plodder: are barrel-bodied plant-eaters
    long-necked browser: reach their food with long necks
    humpbacked ambler: carry their reserves in a hump
    shovel-faced forager: scrape up their food with flat faces
    slab-sided trotter: are tall, narrow and nervous
    trunked browser: feed with a [forked|coiled|bristly] trunk
    {legs}-legged dome: are domes that feed from underneath
    two-headed browser: have a feeding head and a watching head
    sail-backed ambler: [bask|signal] with a sail on the back
    woolsack of a beast: are shapeless, patient plant-eaters
    rake-jawed cropper: comb up their food with jaws like rakes
    high-rumped digger: feed with their heads down holes
    tortoise-like trundler: trundle from meal to meal, and are quicker than they look
    long-bodied undulator: graze in a rippling line, like huge caterpillars
browsers light
    stilt-legged strider: stalk about on legs like poles
    spring-heeled hopper: cover the ground in slow hops
browsers heavy
    low-slung crawler: graze with their bellies on the ground
stalkers
    {legs}-legged runner: are lean hunters, mostly leg
    wedge-headed prowler: hunt with their heavy heads held low
    sinuous hunter: are long, low hunters that pour over obstacles
    mantis-like stalker: hunt upright, with the forelimbs folded
    hunched loper: are hunters with huge shoulders
    flat-bodied sidler: hunt sideways, and fit into any crack
    long-armed knuckler: are hunters that go on their knuckles
    whip-necked hunter: strike from a distance with a coiled neck
    bat-eared listener: hunt by ear, with the head cocked
    cat-like slinker: are soft-footed hunters that never seem to hurry
    scissor-legged sprinter: are stiff, angular hunters
    hoop-backed bounder: hunt in a series of arching rushes
creepers
    segmented scuttler: are segmented, and eat what others leave
    round-backed shuffler: shuffle about after scraps
    long-snouted rooter: poke long snouts into everything
    spidery climber: are spidery opportunists
    nimble-fingered scrounger: have clever fingers and no shame
    slug-like creeper: creep on a single foot, eating as they go
    {legs}-armed starfish: are like walking starfish, and will eat anything
    baggy waddler: are baggy scroungers that can double in size at a meal
    beetle-like bustler: bustle everywhere, tasting things
    ape-like rummager: sit up to inspect whatever they have found
    many-whiskered burrower: come up from below wherever there is food
waders
    paddle-limbed wallower: haul themselves out of the {sea} on paddles
    newt-like slitherer: slither between {sea} and land
    crab-like wader: walk in and out of the {sea} without noticing
    sleek diver: are sleek in the {sea} and clumsy out of it
    toad-like squatter: squat at the surface with only their nostrils out
    raft-backed paddler: float like rafts, and beach themselves to breed
swimmers
    ribbon-shaped swimmer: ripple through the {sea} like ribbons
    jet-driven swimmer: swim backwards by jet
    broad ray: fly through the {sea} on broad fins
    {legs}-finned swimmer: row themselves along on {legs} fins
    corkscrew swimmer: swim by spinning
    blunt-headed eel: are eels, more or less
    bell-shaped swimmer: are pulsing bells with a hard core
    arrow-shaped darter: hang motionless in the {sea}, and then are elsewhere
    chain-bodied swimmer: are chains of linked bodies that swim as one
    disc-bodied sculler: scull through the {sea} on edge, like coins
fliers
    gasbag: float on bladders of gas
    kite-like glider: ride the wind like kites
    silk-trailing drifter: hang from the wind on long threads
    dart-shaped jetter: fly in spurts, on jets of gas
fliers !scant
    leather-winged flier: fly on wings of bare skin
    four-winged darter: hover and dart on two pairs of wings
    disc-shaped flier: fly by rippling the rim of a disc
    whirling flier: spin through the air like winged seeds
fliers thin
    gossamer-winged soarer: need vast, frail wings in this air
fliers dense
    stub-winged flier: swim through the thick air on stubs of wings
sitters
    rooted polyp: root themselves when young, and wait
    barnacle-like cone: cement themselves down for life
    stalked cup: are cups on stalks, easily taken for plants
    living mat: lie flat, and look like what they lie on
    fan-like sitter: spread themselves like fans, and fold when touched
    boulder-like lump: give up moving when grown, and pass for stones
    tube-dweller: live in tubes of their own making
""")

COLOURS = Book("""
any
    slate-grey
    dun
    charcoal
    bone-white
    rust-red
    ochre
living
    olive
    tawny
    plum-coloured
    russet
    blue-black
    moss-green
    cream
    chestnut
frozen
    smoke-blue
    ivory
    sooty
    lilac
arid/scalding
    sandy
    brick-red
    silver
    copper
chemical
    sulphur-yellow
    verdigris
    iridescent
    violet
    translucent
""")

# By kilograms.
SIZES = table("""
1
    a rat
    a squirrel
    a pigeon
    a crow
3
    a cat
    a hen
    a rabbit
    a duck
6
    a fox
    a goose
    a hare
    a terrier
12
    a badger
    a swan
    a spaniel
    a lynx
25
    a collie
    a goat
    a porcupine
    a beaver
50
    a wolf
    a sheep
    a leopard
    a mastiff
100
    a boar
    a large man
    a stag
    an ostrich
200
    a lion
    a pony
    a donkey
    a gorilla
400
    a horse
    a bear
    a camel
    an elk
800
    a bull
    a bison
    a carthorse
1600
    a hippo
    a ground car
    a rhino
3200
    an air/raft
    a young elephant
    a van
6000
    an elephant
    a truck
12000
    a bus
    a cabin
24000
    a ship's launch
    a railway carriage
30000
    a whale
    a barge
36000
    a house
    a trawler
40000
    a ship's boat
    a barn
44000
    a great whale
    a pinnace
""")

# Each gives the whole picture, since a brief or an encounter shows an animal away from its table.
# A frame that calls attention to itself is noticed the second time, so there are many.
LOOKS = pool("""
    a {colour} {build} with {parts}
    a {build} with {parts}
    a {colour} {build} the size of {like}, with {parts}
    a {build} about as big as {like}, with {parts}
    this {build} has {parts}
    this is a {colour} {build}, with {parts}
    a {build} with {parts}, {colour} [above and pale below|when adult|about the head|in patches]
    a {build} with {parts}. [The young are|Only the old are|The largest are|Most are] {colour}
    a [stocky|slender|gaunt|lumpish|graceful|ungainly|handsome], {colour} {build} with {parts}
    a {build}, [oddly lopsided|nearly all head|all angles|smooth as a pebble|loose in its skin], with {parts}
    a {colour} {build} that grows to the size of {like}. Adults have {parts}
    a {build}, mostly {colour}. At close quarters it proves to have {parts}
    a {build} with {parts}, [hard to see against anything|conspicuous against anything not] {colour}
    a {colour} {build}, easily known by {parts}
    a {build} that has {parts} from [birth|its first year|an early age]
    from a distance, a {colour} [lump|smudge|shape]; nearer, a {build} with {parts}
    a {build} that nature has given {parts}
    the survey's [sketch|plate|one picture] shows a {colour} {build} with {parts}
    [imagine|picture] a {build} the size of {like}, and add {parts}
    a {build} with {parts}, which turns {colour} [when alarmed|as it ages|after a meal|in the breeding season]
    a [plain|drab|shabby|glossy] {build}, remarkable only for {parts}
    a {build} a little [heavier|lighter] than {like}, with {parts}
    one of the [commoner|rarer|better-known] kinds of {build}, with {parts}
    a {colour} {build}. Look for {parts}
    an [ugly|elegant|unlikely] {build} with {parts}, and no other ornament
    a {build} with {parts}, and {colour} [streaks|speckles|bands|blotches]
    a {build}, {colour} on one side only, with {parts}
    a {build} with {parts}, more or less {colour}
    anything {colour} here with {parts} is probably this {build}
    a {build} with {parts}, {colour} in life and grey in death
    a {colour} {build}, told from its relatives by {parts}
    a {build}, [larger|smaller|heavier] than it first appears, with {parts}
""")

WEAPONS = Book("""
hooves walker !still
    [splayed|sharp|flinty|broad|cloven|iron-hard] hooves
    a [vicious|sudden|sideways] kick
hooves !walker !still
    [bony|horn-edged|club-like] limbs
hooves still
    [stamping|club-ended|knobbed] stalks
horns
    [spiral|swept-back|forked|stubby|lyre-shaped|hollow] horns
    a [single|crooked|saw-edged] horn
    a [crown|ridge|collar] of spikes
teeth
    [chisel|needle|peg-like|shearing|interlocking|glassy] teeth
    a [hooked|crushing|serrated] beak
    [upcurved|crossed|blunt] tusks
    a [rasping|lamprey's|three-cornered] mouth
claws
    [hooked|digging|sheathed|sickle|comb-like|long] claws
    [heavy|slender|mismatched] pincers
thrasher
    a [clubbed|whip-like|spiked|flat, heavy] tail
    [flailing|knotted|muscular] [tentacles|tendrils]
stinger
    a [barbed|hidden|dripping] sting
    venomous [spines|spurs|whiskers]
blade
    a [razor-edged|knife-like|folding] [spur|crest|jaw]
pike
    a [lance of a snout|harpoon tongue|spike as long as itself]
broadsword
    [a great scything limb|a tail like a cleaver|a long, edged bill]
body
    [a tube that spits darts|quills that it can fire|a gland that shoots pellets]
""")
ARMOUR = Book("""
jack
    a [thick|leathery|deeply folded|scarred] hide
    a double thickness of {skin}
mesh
    [interlocking|overlapping] [rings|studs] of bone
cloth
    a [fibrous|felted|rubbery] hide that stops bullets
battle
    a shell like [hull plate|a strongbox]
reflec
    a mirror-bright back
ablat
    a crust that flakes away under fire
""")
FEATURES = Book("""
any
    a [fan|fringe|pair|beard] of feelers
    a [scarlet|yellow|blue|pulsing] throat sac
    false eyes on its [back|flanks|rear]
    a [tattered|stiff|folding] frill
    [stripes|patches|ridges|rosettes] of [darker|paler] {skin}
    a [row|cluster|spiral] of [warts|pale spots|vents|knobs]
    a [mournful|startled|smug|sleepy] look
    a smell of [vinegar|burnt sugar|wet rope|cloves|hot metal|old cheese]
    a [dark|white|orange] [stripe|bib|saddle|blaze]
    a [long|forked|sticky|black] tongue
    a [drooping|bristling|lopsided] crest
    a crust of [parasites|smaller lodgers|grit]
    [wrinkled|bulging|pouched] cheeks
dim/depths
    a line of glowing [dots|bars|rings]
cold
    [rolls of fat|a ruff stiff with frost]
hot
    [cooling vanes|a parasol of skin]
""")
