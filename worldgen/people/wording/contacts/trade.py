"""Those who buy and sell. A card is a calling, what they offer, and a secret."""

from worldgen.people.wording import deck

TRADE_CONTACTS = deck("""
# trade
[!manufacturing] grader of {goods} | Judges a sample by smell, and people likewise. {His} mark on a
    lot is trusted three ports away. | Lost {his} sense of smell last winter. A niece has been
    signalling.
[town] broker | Conducts all business while walking very fast. Finds a buyer for anything within two
    days. | Is the buyer, under four names, and is nearly out of money.
[town] auctioneer | Hoarse by noon and a mimic by night. Knows who will bid on what, and how high. |
    Takes bids from a man at the back who does not exist, and who has just won.
[town] moneylender | Grandparently, with sweets in every pocket. Lends on a handshake at fair rates.
    | Has never had a defaulter hurt. {He} started those stories, and someone has guessed.
[!few] warehouse keeper | Proud of never having lost a crate. Stores anything, and sells off
    unclaimed lots cheaply. | One crate has been paid for, yearly, for sixty years. This year no
    payment came.
[!manufacturing] manager at the {works} | Tired, honest and stained to the elbows. Sells direct to
    anyone who will load at night. | The night loads are off the books, and pay the pensions that
    the owners stopped.
[town] dealer in curios | Dresses like an admiral and haggles like a child. Pays well for anything
    with a story from another world. | Among the fakes is one real thing, and {he} does not know
    which the burglars were after.
[city machines] commodities clerk | Bites {his} nails and knows tomorrow's prices by lunchtime.
    Sells a hint for a good dinner. | Has lost a fortune of the firm's money, and needs one cargo to
    arrive late.
[town] fence | Runs a respectable laundry. Pays a third of value, at once, and forgets faces. |
    Keeps one item from every seller, labelled, against a rainy day.
[small] storekeeper | Knows what everyone owes and what they had for supper. Buys small lots of
    anything new. | Has secretly forgiven so many debts that the next supply ship cannot be paid.
[small] bookkeeper to the settlement | Apologises before every figure. Can commit the whole year's
    {goods} with one signature. | The books show one more resident than anyone has ever met, drawing
    full rations.
[small] distiller | Red-faced, generous and the real centre of the place. No deal is closed anywhere
    but {his} back room. | The still runs on a part borrowed from something that everyone will need
    in an emergency.
[small] oldest hand at the {works} | Says little and is never contradicted. Knows which lots are
    good and which were made on a feast day. | Knows that the {works} have about three years left,
    and has told nobody.
[small !few] buyer from offworld | Came for a week, two years ago. Has spare credit and is desperate
    for conversation. | The firm has gone under. {He} is still writing its cheques.
[few] quartermaster | Wears the keys to bed. Will barter {goods} at a foolish rate for coffee, boots
    or anything to read. | Half the reserve crates are full of gravel, and were so when {he} took
    over.
[!few] pedlar | Goes everywhere with a pack and a bad leg. Knows what each household lacks and would
    pay for. | The limp changes sides. {He} is surveying the place for a buyer at {near}.
[town] heir to a trading house | Nineteen, overdressed and eager to do a deal alone. Pays too much
    if treated as a grown-up. | The trustees can void anything {he} signs, and wait to see whether
    it makes money.
[town] bankrupt merchant | Holds court at a café table, in the last good coat. Gives excellent
    advice and would like five per cent. | Hid a shipload of {goods} from the creditors, and cannot
    move it alone.
[town ruled] government buyer | Wants three quotations for everything, and will help to write the
    other two. Pays late but in full. | Has been told to buy things that make sense only if a siege
    is expected.
[!few] weighmaster | Solemn as a judge, with a set of brass weights in a velvet case. Settles any
    dispute over a cargo on the spot. | The weights are two per cent light, and have been since
    {his} grandmother's day.
[town] wine merchant | Pink, confiding and invited everywhere. Can put a sample on the best tables
    by tomorrow night. | Refills famous bottles. One of the refills has just been given as a state
    gift.
[town !lax] smuggler | Looks like a schoolteacher, and used to be one. Moves small things past any
    gate at a fixed tariff. | Is allowed to work in return for giving up one client a year. The year
    is nearly out.
[lax town machines] gunsmith | Gentle, short-sighted and missing an eyebrow. Buys any weapon, and
    can copy most. | Knows {his} own work in a recent murder, and who ordered the piece.
[farming !few green] secretary of the growers' pool | Muddy boots, sharp pencil. Can fill a hold
    with {goods} in a day if the price is announced in public. | There is blight in the far
    district, and {he} is selling before it shows.
[farming !few] seed merchant | Pockets full of labelled twists of paper. Pays handsomely for living
    plants from anywhere. | One of last year's imports has got loose, and is spreading a kilometre a
    month.
[mining !few] assayer | Burn-scarred and exact. Tells a buyer what is really in a load, for a flat
    fee. | A routine sample held a machined fragment, from rock a million years old.
[mining] prospector | Has been about to strike it rich for thirty years. Sells small lots cheaply to
    buy supplies. | Struck it rich long ago, and is terrified that life will change.
[manufacturing] factory agent | Demonstrates the product on any surface to hand. Has seconds and
    overruns at half price. | The seconds are firsts, marked down by a friend on the line.
[chemicals] works chemist | Stained fingers, no small talk. Analyses anything overnight, and sells
    drums of {goods} at cost. | Has found what the waste is doing to people, and wants the report
    carried off the world.
[crafts !few] master of a workshop | Smashes imperfect pieces in front of customers. The rest fetch
    double at any rich port. | Has not made anything in years. It is all the work of an unpaid
    apprentice.
[fishing] owner of three boats | Shouts as though in a gale. Sells the catch before it is caught,
    and always delivers. | One of the boats meets something out there that is not a boat.
[primitive !few] caravan master | Reckons on knotted string faster than a computer. Turns offworld
    trinkets into real cargo. | Knows just what the trinkets are worth, and is saving for passage
    and a university.
[primitive !few] money-changer | Bites everything. The only person here who will take credits, at a
    rate that {he} makes up. | Has a chest of them by now, with no idea that it would buy the town.
[computers city] data broker | Never meets in the same place twice, but always orders the same soup.
    Sells any firm's order book. | Half of it is guesswork. The guesses are so good that the police
    want the source.
[teeming machines] wholesaler | Deals in nothing under a thousand tons, and finds free traders
    quaint. May hand over a rounding error as a cargo. | One such error was deliberate, and its
    owner has traced it this far.
[city] advocate | Yawns through consultations and misses nothing. Can get a cargo out of bond, or a
    contract out of a signature. | Is drafting, for another client, the suit that will impound the
    crew's next cargo.
[company !few] company purchasing officer | Speaks entirely in policy. Can swap scrip for real
    credits, which nobody else may do. | Prints a little extra scrip at weekends.
[faith !few] temple treasurer | Fasts, prays and drives a terrible bargain. {His} blessing exempts a
    cargo from the tithe. | Stopped believing years ago, and is the only honest official left.
[divided !few] cross-border trader | Carries three passports and a cold. Knows what is cheap on one
    side and forbidden on the other. | Has a household on each side, and they have just learned of
    each other.
[captive !few] licensed exporter | Polite to the authorities and spat at by the neighbours. Holds
    the only permit for {goods}. | Gives the whole profit to the people who spit.
[sealed] air and water factor | Listens to the pipes while talking. Buys filters, seals and spare
    gas at a premium, no questions asked. | The reserve would last nine days. The gauge in the
    square says ninety.
[open land !few !manufacturing !grav] haulier | Sleeps in the wagon and smells of it. Fetches
    {goods} from places that have never seen a buyer. | Carries people under the load, and one of
    last week's was somebody important.
[!few] widowed partner in a trading firm | Still says "we", and consults an empty chair. Honours
    every promise that the firm ever made. | The partner is alive at {near}, and the insurance is
    what saved the firm.
[!few] general merchant | Enters every word of a negotiation as it is spoken. Never cheats, and
    never forgives a rounding. | Has found a regular theft in the figures, and it leads to {his} own
    son.
[!few] collector of debts | Large, soft-spoken and fond of birds. Knows who is about to have to sell
    something cheaply. | Has been paying the saddest cases out of the takings from the others.
former free trader | Sold the ship and regrets it hourly. Knows the buyers at {near} by their first
    names, and writes introductions. | The introductions carry a mark that tells the reader how far
    the bearer can be squeezed.
[town port] shipping factor | Represents six small producers, and fights for each as if for a child.
    Offers steady freight at a fair rate. | A larger house has threatened {his} warehouse with fire,
    and has named the night.
[city machines] bank officer | Cool, quick and properly dressed. Can advance money against a cargo
    within the hour. | Has noticed that the bank is insolvent, and is moving {his} friends' money
    out first.
[town machines] dealer in machinery | Started as a fitter and still has the hands. Buys any working
    equipment, and knows who is desperate for what. | Sold a reconditioned pump that failed and
    drowned four people. Their families have hired someone.
[town machines] pharmacist | Precise and unsmiling. Pays well for offworld drugs, and can say what
    any of them is worth at the next port. | Supplies a clinic that treats people whom the
    authorities would like to find.
[city machines] arms broker | Has a quiet office and no stock. Can sell any lot of weapons or
    armour, with a certificate. | Is supplying both sides of a quarrel at {near}, and one side has
    found out.
[town] market inspector | Walks the stalls from dawn, and knows the real price of everything. Will
    tell a stranger when they are being robbed. | Has refused a bribe from someone who does not make
    second offers.
[!few] buyer for the {works} | Always needs parts, and always yesterday. Pays above the market for
    prompt delivery. | Is buying three times what the {works} could use. The rest goes to a site
    that is not on the map.
[town port] provision merchant | Victuals every ship that calls, and hears where each is going. |
    Sells the sailing dates. {He} believed that the buyer was a rival grocer, until two of those
    ships vanished.
[town] jeweller | Turns a cargo's profit into something that fits in a boot heel, and back again,
    for three per cent. | Has been brought a stone that {he} last saw on a friend who disappeared.
[city] mercenary recruiter | A retired major with an artificial jaw. Pays for transport, stores and
    introductions. | The contract that {he} is filling is against {name} itself.
[town] head of a carriers' firm | Built it up from one cart, and trusts no one who has not lifted
    things. Moves any load anywhere on the world. | {His} drivers are being stopped and robbed by
    people who know the schedules. Only the family sees those.
[town port] importer | Came from {near} with nothing, and works as if that might happen again. Takes
    whole cargoes, and pays in ten days. | {His} capital came from a partner whom {he} left to be
    arrested. The sentence ends this month.
[!few machines] salvage buyer | Weighs everything and asks about nothing. Pays cash for scrap,
    wreckage and used suits. | A suit came in last week with its owner's last message still in the
    recorder.
[small] head of the co-operative | Was chosen for being the hardest to fool. Sells everyone's
    {goods} in one lot, and divides the money in public. | Has signed a contract that cannot be met,
    with the settlement itself as security.
[small] trader's agent | Keeps a shed and a price list for a firm at {near}. Can pay in drafts that
    are good there. | Has orders to keep the place in debt, and a ledger that shows how.
[few] bargainer | Does the bargaining for the whole settlement, since nobody else can bear to. Wants
    medicine, seed and tools. | Is putting a little by from every deal, to get a sick child to a
    real hospital.
[few] independent prospector | Comes in twice a year, and happens to be in now. Has a small, rich
    lot to sell, and wants ammunition for it. | It came from another person's claim, and that person
    has not been seen since.
[few] owner of the {works} | Works beside the hands and looks like one. Will give a long contract to
    any ship that promises to call regularly. | Has had an offer to sell, with a threat attached,
    and the deadline is this week.
[town] dealer in livestock | Smells of the pens and knows every quarantine rule by number. Buys and
    ships anything alive. | The animals in the end shed are carrying something that people can
    catch.
[town computers] patent agent | Pays for a look at any offworld device, and has it drawn by morning.
    | A corporation has traced its stolen designs to {name}, and its people are on the next ship.
[town machines port] insurer | Will cover any cargo to any port, after looking at the captain for
    some time. {His} rates show which routes are dangerous. | Has just tripled the rate to {near},
    on information that {he} has not shared with the port.
[!few] second-hand dealer | Buys the effects of people who are leaving or dead. Can outfit a whole
    crew, for any climate, out of one room. | One coat on the rack has a list of names sewn into it,
    and two parties are working through the shops.
[primitive town] guild warden | Wears the keys of the market on a chain. No stranger may sell until
    {he} has tasted, weighed or worn the goods. | Has been melting down offworld coin, and the
    ruler's assayer has noticed how pure it is.
[primitive town] steward of a great household | Buys wonders for an employer who must have whatever
    the neighbours lack. Pays in {goods}, generously. | The employer has been dead for a month, and
    {he} is spending as fast as {he} can.
[farming green] miller and carrier | Everything that is grown here passes through {his} yard. Knows
    who has a surplus before they do. | Has been holding back a third of the crop to raise the
    price, and it is starting to rot.
[!few] produce buyer | Pays what {he} says, on the day. Wants a ship that will call regularly. | Is
    honest, and is being undercut by a rival who sells stolen cargo. One more bad month will finish
    {him}.
[town] liquidator | Sells up failed firms, without pleasure. Has whole cargoes at half price, for
    cash. | The last owner killed himself, and left a note that names who ruined him. {He} has it.
[town] commercial attaché from {near} | Formal and well briefed. Can promise a buyer at home, in
    writing. | Has been recalled to face charges, and is looking for a ship going the other way.
[!few] foreman at the {works} | Knows what is really in stock, and when the next lot will be ready.
    | Has been ordered to ship a batch that {he} knows to be dangerous.
[town] freight forwarder | Works from one desk and never sees a cargo. Can fill an odd corner of any
    hold. | One regular customer's crates are weapons. {He} has just worked out where they go.
[small] treasurer of the common fund | Careful with other people's money. Can buy a small cargo
    outright, if it is needed. | Lent the fund to a neighbour in trouble, who cannot repay before
    the count.
[town] pawnbroker to spacers | Lends on instruments and sidearms, and keeps them longer than {he}
    has to. | Holds the master key to a ship whose captain has just been found dead.
[town] trader in medicines | Brisk and exact. Pays at once for anything on a list that {he} carries.
    | The list is what an epidemic would need. {He} has been told that there will be one.
[!few] young speculator | Has had three lucky cargoes, and will go halves on a fourth. | The stake
    is {his} family's house, and they do not know.
[town] retired captain | Traded these worlds for forty years, and says plainly what sells where. |
    Wants nothing but news of a daughter, whose ship is a year overdue.
[city] buyer for the hospitals | Tired and incorruptible. Places large orders, and reads every
    label. | Has found that a supplier's drugs are chalk, and that the supplier is a minister's son.
[small] packer | Crates all the {goods} that leaves, and knows which lots are the good ones. | Has
    been putting letters in the crates, asking for help.
[town] debt broker | Buys and sells what ships owe. Can get a payment put off by a month. | Has just
    been asked the price of the crew's mortgage.
[few] trader by default | Was handed the job for being able to add. Asks a fair price and will not
    haggle. | Has agreed to sell the same lot to a captain who does not take disappointment well.
dealer in odd lots | Buys whatever is left in the corners of a hold, unseen. | Is looking for one
    box, lost in transit twenty years ago, and will stop the day that it turns up.
trader in {goods} | Hearty, open-handed and the first to bid. | Has been ruined for a month, and is
    keeping it up until a daughter's wedding is over.
[!few] sample carrier | Takes a pinch of a cargo round every buyer in a day. | One buyer fell ill
    after the last round, and two more since. {He} does not know which sample it was.
keeper of pledges | Holds the stakes in any bargain, and has never been robbed. | Keeps them in a
    place that everyone is afraid of, and has lately become afraid of it too.
[!few] silent partner | Puts up half the money for any sound venture, and wants no say. | The money
    was found in a crashed boat. Its owners have traced the first few notes.
[!few] dealer in old clothes | Can dress a crew as anything, and buys uniforms of all kinds. | Has
    just sold twelve of the same uniform to one customer, and has worked out why.
carver | Makes small, lovely things that sell for ten times as much at {near}. | Copies them from
    originals that {he} digs up, and then destroys.
buyer for a recluse | Pays without haggling, from a list that changes monthly. | Has not seen {his}
    employer in three years. The lists still come under the door, and are getting odder.
[!few] middleman | Knows two people who will not speak to each other, and lives on the difference. |
    They made it up years ago, and carry on because they are fond of {him}.
lender of tools | Hires out anything from a jack to a drill, and asks only when it will be back. | A
    spade came back last week with hair on it.
tally keeper at the {works} | Can always find a few tons that will not be missed. | Has filled a
    hidden cellar against a famine that {he} has dreamed of. The signs have begun.
travelling buyer | Is always just back from somewhere, with a good tip. | Has not left {town} in
    years. The tips come from a shut-in brother, who reads manifests and has begun to want a share.
[!few] seller of charms | No local will load a cargo that lacks one. Knows every shipper. | Each
    holds a tracer. {He} sells the routes to an insurer, and has begun to doubt that it is one.
[!few] heir to a stall | Shy, exact and cheaper than the rest. | Still takes advice each night from
    the late owner, and it is always right.
[!few] dealer in seeds and eggs | Buys anything that might hatch or sprout, and pays for the risk. |
    One did, last spring. It is in the cellar, and has learned to work the latch.
[!few !grav !city] candle and lamp merchant | Supplies every house, and knows who sits up late. |
    One empty building has been ordering enough for fifty people.
[!few] rag and bone dealer | Goes to every back door, and will find a buyer for sheer rubbish. | Is
    the richest person on {name}, and pays anonymously for most of what is good here.
[!few] cheerful rival | Trades in whatever the crew do, and shares tips freely. | One tip in five is
    poison. {He} is sorry, but there is room for only one.
[town] picture dealer | Pays well for offworld art, and better for its paperwork. | Moves the
    savings of people who are about to flee. Business has tripled this month.
[town] underwriter's clerk | Can get a doubtful cargo covered by teatime. | Has noticed that one
    director always declines the ships that are later lost.
[town] caterer | Buys luxuries by the crate, and knows who is about to celebrate. | Has an order for
    a victory banquet, from someone who is not known to be in any contest.
[town] dealer in leases | Can find a shed, shop or office by tonight. | Lets one address very
    cheaply, again and again. No tenant has stayed to collect the deposit.
[town machines] dealer in medical stores | Sober and well stocked. Buys any drug with its seals
    whole. | Gives half away at the back door, and has been altering the books to hide it from a
    partner.
[town ruled] supplier to the {title} | Has the official crest over the door, and can get a sample
    looked at. | Has not been paid in six years, and has been offered the whole sum to deliver one
    parcel.
[city] buyer of futures | Will pay today for a cargo to be landed next year. | Will not deal in
    anything due after one particular date, and is selling {his} house.
[small] keeper of the order book | Sends for everything that the settlement needs, and resells the
    mistakes. | One resident has cancelled all orders from next month on, and seems very peaceful.
[small] smallholder | Has a little of everything to sell, and throws in lunch. | Holds the mortgage
    on every other property here, through a firm at {near}, and hates it.
[few] caretaker of the stock | Can sell whatever the absent owners would not miss. | They have not
    written for nine years. {He} still sends the accounts, and dreads an answer.
[mining] dealer in specimens | Pays miners for anything pretty or peculiar. | Has three pieces from
    three different seams, and they fit together.
[farming green !few] crop forecaster | Tastes the soil, and is believed by every buyer. | Has been
    asked to foretell a bad year, by people who can make sure of one.
[manufacturing] dealer in seconds | Sells flawed goods at a third of the price, and points out each
    flaw. | Nothing is wrong with them. The inspectors fail good stock, to fund a strike.
[sealed] dealer in air | Buys and sells by the bottle, and knows everyone's reserve. | Somebody has
    quietly bought enough to outlast all the rest.
[!port] trader with the outlying camps | Goes out with needles and salt, and comes back with
    wonders. | Leaves the goods on a flat rock, and has never seen who takes them.
[computers] dealer in used memory | Buys old ships' data cores, and wipes them while the seller
    watches. | Reads them first. One held a course to a world that is on no chart.
""")
