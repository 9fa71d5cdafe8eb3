"""How each form of government works, what its head is like, and what is hidden."""

from worldgen.people.wording import deck

# By form. Each says whom a visitor has to deal with.
WORKINGS = deck("""
# elders
Families settle their own affairs, and what {ruler} advises is usually done.
There are no officials. A visitor needs a household to speak for them, and that of {ruler} counts
    most.

# arbitration
A quarrel runs its course, unless both sides agree to send for {ruler}.
Nothing is law until two parties accept it. Most accept what {ruler} suggests.

# feuding clans
Each clan avenges its own. Only {ruler} can walk into any of their houses.
Order rests on everyone knowing who would come after them. {ruler} keeps the score, and arranges
    payments.

# households
Nobody is in charge, but little is done before {ruler} has been told.
Each household runs itself. When something concerns them all, they end up in the kitchen of {ruler}.
Things get done by whoever minds most, and that is generally {ruler}.
There are no rules that anyone has written down. Strangers are sent to {ruler}.
A few families share the place and stay out of each other's way. {ruler} speaks to ships.

# company
The company is landlord, employer and judge, and {ruler} is the company.
Residents are staff and laws are policy. Appeals go up the line to {ruler}.

# absentee company
The owners are a long way off and want only figures. {ruler} supplies them, and otherwise does as
    {he} likes.
{ruler} runs the place for a head office that takes months to answer.

# receivership
The company has failed, and {ruler} runs the world for its creditors. Everything has a lot number.
Until the debts are paid, {ruler} must approve every expense, and would consider an offer for
    anything.

# company post
Everyone is on one payroll, and {ruler} signs it.
It is a workplace with beds. {ruler} signs for everything, visitors included.

# assembly
Any adult may speak and vote in the assembly. {ruler} has no power but to choose who speaks next.
The people decide everything in open meeting. {ruler} draws up the agenda, which is most of the
    battle.
Laws are made by whoever turns up. {ruler} keeps order, and knows who will.
Anything that matters is argued out before all the citizens, with {ruler} in the chair. A visitor
    may be called to speak.

# referendum
Every question goes to a ballot of all citizens. {ruler} words the questions.
There are no representatives, only votes, which {ruler} counts. A visitor's request may be on
    tomorrow's list.
The citizens vote on the day's business every evening, and {ruler} carries out the result.
No official may decide what the public could be asked. {ruler} runs the poll.

# meeting
Everything is put to a show of hands, when {ruler} can get people into one room.
They all decide together, at length. {ruler} writes down what was meant.

# founding families
Office belongs to the families who came first, and at present they defer to {ruler}.
A few surnames fill every post. {ruler} presides, and is related to all of them.
The first families own what matters and settle things over dinner. {ruler} sits at the head of the
    table.

# ship's officers
Rank comes down from the crew of the first ship, and everyone else is still a passenger. {ruler} has
    the bridge.
The heirs of the colony ship's officers rule as a wardroom, under {ruler}.
The colony ship's articles are still the law, and its ranks are inherited. {ruler} commands.
The first ship's watches are now the three ruling houses, and take command in turn. This is the
    watch of {ruler}.

# landholders
Only those who hold an original grant have a voice. They have chosen {ruler}, from among themselves.
The great proprietors meet in private, and {ruler} announces what has always been the case.
A vote goes with each of the first estates, and there are no others. {ruler} holds three.

# old hands
Those who were here first decide, and {ruler} was here before them.
A few old hands settle things among themselves. {ruler} tells the rest.

# parliament
An elected chamber makes the laws, and {ruler} governs for as long as it can be kept in a good
    temper.
{ruler} leads the largest party in the chamber. Any member can be seen for the price of lunch.
Government changes whenever the chamber does. {ruler} has lasted longer than most.

# presidency
{ruler} was elected, and is already running again.
The voters choose one chief for a fixed term. {ruler} has a year of it left.
An elected president appoints every official, down to the port's. The present one is {ruler}.

# tribunate
Each district elects a tribune, any of whom can halt public business. {ruler} does so least, and
    leads.
Elected tribunes hear petitions in person, daily. The longest queue is for {ruler}.
Any citizen may appeal to a tribune against any official. {ruler} has won the most such cases, and
    the others follow {his} lead.
The tribunes are elected for one year and may not stand again. {ruler} has four months left, and a
    list.

# syndicates
People vote by trade, and the trades' delegates have elected {ruler}.
Each occupation elects its delegates, under {ruler}. Spacers have no seat, and so no one to complain
    to.

# mayoralty
{ruler} was elected, and can name everyone who voted the other way.
There is an election every year, and {ruler} has not yet managed to lose one.
They vote once a year, in the canteen. {ruler} has the job at present.
Everyone has a vote and knows how everyone else used it. {ruler} won by three.

# guilds
Each guild rules its own craft and those who depend on it. All are sworn to {ruler}.
To mend or make anything is some guild's privilege. {ruler} judges between them, and licenses ships'
    engineers.
No one may practise a trade without a master, and no master without {ruler}.

# engineer-barons
Whoever keeps a vital plant running is lord of those who need it. The barons do homage to {ruler}.
Fiefs here are pumps, mills and workshops, held from {ruler} on condition that they work.
Power, water and air each have a hereditary keeper, and all three answer to {ruler}.

# craft houses
Each great house owns one technique and guards it. {ruler} heads the house that the others can least
    do without.
Knowledge is inherited like land. The houses trade services by treaty, under {ruler}.

# mechanics
Those who can mend things give the orders, and {ruler} can mend the most.
Everyone is sworn to someone who understands a machine that they need. At the top is {ruler}.

# governorship
{ruler} governs for {holder}, and local people may advise.
Laws are made at {holder} and read out here by {ruler}.
Every senior post is filled from {holder}. {ruler} holds the highest, and can be overruled by the
    next mail.
{ruler} has a small staff, a smaller garrison and a long list of demands from {holder}.

# viceroyalty
{ruler} stands in for the rulers of {holder}, with all their ceremony and some of their power.
{holder} has sent {ruler} to keep the place quiet and the {goods} moving.
{ruler} keeps a small court in the manner of {holder}, and local people attend when summoned.
{ruler} speaks for {holder}, and may do anything except lower the tribute.
{holder} sends its embarrassments here to govern. {ruler} is the latest, and means to earn a recall.

# trusteeship
{holder} holds the world in trust until it is ready to rule itself. {ruler} reports each year that
    it is not.
{ruler} manages the world on behalf of its people, and sends the accounts to {holder}.
The world's debts are owed to {holder}, which has put in {ruler} until they are paid.

# military rule
The garrison is the government, and {ruler} commands it. Civilians are seen after the morning
    parade.
Everything is done by standing order, over the signature of {ruler}.
Martial law has never been lifted. {ruler} hears cases on two mornings a week.
Soldiers run the port, the courts and the {works}, and answer to {ruler}.

# offworld rule
{ruler} carries out instructions from offworld, and is the only person who has seen them.
The real rulers are somewhere else. {ruler} has their seal.

# civil service
Posts are won by examination, and {ruler} came top. Things are done properly, in the end.
Trained officials run everything, under {ruler}. A well-drafted application is really read.
Government is a career, entered young. {ruler} has reached the top of it without making an enemy.
There is a correct office for every request, and it will answer in writing. {ruler} heads the
    service.

# rival departments
Each department is expert, honest and at war with the others. {ruler} carries messages between them.
Whatever one ministry permits, another regulates. Only {ruler} can get them into a room.
The ministries are small kingdoms, and a permit from one offends the rest. {ruler} arbitrates.
Experts run everything, in departments that do not share their files. {ruler} is nominally over them
    all.

# faceless bureaus
Decisions come from offices without names on the doors. All are signed by {ruler}, whom few have
    seen.
The administration deals with cases, never people. {ruler} is said to be at the top of it.
A visitor is given a number and dealt with by post. The letters come from the office of {ruler}.

# overgrown bureaus
There is an office for everything, and most are years behind. {ruler} can move a file to the top.
The rules have outgrown anyone's knowledge of them. {ruler} presides over the backlog.
One person in five is an official, and each must be consulted. {ruler} has the last stamp.

# leftover bureaus
The offices of a much larger colony are kept up by the few who remain. {ruler} holds eleven of them.
Every procedure is still followed, though {ruler} must often apply to {himself}.

# war hero
{ruler} saved them once, and they have not wanted anyone else since.
The people gave {ruler} full powers in an emergency, and cheer whenever {he} offers to give them
    back.

# autocracy
{ruler} decides everything and is loved for it. A word from {him} outweighs any law.
There is no appeal from {ruler}, and to a visitor's surprise nobody wants one.
All authority is {ruler}, in person. Officials only carry messages.
{ruler} took power in an emergency, ended it, and was begged to stay.

# founder
They came here because {ruler} asked them to, and would do it again.
{ruler} began the settlement and is still its whole constitution.

# dictator's heir
{ruler} inherited absolute power from someone who was good at it.
The old leader's portrait still hangs above that of {ruler}, who is obeyed for its sake.

# regency
{ruler} rules for an heir who is always about to be ready.
All is done in the name of an heir whom nobody sees, by {ruler}, whom nobody likes.

# caretaker
{ruler} took charge until things settled down, and is the judge of when they have.
The government is provisional, and has been for a generation. {ruler} renews it every spring.

# founder's deputy
The founder is dead, and {ruler} had the keys.
{ruler} was a good second in command, and is all that is left.

# revolutionaries
Those who made the revolution still run it, to real applause. {ruler} speaks for them.
Power belongs to the old comrades, with {ruler} first among them. Everyone knows the songs.

# junta
A few popular officers rule together, and {ruler} takes the salute.
The officers who threw out the last government are still admired for it. {ruler} chairs their mess.

# reformers
A small circle of brilliant people is improving everything, with the public behind it. {ruler} leads
    them.
{ruler} and a few friends rule by decree, and their decrees are popular.

# first landers
The few who got everyone through the first year have not been questioned since. {ruler} speaks for
    them.
People here owe their lives to {ruler} and two or three others, and are glad to do as they say.

# priesthood
The clergy are the magistrates, and sin and crime are one list. {ruler} keeps it.
Every office is a holy one. {ruler} decides what the scriptures say about cargo.

# oracles
Nothing is decided until the signs have been read, and {ruler} reads them.
The order governs by omen. {ruler} may find a ship's arrival significant.

# prophet
What is revealed to {ruler} is law by the next morning.
{ruler} speaks for heaven, and has not yet been contradicted by it.

# divine monarchy
{ruler} is a god, and is approached through several grades of priest.
The world is the personal property of {ruler}, who is worshipped daily and consulted seldom.

# retreat
They came here to follow a rule of life, and {ruler} interprets it.
The settlement is a congregation. {ruler} gives out the work with the blessing.

# committee
A committee plans every life in detail. {ruler} initials the plans.
Nothing is private and nothing is unplanned. Requests go to the committee, which is to say {ruler}.

# inner party
There is a party, a party within it, and within that {ruler}.
Everyone belongs to the party, and fears the few who really do. {ruler} keeps the list.

# clique
A few people control the stores and watch the rest. {ruler} watches them.
Meals, bunks and friendships are allotted by {ruler} and two cronies.

# unclassified
Outsiders have not worked out how decisions are made. They are delivered by {ruler}.
Whatever governs here deals with visitors only through {ruler}.
""")

