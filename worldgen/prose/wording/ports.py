"""Starports, bases and fuel. Editions differ on the yards of classes C and D, so little is said."""

from worldgen.prose.seats import hand, hands

# A port is one of these, and then what it offers.
PORTS = hands("""
A
    [an excellent|a first-class|a superb|a gleaming|a splendid] [port|starport]
B
    [a good|a well-run|a solid|a tidy|a brisk|a sound|a capable] [port|starport]
C
    [a routine|a workaday|a plain|a modest|a middling|an ordinary|a passable] [port|starport]
D
    [a poor|a shabby|a run-down|a neglected|a cramped] [port|pad|starport]
E
    [a bare|a frontier|an unstaffed|a rough] [pad|landing place|landing ground]
F
    [a good|a decent|a tidy] [spaceport|local spaceport]
G
    [a poor|a shabby|a minor] [spaceport|local spaceport]
H
    [a primitive|a bare|a makeshift] spaceport
""")
SERVICES = hands("""
A
    [whose yards|whose slips] [build|turn out|launch] starships
    with [refined fuel|overhaul docks] and [a shipyard|starship yards]
    that can [build|overhaul or replace] a starship
    * with a queue for overhauls
    * where half-built starships wait for owners
    * whose shipyard lights can be seen from far out
    * that launches a starship every season, with a band
    * where the shipwrights' apprentices pay for the privilege
B
    with refined fuel and [a boatyard|overhaul docks|a busy yard|a repair yard]
    [that builds|whose yard builds] [small craft|ship's boats|anything but starships]
    that [offers|sells] [overhauls and refined fuel|refined fuel and repairs]
    * where tips speed an overhaul
    * whose refinery never sleeps
    * that has long hoped for a starship yard
    * whose overhauls carry a guarantee
    * where customs is the only slow thing
C
    with [raw|unrefined] fuel and [a repair shop|a few mechanics|a repair bay|basic repairs]
    that [can patch a hull|handles most repairs|sells unrefined fuel|does running repairs]
    [selling|offering] repairs and [raw|unrefined] fuel
    * whose mechanics are better than its fuel
    * whose one mechanic is usually out
    * where repairs are strictly cash first
    * with raw fuel and one good bar
    * that cannibalises wrecks for repairs
    * built around a grounded freighter
    * where the repair shop is also the chapel
    * that stocks every spare but the one needed
    * whose hangar doors are stuck open
    * with a repair crane and a noodle stall
    * that waters its raw fuel and its beer
D
    with [raw|unrefined] fuel and [little else|few comforts|no shipyard|a tool shed]
    that [sells|offers] [raw|unrefined] fuel and [little more|little else]
    * whose keeper sells raw fuel and rumours
    * where raw fuel comes by the barrel
    * with raw fuel and a leaking hose
    * ringed by ships that it could not repair
E
    [with no|without] [hangars|services|workshops|facilities]
    [that offers only|with nothing but|equipped with] a [beacon|marker]
    * where crews do their own lifting
    * whose only facility is a logbook
    * with a hand-painted sign
    * where the last ship's litter is still lying
""")

# By what there is to explain. Each is followed by the port.
ARRIVALS = hands("""
usual
    [Ships|Traders|Visitors|Callers] [put down at|arrive at|are directed to|find]
    [Offworld buyers|Incoming ships|Freighters] [use|dock at|call at]
    [Cargoes|Exports] [leave from|pass through]
    {name} [has|has|has|keeps|is served by|is served by|maintains|is reached through]
    The [way in|gateway to {name}] is
highport
    [A highport orbits above|An orbital highport serves|Shuttles link a highport to]
    {name} [has|keeps] a highport [above|as well as]
red
    [Ships that risk a landing|Those who come regardless|Any who get through] [find|come to]
foreign
    [A shipping line|An offworld consortium|A distant government] [staffs|runs|pays for]
    [Through traffic|Passing trade|An old subsidy] [supports|keeps up|pays for]
    [Offworld investors|Hopeful speculators] have [given|built] {name}
    * Speculators who were sure of a boom built
    * A subsidy that nobody remembers granting keeps up
neglected
    [Distrust of outsiders|An old embargo|Self-sufficiency] [limits {name} to|leaves just]
""")
PORTLESS = hands("""
usual
    [{name} has|There is] no [starport|starport or beacon|starport of any kind]
    No starport [serves|marks|has been built on] {name}
    * With no starport, a ship at {name} is a year's gossip
    * There is no starport, only a tale of where the last ship came down
    * {name} has no starport, so pilots land where they dare
shunned
    {name} [has no starport|keeps no starport], [by choice|by treaty|and wants none]
    * {name} has had no starport since a plague came in by ship
    * There is no starport, by a treaty that nobody will discuss
""")
# On an empty world.
UNATTENDED = hands("""
A
    [Robots|Machines|Automatic systems] [still run|keep up] an excellent port, shipyard and all
    * Robots still run the excellent port, building starships that nobody ordered
    * The superb port runs itself, and bills for overhauls to the last credit
B
    [Machines|Robots|Automatic systems] [keep up|still run] a good port with refined fuel
    * The good port was never switched off, and still refines fuel
C
    [An automatic|A self-service|An unstaffed] port [offers|has] raw fuel and [tools|a repair bay]
    * Passing crews keep up the port's repair shop and raw fuel tanks
D
    [An untended|A derelict|The old] [pad|port] still [gives|has|pumps] [raw|unrefined] fuel
    * An untended pad has raw fuel and an honesty box
E
    [A beacon|A painted circle|A ring of scorched ground] [marks|shows] [the pad|where to land]
X
    There is no [starport|starport or beacon|sign of a starport]
    * There is no starport, and nobody to hear a distress call
""")
EMPTY_HIGHPORT = hand("[a dark|a silent|an empty] highport still [circles|orbits] overhead")

