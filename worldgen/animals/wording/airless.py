"""Events on worlds with no air, or only a trace. Each is a name, a colon, and what happens."""

# ruff: noqa: E501 (one wording to a line)

from worldgen.animals.phrases import Book

BY_TERRAIN = Book("""
crater
    Rim wall: The slope steepens to [thirty|forty] degrees of rubble. Crossing takes 1D hours, and going round takes a day.
    Dust pond: The flat floor of a small crater is powder, 1D metres deep.
    Iron core: The thing that made this crater lies half buried, and would assay at Cr[500|1,000|2,000] × 2D.
    Lasting shadow: Part of the floor has never seen the sun. Batteries there last a quarter as long.
    Glass beads: [Green|Orange|Black] droplets cover the ground, and roll like bearings.
    Fresh crater: This one is on no chart, and its floor is still warm.
    Central peak: The climb takes 1D hours, and gives radio contact for [200|400] kilometres.
    Terraces: The inner wall goes down in steps, each of which slumps under a vehicle on 10+.
    Crater chain: A row of overlapping pits bars the way, straight as a fence.
    Shock diamonds: The broken rock glitters. A day's sifting yields Cr[50|100] × 2D.
    Wrong crater: The landmark has a twin, and the party has been steering by it for 1D hours.
    Not a meteor: The object at the bottom of this one has [rivets|a serial number|a hatch].
    Ray: A stripe of bright rubble runs dead straight to the horizon, and makes a fair road.
    Cold trap: A hollow under the rim never sees the sun, and drains a suit heater in 2D minutes.
    Melt sheet: The floor is one slab of dark glass, in which the stars show.
    Dish: A small crater has been lined with wire mesh, and aimed at something.
    Breach: A gap in the wall saves a day, and has been mined by someone who wanted a toll.
clear
    Good going: The plain is as firm as a road, and the day's distance is doubled.
    Skylight: A round hole opens into a lava tube, 3D metres down. It shows only from close by.
    Wrinkle ridge: A long swell in the plain hides whatever is just beyond it, and cuts off radio.
    Rille: A winding trench, [100|300] metres wide, lies across the route.
    Old landing: Four pad marks and a scorch show where a ship once stood. Something was buried beside them.
    No scale: The boulder ahead proves to be a hill, and 1D hours further off.
    Pale swirl: A bright pattern on the ground marks a magnetic field, which gives some shelter from radiation.
    Laid-out stones: Rocks have been set in [an arrow|letters|a landing cross], to be read from orbit.
    Hollow ground: Footfalls come back up through the boots. The roof holds anything under [two|five] tons.
    Mass anomaly: Something dense lies below. Grav vehicles dip, and inertial compasses drift.
    Long view: A figure can be seen an hour away, walking towards the party. It is as far off an hour later.
    Ghost ring: The rim of a buried crater just shows, and the ground inside it takes no weight.
    Racecourse: Old drums mark out an oval, and a board gives the record.
    Lone boulder: It is the only shade for a day's march, and every passer-by has signed it.
    Fault step: The whole plain drops [two|three] metres along a line that cannot be seen from above.
desert
    Dust sea: The surface flows like a liquid. A vehicle sinks on 8+, at a metre a minute.
    Clinging dust: Charged grains coat every visor. Sight is at DM −2 until they are cleaned indoors.
    Buried rocks: Smooth dust hides a reef of boulders. At speed, a vehicle strikes one on 8+.
    Dust fountain: At sunrise the dust lifts in a glowing wall, and hides the way for an hour.
    Choked radiator: Dust has blanketed the cooling fins, and the vehicle must stop for 1D hours.
    Ends in dust: A pair of wheel tracks runs out onto the flat, and stops.
    Rich fines: The dust here is loaded with helium-3. The location would sell for Cr[1,000|5,000].
    Slow slide: The whole slope is creeping downhill, with the party on it.
    Grinding joints: Grit gets into a suit's bearings, for DM −1 on Dexterity until it is stripped down.
    Firm causeway: A spine of rock runs just under the dust, for those who probe for it.
    Stuck crawler: Only its aerial shows. Digging down to the hatch takes 2D hours.
    Glowing wake: Disturbed dust sparkles for an hour, and shows anyone where the party went.
    Sinkhole: Dust is draining into a funnel, which widens by a metre a minute.
    Dust skis: A pair stands upright beside the route. With them, a walker goes twice as fast.
    Blanket: A metre down, the dust keeps an even temperature, and would shelter a failing suit.
rough
    Dead ground: The hills cut off radio for the next 1D hours.
    Boulder track: A stone the size of a house has rolled across the route, and others wait above.
    Overhang: A deep ledge gives shelter from sun and meteors. Somebody has left [an empty tank|a bedroll|a tally] there.
    Switchbacks: Every slope is just too steep to take straight. Progress is halved.
    Bright vein: A seam of [nickel|titanium ore|native silver] crosses a hillside.
    Long shadows: The low sun turns every hollow black. Drivers throw 7+ or drop into one.
    Saddle: A gap in the hills saves 1D hours, but is too narrow for anything larger than an air/raft.
    Toppled relay: A mast lies on a hilltop. Set upright, it works.
    Grounded: The vehicle is stuck on a hump with its wheels clear, and must be unloaded.
    False crest: Each ridge shows another behind it. Air for the trip was reckoned 1D hours short.
    Prospect hole: A short tunnel ends at a good seam, and a pick laid neatly down.
    Balanced stone: A touch would send it down on the track below, and there is a lever ready.
    Coloured slope: Bands of [ochre|violet|green] mineral are the first colour seen in days.
    Blind valley: The easy way ends in a wall after 1D hours. Many tracks lead in, and one fewer out.
broken
    Glass edges: Nothing has ever blunted these rocks. A fall tears a suit on 8+.
    Labyrinth: Tilted blocks make a maze. Throw 8+ each hour to get through.
    Rocking slab: A plate of rock tips under the party, and closes the way back.
    Wedged: A traveller's backpack jams in a cleft, and must come off to be freed.
    Shredded tread: The ground ruins a wheel or a track. Repair takes 1D hours outside.
    Ghost signals: Radio bounces among the rocks, so that each voice seems to come from elsewhere.
    Deep rock: An impact has turned up stone from the mantle, with [peridot|garnet] in it.
    Hiding place: A camouflage sheet covers 2D crates, with no markings.
    Spires: Thin pinnacles stand in hundreds, and fall at a touch, without a sound.
    Paint marks: Dabs of [yellow|red] show a way through. They stop halfway, at an empty tin.
    Geode: A split block is lined with crystals as long as an arm, worth Cr[200|500] × 2D.
    Snagged hose: An edge catches an air line. Its wearer throws Dexterity or less on 2D to stop in time.
    Natural arch: It frames the stars, and will bear one person at a time.
    Cold cleft: The only way on is a crack so tight that packs must be taken off and passed through.
mountain
    Silent rockfall: There is no noise to warn of it. Anyone not looking up throws 7+ or takes 2D hits.
    Sunlit peak: The top is in daylight long after the plain is dark, and solar gear works there.
    Sheer scarp: A cliff [one|three] kilometres high runs out of sight both ways.
    Rotten anchor: Heat and cold have crazed the rock. Each piton pulls out on 9+.
    Observatory: A robot telescope is still recording, and has seen every ship for years.
    Knife ridge: One side is in glare and the other in blackness. Crossing needs Dexterity or less on 2D.
    Scree run: A slope of gravel offers a descent in minutes, and no way back.
    Summit cairn: It holds a canister with [three|five] names, and a full air bottle.
    Clipped peak: A ship struck just below the crest, and its cargo is strewn down the far side.
    Fixed rope: It saves 1D hours. Years of sunlight have left it strong enough on 6+.
    Early dawn: The peaks blaze out of total darkness, an hour before the valley, like islands.
    Line of sight: From this shoulder a radio picks up every beacon for [300|500] kilometres, and one that is not listed.
    Hanging lander: A small craft is lodged on a ledge, 2D × 10 metres up, with its hatch shut.
    Hermit's cell: A pressure tent stands in a cave, with a chair facing the view.
chasm
    No bottom: Lamps do not reach the floor. The way round takes 1D days.
    Cable crossing: Somebody has strung a line across. It holds on 5+.
    Widening crack: The gap has grown by a metre since the party crossed it.
    Pooled gas: A faint haze lies in the depths, and frosts whatever is lowered into it.
    Strata: The wall shows the world's whole history, and one layer is [metallic|radioactive|oddly regular].
    Fallen span: A jam of boulders bridges the rift, and shifts under each crosser on 11+.
    Light below: A lamp is blinking on a ledge, [200|600] metres down.
    Slot of sky: On the floor, a ship in orbit can be raised for only two minutes a pass.
    Rim collapse: The edge breaks away in a slab. Anyone on it has one throw of 6+ to jump.
    Winch: A hoist stands at the edge with its cable down. Something heavy is on the end.
    Ledge road: A shelf leads down the wall, and narrows to a boot's width for ten metres.
    Radio duct: The walls carry voices from [fifty|two hundred] kilometres along, as if from close by.
    Noon: Sunlight reaches the floor for ten minutes, and shows it glittering with frost.
    Dumping ground: Ships have dropped their rubbish here. A search finds a usable part on 9+.
volcano
    Plume: A vent throws [sulphur|ash] in a great umbrella, which comes down on the party.
    Hot ground: Boot soles begin to soften, and suits cannot shed the heat. There are 3D minutes to get off it.
    Lava tube: A tunnel runs for 1D kilometres, and could be sealed to make a base.
    Glass hair: Drifts of fine volcanic thread work into every joint and seal.
    Cinder slope: Each step up slides most of the way back. The climb uses double air.
    Bubble: A dome of thin rock breaks under the leader, who falls 1D metres.
    Steady tremor: A hum comes up through the boots, and grows. The vent opens in 2D hours.
    Metal frost: A cold vent is lined with crystals of [bismuth|galena], worth Cr100 × 2D.
    Heat tap: An abandoned thermal plant can still charge batteries.
    Lava bombs: Stones thrown from a far vent land without a sound. Anyone in the open is hit on 12, for 3D.
    Red crack: A glow shows underfoot. The crust bears a walker, but breaks under a vehicle on 7+.
    Sulphur flowers: Yellow crystals stand round a vent, and fall to powder at a touch.
    Half a station: A flow has swallowed all but one room of an instrument post. Its recorder is still running.
    Column stair: Six-sided pillars rise in steps, so regular that they look built.
ice
    Crevasse: Frost hides a crack 3D metres deep. The leader falls on 9+, unless roped.
    Jet: Sunlight sets off a pocket of gas, which throws the nearest traveller 1D metres.
    Blades: The ice has wasted into spikes, taller than a person and a pace apart.
    Clean ice: This patch needs no filtering, and will make water, air or fuel.
    Warm boots: Anyone who stands still on the ice for long sinks a little, and freezes in.
    Icequake: A ridge heaves up across the route in the space of a minute.
    Dark shape: Something with straight edges lies [five|twenty] metres down in the ice.
    Glare: The ice throws the sun into every visor. Sight is at DM −2.
    Quarry: Blocks have been cut and stacked here, by a crew that meant to come back.
    Glassy slope: Nothing grips. Whatever starts to slide goes 1D × 100 metres.
    Blue cave: A lamp lights the walls for a hundred metres round. The ice gives shelter from radiation.
    Frozen tracks: Bootprints stand up from the surface on stalks, the ice around them having wasted away.
    Pressure ridge: Slabs as big as houses bar the way, and shift every 1D hours.
    Slick: The party's own lamps and exhausts glaze the slope behind them, and there is no going back up.
    Core store: Racks of drilled ice fill a trench, each dated. One length has been taken out.
buried_water
    Blowout: A drill or a heavy tread breaks the crust, and a jet of vapour does 2D hits.
    Collapse pit: The ground has sunk where the water beneath it escaped, and is still sinking.
    Salt stain: A white patch marks where brine lies within 1D metres of the surface.
    Wellhead: An old pump stands capped. It can be started on 8+.
    Blister: The crust has swollen into a dome, and creaks underfoot.
    Dawn haze: Vapour seeps from cracks at sunrise, and fogs lenses for an hour.
    Mud volcano: A cone spits slurry that dries at once, and sets like cement on a suit.
    Radar ghost: The water table mirrors sensors, so that altimeters read 2D metres high.
    Flooded cave: Behind a plug of salt lies a sealed pool, under pressure.
    Sagging ground: A parked vehicle's warmth softens what is beneath. It sinks to the axles in 1D hours.
    Dowser's flags: Rows of pennants mark where to drill. The claim lapsed [last month|years ago].
    Snow: A crack breathes out vapour, which falls back as glittering grains for an hour.
    Knocking: Slow beats come up through the boots, as the water below shifts with the tide.
    Old pipe: It still holds enough ice to make 2D days of air, for those with the gear.
ruins
    Held pressure: One door still has air behind it, and opens with force enough for 3D hits.
    The last shift: Suited bodies sit in a row, perfectly preserved.
    Standby power: Lights come on as the party enters, and something begins to transmit.
    Dead garden: A dome is full of freeze-dried crops, which fall to powder at a touch.
    Stores: A locker holds 2D air bottles. Each is good on 6+.
    Sentry: A maintenance robot takes the party for debris.
    Cracked reactor: Counters begin to tick. Each hour spent here does 1D hits, felt a day later.
    Welded door: It was sealed from the outside, in a hurry.
    Paymaster's safe: It holds Cr1,000 × 2D in notes that may still be honoured.
    Nursery: Small suits hang on a row of pegs, each under a name. One peg is empty.
    Notice board: The last item is a list of who was to have the seats, with many corrections.
    One good room: It holds air, and someone has left a made bed and a note of welcome.
    Spinning door: A lock cycles by itself every few minutes, with force enough to take off an arm.
    Workshop: The tools are in their places, and would mend any suit or vehicle in 1D hours.
""")

