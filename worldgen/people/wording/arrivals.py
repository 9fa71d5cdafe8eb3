"""The first minute on the ground, to be read aloud: how it feels, and then what is going on."""

from worldgen.people.wording import deck

SENSATIONS = deck("""
# weightless
The clamps take hold with a bang that you feel in your teeth. Beyond the lock there is no down, only
    a rope.
The ship's gravity lets go at the hatch, and your breakfast rises to see why.
You go hand over hand along a docking tube that ticks as the sun warms it.
Outside the hatch a lost glove hangs, turning, exactly where someone left it.
Your first step is also your last for a while. The rock is a wall, then a ceiling.
Dust that the ship stirred up is still rising, and will be all week.

# vacuum
The lock pumps down, and sound goes with the air until there is only your own breath.
You feel the ramp touch through the soles of your boots. The shadows are so black that you test them
    with a foot.
Every print ever made on this field is still here, and yours go on top.
Your suit stiffens as the pressure drops. The sunward arm is hot at once, and the other cold.
The horizon is much too sharp, and might be any distance away. Dust falls from your boots like
    water.
The stars go out as your visor darkens. What is left is ground, glare and the taste of tinned air.
[light] The first step off the ramp takes you three metres, and you have time to think about the
    landing.
[light] You weigh about as much as your luggage used to. The dust clings to everything, and smells
    of struck flint in the lock.
[light] Something drops from your belt, and you watch it drift down without a sound.
Your suit's fan is suddenly the loudest thing in the world. You find that you are listening to it
    closely.

# fumes
The air leans on your suit like deep water. Your lamp makes a short, dirty cone.
A film forms on your visor in the first ten steps. Wiping it is a mistake.
Sounds come through the helmet at the wrong pitch, so that the ramp goes down with a groan like a
    cow's.
You cannot smell anything through a sealed suit. You keep telling yourself so.
Every surface outside is furred, pitted or streaked. The ship looks indecently new.
You check your neighbour's seals, and then, without discussing it, you both check again.
The label on your sleeve has begun to curl by the time that you reach the ground.
Something fizzes, very faintly, all over your helmet.
The hatch shuts fast behind you, as if the ship were holding its breath.

# scorching
Heat comes through the hatch before it has finished opening. You touch the handrail once.
Your cooling pack starts to whine on the top step, and does not stop.
The patch that the jets scorched feels no hotter than the rest of the field.
The far side of the field swims and doubles. You can feel the ground through two soles.
A drip falls from the ship's drains, and the mark is gone before the next one lands.
Your gear ticks and pings as it expands. There is a line of shade, and you are in it before you have
    decided to be.
The hatch opens like the door of a kiln. Your visor dims, and then dims again.
Sweat runs into your eyes inside the hood, where you cannot get at it.
The paint on the ramp has gone tacky. It does not do to stand in one place.
Even through the suit, the heat has a direction, and you turn your back on it like a wind.
The light is like a weight. You cross the field from shadow to shadow, with the cooler roaring in
    your ears.
Nothing out here can be touched. You drop a spanner, and decide to come back for it after dark.

# frozen
The damp in the ship's air falls out of the hatch as snow.
The cold finds a seam in your gear that you did not know about, and then another.
The ground squeaks underfoot. Behind you the hull is already growing fur.
Metal rings here like glass. It would not do to drop anything that you are fond of.
Your heater comes on full and stays there. The frost on the ramp is as hard as the ramp.
It is so cold that it feels at first like nothing at all, and then like a burn.
[!dry] The jets have melted a pond, and it freezes while you watch, with the landing legs in it.
Your eyelashes freeze together at the first blink, behind the visor.
The hatch seal parts with a crack like a shot. Everything outside has a thin, high sound.
The grease has set in the ramp's hinges, and it goes down in jerks.
The cold comes up through your boots as if they were not there. Within ten steps your fingers belong
    to someone else.
Nothing moves, drips or smells. The ship's hull cracks and pings as the heat goes out of it.
Fog pours off the ship and lies round your knees. The ground is as hard as plate.
Your gear stiffens until you walk like a puppet. Each breath out is a small fall of ice.

# masked
The mask smells of rubber and its last owner. Whatever it is keeping out makes your eyes prickle.
You hear your own breath go in and out through the valve, and everything else from a long way off.
The straps need tightening twice before the little flag in your mask stops fluttering.
It is odd to feel open air on your neck and not be allowed to breathe it.
[tainted] A taste gets round the edge of the mask, like a coin held in the mouth.
[tainted] Your filter is white at the top of the ramp, and not quite white at the bottom.
[tainted] The air looks perfectly good. The stains under every vent and sill say otherwise.
[thin] Your ears pop, and go on popping. Through the mask each breath has to be fetched.
[thin] The sky is a shade too dark overhead, and the clang of the ramp does not carry.
[dense] The air is thick enough to lean on, and dragging it through a filter is work.
[!empty] The mask digs in behind your ears. Everyone else's has worn a groove there.
Your voice comes out of the mask like a voice from a cupboard, and you find yourself using your
    hands.
As soon as the mask is sealed your nose begins to itch, and it will have to go on.
The eyepieces fog, clear and fog again, so that you see the place in instalments.
You check the seal with a palm, breathe in, and feel the mask grip. Then the hatch opens.
The open air is on your hands and forehead, but all that you can smell is charcoal and rubber.
[thin !tainted] A sign at the foot of the ramp shows a face without a mask, and a number of minutes.
The valve clicks at each breath, so that the whole party can hear who is nervous.
You have only eyes to go by now, and hardly recognise your own shipmates.
The mask is cold for a minute, then damp, and stays damp.
[tainted] A grey bloom settles on your sleeve. You brush it off, and then look at your fingers.
[tainted] The filter takes out the harm and leaves the smell, which is of old drains.
[thin] The first flight of steps sets your pulse knocking against the straps.

# exotic
The air is mild on your skin and would kill you in three minutes. The tank on your back hisses with
    each breath.
It looks like a day on which you could take the mask off. A notice on the ramp says how many have
    thought so.
Your voice comes back at the wrong pitch through the strange air, and the light has a colour that
    you cannot name.
[!empty] You check the gauge on your tank, and ten steps later check it again. Everyone here does
    it, like a tic.
A breeze cools your wrists, just like a real one. The needle on your tank has already moved.
Your ears report weather, and your eyes a view. Your nose has only the inside of a steel bottle.
The tank drags at your shoulders. You work out how long it holds, and then how far that is on foot.

# breathable
The hatch opens, and after a week of tinned air the smell of a whole world walks in.
Outside air goes through the ship's corridors, lifting papers.
Your eyes take a moment to remember how to look at something more than ten metres away.
The first breath makes you notice what the ship smells like.
[green] The air smells of wet leaves and scorched grass. Something small flies in at the hatch at
    once.
[green] When the drives wind down, the noise that is left is alive, and comes from all sides.
[coast] There is salt in the air, and within a minute on your lips.
[thin] The air is clean and there is not enough of it. You are puffing by the foot of the ramp.
[dense] The air pours in like water, and every sound arrives too loud and too close.
[dry] The air is so dry that your lips tighten, and the ramp rail gives you a spark.
[heavy] Your bag has put on weight, and so have your knees.
[light] You come down the ramp in two long strides, having meant to take six.
Nothing needs to be strapped on, sealed or checked, and you stand there a moment, distrusting it.
[land] Somebody behind you sneezes, then everybody does. It is only dust that has not been through a
    filter.
[land] The ground gives slightly underfoot. It takes you a moment to remember that this is normal.
[land !empty] The pressure evens with a sigh, and you smell earth, smoke and somebody's cooking.
Real daylight falls into the lock, and shows how dirty it is.
The air is soft and moves about by itself. You can hear things a long way off.
The drives tick and cool. For the first time in a week, nothing is humming.

# wintry
Your breath smokes, and the ship's warmth goes past you down the ramp like a dog let out.
The cold is clean and makes your teeth ache. The hull ticks behind you, shedding the heat of entry.
There is a skin of ice on the ramp rail by the time you reach the bottom.
The air smells of frost and hot metal. Your ears begin to hurt almost at once.
Raw air comes up the ramp and finds the gap at your collar.
The ground is frozen into ruts. Each breath is so cold and clean that it feels like a drink.
Your nose runs, and your eyes follow. The hull is steaming like a horse.
You stand a moment in the warmth that the jets have left, and then there is none.
Your hands have gone into your armpits by the third step.

# sweltering
The heat walks in at the hatch and sits on your chest. Your collar is wet by the bottom step.
The air is perfectly breathable, and feels as if someone has just finished breathing it.
The ramp rail is too hot to hold, which you find out in the usual way.
[!empty] You step into the ship's shadow, and see that everyone else has had the same idea.
The air is thick with heat and the smell of scorched ground. Everything that can lie down is doing
    so.
Sweat starts at once, all over. The far edge of the field trembles.
It is like opening the door of a laundry. Within a minute the ship's cold hull is streaming.
""")

