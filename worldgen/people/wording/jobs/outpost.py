"""Trips to an outpost of the system."""

from worldgen.people.wording import deck

OUTPOST = deck("""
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
[!few] schoolteacher | Take {him} to {outpost}, {on_body}, to examine its only pupil. | The pupil is
    brilliant, and has been running the air plant since the engineer began to drink. A scholarship
    would doom the rest.
supply clerk | Make the monthly run to {outpost}, the {post} {on_body}. The usual boat is in dock. |
    It is routine, but the usual pilot also brings something that is not on the list. One resident
    will be very ill without it.
radio operator | {outpost}, {on_body}, has asked for one more ration than it has people, three
    months running. Take a count. | Every count comes out one over. Each face is on the roll, and
    everyone is too frightened to count again.
betrothed clerk | Take {him}, a cake and someone to officiate to {outpost}, {on_body}, as a
    surprise. | The beloved has lied about being the commander, and is the cleaner. The whole staff
    offers to swap jobs for a day.
[!few] buyer's agent | Value the plant at {outpost}, the {post} {on_body}, for a sale. | The staff
    are bidding too, with their savings. A low figure gives them their home, and the agent pays by
    percentage.
astronomer | Get {him} and six crates to {outpost}, {on_body}, in time for an eclipse. | It is as
    glorious as promised. For its four minutes, lights can be seen where nobody is supposed to be.
medic | Nobody at {outpost}, {on_body}, has slept properly for a month. Take out {his} instruments.
    | A new shaft hums, too low to hear. Those who work nearest have begun to dig in their spare
    time, all in one direction.
[!few] quartermaster | Bring back the worn-out reactor core from {outpost}, {on_body}, at hazard
    rates. | The casing is sound and the pay is fair. The core is not worn out: the manager has sold
    it, and left the staff on batteries.
child of a founder | Bring {other}, who is ninety, home from {outpost}, {on_body}, to be cared for.
    | The journey would probably be fatal, and the old founder is loved there. {He} needs a
    signature more than a parent.
arbitrator | The two shifts at {outpost}, the {post} {on_body}, have painted a line down the middle.
    Take {him} out. | It began over a kettle. One side has the air and the other the heat, and
    someone on neither is keeping it going.
cook | Deliver a feast to {outpost}, {on_body}, for its anniversary, and stay to serve it. | They
    lay places for the crew of a boat that was lost years ago. This year, during the toast, the boat
    calls in.
[!few] police agent | Collect a prisoner from {outpost}, the {post} {on_body}. There is a
    confession. | The prisoner is innocent, and confessed as the only way to get off the place. The
    guilty one helps to carry the bags.
maintenance contractor | Replace the landing lights at {outpost}, {on_body}. There is a bonus for
    finishing in two days. | The residents broke them, and will again. Something has been using them
    to land by.
biologist | Fetch a jar from {outpost}, {on_body}. Something is growing in the water tank. | It is
    native, harmless and new to science. Reporting it would make the place a reserve, and evict
    everyone.
""")
