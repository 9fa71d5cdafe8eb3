"""What animals do. Each wording is a sentence."""

from worldgen.animals.phrases import Book
from worldgen.prose.wording import pool

FEEDING = Book("""
filter
    It fouls intakes, and has to be cut out of them
    It shuts tight at a touch, with whatever touched it inside
    It thrives where something is leaking, and so betrays the leak
    It sucks in whatever drifts past, and cannot tell a hand from food
    It combs its food from the current, and clamps shut on anything larger
    Its gullet holds years of [swallowed oddments|polished stones|lost gear]
    It feeds in slow gulps that can be [heard|felt] some way off
    It spreads a net of mucus, and hauls it in every few minutes
    Anything that brushes its fringe is pulled inside
intermittent
    It feeds for an hour and [dozes|stares|grooms] for five
    It eats only one kind of growth, and goes a long way to find it
    It ignores travellers until they come between it and its [food|young|bolt-hole]
    It follows the same round every day, to the minute
    It freezes when seen, and seems to think that this works
    It ferments its food, and is often unsteady
    It tends a patch of fodder, and weeds out what it dislikes
    It is curious, and will follow a party at a distance for [an hour|a day|days]
    It eats minerals to settle its food, and will lick a [hull|tool|suit] for them
    It [sleeps|rests] so soundly that people have sat on one
    It is placid, except [when moulting|near its nest|towards anything yellow]
    It feeds at [dusk|dawn|night], and hides for the rest of the day
    It chews with a noise like [gravel in a drum|a saw|slow applause]
grazer
    It feeds with its back to cover, and never far from it
    It will not feed where another has died, for a year afterwards
    It crops one kind of growth to nothing, and leaves the rest untouched
    It feeds all night, and stands stupefied through the morning
    It lets a party come within [ten|twenty|fifty] metres, and no nearer
    It stores a season's food as fat, and is hunted for it
    What it eats makes its flesh poisonous, and it does not bother to hide
    It travels a great circle, and is in each place on the same day every year
    It runs towards whatever startled it, and past
    It chews everything twice, and hears nothing while it does
    It hardly stops eating, even to give birth
    It bolts at [any shadow overhead|the hum of a motor|a glint of metal], and thinks later
    It is always on the move, since its food grows back slowly
    It feeds facing [into the wind or current|the sun|the way it came], and can be steered by
    It feigns injury to draw hunters from its young
    Small creatures ride on it, and give the alarm
    It flees in zigzags, and then comes back to look
grazer big
    It will go through an obstacle sooner than round it
grazer group
    The young keep to the middle, and the old are left at the edge
    They panic together, and trample or batter whatever is in the way
    They split in two when chased, and join again far off
    They take a day to pass a given spot, a few at a time
    They feed in line abreast, and leave a bare strip behind them
    One keeps watch while the rest feed, and all [scatter|wheel|vanish] at its signal
    They ring their young when threatened, weapons outward
    They follow [the oldest|the largest|a scarred old leader], and mill about if it falls
    They keep in touch by a constant [humming|clicking|flickering]; when it stops, something is near
    They mistake any large craft for a leader
    Rivals settle rank by [shoving|staring|display], and notice nothing else meanwhile
grazer alone
    It is a stray, and will attach itself to any party that does not drive it off
    It meets others of its kind once a year, and reluctantly
    It is an old outcast, and short-tempered
grazer walker
    Its trails are the easiest way through this country
    It kneels to feed, and is slow to get up
grazer sea
    It strains the drifting pasture near the surface
    It follows the blooms, rising by night and sinking by day
grazer !living land
    It rasps a living film off the [stones|ground], and leaves it polished
    It digs for buried crusts, and pits the ground for miles
gatherer
    It caches food, and anything [shiny|blue|that ticks]
    It turns over everything it finds, luggage included
    It will trade: take something, and leave a [pebble|shell|dead grub] in its place
    It cracks hard food with a favourite stone
    It begs shamelessly once it has been fed
    It can work a [latch|zip|screw cap] after seeing it done
    It carries its larder in a pouch, and drops it to escape
    It robs nests, and is mobbed wherever it goes
    It samples everything once, and remembers what made it ill
hunter
    It takes small prey when it can, and forage when it must
    It tests a party for a straggler, and gives up if there is none
    It tracks by [scent|vibration|warmth], slowly, and does not lose a trail
    It lets larger animals flush its prey, and treats travellers as such
    It attacks only what is smaller than itself, and judges by height
    It patrols a range, and marks the bounds with [scrapes|a bitter oil|remains]
    It raids by night, and comes back to any place that has fed it
    It plays with its catch, and often loses it
eater
    It eats whatever is in front of it, [seals and cables|boots and straps|packaging] included
    It must eat its own weight every few days, and has no time for fear
    It bites first, and spits out what proves to be equipment
    It can be turned aside by throwing it almost anything
    It strips one place bare, and moves to the next
pouncer
    It strikes at whoever bends down
    It lets a party pass once, and is waiting on the way back
    It kills with one blow and hides until the others have gone
    A patch where nothing else feeds is the only sign of it
    It waits for days in one spot, and gets one rush
    It matches its background so well that only its shadow shows
    It strikes at the last in a line
    It closes in only while its prey looks away
    If its first blow fails it retires, as though nothing had happened
    It lies up near [a carcass|a resting place|a narrow way], and takes what comes
    It drags its kill to a larder, not always dead
pouncer land !flyer
    It [drops from a ledge|bursts from a scrape in the ground] without a sound
chaser
    It keeps just out of range until its prey stops to rest
    It cripples several in one rush, and returns to them at leisure
    It gives up at the edge of its range, as if at a wall
    It cuts corners, and is waiting where its prey was going
    It follows a trail days old, and is in no hurry
    It comes out of the sun
    It runs its prey to exhaustion, however long that takes
    It cannot resist anything that flees, and is puzzled by what stands still
    It is very fast for a minute, and then must rest
    It wounds its prey once, and follows until it drops
    It paces a moving craft for miles, waiting for it to tire
    It picks one victim at the start, and passes others to reach it
    It drives its prey towards dead ends that it knows
    It hunts at [dawn|dusk|noon], when its prey sees worst
chaser group
    They call to each other as they close in, and fall silent just before the rush
    They break off if the leader is killed
    They hunt in relays, with fresh ones waiting ahead
    One shows itself while the others circle behind
    They quarrel over a kill, which gives a second victim time to leave
    They spread out in a crescent, and close the tips
trapper
    It strings [sticky|barbed|nearly invisible] lines, and feels for a tug
    It builds a funnel that is easy to enter
    Its snares outlast it, so not every one is tended
    It spreads a glue that sets when struggled against
trapper land walker
    It digs a pit, and roofs it with a crust that bears only its own weight
siren
    It copies the last sound that it heard, voices included
    Its lure is a smaller animal, which it keeps alive for the purpose
    It looks like a safe place to rest
    It dangles a lure that looks like [a small, hurt animal|something good to eat|a lamp]
    It mimics distress calls, and has learned some from travellers
    Its scent makes prey calm and curious
    It shows slow, shifting patterns from which it is hard to look away
    It plays dead, and eats the scavengers
    It gives off a pulse that radios pick up as a beacon
killer
    It clears its range of everything larger than itself
    It gives no warning, and does not stop to feed
    It goes for the largest of a party first
    It leaves its kills on show, to mark a border
    It comes towards the sound of a fight
    It withdraws when hurt, and returns after dark
    It attacks anything that moves, hungry or not
    It kills far more than it eats, and scavengers trail it
    Wounds only enrage it
    It takes [engines|lights|voices] for a challenge
    Everything else falls quiet when it is near
    It remembers whoever hurt it, and follows
hijacker
    It lets others make the kill, and then takes it
    It has learned that gunfire means a meal
    It will take a catch out of a person's hands
    It harries other feeders until they disgorge
    It shadows a hunter all day, just out of reach
intimidator
    It swells to twice its size to scare others off their food
    Its charge is nearly always a bluff
    It copies the threat of a far worse animal
    It [shrieks|rattles|flashes] until the owner of a meal gives up
    It edges closer and closer, staring, and leaves if stared back at
carrion-eater
    It arrives within an hour of any death
    It follows the wounded, politely
    It nips anything that keeps still, to see whether it is dead
    It hides carcasses to ripen, and guards the place
    It feeds from the inside, so that a carcass may seem to stir
    Its bite festers unless it is cleaned at once
    It gorges until it can barely move
    Where it gathers, something is about to die
reducer
    It eats what even scavengers leave, bone and shell included
    It dissolves its food first, and its spittle pits [plastic|metal|glass]
    It cleans a carcass to nothing overnight
    It is drawn to [leather|rubber|insulation], and ruins it
    It lives on droppings, and trails whatever makes them
    It packs scraps into balls, and hides them for its young
    It will clean a wound, if the patient can bear it
""")

