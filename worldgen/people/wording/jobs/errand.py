"""Private affairs."""

from worldgen.people.wording import deck

ERRAND = deck("""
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
[sealed !city] air engineer | The settlement is using air for six more people than it has. Find the
    leak. | There is no leak. The six came off a ship in a cargo pod, and have good reason not to be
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
[!few] frightened clerk | Walk {him} home every night for a week. | {He} saw a killing. The killer
    does not yet know who the witness was, and an escort will tell him.
[!few] parent of a sick child | Get back the savings that {he} paid to a healer, {other}. | The
    healer has spent them on real medicine, which is working, and which is stolen.
retired spacer | Wants a meal cooked as it is aboard ship, and company to eat it with. | {He} talks
    all night. In the morning {he} gives the crew a chart, and asks them to keep a promise that {he}
    broke.
[!few] householder | Move {his} furniture across {town}, by the hour. | It is just a removal. The
    old parent who is to go with it has not been told, and is sitting in the last chair.
[town] bookseller | Buy back a book that {he} sold by mistake to {other}. | A flower is pressed in
    it, which is all that {he} has left of a daughter. {surname} collects grievances, and will name
    a cruel price.
[!few] parent of the bride | Make up the numbers on {his} side at a wedding. The other family is
    enormous. | The other family is hired too. The couple are both alone in the world but for one
    parent each, and both are broke.
[sealed] lock keeper | Someone knocks on an outer door at the same hour each night. Be outside when
    it happens. | It is a loose cable, cooling. While the crew are out there, someone knocks from
    within a tank that was welded shut years ago.
[town machines] repairer of radios | A set brought in for mending gets one station, which gives
    tomorrow's news. Find the owner. | It is tuned to a rehearsal room, where the announcements for
    a coup are being practised.
[!few] grandparent | Teach {his} grandchild enough about ships to be put off them. | The child is a
    natural pilot, the best that the crew have seen, and asks them for an honest opinion.
[town] landlord | Collect three months' rent from {other}, and keep a fifth. | The tenant has
    covered every wall with a painting that is worth more than the house. The landlord has ordered
    whitewash.
insomniac | Wants to sleep one night aboard a ship, behind a locked hatch, with somebody on watch. |
    {He} sleeps for twenty hours. At about the tenth, someone with {his} face comes to the ramp and
    asks for {him}.
[!few] gravedigger | Help to move forty graves before the builders come. | There are forty-one. The
    extra one is recent, and wears the builder's old partner's ring.
[open] kite maker | Needs strong people to hold a rope, while {he} goes up. | It flies. From the top
    {he} sees something in a neighbour's yard, and comes down white and asking for passage.
[town] retired judge | Return a small sum to each of eleven people, with no explanation. | It is the
    bribe from one case, divided among those it hurt. The eleventh guesses, and wants it said in
    public.
[small] oldest resident | Has lost a wedding ring somewhere in the settlement, and has heard that
    ships have instruments. | They find it in an hour, in a neighbour's bed frame, where it has been
    for thirty years. {He} is waiting outside.
[!few] amateur actor | Play pirates in the yearly pageant, with real equipment. | A visitor who
    survived a real raid is in the audience, armed, and has not seen the programme.
[town machines] nurse | A dying patient keeps asking for a drink that is made only offworld. Find
    some, or fake it. | It was a recognition signal. On tasting it, the patient gives the crew a
    report that is forty years late, and still matters.
[!few] shopkeeper | Mind the shop for two days, while {he} has an operation. | Half the customers
    pay nothing, by long arrangement. One leaves a parcel and a password, which {he} forgot to
    mention.
[cold] fuel carrier | Take the month's fuel round to the outlying old people. {His} back has gone. |
    One house has been cold for weeks, yet someone has signed for each load. The neighbours have a
    new baby and no money.
[hot] keeper of the cold store | The cooling has failed. Find room aboard ship for what is in it,
    until the part comes. | Most of it is food. One long box is not on the list, and three people
    call separately to ask after it.
[coast] boat builder | Crew a new boat on her trials, for two days. | She is a beauty. {He} built
    her to look for a brother lost at sea, and does not mean to turn back on the second day.
[city] lost child's teacher | A pupil has given a home address that does not exist. See where the
    child goes. | To a forgotten shelter, where nine children keep house very well. The authorities
    would split them up.
[strict town] librarian | Carry a list across {town}, in the head. It must not be written down. | It
    is the next chapter of a banned book, which is kept by forty people. The one who was to learn it
    has been arrested.
[lax !few] neighbour | Ask {other} to stop target practice at night. Be polite. | {surname} has had
    a letter naming the day when an old enemy will land, and is a hopeless shot.
[company !few] pensioner | The company's records say that {he} is dead. Get {him} brought back to
    life. | It takes one form. Alive, {he} owes eleven years' rent, and dead, {his} family is due a
    large sum that somebody has drawn.
[vote town] polling clerk | Fetch the ballot box from the farthest district, and never let it out of
    sight. | It has nine votes in it, and the margin is four. All nine voters come along, with
    sandwiches, and each is got at on the way.
[robots] owner of an old robot | It leaves the house every rest day, and will not say why. Follow
    it. | It visits its first owner, who is destitute, and does the cleaning. It has been selling
    its own parts to buy food.
[primitive !few] healer | Has heard that ships carry a glass that shows very small things. {He}
    wants an evening with it. | By morning {he} has found what kills the infants. It is in the holy
    well, and {he} will need protecting.
[few !port] youngest adult | Has never met a stranger, and will pay to practise. | {He} is to be
    sent to negotiate the settlement's lease, next month, against professionals. The crew could go
    too.
[!few] letter writer | Read a bundle of offworld letters to {other}, who is blind, and answer them.
    | The letters stopped years ago, and {he} has been making them up. Now a real one has come.
[town] tailor | Deliver a suit of mourning to {other}. It was ordered last month, for this date. |
    Nobody in that house has died yet.
[!few] collector of sounds | Wants to record a jump drive starting, from very close. | {He} plays it
    back slowed down, beside those of thirty other ships. The crew's has a flaw that was heard in
    just two, both lost.
[!few] estranged sibling | Find out, without asking, whether {other} would come if invited. |
    {surname} has hired another crew to find out the same thing. Each crew has been noticed, and
    taken for something worse.
[town] auctioneer's clerk | Clear an unclaimed locker, and keep whatever is not on the list. | It
    holds a child's clothes, in every size from birth to sixteen, unworn. The last parcel has an
    address, and the birthday is this week.
""")