MANNERS = deck("""
# manner
{He} sees callers at dawn, over a very small breakfast.
{He} uses a visitor's name a little too often.
{He} never says no, and people have waited years on the strength of it.
{He} was a spacer once, briefly, and likes to be treated as one.
{He} asks one question more than anyone has prepared for.
{He} falls asleep in meetings and can repeat all that was said.
{He} distrusts anyone who agrees quickly.
{He} takes no gifts, but has a sister who does.
{He} looks harmless, and has found it useful.
{He} mends clocks while listening, and the interview ends when one strikes.
{He} has a stammer, and nobody finishes {his} sentences twice.
{He} laughs easily and forgives nothing.
[!few] {He} still works one day a week at the {works}, and is best approached there.
{He} will bet on anything, and pays up.
[!captive] {He} is tired of hearing how things are done on other worlds.
{He} does business only on foot, and walks a long way.
{He} agrees with whoever spoke last, so there is competition to see {him} to bed.
{He} is going deaf, and takes what {he} fails to hear for consent.
{He} writes everything in a small green book.
{He} cooks for guests, badly, and watches them eat.
{He} is in mourning, and has been for nine years.
{He} likes to be argued with, up to a point that is not marked.
{He} is hungry for news of {near}, and has opinions on its affairs.
{He} apologises constantly and has never changed a decision.
[!few] {He} keeps petitioners waiting together, and listens through the wall.
{He} speaks so softly that whole rooms lean in.
{He} collects maps, and can be distracted with one for an hour.
{He} is tireless, well-meaning and almost always wrong.
{He} brings a grandchild to every meeting, and asks its opinion of strangers.
{He} wears the same patched coat everywhere, and has six of them.
[!captive] {He} is frightened of ships, and receives their crews a long way from the field.
{He} makes up {his} mind in the first minute and is polite for the other fifty-nine.
{He} quotes proverbs, many of them {his} own.
[!few] {He} has survived two attempts on {his} life and tells both stories well.
[!few] {He} answers every letter by hand, about a year late.
{He} cannot bear to be thanked.
{He} is brisk, fair and very tired.
{He} was a doctor first, and still looks at people as if for symptoms.
{He} never raises {his} voice, and people go pale when {he} lowers it.
{He} lost an arm at the {works}, and respects anyone who has worked with their hands.
{He} wants facts, in order, and stops listening at the first adjective.
[!few] {He} is warm in private and merciless before an audience.
{He} keeps {his} word exactly, so it pays to listen to the wording.
{He} was cheated by a free trader once, and has not forgotten.
{He} is devout, and will not decide anything important on the day it is asked.
{He} drinks, and is shrewdest in the early afternoon.
{He} tests newcomers with a small request that is slightly illegal.
{He} is old, and in a hurry to finish one great project.
{He} is competent, courteous and hard to surprise.
{He} has buried two children, and has no patience with small complaints.
[!anarchy] {He} is young for the post, and knows that everyone is waiting for a mistake.
{He} keeps every promise, and so makes very few.
[!captive !farming !fishing] {He} came up from the {works}, and still has the cough.
{He} enjoys being feared.
{He} asks short questions, and checks the answers afterwards.
{He} served twenty years in space, and is easier with crews than with anyone here.
{He} is ill, and works from a couch.
{He} remembers every name, and uses it.
[!few] {He} is generous to anyone who asks in public.
{He} never sees a stranger without a witness.
""")