SCENES = deck("""
# scene
A load of {goods} waits under a sheet, with someone asleep on top.
Two people are waiting for you, and each seems put out to see the other.
Someone is holding up a card with the name of a different ship, and looks at you hopefully.
[!few] A funeral is passing in front of you. The last mourner peels off to offer you a room.
A woman looks hard at each of you in turn, shakes her head, and goes back to a seat that is clearly
    hers.
[!teeming] A boy has chalked the ship's name on a slate, with the time, and asks you to sign it.
Work has stopped nearby for an argument about a crate. Both sides turn to you as if you might settle
    it.
[!city] Somebody has put out a table with a cloth on it, a jug, and exactly as many cups as there
    are of you.
[open] An old man walks once around the ship, kicks a landing leg, and names the yard that built
    her.
[!few] A shift is coming off at the {works}, too tired to look up at a starship.
[port !few] The crew of the next ship are sitting on their luggage. They ask, casually, if you need
    anyone.
[port open] Your berth still has the last ship's rubbish in it, and a bunch of flowers.
[port] A notice at the gate lists ships that are not to be given credit. One name has been added in
    fresh paint.
[port !few] A loader goes by with a pallet of {goods}, and a second behind it picking up what falls
    off.
[port !few] The customs desk has a bell, a stamp and a sleeping animal in the tray marked Urgent.
[port !few] Half the arrival hall is roped off around a bucket. The rope has been there long enough
    to be mended.
[port open] A fuel hand has the hose connected before you have asked, and stands looking at the sky
    with one palm out.
[port open !few] A ship across the field has a seal on its hatch and a guard on a folding chair.
    Somebody inside is knocking.
[port !few] The arrivals board has your ship's name on it, misspelled into something rather better.
[port !few] A queue is waiting to leave, with bedding. It watches you arrive with open curiosity.
[port town] Touts close in, offering rooms, guides and cousins. They stop at a painted line as if it
    were a wall.
[port town] A band strikes up, falters, and is told that you are the wrong ship.
[port town] A school party is being shown the port. The teacher points at you and says something
    cautionary.
[port town] Someone is frying something just beyond the gate, and has aimed a fan at the arrivals.
[port town] A man in a good coat is being walked to an outbound ship by two people who are carrying
    his bags for him, firmly.
[yard !few] The noise of the yards comes up through the floor. Everyone here talks in short bursts,
    between hammers.
[yard !few] The concourse is polished like a plate, and a cleaner follows you across it at a fixed
    distance.
[yard !few] A drive the size of a house goes past on a trolley, with one person walking in front
    holding a small flag.
[yard town] The shops in the concourse sell the same things as at your last port, and a postcard of
    the {works}.
[naval] A shore patrol is loading last night's ratings into a cart, and checking them off a list.
[scout] A scout in a dressing gown wanders over, mug in hand, to look at your scorch marks.
[port strict police] At the gate a clerk lays out your pockets' contents in order of suspicion.
    Behind him is a wall of tagged weapons.
[harsh police !few] Everyone in sight is walking at the same speed. A person with no luggage falls
    in behind you.
[lax town] The first stall that you see sells ammunition, loose, by the scoop.
[lax !city] Everyone who has come to meet you is armed, including one who has been carried here.
[company] A sign gives the number of days since the last accident. Someone is up a ladder, changing
    it.
[company !few] You are handed a visitor's badge and a bill for it.
[vote town] Before you have gone twenty paces you have been given two rosettes, of different
    colours.
[elite town !sealed] A carriage of some kind goes by with its blinds down, and everyone but you has
    already stepped back.
[captive town] The signs are in two languages. One of them has been scratched out wherever a person
    can reach.
[divided] There are two ways out, under two flags, and people are watching to see which you take.
[bureaus town] There are six windows. The one that is open gives out tickets for the others.
[dictator] The face of {ruler} looks down from the wall. A paler patch around it shows that the last
    portrait was larger.
[faith open] A robed figure flicks something wet at the ship, then at you, and makes a note.
[anarchy !few] Nobody asks for your papers. After a while you catch yourself looking for someone to
    show them to.
[few] What seems to be the whole population has come out, and has changed its shirt.
[few] One person is waiting, with a barrow. "You'll be wanting to see the place," they say. "That's
    it, there."
[small] People are very careful not to stare. They have all found something to do near the ship.
[small] Before anyone says hello, someone asks whether you have a dentist aboard.
[small] A list is put into your hand, of things that people here would like to buy. It begins with
    onions.
[small open !yard] Washing has been hung from the landing beacon, and somebody is hurrying to get it
    in.
[teeming] The crowd takes you. It has lanes, and rules, and you are in the wrong one.
[teeming] More people are in sight than you have met in your life, and not one has noticed you.
[city] A news-seller is shouting about a scandal at the {works}, and drops to a murmur as an
    official goes by.
[primitive open !few] Porters are already bargaining for your baggage. One raps the hull with a
    knuckle and listens, like someone buying a pot.
[primitive open !few] A scribe sits down on the ground in front of you, trims a pen, and waits for
    you to do something historic.
[robots] A machine asks your business, and is so pleasant about it that you tell it more than you
    meant to.
[grav town] Freight slides by overhead with nothing holding it up. Only you duck.
[sealed] The air of {town} has been breathed many times, mostly by people who eat garlic.
[sealed] The first wall that you come to has a list of names on it, and under them the words CHECK
    YOUR SEALS.
[sealed] A tree grows in a tub under a lamp. Its lower leaves are worn from being touched.
[!port open] People have gathered at what they judge to be a safe distance. A smaller group, mostly
    children, has judged differently.
[!port open] Nothing happens for a quarter of an hour. Then someone comes into view, in no hurry,
    carrying a chair.
[!port open] The remains of an earlier ship have been made into a shed. Its owner is looking at
    yours.
[farming] Before any greeting, the first person you meet asks what {goods} fetches where you came
    from.
[mining land] The ground jumps, and a moment later jumps again. Nobody else has noticed, except one
    who checks the time.
[port town] A stretcher is waiting for an outbound ship. The person on it is handcuffed to the rail.
[town] A wall by the gate is covered with pictures of missing people. Someone is adding one.
[port town] A line of contract workers is being counted aboard a transport. None of them has any
    luggage.
[port !few] A ship is being unloaded in silence. There is a hole in its side that you could walk
    through.
[port town] Two guards are going through a family's bundles, item by item, while the family looks at
    the floor.
[port] A mechanic looks up from a stripped pump, nods, and points with a spanner to where you should
    sign.
[port !few] The shift is changing. For a minute the place is full of people from the {works}, and
    then it is empty again.
[town] Everyone is wearing a scrap of black. Someone offers you a piece, and a pin.
[town] It is evidently a holiday. There are paper flowers on everything, and the one official on
    duty resents you.
[port town] A trader hurries up to ask what you are carrying, hears the answer, and runs off to tell
    someone.
[port] There are fresh bullet marks by the door, each ringed in chalk and numbered.
[!few !small] A girl of about ten asks, in three languages, whether you need a guide.
[small] A man asks whether you have brought any mail, and stays until you have looked twice.
[small] The person who meets you has a rifle, and puts it down only after a good look at your faces.
[few] They have been mending something large, and have stopped with the pieces all round them. One
    of them wipes a hand to shake yours.
[few] You are taken straight to a kitchen and given something hot. The questions wait until you have
    swallowed.
[teeming] Beyond the barrier, level stands upon level until the haze closes in, and every rail has
    people leaning on it.
[city machines] A screen over the gate shows the price of {goods}. People glance at it as they would
    at the sky.
[city] Beggars have the first fifty metres, money-changers the next, and after that it is everyone
    for themselves.
[!port] A path has been worn from the landing place toward {town}. Someone is already coming along
    it, fast.
[primitive !few] Someone in a chain of office has been sent to meet you, and has prepared a speech.
    It takes in the history of the world.
[primitive] A smith has pushed to the front, and is staring at the hinge of your hatch with
    something like grief.
[primitive open] The draught animals have bolted, and their drivers would like to discuss it.
[primitive !few] The lamps here burn fat. By their light, people are holding up sick children for
    you to see.
[primitive town] Guards with polished helmets form a lane for you. It is not clear whether you are
    guests.
[port !few !anarchy] An official checks your papers, stamps them, and tells you where to get a
    decent meal.
[port !few] A family is saying goodbye to someone of about seventeen, who has one bag.
[port town] A coffin is coming off the next ship, and the loaders have stopped work until it has
    passed.
[port town] Pickets stand at the freight gate. They let you through, and note the name of the ship.
[port] The berth beside yours is scorched black, and has been roped off.
[port !few] A notice offers Cr5,000 for news of a ship. It has been up long enough to fade.
[port town] Soldiers are sitting on their kit along one wall. None of them knows where they are
    going.
[!few] Someone is singing at work, well, and stops on seeing you.
[small] You are shown where to wash, where to sleep and which alarm means run.
[small] A woman is waiting with a crate of {goods} and a price, and has plainly rehearsed both.
[port town] A doctor looks into each face with a small light, and takes longer over one of you.
[town !robots] A queue for bread runs the length of the first street, and is very quiet.
[sealed] A row of suits hangs on pegs, in order of size. The smallest is knee high.
[sealed] Every corridor has a red line along the floor. You are told to follow it if the lights turn
    red as well.
[sealed !few] Children are playing a game that involves holding their breath. An adult is timing
    them, and not smiling.
[few] A meal has been held back for you, and nobody hides how long ago it was ready.
[few] The person who takes your mail reads the addresses, and tells you what is probably in each.
[few yard] The port was built for thousands. Your guide switches on the lights ahead of you, and
    switches them off behind.

# bad season
Nobody is outside at this season. A rope leads from the field to a door, and the door opens just
    wide enough.
The settlement is shuttered and banked up to the eaves. A periscope turns to follow you.
A covered way has been run out to meet you, ten metres short. At the end of it, someone is beckoning
    hard.
[!few] Everyone has moved down to the cellars until the weather turns. You are led past rows of
    family camps, each with its rug and its clock.
Inside the first door is a calendar with the days of the season crossed off. There are a good many
    left.
"You've come at the wrong time of year," says the person who drags you in. "You should see it in the
    good weeks."
The summer buildings stand empty, or perhaps the winter ones. A painted arrow points down a flight
    of steps.
Indoors, people have been shut up together for weeks, and they look at your new faces like a meal.
A figure in a home-made suit plods out, clips a line to each of you, and plods back without a word.
The doorkeeper counts you in, counts again, and only then puts the bar back.
The field is deserted and every door is sealed. A voice on a loudspeaker tells you which one to run
    for.
A tracked carrier backs up to the hatch and opens its doors. Nobody gets out.
People here live two lives, and you have come during the underground one. The stairs go down a long
    way.
In the entrance, someone is being treated for a few minutes' carelessness outside. The others barely
    look.
[town] The streets are roofed over with sheeting for the season, and lit like a mine.
A warden at the door takes your names, and the time, in case you have to be searched for.

# forbidden
People keep looking past you at the sky, to see what is following you down.
Nobody will give a name. You are asked to cover the ship before anything else is said.
A crowd has formed by the time the ramp is down, and everyone in it is carrying a bag.
The first question is how you got through. The second is whether you can do it again.
Someone pushes a bundle of letters at you. The top one is dated six years ago.
The last ship to try this is still here, with a hole burned through its drive.
You are hurried under cover by people who have evidently done this before.
The person who meets you asks for medicine, by name, from a list that is soft with folding.

# stillness
A cart stands where it was left, half loaded with {goods}.
The nearest door has been wedged open with a boot.
Someone's tools are laid out by the field, in order, ready for the next morning.
A board still gives the date of the next ship. Under it is a row of bags.
Other crews have written their ships' names on a wall. The latest is six years old, and adds: "Don't
    stay the night."
You catch yourselves talking in low voices.
The buildings look perfectly sound, and you keep expecting someone to come round the corner of one.
[!light !belt] A child's swing has been rigged from a loading crane, and tied up neatly out of the
    way.
A sign welcomes you to {town} and gives its population. Someone has been keeping the figure up to
    date, as far as three.
Every window that faces the field has been boarded up from the inside.
A line of footprints leads away from the landing place. You cannot tell how old it is.
The buildings have been stripped of everything that would unscrew. What is left looks very patient.
A flagpole still has its halyard, and a few threads.
Something has fallen across the way in, and nobody has ever moved it.
""")

# Where people live behind airlocks, one of these comes between the sensation and the scene.
WAYS_IN = deck("""
# in
Then the lock closes behind you.
It is a relief to get indoors.
Two doors later, you can uncover your face.
A tunnel leads inside.
The lock is slow, and then you are in.
You follow a handline to the lock, and through.
Inside, your ears pop.
A green lamp lets you in.
The inner door sticks, and gives.
[!vacuum] You are hosed down and let through.
You bang twice on a hatch, and are let in.
You stand in the lock, watching a needle climb, until it lets you through.
[!belt] A long slope takes you underground.
The lock takes four at a time, and smells of feet.
You come in through a room full of other people's suits.
Then there is a door, and noise, and light.
[vacuum] The outer door grinds shut, and air roars in.
You are counted through the lock.
[!belt] A crawler takes you the last hundred metres.
It is ten minutes before the lock is free.
""")
