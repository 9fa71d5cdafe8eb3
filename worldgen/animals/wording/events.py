"""Events on worlds with air. Each is a name, a colon, and what happens."""

# ruff: noqa: E501 (one wording to a line)

from worldgen.animals.phrases import Book

BY_TERRAIN = Book("""
clear
    Sinkhole: The level ground is a crust. The heaviest vehicle breaks through on 9+, and takes 1D hours to free.
    Seen from afar: There is no cover for miles. Throw again: that animal has been watching the party for some time.
    Straight track: A worn line runs from horizon to horizon. It doubles the day's progress, but its makers use it at [dusk|dawn].
    Lone boulder: The only landmark in a day's travel is covered with [claw marks|old survey signs|nests].
    Trampled ring: The ground is beaten flat in a circle, where animals of row [6|7|8] gather to court. They are due.
    Hidden gully: A trench [two|five] metres deep cuts the level ground, and cannot be seen until the last moment.
    Standing stones: A row of slabs runs dead straight for a mile. It may be natural.
    Moulting ground: Cast skins lie everywhere, and their soft, frightened owners attack at DM +2.
    Old burn: A ship once set down here, far from any port, and left a ring of fused ground.
clear green
    Warren: Burrows riddle the turf. Anyone who runs or rides falls on 8+, for 1D hits.
    Flowering: The whole plain has bloomed overnight, and the pollen clogs intakes every 1D hours.
clear/desert/broken/crater frozen
    Warm crack: A fissure breathes faint heat, and everything within miles comes to lie along it. Throw twice.
    Frost flowers: Brittle crystals stand knee high, and ring as they break. Nothing can be stalked here.
    Frozen herd: 2D animals of row 7 stand stiff as statues. They are only dormant.
clear/desert/broken/crater scalding
    Shade queue: Animals of several kinds share the shadow of one rock, under a truce that does not cover visitors.
    Sulphur pool: A yellow crust hides a molten layer, which does 2D hits to whoever breaks through.
    Bursting stones: The rocks split in the heat with a noise like rifle fire, and hit a traveller on 11+, for 1D.
clear/desert/broken/crater chemical
    Tar flat: The ground softens towards noon, and holds fast whatever has stood on it for an hour.
    Crystal thicket: Growths as sharp as needles bar the way. Forcing them tears a suit on 9+.
    Touchy ground: A crust of unstable salts cracks and flashes at each step, and under a vehicle does 2D hits.
clear/desert/broken/crater arid
    Dew trap: Something has stacked flat stones to gather moisture, and guards them.
    Mummies: A whole herd lies where it died, dried hard, all facing the same way.
    Sudden bloom: A spill from the party's stores sprouts within the hour, and draws every grazer for miles.
clear !living
    Moving stones: Boulders stand at the ends of long, curving tracks. Throw 10+ for one to be an animal.
    Polygons: The ground has cracked into plates, with gaps that catch a wheel on 9+.
prairie
    Stampede: A rumble gives 1D minutes' warning. Anyone still in the open throws 8+ or takes 3D hits.
    Tall grass: The growth rises overhead for [two|five|ten] kilometres. The next animal met has surprise.
    Migration: A column of grazers crosses the route, and takes 2D hours to pass.
    Mound city: Hard towers, built by tiny creatures, stand in rows. Their owners swarm over any camp nearby.
    Wallow: A churned hollow holds the only water for miles. Throw twice for what is drinking there.
prairie oxygen !wild
    Grass fire: Smoke rises upwind. The front moves at speed 2, and drives every animal before it.
forest
    Deadfall: A rotten giant comes down across the path. Each traveller throws 5+ or takes 2D hits.
    Thicket: The undergrowth closes in. Vehicles must go round, which takes 1D hours.
    Seed fall: Pods as heavy as bricks are dropping. Each ten minutes under the trees, 10+ means 1D hits.
    Silent grove: Nothing stirs in this stand, and bones lie among the roots. Sleepers here wake with 1D hits.
    Scored trunks: Bark is torn to [twice|three times] head height. The animal of row 12 is within a kilometre.
    Clearing: A perfect circle of bare ground would take a ship's boat. Something keeps it weeded.
jungle
    Leeches: Small bloodsuckers drop from the leaves. Anyone not sealed up loses 1 Endurance until rested.
    False floor: The ground is a mat of roots, ten metres above the real one. The leader falls through on 9+.
    Marching column: A river of tiny biters crosses the path, and eats any [leather|rubber|food] that it reaches.
    Rot: Mould has got into the gear. Each electronic device fails on 10+.
    Uproar: The canopy screams at the party for an hour. Nothing can be surprised, and nobody can be heard.
jungle !wild
    Downpour: Warm rain falls like a wall for 1D hours, and every trail becomes a stream.
river
    Rapids: The channel narrows between rocks. A boat needs 7+ to get through, or a portage of 1D hours.
    Ford: The only crossing for miles is deeply trodden. Throw again for what waits beside it.
    Dam: Animals have blocked the stream with [logs|mud|their own shells], and flooded the way ahead.
    Undercut bank: The edge gives way under the nearest traveller, who is carried 2D × 10 metres downstream.
    Spawning run: The water is solid with small swimmers. Food is free, and every carnivore knows it.
    Bright gravel: An hour's panning on this bar yields Cr[10|20|50] × 1D in [gold|garnets|platinum].
swamp
    Quagmire: The leader sinks to the waist, and goes under in 2D minutes unless pulled out.
    Drowned forest: Dead trunks stand in black water, all alike. Throw 8+ or lose 1D hours going in a circle.
    Fever water: Anyone who wades with a cut throws Endurance or less on 2D, or is ill for 1D days.
    Floating island: The camp site drifts 1D kilometres in the night.
swamp oxygen
    Swamp gas: Bubbles rise all round. A shot or a spark sets them off, for 2D hits.
marsh
    Reed maze: The channels fork again and again, below the level of the reeds. Progress is halved.
    Nesting ground: Thousands of sitters rise at once, and show everyone for miles where the party is.
    Pale lights: Glows drift over the pools at dusk, and look very like hand lamps.
    Midges: A biting cloud settles on the party. All throws are at DM −1 until it finds wind or smoke.
    Bog body: The peat has given up [a huge, extinct animal|a traveller in an antique suit], perfectly kept.
beach
    Stranding: A carcass the size of a [bus|boat] lies on the shore. Rows 2 and 4 are both at it.
    Cut off: The tide comes in behind the party, faster than a walk.
    Quicksand: A smooth patch swallows a wheel or a leg on 8+.
    Hatching: The shore erupts with tiny young, all making for the {sea}.
    Flotsam: The tideline has [a sealed cargo pod|a ship's hatch|a survey buoy], much encrusted.
    Sneaker wave: One wave runs far higher than the rest, and takes whatever was put down.
desert
    Soft sand: Vehicles bog down on 7+, and take 1D hours to dig out.
    Singing dunes: The slopes boom when they are trodden on, and animals come to see why.
    Uncovered: The wind has bared [a wrecked air/raft|a vast skeleton|a paved road], and will bury it again by tomorrow.
    Slip face: The crest of a dune collapses. The leading vehicle rolls on 9+.
    Marching dune: The camp is half buried by morning, and 1D small items are lost.
    Fused tubes: Lightning has left branching glass in the sand. Whole pieces fetch Cr[20|50] each.
    Ripple: A low wave in the sand is following the party. It is the animal of row [9|11].
    Stone pavement: The sand gives way to close-set pebbles, and speed is doubled for 1D hours.
    Ring of pits: Cone-shaped holes surround the only firm ground. Something waits at the bottom of one.
desert !scant
    Sand wall: A brown cliff of dust arrives in 2D minutes, and stops all travel for 1D hours.
desert hot
    Mirage: A lake shines ahead, and stays ahead. Ranged shots are at DM −2 until evening.
desert living
    Seep: Diggings mark a damp hollow. An hour's work yields 2D litres, and the diggers return at dusk.
tundra
    Hummocks: Knee-high tussocks cover the plain. Walkers go at half speed, and wheels at a quarter.
    Ice lens: A low hill is solid ice under its turf, with [a carcass|a den|a cave] inside.
    Trek: A herd's trail, a kilometre wide, is a few hours old. Its hunters are still to come.
    Thaw pit: The ground under a warm vehicle or tent turns to porridge overnight.
    Old cairns: A line of stone heaps leads to a sheltered hollow.
snowfield
    Whiteout: Blowing snow hides ground and sky for 1D hours. Anyone who moves is lost on 6+.
    Deep drift: The crust gives way, and a vehicle sinks to its roof.
    Tunnels: Runs under the snow collapse at every step, and their maker comes to mend them.
    Fresh prints: A trail joins the party's own from behind. Throw again for what made it.
    Snow ridges: The wind has carved the surface into hard waves. Speed is halved across them.
ice
    Crevasse: A bridge of frost hides a crack 2D metres deep. The leader falls on 9+, unless roped.
    Pressure ridge: A wall of tumbled blocks runs across the route. A way over takes 1D hours to cut.
    Icequake: The sheet splits with a crack like gunfire, and leaves the party on both sides.
    Singing ice: Cracks race away underfoot with a rising whine. The sheet bears walkers, but a vehicle only on 6+.
    Blue cave: A tunnel leads under the surface for 1D kilometres, out of the weather.
    Stone line: The ice has carried a row of boulders from far away, and one is rich in ore.
    Something below: A large shape is frozen in the clear ice, [three|ten] metres down.
    Glaze: The surface is polished like a mirror. Any sudden move needs Dexterity or less on 2D.
ice living
    Breathing hole: A round pool is kept open from beneath. Its owner surfaces every 2D minutes.
rough
    Blind valley: The easy way ends in a cliff, and 1D hours are lost.
    Cave mouth: A dry shelter opens in the hillside. It is occupied on 8+: throw again.
    Loose slope: The hillside slides under the party. Each throws Dexterity or less on 2D, or takes 1D hits.
    Lookout: From this top the next day's route lies plain, and the next encounter cannot surprise.
    Outcrop: A vein of [copper|tin|silver] shows in the rock, and no claim is marked.
    Boulder field: Stones the size of huts stop all vehicles, and hide any number of animals.
    Game trail: A narrow path contours round the hills, and saves 1D hours. Throw again halfway along it.
    Rolling stones: Something on the crest is dislodging rocks, and its aim is improving.
    Blowhole: A shaft in the hilltop breathes in and out. There are caves below for miles.
    Skyline: A row of shapes watches from the ridge, and is gone when the party gets there.
broken
    Maze: The gullies branch and rejoin. Throw 8+ each hour to find the way out.
    Balanced rock: A pillar topples at a shot or an engine's roar, for 3D hits to whatever is beneath.
    Bone bed: The eroded bank is full of fossils. A good skull is worth Cr[100|300|500] × 1D.
    Natural bridge: An arch saves half a day. It bears walkers, but a vehicle only on 8+.
    Knife rock: The ground is weathered into blades, which ruin boots or tyres in 1D hours.
    Box canyon: The walls close in, and the only way out is now occupied. Throw again.
    Honeycomb: The cliff is full of holes, and each has a tenant of row [2|3|4].
    Painted beds: The strata are so bright that pigment makers would pay Cr[200|400] a load.
broken living !cold/wild
    Flash flood: A storm out of sight sends a wall of water down the gully, with a minute's warning.
mountain
    Rockfall: Stones come bounding down. Each traveller throws 6+ or takes 2D hits.
    Narrow ledge: The way is a metre wide for [fifty|two hundred] metres, and something is coming the other way.
    False summit: Another ridge stands behind this one. Add 1D hours.
    Hidden pass: Animal tracks lead to a gap that is on no map, and saves a day.
    Old wreck: An aircraft is spread across the face above, with its hold unopened.
    Eyrie: A ledge is heaped with the leavings of a hunter, among them [a wristwatch|a boot|a key].
    Chimney: The only way up is a cleft, too narrow for packs. Hauling them takes 1D hours.
    Hanging valley: Behind a lip of rock lies level, sheltered ground, which cannot be seen from below.
    Live rock: Tools hum and hair lifts. The party has 1D minutes to get off the ridge before the lightning.
mountain !scant
    Downdraught: Wind pours over the ridge. Fliers throw 7+ or are forced down.
mountain cold wet
    Avalanche: The slope above lets go. Anyone who fails 7+ is buried, with 3D minutes to be found.
volcano
    Ash fall: Grit sifts down for 2D hours, and stops any engine that breathes it.
    Thin crust: The rock rings hollow, and glows in its cracks. It breaks under a vehicle on 8+.
    Bad hollow: Dead animals lie in a dip, where a heavy, searing gas collects.
    Lava bombs: The cone coughs. Each traveller in the open is hit on 11+, for 4D.
    Lava tube: A smooth tunnel runs 1D kilometres the right way, and is somebody's den.
    New flow: A tongue of lava has cut the route, and is advancing at a slow walk.
chasm
    Sheer drop: The rift is [300|800|2,000] metres deep here, and the way round takes 1D days.
    Updraught: Air rushes up the wall at [noon|dusk], and carries off anything loose.
    Echoes: Every sound returns from three directions, and radio does not get out at all.
    Crumbling rim: The edge drops away under the nearest traveller, who catches hold on 5+.
    Lost world: The floor has a climate of its own, and its animals are twice the usual weight.
crater
    Steep rim: The way in is an easy slide. The way out takes 1D hours and a winch.
    Sky iron: Lumps of meteorite lie about, worth Cr[50|100] × 2D, and compasses are useless.
    Glass field: The floor is covered with sharp black beads, which roll underfoot.
    Den: The central peak is riddled with holes. Throw again, and double the number met.
    Dust bowl: The level floor is powder, 1D metres deep.
    Amphitheatre: The bowl carries every sound. Whatever is met next has heard the party coming.
    Ring within a ring: A second, sharper crater lies inside the first, and is only weeks old.
    Natural pen: Animals of row [6|7] slid in and cannot get out. Hunters visit as to a larder.
ruins
    Weak floor: The leader drops into a cellar on 8+, for 2D hits.
    Live circuit: A door, a light or a recorded voice still works, and startles everything nearby.
    Sealed room: Behind a jammed door are goods worth Cr[500|1,000] × 1D.
    Gone wild: The descendants of the settlers' [dogs|goats|cats] have changed, but still come to a whistle.
    Leaning wall: A shot or a shout brings it down, for 3D hits.
    Last message: A warning is painted across a wall. The end of it has weathered away.
steam_basin
    Geyser field: Vents fire in turn. Ten minutes' watching finds the order; otherwise 8+ means 2D hits.
    Salt crust: The old seabed is a lid over boiling mud, and breaks under a vehicle on 8+.
    Steam bank: Vapour rolls in, and hides everything beyond arm's length for 1D hours.
    Stranded reef: The skeletons of a vanished sea stand in walls, higher than a ship.
    Crystal garden: Salts have grown into blades a metre long. Perfect ones fetch Cr[50|200] each.
shallows
    Reef: The bottom rises without warning. A boat grounds on 8+, and is holed on 11+.
    Tide race: The current runs at speed 3 between two banks, the wrong way, for 1D hours.
    Wreck: A [hull|lander|cargo pod] lies in plain view, ten metres down, with something living in it.
    Nursery: The {sea} swarms with young. Their parents attack at DM +2.
    Drying bank: The ebb leaves the party aground, miles from any shore, for 1D hours.
    Stinging bloom: The {sea} turns [red|milky], and does 1D hits a minute to bare skin.
sea_surface
    Rogue wave: One sea stands three times as high as the rest. Small craft capsize on 8+.
    Feeding frenzy: The {sea} boils with small prey. Throw twice for what has come to feed.
    Burning wake: By night everything that moves in the {sea} is outlined in light, and one outline is very large.
    Pumice raft: Floating stone stretches to the horizon, and chokes intakes.
    Derelict: A [life raft|survey float|drop capsule] drifts by. Its log stops in mid-sentence.
    Fouling: Growths have seized on the hull, and halve its speed until they are scraped off.
    Sleeping giant: The low island ahead is an animal, and wakes on 8+ if anyone lands.
    Dead calm: The {sea} lies like oil, and every sound carries to whatever is below.
    Boarders: Small creatures leap aboard in hundreds, fleeing something.
sea_surface !scant
    Spout: A whirling column walks across the swell, and passes over the party on 10+.
depths
    False bottom: The sounder shows a shoal where none should be. It is alive, and rising.
    Gas burst: The {sea} turns to froth, in which nothing floats, for 1D minutes.
    Long song: A call from far below shakes the hull for an hour, and is answered.
    Upwelling: A cold current brings up things from the bottom, some still moving.
    Whirlpool: An eddy a kilometre wide takes hold. Getting clear needs 7+, thrown each hour.
    Snagged: Something takes the anchor or the sounding line, and tows the party 1D kilometres.
    Great eye: Something rises alongside, looks at each traveller in turn, and sinks.
    Hot plume: The {sea} bulges and steams over a vent far below, and teems with life.
    Battle below: Two giants surface, locked together. Their wash swamps a small craft on 9+.
sargasso
    Fouled screw: Weed binds the propeller. Someone must go under for 1D × 10 minutes: throw again.
    Closing lane: The open channel shuts behind the party overnight.
    Graveyard: The weed holds 1D older craft, drawn together by the current.
    Firm mat: The weed will bear a walker, except where it will not: 9+ each hundred metres.
    Climbing weed: Tendrils come over the side in the dark, and into every opening.
""")