# True of any animal that moves. There are enough for each terrain to have a run of its own.
QUIRKS = pool("""
    It gives one warning, a [hiss|shudder|click], and never a second
    Its bite numbs a limb for 1D hours
    It can be smelled long before it is seen
    It fouls any supplies that it cannot carry off
    A wounded one calls 1D others, which come within minutes
    It backs away from fire, and from nothing else
    It is blind, and finds its way by [echoes|touch|warmth]
    It will not approach a party that keeps close together
    It is harmless until it is cut off from its way of escape
    Its young are left alone all day, and the parent returns at dusk
    It heals so fast that a wound closes while one watches
    It shams death when hurt, and gets up behind whoever walks past
    It does not show on heat scanners
    Its blood stains, and others of its kind attack whatever is stained
    It hears a powered weapon charging, and reacts first
    It is active for two hours a day, and helpless for the rest
    A sudden light holds it still for a round
    Its skull is so thick that a shot from the front does half damage
    It drives off a worse animal, and a camp near one is a safe camp
    It falls silent and hides a day before bad weather
    It keeps to the same paths, and is easily avoided by anyone who knows them
    It follows whatever it first sees on hatching
    It abandons any young that have been handled
    It goes for the face
    It holds on when it bites, and has to be prised off
    It can tell a person who is ill, and will not leave them alone
    It spits, accurately, to [three|five|ten] metres
    It has one mate, and starves itself if that one dies
    The old ones go off alone, and are twice as dangerous
    It carries its young in its mouth, and cannot bite while it does
    Its shed spines work their way through a boot or a seal
    It takes a direct look as a threat
    It is quiet until it moults, and then attacks on any throw
    It brings food to its injured
    It can squeeze through any gap that will take its head
    It marks a stranger with scent, and thereafter ignores it
    It never uses the same shelter twice
    It is dying out, and a zoo would pay well for a pair
    Its cry carries for [five|ten|twenty] kilometres, and everything that hears it moves
    It sickens near running machinery, and keeps well away
    It gathers in hundreds to breed, and nothing can cross the place for a week
    It is slow to start and nearly impossible to turn
    Its organs lie in a ring, so that no one shot is sure to kill it
    It knows which way a gun points
    It teaches its young, and each district has its own tricks
    It leaves its first meal of the day half eaten, and comes back for it
    It sheds its {skin} in one piece, and the cast is often mistaken for the animal
    Its call is like [a creaking door|a cough|distant laughter|a dripping tap|tearing cloth]
    It is drawn to [lamps|warm engines|radio transmitters|music]
    Collectors offworld pay Cr[200|500|800|1,500] for a live one
    The sexes are so unlike that they were first listed as two species
    It can shed a limb to escape, and the limb fights on
    When frightened it lets out a [dye|stench|slime] that lasts for a week
    It changes colour with its mood, and [white|black|red] is the warning
    It lives [for a single year|for about a century|longer than anyone has kept records]
    Its young look like [pebbles|worms|another animal altogether], and are fiercely guarded
    It sleeps one half at a time
    It carries a parasite that will try a human host
    It dies within days in captivity, for no known reason
    It courts with gifts, and has been known to court [machinery|its reflection|surveyors]
    It grows restless some hours before a quake
    It goes rigid if its back is stroked
    A gland behind its head yields a [painkiller|fixative for scent|strong glue]
    It returns to where it was born to die, and the remains lie in heaps
    It cannot see anything that keeps still
    It repeats any rhythm that is tapped out to it
    The first survey called it harmless, and the second corrected this
    Its eggs are [perfect cubes|strung like beads|carried by the male], and travel well
    It keeps a smaller species as a groom
    It gives a mild electric shock when handled
    It has a blind side, and circles to keep strangers off it
    It swallows stones for digestion, and now and then one is a gem
    It turns out in numbers once in [seven|eleven|thirteen] years, and is scarce between
    It decorates itself with [debris|the remains of its meals|anything red]
    It starts life as a [burrower|parasite|rooted bud], and changes shape twice
    It faints when badly startled, and wakes in a temper
    It pairs for life, and the mate is never far away
    It homes unerringly, from any distance
    Its droppings are [explosive when dry|prized by perfumers|sought by smaller species]
    It closely resembles a harmless species, except from behind
    It yawns before it strikes
    It hums while it feeds, and stops when it is watched
    It is born pregnant, and so must never be let aboard ship
    It avoids straight lines, and will not cross a stretched rope
    It is soothed by the sound of [static|a human voice|a pump]
    It visits its dead, and moves them about
    It has never been seen to sleep
    It plays, and its idea of play does 1D hits
    Its moods follow the magnetic field, and grav drives upset it
    It leaves a trail that glows under ultraviolet for days
    One in a hundred is [jet black|pure white|twice the size], and the rest shun it
    It sneezes a cloud of irritant dust when cornered
    It learns faces, and holds grudges
    It can go a year without food, shrinking as it does
    It keeps feeding for some time after it is killed
    No two have the same markings, and they know each other by them
""")