# Clauses. Bases are by their names, in the order in which a world lists them.
BASES = hands("""
naval
    a naval base [adjoins it|stands alongside|shares the approach|guards it|lies close by]
    there is a naval base [here|nearby|next door|too]
    * the naval base takes the best berths
    * the naval base fills the bars
    * the naval base challenges every arrival
    * the naval base discourages photography
    * the naval base runs drills at all hours
    * the naval base has a cruiser laid up
    * the naval base buys up all the fresh food
scout
    a scout base [adjoins it|stands alongside|occupies one end|shares the field|lies close by]
    there is a scout base [here|nearby|next door|too]
    scouts [keep|run|maintain] a base [here|nearby]
    * the scout base swaps charts for gossip
    * the scout base keeps odd hours
    * old hands swap lies at the scout base
    * the scout base has a courier overdue
    * the scout base will carry a letter anywhere
    * the scout base lists its missing on the door
    * the scout base has the only decent coffee
naval, scout
    naval and scout bases [share the approach|flank it|stand nearby|adjoin it|lie alongside]
    * the naval base snubs the scout base
    * the naval and scout bases poach each other's mechanics
    * a fence divides the naval base from the scout base
military
    a military base [adjoins it|stands guard|overlooks it|lies close by]
    * the military base uses arriving ships for tracking practice
""")
RAIDERS = hand("""
    a {raider} base [is hidden|lies somewhere|is tucked away] [in the system|farther out]
    {raider}s [keep a base|have a lair|lie up] [in the system|not far off]
    * {raider}s with a base in the system read the list of arrivals closely
""")
LISTED_BASES = hands("""
usual
    [the charts also mark|pilots should expect|the system also has|ships are hailed by] {bases}
few
    [crews are rotated in to run|outsiders staff|visiting personnel keep up] {bases}
empty
    [machines mind|remote systems maintain|the charts still mark] {bases}
""")
# Any other is "a ... base".
BASE_NAMES = {
    "depot": "a depot",
    "embassy": "an embassy",
    "exploration": "an exploration base",
    "other": "an unidentified base",
    "outpost": "an outpost",
    "way station": "a way station",
}

# Where the port sells no fuel.
SKIMMING = hand("""
    [crews|pilots] [refuel at|skim fuel from|fill their tanks at] {giants}
    fuel [can be|is] skimmed from {giants}
""")
# With no gas giant either, by the state of the world's water.
FUEL = hands("""
water
    [crews|pilots] [pump|draw] their own fuel from [open water|the nearest water]
    fuel tanks [can be|must be] filled with local water
ice
    [crews|pilots] [melt|cut|thaw] [ice|the local ice] for fuel
    the only fuel is [melted|quarried] ice
buried water
    [crews|pilots] [must drill|can drill|bore] for water to [refuel|use as fuel]
steam basin
    [crews|pilots] [condense|can condense|distil] [fuel|water for fuel] from the [vapour|clouds]
brine
    [crews|pilots] [distil|can crack|extract] fuel from the [brine|seas]
none
    [a pilot must keep|crews must carry] [fuel|enough fuel] for the jump out
    [nothing in the system|no gas giant or sea] [offers|provides] fuel
unknown
    the charts show no [sure|known] source of fuel
""")
# Where the port sells fuel, gas giants are only worth a word now and then.
SPARE_FUEL = hand("""
    [thrifty|hard-up|patient] [crews|captains] [skim|refuel at] {giants}
    [fuel is free at|free fuel can be skimmed from|crews can also skim] {giants}
""")