ANYWHERE = Book("""
land
    Fresh kill: A carcass lies in the way, barely touched. The animal of row 9 returns in 2D minutes.
    Orphan: A young animal of row [6|7|8] adopts the party. Its parent is looking for it.
    Tremor: The ground shakes for a minute, and every animal met today is quicker to flee, at DM +2.
    Night visitor: Something has been through the stores, and 1D days' food is gone.
    Duel: Two animals of row [5|9|11] are fighting across the route, and notice nothing else.
    Survey marker: A post from the first survey still has its cache of [rations|flares|batteries].
    Wounded beast: An animal of row [9|11|12] has half its hits, and attacks whatever comes near.
    Egg clutch: 2D eggs lie unguarded for the moment. Each would fetch Cr[20|50|100].
land peopled
    Trapline: Somebody's snares are set along the route. The owner is an hour behind, and suspicious.
    Stranded: A [prospector|surveyor|courier] has been waiting 1D days beside a broken vehicle.
land empty
    Footprints: A line of boot prints crosses the route, on a world where nobody lives.
land wild
    Sleepers: The ground is packed with cocoons, waiting out the season. Warmth or noise wakes 1D of them.
land heavy
    Bad step: A stumble in this gravity does 1D hits, and the party slows to its lamest member.
land corrosive
    Failing seal: The air has eaten through a joint. Its wearer has 3D minutes to patch it.
land scalding
    Cooler fault: One suit or cabin starts to warm. Repair takes 8+, with a throw every ten minutes.
land frozen
    Cold snap: Metal turns brittle. Any tool or weapon that is used hard today breaks on 10+.
land tainted
    Foul pocket: The taint lies thick here, and uses up a filter in an hour.
sea
    Escort: Animals of row [6|7|8] keep pace with the party all day, and scatter just before the next encounter.
    Floating carcass: A dead giant wallows in a slick. Rows 2 and 4 are feeding, and row 11 is on its way.
    Set adrift: An uncharted current puts the party 2D × 10 kilometres off its reckoning.
    Knocking: Something taps along the hull, from bow to stern, and then again.
    Migration: For 1D hours the {sea} is crowded with animals, all heading one way.
any
    Falling star: Something bright comes down 2D kilometres away, too slowly for a meteor.
flares
    Aurora: A flare lights up the night, and radio is useless for 2D hours.
""")
