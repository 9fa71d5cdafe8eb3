"""Jobs among a world's own people. A card is the patron's calling, the job, and the truth."""

from worldgen.people.wording import deck

JOBS_AT_HOME = deck("""
# intrigue
[!few] go-between for the {faction} | Guard {leader} for three days, until a meeting. Outsiders are
    wanted because nobody inside can be trusted. | The threat comes from {leader}, who needs a
    failed attempt to silence the doubters, and a guard to blame if it goes wrong.
[!few] defector from the {faction} | Fetch {his} belongings from their rooms, above all a child's
    drawing book. | The book lists who pays them. {He} has not defected, and the list is a forgery
    that the crew are meant to be caught with.
[!few] treasurer of the {faction} | Pose as offworld backers at one dinner, and look rich. | The
    funds are gone and {he} needs a week's confidence. A real offworld backer has also been invited.
[!few] parent | {His} only child has joined the {faction} and will not come home. Arrange one hour's
    talk. | The child is there as an informer, and is nearly found out. A fuss from the family might
    be fatal, or perfect cover.
[town machines] printer | Deliver ten bales of leaflets for the {faction}, and collect payment
    before untying them. | Someone has changed one line of the text, and it now calls for a rising
    on a named day.
old friend of {leader} | Take a private offer of peace to the head of the {faction}, and bring back
    the answer. | The answer is yes. Both sides' lieutenants have done well out of the quarrel, and
    will work together to stop it arriving.
enemy of the {faction} | Find out where {leader} goes alone, every fifth night. | To sit with
    someone whom {leader} crippled years ago. The truth would ruin the leader with some, and make a
    saint with others.
[town] landlord | The {faction} rents {his} cellar, and has stopped paying. Get them out without a
    scene. | They have left already, by the tunnel that they were digging. It ends under somewhere
    important.
[!few] member of the {faction} | Their banner has been stolen, a week before the anniversary. Get it
    back before anyone knows. | {leader} pawned it. Sewn into the hem is something that the
    pawnbroker has just found.
[small] neutral neighbour | Count the votes at a meeting of the {faction}. Nobody local would be
    believed. | There will be three more ballots than voters, and they are not all for the same
    side.
[town] agent of the {faction} | Buy a certain lot at auction, at any price, without saying for whom.
    | The other bidder is also theirs, through a muddle. Neither has the money, and the seller is
    dangerous.
[!few] frightened member of the {faction} | Get {him} out of their meeting house and aboard ship, on
    the night of the next gathering. | {He} has learned that some of them plan a killing, and for
    when. {leader} does not know, and is the target.
[town] police informer | Take {his} place at a handover with the {faction}. They have never seen
    {his} face. | They know that an informer is coming, and have dug the grave.
[!few] lieutenant of {leader} | Escort a strongbox for the {faction} from {town} to an outlying
    camp. | The lieutenant has arranged the ambush, and has told the attackers to leave no guards
    alive.
[town] shopkeeper | People claiming to be from the {faction} are demanding money. Be in the shop
    when they call. | They are impostors. The real ones arrive at the same moment, to deal with
    them, and take the crew for part of the gang.
[!few] mediator | The {faction} is holding {other}, and will hand over only to neutrals. Take the
    ransom. | The prisoner died yesterday, by accident. They are desperate, and have dressed up one
    of their own.
[small] worried neighbour | The {faction} has stopped coming to meals, and has changed its locks.
    Find out why, as outsiders who might be told. | One of them has a sickness that frightens them,
    and they are nursing it in secret. It is curable, with what is in a ship's locker.
[small] rival of {leader} | Search the store of the {faction} for a missing case of detonators. | It
    is there, and {he} put it there. One detonator is not in the case.
[small] youngest of the {faction} | Wants someone from outside to tell {leader} that the plan will
    not work. | It will not. {leader} knows, and has a second plan that needs the crew's ship.

# commission
[!few] aide to {ruler} | Travel about as ordinary visitors for a week, then tell the {title} what
    people really say. | The aide will supply the report. If the crew give their own, they make a
    powerful enemy and a more powerful friend.
[town] keeper of the official seal | The seal is missing, and orders bearing it are still appearing.
    Find it without any noise. | The orders are sensible and long overdue. They come from a cleaner.
[town] auditor | Count what is really in the public storehouse. Three local teams have found nothing
    wrong. | It is full, but with the same goods that fill two other storehouses on their inspection
    days. They move tonight.
[!few] relative of {ruler} | Get a young member of the family out of a gambling debt, and an
    engagement, by the end of the week. | Both are to the same person, who is the only good
    influence that the young fool has ever had.
[town] protocol officer | An offworld delegation has failed to arrive for a public signing. Be it. |
    The treaty is real and so are the signatures. The true delegates are locked up nearby.
messenger from {ruler} | Tell {other}, who is armed and lives a long way out, that the land is
    wanted. | {surname} holds a paper that proves the {title} has no right to office, and has never
    thought it worth mentioning.
[police] deputy chief of police | Break into the records office, to test its guards. Bring out any
    one file as proof. | The guards have not been told, and the file nearest the window has been
    chosen with care.
[!few port] physician to {ruler} | Collect a medicine from a ship in port, and let nobody see the
    label. | The {title} has about four months. Whoever learns it first will decide who comes next.
[small] clerk to the settlement | An inspector is due, and the grant depends on there being more
    residents. Live here for three days, several times each. | The inspector is a fraud as well, and
    is sizing the place up for raiders. A big population is its best defence.
[town] tax assessor | Escort {him} to the one district that has never paid. | It has always paid,
    punctually, to {his} superior, who has arranged for the party not to return.
[town] captain of the guard | Someone will try to kill {ruler} at a ceremony this week. Stand in the
    crowd and watch, as faces nobody knows. | There are two plots. The captain belongs to the
    second, and wants the crew's eyes on the first.
[!few] envoy of {ruler} | An outlying settlement has stopped answering. Fly out, find out why, and
    tell nobody else. | It has been seized by the crew of a crippled raider, who need a ship and
    have thirty hostages.
[town] treasurer | Carry the year's revenue from the outlying districts to {town}, by ship, since
    the roads are watched. | The job is honest. One of the district collectors has spent his share,
    and will start a fire to hide it.
adviser to {ruler} | A ship in orbit will not identify itself, and {name} has nothing that can go
    and look. | It is full of refugees, with failing air. The {title} will order them turned away,
    and the adviser hopes that the crew will disobey.
[town] prison governor | Go in as prisoners for three days, and find out how weapons are getting
    inside. | The guards bring them, for a breakout that is to cover one murder. It is set for the
    second night.
[small] friend of {ruler} | Sit as judges in a case of theft. Everyone here is related to one side
    or the other. | The accused is guilty, and took it to keep someone else alive. The only penalty
    on the books is to be put outside.
[small] deputy to {ruler} | Take the {title} on a tour of the outlying camps, and make it last four
    days. | The deputy needs that long to go through the accounts, and will find what {he} fears.
[small] storekeeper | {ruler} wants an outsider to check the emergency stores, and say nothing of
    the result. | A third is missing. The {title} took it, to pay off someone who is coming back for
    more.

# labour
[!few] manager at the {works} | Something is spoiling one batch of {goods} in five. Join the night
    shift and find out who. | Nobody is. The plant is failing, the hands know it, and they have been
    hiding how bad it is to save their jobs.
[!few] speaker for the hands at the {works} | Carry the strike fund across {town} and hold it aboard
    ship, where it cannot be seized. | It is a third of what the strikers believe. {He} wants
    someone else to have had the keeping of it.
[!few] owner of one of the {works} | Guard the payroll on its way out. The last two were taken. |
    {He} took them, being unable to meet them. This time real robbers have heard how easy it is.
[mining !few] shift boss | Five people are trapped below, and the owners have called off the search.
    Bring ship's cutting gear. | The owners know what the five broke into, and would rather that it
    stayed shut.
[farming green !few] farmer | Bring in the crop before it spoils. The usual hands have all refused
    to set foot on the place. | They found graves in the top field, recent ones. The farmer has not
    been up there since letting it to strangers.
[!few] buyer of {goods} | Get a sample from the locked shed at the {works}, where they are trying
    something new. | The new process is twice as good and needs a tenth of the workers. Whoever
    learns that first will want the shed burned.
[!few] relative of a dead worker | The {works} call it carelessness and will not pay. Find the one
    witness, {other}, who has been promoted out of reach. | The witness was the careless one, and
    has been sending money anonymously. The truth would end that, and win less.
[machines !few] insurance assessor | Stay a night at the {works}, which the hands say are haunted,
    and sign a statement that they are not. | A family evicted last year is living in the walls. The
    noises are a baby.
[!few] new heir to the {works} | Wants to work a week there unrecognised, with friends close by. |
    Everyone knows who {he} is. Half are staging a paradise, and the others an accident.
[manufacturing] production engineer | Recover forty crates that left the line with a dangerous
    fault, before the directors hear. | The directors know, and chose the customer for them.
[small] foreman | The {works} will miss their quota by a hair, and lose the contract. Any help for
    five days, and any ideas. | The missing {goods} is under a floor. Someone wants the contract
    lost, so that everyone can go home.
[!few machines] safety officer at the {works} | Get into the closed section and bring out its
    logbook, before the owners clear it. | The section is still dangerous, and the log shows that
    they knew. A watchman has orders to lock in anyone who enters.
[!few] owner's agent | Strikers have held the {works} for a week. Take in food, and come out with a
    count of their weapons. | They have none. The agent will report that they have, and an assault
    is set for dawn.
[machines] chief mechanic | The main plant at the {works} is running away, and nobody here can shut
    it down. A ship's engineer might. | There are about six hours. The safeties were bypassed to
    meet a quota, and the person who did it will obstruct any look at them.
[!few port] hand at the {works} | Three workmates have vanished from the night shift in three
    months. Nobody in charge will ask why. | A foreman is selling them to a ship that calls for
    {goods}. It is due again in four days.
[!few] rival producer | Buy a load of {goods} from the {works}, as offworld traders, and note
    everything about how it is done. | The seller guesses, and makes a better offer: carry back a
    false account.
[small] oldest hand at the {works} | Half the crew are down with a fever, and the season's {goods}
    will be lost without help. | The job is as it seems, and hard. The fever comes from something
    that they uncovered, and the newcomers will be working next to it.
[small] partner in the {works} | {His} partner has barricaded the door and is threatening to wreck
    the plant. Talk them out. | The partner has found out that {he} has sold the place, and
    everyone's contracts with it.
keeper of the stores | A whole season's {goods} has gone from a locked shed. Find it before the
    buyer's ship comes. | It never existed. The tally has been padded a little each week, by someone
    who can no longer bear it and staged the theft.
overseer at the {works} | Stand guard for three nights. Someone has been getting in, and taking
    nothing. | A dismissed worker is coming back to repair a fault that nobody would listen about.
    Without it, people will die.
safety inspector | Get a camera into the part of the {works} that {he} is never shown. | It is as
    bad as {he} fears. Publishing will shut the place, and the hands will beg the crew not to.
paymaster at the {works} | Stand by on pay day, when a cut is to be announced. | The cut is needed,
    and the books prove it. The owner's agent wants a riot, for the insurance.

# errand
[!few] innkeeper | A guest has not come out of their room for nine days, though the meals are eaten.
    Find out why, tactfully. | The guest left on the first night. Three different people have since
    been hiding there in turn, and the present one is armed.
[!few open] elderly duellist | Needs seconds for a meeting at dawn with {other}. No local will act.
    | They have met yearly for thirty years, and always miss. This year an heir has seen to the
    weapons.
[!few] child with a jar of savings | Find {his} pet, which went into a place where children are not
    allowed. An aunt will make up the fee. | It has nested in a cache of stolen goods, and the
    thieves have grown fond of it.
[town machines] pawnbroker | Return a pledge to its owner, free, today. {He} will not have it in the
    shop another night. | It is a beacon, and it woke up three days ago. Whoever it is calling is
    about a week away.
[!few] host of a funeral | The deceased claimed to have been a famous spacer. Attend as old
    shipmates, and say something. | It was all true. Two real shipmates are at the back, and want to
    know what the crew were told.
householder | Dig up {his} floor while {he} keeps the neighbours at a party, and share what is
    there. | It is the neighbours' floor.
[town] restaurant owner | A rival has a dish that is ruining {him}. Find out what is in it. | A
    protected creature, a mild narcotic, and {his} own grandmother's recipe, sold by {his} own son.
sleepwalker | Follow {him} for three nights, without waking {him}, and report where {he} goes. | To
    a door that {he} helped to wall up twenty years ago. Each night {he} removes a little more.
[town open] owner of a racing stable | Sit up with the favourite until the big race. | The favourite
    was swapped yesterday. The guards are wanted as witnesses that it could not have been.
[!few open] shy suitor | Deliver a proposal to {other} in the full traditional form, which takes
    four people and some climbing. | {He} has mistaken the window. The person behind it accepts.
[small] oldest resident | Someone has been leaving presents on every doorstep, and it is driving
    people mad. Find out who. | Each present is something that its receiver lost on one night,
    twelve years ago. The last will go to whoever was to blame.
[sealed] air engineer | The settlement is using air for six more people than it has. Find the leak.
    | There is no leak. The six came off a ship in a cargo pod, and have good reason not to be
    counted.
[town] locksmith | Made a key from a wax mould, and has since recognised the lock. Get it back
    before it is used. | The customer is a prisoner's wife, the lock is a cell's, and the sentence
    is to be carried out in four days.
[primitive] astronomer | Wants ten minutes in orbit, to settle an argument. | {He} is wrong, will
    see as much, and has staked {his} life on it. The crew are the only witnesses.
[city] missing person | Has read of {his} own disappearance, and would like to know who is offering
    the reward. | {His} employer, who has blamed a theft on {him} and needs a body to close the
    matter.
[!few] debtor | Stand beside {him} at a meeting with {other}, and say nothing. | {He} has told
    {surname} that the crew are famous killers. {surname} has hired some real ones.
[divided !few] courier | Take a wedding dress across the border between {state} and {rival}. | The
    embroidery is a map of one side's defences. The bride does not know, and the dressmaker is being
    watched.
[captive town] school caretaker | Hide a cartload of the old history books until an inspection is
    over. | The old books lie as badly as the new ones. One has notes in the margin by somebody who
    was there.
[faith !few] novice | Smuggle {him} into the sanctuary for one night. {He} only wants to see. | The
    holy of holies is a ship's computer, still running, and it has been asking for a technician for
    ninety years.
[teeming] census taker | Needs an escort to a block from which no form has come back in a decade. |
    It has seceded, runs very well, and would like to open relations with a foreign power. A ship
    will do.
[!few] neighbour of a recluse | {other} has died and left {him} everything, provided that strangers
    clear the house. | It holds forty years of notes on everybody. By the second day, everybody has
    called to offer help.
[few] cook | Someone is stealing food, and the place is too small to survive an accusation. Find out
    who, and tell only {him}. | Everyone is, a little, for the same stray person, whom each believes
    to be their own secret.
[port] parent | {His} daughter has gone off with a ship's crew who lift in two days. Bring her home,
    or at least make sure of them. | She is of age and went freely. The crew are slavers, and she
    has just begun to suspect.
[town machines] doctor | A stolen case of medicine is being sold in the back streets. Buy it back,
    all of it, quickly. | It was stolen on its way to be destroyed. Every dose is lethal, and three
    have been sold.
[!few] former convict | Wants company on a visit to {other}, whose evidence put {him} away. {He}
    only means to talk. | That is true. The witness does not believe it, and has hired guns.
[machines town] householder | Someone has been watching {his} house for a week. Find out who. | They
    are watching the lodger, a quiet man who was once a secret policeman. They are his victims'
    children.
[small] expectant parent | The birth is going to be difficult, and the only medic is three days out.
    Fetch them, or stand in. | The medic is not lost but hiding, drunk, and afraid after the last
    one.
[small] teacher | Show the settlement's five children round a starship. | Four come back down the
    ramp.
[few] quiet resident | Wants to be taken a day's journey out, to a place where {he} buried
    something, and to have witnesses. | It is the settlement's first leader, and {he} is ready to
    confess. The others would much rather that {he} did not.
dying spacer | Wants to be carried aboard a ship, and to see orbit once more. | There is no trick.
    The family forbids it, and the doctor says that the lift will kill {him}.
frightened clerk | Walk {him} home every night for a week. | {He} saw a killing. The killer does not
    yet know who the witness was, and an escort will tell him.
parent of a sick child | Get back the savings that {he} paid to a healer, {other}. | The healer has
    spent them on real medicine, which is working, and which is stolen.
""")
