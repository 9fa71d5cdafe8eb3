"""What a world's farming and manufacture mean for a visitor, by their output."""

from worldgen.people.wording import deck

FARMING = deck("""
# scant
Much of the food comes by ship, and a late one is felt at table.
What is grown here keeps people alive and no more. Fresh produce is a handsome bribe.
[sealed] Vats and lamplit trays supply part of the diet, and the rest is imported.
[!port] Harvests are thin and ships are few, so there is a hungry season.
# sufficient
{name} feeds itself, with little over.
There is enough to eat and not much choice. A ship can provision here, plainly.
[sealed] Indoor gardens feed everyone, for as long as the power holds.
Food is local, plain and fairly priced.
A good year leaves a little to sell, and a bad one empties the stores.
Staples are grown here. Anything with a flavour has come by ship.
# surplus
The {works} yield far more than {name} can use, and a ship can provision cheaply.
Nobody goes hungry, and the year's talk is of what {goods} will fetch.
Food is the one thing that is cheap, and a guest is not allowed to stop eating.
There is more {goods} than there is storage for, and ships are welcome accordingly.
Nearly everyone works for the {works}, or feeds someone who does.
""")

MANUFACTURE = deck("""
# none
Nothing is manufactured. What breaks is mended, or done without until a ship brings another.
There is a workbench, and beyond that everything is imported.
Every tool here came in somebody's hold, and is lent against a signature.
Spare parts are worth more than money.
Nobody throws anything away, since nothing can be replaced.
# scant
[machines] Workshops can repair and copy, but anything complicated comes from offworld.
[machines] A few small plants make everyday goods. Machinery is imported and made to last.
[machines] A machine shop can turn out a simple part overnight. For the rest, people wait.
[machines] Local industry stops at furniture, clothing and cans.
[machines] Kits are shipped in and put together here.
[primitive] Things are made by hand, one at a time, and any offworld tool is a treasure.
# sufficient
[machines] Local factories can supply most things of their own tech level, given a week.
[machines] It makes what it needs, to standards that fit nobody else's.
[machines] Most things in the shops are made here, a little behind the fashion.
[primitive] Countless small workshops meet local needs, by hand.
# surplus
The {works} produce for export, and will fill almost any order of their tech level.
It makes more than it can use, and {goods} can be had by the shipload.
""")
