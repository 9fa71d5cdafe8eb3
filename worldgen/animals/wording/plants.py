"""Plants. The words before each colon make names, so they and their order are frozen."""

from worldgen.animals.phrases import Book

FORMS = Book("""
living forest/jungle
    tree: A [buttressed|hollow|spiral-trunked] tree that stands clear of the canopy
    vine: A climber as thick as [a wrist|a thigh], which links tree to tree
    bracket: A shelf fungus broad enough to [sit|camp] on
    fern: A fern whose fronds [curl up at a touch|unroll audibly at dawn]
    orchid: A rootless flower that hangs from high branches
living clear/prairie
    grass: A [head-high|wiry|feathery] grass that grows in rings
    thistle: A lone spike, visible for miles
    gourd: A creeper with fruit like [cannonballs|lanterns|flasks]
    clover: A low carpet that closes ahead of a walker's feet
living river/swamp/marsh
    reed: A hollow reed that [hoots|whistles] in the wind
    lily: A floating pad that will bear [a child|a pack|a careful adult]
    willow: A stilt-rooted tree that shifts a few paces each year
    sedge: A sharp-edged sedge that builds its own islands
living beach
    palm: A leaning stem with one great leaf
    samphire: A fleshy, jointed herb of the tideline
living rough/broken/mountain/chasm/volcano/crater
    pine: A wind-bent dwarf tree, older than it looks
    heather: A springy shrub that flowers all at once
    rosette: A ring of woolly leaves, wedged in a crack
    briar: A tangle that pours down slopes like wire
living ruins
    ivy: A creeper that holds up the walls that it has broken
    nettle: A rank weed that marks where people lived
living tundra/snowfield/ice
    moss: A cushion that makes its own warmth, and melts itself a hollow
    bloom: A [pink|green|violet] stain that spreads through the frost
living/arid desert
    barrel: A ribbed, leafless cask, mostly underground
    thorn: A grey bush that looks dead, and is not
    tumbler: A ball of twigs that rolls until it finds damp
living sargasso/shallows/sea_surface/depths
    kelp: A strap-leaved weed, [fifty|a hundred] metres long
    wrack: A weed that floats on bladders the size of [fists|heads]
    sail: A drifting plant that raises one leaf to the wind
    lace: A floating mesh, fine as a net curtain
!living sargasso/shallows/sea_surface/depths
    scum: A [rainbow|leathery|wrinkled] skin on the swell
    float: A raft of hollow beads that click together
    streamer: A slick ribbon that hangs down out of sight
arid !shallows/sea_surface/depths
    lichen: A crust that spreads a finger's width in a lifetime
    pebble: A plant that passes for a stone, with a window on top
    taproot: A tuft of bristles over a root [ten|thirty] metres deep
    wort: A waxy button that opens for an hour at dawn
frozen !shallows/sea_surface/depths
    lens: A black bud under a clear dome, which it grows to trap the light
    felt: A dark mat that lives just under the surface
    needle: A brittle spike that leans towards the sun
    dish: A shallow mirror with a single bud at its focus
    stain: A coloured band that grows inside translucent stone
scalding !shallows/sea_surface/depths
    chimney: A mineral tube that draws cooler air up from its roots
    parasol: A white cap on a stalk, living in its own shade
    mat: A rubbery sheet in bands of orange and red
    wire: A thicket of metallic stems that tick in the heat
chemical !shallows/sea_surface/depths
    spar: A branching crystal that grows towards lightning
    sponge: A porous mound that breathes in and out
    fan: A sheet of glassy ribs, set across the wind
    bladder: A cluster of tethered, swaying balloons
    coral: A knee-high maze of stony tubes
    candle: A waxy column that drips upon its own roots
""")

VIRTUES = Book("""
any
    lantern: It glows for hours after it is bruised, brightly enough to read by
    razor: Its edges cut cloth and suit fabric; 8+ on 2D passes through a patch unharmed
    dyer's: It yields a fast [crimson|indigo|gold] dye, worth Cr[40|90|150] a kilogram
    pilot's: It lines up with the magnetic field, and serves as a compass
    popping: It bursts when disturbed, and can be heard [a kilometre off|by everything nearby]
    miner's: It thrives only over [copper|silver|uranium] ore
    tinker's: Its sap sets hard in a minute, and will patch a suit or a hull
    creeping: It grows over anything left beside it for a night
    rope: Its fibres are stronger than anything in a ship's locker
    prophet's: It shrinks into itself some hours before bad weather
    ghost: It is nearly invisible by day, and plain in ultraviolet
    rust: Its dust corrodes [steel|aluminium|contacts], and should be kept out of a ship
    century: It fruits once in a lifetime, and collectors pay Cr[500|2,000] for the seed
    burr: Its seeds cling to everything, and customs officers look for them
living
    fever: A tea made from it breaks most fevers in a day
    sleeper's: Its scent brings on sleep; a throw of Endurance or less on 2D keeps one awake
    bread: Its pith can be baked, and one plant feeds a person for [a day|a week]
    blister: Its juice raises welts, for DM −1 on handiwork for 1D days
    brewer's: It ferments where it stands, and animals come a long way for it
    widow's: It is easily taken for an edible kind, and does 3D hits if eaten
    surgeon's: Its pulp stops bleeding, and keeps a wound clean
    pepper: Dried and ground, it is a spice worth Cr[30|60|120] a kilogram
    dreamer's: Chewing it gives vivid visions, and it is banned on many worlds
    warden: Biting things avoid it, and anyone rubbed with it
    tinder: It burns fiercely even when wet
    honey: It drips a syrup that draws every small creature about
arid
    well: It stores a litre or two of drinkable water
    lazarus: A splash of water brings it into flower within minutes
frozen
    ember: Crushed, it gives off heat for an hour
    glass: It shatters at a warm touch, into splinters that work through gloves
scalding
    salamander: It can be woven into cloth that no flame harms
    kettle: It holds scalding sap under pressure, for 1D hits to whoever breaks it
chemical
    battery: It holds a charge, and a few in series will run a radio
    vitriol: It weeps an acid that etches visors
    breath: It gives off oxygen as waste, enough to stretch a tank by an hour
""")
