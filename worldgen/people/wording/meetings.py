"""What the people met in a day are doing, and why the law takes an interest."""

from worldgen.people.wording import deck

# By group. A group may be one person or many, so no card has a subject.
DOINGS = deck("""
# labourers
Coming off shift at the {works}, and looking for someone to stand a round.
Struggling with a load that needs one more pair of hands.
Idle, and unpaid since last month.
Arguing over a sweepstake on when the next ship will leave.
Carrying a hurt workmate, and anxious that no foreman should see.
Queuing for a day's hire, and sizing up the travellers as competition.
Eating in a row, and ready to give opinions on the management.
Taking up a collection for a widow.
Unloading something at the wrong address, in a hurry.

# farmhands
Driving stock across the way, at the stock's own pace.
Looking for a strayed animal, and inclined to look in the travellers' baggage.
Taking produce to sell, with no idea what offworlders would pay.
Burning something in a pit, and unwilling to say what.

# prospectors
Heading out with new gear, on somebody else's money.
Coming in with heavy bags, and trying to look unlucky.
Pacing out a claim that takes in the spot where the travellers stand.
Short of supplies, and offering a share in place of cash.

# technicians
Tracing a fault, which seems to lead to the travellers' ship.
Closing the way for repairs that were not announced.
Staring at a reading, and tapping the dial.
Hoping to borrow a part that only a starship would carry.

# traders
Packing up in a hurry, and ready to take any offer.
Looking for a stranger to bid up a lot.
Selling something that was in the travellers' own hold last week.
Wanting news of prices at {near}, and paying in kind.
Disputing a weight, and in need of a neutral scale.
Offering an advance on a cargo, in a currency that needs explaining.
Looking for a ship that will leave tonight.
Trying to return a lot of {goods} to whoever sold it.

# neighbours
Bringing a covered dish, and a great many questions.
Raising a frame, and short of someone tall.
Wanting an outsider to say which of two things is the better made.
Searching for a child who was last seen near the ship.
Come to explain, kindly, what the travellers did wrong yesterday.
Wanting to know if the ship could take a parcel.
Repairing something that the landing shook loose.
Offering a bed, to keep the travellers from lodging with a rival.
On the way to a meeting about the travellers.

# children
Following at ten paces, and copying the travellers' walk.
Charging a toll.
Playing with something that is certainly not a toy.
Working up the courage to touch an offworlder.
Selling a map to something.
Lost, and more annoyed than frightened.
Delivering a message, meant for some other offworlder.

# spacers
Spending three months' pay in one evening.
Looking for a shipmate, with an hour to go before lifting.
Stranded, and ready to work a passage anywhere.
Just in from {near}, with a grievance and some news.
Sure of knowing one of the travellers from somewhere.

# officials
Counting something, and now obliged to count the travellers.
Posting a notice, and being followed by someone who takes it down.
Lost, and unwilling to admit it.
Looking for a disinterested witness to a signature.

# guards
Escorting a box, and nervous of anyone who looks at it.
Keeping people away from a door, without having been told why.
Off duty, and ready to complain about the employer in useful detail.
Searching for an intruder of about the travellers' description.

# police
Taking statements about something that nobody saw.
Bringing in a prisoner, who calls to one of the travellers by name.
Collecting for a benevolent fund, pointedly.
Watching a doorway, and wishing that the travellers would stand elsewhere.

# soldiers
On an exercise, in which the travellers have just been declared casualties.
Requisitioning transport.
Newly enlisted, and having a last night out.
Setting up a checkpoint from a manual.

# marines
On leave from the base, and looking for somebody to be better than.
Hunting a deserter, without much wish to succeed.
Guarding an officer's shopping.

# rowdies
Celebrating a win, and requiring everyone to join in.
Mourning a defeat, and asking whom the travellers support.
Carrying off a street sign.
Doing impressions of offworlders.

# thugs
Waiting for someone, and checking faces against a picture.
Explaining something to a shopkeeper.
Offering to see that nothing happens to the ship.
Moving a rolled carpet, which coughs.

# thieves
Staging a quarrel, while a colleague works the onlookers.
Running this way, and about to hand a traveller something.
Dressed as porters, and very willing.
Measuring a wall.

# mob
Marching on the offices of the {works}, and gathering strength.
Chasing someone who has just ducked behind the travellers.
Besieging a shop that is rumoured to have stock.
Carrying a hero shoulder high, against the hero's will.

# beggars
Showing a discharge paper from a ship that the travellers know.
Offering to forget, for a coin, having seen them.
Selling places in a queue.
Asking for passage rather than money.

# pilgrims
Walking to the place of the first landing, backwards.
Wanting to touch someone who has been in jump.
Sharing a meal, and leaving a place for a stranger.
Carrying a sick companion toward a cure.

# gentry
Out to be seen, and expecting the way to be cleared.
Slumming, in disguises that cost more than a ship's boat.
In need of a stranger to settle a bet.
Looking for an amusing guest for tonight.

# tourists
Following a guidebook that is forty years old.
Taking the travellers for colourful locals.
Abandoned by a guide who has all the tickets.
Buying, at great cost, a sample of ordinary {goods}.

# researchers
Taking samples, and wanting one from the travellers.
Waiting for something that happens once in eleven years.
Packing up, the grant having ended a week short of the answer.
Digging a neat square hole, and suddenly very quiet.
Asking everyone the same forty questions.
Looking for an instrument that has wandered off.
Eager for a passage, with results that someone here wants suppressed.

# hunters
Following a wounded animal, which is somewhere close behind the travellers.
Lying in wait, until the travellers spoiled it.
Coming home with more than can be carried.
Setting traps of a size that raises questions.

# fugitives
Asking the way to the port, and avoiding the road to it.
Offering a family ring for a change of clothes.
Asleep, worn out, with a broken shackle showing.
Pretending to be a survey party, with no instruments.

# bandits
Collecting a toll, and giving receipts.
Lying up with a wounded leader, and in need of a medic.
Posing as the victims of bandits.
Dividing the takings, and unable to agree on the arithmetic.

# vigilantes
Looking for whoever did it, and not particular.
Asking strangers to account for last night.
Escorting someone to the edge of the district.

# adventurers
Buying rope, lamps and a surprising number of sacks.
On the same errand as the travellers, for a different patron.
Coming back without the guide.
Looking for a pilot, no questions to be asked.

# salvagers
Cutting up something that may not have been abandoned.
Towing a find, and wary of company.
Offering parts with the serial numbers still warm.

# sailors
Carrying {goods} along the coast, and days behind.
Hove to with a broken rudder, and too proud to signal.
Wanting a position, and disbelieving it.
Towing a derelict, and jumpy about salvage rights.
Burying a shipmate, and short of someone to say the words.
Putting a troublemaker into a boat.

# fishers
Hauling in something that is pulling back.
Working a ground that belongs to someone else.
Warning everyone off a stretch of water, and vague about why.
Ready to swap the catch for anything that is not fish.

# divers
Waiting for a colleague who should have come up by now.
Bringing up crates with a starship's markings.
Marking a spot with a buoy, and cutting it loose on being seen.

# castaways
Nine days on a raft, and not agreed on how the vessel was lost.
Waving from a capsized hull.
Adrift in a good boat, with a chest and no oars.

# pirates
Flying a distress signal, and lying very low in the water.
Selling pilotage through waters where the only hazard is the seller.
Looking for a faster craft than the present one.
""")

