"""Those who know the place. A card is a calling, what they offer, and a secret."""

from worldgen.people.wording import deck

LOCAL_CONTACTS = deck("""
# local
[town] barkeeper | Remembers every drink and no names. For the price of a round, will say who is
    worth talking to and who is listening. | Owns the bar across the street too, and runs the feud
    between them for the custom.
[town machines] reporter | Ink on {his} cuff, and somebody else's lunch in {his} hand. Trades any
    local scandal for one from offworld. | Is sitting on the biggest story of {his} life because it
    is about {his} mother.
[police] police inspector | Rumpled, patient and two years from a pension. Prefers a word in a
    doorway to an arrest. | Jailed the wrong person once, and wants outsiders to find the proof that
    {he} cannot be seen to look for.
[town] street child | About eleven, with a staff of six. Follows, finds or delays anyone for a coin
    a day. | Ran away from one of the best houses on {name}, which is offering a reward.
doctor | Blunt, overworked and short of everything. Treats first, and takes payment in medical
    stores. | Has seen four cases of something that is not in the books, all from the {works}.
[!few !city] schoolteacher | Corrects everyone's grammar, having taught most of them. A note from
    {him} opens any door. | Writes the anonymous verses that everyone in authority is so angry
    about.
[land] guide | Walks ahead, says nothing, and is always right about the ground. Charges by the day
    and extra for questions. | Takes every party the long way round one particular valley.
[town] undertaker | Cheerful, and a great reader. Knows how everyone really died and who came to
    look. | Has buried two empty coffins this year, and been well paid for both.
[!few] midwife | Goes through every door at every hour. Knows who is related to whom, as opposed to
    who is supposed to be. | Once exchanged two babies, for a good reason. One of them now matters.
[town machines] cab driver | Drives with {his} head turned to the passengers. Knows every back
    entrance in {town}. | Was a minister, two governments ago, and still has the keys to things.
[town] retired thief | Grows flowers and advises on locks. Can say how any building here would be
    entered, in theory. | Is not retired, and likes to have strangers in town to be suspected.
[town ruled] secretary to the {title} | Colourless, exact and always just leaving. Can find five
    minutes in the diary for anyone interesting. | Has been making most of the decisions for a year,
    and they have been better.
[city] society host | Collects travellers and shows them off at dinner. One evening there is worth a
    month of appointments. | Is penniless. The servants pay for the dinners and sell what they
    overhear.
[!few] keeper of the archive | Dusty, eager and starved of callers. Has the first survey, with the
    parts that were left out of the published one. | The original land grant names a different owner
    for all of {town}.
[town] singer | Sleeps until dusk and is adored. Hears what powerful people say when they are
    feeling sentimental. | The order of the songs is a code. {He} is given the list and has never
    asked.
old soldier | Drills alone every morning. Knows who on {name} can fight, and can have five of them
    by nightfall. | Wears another person's medals, and that person has just written.
[town] bookmaker | Gives odds on anything, the crew's survival included. The odds are the best
    intelligence on {name}. | Someone has just bet heavily that the crew's ship will not leave on
    time.
exile from {near} | Keeps a packed bag by the door, as {he} has for years. Explains local ways as
    only an outsider can. | Was pardoned long ago. Someone here has been stopping the letters.
[small] cook | Feeds everyone at one table and hears all of it. Can tell a visitor which subjects to
    avoid, and with whom. | Has been putting a sedative in one resident's food, and believes that it
    has saved lives.
[small] only teenager | Has read everything here twice and follows visitors about. Knows every
    hiding place and what is in it. | Sent the false distress call that brought the last ship, and
    is ready to send another.
[small !anarchy] constable, part time | Has to go home for the badge. Settles most things by asking
    what the culprit's mother would think. | Knows who caused last year's fatal accident, and that
    the place cannot run without them.
[small] last of the first settlers | Very old, and deaf when it suits. Remembers where everything
    was buried, laid or walled up. | There were people here already when they landed.
[small] visiting researcher | Is studying the community, which is studying {him} back. Has a chart
    of who is not speaking to whom. | Started two of the quarrels, to see what would happen.
[few] hermit | Lives an hour from the others, finding them too many. Notices everything that comes
    or goes. | Is the legal owner of the whole world, and dreads their finding out.
[few] odd-job hand | Arrived on a ship that nobody remembers, and is good at everything. Will lend a
    hand without asking why. | Is wanted on three worlds. Everyone here knows, and will lie to a
    stranger's face.
[sealed !few] duct crawler | Small, grey with dust, and apt to arrive through the ceiling. Can reach
    any room unseen. | Has found a sealed section with the lights on and the air fresh.
[sealed !city] gardener | Runs the one green room, and rents its bench by the quarter hour. Every
    private talk in {town} happens there. | The bench is wired, and {he} has never yet used what
    {he} knows.
[sealed land] crawler driver | Happy only outside. Goes anywhere within five days' air, and sings
    the whole way. | Left a passenger out there once, and has lately seen tracks.
[belt] claims recorder | Keeps the map of who owns what, and a shotgun for corrections. Knows which
    rocks have gone silent. | Three silent claims have been signed over to one buyer, in the same
    handwriting.
[green] trapper | Smells of smoke and will not sit indoors. Knows what every animal will do next. |
    Is feeding something large that was supposed to have been wiped out.
[coast !few] ferry keeper | Takes everyone across sooner or later, and goes slowly when the talk is
    good. | Rowed someone out last month and came back alone.
[cold open] rescue warden | Frost-scarred and scornful of offworld gear. Lends the right clothes,
    and comes looking for anyone who is late. | Found a body in the ice in a uniform that will start
    a quarrel, and covered it up again.
[dry land !few] water finder | Is treated like a saint and finds it tiring. Welcome at every
    outlying door, with any companions. | Uses a stolen survey map, and has come to the last mark on
    it.
[faith !few] lay preacher | Mild at home and terrifying on a box. Can vouch for an unbeliever, and
    coach one through the responses. | Is being credited with a miracle, and knows who faked it.
[harsh police] block warden | Reports on forty households, and asks them what they would like put.
    Can make a visitor's day look blameless. | Has invented a subversive to fill the quota. The
    police now want to meet him.
[strict police] forger | A stationer with beautiful manners. Any permit overnight, a little worn for
    realism. | Also prints the real ones, so the forgeries are genuine.
[vote town] ward canvasser | Knows every voter's price and every baby's name. Can raise a crowd or a
    petition by evening. | Four hundred of {his} most loyal voters are dead.
[elite town] family tutor | Shabby, learned and invisible to {his} employers. Explains who must be
    flattered, and in what order. | Has made a revolutionary of the heir, rather more than {he}
    meant to.
[company !few] personnel officer | Smiles on schedule. Has a file on everyone, and can put a visitor
    on the payroll for a day. | Has seen the list of who is to be let go. It is everyone.
[captive town] interpreter to the authorities | Trusted by neither side, and needed by both. Knows
    of each order a day before it is posted. | Softens the orders in translation. A new officer
    speaks the language.
[anarchy] go-between | Has no power and is never refused a hearing. Can say whose consent is really
    needed for anything. | Keeps one old feud alive, because the two families together would rule
    everyone.
[bureaus town] retired clerk | Sits outside the ministry with a folding desk. Knows the one form
    that overrides the others. | Invented that form. It has no legal basis at all.
[dictator town] double for the {title} | Off duty, wears a false nose. Knows the palace routine and
    is sick of banquets. | Has been on duty a great deal lately, and has not seen the original for
    weeks.
[teeming] level guide | Has never seen the sky and doubts that it is much. Crosses {town} in an hour
    by ways that are on no map. | Belongs to a district of two million that the census has missed,
    and means to keep it so.
[primitive] healer | Rattles with charms, and washes {his} hands with suspicious care. Is listened
    to by everyone. | Is an offworld doctor who was sent to observe and could not bear to.
[computers town] systems tender | Nocturnal, and talks to the ceiling. Can look up anyone, or
    arrange for them not to be found. | Something else has been editing the records, more neatly
    than {he} does.
[!few] matchmaker | Looks visitors over like livestock. Knows every family's money, temper and
    hopes. | Has already accepted a deposit on one of the crew.
[!few] portrait painter | Stares. Has had everyone of note sitting still and talking for hours, and
    can draw any face from memory. | One recent sitter is not the person whom {he} painted under
    that name ten years ago.
[town] defence lawyer | Takes the cases that nobody wants, and wins a third of them. Will come to
    the cells at any hour. | A client who was about to name names has died in custody. {He} has the
    statement.
[town machines] nurse at the charity ward | Has seen what {name} does to its poor, and describes it
    without heat. Can hide an injured person for a few days. | One of the patients is a missing
    official, who does not dare be found.
[town machines] former gang leader | Did twelve years, and now runs a boxing club. Is still given a
    hearing by anyone outside the law. | Has been told to come back for one job, or see the club
    burned.
[city machines] private investigator | Methodical, expensive and honest about the odds. Can find
    most people in three days. | Has been hired to report on the crew, by a client whom {he} has
    never met.
[land] surveyor | Has been over more of {name} than anyone alive, and has the maps in {his} head.
    Will lead a party for a share. | Left a region blank on purpose. The rest of that expedition is
    still in it.
[town] priest of a small congregation | Keeps the door unlocked and a pot on. Is trusted by people
    who trust nobody else. | Is sheltering someone who has done something terrible, and is no longer
    sure that it was right.
[town machines] engineer of the public works | Knows every tunnel, main and cable under {town}, and
    has the keys. | The main supply will fail within the year. {His} reports have been ignored, and
    {he} is thinking of a demonstration.
[town machines] student agitator | Twenty, fearless and well informed. Can fill a street or empty
    one. | {His} closest friend reports to the other side, and is urging {him} toward violence.
[police machines] desk sergeant | Has booked in half the town, and bears none of it a grudge. Can
    say what a charge will really cost. | Keeps a private list of prisoners who were signed out at
    night and never reached the court.
[town] retired judge | Lives alone among books, and likes visitors who argue. Knows the law, and who
    can be made to obey it. | Once sentenced an innocent person under orders. {He} has written it
    all down, to be carried offworld.
[!few] veteran of an offworld war | Came home with a pension and a tremor. Knows weapons, and who
    here has them. | Has recognised a respected neighbour as the commandant of a prison camp.
[!few !vacuum] naturalist | Has spent twenty years on what lives here, or once did. Can say what is
    safe to touch, eat or camp beside. | Has found signs of tool use, and knows what an announcement
    would do to every land title.
[small] founder's grandchild | Has no office, but is listened to. Can get a stranger a hearing, a
    bed and the loan of a vehicle. | Wants to leave more than anything, and believes that the place
    would fall apart in a year.
[small] tracker | Is sent for when a person or a machine fails to come back. Reads tracks on any
    ground. | The last person whom {he} found had been tied up.
[few] diarist | Keeps the settlement's diary, and knows why everything is as it is. | Does not
    believe that {his} partner's death was an accident, and eats every day with the three people who
    could have done it.
[few] newest arrival | Has been here a year, and still sees what is odd about the place. Glad to
    talk to anyone from outside. | Has noticed that one building is never mentioned, and that
    someone takes food to it.
[few] nurse | Is doctor, dentist and vet, out of one bag. Everyone owes {him} something. | The drug
    cupboard is being robbed, by someone whose work could kill them all if done badly.
[town machines] hotel keeper | Runs a clean, quiet house where nobody is asked to sign. Passes
    messages and remembers faces. | The guest on the top floor has paid for a year, has a rifle, and
    has a view of the main square.
[city] fixer | Has no trade, and two assistants. For a fee, the right person will be at the next
    table. | Is deep in debt to a foreign service, and has been asked to supply some expendable
    offworlders.
[town radio] late-night broadcaster | Takes calls from the sleepless, and so hears of everything
    first. Will put out an appeal for anyone. | A regular caller has described two deaths, each on
    the night before it happened.
[!few] registrar's clerk | Keeps the register of births and deaths, and can trace any family on
    {name}. | Sells the names of dead infants to people who need new ones, and has kept a list.
[town] teacher of languages | Has pupils in every great house, and is talked in front of. Can coach
    a visitor past the worst blunders in an evening. | Is a deserter from an offworld navy, whose
    old ship is due.
[town] coroner | Dry, careful and hard to hurry. Will say what killed someone, whoever would prefer
    otherwise. | Has three deaths with the same unusual cause, and has been told to stop counting.
[!few] keeper of a lodging house | Kind without fuss. Gives a bed and a meal first, and asks about
    money later. | Is sheltering a witness, and has noticed the house being watched.
[town] prison visitor | Goes in every week with food and letters. Can get a message to anyone
    inside. | One prisoner has served his term twice over, and no record of him exists.
[!few] advocate for the bereaved | Took up one case after an accident at the {works}, and now has
    forty. Knows every manager by sight. | Has been offered a settlement for all of them, if the
    worst one is dropped.
[land] outland carrier | Takes mail and stores to the farthest camps, and has room for a passenger.
    | One stop is on no list. People live there who asked not to be found, and one of them is very
    ill.
[town] fight trainer | Runs a hall for children who would otherwise be in gangs. Can find steady
    people for rough work. | {His} best pupil has been hired to kill someone.
[town] refugee from {near} | Was a magistrate, and now sweeps. Knows how things are really done in
    both places. | Brought out evidence against people who have just sent an envoy here.
[small] lay reader | Marries, buries and settles quarrels. A stranger whom {he} greets is accepted.
    | Has heard a confession of murder, and sees the murderer every day.
[small] keeper of the stores | Knows to the day how long everything will last. Can spare a little,
    for a good reason. | The figure is forty days less than everyone believes.
[machines town] ambulance driver | Knows every street, and what happens in it after dark. Does not
    report what {he} patches. | Has been called three times to the same great house, and paid to
    forget each.
[police] junior detective | Keen, honest and ignored. Will trade what is in the files for help with
    the legwork. | Is right about who runs the rackets, and has told the one superior who is part of
    them.
[!few] musician | Plays at weddings and wakes, and is trusted by all sides. Can bring a friend to
    any of them. | None. {He} will be badly hurt if the crew abuse the introduction.
[town] former minister | Lives in two rooms, and is still followed. Explains who holds power and
    what each is afraid of. | Has been asked to head a rising, and must answer this week.
[few] eldest child | Fourteen, and does an adult's work. Knows every path, hatch and hiding place. |
    Has found a stranger's camp, recently used, and has told nobody.
[!few !computers] lamplighter | Makes the same round each night, and notices what has changed. |
    Leaves one lamp dark on request, and has learned what was done under it.
[!few] washer of the dead | Quiet, kind and welcome nowhere at mealtimes. Knows every family's
    troubles. | The last three all had the same small, healed cut behind the ear.
[!few] keeper of the water supply | Knows how many really live in each house. | Something has been
    put in it for years, on orders. Last month {he} stopped, and people are starting to argue.
[!city] practical joker | Knows just what each person will believe. | Has found out something
    terrible and true, and cannot get anyone to listen.
[!few] invalid at a window | Has watched one corner of {town} for twelve years, and keeps notes. |
    Has been able to walk for three, and goes out at night.
[!few] fortune teller | Listens hard, and gives sensible advice in a hollow voice. | Has had one
    real vision, and it was of the crew.
[!few] mender of clocks | Is let into every house, and left alone in the best room. | Is searching
    them, one by one, for the proof of a parent's innocence.
[!few] drunkard | Is talked in front of as if {he} were furniture. Will repeat it for a bottle. |
    Has been sober for two years, and is nearly ready to lay charges.
[!few] keeper of pets | Minds animals for anyone who is away, and so knows who is. | A talking bird
    left with {him} has begun to repeat its owner's last evening.
[!few] childhood friend of the great | Was at school with everyone who matters, and is still asked
    to dinner. | They all did something at fourteen. {He} is the only one who has not been paid to
    forget it.
[land !city] sign reader | Can tell who passed and when, on any surface. | Has been finding {his}
    own tracks in places where {he} has not been.
[!few] verse maker | Is hired for every birth and burial, and so knows what must not be mentioned. |
    Has been paid in advance for an elegy on someone in good health.
newcomer by marriage | Has had to learn the place from nothing, and kept notes. | Was sent to spy,
    and stopped reporting. Someone is coming to ask why.
volunteer searcher | Is first out when anyone is lost, and knows every hole and hazard. | Found one
    person who begged not to be, and has been taking them food ever since.
[land spread !few open !city] walker | Has been round every outlying place on foot, and is fed at
    all of them. | There is one hamlet that {he} has stayed at twice, and cannot find on any map or
    in any memory.
[green farming] bird scarer | Sits on a high platform all day, and sees for miles. | Has been
    signalling to someone in the distance for years, and has never learned who.
[sealed] listener to the pipes | Finds faults by ear, and cannot help hearing the rest. | Someone is
    tapping a prisoners' code, from a part of the settlement that was given up.
[!few] mask maker | Fits everyone for the festivals, and knows who wishes to be whom. | Has been
    asked for a perfect likeness of one of the crew.
[!few] keeper of a gaming table | Knows who is in debt, and is gentle about it. | Cheats, so that
    the desperate win a little. The owner has hired someone to find the leak.
[!few] retired servant | Ran three great households, and knows how each can be approached. | Is
    raising the true heir of one of them as a grandchild.
[!few open] bell ringer | Marks the hours and alarms, and sees much from up there. | Has been taught
    a peal that is never to be rung, and told to be ready with it.
[town] theatre dresser | Can make anyone look like someone else, and knows who has asked. | The
    leading actor died in spring. {He} has been going on instead, to better notices.
[town] rent collector | Knows every stair in {town}, and who is behind each door. | Has been paying
    for one tenant out of {his} own wages, and has never been let in.
[town] retired executioner | Keeps bees, and is consulted on points of law. | Let one go, and gets a
    card each year. This year's says "They know."
[town machines] switchboard operator | Can reach anybody, at whatever address they should not be. |
    One line, to a house pulled down years ago, still rings in every night.
[police] police sketcher | Never forgets a face, and will draw one for a drink. | Five witnesses to
    five crimes have described the same person, who is {his} superior.
[city] sewer inspector | Can go anywhere in {town} without crossing a street. | Has made a treaty
    with the people who live down there, and someone above is about to break it.
[city] professional mourner | Attends six funerals a week, and hears the wills discussed. | Has seen
    the same stranger at each one that was called an accident.
[small] keeper of the minutes | Has recorded every meeting, and can say who always votes with whom.
    | One page is pasted down. Everyone signed it, and it concerns the last ship but one.
[small] settlement's barber | Sees everybody once a month, and passes on only what is kind. | Has
    found the same lump on four necks, and does not know how to begin.
[few] night-shift keeper | Is awake while the rest sleep, and likes a visitor. | All the others walk
    in their sleep, to the same spot. {He} leads them back, and has never told them.
[divided !few] exchanger of prisoners | Crosses the lines weekly, and is trusted on both sides. |
    Has one prisoner left over, whom neither side will admit to.
[dictator town] official applauder | Leads the cheering at every rally, and knows who is in favour
    from the seating. | Has been told to stay silent at the next one.
[primitive !few] rain caller | Is consulted before any undertaking, and can bless or stop it. | Has
    a scout's weather receiver, and its battery is nearly done.
""")
