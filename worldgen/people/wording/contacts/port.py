"""Those who get a ship in and out. A card is a calling, what they offer, and a secret."""

from worldgen.people.wording import deck

PORT_CONTACTS = deck("""
# port
[port] portmaster | Eats lunch through every interview. Can find a berth or lose a form, and likes
    to be asked about {his} knee. | Has sold the same berth to two shipping lines, and both are due
    this month.
[port] fuel hand | Deaf from the pumps, and reads lips across the whole apron. Knows what every
    captain said on leaving. | Saw a killing planned that way, and has not dared to tell.
[port town] customs inspector | Slow, courteous and impossible to bribe. Will explain exactly which
    declaration makes a cargo legal. | Lets one crate a month through unopened. It holds {his}
    child's medicine, and lately something else.
[repairs] hull welder | Talks to ships and is curt with people. Works all night for anyone who has
    kept theirs clean. | Recognises the crew's ship under an older name, and knows what was hidden
    in it.
[yard] yard foreman | Carries every job in {his} head and will not be hurried. A good story moves a
    ship up the list. | Passed a cracked drive mount last year to meet a date. That ship is overdue.
[port radio !few] traffic controller | A beautiful voice on the radio, and painfully shy in person.
    Remembers every transponder for ten years back. | Is paid to leave one arrival a month out of
    the log.
[port !few] cargo boss | Bellows, weeps and embraces. Can clear a hold in half the time for cash and
    a crate of something. | The gang has voted {him} out, and nobody has had the nerve to say so.
[port town] keeper of the spacers' hostel | Calls everyone by their ship's name. Holds mail, lends
    boots, and knows who is looking for a berth. | Has a dead lodger's trunk, and someone has begun
    asking for it.
[port] retired pilot | Sits by the landing field marking each touchdown out of ten. Knows an
    approach that no beacon covers. | Is going blind, and wants one more flight before anyone finds
    out.
[port town] quarantine doctor | Brisk, cold-handed and always behind. Treats gunshot wounds as falls
    if the patient is polite. | Practises on a dead colleague's licence, and is the better doctor.
[repairs] spares dealer | Lives in a stripped lifeboat among heaps that only {he} can read. Has the
    part, or one that can be made to fit. | The best stock comes from a wreck that {he} has never
    reported.
[port town] ship's agent | Immaculate, and never seen to sit. One fee covers every permit, stamp and
    tip. | Sends a copy of each manifest to a rival captain at {near}.
[scout] scout quartermaster | Barefoot indoors, and hoards coffee. Swaps fresh charts for an honest
    account of anywhere. | Has been signing in a missing scout for months, so that the family still
    draws the pay.
[naval !few] naval liaison officer | Young, well connected and bored. Will trade patrol schedules
    for dinner with people who have been somewhere. | The boredom is an act. {He} is in
    intelligence, and is choosing a ship to borrow.
[naval] naval stores clerk | Counts under {his} breath. Can have almost anything declared surplus by
    the end of the week. | An audit is coming, and {he} needs four tons of something back for one
    night.
[port !few] chandler | Sells rope, rations and air by guess, and is never a credit out. Gives tick
    to any ship that has come back once. | Is owed so much by one captain that {he} would pay to
    have the ship stolen.
[port computers !few] records clerk | Whispers, and wears two cardigans. Can say who landed, with
    what, on any day since the port opened. | Found a day that someone has erased, and has been
    rebuilding it from fuel bills.
[port police] gate sergeant | Knows every dodge and enjoys a new one. Looks after weapons left at
    the gate, and returns them oiled. | Rents them out in the meantime.
[repairs town] insurance surveyor | Taps things with a small hammer and sighs. {His} signature will
    get a doubtful ship cleared anywhere. | Is sure that three recent losses were one ship, sunk
    three times on paper.
[port !few] cook at the port canteen | Decides what customers will have. Seats people next to
    whoever they need to meet. | Jumped ship here twenty years ago with the payroll, and it is still
    under the floor.
[yard] apprentice shipwright | Sixteen, filthy and gifted. Will find a fault that the yard missed,
    in return for a look at the jump drive. | Has built a bunk behind a panel in the crew's hold.
[port town] port chaplain | Blesses ships of any faith and plays cards for matches. Can get a spacer
    out of the cells by morning. | Heard a confession about a bomb, and is trying to delay one
    departure without saying why.
[port !few open] night watchman | Walks the field with a lamp and an elderly animal. Sees everything
    that moves after dark and tells it for tobacco. | Sleeps from two until four, by arrangement.
[port town] stranded navigator | Missed {his} ship six years ago and still wears the jacket. Plots a
    jump for the price of a meal. | Missed it on purpose, knowing where it was bound. It never
    arrived.
[repairs] tug pilot | Chews seeds and flies with one finger. Will move anything anywhere in orbit
    without asking what it is. | Has parked something of {his} own up there, and its orbit is
    decaying.
[port city] shipping line's manager | Charming to anyone who might be bought out. Passes on the
    cargoes too small for the line. | Has orders to ruin the free traders here, and is looking for a
    way to fail.
[port !few] mail clerk | Knows everyone by their handwriting. Can get a packet aboard the next ship
    after the bags are sealed. | Has been writing to a widow for years as her son, who died at
    {near}.
[yard city] repossession agent | Mild, forgettable and always reading. Knows what is owed on every
    hull in port. | Has a warrant for a ship very like the crew's, and is paid on results.
[port small] port keeper | Is controller, customs and fire brigade, with a cap for each. Waives in
    one cap what {he} demands in another. | Reports three times the real traffic to keep the
    subsidy, and an inspector is coming.
[port small] fuel seller | Comes out in slippers at any hour. Will take payment in fresh fruit,
    music or gossip. | The main tank has been leaking for a year, toward the drinking water.
[small] radio keeper | Has talked to passing ships for years and met few of them. Knows who is in
    the system before anyone else. | Has been answering a faint call from the outer system, and has
    promised it help.
[small machines] mechanic | Mends everything here, mostly with parts of other things. Can get a ship
    as far as the next real port. | Takes one small part from every visiting ship, and is nearly
    ready to leave.
[pad] keeper of the beacon | Sweeps the pad daily, whether or not a ship is due. Has a cart, a spare
    room and the only copy of the landing log. | Let the beacon go dark one night, and knows where
    the wreck lies.
[pad] carrier | Reaches every landing first, hat in hand. Hauls cargo to {town} and talks all the
    way. | Pays a lookout, and has twice sent rival carriers to the wrong place with a false alarm.
[pad] castaway engineer | Was put off a ship here and has gone native, apart from the vocabulary.
    Can mend a drive with local materials. | Was put off for good reason, and the old captain is on
    the way back to finish it.
[!port !few] collector of landing fees | Has a sash, a receipt book and enormous dignity. Makes
    introductions to everyone who matters. | Nobody appointed {him}. The fees have paid for a
    school.
[!port] interpreter | Learned the trade tongue from one old drama, and speaks it like a villain.
    Loyal to whoever hires {him} first. | Improves what both sides say, and has by now promised some
    remarkable things.
[!port] sky-watcher | Has recorded every ship for thirty years, with drawings. Knows which ground
    will bear one. | The drawings show the same unmarked ship calling every spring, far from any
    settlement.
[!port !few primitive] water carrier | Strong, silent and curious about everything aboard. Can raise
    thirty pairs of hands by morning. | Is counting the crew and their weapons for someone else.
[portless] child of a shipwreck | Born to stranded spacers, and keeps their uniforms brushed. Treats
    any crew as cousins. | Knows where the ship is. Its power plant is still warm.
[portless] warden of strangers | Must by custom house, feed and answer for every offworlder. Does it
    well, and anxiously. | Will suffer the penalty for anything that the crew does, and is too proud
    to mention it.
[sealed] lock warden | Has lost two fingers and a friend to careless visitors, and inspects every
    suit. Knows all the ways in. | One of those ways is on no plan, and {he} has found fresh
    bootprints in it.
[sealed] suit fitter | Guesses measurements at a glance and comments on them. Hires out good suits
    and patches bad ones. | A batch of seals was faulty. {He} has got back all but one.
[belt] rock pilot | Navigates by grudges: each rock has done something to {him}. Takes ships through
    the thick of the belt. | Has moved a marker buoy to hide a claim, and a ship is about to rely on
    it.
[coast] lighter skipper | Sunburnt, barefoot and never wrong about the weather. Lands cargo anywhere
    that has a beach. | Drops one crate in twenty over the side, on a line, with a float.
[port teeming] queue broker | Employs two hundred people to stand in line. Can turn nine days of
    formalities into an afternoon. | Also employs the clerks who make it nine days.
[port robots] robot wrangler | Prefers the cargo robots to people, and has named them all. Can have
    them overlook a container. | One of them has started lying to {him}, and {he} is more proud than
    worried.
[port captive !few] permit officer | Posted here from offworld, and counting the days. Signs
    anything for someone who has seen {his} home town. | Has married a local, and passes warnings of
    raids to the family.
[port divided !few] neutral registrar | Belongs to no side and is invited everywhere. Issues the one
    pass that all of them honour. | Spies for two of them, and sends both the same report.
[port town] crash crew chief | {He} has pulled people out of five wrecks and watches every landing
    with {his} arms folded. Lends cutting gear and trained hands. | The last wreck was sabotage.
    {He} kept the part that proves it, and {his} house has been searched twice.
[port town] bond warehouse officer | A former marine who still folds everything square. Holds
    weapons and forbidden cargo safely until departure. | {His} old sergeant has asked to be let
    into the bond store for ten minutes, and {he} owes the man {his} life.
[repairs] drive specialist | Radiation has taken {his} hair and made {him} direct. Gives a true
    opinion of any jump drive in an hour. | Has a year to live, and will do something illegal for
    enough to provide for two children.
[port town] crew agent | Finds a gunner, medic or steward at a day's notice, and has checked their
    papers personally. | One name on the books is a hijacker, placed there by people who hold {his}
    brother.
[port computers] sensor technician | Works nights and prefers it. Can show the track of anything
    that has moved in the system this month. | Has a recording of a ship being boarded and
    destroyed. {His} superior told {him} that it was noise.
[port !few] low-berth attendant | Revives frozen passengers, and loses fewer than anyone on the
    route. Will check a ship's berths for a small fee. | Has a passenger whom nobody came to claim,
    and who was frozen with a bullet wound.
[port town] union steward | Nothing is loaded without {his} nod. Fair to crews who pay on the day,
    and implacable otherwise. | A strike is set for the end of the week. {He} will warn one captain
    whom {he} likes.
[port !few] assistant portmaster | New, able and resented. Does in an hour what the portmaster does
    in a week, if approached directly. | Was sent to find out where the port's fees are going, and
    has nobody here to trust.
[repairs town] armourer | Services turrets and small arms behind a steel door. Asks to see a
    licence, and accepts most things as one. | Fitted out the raider that has been taking ships near
    {near}, and knows its weak side.
[port] water and air supplier | A big, slow-moving person who tests everything twice. Flushes a
    ship's life support properly, which few do. | Found traces of a nerve agent in the last ship's
    filters. It was bound for {near}.
[port town] passenger agent | Knows who wants to leave and how badly. Can fill every stateroom by
    tomorrow. | Takes a second fee from people who must not be seen leaving, and does not tell the
    captain which they are.
[yard] test pilot | Takes up every hull that the yard repairs, and walks with a stick. Knows what
    each local ship can really do. | Has been offered a fortune to fail to bring one back.
[port city] consul for {near} | Represents a handful of citizens from two rooms over a shop. Can
    issue papers, and visit people in jail. | Runs three agents, one of whom has missed two
    meetings.
[port !few] old purser | Came ashore after thirty years and does ships' accounts by the hour. Finds
    a saving in every one. | Knows the route and date of a bullion shipment, and cannot stop working
    out how it would be done.
[few] resident pilot | Flies the settlement's one boat, and is its only way out. Will guide a ship
    down to anywhere on {name}. | Has had two blackouts, and has told no one.
[few] stores hand | Unloads every ship alone, and is glad of the company. Knows what each resident
    has ordered from offworld. | Someone has been ordering, a piece at a time, the makings of a
    bomb.
[small] medic | Meets each ship to check for fevers, and stays to talk. Has a small surgery and
    steady hands. | Was struck off at {near}, for a death that was another doctor's fault. The proof
    is still there.
[small] signals keeper | Logs every transmission in a neat hand. Can get a message to any outlying
    camp by nightfall. | One camp has sent the same all's well, word for word, for three weeks.
[!port !few] runner | Is sent to find out what every ship wants, and remembers it exactly. Can
    arrange an audience, porters or a guard. | The last crew to land took {his} sister away with
    them. {He} has the ship's name written down.
[!port] retired scout | Settled here on purpose, and keeps a transmitter under the bed. Explains the
    locals to crews, and crews to the locals. | Still files reports, and has recommended that {name}
    be closed to all ships.
[!port !computers !few] smith | Has never seen the inside of a starship, but can copy any part that
    is put in {his} hands, after a fashion. | {His} best metal comes from a fallen hull, and
    something in it has been making the apprentices ill.
[port town] baggage porter | Has worked the gate since childhood, and can tell a spy from a salesman
    by the luggage. | Is the local head of a network that gets bonded workers offworld, and needs a
    ship this week.
[port] duty officer | Calm, thorough and fair. Tells a captain exactly what the port can do and how
    long it will take. | Is about to be dismissed for refusing to falsify a log.
[port] rescue pilot | Has brought in eleven crews alive, and remembers the others. Will launch for
    anyone, at once. | Left a twelfth crew to save {his} own boat. Their beacon has started again.
[port !few] berthing clerk | Young and overworked. Can put a ship next to any other, or well away
    from it. | Is being threatened into reporting which ships are left unguarded.
[repairs] electrician | Quiet, quick and cheap. Finds in an hour the fault that others have charged
    for twice. | Has found the same listening device in three ships, and does not know whom to tell.
[port town] hiring-hall keeper | Knows every spacer on the beach, and why each is there. Vouches for
    few. | Feeds a dozen of them out of {his} own pocket, and the money has run out.
[port town] immigration officer | Asks three questions and knows which answer was the lie. Can grant
    a stay or end one. | Has been passing refugees as tourists, and an inspector is coming.
[port !few] captain of a laid-up trader | Lives aboard, and keeps the brass polished. Lends tools,
    charts and good advice. | The ship can fly. {He} means to take it out from under the bank, and
    needs a diversion.
[port radio] beacon engineer | Spends weeks alone at the edge of the system. Knows what passes there
    without calling. | Has seen the same unlit ship three times, each time nearer.
[port town] port advocate | Appears for crews at a fixed fee, and does not promise much. | Can prove
    that the port's fines are illegal, and has been told what will happen to {his} family.
[port small] port hand | Does every job on the field, and is glad of company. Will sit up with a
    ship all night. | Has never been paid for it. The wages go to someone who left years ago.
[!port] farmer of the landing ground | Clears the field when a ship is heard, and sells water and a
    night's lodging. | A crew left a sealed box and a year's rent. That was three years ago.
[!port] former ship's medic | Stayed behind for an epidemic and never left. Speaks for crews, and is
    believed. | It was {his} ship that brought the epidemic.
[port town] guard captain | Lost an arm in a hijacking, and takes security personally. Posts a good
    sentry for a fair price. | Has recognised one of the hijackers among the port's senior staff.
[port !few] freight checker | Counts everything twice and has never been wrong. {His} tally settles
    any claim. | Heard knocking from a container last week, and signed for it anyway.
[!repairs land] landing guide | Walks out to every ship with a lamp, and counts the crew aloud.
    Knows all the safe ground. | Counted one more aboard the last ship than ever came off it or left
    with it.
hold cleaner | Leaves a hold spotless, and can say what it has carried for ten years back. | Found
    scratches inside the last one, low down, in rows of five.
[!repairs] keeper of the ship tally | Notes each arrival on a long wall, and can recite them. | One
    ship has arrived three times and never been seen to leave.
[!few] ramp pedlar | First at every hatch, with fruit and a list of honest lodgings. | Is looking at
    faces. One day the person who left {him} here as a child will come back.
porter | Carries twice what anyone else can, and refuses tips. | Is working off a death that nobody
    else blames {him} for, and would take any risk to save a life.
[!grav] vermin catcher | Clears a ship in a night, with two ferrets and a flute. | Something that
    came off a freighter killed the third ferret, and is breeding under the field.
[!few] go-between for crews | Arranges beds, meals and meetings, and takes one small fee for all. |
    Has a stowaway hidden at home, who has seen something and must be moved soon.
[!few] retired gunner | Sits facing the door. Can say what any ship in sight is really armed with. |
    Once fired on a lifeboat, under orders. Its one survivor has just taken a room nearby.
stranded passenger | Has waited two years for a refund, and learned every way round every rule. |
    The money came long ago. {He} is in love with someone here, and has not said.
keeper of the landing lights | Has them burning in all conditions, and sees every night arrival. |
    Some nights a second set of lights shows, far out, in the same pattern.
[!few] inspector of cargoes | Brisk and friendly. Opens one crate in ten, and lets the captain
    choose. | Is psionic, knows what is in the other nine, and dares not act on it.
[!few] keeper of left luggage | Gives a brass token, and has never mixed up a bag. | One trunk has
    begun to hum whenever a ship comes out of jump, hours before it is sighted.
[port] collector of ships' badges | Knows every line, captain and house flag in the subsector. | Has
    noticed that four different ships have the same dent.
odd-job spacer | Can do a little of anything aboard, by the day. | Is the owner of a shipping line,
    who walked out of a meeting six years ago. The search is getting close.
[port] berth allocator | Keeps the field on a board with wooden ships, and can always fit in one
    more. | Keeps one berth empty for a ship lost nine years ago. Yesterday somebody paid its fees.
[port] pump mechanic | Oily, slow-spoken and on call at all hours. Gets a ship fuelled first. | Has
    been told to put something in one ship's tanks, and shown a picture of {his} daughter.
[port] safety officer | Has a rule for everything, and a scar for each rule. Signs off a ship
    quickly if it is right. | The fire tanks are empty. {He} sold the foam to pay a ransom.
[port !few] shuttle steward | Hears what passengers say when they think that they are about to die.
    | One confessed to a murder, in a rough descent, and has since been asking for {his} address.
[port !few] tattooist | Has marked half the spacers on the route, and can read a career from a
    forearm. | Has been paid to put one part of a chart on each of six people, and remembers the
    whole.
[port town] port detective | Looks like a passenger who has missed a connection. Warns a crew once.
    | Has tracked a thief for five years, and now knows it to be {his} own partner.
[port town] currency clerk | Counts notes faster than the eye, and gives the posted rate. | Has been
    taking in perfect notes of a government that does not exist yet.
[port radio] relay operator | Passes messages at any hour, and corrects their spelling. | Has had a
    distress call from the crew's own ship, dated next month. It may be a clock fault.
[repairs] wreck cutter | Breaks up dead ships, and sells the good parts with their histories. |
    Found a child's height marks inside a sealed fuel tank, going up for six years.
[repairs] hull painter | Can change a ship's whole look in two days, and thinks it an art. | Hides a
    small bird in every job. The navy has learned to look for it.
[yard] yard accountant | Can spread a bill over a year, for a captain who asks nicely. | A whole
    ship has been built here out of rounding errors, and is nearly finished.
[sealed] outside worker | Spends more hours in a suit than out of one. Can reach any hatch unseen. |
    Has begun to hear singing out there, with the radio off, and to stay out longer.
[!port] keeper of the landing stone | Greets each ship with bread and a set speech, and can promise
    safe conduct. | The speech is a worn-down docking code. Something buried nearby still answers
    it.
[!port] scavenger of the field | Gathers whatever ships drop, and knows what each was doing here. |
    Has a live warhead, and uses it as a seat.
[!port] deserter | Knows ships, speaks the local tongue, and asks to be paid in coin. | Ran because
    of what {his} unit was ordered to do, and has the order.
[small] relief keeper | Came to cover for a month, and runs the landing place well. | The keeper
    whom {he} relieved never boarded the ship out. {He} has just found the luggage.
[few] youngest hand | Runs to meet every ship, and will fetch anything. | Has been told by the
    others never to mention the second settlement.
[port captive !few] garrison's port clerk | Correct, tired and homesick. Can stamp a cargo as
    military stores. | Has seen the order for withdrawal, and the list of local helpers who will be
    left behind.
[port teeming] crowd marshal | Can get six people through a million in ten minutes. | Knows of a
    whole district living inside the port, and is paid in their votes.
[coast] harbour pilot | Brings ships down on the water as gently as ducks. | Something large has
    started to rise and meet them, a little nearer each time.
""")