ANYWHERE = Book("""
any
    Micrometeorite: A grain strikes one traveller's [pack|helmet|sleeve]. The suit leaks on 9+.
    Slow leak: One suit is losing pressure. Finding the hole takes 7+, thrown every five minutes.
    False gauge: One air tank holds 1D hours less than it shows.
    Dead radio: One traveller can hear but not send, and does not know it.
    Fogged visor: A suit's dryer fails, and its wearer must be led.
    Meteor shower: Puffs of dust spring up all round for 2D minutes. Anyone in the open is hit on 12, for 3D.
    Distant impact: A flash shows on the horizon. The shock arrives in a minute, and the debris in five.
    Quake: The ground rings for [twenty minutes|an hour], and every slope sheds its loose rock.
    Old footprints: They might have been made yesterday or [a century|a thousand years] ago, and they lead one way only.
    Dead probe: An early lander stands where it came down. A museum would pay Cr[2,000|5,000|10,000].
    Emergency shelter: A buried tank has air for 2D person-days, and a visitors' book.
    Claim beacon: A transmitter warns off trespassers, in the name of a company that [no longer exists|nobody has heard of].
    Spent stage: A fuel tank lies crumpled, with a little left in it.
    Distress call: A faint, automatic signal comes from 3D kilometres away. It is recent on 10+.
    Overflight: A ship passes low and unlit, and answers no hail.
    Static: A spark jumps between two suits, and resets every device on both.
    Cold weld: Two bare metal parts have fused. A [hatch|tool|coupling] is stuck until it is cut.
    Flat battery: A power pack dies early. Someone must share, or turn back.
    Empty suit: It is sitting against a rock, sealed, with nobody in it.
    Flashes: Cosmic rays spark in everyone's eyes. An hour under cover would be wise.
    Hot spot: Counters show a patch of [thorium|uranium] ore, worth a claim and unwise to camp on.
    Seismic net: The party trips a line of old sensors, and a charge goes off 1D × 100 metres away.
    Lost bearings: The map is wrong by 2D kilometres, and the error is not in the party's favour.
    Sickness: One traveller is about to vomit in a helmet, and has 2D minutes to get indoors.
    Panic: The silence tells on the least practised traveller, who uses air at double the rate.
    Glint: Something flashes on the skyline, twice. It is [a scrap of foil|a lens|a visor].
    Stray cargo: A container has fallen from orbit and burst, scattering [machine parts|shoes|tinned fruit] for a mile.
    Grave: A helmet rests on a heap of stones. The date on it is [last year's|older than the first survey].
    Stuck valve: A fresh tank will not connect. Freeing it takes 8+, or a blow that breaks it on 10+.
    Survey robot: It has been crawling in a straight line for decades, and asks to upload its findings.
    Odd stone: One rock is quite unlike the rest. It came from another world, and has a fossil in it.
    Thermostat: A suit's [heater|cooler] sticks on. Its wearer loses 1 Endurance every half hour.
    Tangled line: A tether snags, and pulls two travellers off their feet.
    Target range: The pits here are in neat groups, and not all the rounds went off.
    Crossed channel: A few words of someone else's talk come over the radio, about the party.
    Scratched visor: A stumble leaves one traveller half blind when facing the sun.
    Core holes: Somebody has drilled here on a grid, and filled in just one of the holes.
    Boiled lubricant: A bearing seizes. The vehicle makes half speed until it is repacked.
    Supply drop: A pallet waits under a flag, addressed to an expedition that never came.
    Perfect seeing: A halt in shadow shows the whole sky, and one point of light that is changing course.
    Cramp: Hours in a stiff suit tell on one traveller, who cannot grip for 1D × 10 minutes.
    Dry bottle: A suit's drinking tube has leaked, and the water is creeping round inside the helmet.
    Reflector: A bank of prisms, left by surveyors, throws every lamp and laser straight back.
    Buried cable: A line runs just under the surface, and is live.
    Nightfall: The shadow line overtakes the party, and the rocks tick underfoot as they cool.
    Spent scrubber: Headaches and bad temper spread. Throw Intelligence or less on 2D to see why.
    Kind stranger: A full air tank stands by the way, with a tag that asks the taker to leave another some day.
    Own shadow: A halo shines round the shadow of each traveller's head, and round one shadow more.
    Lost glove: It lies palm up, and has a wedding ring inside.
    Stuck transmitter: One traveller's radio is sending all the time, mutterings included.
    Itch: One traveller has an itch that cannot be reached, and is at DM −1 until indoors.
    Wrong fitting: The spare tanks have another maker's thread. An adapter takes 8+ and an hour.
    Falling star: A dead satellite strikes 1D kilometres off. Its parts are worth Cr[200|500] × 2D.
    Time capsule: A canister asks to be opened in a year that has just passed.
    Flag: It is bleached pure white, and nobody can tell whose claim it made.
    Low music: A buried beacon plays one old song, over and over, to a range of a kilometre.
    Smugglers' drop: Crates lie under a sheet the colour of the ground. The owners call in 1D days.
    Worn sole: A boot is nearly through. It lasts 2D hours more, or a day if bound up.
    Rich air: A regulator drifts, and one traveller becomes cheerful, confident and wrong.
    False alarm: Every suit's warning sounds at once. Finding that nothing is amiss takes 1D × 10 minutes.
    Sculpture: Someone has spent years piling stones into [a seated figure|a spiral|a full-sized starship].
    Jettisoned log: A ship's recorder lies where it fell. Its owners' insurers would pay Cr[2,000|5,000].
    Drag marks: Two sets of prints go out, and one comes back, pulling something.
    Magnetic grit: Black grains fur every motor and catch. Cleaning takes an hour, or one jams on 8+.
    Ranging spot: A dot of laser light settles on one traveller's chest, stays a moment, and goes.
    Survey mark: A brass plate gives the exact position, and corrects the party's map.
    Abandoned buggy: It needs only a charged battery, and goes for 2D hours before it needs much more.
    Picnic: A table and two chairs have been set out, very far from anywhere.
    Cracked lamp: One traveller's lights fail, and every shadow must be crossed by touch.
    Heartbeat: In a long halt each traveller hears only their own pulse, and nobody wants to speak first.
flares
    Flare: Counters give 2D minutes' warning. Anyone not behind rock or a hull by then takes 1D hits.
    Radio storm: The star drowns every channel for 1D hours. Talk is by touching helmets.
light
    Overstep: A hurried stride becomes a long, slow flight. Landing well takes Dexterity or less on 2D.
    Near horizon: A straggler drops out of sight, and out of radio, within a few minutes.
    No traction: Wheels spin and brakes do little. Stopping takes four times as far as expected.
heavy
    Dead weight: Suit and tanks are too much in this gravity. The party must rest one hour in two.
trace
    Dust devil: A faint column wanders by, too thin to feel, and leaves everything charged.
    High haze: A veil of dust dims the sun, and solar gear gives half power for 1D days.
vacuum
    Ink shadow: A shadow hides a hole. The leader steps into it on 9+, for 1D hits.
    Sandblast: A ship lifts off far away, and its grit arrives at the speed of shot.
peopled
    Prospector: A lone figure is working a claim, and would rather not have been seen.
    Marked route: A line of poles leads to a settlement, with air at every tenth pole.
    Patrol: A crawler stops the party to check its tanks and its business.
empty
    Fresh tracks: They cross the party's own, and were not there this morning.
""")
