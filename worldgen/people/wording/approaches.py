"""The way in, to be read aloud: the world from space, by country, and then who answers."""

from worldgen.people.wording import deck

# A view that needs a port is seen on the way down, so it is read after the port has answered.
VIEWS = deck("""
# belt
There is no world to see, only a thickening of the stars, and then some of them begin to move.
The collision alarm chirps, thinks better of it, and chirps again. Rocks turn slowly on every side,
    {light} on one face and black on the other.
{name} is a smear of dust across the sun. Closer in it comes apart into boulders, then hills.
Grit ticks on the hull. A mountain drifts by, end over end, with a number painted on it.
The chart shows one dot marked {name}. The scanner shows eleven thousand.
For an hour the ship creeps between shadows, each with a rim of {light} fire.

# rock
{name} has no haze to soften it. The edge of night lies across the craters like a cut.
[port] You cannot tell how high you are. Each crater opens to show smaller ones, until one of them
    has your shadow in it.
{name} hangs in the {light} light like something dug up, every scar still sharp.
The sun drops behind {name} with no dusk at all, and a piece of the sky is simply missing.
[port] The ground slides beneath you in perfect focus, {ground} and bare, with nothing moving on it
    anywhere.
Peaks catch the {light} sun well inside the night side, a scatter of sparks with no land under them.
[port] The ship comes down in silence, without a tremor. At the last moment dust leaps away in flat
    sheets.
From orbit {name} looks small enough to pick up, and as if it would be gritty.
{name} grows from a chip of {ground} stone to a wall of it, without ever looking any more welcoming.
The {light} sun lights half of {name} like a lamp in a cellar. The other half is a gap in the stars.

# fumes
{name} is smooth and bright and rather beautiful, until you read what the clouds are made of.
[port] The ship sinks into {name} as into soup. The ports cloud, then darken, and the pilot turns to
    the instruments.
Lightning crawls about under the clouds of {name}, in colours that lightning should not be.
[port] Something begins to streak the ports on the way down. The engineer watches it, and writes a
    note about the paint.
Bands of stained cloud wrap {name}. The ground arrives late, and all at once.
[port] The {light} sun swells and changes colour as the ship sinks into the strange air.
{name} is wrapped in slow folds of poisoned cloud, with the ground showing through the rents.
The radar draws mountains on {name}. The eye sees a blank, bright ball.

# brine
{name} shines like a wet stone. Under the vapour, slow swells run from one horizon to the other.
[port] The ship drops through fog after fog, and comes out over a sea that smokes.
The radar finds nothing to hold on to on {name}, only a surface that heaves.
From orbit {name} is one {sea} smear, with vapour dragged across it.
Vapour stands off the seas of {name} in columns, and leans all one way.
Whatever covers {name} takes the {light} sun with an oily gleam.
[port] Droplets crawl across the ports on the way down, and leave a crust where they have been.

# furnace
{name} is too bright to look at. The cabin fans speed up while it is still the size of a plate.
[port] The hull, which should cool after entry, does not. Below, the ground wobbles in the heat.
The night side of {name} shows on the heat scanner as plainly as the day.
[port] Rising air strikes the ship like a kerb, again and again. Through the glare come glimpses of
    bleached ground.
The pilot studies the heat map of {name} for a whole orbit before choosing a way down.
Everything on {name} looks like something left in an oven. The ports are warm to the hand before you
    land.
{name} wears a patch of glare where the {light} sun stands over it. The coolant pumps begin to
    labour.
The hot side of {name} passes under you, bleached and cracked like the floor of a kiln.
The {ground} highlands of {name} swim up through the shimmer, and never quite come into focus.

# desert
{name} turns below in every shade of {ground}, with every old watercourse drawn in as if by pen.
A dust storm the size of a country is crossing {name}. From here it looks like a thumbprint.
There is hardly a cloud on {name}. You can see your landing place for an hour before you reach it.
The {light} sun rakes the ground, and every stone on {name} seems to have its own shadow.
The air is a thin bright line around {name}. Beneath it, bare ranges run on like ribs.
[port] The ship's shadow races up to meet it over empty ground, and a tail of dust stands up behind.
{name} looks like a map of itself, all contours and no names.
Dunes cover a whole face of {name}, as fine and regular as the teeth of a comb.
The survey of {name} names a dozen seas that turn out to be flats of {ground} dust.
[port] Grit begins to hiss along the hull while the ground is still a long way down.

# ice
{name} throws back the {light} sun so hard that the ports darken themselves.
[!dry] Dark ridges stand out of the ice of {name} like the stitching on a ball.
What looked like cloud on {name} does not move. It is all on the ground.
[port] The shadows on {name} are long and blue, and the ship descends into one of them.
{name} comes up as a thin, brilliant crescent. Even the night side glimmers, by starlight on frost.
[port] Cracks that were hairs from orbit open below you, each wide enough to take the ship.
[port] The hull creaks as it cools. Below, old ice lies in the low places like fat in a pan.
[port] The landing jets raise a glittering cloud, and for the last hundred metres the pilot is
    guessing.
A glint travels across {name} as you orbit, the sun's reflection passing from one ice field to the
    next.
From a long way out {name} is only a hard white spark. It gets bigger without getting any warmer.
Frost has picked out every crater and gully on {name}, as if for a diagram.
The heat scanner shows {name} as a hole in the sky. The engineer turns up the cabin heating, for
    morale.
[!dry] Bare {ground} rock shows through the ice of {name} like knees through old trousers.
[!dry] {name} is white where it is not {ground}, and the line between them is as sharp as a coast.
The cold has {name} from pole to pole. Nothing down there seems to have moved in a long time.
Under the {light} sun {name} glitters like a broken window.
[!dry] You come round from the night side of {name}, and dawn runs across the ice faster than the
    ship.

# icecap
{name} is a blank. The pilot checks twice that the screen is working.
One white plain curves away on every side, scribbled with ridges where it has broken and healed.
{name} stares back at you like a blind eye.
The glare off {name} lights the cabin from below, and gives everyone the face of a ghost.
There is an ocean on {name}, says the survey. It is under the lid.
A single crack runs a quarter of the way round {name}, and the ship follows it for want of another
    landmark.
[port] The ship's shadow is the only mark on the ice, and it takes a long time to grow.

# sea
You orbit {name} twice, out of habit, looking for a coast.
The sun's reflection slides over {name} like a coin on silk, and meets nothing to break it.
Storms wheel across {name} with nothing to stop them. The pilot picks a gap.
The chart of {name} is a grid with nothing in it. Out of the port, the grid is missing.
One long swell is crossing {name}, and has perhaps been round several times.
Currents show on {name} as darker rivers in the water, each wider than a country.
Clouds lie over {name} in straight rows, with no hill anywhere to disturb them.
[port] The altimeter rises and falls by itself. It is measuring waves.
[port] The ship levels out above {sea} water, and the horizon is the same in every port.
{name} is as smooth as a drop about to fall. Someone asks, casually, whether the ship floats.
Dawn comes round {name} in one clean curve, with no peak to catch it early.

# isles
{name} seems to be all water, until a few clouds turn out to be standing still, each on an island.
[port] The ship runs in low over open sea for a long time before there is a line of surf.
Reefs show through the water of {name} like veins in a wrist.
It takes an orbit and a half to find the land on {name}, and the pilot does not take an eye off it
    afterwards.
The land of {name} looks like crumbs on a {sea} cloth.
Each island of {name} trails a wake of cloud, as if they were all steaming the same way.
A chain of peaks breaks the water of {name}, the top of a continent that did not quite come up.
[port] Deep water pales to shallow, and shallow to surf, and the pilot brakes hard for what is left.

# steppe
{name} is {ground} and worn, like an old hide. Its few waters flash one after another as you pass
    over.
Cloud shadows wander over enormous plains, with a rim of {foliage} wherever there is water.
A line of wildfire, thin as a thread, is creeping over the night side of {name}.
[port] The ship comes in over open country, and something down there scatters from the noise.
Every river on {name} is a {foliage} thread, and most give out before they get anywhere.
The lakes of {name} lie inside pale rings, which show how big they used to be.
Wind is crossing the plains of {name}. From orbit you can see the colour change as it goes.
[port] For the last ten minutes the country below does not alter, and the ship seems to hang still.

# forest
After a week of grey bulkheads, {name} is almost indecently alive. Somebody wipes the port with a
    sleeve.
Rivers catch the {light} sun one by one, and the whole pattern of a continent lights up and fades.
[port] The glow of entry fades, and {foliage} country rolls away beneath it.
{name} has weather, coasts and a morning coming round the edge. People find reasons to visit the
    bridge.
Mist lies in every valley of {name}, so that the hills look like a fleet at anchor.
The coasts of {name} come up one after another, {foliage} on blue, and someone starts naming the
    shapes.
[port] Entry is rough and brief. Then there is a sky above you, for the first time in weeks.
From orbit you can watch autumn, or something like it, halfway down a continent.
{name} turns below, blue and {foliage} and streaked with white, the way worlds look in
    advertisements.
Hills, forest and sea pass under you in turn, and then the night, with starlight on the water.

# tropics
Thunderheads stand along the equator of {name} like a row of pillars, flickering inside.
[port] The ports fog as the ship comes down. Someone rubs a hole, and it is full of {foliage}
    leaves.
Brown rivers stain the seas of {name} for a hundred kilometres out.
Where the {light} sun is rising on {name}, whole provinces steam.
{name} is banded with cloud, and between the bands the land is a deep, wet {foliage}.
A storm like a white whirlpool is crossing one of the seas of {name}. The pilot gives it plenty of
    room.
The shallows of {name} glow turquoise round every coast, and the night side flickers with lightning.
""")

