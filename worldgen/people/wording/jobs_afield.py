"""Jobs in the wilds or elsewhere in the system. A card is a calling, the job, and the truth.

On an empty world nobody is hiring, so a discovery's first part says how it comes to notice.
"""

from worldgen.people.wording import deck

JOBS_AFIELD = deck("""
# expedition
surveyor | Recover the instruments from a camp in {wilds}. Its crew walked out and will not discuss
    it. | They found something worth more than their wages, and are on their way back to it with
    weapons.
scholar | Escort {him} to a spot in {wilds} where the first survey marks a building. Later maps show
    nothing. | It is there. Someone has been paying the map-makers, and keeps it swept.
[machines] pilot's partner | A flyer went down in {wilds} eight days ago. The search has been called
    off. | The pilot landed on purpose and is waiting to be declared dead. The partner was meant to
    be in on it, but the letter went astray.
[!few] land agent | Plant marker posts around a tract of {wilds} before the month's end, to make
    good a claim. | People live there, unrecorded. The posts are all that the law needs to call them
    trespassers.
[open] penitent | Must cross {wilds} on foot, alone. Follow out of sight, and step in only if {he}
    is dying. | The person whom {he} wronged is following too, and has not decided why.
carrier | Take the half-year's supplies to {other}, who lives alone in {wilds}. The order is twice
    the usual size. | The hermit has pulled someone out of an escape pod, and they have both agreed
    to say nothing.
[radio] radio operator | A relay mast in {wilds} has begun passing messages that nobody sent. Go and
    look at it. | A smugglers' transmitter is spliced into it. The next message gives a time and
    place, and they are expecting strangers.
heir | {His} grandmother's diary ends with a bearing and a distance, in {wilds}. {He} offers a share
    as well. | It leads to the grave of her partner, with her knife in it, and the strike that they
    quarrelled over.
prospector | Saw something fall in {wilds} three nights ago, and wants to reach it first. | It is a
    cargo pod, dropped for collection. The collectors are punctual.
[open] painter | Wants to be taken to the worst part of {wilds} and left for three days. | {He} is
    meeting someone who cannot be seen in {town}, and one of them has been followed.
[coast] wreck diver | Needs a crew for a week, to raise a strongbox from the shallows. | It was sunk
    by order, and the order was right. It is warm to the touch.
[!few] rescue coordinator | A party of six is overdue in {wilds}, with supplies for two more days. A
    ship could search in time. | Five are alive, and have split into two camps over what happened to
    the sixth.
[machines] company geologist | Set a line of charges across {wilds}, and record the echoes. | The
    echoes show a hollow, regular and very large. {He} has orders covering that case, and they
    include the crew.
[!few] officer of the peace | A killer has fled into {wilds}, with a hostage and a week's start.
    Bring back the hostage at least. | The hostage planned it, and is the more dangerous of the two.
[computers !few] naval agent | A drone came down in {wilds}. Recover its memory, and destroy the
    rest. | It is armed, damaged and still defending itself. A foreign team is a few hours ahead.
archaeologist | Needs guards and transport for ten days' digging in {wilds}. | The site is a mass
    grave, thirty years old. Those who filled it are now people of standing in {town}.

# hunt
[!few] collector for a zoo | Wants a living {beast} from {wilds}, unmarked. | The one that is
    easiest to catch is tame, and is some child's whole world. It is also about to breed.
stockkeeper | Blames {the_beast} for a month of losses, and will pay to have {wilds} nearby cleared
    of them. | The tracks are made with a carved foot, by a neighbour who wants the land.
rich visitor | Means to shoot {a_beast} in {wilds}, and needs companions who will say that it
    charged. | {He} is a terrible shot. {His} secretary, who loads the gun, is in the will.
naturalist | Put collars on six specimens of {the_beast}, in {wilds}, and follow them for a week. |
    All six go to the same place, where something buried is keeping the ground warm.
cook | A feast needs fresh {beast}, by tradition taken without firearms. The usual hunters are all
    ill. | They are shamming. They know what the creatures have been feeding on, downstream of the
    {works}.
bereaved parent | {His} son is said to have been killed by {a_beast} in {wilds}. Bring back whatever
    is left. | The son is alive, and staged it. He will beg the crew to take back his torn coat.
[!few] apothecary | Needs glands from {the_beast}, taken alive in {wilds}, for a patient who cannot
    wait. | The medicine is real. In a larger dose it is an untraceable poison, and {he} has asked
    for a great deal.
[!few] game warden | Someone is killing {the_beast} by the hundred in {wilds}, and leaving them
    whole. Find out why. | One of them swallowed something that fell from a courier's pocket.
trader | Somewhere in {wilds}, {a_beast} made off with {his} satchel. {He} wants it back unopened. |
    It has been opened. The pages, which are blackmail, now line a dozen nests along a public trail.
speaker for an outlying camp | Something has killed three people in {wilds}. It is thought to be
    {a_beast}, and it has stopped fearing fire. | It is, and it is maddened by an old harpoon. There
    is also a second one.
[machines] medical researcher | Take blood from twenty living specimens of {the_beast}, in {wilds}.
    | They carry a fever that is about to cross to people. {He} has already caught it, and is hiding
    the signs.
guide | {His} client went into {wilds} after {a_beast}, alone, two days ago. Help {him} get there
    before the family hears. | The client is alive, trapped and badly hurt, in the middle of their
    breeding ground.
[!few] exporter | Wants a breeding pair of {the_beast}, from {wilds}, crated for shipment. | They
    are docile until the air pressure changes. The crates will not hold them.

# outpost
supply agent | {outpost}, the {post} {on_body}, has missed two calls. Take out the stores and see
    why. | They have stopped work and locked up the manager, with cause. They want a neutral ship to
    carry their terms.
spouse of a contract worker | Bring {other} home from {outpost}, {on_body}. The contract ended a
    year ago. | Nobody there has been allowed to finish a contract. The charges for air always come
    to a little more than the pay.
paymaster | Fly the wages out to {outpost}, the {post} {on_body}, and get a signature from everyone.
    | A fifth of the names are dead. The rest have been sharing the pay, and will be very
    hospitable.
doctor | Needs to reach {outpost}, {on_body}, at once. The message said only "bring everything". |
    It is a difficult birth. The mother is someone who is supposed to be dead, and the others will
    not want the crew to leave.
inspector | Wants to arrive at {outpost}, the {post} {on_body}, unannounced. | They have been
    warned, and have hidden the wrong thing. What {he} stumbles on is much worse than what {he} came
    for.
relief worker | Take {him} out to {outpost}, {on_body}, and bring back the person whom {he}
    replaces. | That person refuses to go, having heard something in the rock that nobody else has
    the patience to listen for. The recordings are convincing.
buyer | Someone at {outpost}, {on_body}, has been selling odd bits of worked metal. Find the source.
    | They are stripping a warship that lies under the dust. They have got as far as the magazine.
[!few] entertainer | Is booked for three nights at {outpost}, the {post} {on_body}, and needs a ship
    and stagehands. | The show is cover for getting one resident out in the costume trunk. Two turn
    up.
investigator | There has been a death at {outpost}, {on_body}. Fetch the body and everybody's
    statement. | The statements agree word for word. The dead man was about to open the main lock,
    and they drew lots.
duty officer | A distress call came from {outpost}, {on_body}, and was then cancelled by a different
    voice. | Raiders hold the place, and are waiting for the supply boat. The staff are locked in a
    store with a day's air.
engineer | The reactor at {outpost}, the {post} {on_body}, needs a part within three days. | The
    part is the wrong one, through a clerk's error. Everyone will have to be taken off, and there
    are more than the ship can hold.
owner's agent | Take {him} to {outpost}, {on_body}, to announce that it is closing. | They know, and
    have voted to declare independence. They have a mining laser pointed at the pad.
security officer | Someone at {outpost}, the {post} {on_body}, is signalling to an unknown ship. Go
    as a supply crew, and find out who. | It is the commander, who is bargaining for everyone's
    lives with a pirate who could destroy them at will.

# salvage
salvage dealer | Has bought the rights to a hulk that drifts near {body}. Put a beacon on it. | One
    low berth is still running. Its occupant owns the ship, which voids the rights, and {he} knows
    it.
[!few] insurance agent | A freighter was reported lost with all cargo near {body}. Find enough of it
    to prove that. | It is parked there, whole, being repainted. The crew doing it would like a way
    out of the scheme.
astronomer | Something near {body} flashes every nineteen hours. {He} would like to know what. | It
    is a tumbling lifeboat, decades old. The log names the officer who launched it half empty, now
    an admiral.
old spacer | Left a cache near {body} thirty years ago, and still has the figures. | It has been
    found, emptied and refilled by someone who uses it monthly.
keeper of the charts | Replace the cells in the warning beacon near {body}. It is routine. | The
    cells are fine. It was switched off by hand, and the wreckers are waiting nearby for a customer.
bereaved sibling | Take {him} to {body}, where {his} brother's boat was lost, to leave a wreath. |
    {He} has brought instruments, and will find the marks of gunfire. The report was signed by
    someone now very senior here.
prospector | Wants a quiet trip to {body} and back, with no flight plan filed. | {He} is going to
    salt a claim. While doing it {he} makes a real find, which nobody will believe.
[!few] shipping agent | A cargo pod was let go near {body} in an emergency. Fetch it before its
    orbit decays. | The emergency was inside the pod, and has had three weeks to grow.
retired scout | A probe that {he} left near {body} should be full of data by now. Collect it. | It
    has logged a ship arriving every five weeks, and meeting a boat from {name}.
[!few] port official | A ship came out of jump near {body} and has not answered since. Board it, and
    bring it in if you can. | The crew are dead of something in the air plant. One passenger is
    alive in a suit, and is the one who put it there.
naval pensioner | Knows where a fighter was lost, near {body}, with its weapons aboard. {He} wants
    only the pilot's remains. | {He} is sincere. The wreck's missiles are live, and its computer
    still thinks that there is a war.
[!few] mine owner | An ore barge has broken loose near {body}, and will be beyond reach in four
    days. | It was cut loose to hide a shortfall. Two of its crew are still aboard, and were meant
    to be.
ship's captain | Had to dump {his} cargo near {body} to outrun a pirate. Help {him} find it before
    the pirate does. | The pirate was a customs cutter.

# discovery
a beacon on a disused band | Someone is calling from {town}, in a code that went out of use before
    the place was abandoned. | A castaway has got the old transmitter going, and has been alone for
    two years. There were three of them at first.
a standing offer in the pilots' notices | The heirs of the last owners will pay for the deed box
    from the office at the {works}. | Two sets of heirs have made the offer. The box shows that
    neither has a claim, and who has.
fresh tracks by the landing place | Something heavy has been dragged from the {works}, within the
    month. | Salvagers have stacked the best of the {goods} for loading and gone for a bigger ship.
    They left one of their number on guard, and the food is running out.
a warm spot on the scanner | One building in {town} is still drawing power. | It is a vault of low
    berths, and fourteen are occupied. The plant will last another year, and the ship has room for
    fewer.
a letter pinned inside a door | It asks whoever comes to take a box to a family on another world,
    and promises a reward. | The family is there, and has done well from a story about the last days
    which the box disproves.
a ship on the ground | It stands near {town} with its ramp down, and is a good deal newer than the
    ruins. | Its crew went into the {works} and a door closed behind them. Two are alive. A bank
    will pay for the ship either way.
a university's bounty | A museum pays for the last year of the settlement's records, complete. | The
    final month has been cut out and hidden by the last clerk, who left clues for someone patient.
a new grave | Among the old markers at {town} is one dated last year, with flowers. | Those born
    here come back to be buried, by a pact. The last of them is here now, waiting, and knows where
    everything is.
a light in the ruins | It shows for an hour each night, in a different place. | A caretaker machine
    is still doing its rounds, and has kept the store of {goods} in perfect order. It will want to
    see a requisition.
a claim notice | A company has posted its title to {name}, good unless anyone is found living here.
    A rival pays for proof of that. | Someone is, and has taken great pains not to be found.
an unlisted satellite | It was put up lately, and watches one patch of ground near {town}. | Pirates
    bank there. The satellite has already reported the crew's arrival, to a ship nine days out.
a manifest in the port office | The last shipment of {goods} was paid for, crated and never
    collected. | The crates hold the settlers' own valuables, packed for an escape that came too
    late. Each has a name on it, and the heirs can be traced.
a warning buoy | It orders all ships away from {town}, on the authority of a government that no
    longer exists. | The danger was real and is almost over. What it guarded, a store of weapons, is
    in perfect condition.
a lifeboat on the field | It is scorched, recent and empty. Footprints lead toward the {works}. |
    Four survivors of a pirate attack are hiding there. They know where the pirate refuels, and it
    is here.
a surveyor's offer | An agency pays for fresh readings from the instruments left at {town}. | The
    readings show that whatever emptied the place is periodic, and nearly due.
a locked vault | The bank at {town} was never cleared, and its door is sound. | Another crew has
    been drilling it for a month. They are nearly through, short of food, and not inclined to share.
""")
