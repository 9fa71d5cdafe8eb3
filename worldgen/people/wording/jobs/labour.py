"""Trouble in the chief industry."""

from worldgen.people.wording import deck

LABOUR = deck("""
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
[!few] relative of a dead worker | The owners of the {works} call it carelessness, and will not pay.
    Find the one witness, {other}, who has been promoted out of reach. | The witness was the
    careless one, and has been sending money anonymously. The truth would end that, and win less.
[machines !few] insurance assessor | Stay a night at the {works}, which the hands say are haunted,
    and sign a statement that they are not. | A family evicted last year is living in the walls. The
    noises are a baby.
[!few !teeming] new heir to one of the {works} | Wants to work a week there unrecognised, with
    friends close by. | Everyone knows who {he} is. Half are staging a paradise, and the others an
    accident.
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
    the plant. Talk them out. | {He} has secretly sold the place, and everyone's contracts with it,
    and the one behind the door has found the deed.
[!city] keeper of the stores | A whole season's {goods} has gone from a locked shed. Find it before
    the buyer's ship comes. | It never existed. The tally has been padded a little each week, by
    someone who can no longer bear it and staged the theft.
overseer at the {works} | Stand guard for three nights. Someone has been getting in, and taking
    nothing. | A dismissed worker is coming back to repair a fault that nobody would listen about.
    Without it, people will die.
[!few machines] safety inspector | Get a camera into the part of the {works} that {he} is never
    shown. | It is as bad as {he} fears. Publishing will shut the place, and the hands will beg the
    crew not to.
[!few] paymaster at the {works} | Stand by on pay day, when a cut is to be announced. | The cut is
    needed, and the books prove it. The owner's agent wants a riot, for the insurance.
bookkeeper at the {works} | Count the stock of {goods} before a sale, for a day rate. | There is too
    much. Someone has been adding to it by night, to repay a theft that was never noticed, and is
    nearly done.
oldest hand at the {works} | Is retiring, and wants the first thing that {he} ever made or handled
    there found for the party. | It is in the owner's safe. It proves that the process was {his}
    idea, and {he} has never thought to mind.
[!few] night overseer at the {works} | The hands will not enter one shed. Work a shift there, to
    show them. | The work goes faster than the number present can explain. Six died there once, and
    someone has been drawing their pay.
[!few] speaker for the hands | They mean to buy one of the {works}. Bid for them, since the owner
    would never sell to them. | The owner knows, and is secretly glad. The owner's heirs will offer
    the crew twice the fee to drop out.
[machines] engineer at the {works} | Lend the ship's power plant for three days, while theirs is
    rebuilt. | It is fair pay for sitting still. On the second day the crew get an urgent reason to
    leave, and the clinic is on the same line.
[!few] apprentice at the {works} | Has found a better way with {goods}, and needs offworlders to
    pretend that it is theirs. | It works, and is adopted at once. The crew are offered a great deal
    for the rights, and nothing is in writing.
[!few] buyer from offworld | Find out why the {goods} from one small producer is so much the best. |
    It is the work of a bonded servant, who has never been told. The buyer would pay for a person as
    readily as a method.
manager at the {works} | Break the news of a death to a family in an outlying camp, and take the
    back pay. | The dead hand is there, alive. Somebody else has been working under that name for
    six years, and sending money.
[mining] surveyor at the {works} | A new cut has broken into an older one. Go in and map it. | It is
    older than the settlement, and too low for people. It follows the seam perfectly, and the tool
    marks at the end are bright.
[farming !few] grower | Judge the yearly prize for {goods}. Last year's judge has had to move. | The
    best entry is a newcomer's. The usual winner has borrowed against the prize, and employs half
    the district.
[town] lawyer for the {works} | Get forty injured hands to sign a settlement. The fee is by the
    signature. | The offer is a tenth of what a court would give. A court would take six years, and
    some of them have two.
[!few] cook at the {works} | Get the hands' children out of the sheds and into a schoolroom, for one
    week, somehow. | Their parents need the wages. An old charter obliges the owners to pay children
    for lessons, and the clerk knows where it is.
[manufacturing] dispatcher | One customer orders the same odd part monthly, and the address is a
    vacant lot. Deliver by hand. | Forty other factories each make one other part. A retired fitter
    has worked out what they add up to, and has gone into hiding.
[!few] owner of one of the {works} | Teach {his} idle heir what work is. Any method will do. | The
    heir works all night, under another name, organising the union.
loader at the {works} | Help to shift a season's {goods} in two days, before a penalty falls due. |
    It is only hard work, with a good supper. At the bottom of the stack is a hollow where someone
    has been living, and a diary.
[machines !few] works doctor | Collect dust from six places in the {works}, without being noticed. |
    It is what is killing the old hands. The cure is cheap, but to fit it would be an admission, and
    the owner will do it only for silence.
[!few] rival of the {works} | Their best overseer, {other}, is unhappy. Carry an offer. | {surname}
    will come if the whole shift does. {He} will agree, and dismiss the rest in a month.
[small] founder of the {works} | A buyer is coming. Make the place look prosperous for one day. |
    The buyer wants a failure, to set against tax, and would leave it running. A success would be
    stripped for parts.
[!few] watchman at the {works} | Sit up with {him} on {his} last night. {He} has something to show
    somebody. | Once a year, at this hour, the whole place fills with drifting lights. The new
    owners' improvements will end it.
[town] agent of a bank | Hold the keys of one of the {works} for a week, while the debts are sorted
    out. Let nothing leave. | The hands, unpaid for months, come for their own tools. They are
    entitled in justice, and not in law.
[!few] carrier of {goods} | Ride with {his} loads for a week. Someone is taking a tenth on the road.
    | It goes to a village that the {works} ruined. The drivers all come from there.
[!few] new manager at the {works} | Find out why one old hand is paid to sit by a closed door. |
    Nobody remembers, the old hand included. The manager ends the arrangement on the crew's second
    day, and then they all find out.
""")
