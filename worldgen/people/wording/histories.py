"""What became of an empty world. A fate's card is what the charts say, and the truth."""

from worldgen.people.wording import deck

FATES = deck("""
# slump
{town} lived by {goods} until the price fell, {years} years ago. People left as they could afford
    to. | The price was driven down on purpose, by a firm that now holds the title and is waiting
    for the last claims to lapse.
The ships that came for {goods} found it cheaper elsewhere. {town} closed its books {years} years
    ago. | The last manager kept on producing, alone, for a market that was sure to recover. It is
    all still stacked below.
A single buyer took all the {goods} of {name}, and {years} years ago did not renew. | The poorest
    could not pay for passage, and were listed as having left. Their camp is a day from {town}.

# exhaustion
The {works} gave less each year, and {years} years ago they gave out. {town} was stripped and left.
    | They had not given out. The surveyor lied, meaning to come back alone, and died before he
    could.
{town} was built to last as long as the {works} did, and was shut on schedule {years} years ago. |
    The empty workings were then let to someone who needed to put something where nobody would look.
The settlers worked ever farther out from {town} for ever less {goods}, and gave up {years} years
    ago. | The farthest party found something else, and never got the message to come in.

# plague
A fever went through {town} {years} years ago, and no ship would land until it was over. | It came
    from the water tanks and was never catching. One ship could have saved them, and its captain is
    now a great name at {near}.
Sickness closed the {works} {years} years ago. The quarantine has lapsed, chiefly through being
    forgotten. | The doctor found the cure, a week too late. It is in the clinic safe, and the same
    disease is known on other worlds.
An illness with no name emptied {town} in one season, {years} years ago. | It was a trial of
    something, and the people who ran it still come back for samples.

# disaster
An accident at the {works} made {town} unlivable in an afternoon, {years} years ago. | The warning
    was given in good time, and overruled. The signed order is still on the desk.
The main power plant of {town} failed {years} years ago, with the spare in pieces for cleaning. |
    Both were wrecked by one person, who meant only to force an evacuation and had been promised
    that ships were near.
The ground gave way under the heart of {town} {years} years ago, and the survivors did not rebuild.
    | It fell into a chamber with square corners.

# evacuation
Everyone was taken off in one night, {years} years ago, with a bag each. No reason was published. |
    A navy wanted no witnesses to something that it was going to test. The test was put off, and the
    device is still here.
Warned of a coming impact, {town} was evacuated {years} years ago. Nothing hit it. | The warning was
    forged by thieves, who wanted a week alone with the vault. They are still in it.
Transports cleared {town} {years} years ago, on an order that nobody has since admitted giving. |
    The transports were not the government's, and the settlers' descendants are working somewhere
    without pay.

# dwindling
The young left {town} and the old stayed. The last of them stopped answering the radio {years} years
    ago. | The last one spent a decade putting every house in order and labelling everything, and
    left a will in favour of the first to call.
Too few children were born at {town}, and {years} years ago the colony died out. | Something at the
    {works} was the cause. The owners knew, and have since opened the same process elsewhere.
{town} never grew large enough to keep a doctor or a school, and faded out about {years} years ago.
    | A few did not die or leave. They went farther out, have changed their ways a good deal, and
    watch every landing.

# mystery
A supply ship found {town} empty {years} years ago, with the lamps on. | They walked out together,
    by agreement, to a refuge against a danger that one of them had foretold. Its door opens only
    from outside.
The last message from {town}, {years} years ago, was a routine order for boots. Nobody was there to
    receive them. | They had found something that made them all rich, and left under new names,
    swearing never to tell. One is ready to.
No record says why {town} was deserted. The last entry in any of them is {years} years old. | The
    supply ship's crew knew, having brought the cause, and spent three days removing every mention
    of it.

# war
{state} and {rival} went to war over the {works} {years} years ago. Each destroyed what the other
    needed to live. | An arms dealer sold both sides the same plan. The receipts are in both
    headquarters.
The states of {name} fought until, {years} years ago, there were too few left to keep anything
    running. | Peace was signed on the last day, and never reached the machines that guard the
    border.
A border incident between {state} and {rival} ended the settlement of {name} in nine days, {years}
    years ago. | One side's leaders are asleep in a bunker, with a clock set for about now.
""")

TRACES = deck("""
# trace
A schoolroom, with a lesson about other worlds still on the board.
A bar where every regular's cup hangs on its own hook. One hook is empty.
A cemetery in which the last few markers are in the same handwriting.
A hand-drawn map of the {works}, showing one more building than there is.
A locked room, papered with calculations of how long the stores would last.
A sack of outgoing mail, stamped and never collected.
A half-built boat, or perhaps a ship, far too big for the door of its shed.
A wall of children's heights, with names and dates.
A strongroom cut open from the inside.
A camp left by later visitors, who went in a hurry and without their tools.
A table laid for a wedding, under a dust sheet.
A row of boots outside a door, in order of size.
A prize cup for the year's best {goods}, with the next winner's name already engraved.
A cell, with the key on the inside.
A heap of every clock in the settlement, in the middle of the square.
A notice of a meeting "to discuss the noise".
A clinic with every bed made, and a ledger that stops in the middle of a name.
A workshop where someone was building a transmitter out of kitchen things.
A crate of new tools, never opened, addressed to a person whose grave is outside.
A barricade across one corridor, facing inward.
A child's drawing of a ship, with everyone at the windows but one.
A shrine of small offerings, some of them much newer than the ruins.
The pay office, with the last week's wages still in their envelopes.
A duty roster on which the same three names take over every job.
A cache of weapons under a floor, greased and wrapped.
A survey marker from a different expedition, older than the settlement.
A diary that is mostly about a neighbour's noise, until the last page.
A vehicle at the edge of {town}, packed for a long journey and pointing away from the field.
A store of seed, labelled and still good.
A wall on which the days were counted, in fives, for a little over six years.
""")
