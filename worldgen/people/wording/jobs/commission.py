"""Work for those who govern."""

from worldgen.people.wording import deck

COMMISSION = deck("""
# commission
[!few] aide to {ruler} | Travel about as ordinary visitors for a week, then tell the {title} what
    people really say. | The aide will supply the report. If the crew give their own, they make a
    powerful enemy and a more powerful friend.
[town] keeper of the official seal | The seal is missing, and orders bearing it are still appearing.
    Find it without any noise. | The orders are sensible and long overdue. They come from a cleaner.
[town] auditor | Count what is really in the public storehouse. Three local teams have found nothing
    wrong. | It is full, but with the same goods that fill two other storehouses on their inspection
    days. They move tonight.
[!few] relative of {ruler} | Get a young member of the family out of a gambling debt, and an
    engagement, by the end of the week. | Both are to the same person, who is the only good
    influence that the young fool has ever had.
[town] protocol officer | An offworld delegation has failed to arrive for a public signing. Be it. |
    The treaty is real and so are the signatures. The true delegates are locked up nearby.
messenger from {ruler} | Tell {other}, who is armed and lives a long way out, that the land is
    wanted. | {surname} holds a paper that proves the {title} has no right to office, and has never
    thought it worth mentioning.
[police] deputy chief of police | Break into the records office, to test its guards. Bring out any
    one file as proof. | The guards have not been told, and the file nearest the window has been
    chosen with care.
[!few port] physician to {ruler} | Collect a medicine from a ship in port, and let nobody see the
    label. | The {title} has about four months. Whoever learns it first will decide who comes next.
[small] clerk to the settlement | An inspector is due, and the grant depends on there being more
    residents. Live here for three days, several times each. | The inspector is a fraud as well, and
    is sizing the place up for raiders. A big population is its best defence.
[town] tax assessor | Escort {him} to the one district that has never paid. | It has always paid,
    punctually, to {his} superior, who has arranged for the party not to return.
[town] captain of the guard | Someone will try to kill {ruler} at a ceremony this week. Stand in the
    crowd and watch, as faces nobody knows. | There are two plots. The captain belongs to the
    second, and wants the crew's eyes on the first.
[!few] envoy of {ruler} | An outlying settlement has stopped answering. Fly out, find out why, and
    tell nobody else. | It has been seized by the crew of a crippled raider, who need a ship and
    have thirty hostages.
[town] treasurer | Carry the year's revenue from the outlying districts to {town}, by ship, since
    the roads are watched. | The job is honest. One of the district collectors has spent his share,
    and will start a fire to hide it.
[!few !yard !naval] adviser to {ruler} | A ship in orbit will not identify itself, and {name} has
    nothing that can go and look. | It is full of refugees, with failing air. The {title} will order
    them turned away, and the adviser hopes that the crew will disobey.
[town] prison governor | Go in as prisoners for three days, and find out how weapons are getting
    inside. | The guards bring them, for a breakout that is to cover one murder. It is set for the
    second night.
[small] friend of {ruler} | Sit as judges in a case of theft. Everyone here is related to one side
    or the other. | The accused is guilty, and took it to keep someone else alive. The only penalty
    on the books is to be put outside.
[small] deputy to {ruler} | Take the {title} on a tour of the outlying camps, and make it last four
    days. | The deputy needs that long to go through the accounts, and will find what {he} fears.
[small] storekeeper | {ruler} wants an outsider to check the emergency stores, and say nothing of
    the result. | A third is missing. The {title} took it, to pay off someone who is coming back for
    more.
[!few !yard !grav] steward to {ruler} | Take the {title} up to orbit for an hour. It is a lifelong
    wish. | The sight changes the {title}, who comes down meaning to give a great deal away. The
    steward will want it undone.
[town] government surveyor | Inspect six public buildings, as engineers with no cousins here. | Five
    are sound. The sixth is a school, built by the family of {ruler}, and should be emptied today.
[!few] secretary to {ruler} | Find the author of an unsigned letter that told the {title} some hard
    truths. | The {title} wants to promote the writer. The secretary wants to get there first, for
    another purpose.
[town] keeper of the archives | Witness the opening of a box that the first {title} sealed. | It
    names a danger, a date next month, and a place to dig. The first two warnings in it have already
    come true.
[town port] purchasing officer | Advise on a used starship that the government means to buy. | It is
    a death trap. The seller offers a tenth of the price for a good report, and the officer's own
    child is to serve in it.
[!few] nurse to the family of {ruler} | Guard a child of six for a week, and be fun. | There is no
    plot. The child is lonely, repeats everything said at the table of the {title}, and will try to
    stow away.
[police] clerk of the court | Carry a reprieve from {ruler} to an outlying jail, by dawn. | The
    {title} signed it to look merciful, and has arranged for it to be late. The clerk chose a ship
    on {his} own account.
[!few] envoy of {ruler} | Persuade an outlying camp to move before the ground gives way. They do not
    trust officials. | The danger is real. They were told the same lie once before, to clear them
    off good land, by the same envoy.
[town] master of ceremonies | Fly low over {town} at the height of a festival, and drop flowers. |
    Someone has exchanged one hamper for leaflets, and another for something that ticks. They are
    different people.
[!few] old friend of {ruler} | The {title} has not been the same since a journey last year. Retrace
    it. | At the last stop is a grave with no name, dug by the escort. All of them have since been
    promoted, or have died.
[small] clerk to {ruler} | Take a census, since nobody will tell a neighbour the truth. | One
    household is hiding a death, to keep the ration, and another a birth. Between them the total is
    right.
[town] treasury agent | Escort worn-out money to the furnace, and sign that it was burned. | The
    same notes have been burned four times. They pay for a hospital that the budget forgot.
[!few] adviser to {ruler} | Draw up a plan to defend {town} from one raiding ship. Think like
    pirates. | The job is honest. The plan is stolen on the night it is finished, and the crew are
    the only ones who know its flaw.
[town] predecessor of {ruler} | Is kept in comfort, under guard, and wants one day out,
    unrecognised. | {He} wants only to eat in the street and see a grandchild. Old supporters
    recognise {him}, and start to gather.
[small] assistant to {ruler} | The {title} wants to resign, and nobody will take the post. Find
    someone. | The right person is the one whom everybody shuns, for an old offence that the {title}
    really committed.
[town] health officer | Trace everyone who met a certain traveller, quietly, within three days. |
    There are nineteen. The last is {ruler}, who cannot admit to the meeting, and is to shake a
    thousand hands tomorrow.
[!few] messenger from {ruler} | Choose a present for a neighbouring ruler, as people who have
    travelled, and see it packed. | The last three were returned, each with a small thing added. It
    is a plea for help, which nobody here has understood.
[!few] officer of the household | Sit up in a room of the residence where the {title} will no longer
    sleep. | A voice there recites the next day's deaths. It comes by an old air pipe, from a room
    where they are being decided.
[town] commissioner of relief | Fly stores to a district cut off by a disaster, as many loads as can
    be managed. | All is as stated. The official list sends the first loads to loyal villages, and
    the worst hit is last.
""")
