"""Things to be taken to a neighbour."""

from worldgen.people.wording import deck

COURIER = deck("""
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
    rather that it never arrived. | Each of them will offer more than the fee to have a chapter
    lost. {He} expects a half share, and has written nothing else.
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
[!few] relief organiser | Take donated medicine to {there}, and hand it to whoever needs it most. |
    The job is honest. Two clinics meet the ship, each with a good claim, and there is enough for
    one.
[!few] condemned prisoner's friend | Get new evidence to the court at {there} before the sentence is
    carried out. | It clears the prisoner by convicting {his} own child. {He} has not read it.
officer's heir | Return a set of medals to the regiment at {there}, with a letter. | The letter
    names the officer who ran. He now commands, and will offer far more than the fee for it.
grandparent | Carry a quilt to a newborn at {there}, {parsecs} off, and bring back a true account of
    the child. | The parents have quarrelled with {him} and will refuse it. The neighbour who
    whispers that they are going hungry will not.
[town machines] bank clerk | Deliver the quarter's ledgers to {there}, for a flat fee and a receipt.
    | It is routine. The manager there will offer the run for good, if the crew will date the
    receipt two days earlier.
[machines] instrument maker | Take a clock to {there}, and note each day how far it differs from the
    ship's. | On the fourth day of jump it runs backwards for an hour. {He} has eleven such logs,
    and a navy wants them all.
[!few] mortuary keeper | Return a traveller's body to the family at {there}. The coffin is sealed by
    order. | It weighs a little more each day. The family meet it with a furnace already lit, and
    beg the crew not to ask.
[!few] composer | Get the last movement of a new work to {there} before its first performance. | It
    spells out a banned anthem, as the players will find in rehearsal. They will ask the crew to
    keep the ship warm.
chess player | Carry one move to {other} at {there}. The game is in its nineteenth year. | {surname}
    died last spring. A grandchild has been playing on, badly, rather than break the news, and asks
    for help.
[town] corporate secretary | Bring a bundle of proxy votes to a shareholders' meeting at {there}. |
    They decide whether a town's only employer closes. The crew may lawfully cast them either way,
    through a slip in the drafting.
[small] keeper of the records | Register this year's births and claims at {there}, before the
    deadline. | A company has already filed {name} as uninhabited. The registrar can accept the
    papers only from a resident.
[machines] seed keeper | Take a duplicate of {his} whole collection to a vault at {there}. | The
    vault has been sold and its stock thrown out. A dismissed porter has most of it in a cellar, and
    needs a ship.
[!few] veteran | Return a flag to the people at {there} from whom {he} took it, forty years ago. |
    They will weep, feast the crew, and ask for the name of the sender. Half of them want it for a
    monument.
[computers] salvage diver | Deliver a wreck's voice recorder to an inquiry at {there}. Do not play
    it. | It is still recording, and not the room that it is in. Someone is alive in the wreck, and
    its transmitter is paired with this.
[town] jeweller | Wear a ring to {there} as if it were glass, and hand it to the buyer. | It is a
    plain job until the buyer's own servant recognises it, having last seen it on a sister who
    disappeared.
[!few] head of a family | Carry a formal apology to {other} at {there}, ending a feud of three
    generations. | By custom the bearers stay as hostages for a year. {He} thought that everyone
    knew. A clever gift can be substituted.
[machines] pilot's widowed partner | Take a box of unsent letters to an address at {there} that {he}
    found among them. | The other household knew nothing either. It is poor, has two children, and
    has a better claim to the pension.
[!few] keeper of a sacred flame | Carry a lit lamp to a new shrine at {there}. It has not gone out
    in three centuries. | It will, in jump. The keeper at the far end knows that it always does, and
    wants only to see whether the crew will say so.
[town machines] map publisher | Rush corrected approach charts to {there}. The last edition has a
    wrong figure. | A ship has already been lost by it. {He} wants the old copies collected too, and
    the bereaved need just one.
[small] schoolchild's parent | Take a child's drawing of the night sky to a professor at {there}. It
    shows one star too many. | The child is right. It is a ship, very large and very slow, that set
    out before there were jump drives.
[town] contractor | Lodge a sealed bid at {there} by noon on the closing day. | A rival offers
    double the fee for a look, and another for a delay. The bid is the only one that would build the
    thing safely.
former servant | Return a key to a house at {there}. {He} has had it thirty years, and cannot sleep.
    | The house is shut up, and the door that it fits is in the cellar. Somebody has been leaving
    food outside it.
[!few] brewer | Take a crock of living yeast to {his} old master at {there}, who has lost the strain
    in a fire. | The gift is pure kindness. The master set the fire, is tired of life, and will need
    a reason to begin again.
[machines !few] surgeon | Carry a donor's heart to {there}, in a machine that must be watched day
    and night. | The named patient dies before the ship lands. A magnate and a dock hand both match,
    and the crew hold the paper.
""")
