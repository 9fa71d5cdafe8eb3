"""A territory's quarrel with its rival, and its stance towards offworlders."""

from worldgen.people.wording import deck

STANCES = deck("""
# quarrel
It claims the best of the {works}, which {rival} holds.
It shelters the losers of the last upheaval in {rival}, and lets them print things.
It owes {rival} more than it can pay, and is looking for an insult.
It was part of {rival} within living memory, and every holiday is about that.
It says that {rival} has moved the boundary marks, and has moved them back rather further.
It holds a hostage from {rival}, who has grown up here and does not want to go home.
It undersells {rival} in {goods}, at a loss, out of spite.
It keeps the relics of the first landing, which {rival} says are its own, or else fakes.
It is losing its young people to {rival}, and has begun to stop them at the border.
It has a treaty with {rival} that runs out this year.
It caught a spy from {rival} last month, and cannot find out what he was after.
It depends on {rival} for something vital, and is building its own in secret.
It blames {rival} for an epidemic, and burns its mail.
Its ruler was once engaged to the ruler of {rival}.

# closed
Offworlders are turned back at the border.
It admits no offworlders, and pays well for what they smuggle in.
A visitor needs an invitation, and it is an offence to issue one.

# wary
Visitors are given an escort, and billed for it.
It lets offworlders in by day, and counts them out at night.
It assumes that any crew is working for the other side.

# mercantile
It welcomes anyone with a cargo, until the cargo is sold.
It will undercut any duty that its neighbours charge.
Everything is open to offworlders, at a special price.

# open
It courts offworlders, hoping for recognition and guns.
Any captain is received as an ambassador, and quoted as one.
Visitors come and go freely, and are asked what they saw next door.
""")
