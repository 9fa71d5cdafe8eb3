"""What a visitor trips over. Each card gives the custom, and what comes of not knowing it."""

from worldgen.people.wording import deck

CUSTOMS = deck("""
# custom
A first price is an insult that both sides pretend not to hear. Anyone who accepts it is taken for a
    fool or a spy.
Nobody talks business until they have eaten together. The guest pays, and is judged on the order.
To admire a thing aloud is to ask for it. The owner will hand it over, and expect its equal within
    the week.
The dead keep their seats at table for a year. An empty chair is probably taken.
A bargain binds only if a child has witnessed it. Children know this, and charge.
People give strangers a false name, and the true one as a mark of trust. Offering yours at once is
    rather forward.
Thanks are taken to close an account. Thank someone for a favour and they will never do you another.
It is rude to ask a direct question. Say something wrong instead, and wait to be corrected.
[!few] Every quarrel is conducted through a go-between, even face to face. Answering for yourself
    concedes the point.
Debts are worn as knots in a cord at the wrist. Someone with no cord has never been trusted, and
    pays in advance.
An invitation must be refused twice. Accept the first and there will be nothing in the pot.
Whoever brings bad news is owed a drink. Whoever brings good news buys one.
Money is never passed from hand to hand. It is put down, walked away from, and found.
A guest may not be asked their business for three days. On the fourth, everyone asks.
The oldest person present speaks first, and nobody until then. Crews are asked their ages at the
    door.
Gifts must be used, mended things. Anything new suggests that the giver has something to apologise
    for.
Nobody says goodbye, which is kept for the dying. Visitors who say it are asked gently what the
    doctor thinks.
[!few] Contracts are sung before witnesses. A party who forgets a verse forfeits that clause.
[!few] A stranger has no standing until some household adopts them. It takes ten minutes, and brings
    in that household's quarrels.
Whistling is the alarm signal. One idle bar will empty a room, and the whistler pays for the lost
    hour.
Every adult carries a cup and drinks from no other. To lend yours is a proposal of marriage.
A lie told before breakfast does not count. Serious meetings are held late, and visitors are offered
    early ones.
Boasting is a duty: each newcomer to a room states their best deed. Modesty is assumed to hide a
    crime.
Tools are named and have birthdays. Borrowing one without an introduction is close to kidnapping.
It is unlucky to count people aloud. A purser calling the roll will be begged to stop.
[!few] Those who work at the {works} eat first, wherever they are. A captain who takes a plate ahead
    of one will find nobody free to load.
A ship is held to be a person, and its crew her servants. Invitations come addressed to her, and she
    is expected to reply.
No one may leave {name} with a quarrel open. Anyone can delay a departure by announcing one at the
    ramp.
People stand back to back for private talk, and everyone else is bound not to hear it.
[!few] Yellow is worn only by the bereaved. A visitor in a yellow coverall is fed and wept over,
    until the truth comes out.
Apologies are made in public, with food. The size of the dish admits the size of the fault.
Whoever saves a life must keep that person for a year. Bystanders hesitate.
Guests bring news instead of gifts, and tell it standing. It is checked against the next ship's, and
    liars are remembered.
Nobody sells the last of anything. A trader who clears a shelf has wished its keeper dead.
An oath is sworn on the swearer's boots, which the other party keeps until it is fulfilled.
Laughter shows the teeth, and is for family only. Amusement is signalled by tapping the table.
Arriving on time implies that the host has nothing better to do. An hour late is polite, and two is
    flattery.
Each evening opens with a toast to the first settlers, by name. It takes a quarter of an hour, and
    glasses stay raised.
Left-handed dealings are off the record. Watch which hand is offered.
Any wager proposed before witnesses must be taken or bought off. Spacers are thought easy marks.
[!few] Everyone keeps one day in nine in silence, each on a different day. A white thread at the
    collar means do not ask.
Asking after someone's health obliges you to pay for the remedy.
Anything left on the ground overnight belongs to the finder. Cargo is stacked on trestles.
Hair is cut only when a promise has been broken. Crop-headed spacers find it hard to get credit.
Strangers are addressed by the name of their last port, and answer for whatever its people did here
    before.
[sealed] Whoever passes through an airlock checks the next person's seals, friend or enemy. To skip
    it is a threat.
[sealed] A closed door is an emergency. Privacy is a curtain, and shutting a hatch brings neighbours
    with cutting gear.
[sealed] Guests pay their host for the air, with one small coin on leaving. More than that is an
    insult.
[sealed] Running means a breach. Anyone who runs will be followed by everybody in sight.
[sealed] A naked flame is an obscenity. People have been put back aboard their ships for owning a
    lighter.
[sealed] Every home keeps one green plant, which visitors greet before the family.
[sealed] Perfume masks the smell of a failing scrubber, and is treated as sabotage. Crews are
    sniffed at the lock.
[sealed] All talk stops when the fans change note. It is very bad form to be the first to speak
    again.
[sealed] The dead go into the gardens. Refusing the salad slights somebody's grandmother.
[sealed] Nobody mentions the outside at meals. Ask about the view and the table will be cleared.
[vacuum] A suit's paintwork gives its wearer's family, trade and debts. A plain one is what convicts
    wear.
[vacuum] Touching helmets is how secrets are told, and how lovers greet. Visitors with radio trouble
    cause talk.
[belt] A rock belongs to whoever last touched it bare-handed. Claim holders are short of fingertips.
[belt] It is rude to float with your head the other way up from your host's. Juniors turn to match
    seniors.
[light] Jumping indoors is for children. Adults shuffle, and a bounding visitor is spoken to slowly
    and kindly.
[heavy] Nobody is kept standing. To leave a caller without a seat is to start a feud.
[mask] A bare face is for the family. Unmasking in company, even indoors, is undressing.
[mask] Masks are chalked with the wearer's mood each morning. A factory-plain one reads as contempt.
[mask tainted] Friends exchange filters on meeting. To look at the one you are given is to doubt the
    giver.
[open thin] Breath is not wasted on courtesies. Sentences run to four words, and a talkative visitor
    seems drunk.
[dry] A guest is given one cup of water and must leave a mouthful. Draining it claims a place in the
    family.
[dry] Spitting is a solemn gift of water, and seals a deal. Do not wipe it off.
[dry] Washing is done in private and never mentioned. Wet hair in public is a vulgar show of wealth.
[cold open] No door may be shut on anyone after dark. Enemies often share a stove, and the truce
    ends at sunrise.
[cold] Rank is shown by sitting far from the heater. The warm seat offered to a visitor is no
    compliment.
[cold open] Greeting someone with a glove on says that you expect to fight them.
[hot open] Nothing agreed on a hot afternoon is binding, since nobody is thought sane until dusk.
[hot open] To step into another person's shade without asking is like walking into their house.
[hot sealed] Ice is the only proper gift. It is set on the table, and the visit ends when it has
    melted.
[coast] What the sea takes is the sea's. Anyone pulled from the water must take a new name, and
    loses the old one's property.
[coast] The first of every meal goes into the water. Visitors who clean their plates are blamed for
    the next wreck.
[green] Each tree near a house stands for one of its dead. Ask before leaning on anything.
[green] Travellers may eat from any field, but must carry nothing away. Pockets are turned out at
    the boundary, with a smile.
[farming] Livestock and harvest carts have the right of way over everything, including a ship's
    cargo on a deadline.
[farming] Anyone present at harvest works it. Rank is no excuse, and nor is a launch window.
[mining] The first lump of each day's {goods} is put back. Buyers are expected to return a piece
    too.
[mining] Nobody wishes a miner luck. The proper farewell is an insult, and should be a fresh one.
[manufacturing] People introduce themselves by shift. The three shifts seldom intermarry, and each
    thinks that the others steal.
[lax] Weapons are worn openly and laid on the table to talk. Someone who shows none is assumed to be
    hiding one.
[lax !few] An insult is answered within the hour or is taken as true. Champions can be hired by the
    quarter hour.
[gunless] Pointing a finger is a mimed gunshot, and counts as a threat. People point with the chin.
[strict police] People say where they are going, aloud, whenever they leave a room. Those who do not
    are followed.
[harsh police] Every conversation begins with a loyal remark. Two in a row is a warning that someone
    is listening.
[company] Everyone wears their pay grade on the collar. A visitor with none is served last, after
    the trainees.
[company] Complaints must be phrased as suggestions, and the person who makes one is put in charge
    of it.
[vote] Any three people may call a vote on anything, including what a visitor will have for dinner.
    The result binds.
[vote town] It is rude to have no opinion. Strangers are asked which side they favour before they
    are told the question.
[elite] People recite four generations on being introduced. Visitors who cannot are lent some
    ancestors, for a fee.
[captive !few] There are two prices, two clocks and two names for every street. Using the official
    ones marks you as a friend of the occupier.
[divided !few] Each side knots its scarf in its own way. There is no neutral knot, and a bare neck
    means a spy.
[bureaus] Nothing has happened until it has a receipt. People issue them for compliments, and expect
    them for directions.
[bureaus town] A place in a queue is property, and can be sold, let or inherited. Stepping into a
    gap is theft.
[dictator] A place is laid for the {title} at every meal. Do not move it, and do not put your hat
    there.
[faith] All work stops at the bell, with hands held in view. Machines must stop too, a ship's pumps
    among them.
[faith] Profit is a sin, so every sale is an exchange of gifts. The gifts are calculated to the
    credit.
[anarchy] Giving an order is the worst of manners. Crews who are heard to obey one are offered help
    in escaping.
[few] Everyone greets everyone, by name, every day. A visitor who misses someone out will be asked
    why by all the rest.
[few] Visitors go on the chore rota from their first morning. The worst job has been saved for them.
[small] The whole settlement turns out to see a ship's mail opened, and private letters are read
    aloud.
[small] Everyone has heard everyone's stories. A new one is worth a night's lodging, and a repeated
    one costs a round.
[small] People who are not on speaking terms pass messages through visitors. Garbling one makes you
    a party to the feud.
[teeming] Eye contact is an intrusion. A person with a cloth over their head is at home, even in a
    crowded lift.
[teeming] Beds are let by the shift. Lying in is stealing from the next sleeper, who is standing
    there.
[city] Every trade has its own slang and pretends not to understand any other. Interpreters wait on
    street corners.
[primitive] Offworld devices are thought to listen. They are put in a covered basket at the door,
    and given a little food.
[primitive] Writing is for people who mean to cheat. Ask for it on paper and the price doubles.
[computers] Recording someone takes a share in their reputation, and they will send a bill. Lenses
    are worn capped.
[robots] Machines are thanked, by name. Those who forget find that doors are slow for them.
[grav town] Only the poor touch the ground. A visitor who walks to a meeting is shown to the
    kitchen.
[!farming !fishing] Those who died at the {works} are named aloud at the start of each shift.
    Visitors stand, and keep their hands still.
A person's word is taken absolutely, once. Someone caught in a lie is never spoken to again, by
    anyone.
Guests hand their weapons to the host, who is then bound to die in their defence. Keeping one back
    is a grave insult.
Nobody eats in front of someone who has no food. Opening a ration in public means sharing it with
    all in sight.
The names of the recently dead are not spoken, nor any word that sounds like them. Visitors are
    handed this month's list.
Children belong to everyone, and any adult may correct or feed one. A visitor who ignores a crying
    child is thought a monster.
An injury is paid for by a fixed tariff, on the spot. Offering an apology instead suggests that you
    do not mean to pay.
Offworlders are assumed to carry disease, and are not touched for their first five days. Goods are
    passed with tongs.
Everyone owes one day in ten to the common work, and a visitor who stays for ten is handed a shovel.
Faces are not pictured. A portrait is made only of the dead, so showing someone their own is a
    threat.
Bargaining is done in silence, with fingers, under a cloth. A price spoken aloud is an offer to
    everyone present.
Each household keeps a lamp lit for someone who left by ship. Spacers are asked in, and asked if
    they have met them.
[!few] A person who sits down on your doorstep and fasts is accusing you. Ships' ramps count.
[!few] Tattoos record a person's trade, marriages and convictions. Long sleeves are for people with
    something to hide.
[!few] Only close kin may see a person eat. Inns have booths, and a ship's common table is thought
    depraved.
A favour must be returned before the next meal, however slightly. People carry small sweets for the
    purpose.
""")
