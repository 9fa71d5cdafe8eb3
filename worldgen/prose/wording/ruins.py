"""An empty world, whose government, law and tech are what was left behind."""

from worldgen.prose.seats import digit_hands, hand, hands

# By the fate that its history tells.
FATES = hands("""
slump
    [The settlers|The colonists|The last families] left when [the price of|demand for] {goods} fell
    The {works} [were abandoned|were left empty] when [buyers stopped coming|the market collapsed]
exhaustion
    [Everyone|The settlers|The last crews] left when the {works} [gave out|were exhausted]
    Nobody [stayed|had reason to stay] once the {works} [gave out|failed]
plague
    Nobody has lived here since [a fever|an epidemic|sickness] [closed|emptied] the {works}
    [Plague|Disease|An unknown illness] left the {works} [deserted|empty|abandoned]
disaster
    The {works} [have stood empty|have been deserted] since [a disaster|a catastrophe] struck
    Nobody [came back to|rebuilt|reopened] the {works} after the [disaster|catastrophe]
evacuation
    The {works} were evacuated [in haste|at short notice|long ago], and nobody [returned|came back]
    Everyone was evacuated from the {works}, [never to return|and the place is still empty]
dwindling
    The [colony|settlement] at the {works} [dwindled|shrank|aged] until nobody was left
    The {works} [stand empty|are deserted], their [colony|settlement] having slowly died out
mystery
    [No record says|Nobody knows|No inquiry has found] why the {works} were [deserted|abandoned]
    The {works} [stand empty|are deserted], and nobody [knows|can say] why
war
    [War|A war] between {first} and {second} left the {works} [empty|deserted|abandoned]
    Nobody has [worked|tended] the {works} since {first} fought {second}
""")

# By government: a clause.
RELICS = digit_hands("""
0
    [the ruins show|there is] no [sign|trace] of [a government|any authority]
    * family graves are the only public record
    * the ruins include no hall, court or flagpole
    * a diary tells of families who answered to nobody
1
    the company's [seal|name|badge] is still on [every door|everything]
    * company scrip litters the pay office
    * the company's last notice promises an early reopening
2
    the [meeting hall|assembly room] still [stands|has its benches|has its ballot box]
    * the tally of a last general vote is chalked on a wall
3
    the ruling families' [vaults|houses|tombs] [remain locked|still stand]
    * the same few surnames mark every monument
4
    [posters|banners] for a last election [still hang|are still up]
    * the ballot boxes of the last election were never opened
5
    the engineer-lords' [crests|oaths|titles] [remain on|still mark] their workshops
6
    [an offworld governor's|the occupiers'] [orders|decrees] are still [posted|on the walls]
7
    [border posts|barricades|rival flags] still [divide|mark] the ruins
8-9
    the [ministries'|bureaus'] [files|records] [remain|are still in order]
    * the bureaucracy's last form lies half completed
A-B
    [statues|portraits] of the last ruler [still stand|are everywhere]
C,F
    the ruling circle's [chamber|headquarters] [still stands|is still locked]
D-E
    the [temple|shrine] that ruled it [stands open|still stands]
G+
    the ruins suggest a government like no other
""")
HELD = hand("{holder} [still claims|keeps its title to|has not given up] the ruins")

# Each is followed by a notice.
SALVAGE = hand("""
    [Salvagers have overlooked|The buildings still hold|A search turns up] {tools} and
    [Among the wreckage are|Callers can still find|What remains includes] {tools} and
""")
# By law level.
NOTICES = digit_hands("""
0
    [racks of weapons|an unlocked armoury|weapons that no law restricted]
1
    [a faded|a posted|an old] ban on explosives
2
    [a faded|a posted|an old] ban on energy weapons
3
    [a notice|a sign|a by-law] forbidding military weapons
4
    [a notice|a sign|a by-law] against assault weapons
5
    [a poster|a notice|an order] forbidding pistols
6
    [a notice|an order] banning rifles
7
    [signs|notices] forbidding firearms
8
    [signs|notices] forbidding guns and swords
9
    [orders|warnings] against going armed
A+
    [a row of checkpoints|an oversized prison|cabinets of police files]
""")

TRACES = hand("""
    * A banner at the gate still welcomes new arrivals
    * Somebody has been back since, and has tidied the graves
    * The last load of {goods} is still labelled for a ship that never came
    * Earlier visitors have signed their names on a wall, with the dates
    * Old charts still give a population, and a day for the market
    * The doors were all left open, and wedged so
    * A title to the whole world changes hands now and then, at cards
    * Crews who stay the night tend to sleep aboard
    * Every scrap of copper has been stripped, by someone who left the silver
    * One building has been kept in repair, though no one admits to it
    * Letters for the settlers still turn up at nearby ports
    * A scheme to resettle it has been selling shares for years
    * The plans for a much larger town are still pinned up in the old one
    * Smugglers leave parcels here for one another, and resent curiosity
    * A memorial lists the first settlers, with room left for more
    * Someone's washing is still on the line, indoors
    * An insurer has a standing offer for the settlement's account books
    * The calendar in the canteen has one day circled
    * Descendants of the settlers come on anniversaries, and do not stay long
    * A half-finished game is laid out on an upturned crate
    * The signposts have all been turned to point the same way
    * A cache of rations is kept here for castaways, on trust
    * Three different parties have left notices claiming the salvage
    * The library was packed for shipping and is still in its crates
""")
