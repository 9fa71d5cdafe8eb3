"""Journeys into the wilds."""

from worldgen.people.wording import deck

EXPEDITION = deck("""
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
    as well. | It leads to the grave of the old woman's partner, with her knife in it, and the
    strike that they quarrelled over.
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
[!few] archaeologist | Needs guards and transport for ten days' digging in {wilds}. | The site is a
    mass grave, thirty years old. Those who filled it are now people of standing in {town}.
[machines open] map-maker | Carry {him} and a set of instruments across {wilds}, at a daily rate. |
    It is honest, slow work. The true line puts a poor family's only well on a rich neighbour's
    land, by nine metres.
bereaved spouse | Take {him} to the place in {wilds} where they first camped together, to leave the
    ashes. | There is a cairn there already, with a tin of letters. The dead partner came every
    year, and the last letter asks something hard.
[!few] leader of a pilgrimage | Escort thirty people, some very old, to a shrine in {wilds}. |
    Several do not mean to come back, as the custom allows. One of those has been talked into it by
    an heir.
[radio] weather observer | Change the recorders at five stations in {wilds}. It takes a week. | Each
    has been visited already, and has a small gift left on it. At the fifth, the gift is something
    lost from the crew's ship.
prospector | Needs witnesses to a find in {wilds}. {He} will not say what it is. | It is a cavern of
    crystals that ring at a footstep, for hours. Broken up, it is worth a fortune, and {he} wants to
    be talked out of it.
[town] schoolteacher | Help to take a class into {wilds} for three nights. | One pupil slips off to
    take food to a father who is in hiding. Another has been told by the family to follow.
[machines !few] road engineer | Find a route for heavy loads through {wilds}. There is a bonus for
    each day that it saves. | There is a perfect one, already levelled, under the dust. It is very
    old, and swerves widely round nothing at all.
sole survivor | Wants to go back to a camp in {wilds}, and needs people who will keep watch in
    pairs. | {He} remembers five companions, and the records show four. There are six bedrolls.
[!few] quartermaster | Lay three depots across {wilds}, for an explorer's attempt on the record. |
    The explorer is a fraud, and will offer more for a secret lift. A penniless rival is trying
    honestly, and counting on the leavings.
[machines] haulier | A loaded crawler has broken down in {wilds}. Bring in the load, and the driver
    if there is room. | The driver has kept a stranger alive for six days, by using up the load.
    {He} will want it paid for.
astronomer | Must be at one spot in {wilds}, on one night, to see a shadow fall. | It falls on a
    door, as the old book said. The door is open for eleven minutes, and it is a nine-minute walk to
    what is inside.
[!few] doctor | Take {him} round the outlying camps in {wilds}, on the yearly visit. | The last camp
    hides its children, who are all strangely well and strangely alike. {He} has been leaving them
    out of the reports.
[!few] magistrate | Two families claim a tract of {wilds}. Find the original boundary stone. | It
    has been moved so often, by both, that it has a handle. Two of their children meet there, and
    beg that it stay lost.
old guide | Is losing {his} memory, and wants {his} routes through {wilds} written down while there
    is time. | They are priceless. One ends at a place that {he} swore never to show, and {he} has
    forgotten swearing.
[radio] salvage agent | A satellite is coming down in {wilds} in two days. Be there. | It lands on a
    homestead, unless the crew warn the family, who will then claim it. They need the money more.
[open] athlete | Pace {him} on a run across {wilds}, and carry the water. | {His} heart will not
    stand it, and {he} knows. The prize is for a sick brother, and is paid even to an estate.
[!few] land buyer | Go and look at a plot in {wilds} that {he} bought unseen, to retire on. | It is
    worthless, and at dawn it is the most beautiful place on {name}. The seller wants it back, and
    will not say why.
""")
