"""Starports and bases."""

from worldgen.prose.wording import pool, table

PORTS = table("""
A
    an excellent port whose yards build starships
    a first-class port with starships on the slips
    a superb port with a queue for overhauls
    an excellent port ringed by shipyards
    a gleaming port that can overhaul or replace a starship
    an excellent port where half-built starships await owners
    a first-class port whose shipyard lights can be seen from orbit
    an excellent port that launches a starship every season
    a superb port where the shipwrights take apprentices
B
    a good port with a busy boatyard
    a well-run port that builds anything but starships
    a good port where tips speed an overhaul
    a solid port offering refined fuel and annual overhauls
    a good port known for its sturdy ship's boats
    a tidy port that builds small craft
    a good port whose refinery never sleeps
    a good port whose yard turns out pinnaces and cutters
    a brisk, efficient port with refined fuel on tap
    a good port that has long hoped for a starship yard
    a sound port whose overhauls carry a guarantee
    a good port where customs is the only slow thing
C
    a routine port selling repairs and raw fuel
    a workaday port whose mechanics are better than its fuel
    a plain port that can patch a hull
    a routine port whose one mechanic is usually out
    a modest port where repairs are strictly cash first
    a middling port where repairs always run late
    a routine port with raw fuel and one good bar
    an ordinary port that cannibalises wrecks for repairs
    a routine port built around a grounded freighter
    a serviceable port whose fuel wants straining
    a plain port where the repair shop is also the chapel
    a routine port that stocks every spare but the one needed
    a modest port with honest mechanics and unrefined fuel
    a patched-up port that does a steady trade in repairs
    an ordinary port whose hangar doors are stuck open
    a routine port where the controller talks too much
    a small port with a repair crane and a noodle stall
    a middling port that waters its raw fuel and its beer
D
    a poor port with unrefined fuel and no repairs
    a shabby pad with one tank of raw fuel
    a run-down port with self-service raw fuel
    a cracked pad whose keeper sells raw fuel and rumours
    a poor port with doubtful fuel and no mechanic
    a poor port where raw fuel comes by the barrel
    a neglected pad with raw fuel and a leaking hose
    a poor port ringed by ships it could not repair
    a one-shed port that sells raw fuel and nothing else
E
    a bare landing place with no fuel
    a frontier pad that offers nothing but a beacon
    a landing square without fuel or repairs
    a frontier pad where crews do their own lifting
    a frontier port whose only facility is a logbook
    a square of hardstanding with no fuel and no staff
    a frontier pad with no fuel and a hand-painted sign
    a bare pad where a ship must bring its own fuel
""")
ARRIVALS = pool("""
    {goods} leaves from {port}
    {goods} is exported from {port}
    buyers of {goods} find {port}
    ships load {goods} at {port}
    {name} is served by {port}
    incoming ships are directed to {port}
    {goods} awaits buyers at {port}
    the way in is through {port}
    traders put down at {port}
    cargoes of {goods} pass through {port}
""")
NO_PORT = pool("""
    {name} has no starport, so pilots land where they dare
    there is no starport, and anyone who wants {goods} must come and ask
    with no starport, a ship at {name} is a year's gossip
    no starport or beacon marks {name}, and there is no fuel for sale
    there is no starport, only a tale of where the last ship came down
    lacking a starport, {name} may go years without seeing a ship
    there is no starport, and the {goods} piles up unsold
""")
SHUNNED_PORT = pool("""
    {name} has no starport because it prefers to be left alone
    {name} has had no starport since a plague came in by ship
    there is no starport, by a treaty that nobody on {name} will discuss
""")
# Class E, for billions.
NEGLECTED_PORT = pool("""
    distrust of outsiders limits {name} to {port}
    an old embargo allows {name} only {port}
    needing little from the stars, {name} keeps just {port}
""")
# Class A or B, with too few people or too little technology to run it.
FOREIGN_PORT = pool("""
    a shipping line flies in the staff of {port}
    speculators, sure of a boom, built {port}
    through traffic, not {goods}, supports {port}
    offworld investors have given {name} {port}
    a forgotten subsidy pays outsiders to staff {port}
""")

UNATTENDED = table("""
A
    robots still run the excellent port of {name}, building starships that nobody ordered
    a shipping line keeps an automated first-class port at {name}, shipyard and all
    the superb port of {name} runs itself, billing for overhauls to the last credit
B
    machines keep up a good port at {name}, with refined fuel and overhauls on account
    the good port of {name} was never switched off and still refines fuel
    an automated port refuels and overhauls ships that break their journey at {name}
C
    an automatic port at {name} sells unrefined fuel and lends its repair bay
    the port of {name} is self-service, with raw fuel and a shed of repair tools
    passing crews keep up the repair shop and raw fuel tanks of {name}
D
    an untended pad on {name} has raw fuel and an honesty box
    one pump at the derelict port of {name} still gives unrefined fuel
    raw fuel can be drawn at the old pad on {name}, if the valves will turn
E
    a beacon still marks a landing place on {name}, but there is no fuel
    the port of {name} is a painted circle with no fuel
    only old scorch marks show where to land on {name}
X
    {name} has no starport, nor even a beacon
    there is no starport, and nobody on {name} to hear a distress call
""")

BASES = table("""
naval
    the naval base takes the best berths
    the naval base fills the bars
    the naval base challenges every arrival
    the naval base hoards spares
    the naval base discourages photography
    the naval base runs drills at all hours
    patrols from the naval base check every manifest
    the naval base has a cruiser laid up
    the naval base buys up all the fresh food
scout
    the scout base pays for fresh news
    a scout base guards its refined fuel
    the scout base swaps charts for gossip
    a scout base occupies the far end
    the scout base keeps odd hours
    the scout base is hiring
    old hands swap lies at the scout base
    the scout base has a courier overdue
    the scout base will carry a letter anywhere
    a scout base lists its missing on the door
    the scout base is short of pilots
    a scout base keeps one battered courier ready
    the scout base has the only decent coffee
naval, scout
    the naval and scout bases feud
    naval and scout bases share the approach
    the naval base snubs the scout base
    the naval and scout bases poach each other's mechanics
    a fence divides the naval base from the scout base
""")
LISTED_BASES = ("the charts also mark {bases}", "pilots are told to expect {bases}")
SMALL_BASES = ("crews are rotated in to run {bases}", "visiting personnel keep up {bases}")
EMPTY_BASES = pool("""
    machines mind {bases} nearby
    {bases} can be woken with the right codes
    the charts also mark {bases}, now unstaffed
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