# For animals and worlds of a kind.
CIRCUMSTANCES = Book("""
small
    It makes an affectionate pet until it matures
    It rolls into a ball when picked up
small land !still
    It nests in machinery
    It stows away in [boots|packs|air ducts], and is banned at several ports
big
    It scratches itself against hulls, to their harm
    A whole community of small things lives on its back
    Its [musk|marrow|oil] is worth Cr[1,000|2,000|4,000] offworld
    Old ones carry the scars of something larger
big walker !still herbivore
    It can be broken to carry loads, with patience
group
    They sleep in a heap, and take turns at the outside
    They will not leave an injured fellow
    They move as one, with no signal that anyone has found
living
    Its flesh is [excellent|edible, after two boilings|delicious and mildly poisonous]
    Its {skin} can be made into fine clothing
living peopled
    Locals think it bad luck to kill one
    There is a bounty of Cr[10|25|50] on it
    It appears on local [coins|inn signs|badges], much flattered
    Local children dare each other to touch one
empty
    It has never learned to fear people
flyer/triphibian !still
    It [sleeps|mates|hatches its young] in the air
    It flies into [intakes|windscreens|aerials], and pilots hate it
    It circles over anything unusual, and gives a party's position away
flyer/triphibian still
    It hangs in the air at the end of a silk tether
swimmer/amphibian !still
    It rides the bow waves of boats
    It leaps clear of the {sea} to shake off parasites
    Its sounding can be heard through a hull
cold land
    It can freeze solid, and thaw unharmed
    It huddles against anything warm, such as a tent
hot land
    It follows the shade of a rock round through the day
chemical
    It [fizzes|smokes|crumbles] where oxygen touches it
    It rings like a bell when struck
""")

