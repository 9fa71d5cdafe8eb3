"""Jobs that lead to a neighbour. A card is the patron's calling, the job, and the truth."""

from worldgen.people.wording import deck

JOBS_ABROAD = deck("""
# courier
[!few] executor of a will | Take an urn to {there}, {parsecs} off, and see the ashes scattered in
    front of the family. | The ashes are stove sweepings. The deceased follows on the next ship, to
    learn who came and what they said.
[town] notary | A sealed contract must be signed at {there} within three weeks, or it lapses. | {He}
    is paid by the side that wants it to lapse, and chose the crew as the likeliest to be late.
    Delays have been arranged.
[machines] doctor | Carry a cold box of blood samples to a colleague at {there}, and tell nobody
    here. | They show that one of the best-loved people on {name} is being slowly poisoned. The
    poisoner does the packing.
jilted lover | Return a trunk of presents to {other} at {there}, in public, one item at a time. |
    Halfway down is something that {surname} stole and hid with {him}. The owner will be in the
    audience.
[town machines] inventor | Deliver a working model to a backer at {there}. Keep it upright, and do
    not let it stop ticking. | It has never worked. It is insured for a fortune, and built to
    destroy itself in jump.
[!few] keeper of a shrine | A relic was borrowed from {there} two generations ago. Put it back
    without being noticed. | It was never missed, because a copy took its place. The copy is
    credited with several miracles.
[small !portless] keeper of the mail | Take the year's letters to {there}, {parsecs} off. The
    regular ship has missed two calls. | The regular captain was paid to stay away, by a buyer who
    wants the settlement desperate. The letters include its only appeal for help.
[town machines !portless] banker | Carry a locked case to {there}, chained to a wrist, and be seen
    doing it. | The case holds sandwiches. The real bonds travel with a dull passenger, who has
    decided to keep them.
grower | Get forty seedlings to {there} alive. They need turning every six hours, and dislike raised
    voices. | They flower in jump. The pollen makes people truthful for about a day.
[town] author | Bring the only copy of {his} memoirs to a printer at {there}. Several people would
    rather you did not. | Each of them will offer more than the fee to have a chapter lost. {He}
    expects a half share, and has written nothing else.
parent | Take a birthday parcel to {other}, who went to {there} for work and has stopped writing. |
    {surname} is in debt bondage under another name. The cake has the price of release baked into
    it, a little short.
[town machines] intelligence officer | Carry a data wafer to a contact at {there}, who will be at
    the port bar each evening for a week. | The contact was taken two days ago. The person at the
    bar has the right password and a team outside.
[machines] physician | An outbreak at {there} needs this serum within twelve days. It must stay
    cold. | A speculator there holds the only other stock, and has paid a port official to impound
    the ship for a fortnight.
[!few machines] magistrate's clerk | Take the evidence in a murder case to a laboratory at {there},
    and sign for it at every step. | The accused's family will try money first, then a burglary,
    then a passenger with a gun. The accused is innocent.
[machines] engineer at the {works} | Take a cracked governor to the makers at {there}, and come back
    with a new one. Work has stopped until then. | The makers will see at once that it was cut. They
    will also know whose tool did it.
[computers] researcher | Deliver a sealed core sample to a colleague at {there}. Do not bring it
    near the jump drive. | It is a piece of an ancient machine, and in jump it wakes. It does no
    harm, but the ship arrives a day early, and others will want to know how.
[!portless] dying spacer | Take {his} share of an old prize to a shipmate's child at {there},
    {parsecs} off. | The job is just what it seems. The child is nine, and has a guardian who will
    take every credit unless the crew find a way.
relief organiser | Take donated medicine to {there}, and hand it to whoever needs it most. | The job
    is honest. Two clinics meet the ship, each with a good claim, and there is enough for one.
condemned prisoner's friend | Get new evidence to the court at {there} before the sentence is
    carried out. | It clears the prisoner by convicting {his} own child. {He} has not read it.
officer's heir | Return a set of medals to the regiment at {there}, with a letter. | The letter
    names the officer who ran. He now commands, and will offer far more than the fee for it.

# passage
[town] tutor | Escort a pupil of fourteen to relatives at {there}, {parsecs} off. Ignore anything
    that the child tells you. | The child says that it is a kidnapping, and is right. The relatives
    are nonetheless much the safer guardians.
[!few] marriage broker | Bring {other} to a wedding at {there}, on time and unmarried. | The
    traveller is a stand-in, covering an elopement, and is starting to think that the match sounds
    rather good.
[town machines] accountant | Wants passage to {there} tonight, off the manifest, with eleven boxes
    of paper. | The papers prove a fraud at the {works}. {He} committed it, and means to sell the
    proof to the highest bidder.
[!few] nurse | Take a very old patient to die at {there}, where they were born. There is not much
    time. | The patient rallies in jump, and confides where a payroll was buried sixty years ago.
    The nurse has been waiting to overhear.
[town !portless] theatrical manager | Move nine actors and their scenery to {there} before the
    reviews come out. | They were eight when they arrived. The ninth is wanted here, and is a
    dreadful actor.
[police] prison officer | Needs two berths to {there}, for {himself} and a handcuffed prisoner. |
    They changed places an hour ago. The one in handcuffs is drugged, and will start explaining on
    the second day.
[small] speaker for three families | Take them all to {there}, with their furniture, before the
    neighbours are up. | Among them are the only people who can keep the {works} running. The
    neighbours will be at the ramp.
pilgrim | Has vowed to reach {there} without speaking or touching money. A friend will pay on
    arrival. | The vow is a way to avoid questions. {He} is the only witness to a killing, and the
    friend is the killer.
[town machines] doctor of the mind | A patient believes that someone is following them. A calm trip
    to {there} should help. | Someone is, and has booked the next cabin.
[town ruled] junior diplomat | Take an envoy to {there} in an ordinary ship, as an ordinary
    passenger. | The envoy carries terms that both sides' hardliners would kill to stop, and cannot
    resist dropping hints at dinner.
[!portless] retired spacer | Wants one last trip to {there}, {parsecs} off, and to stand a watch on
    the way. | {He} means to step out of the lock at the place where {his} old ship was lost. It is
    still there, and its beacon is on.
[town] prosecutor | Get a witness to {there} alive. Two earlier attempts to move her failed. | The
    leak is the prosecutor's own assistant, who is coming too.
[!few machines] labour organiser | Has been given until the end of the week to leave, and wants to
    reach {there}. | Letting {him} go is a pretence. A charge has been put in {his} luggage, timed
    for the second day of jump.
[computers] scientist | Is leaving {his} employer for a rival at {there}, and must be collected from
    a back gate at night. | The employer has put something in {his} blood that needs a weekly
    antidote. {He} does not know yet.
parent of two | Wants passage for the family to {there}, {parsecs} off, with no questions. | The
    younger child can move things without touching them, and has been noticed. The people who
    noticed have a faster ship.
[town machines] mercenary officer | Carry {him} and five wounded to {there}. They have their own
    medic. | They are not wounded, and the stretchers hold their weapons. They want the ship, but
    would rather hire than kill.
surveyor | Needs to be at {there} by a fixed date, to file a claim before a rival does. | The rival
    is on the same errand by another ship, and the two claims are both honest. Whoever loses is
    ruined.
nurse | Take six injured workers to the hospital at {there}. They cannot stand high acceleration. |
    All is as stated. On the way out comes a distress call, which only a hard burn would reach in
    time.
teacher | Take a gifted pupil to sit an examination at {there}. | The parents have not consented,
    and will report a kidnapping. The pupil begs to go on.
released prisoner | Wants to go home to {there}, after nineteen years. | {He} means to kill the
    person who lied at the trial, and will say so on the last night out.

# cargo
[!few] merchant | Has word that {good} will fetch {percent} of the usual price at {there} next week,
    and needs a hold at once. | The word is good. {He} has sold it to two other captains as well,
    and pays only the first to arrive.
[town machines] liquidator | Get a bankrupt's stock of {good} to {there}, where it should make
    {percent} of base next week. | The bankrupt is living in one of the crates, and regards the
    stock as stolen.
widowed trader | Has sunk everything in one lot of {good}. Sell it at {there}, where {he} expects
    {percent} of base next week. | The price is right, but {he} was cheated: only the top layer is
    sound. {He} has no idea.
[town machines !portless] shipping clerk | A consignment of {good} missed its ship. Get it to
    {there} before the owner learns that it was ever late. | The ship that it missed will never
    arrive, and the owner, who arranged that, has already claimed the insurance.
[!few] agent for a co-operative | Take {good} to {there}, {parsecs} off, and bypass the usual
    middleman. Next week's price should be {percent} of base. | The middleman, {surname}, holds a
    note on every member, and will call them all in on the day the ship lifts.
[!few !portless] gambler | Won a lot of {good} at cards, and hears that {there} will pay {percent}
    of base next week. Load tonight. | The loser did not own it. The owner is a reasonable person
    with unreasonable employees.
[town] charity organiser | {there} is paying {percent} of base for {good}. Deliver a load at cost,
    to break the profiteers. | The charity's agent at the far end is the chief profiteer, and is
    grateful for the stock.
[small] storekeeper | Was sent {good} by mistake, and has no use for any. {there} should pay
    {percent} of base next week. | It was no mistake. Someone here ordered it for what is hidden
    inside, and has not yet managed to get at it.
[!few] young trader | Wants to ride along to {there} with {his} first cargo, of {good}, and be
    taught the business. | {He} is the heir of a shipping line, which buys up or breaks each small
    ship that {he} reports on. {He} is beginning to hate it.
[town !portless] exporter | Needs an armed ship to take {good} to {there}, where next week's price
    is {percent} of base. The last two loads were taken. | The pirates are told of each sailing by
    {his} own dispatcher, and will be waiting at the jump limit.
[!few] relief agent | {there} is short of {good}, and prices will reach {percent} of base. Deliver
    this load to the people named, and nobody else. | Armed men will meet the ship with official
    papers. The people named are in hiding, and with reason.
manager at the {works} | Took {good} in payment of a debt, and wants the lot sold at {there}, for
    {percent} of base if the reports are right. | The goods were stolen from a naval depot, and the
    crates are marked in a way that only a navy scanner shows.
[!portless] retired captain | Has a feeling about {good} at {there}: {percent} of base, next week.
    {He} will put up the money if the crew do the work. | {He} is right, and there is no catch. {He}
    is looking for someone to leave a ship to.
[town !portless] broker | Deliver {good} to {there} inside ten days, with a heavy penalty for
    lateness. The price there is {percent} of base. | {He} makes more from the penalty than from the
    sale, and has bribed a fuel hand.
agent of a co-operative | Sell the members' {good} at {there}, where next week's price should be
    {percent} of base, and bring back the money. | It is all that they have. A buyer there offers
    the crew a private fee to report a lower price.

# smuggling
[!few] collector | {there}, at law level {law}, bans {banned}. Get one antique specimen to a fellow
    enthusiast there. | It is in perfect order, and the enthusiast needs it for one evening.
exile | Run six crates to {his} cousins at {there}, where {banned} cannot be had. They only want to
    defend their homes. | That was true when {he} left. The cousins are now what the neighbours need
    defending from.
[town] machinery exporter | Some pump parts for {there} would, wrongly assembled, be taken for
    {banned}. Avoid the misunderstanding. | They really are pump parts. {He} is testing whether the
    crew can be trusted with the next load.
[!few machines] offworld police agent | Offer {banned} for sale at {there}, against its law, and
    note who comes to buy. | {He} was dismissed last year and is working the case alone. Nobody
    there will confirm the story.
[town machines] theatre's property master | A touring company at {there} needs its stage weapons,
    which customs mistook for {banned}. | One in the dozen is real, and the play has an execution in
    the last act.
retired hunter | Take a family heirloom to {his} daughter at {there}, whose law of level {law}
    forbids {banned}. | The daughter is a customs officer, and scrupulous. The heirloom's case holds
    the deed that she needs to see.
[!few] dealer in surplus | Leave a load at a spot in the back country of {there}, where {banned}
    sell for five times their cost. | The buyers plan to pay with the ship's own cargo and keep the
    ship. Their lookout would rather leave with the crew.
[town machines] insurance agent | A client left {banned} in a locker at {there}, where that means
    prison. Remove them before the lease runs out. | The locker also holds the client's partner, in
    a low berth.
former smuggler | Bring home a cache from {there}, which bans {banned}, before a new building
    uncovers it. | {He} wants only the wrapping, which is the other half of a map.
[!few] agent of a resistance | Land forty cases of {banned} at {there}, by night, at a beacon in the
    hills. | The cause is just and the beacon has been captured. A child will try to warn the ship
    off with a lamp.
settler's cousin | Settlers at {there} are being raided, and law level {law} denies them {banned}.
    Take them some. | The raiders are off-duty police, who will know exactly where the weapons came
    from.
[town machines] manufacturer's agent | Take samples of {banned} to an official at {there}, who wants
    a private look before the law is changed. | The official is equipping a coup, and means to keep
    the samples and the witnesses.
[!few] bodyguard | {His} employer is going to {there}, which bans {banned}. Get the guards'
    equipment in separately. | The attack that {he} fears will come at the port gate, while the crew
    still have everything.

# search
anxious parent | {other} left for {there} a year ago and has sent one postcard. Find out why. | The
    runaway is happy, prosperous and using the name of someone who died on the voyage. That person's
    family is also looking.
[town] lawyer | Find {other}, last heard of at {there}, who has inherited a share in the {works}. |
    The share carries debts that would ruin anyone. The other heirs need only a signature.
creditor | {other} skipped to {there}, {parsecs} off, owing {him} everything. Bring back the money
    or the debtor. | The debtor has spent it on a clinic, and will come without a fuss if the crew
    can find someone to run it.
old soldier | Trace {other}, who saved {his} life and is said to be at {there}. {He} has something
    to hand over. | It is a challenge. The rescue cost seven other lives, and {he} has been counting
    ever since.
[machines] engineer at the {works} | The only person who understands the main plant has retired to
    {there}. Get them back for a week. | {surname} built the fault in, as a pension, and has been
    wondering what took so long.
[town machines] publisher | An unknown poet posts masterpieces from {there}. Find the poet, and get
    a contract signed. | They are a prisoner's, and a warder has been sending them as his own. A
    release would end the supply.
twin | {His} other half went to {there} and came back changed. Find out what happened there. | The
    twin is still there, in hiding. Whoever came back has a very good surgeon.
[small] settlement's treasurer | {other} was sent to {there} with everyone's savings to buy a
    generator, five months ago. | The generator is bought and sitting in bond. Its buyer is in jail
    for refusing to bribe anyone, and still refuses.
[town] genealogist | Copy one page of a register of births at {there}. It is a dull job and {he}
    apologises. | The page has been cut out, the clerk is frightened, and the last person to ask for
    it is in hospital.
[!portless] ship's former cook | Find any other survivor of {his} old ship. One was seen at {there}.
    | There were five, and they agreed on a story. Three have died this year.
[town machines !portless] bank's agent | A ship has skipped its payments and was seen at {there}.
    Find it, and get aboard long enough to lock the drives. | Its crew stopped paying because they
    are dead. The people now flying it use it to take other ships.
[!portless] ship's engineer | {other} went ashore at {there} and never came back aboard. The captain
    would not wait. | The missing spacer saw a cargo that nobody should have, and is being worked in
    a labour camp under a convict's name.
[!few machines] doctor | Find {other}, who left for {there} last month, before the illness that {he}
    has just diagnosed becomes catching. | There are about ten days left. The patient is working in
    a port kitchen, and has reasons of their own to run from anyone asking.
survivor of a raid | Has heard that {other}, who led it, is living at {there}. {He} wants to be
    sure, and nothing more. | It is the right person. {He} will be on the next ship with a gun,
    unless the crew lie or get there first with the law.
[town] museum keeper | A stolen carving is to be auctioned at {there}. Identify the seller. | The
    seller's people made it, and it was stolen from them first.
paymaster | Find {other}, somewhere at {there}, who is owed eleven years' pension. | The pensioner
    is hiding from a murder charge, and signing for the money will end that. The family is starving.
adopted child | Find {other}, at {there}, whose name is on the only paper that came with {him}. |
    The name is that of the person who took {him} from {his} parents, for good reason, and who knows
    where they are.
""")
