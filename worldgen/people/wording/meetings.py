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
Digging out a collapse, and calling for silence every few minutes.
Locked out of the {works} since this morning, with no reason given.
Wanting a contract read aloud by someone who does not work for the owner.
Walking home from a double shift, too tired to step aside.

# farmhands
Driving stock across the way, at the stock's own pace.
Looking for a strayed animal, and inclined to look in the travellers' baggage.
Taking produce to sell, with no idea what offworlders would pay.
Burning something in a pit, and unwilling to say what.
Racing to get a crop under cover, and hiring anyone.
Sitting up with a sick animal that is worth a year's pay.
Walking to the next district, having been turned off.

# prospectors
Heading out with new gear, on somebody else's money.
Coming in with heavy bags, and trying to look unlucky.
Pacing out a claim that takes in the spot where the travellers stand.
Short of supplies, and offering a share in place of cash.
Looking for a partner who went ahead three days ago.
Wanting a sample assayed by someone who is not from here.
Selling off gear, and done with the whole business.

# technicians
Tracing a fault, which seems to lead to the travellers' ship.
Closing the way for repairs that were not announced.
Staring at a reading, and tapping the dial.
Hoping to borrow a part that only a starship would carry.
Keeping everyone back from a leak.
Wanting a witness that a seal was already broken.
Thirty hours into a repair, and starting to make mistakes.
Testing an alarm that nobody has heard before.
Stripping one machine to keep two others going.

# traders
Packing up in a hurry, and ready to take any offer.
Looking for a stranger to bid up a lot.
Selling something that was in the travellers' own hold last week.
Wanting news of prices at {near}, and paying in kind.
Disputing a weight, and in need of a neutral scale.
Offering an advance on a cargo, in a currency that needs explaining.
Looking for a ship that will leave tonight.
Trying to return a lot of {goods} to whoever sold it.
Robbed an hour ago, and able to describe the thief exactly.
Selling good boots at a fair price.
Wanting to share the hire of a guard.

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
Asking for blood of a type that nobody here has.
Going to sit with someone who is dying, and who would like to hear about other worlds.
Wanting a letter from offworld explained. It is bad news.
Offering a day's work, paid in food.
Asking what a passage to {near} would cost, for a friend.
Carrying the makings of a wedding, to which everyone is expected.
Wanting the ship's medic to look at something, privately.
Returning something that the travellers had not yet missed.

# children
Following at ten paces, and copying the travellers' walk.
Charging a toll.
Playing with something that is certainly not a toy.
Working up the courage to touch an offworlder.
Selling a map to something.
Lost, and more annoyed than frightened.
Delivering a message, meant for some other offworlder.
Running for help: someone is stuck.
Hiding from a person who will be along in a minute.
Asking whether the travellers have met a parent who shipped out.

# spacers
Spending three months' pay in one evening.
Looking for a shipmate, with an hour to go before lifting.
Stranded, and ready to work a passage anywhere.
Just in from {near}, with a grievance and some news.
Sure of knowing one of the travellers from somewhere.
Auctioning a dead shipmate's kit, for the family.
Warning everyone off a captain who is hiring.
Wanting a second opinion on a noise in the drive.
Carrying a message for any ship bound for {near}.
Paid off this morning, when the bank took the ship.
Comparing sightings of a ship that does not answer hails.

# officials
Counting something, and now obliged to count the travellers.
Posting a notice, and being followed by someone who takes it down.
Lost, and unwilling to admit it.
Looking for a disinterested witness to a signature.
Sealing a house, while the family stands outside.
Offering a reward for news of a missing colleague.
Needing an interpreter for an offworlder in hospital.
Serving a summons, on the wrong ship.

# guards
Escorting a box, and nervous of anyone who looks at it.
Keeping people away from a door, without having been told why.
Off duty, and ready to complain about the employer in useful detail.
Searching for an intruder of about the travellers' description.
Holding a pilferer, and undecided what to do next.
Unpaid for two months, and open to offers.
Clearing the way for a load that must not be jolted.

# police
Taking statements about something that nobody saw.
Bringing in a prisoner, who calls to one of the travellers by name.
Collecting for a benevolent fund, pointedly.
Watching a doorway, and wishing that the travellers would stand elsewhere.
Showing everyone the picture of a missing child.
Roping off a body in a ship's jacket.
Outnumbered at an arrest, and calling on bystanders to help.

# soldiers
On an exercise, in which the travellers have just been declared casualties.
Requisitioning transport.
Newly enlisted, and having a last night out.
Setting up a checkpoint from a manual.
Bringing home a coffin, and asking the way to the address.
Searching every vehicle for stolen explosives.
Selling stores off the back of a truck.

# marines
On leave from the base, and looking for somebody to be better than.
Hunting a deserter, without much wish to succeed.
Guarding an officer's shopping.
Recruiting, with particular interest in anyone who has served.
Recalled in a hurry, and commandeering a ride.

# rowdies
Celebrating a win, and requiring everyone to join in.
Mourning a defeat, and asking whom the travellers support.
Carrying off a street sign.
Doing impressions of offworlders.
Tormenting someone who has stopped fighting back.
Daring one another to get aboard a starship.

# thugs
Waiting for someone, and checking faces against a picture.
Explaining something to a shopkeeper.
Offering to see that nothing happens to the ship.
Moving a rolled carpet, which coughs.
Collecting a debt from someone who cannot stand.
Delivering an invitation that is not meant to be refused.

# thieves
Staging a quarrel, while a colleague works the onlookers.
Running this way, and about to hand a traveller something.
Dressed as porters, and very willing.
Measuring a wall.
Selling a port pass, with the owner's blood on one corner.
Following the travellers, to learn when the ship is empty.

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
Crippled at the {works}, and able to say whose fault it was.
Offering what was overheard in a doorway last night.

