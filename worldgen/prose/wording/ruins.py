"""An empty world, whose government, law and tech are what was left behind."""

from worldgen.prose.wording import digit_table, pool

ABANDONED = pool("""
    nobody is left at the {works}, where {relic}
    the {works} are abandoned, and {relic}
    everyone left when the {works} failed, and {relic}
    the last settlers left when the price of {goods} fell, and {relic}
    no record says why the {works} were deserted; {relic}
    the colony at the {works} died out, and {relic}
    the {works} were evacuated in a single night, and {relic}
    nobody has lived here since a fever closed the {works}, and {relic}
    the {works} stand empty, their owners long gone; {relic}
""")

RULERS = digit_table("""
0
    the scattered ruins show no sign of a government
    family graves are the only record
    there was never a government to close the books
    each empty homestead seems to have been its own master
    nothing suggests that anyone was ever in charge
    rival claim stakes are all the government there was
    a diary tells of families who answered to nobody
    the ruins include no hall, court or flagpole
1
    the company's seal is still on every door
    company scrip litters the pay office
    the company's last notice promises an early reopening
2
    the tally of a last general vote is chalked on a wall
    the meeting hall still has a seat for every voter
    a motion to leave is the last entry in the minutes
3
    the ruling families' vaults remain locked
    the same few surnames mark every monument
4
    posters for a final election still hang
    the ballot boxes of the last election were never opened
5
    the engineer-lords' crests remain on their workshops
    oaths of fealty are still carved over the workshop doors
8-9
    the ministries' files are in perfect order
    the bureaucracy's last form lies half completed
A-B
    statues of the last ruler stare at nothing
C,F
    the ruling circle's table is still laid
D-E
    the temple that ruled it all stands open
G+
    the ruins suggest a government like no other
""")
HELD = ("{holder} still claims the ruins", "the flag of {holder} still marks the ruins")
MILITARY_RULE = ("the orders of a military governor are still posted",)
OFFWORLD_RULE = ("some offworld power still holds the title",)
DISUNION = ("a border still divides {first} from {second} on a map of {count} dead states",)

SALVAGE = pool("""
    anyone who lands on {name} can find {tools} and {notice}
    salvagers have so far overlooked some {tools} and {notice}
    the empty buildings still hold {tools} and {notice}
    a search of {name} turns up {tools} and {notice}
    besides some unshipped {goods}, there remain {tools} and {notice}
""")

# By law level.
NOTICES = digit_table("""
0
    weapons that no law ever restricted
    a public armoury that never had a lock
    the scars of feuds that no law checked
    a weapon rack by every door
    a sign boasting that there are no laws
1
    a faded ban on explosives
    a notice forbidding body pistols
2
    a faded ban on energy weapons
    a warning to leave lasers aboard ship
3
    a notice forbidding military weapons
    a warning against landing machine guns
4
    a notice banning assault weapons
    a list of fines for carrying submachine guns
5
    an old ban on concealed firearms
    a poster forbidding pistols
6
    a notice banning all guns but shotguns
7
    signs forbidding all firearms
8
    signs forbidding guns and swords alike
9
    an order confining all weapons to the home
A+
    the checkpoints that kept everyone unarmed
    a prison larger than any other building
""")
