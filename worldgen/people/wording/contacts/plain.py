"""Those who are just what they seem. In place of a secret is what they want, or will ask."""

from worldgen.people.wording import deck

PLAIN_CONTACTS = deck("""
# port
[!repairs land] approach guide | Has seen every ship in for twenty years, and knows the ground to a
    metre. | None. {He} asks each crew for a stone from their last world, and has a wall of them.
cargo tallier | Quick, neat and cheerful. Has a hold checked before the crew have finished
    breakfast. | None. A captain's reference is all that stands between {him} and a purser's berth.
keeper of the guest room | Has hot water ready before the ramp is down, and asks no questions until
    morning. | None. A son shipped for {near} and has not written, and every guest is shown his
    picture.
[!repairs] water seller | Boils it, tests it and drinks the first cup. Fills a ship's tanks
    overnight. | None. {His} pump is failing, and an engineer's afternoon would make a friend for
    life.
ship's laundry keeper | Returns everything mended, with the contents of the pockets in an envelope.
    | None. Blankets too worn to send back go, with permission, to people who have none.
[open] watcher of parked ships | Sits under the hull with a flask and a whistle, and has never lost
    so much as a rivet. | None. {He} has never been inside one, and is too proud to ask.
[!repairs] greeter of ships | Learns each crew's names at once, and tells them the three things not
    to do here. | None. {He} expects to be told the news in return, all of it, before anyone else.
hull scrubber | Works from a rope, singing. Reports every crack and loose plate at no charge. |
    None. {He} is saving for a sister's schooling, and will take any honest extra work.
former deck hand | Came ashore to raise twins. Can stand any watch for a day or two, and knows who
    else can. | None. {He} misses it badly, and will ask to come along on any short hop.
[!few !city] message carrier | Finds anyone on {name}, and brings back the answer word for word. |
    None. {He} will not carry a threat or a lie, and says so beforehand.
keeper of the spacers' graves | Knows every ship that has left someone here, and is owed kindness by
    all of them. | None. One dead hand's things are boxed and waiting for a ship to {near}.
provisioner | Packs a month's meals so that the best comes last. Gives exact weight. | None. A
    standing order gets a tenth off.
[!grav] rigger | Can lift anything with three poles and enough rope, and has never dropped a load. |
    None. Forty metres of ship's cable would buy a week of {his} time.
clerk of arrivals | Fills in the forms for the crew, since it is quicker than correcting them. |
    None. {He} is writing a history of the landing place, and wants an hour with the ship's log.
[!repairs] first-aider | Meets every landing with a bag, and is glad to be wasted. | None. The bag
    is half empty, and medicines near their date would be welcome.
[port] sign painter | Letters hulls by eye, and remembers every ship by its colours. | None. {He}
    longs to be allowed a figurehead, and would do it for the cost of the paint.
[port] deputy portmaster | Answers messages the same day. Gives the real waiting time, and the
    reason. | None. {He} needs three captains to sign a plea for a new fire tender, and has two.
[port] fuelling supervisor | Shows the customer the gauge before and after. Will work late for a
    ship in trouble. | None. {He} lost a brother to bad fuel, and will ask to hear of anyone who
    sells it.
[port] ground marshal | Brings ships in with two bats and a dancer's grace. Can find a corner out of
    sight. | None. {He} is courting a steward on another ship, and has a letter to be passed on.
[port] weighbridge keeper | Placid and exact. {His} ticket is accepted at {near} without a second
    weighing. | None. Once a year a test weight has to go there and back, and it is due.
[port !few] canteen server | Remembers how each crew takes its tea, years later. Knows who is
    hiring. | None. The stranded engineer at the corner table eats on {his} credit, and deserves a
    trial.
[port !few] lost-property clerk | Has a shed of everything ever left behind, and lends from it
    freely. | None. {He} would dearly like to return one wooden leg, whose owner went on to {near}.
[port town] customs broker | Charges a flat fee, and has never had a cargo held. Explains each line.
    | None. {He} drops any client who lies to {him}, once, and tells the other brokers.
[port town] spacers' welfare officer | Has a fund, a spare bed and a lawyer's number. Does not
    preach. | None. The spare bed holds a convalescent, who could work a passage home.
[port town] pilots' examiner | Severe, and respected for it. Can renew a licence in a morning. |
    None. {He} has a pupil who needs twenty hours on a real ship, and will owe a favour for them.
[port town] port barber | Gets a crew fit to meet a bank manager in an hour, and says what to wear.
    | None. {He} repeats nothing, which is why everyone of importance will take {his} word for a
    stranger.
[port radio] night controller | A calm voice that has talked down two burning ships. Bends the queue
    for anyone tired. | None. {He} likes to be told when a ship has arrived safely at the other end,
    and few bother.
[port radio] weather officer | Gives odds instead of promises, and is right as often as {he} says. |
    None. The best slots go to ships that take readings for {him} on the way down.
[port police] port constable | Walks drunken spacers home instead of charging them. Knows which
    doors to avoid. | None. {He} will expect the crew to come forward if they see something, and to
    testify.
[repairs] life-support fitter | Sniffs a ship's air and names the failing part. Guarantees the work
    for a year. | None. {He} wants to open {his} own shop, and is looking for a partner with
    Cr20,000.
[repairs] machinist | Makes overnight what the catalogue says will take six weeks. | None. {He} asks
    to keep the broken part, and can often tell who is selling bad ones.
[repairs] repair estimator | Divides every list into now, soon and never, and charges only for the
    first. | None. {His} employer thinks {him} too honest, and a letter of praise would save {his}
    job.
[yard] naval architect | Sketches on tablecloths. Can find two more tons of hold in almost any hull.
    | None. {He} has a new idea for landing legs, and will fit it free to a ship that reports back.
[yard] master of apprentices | Offers cheap work by learners, and checks every weld personally. |
    None. This year's class needs berths, and the bill shrinks for a ship that offers one.
[port city] freight exchange clerk | Matches part loads to empty corners, and enjoys it like a
    puzzle. | None. {He} gives the best loads to ships that once took an awkward one, and has an
    awkward one.
[port computers] chart librarian | Keeps the corrections up to the day, and marks which are only
    hearsay. | None. One doubtful figure has nagged at {him} for years, and an outbound ship could
    settle it.
[sealed] pressure tester | Goes over a docking seal with a feather and a lamp. Has never lost
    anyone. | None. Visitors are expected at the next leak drill, and had better not laugh.
[sealed] keeper of the suit room | Dries, patches and fills every visitor's suit overnight, unasked.
    | None. {He} needs suits in children's sizes, and will pay in advance for some from {near}.
[open !repairs land] keeper of the landing field | Knows where the ground is soft after every kind
    of weather, and flags it. | None. {He} asks that ships lift to the north, away from {his}
    mother's house.
[!port] tutor | Reads the trade tongue, and can put a bargain in writing that both sides understand.
    | None. {He} has only four books, and will work a week for a fifth.
[!port] keeper of the signal lamp | Has lit it for every ship since childhood. Can gather porters
    within the hour. | None. {He} wants {name} to have a proper port, and will ask the crew how to
    apply.
[!port] host to travellers | Gives up the best bed, and would be insulted by money. Vouches for
    guests everywhere. | None. A guest is expected to leave something made by hand, and to come
    back.
[!port] carter | Slow, sober and punctual. Gets a cargo to {town} with nothing broken. | None. There
    is a child at home with a bad foot, which a ship's medic could put right.
[!port] former survey hand | Helped to map the landing ground, and still has the notebook. | None.
    {He} was promised a copy of the finished map, thirty years ago, and would like one.
[small] volunteer fire warden | Turns out for every landing with a handcart, and stays to help
    unload. | None. The handcart's one extinguisher is empty, which embarrasses {him} very much.
[small] keeper of the visitors' book | Can say who has called in fifty years, and what they wanted.
    | None. {He} hopes that one of the crew can play an instrument, since there is a dance this
    week.
[few] resident on ship duty | It is {his} month to meet callers. Does it from a list, carefully. |
    None. {He} has a shopping list from every household, and the money in a sock.
[belt] tether hand | Catches a drifting ship's line first throw, and knows who has room at which
    rock. | None. {He} has never stood under a sky, and will ask what it is like.
[naval] retired petty officer | Knows which naval office really decides a thing, and who takes
    sugar. | None. There is a reunion coming up, and whoever gives {him} a lift will hear all about
    the last one.
[scout] scout dispatcher | Has the latest word from every system nearby, and shares whatever is not
    marked. | None. A friend is overdue, and every outbound ship is given the frequency to listen
    on.

# trade
buyer of small lots | Names one price, and it is fair. Pays on the spot. | None. First look at the
    next cargo is taken for granted, and being passed over is remembered.
agent for the {works} | Brings samples to the ramp, and the bulk is always as good. | None. {He}
    needs a second customer, so as to stand up to the first.
crate maker | Can pack eggs to survive a crash. Knows who is shipping what, from the sizes. | None.
    {He} is short of nails, and will buy any at twice their worth.
[!city] keeper of the price book | Has noted every sale for thirty years, and lets anyone read it. |
    None. {He} asks in return for the true prices at the crew's last three ports.
family trader | Does business at the kitchen table, with a baby on one arm. Never goes back on a
    word. | None. {He} deals only with people who have stayed to supper.
[!few] commission agent | Sells a cargo after the ship has gone, and has the money waiting when it
    returns. | None. {He} is holding Cr9,000 for a captain who never came back, and wants the heirs
    found.
sorter of {goods} | Can tell the best tenth of a lot at a glance, and will pick it out for a day's
    wage. | None. {His} eyes are tiring, and {he} wants good spectacles from offworld.
barterer | Turns anything into anything else, in about four steps, and enjoys explaining them. |
    None. {He} is three trades away from a ship's passage, and the crew have the next thing needed.
tool dealer | Sells nothing that {he} would not use, and takes it back if it breaks. | None. An
    introduction to a good agent at {near} is worth a tenth of the first order.
[!few !city] cloth seller | Knows what everyone on {name} can afford, and what they wish that they
    could. | None. {He} has promised a bride a colour that cannot be had here.
[!computers] reckoner | Works out shares, duties and exchange in {his} head, for both sides at once.
    | None. {He} would like to try {his} speed against a ship's computer, before witnesses.
[!few] beginner in trade | Has one shelf, a new ledger and great hopes. Will run any errand for a
    supplier. | None. A small lot on credit would be the making of {him}, and every coin would come
    back.
retired dealer | No longer buys, and so can say frankly who is good for the money. | None. {He} is
    lonely, and the price of the advice is an afternoon at cards.
witness to bargains | Remembers the terms of every deal struck before {him}, and is never doubted. |
    None. {He} takes no fee, but expects a gift to the sick fund.
seller of preserves | Makes the one local delicacy that travels. Spacers resell it at double. |
    None. Jars are scarce, and the price drops for anyone who brings them back.
mender and reseller | Buys a ship's broken oddments by the sack, and makes them work. | None. {He}
    is stuck on one device, and will trade a good tip for its manual.
[!few] speaker for the small producers | Can gather a full load of {goods} from thirty households in
    two days. | None. {He} insists that each be paid directly, which takes an evening and ends in a
    party.
keeper of a dry store | Has clean floors, good locks and a cat. Charges by the week. | None. {He}
    will not store weapons, having once seen what became of some.
order taker | Goes round with a worn catalogue, and knows just what would sell here. | None. The
    catalogue is twelve years old, and {he} would give a month's commission for a new one.
owner's in-law | Married into the {works}, and is the one who gets things done there. | None. {He}
    wants one good offworld contract, to be taken seriously at dinner.
[!few] market superintendent | Gives strangers a good pitch on their first day, and sees that they
    are not cheated. | None. In return, any coin that looks too new is to be brought to {him}.
[!few] spice dealer | Buys by the ounce at prices that others pay by the ton. Knows every good
    kitchen. | None. {He} tasted something once, from a passing ship, and has been trying to name it
    ever since.
[!few] toy maker | Pays well for springs, lenses and bright scraps. Has a way into any house with a
    nursery. | None. Next season's model could be of the crew's ship, if {he} may measure it.
[!few] builders' merchant | Buys anything heavy and dull, in any amount, at a steady price. | None.
    {He} has promised a clinic its roof by a date, and will pay extra for speed.
[!few] stallholder | Loud, funny and sold out by noon. Can tell in a morning whether a novelty will
    go. | None. The price is sole rights to whatever does, on a handshake.
[!few] bookseller | Buys anything printed offworld, even manuals, and knows everyone who reads. |
    None. {He} lacks the last volume of a serial, and half of {town} is waiting to hear how it ends.
[town] manager of a savings bank | Lends small sums to people whom {he} has looked in the eye. |
    None. The money is the neighbours', and {he} will introduce the crew to some of them first.
[town] contract lawyer | Writes one page where others write ten. None has been broken in court. |
    None. {He} will halve the fee for a crew who give evidence in a dull case about demurrage.
[town] secretary of the merchants' club | Can seat a captain beside the right buyer at the weekly
    lunch. | None. The guest must give a talk of twenty minutes, and take questions.
[town] hotel buyer | Wants the best of everything in small amounts, and pays within the week. |
    None. A great wedding is coming, and {he} needs something that no guest has seen before.
[town] valuer | Dry, brief and within five per cent. Courts accept {his} figure. | None. {He} never
    buys what {he} has valued, and distrusts anyone who suggests it.
[town] arbitrator | Settles a trade dispute in an afternoon, and both sides grumble equally. | None.
    {He} sometimes needs a ship's officer to sit with {him}, and pays for the day.
[town machines] advertising agent | Can make all {town} want a thing by the end of the week. | None.
    The campaign will feature the crew, in costume.
[town machines] buyer for the schools | Has a small budget and a long list. Pays on the day. | None.
    Suppliers end up speaking to a class, where the questions are hard.
[city machines] chain-store buyer | Gives a seller nine minutes. If {he} says yes, it is for the
    whole hold. | None. A yes means the same again every quarter, and one missed date ends it.
[city machines] credit reporter | Knows which firms pay late, and which are about to stop. | None.
    {He} trades fact for fact, and will ask who is in difficulties at {near}.
[small] keeper of the common purse | Must ask everyone before spending, and then pays in full. |
    None. They have saved six years for one machine, and {he} will ask the crew to choose it.
[small] baker | Buys flour, sugar and gossip from every ship. The others follow {his} opinion of a
    trader. | None. There is said to be a real cake shop at {near}, and a lift there is {his} one
    ambition.
[few] part-time trader | Opens the store when somebody shouts. Would rather swap than sell. | None.
    {He} wants a new face across the game board, and loses gracefully.
[mining] ore buyer | Splits every sample, and gives the seller half to check. | None. One of the old
    prospectors whom {he} stakes is late, and a ship could look in.
[farming] growers' agent | Knows what each holding will yield, a month ahead, to a sack. | None.
    Whoever brings new seed or stock from offworld gets a share of the first crop.
[manufacturing] export clerk | Finds overruns and cancelled orders, sound and cheap. | None. {He}
    has a quota to meet by the month's end, and is generous in the last three days.
[sealed] dealer in filters and seals | Keeps the dull things that everyone needs, and never raises a
    price in a shortage. | None. Stocks are lower than {he} likes, and {he} will pay ahead for a
    delivery.
[coast !few] boat chandler | Buys cordage, paint and tools, and hears from every harbour. | None.
    {He} is raising money for a lifeboat, and will ask.
[primitive] caravan scribe | Knows the weights, coins and courtesies of every market within a
    month's walk. | None. {He} covets a pen that does not need dipping.
[computers] cargo analyst | Sells a plain forecast, with last year's errors printed on the back. |
    None. {He} will waive the fee for a copy of the ship's trading accounts.
[!port] keeper of the trading post | Holds {goods} against the next ship, however long that is. |
    None. {He} wants a promised date of return, and will have a full load waiting on it.
[port] shippers' agent | Always has ten tons of something for {near}, at the standard rate. | None.
    {He} asks only for a message when it is delivered.
[faith !few] almoner | Buys plain goods in bulk for the poor, and bargains like a pirate. | None. A
    seller who gives way is named in the prayers, which is worth more here than the money.
[company !few] staff-shop manager | May buy outside the company's list, up to a limit, and loves to.
    | None. {He} wants something cheerful for the yearly party, and has three weeks.

# local
oldest inhabitant's carer | Hears all the old stories daily, and knows which parts are true. | None.
    {He} has not had a day off in four years, and would do much for one.
[!few] cobbler | Knows where everyone has been, from their soles. Lends a stool and an opinion. |
    None. Nothing yet tried will stand the ground here, and a ship's stores might hold the answer.
[!city] good neighbour | Has the spare key of every door in sight, and is the first to be sent for.
    | None. Having helped the crew, {he} will volunteer them for something.
[!city] bonesetter | Large, gentle and quick. Has had most of {name} under {his} hands. | None. {He}
    wants to see a ship's medical scanner, and learn whether {he} has been right.
storyteller | Knows how every place here got its name, and what was lost there. | None. {He} charges
    one new story, and can tell if it is borrowed.
amateur stargazer | Is up all night, and so knows who else is. | None. {He} thinks that {he} has
    found a comet, and needs a ship's instruments to be sure.
[!city] peacemaker | Is called in to every quarrel, and can explain both sides of each. | None. {He}
    has one quarrel of {his} own, with a brother, and needs somebody else to begin.
[!city] returned traveller | Spent ten years on ships, and can tell a crew what they are about to
    get wrong. | None. Nobody here believes {his} stories, and {he} would like them confirmed in
    public.
[!few] keeper of the calendar | Knows every feast, fast and anniversary, and the best day to ask for
    anything. | None. Every ship's clock is compared with {his} own, so far with quiet triumph.
[!few !city] choir leader | Has someone from every household, and can get a word to any of them. |
    None. {He} is short of a bass, and the concert is this week.
[!city] jobbing repairer | Inherited the tools and the round. Has been under every floor in {town}.
    | None. One job has been waiting since spring for four strong people.
[!few] foster parent | Has raised fourteen, who are now everywhere and will do anything for {him}. |
    None. The fifteenth wants to go to space, and {he} means to look the crew over first.
map drawer | Sketches the way on anything handy, with the dangers drawn to scale. | None. {He} would
    give all {his} maps for one picture of {name} from orbit.
[!few] night worker | Sees {town} when it thinks that nobody is looking, and is charitable about it.
    | None. {He} is worried about a window where the lamp has stopped being lit.
[!few] keeper of the baths | Everyone comes, and rank is left with the clothes. Can arrange a chance
    meeting. | None. {He} will not have business raised until the second rinse.
[!few] games champion | Unbeaten at the local board game, which everyone of consequence plays. Gives
    lessons. | None. Only a match at {near} would show whether {he} is really any good, and the
    thought keeps {him} awake.
[!city] new parent | Awake at all hours, and glad to talk to any adult. Related to half the place. |
    None. A stranger is lucky at a naming, and the duties last for life.
retired overseer | Trained most of those who now run the {works}, and still calls them by their
    nicknames. | None. {He} wants to be asked for advice, which is good.
[!few] letter writer | Puts requests into the form that gets a yes, and knows whom to send them to.
    | None. A drawer holds the letters of clients who cannot afford the post, and any ship would do.
[land] rock collector | Has walked everywhere within a week of {town}, looking down. | None. {He}
    has one specimen that fits no book, and wants it shown to an expert.
[open] keeper of pack animals | Matches beast to rider at a glance, and knows every track and
    waterhole. | None. {He} will come after anyone who brings one back lame.
[green] herb gatherer | Knows what can be eaten, what cures and what only looks like it. | None.
    {He} wants an escort to one valley, for one day, when a certain thing is in flower.
[coast] tide watcher | Can say where anything that fell in the sea will come ashore, and when. |
    None. {He} has found a message in a bottle, in a script that a spacer might read.
[sealed] corridor sweeper | Knows every door, and which are warm when they should not be. | None.
    {He} has reported one damp wall five times, and wants an engineer to back {him} up.
[sealed !city] keeper of the one tree | Everyone comes to sit under it sooner or later, and talks. |
    None. It has never fruited, and {he} will beg for pollen from {near}.
[cold] keeper of the warming house | Turns nobody away, and knows who is out and when they are due.
    | None. Whoever has sheltered there is expected to join the next search.
[hot primitive] keeper of a rest house | Rents cool, dark rooms by the hour, and knows when anybody
    can be found awake. | None. {He} will do almost anything for a block of ship's ice.
[!few] tea-house keeper | Lets a stranger sit all day, and murmurs who each customer is. | None.
    Spacers pay by signing the wall, with a true tale to go under the name.
[!few] children's nurse | Brought up several people who are now important, and is not afraid of
    them. | None. {He} will use that influence once, for a cause that {he} thinks right.
[!few] animal doctor | Is let in where officials are not, and will stitch a person at a pinch. |
    None. The newest textbook in the surgery is forty years old.
[!few] dancing teacher | Can make a spacer presentable in three lessons, and get them invited. |
    None. {He} collects steps, and will want every one that the crew know.
[town] librarian | Finds the answer by closing time, and two better questions. | None. A borrower
    took a rare book to {near} nine years ago, and {he} has not given up.
[town] postal carrier | Knows who has moved, who is away and who has a dog. | None. {He} has one
    letter that {he} has never been able to deliver, and would like fresh eyes on it.
[town] court usher | Knows which magistrate is kind before lunch, and how to get on that list. |
    None. Another stranger is up tomorrow, quite unprepared, and could do with a friend.
[town] soup-kitchen cook | Knows everyone whom the records miss, and is trusted by them. | None.
    {He} answers questions only from people who are peeling something.
[town] tour guide | Does the sights in two hours, and for a little more, the truth. | None. Somebody
    has told {him} that the crew write for a guidebook.
[town machines] photographer | Has covered thirty years of weddings and openings, and keeps the
    negatives. | None. A crew who pose at the ramp will be in {his} window for years, for anyone to
    recognise.
[town machines] fire officer | Has the plans of every large building, and the right to walk into
    any. | None. Any captain who says what the ship could lift from a roof will be held to it.
[police] beat constable | Has walked the same streets for twenty years, and seldom needs to run. |
    None. One local youth needs getting away from bad friends, and a ship would do.
[city] drivers' delegate | Has a friend on every route, and can have anyone looked out for. | None.
    The favours stop on the day that the crew cross a picket line.
[city] university lecturer | Explains local politics with the cruets, and has taught half of the
    people in it. | None. The crew are just what is needed for {his} book on drifters.
[small] teacher of six pupils | Knows every family from what the children let fall, and is discreet.
    | None. {He} has taught the eldest all that {he} knows, and wants a place found at {near}.
[small] keeper of the hens | Calls at every door daily, with eggs, and notices who is off their
    food. | None. The flock is inbred, and a cockerel from offworld would make the crew famous.
[few] everyone's cousin | Cuts the hair, keeps the birthdays and says what the others are thinking.
    | None. If any of the crew is single, {he} has someone in mind.
[belt] travelling pedlar | Calls at forty claims in turn, and carries the news between them. | None.
    One claim did not answer last time, and {he} would like company on the next visit.
[divided !few] border innkeeper | Has a door on each side, and guests from both. | None. {He} wants
    a parcel taken to a sister who lives a mile away, and whom {he} may not visit.
[faith !few] doorkeeper of a shrine | Tells visitors kindly when to stand, and which rules are
    really meant. | None. {He} believes, is happy, and will pray for the ship by name.
[strict town] permit adviser | Knows the lawful way to do nearly anything, and how long it takes. |
    None. {He} has been applying to travel for eleven years, and lacks only a captain's letter.
[primitive] rememberer | Carries the laws and the family trees by heart, in verse. | None. {He} has
    no pupil, and has heard that ships have a box that listens.
[company !few] long-service employee | Knows which company rules are enforced, and who can waive the
    rest. | None. {He} retires next month, and has no idea where to go.
""")