STOPS = deck("""
# formal
Papers are wanted, and one stamp is the wrong colour.
One of the party resembles a picture, if it is held at arm's length.
A routine search for weapons, by someone who is being assessed on it.
The travellers are walking on the side reserved for the other direction.
A shopkeeper has reported offworlders for looking at things.
There has been a theft at the {works}, and strangers are being asked first.
Something that one of them is eating needs an import licence.
Their visitors' passes ran out at noon, by local time.
They were seen talking to someone who is being watched.
A witness is needed for a search next door, and it will take all afternoon.
The officer is bored, and would like to hear about other worlds, at the station.
An ordinary tool on someone's belt may count as a weapon. A superior is sent for.
It is the end of the month, and the fines are below target.
They are asked where they slept last night, and the host has said something different.
[computers] A scanner has failed to recognise one of them, and has reported that nobody is there.
[sealed] A spot check of emergency air. Offworld bottles have the wrong fitting.
[mask] Their masks hide their faces, and lack the number that local ones carry.
[faith] They have worked, eaten or laughed during a holy hour.
[company] They are on company property, as everything is, without a purchase order.
[dictator] One of them has folded a newspaper across the face of the {title}.
[captive] They have used the old name of a street.
[divided] They are carrying the other side's coins.
[harsh] They have been too careful, which suggests training.
[faction] Someone has slipped a leaflet of the {faction} into one of their pockets.
A patrol is stopping every tenth person, and can count.
Their money is examined note by note. There are forgeries about, and they came by ship.
An officer wants to see the soles of their boots, and will not say why.
They have strayed into a street that is closed for someone important to pass.
A complaint has been laid against their ship, for noise, by a person who hopes to be bought off.
They are asked to identify a body, which had the name of their ship in its pocket.

# informal
Someone has been sent to ask, with some embarrassment, what is in the bag.
A resident would like a word about where they have been walking.
Something has gone missing, and it would ease minds if they turned out their pockets.
They have broken a rule that everyone thought too obvious to mention.
A few of the older people want to know how long they mean to stay.
Somebody's child has repeated what one of them said.
They are asked to leave anything dangerous with a neighbour until they go.
A gate was left open, and it was never left open before they came.
They have used something that belongs to everyone, and not written it in the book.
They have been seen talking to one side of a quarrel, and the other side would like equal time.
Someone has counted the stores since they came, and would like to count again with them present.
They are told, politely, which building is not for visitors.
A deputation wants to see inside the ship, to settle a rumour.
One of them has been too friendly with somebody's grown child.

# patrol
A patrol wants to see a permit to be this far out.
They have entered a reserve, whose boundary is marked on a map at headquarters.
A warden suspects them of taking specimens.
Smugglers use this route, and they are using it.
They are in the path of a search for someone else, and are asked to join it.
A patrol inspects their emergency gear, and finds it foreign.
Their camp was seen last night, and taken for a signal.
They are told that the area is closed from today, and asked what they have seen.
An officer a long way from any superior proposes a fee.
They filed no route before setting out, and someone has been sent to find them, at their expense.
""")