HAILS = deck("""
# hail
[yard] Control gives you a lane, a speed and a number, and has moved on before you can read them
    back.
[yard town] You are ninth to land. The eighth is arguing about it.
[yard] A tug falls in beside you, unasked, and its pilot holds up a card with a price on it.
[yard town] Three repair firms have called with estimates before Control does. One has noticed
    something about your port fin.
[yard] You pass a bare keel in a cradle, with welders' sparks drifting off it like seed.
[yard] "Welcome to {name}. You are drifting left. Everybody does."
[yard town] Control asks you to hold for a departing liner, which takes some time to go by.
[yard] The landing beam takes hold so smoothly that the pilot looks offended.
[yard] Control greets the ship by name, and mentions a small sum outstanding from a previous owner.
[yard town] Advertisements reach you first, on every band. Control is the one that is not singing.
[port !teeming !yard] Control answers on the fourth call, chewing.
[port] "Take any berth but two," says Control. "We don't talk about two."
[port] The controller reads out the regulations in one breath, then asks if you have brought any new
    music.
[port !few] Two voices give you different headings, and go off the air to settle it.
[port !few] A trainee talks you down. You can hear somebody whispering the words first.
[port !teeming !city] "Are you the ship with the parts?" asks Control. There is a long pause after
    you answer.
[port] Control asks whether you have come for {goods}, in the tone of one who cannot think why else.
[port !few] An outbound trader flashes its lights, and its captain says only: "Count your change."
[port] Control wants your last three ports, and goes quiet for a moment at one of them.
[port !yard] The beacon is a little off true. Control tells you by how much, as one mentions a step
    in the dark.
[port] "Say again your name?" says Control, and then, away from the microphone, "No, it's a
    different one."
[port !few] Control gives you the wind, the berth and the score of a match that is evidently still
    going on.
[port small !yard] A child answers your hail, and goes to get someone.
[port small] Your call is answered by a recording, and then by the same voice, out of breath.
[port small] The landing lights come on one at a time, at about the pace of a person walking.
[few] Nobody answers for twenty minutes. Then several people do at once.
[few] "How many are you?" asks the ground. It turns out to be about supper.
[small spread !belt] On the night side you count the lights. It does not take long.
[naval] A naval picket lights you up with its targeting gear, holds it a moment too long, and wishes
    you good day.
[naval] You are routed the long way, around a patch of sky that the navy says is empty.
[scout] The scout base cuts in ahead of Control, to ask what you saw on the way.
[scout] A scout courier tumbles past you without a signal, and Control sighs.
[port strict police] Control reads a list of forbidden articles. It lasts until you are on the
    ground.
[port harsh police] Control asks for the name of everyone aboard, and corrects your spelling of one.
[port lax !yard !naval] "Land where you like," says Control. "If anyone shoots, that's their spot."
[port company] Clearance comes with terms and conditions. By descending, you have accepted them.
[port faith] Control clears you to land and, in the same voice, forgives you.
[port dictator] Clearance is granted in the name of the {title}. There is a pause, in which you are
    evidently meant to say something.
[port bureaus] Control cannot clear you without a landing number, which is issued on landing. A way
    is found.
[divided radio] {state} and {rival} both clear you to land, and each warns you against the other.
[port captive] The controller's accent is not local. Behind it, someone with a local one is being
    told to wait.
[teeming machines !belt] The night side is webbed with light, and the radio is one solid roar of
    other people's business.
[city machines !spread !belt] All the lights of {name} lie in one heap, with darkness for the rest
    of the way round.
[pad] The beacon repeats one letter, over and over. That is all the traffic control there is.
[pad] You make one low pass to see that the pad is clear, and another to let it become so.
[pad] A recording gives the position of the pad, and advice about a hazard that must have been gone
    for years.
[pad] Someone has repainted the landing circle lately, and run out of paint.
[pad radio] An amateur answers your hail, thrilled, and asks you to confirm the contact by post.
[pad land] The pad is easy to find. Every track for miles bends around it.
[pad] No one gives you clearance. The pilot announces each turn anyway, to an empty band.
[portless] There is no beacon. The pilot picks a flat place within sight of {town}, and hopes that
    it is nobody's.
[portless !radio] Every band is silent. Below, someone has seen you, and a signal is passing from
    point to point ahead of the ship.
[portless radio] There are voices on the radio, but none of them is for you. One by one they stop.
[portless] The chart's only advice is a scout's note, forty years old: "Firm ground east of the
    settlement. Bring gifts."
[port] Control is brief and exact, and has you down on the minute.
[port] Control warns you of wreckage on the approach, and asks you to report any bodies.
[port] You are asked whether you met another ship on the way in. It was due yesterday.
[port town] A customs boat matches your course, looks you over from end to end, and drops away.
[port] Control holds you off for an hour without explanation. A ship with no markings leaves, and
    then you are cleared.
[port] The controller sounds as if she has been on duty for two days, and thanks you for being easy.
[port] Control asks if there is a doctor aboard, and then says never mind.
[yard town] Freighters hang in a line ahead of you, with lighters going to and fro among them.
[port] The beacon comes in strong and steady, and a bored voice reads you the fees.
[port] Control asks you to keep well clear of the {works}, and repeats it.
[!port] You circle {town} once, to give fair warning, and look for level ground.
[port] Control gives you a berth and the local time, and wishes you a good stay.
[port !few] A ship ahead of you declares an emergency. You hold for an hour, and nobody says how it
    ended.
[port] Control asks for your manifest, and then asks for it again on a different channel.
[port !city] "Good to see a new ship," says Control, and sounds as if it is.
[port] Control asks you to watch for a lifeboat's beacon, last heard two days ago.
[port town] You are put in a queue behind an ore carrier, and follow its lights all the way down.
[port town] A patrol boat is towing in a trader with its hatches blown. Control tells you not to
    slow down.
[port] The controller talks you down in a low, level voice, calling each hundred metres.
[port small] The voice on the radio asks for news before it gives you a heading.
[yard !few] Hulls lie in rows in the parking orbit, some lit and some long dark.
[yard] A pilot comes out by launch, takes the second seat, and brings you in without a wasted word.
[pad] The pad has a number, a light and a wreck pushed off to one side.

# interdiction
A buoy repeats on every band that {name} is a red zone, and that no one will come if you call.
A recorded voice states that landing is forbidden, and reads your own transponder code back to you.
You pass a picket satellite, which turns to follow you. Beyond it drifts a ship that did not turn
    back.
The interdiction warning begins at the jump limit and does not stop. The pilot turns it down.
There is no traffic at all, and no beacon but the one that tells you to leave.
A list of penalties is read to you in four languages. The voice was recorded a long time ago.
Warning buoys are strung across the approach, and one after another they log your passing.
Nobody challenges you. The chart is marked in red, and it is assumed that you can read.

# silence
You hail on every band, and get back the hiss of the sun.
[!belt] The night side has no lights at all. You find {town} by its straight lines.
The pilot calls for clearance from habit, and is embarrassed.
A dead satellite goes by, still pointing faithfully at the ground.
The scanner finds metal, in rows, and no heat.
[port] A recorded voice assigns you a berth, and apologises for the delay caused by heavy traffic.
[port] The landing lights wake at your approach, all but a few. Nobody has touched the switch.
[!port] Somebody once marked out a landing ground here, and you can just see where.
""")
