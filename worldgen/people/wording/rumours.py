"""What is being said, and who says it.

A claim reads the same whether it is true or false, so its wording gives nothing away.
"""

from worldgen.people.wording import deck

SOURCES = deck("""
# source
a hand from the {works}, on the third drink
two people who stop talking a moment too late
a child, who had it from under a table
someone who wants a small loan
an old woman, as though everyone knew
a note on the back of a bill
a cook, while doing something else
a man who says that he should not be saying this
the loser of a card game, in place of the stake
[port] a steward off the last ship in
[port] a scrawl in the port washroom, in two hands
[town] a barber
[town] a street song, new this week
[town machines] a paragraph that was dropped from the later editions
[radio] a voice on an open channel, cut short
[police] a constable, by way of friendly advice
[small] everybody, separately, in confidence
[scout] a scout who is between reports
[naval] a rating from the naval base
a widow, who wants nothing for it
someone who will not be seen talking twice
a letter, left open on a table
a sick man, who may not have known what he was saying
the next table, in a quarrel
a mechanic, from under a machine
[port] a loader, for the price of a meal
[port town] a purser who owes the travellers a favour
[town] a pawnbroker
[town] a clerk who was dismissed yesterday
[town] a preacher, as an example of the times
""")

CLAIMS = deck("""
# glut
There will be {good} going cheap at {there} next week. Somebody has to sell.
A warehouse at {there} is choked with {good}. Be there next week with cash.
Don't buy {good} here. Next week at {there} they will be begging you to take the stuff away.

# shortage
They can't get {good} at {there}. Next week they will pay half as much again, or better.
A buyer at {there} has a contract to fill by next week, and no {good} to fill it with.
Anyone who lands {good} at {there} next week can name the price.

# law
You can wear a pistol down the street at {there}, and nobody will say a word.
Take your sidearm when you go to {there}. It's legal, and you may be glad of it.
A cousin carried a revolver all over {there}, and the law never minded.

# fuel
You can buy refined fuel at {there}, whatever you may have heard.
The port at {there} sells properly refined fuel. No need to risk the drives.
Hold off filling up. There's refined fuel to be had at {there}.

# base
The navy keeps a base at {there}, and it notices who comes and goes.
Have your papers straight before {there}. There's a naval base.
If it's naval surplus you want, try the base at {there}.

# outpost
There are people living out {on_body}. They don't get many callers.
Somebody has a place {on_body}, and would pay well for fresh food.
Go past {body} with your receiver open. It's inhabited.

# faction
The {faction} has more people behind it than you would think. Don't cross {leader}.
If you want anything done here, see {leader}. The {faction} has the numbers.
People laugh at the {faction}, but a good part of {name} would turn out for it.

# scandal
{scandal}
""")

# What the referee is told, under the kind of rumour and whether it is true.
FACTS = deck("""
# glut true
Next week's lot at {there} is {good}, at {percent} of the base price.

# glut false
Next week's lot at {there} is {good}, but at {percent} of the base price. The teller is in the
    seller's pay.

# shortage true
Next week {there} pays {percent} of the base price for {good}.

# shortage false
Next week {there} pays only {percent} of the base price for {good}. The teller knows someone with a
    load to sell.

# law true
{there} has law level {law}, which allows pistols.

# law false
{there} has law level {law}, and a pistol means arrest.

# fuel true
{there} has a starport of class {port}, with refined fuel.

# fuel false
{there} has a starport of class {port}, and sells no refined fuel.

# base true
{there} has a naval base.

# base false
{there} has no naval base. Someone may want ships to think so.

# outpost true
{outpost}, a {post}, is {on_body}.

# outpost false
Nobody lives {on_body}. A ship that goes to look will be a long way from help.

# faction true
Its following is {strength}.

# faction false
Its following is {strength}, and no more. It spreads this story itself.

# scandal true
It is so, and there are people who would pay to know who is repeating it.

# scandal false
It is a slander. What is really hidden is this: {secret}
""")