# pilgrims
Walking to the place of the first landing, backwards.
Wanting to touch someone who has been in jump.
Sharing a meal, and leaving a place for a stranger.
Carrying a sick companion toward a cure.
Robbed of the fare home, and too proud to say so.
Taking a founder's bones to be buried.

# gentry
Out to be seen, and expecting the way to be cleared.
Slumming, in disguises that cost more than a ship's boat.
In need of a stranger to settle a bet.
Looking for an amusing guest for tonight.
Selling the family's silver quietly, to people who will be leaving.
Beating a servant in public.
Wanting to charter a ship, and vague about the return.

# tourists
Following a guidebook that is forty years old.
Taking the travellers for colourful locals.
Abandoned by a guide who has all the tickets.
Buying, at great cost, a sample of ordinary {goods}.
Looking for a grandparent's birthplace, which seems not to exist.
In trouble for taking a picture.

# researchers
Taking samples, and wanting one from the travellers.
Waiting for something that happens once in eleven years.
Packing up, the grant having ended a week short of the answer.
Digging a neat square hole, and suddenly very quiet.
Asking everyone the same forty questions.
Looking for an instrument that has wandered off.
Eager for a passage, with results that someone here wants suppressed.
Wanting a sealed box taken to a colleague at {near}.
Packing to leave, and advising the travellers to do the same.
Paying for an hour with the ship's sensor logs.

# hunters
Following a wounded animal, which is somewhere close behind the travellers.
Lying in wait, until the travellers spoiled it.
Coming home with more than can be carried.
Setting traps of a size that raises questions.
Tracking something that has taken a child.
Skinning a kill, with meat to spare.

# fugitives
Asking the way to the port, and avoiding the road to it.
Offering a family ring for a change of clothes.
Asleep, worn out, with a broken shackle showing.
Pretending to be a survey party, with no instruments.
Carrying a baby, and asking only that it be taken somewhere safe.
Holding proof of innocence, and nobody to show it to.

# bandits
Collecting a toll, and giving receipts.
Lying up with a wounded leader, and in need of a medic.
Posing as the victims of bandits.
Dividing the takings, and unable to agree on the arithmetic.

# vigilantes
Looking for whoever did it, and not particular.
Asking strangers to account for last night.
Escorting someone to the edge of the district.
Standing watch over a well, a store or a door that was forced last week.
About to punish someone on very little evidence.

# adventurers
Buying rope, lamps and a surprising number of sacks.
On the same errand as the travellers, for a different patron.
Coming back without the guide.
Looking for a pilot, no questions to be asked.
Selling half a map, having lost the taste for it.
Carrying a wounded friend, and avoiding doctors.

# salvagers
Cutting up something that may not have been abandoned.
Towing a find, and wary of company.
Offering parts with the serial numbers still warm.
Trying to open a low berth that is still running.
Wanting a ship to lift something too heavy to drag.
Selling a flight recorder, unplayed.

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

# By attitude: why people who are about their own business should take against the travellers.
GRUDGES = deck("""
# hostile
The last ship to call left debts behind, and one crew is much like another.
One of the travellers has just broken a local custom without noticing.
A friend shipped out with a free trader and was never heard of again.
It has been a very bad day, and here is someone to take it out on.
The travellers have been pointed out as informers.
The travellers have seen something that they should not have.
Offworlders are blamed for the price of {goods}.
Sickness came with the last ship, and strangers are told to keep their distance.
An apology is wanted for something that an offworlder said yesterday.
Someone has paid to have the travellers discouraged.
The travellers are in the way, and were slow to see it.
One of the travellers looks like someone who is hated here.
[faction] The travellers are taken for hirelings of the {faction}.
[ruled] The travellers are taken for spies of the {title}.
[divided] The travellers are thought to be running guns to the other side.

# attacks
One of the travellers is mistaken for a killer, and there is no time to explain.
Someone moves too quickly, and panic does the rest.
There is a price on an offworld crew, and the description is close enough.
It is a pretence, kept up until the travellers are within reach.
The travellers have walked in on a crime, and are not meant to walk out.
Drink, grief and a wrong word come together.
The aim is to snatch one bag, and run.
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
A child is missing, and every stranger's lodging is being searched.
Their ship's last port has reported a fever, and they are wanted for examination.
An informer, paid by the name, has given theirs.
They are shown a picture of one of their contacts, and asked when they last met.
The street is closed at both ends, and everyone in it is being listed.
A prisoner has named one of them as a character witness.
A search of their bags turns up something that was not there this morning.
They gave money to a beggar, which is an offence for both.
A coin that they spent came from a robbery.
Someone has been using one of their names, and has run up fines.
They are wanted for a line-up, to make up the numbers. The witness hesitates.
A curfew was announced this morning, in a place where they were not.
A detective asks polite questions about a passenger on an earlier voyage.
They are asked to open every bag. It is done quickly, and by the book.
Their lodging is not licensed for offworlders, and the host has been taken in.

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
Someone has been hurt, and they were the last to be seen nearby.
They are asked to swear, before witnesses, that they will take nobody away with them.
Something of theirs has been found where it had no business to be.
They are asked to take a turn at a chore that everyone shares.
Someone has fallen ill, and they are asked to stay aboard until it is known why.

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
A patrol has found a body, and theirs are the only tracks for a day around.
A prisoner has escaped, and their supplies are counted against their number.
A patrol has broken down, and requisitions their transport.
They are taken for claim jumpers, on the word of the claim's owner.
A patrol wants to know what they have seen of a party that is overdue.
They have crossed a quarantine line, and may not cross back for 1D days.
Their instruments are taken for a spy's.
A warden wants their rubbish accounted for, piece by piece.
""")