# How an animal of any build lives in its terrain. No line stands under two.
OF_TERRAIN = Book("""
clear
    It can see a party coming for an hour, and has made up its mind by then
    It flattens itself where there is no cover, and passes for a stone
    It keeps to the skyline, and is always a little further off than it looks
    It shelters beside anything that stands up from the plain, a parked craft included
prairie
    It shows only as a ripple in the tall growth
    It follows fires, and feeds along the burnt edge
    It flattens a ring to sleep in, which can be seen from the air
forest
    It keeps a trunk between itself and any watcher
    It strips bark to mark its range, and the marks make a trail to follow
    It dens in hollow trunks, and resents anyone who knocks
jungle
    It is heard every night and seen about once a year
    So much grows on its back that it passes for a plant
    It comes to any new clearing within the hour
river
    It gathers at crossing places, where everything else must come
    It goes upstream to breed, and stops for nothing on the way
    It leaves the valley a day before a flood
swamp
    It lies in the mud with only its nostrils showing
    It keeps to the firm ways, and can be followed along them
    It carries a fever, which shows in 1D days
marsh
    It nests on floating mats that look like solid ground
    It booms at dusk, and the sound seems to come from everywhere
    It cuts lanes through the reeds, all of them dead ends
beach
    It works the waterline after every storm
    It buries its eggs above the surf, and watches the place
    It is first at anything that washes up
desert
    It buries itself in seconds
    It never drinks, and takes all its moisture from its food
    It moves only at dawn and dusk, and its tracks are gone in an hour
    It knows every patch of shelter for a day's journey, and disputes each
tundra
    It turns white in a week when the snow comes
    It does a year's feeding in one short season, and is frantic with it
    It shelters in the lee of anything, and is found against tents in the morning
snowfield
    It tunnels under the crust, which will not bear a person afterwards
    It lets itself be drifted over, and is found by being stepped on
    Only its eyes show against the snow
rough
    It keeps a lookout on the highest boulder
    It always flees uphill
    It dens under overhangs, which are also the only good camps
    It crosses a ridge at the same notch every time
broken
    It has a dozen bolt-holes, and comes out of a different one
    It knows the one way through the gullies, and uses it daily
    It wedges itself in a crack, and cannot be drawn out
    Echoes make one of them sound like twenty
mountain
    It dislodges stones on whatever is below, perhaps by accident
    It comes down to the passes when the weather is about to turn
    It breeds on ledges that nothing else can reach
    It keeps above a party, always
volcano
    It lays its eggs in warm ash
    It leaves a slope some hours before the vents open
    It is crusted with sulphur, and burns if it is hit by a laser
chasm
    It comes up from the depths for the one hour of daylight
    It dens in the walls, and the holes make tempting handholds
    It finds its way by echoes, and a shout bewilders it
crater
    It spends its whole life inside one rim, and each crater has its own breed
    It circles the bowl once a day, keeping pace with the shadow
    It swallows bits of meteorite, and upsets a compass
ruins
    It lines its den with [wire|old coins|scraps of print]
    It keeps to the old streets, and turns at the corners
    It still comes to one door at the hour when somebody used to feed its ancestors
shallows
    It shelters under moored boats
    It stirs up the bottom until nothing can be seen
    It keeps to the channels, and a pilot can steer by it
sea_surface
    It sleeps afloat, and is taken for wreckage
    It follows a vessel for days, for what is thrown overboard
    It gathers under anything that drifts, a raft included
depths
    It is found only far from any shore, and seldom twice in one place
    It comes to a lamp from a great distance
    It answers sonar
sargasso
    It trails so much weed that it seems part of the mat
    It keeps lanes open through the weed, which close behind it
    It breeds in trapped hulls
ice
    It keeps a hole open in the ice, and is never far from it
    It avoids thin ice and hidden cracks, so its route is a safe one
    It winters inside the ice, and a ship's jets will wake it
steam_basin
    It knows the times of the geysers, and crosses between them
    It cooks its food at a vent
    It is crusted with minerals, which it cracks off once a year
""")