RULERS_SECRETS = deck("""
# secret
{ruler} has pledged the next five years' {goods} to a lender at {near}, and the first payment has
    been missed.
{ruler} is losing {his} memory. Two people know, and they disagree about what to do.
{ruler} has a passage booked under another name, and renews it every month.
{ruler} has an unacknowledged child at {near}, who has just learned the truth.
{ruler} has seen a survey which says that the {works} will fail within ten years, and has had it
    locked up.
{ruler} pays raiders to stay away, and enters it in the accounts as drainage.
[!captive !company] {ruler} was not born on {name}, and took the name of someone who was.
[!few] {ruler} writes to {his} chief opponent every week. They have been in love for years.
{ruler} let someone else take the blame for the worst accident at the {works}. That person is due
    home.
{ruler} wants to give it all up, and has been making deliberate mistakes. They keep turning out
    well.
[town] {ruler} takes all {his} advice from a prisoner.
[town] {ruler} has sold the same mineral rights to two offworld firms, and spent the money on a
    hospital.
[!few] {ruler} goes about in disguise one night a week. Everyone recognises {him}, and tells {him}
    what they want done.
{ruler} is being blackmailed over something that {he} did not do, and pays to hide where {he} really
    was.
[computers] {ruler} keeps a predecessor, officially dead, in a low berth, and wakes them for advice.
[!few] {ruler} has invited offworld mercenaries to a celebration next season. There is nothing to
    celebrate.
[!few !anarchy] {ruler} has been signing papers unread for years, and the one aide who knew what was
    in them has just been dismissed.
[!few] {ruler} owns, through cousins, the business that {he} most often denounces.
{ruler} depends on a drug that comes on one ship, whose captain has started to make suggestions.
{ruler} has been told by a fortune-teller that a ship's crew will be the end of {him}, and has each
    one looked into.
[!anarchy] {ruler} emptied the reserve fund to ransom a relative, who has not come back.
[!city] {ruler} has had an offer for the whole settlement, people included, and has not said no.
[!few] {ruler} is exactly as honest as {he} seems, and those around {him} have agreed that it cannot
    go on.
{ruler} knows that there is an older wreck under {town}, and whose it is.
[faction !few] {ruler} founded the {faction} in secret, to have an opposition that {he} could
    manage, and no longer can.
[faction] {ruler} owes {his} place to {leader}, who has not yet named the price.
[faction !few] {ruler} has an heir who attends meetings of the {faction} under a false name.
[captive] {ruler} has been recalled, and has told nobody. The replacement is overdue.
[captive] {ruler} has come to side with the locals, and has been falsifying the returns in their
    favour.
[vote] {ruler} lost the last vote, by a box of ballots that is still in somebody's loft.
[company] {ruler} has orders to close the whole operation, and is hiding them while {he} looks for a
    buyer.
[faith] {ruler} has found the founder's own diary, and it is a confession.
[sealed] {ruler} knows that the shelters will hold only two thirds of the people, and has drawn up
    the list.
[dictator !few] {ruler} has not given an order in a year that the head of {his} guard did not write
    first.
{ruler} ordered a killing twelve years ago, and the person who did it has started drinking and
    talking.
{ruler} has been taking money from {near} to keep the {works} from growing.
{ruler} knows that the water is tainted, and has {his} own brought in.
{ruler} has a son among the raiders who work this part of space, and warns him of patrols.
{ruler} is being slowly poisoned, suspects it, and does not know by whom.
{ruler} turned away a ship in distress, and all aboard died. Its log has just been found.
[!anarchy] {ruler} has promised {name} as a base to a foreign fleet, in return for a title.
[!few] {ruler} holds proof of a crime by every person of consequence here, in a box that has gone
    missing.
[town !anarchy] {ruler} has been selling the labour of prisoners and debtors offworld.
{ruler} has had a warning that raiders are coming within the season, and is hiding it to prevent a
    panic.
{ruler} has a daughter held hostage at {near}, and does as the letters say.
{ruler} deserted from a navy, and there is still a price on {his} old name.
{ruler} has found an alien relic, keeps it in {his} bedroom, and has begun to consult it.
{ruler} hears other people's thoughts, a little, and lives in terror of being tested.
{ruler} is spending {his} own fortune to hide how poor {name} has become. It will last until the new
    year.
[!few !vote !captive !anarchy] {ruler} means to name an unexpected successor, and the expected one
    has seen the draft.
[few] {ruler} has been holding back letters that would make certain people leave.
[few] {ruler} knows that the supply contract has not been renewed.
[few] {ruler} shot a stranger last year, and two neighbours helped with the body.
[few] {ruler} chose this site against the surveyor's advice, and has hidden the report.
[town !anarchy] {ruler} has a list of people to be arrested on a single night, and has fixed the
    date.
[town] {ruler} rigged the inquiry into a fire that killed sixty, to protect a friend.
{ruler} has done nothing wrong, and is about to be ruined by a forged letter.
{ruler} knows that the reserves of food will run out a month before more can come.
[!few] {ruler} has promised the same post to two dangerous people.
{ruler} once left a ship's crew to die, to keep a sickness out. One of them lived.
{ruler} has been quietly paying the debts of families ruined by {his} own mistake.
[town] {ruler} has agreed to hand over some refugees to {near}, and is looking for a ship that will
    not ask.
[town !vote !anarchy] {ruler} no longer controls the guards, and is in effect their prisoner.
[!few] {ruler} has called off the search for a missing rival, and goes alone each week to one spot.
""")
