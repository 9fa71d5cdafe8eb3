"""What each kind of faction is after. A card is its open aim, and its secret."""

from worldgen.people.wording import deck

AIMS = deck("""
# labour
Wants a shorter shift at the {works}, and an inquiry into last year's deaths. | It has a strike set
    for the day that the next big order is due.
Wants the {works} handed to those who work them. | {leader} has been on the owners' payroll for
    years, and has spent it all on the strike fund.
Wants every cargo loaded by its members, whether or not they are needed. | It takes one crate in
    fifty, and supports forty widows with it.
Wants wages paid in credits that can be spent offworld. | It means to charter a ship and take every
    skilled hand away at once.
Wants new machinery kept out of the {works}. | It is behind the breakdowns, and the last one killed
    a member.
Wants debts to die with the debtor. | It has planted a clerk where she could burn the ledgers, and
    she is losing her nerve.
Wants pensions for those whom the {works} have crippled. | {leader} has been offered them, in return
    for six names.
Wants contract workers from offworld sent home. | They have asked to join it, and {leader} has
    hidden the letter.

# merchants
Wants the duty on {goods} abolished. | Its members evade the duty already, and fear an audit more
    than they want reform.
[!yard] Wants a regular ship to {near}, at public expense. | {leader} has bought the land where the
    new warehouses would go.
Wants visiting captains to sell only through its members. | It fixes its bids over breakfast, and
    one member is ready to break ranks.
[!yard] Wants a better port, and will lend the money. | The loan is written so that one late payment
    forfeits the port.
Wants the name of {name} protected on every lot of {goods}. | Half of what it sells as local is
    brought in and relabelled.
Wants the debts of a failed bank honoured. | {leader} emptied that bank, and is the loudest of its
    victims.
Wants an armed escort for the run to {near}. | One of its members owns the raider.
Keeps the price of {goods} steady, and wants outsiders made to respect it. | Its reserve is gone,
    and one large sale would show that.

# reformers
Wants the public accounts published. | It has a stolen copy, and has found its own chief donor in
    it.
Wants a school in every district, and an end to children at the {works}. | {leader} grew up at the
    {works} under another name, and is still legally bound to them.
Wants judges who are not related to the parties. | It runs a court of its own at night, and has
    begun to carry out sentences.
Wants a written constitution, and has drafted nine. | It is about to split over one clause, and each
    half is informing on the other.
Wants an amnesty for everyone jailed in the last troubles. | One prisoner could prove that {leader}
    started them, and is left off every list.
Wants offices filled by lot. | It has worked out how to fix the draw.
Wants every official to wear a name, and to answer to it. | It has been compiling their home
    addresses, and a younger wing has taken a copy.
Wants an end to imprisonment without trial. | One of the prisoners whom it champions is guilty, and
    will do it again.

# traditionalists
Wants the first settlers' rules restored, to the letter. | It has the original rules, and has
    suppressed the page that would expel most of its members.
Wants the old speech taught, and offworld words fined. | Much of the old speech was made up by
    {leader}'s grandmother.
Wants the landing site left untouched, though it is in everyone's way. | It knows who is buried
    there, and how they died.
Wants {goods} produced in the old way only. | It is right: the new way is slowly poisoning people,
    though nobody has proof.
[!city] Wants the old calendar back, with its forty holidays. | By the old calendar a lease on the
    whole settlement falls due this year, to {leader}.
Wants marriages with offworlders forbidden. | {leader} has a family at {near}.
Keeps the graves and the records, and wants a tithe for it. | The records show that half the leading
    families have no right to their names.
Wants apprenticeship made compulsory again. | Its own apprentices are not free to leave, and two
    have tried.
Wants the founders' songs sung at every public meeting. | The verses, in their first order, are
    directions, and {leader} is two short of the end.

# sect
Awaits a particular ship, and meets every arrival in case. | The crew's ship fits the prophecy in
    all but one detail, which could be arranged.
Holds that jump space is where the dead go, and wants ships to carry messages. | {leader} has been
    selling the replies.
Wants one day in five kept free of all work and trade. | It uses the quiet to move fugitives.
Preaches that {name} is alive and resents the {works}. | It has predicted three accidents exactly,
    and did not cause the first.
Feeds anyone who asks, and wants only that they listen. | It is paid for by a criminal in hiding,
    who has started to believe.
Wants its members' bodies sent into the sun, at whatever cost. | It cannot afford to, and has two
    hundred of them in a warehouse.
Nurses the dying, and wants to be left their goods. | It is honest, and is about to be accused of
    poisoning.
Refuses all oaths, and wants its members let out of jail. | The prisoners are safer where they are.
    {leader} has learned of a massacre being planned.

# criminals
Sells protection, and to be fair provides it. | {leader} is dying, and three lieutenants are each
    hiring outsiders.
Runs the gambling, and wants it kept illegal. | It pays for the campaign against vice.
Moves untaxed {goods}, and wants a ship of its own. | It has chosen a ship, and is buying up its
    crew's debts.
Lends to those whom nobody else will, and collects. | It owes a far worse organisation at {near}.
Wants to become respectable, and is buying its way in. | One witness stands between {leader} and
    public office, and needs passage.
Controls who gets work at the port. | It has opened a crate that it should not have, and is badly
    frightened.
Sells papers to people who need to be someone else. | It keeps a list, and has begun to collect on
    it.
Steals cargo to order, and never hurts anyone. | A new partner has killed a watchman, and {leader}
    wants him handed in.
Runs the only clinic that the poor can afford, on stolen drugs. | It also tests things there, for a
    firm at {near}.
Buys children's debts from their parents. | Its bookkeeper has copied everything, and needs a way
    offworld.

# veterans
Wants the pensions that were promised. | It never handed in its weapons, and has kept them oiled.
Wants {name} armed against {near}. | The evidence of a threat was forged by {leader}, who has since
    found some that is real.
Wants its dead brought home from an offworld war. | Some of those whom it mourns are alive, and were
    sold.
Keeps order where nobody else will, and wants to be paid for it. | It starts about a third of the
    trouble that it stops.
Wants a disgraced commander's name cleared. | The commander was guilty, and took the blame for
    {leader} as well.

# separatists
Wants the outlying districts to keep what they earn. | It has printed its own money, and an offworld
    bank has agreed to take it.
Wants its own landing field, beyond the reach of {town}. | It has built one, and does not like who
    has started using it.
Wants to be left alone, and has stopped answering letters. | It is hiding an outbreak, for fear of
    what would be done about it.
Wants a border, and has painted one. | {leader} has learned what lies under the ground on their side
    of it.
Wants the capital moved away from {town}. | It would settle for one bridge, and nobody has ever
    asked.

# scholars
Wants the first survey done again, properly. | It has found that one figure was falsified, and that
    {town} was built on the strength of it.
Wants offworld books let in free, and pays for any. | It is assembling a weapon from the footnotes,
    mostly out of curiosity.
Wants work stopped at one of the {works}, until it has had a look. | {leader} planted the first find
    there. The second was real.
Wants the brightest children sent offworld to study. | None has come back, and it gets a fee for
    each.
Wants leave to try an experiment on the climate. | The experiment began two years ago.

# offworlders
Speaks for investors at {near}, who want the {works}. | It is causing the troubles that keep the
    price falling.
Wants offworld residents tried by their own courts. | It needs a hard case to rally round, and a
    visiting crew would do.
[!naval] Wants a long lease on the port. | It is a front for a navy.
Buys land, at good prices, and will not say why. | It has seen plans for a new trade route. They are
    out of date.
Recruits workers for contracts on other worlds. | The letters that the recruits send home are all
    written in its own office.
Runs a school and a clinic, and wants a concession in return. | The staff are sincere. The
    concession would take the water from three districts.
Buys up failing firms, and wants the law on foreign owners eased. | It is what has been making them
    fail.

# isolationists
Wants ships limited to one a month, and their crews kept aboard. | {leader} owns the stock of
    imports that would then be priceless.
Wants {name} to make everything that it needs. | Its showpiece workshop assembles smuggled parts.
Blames ships for every illness, and wants forty days' quarantine. | It is right about one illness,
    and one shipping line knows it.
Wants the beacon switched off. | The founders were fleeing someone, and it has reason to think that
    the search goes on.
Wants no more {goods} sold abroad until everyone at home has enough. | It has put something in the
    next export lot.
Wants offworlders barred from owning anything. | It is funded by the one offworld firm that already
    owns enough.
Remembers what the last foreign troops did, and wants no ship armed in orbit. | It has got hold of a
    missile.
Wants the port moved far from any home. | A crash killed {leader}'s family, and the pilot is due
    back this month.

# dynasty
Ruled once, and expects to again. | The heir has run away to be a ship's steward, and a servant is
    standing in.
Wants its confiscated estates back. | The family left something in the walls, and needs only one
    night there.
Marries into everything, and wants one more wedding. | The family has no money left at all, and nor
    has the other.
Wants precedence over a rival house, at any cost. | {leader} has proof that the two houses' heirs
    were exchanged as infants.
Pays for festivals and hospitals, and wants to be asked to take over. | It is preparing the
    emergency in which it will be asked.
Owns the ground under the {works}, and wants the rent doubled. | Its title is forged, and the
    forger's heirs have asked for more.
Has given a child to every war, and wants a say in the next. | The last of those children is alive,
    a deserter, and living in the attic.
Wants a murdered heir avenged. | {leader} gave the order, and needs a stranger to be found guilty.

# rebels
Wants the government gone, and writes so on walls. | Three of the five who lead it are police
    agents, each unknown to the others.
Robs payrolls, and gives some of the money away. | {leader} wants to surrender, and would be killed
    by the rest for saying so.
Wants its prisoners freed, and takes hostages to trade. | The latest hostage has taken over its
    planning.
Is waiting for guns from {near}. | Its agent spent the money, and needs a ship to blame.
Wants the world to know what is done here. | It has the evidence packed, and will hide it aboard the
    next ship without asking.

# unifiers
Wants one government for all {name}. | It is paid by {state}, which expects to be that government.
Wants one currency and open borders. | It is run by smugglers, who make sure that it never quite
    succeeds.
Runs a hospital for all sides, and wants a truce. | It plans to fake a threat from space, and needs
    a ship.
Wants the children of each state schooled in another. | {leader} thinks of them as hostages, and it
    has worked so far.

# household
Wants a bigger share, having the most mouths. | They are still drawing rations for a grandfather who
    died in the winter.
Wants an apology for something said fifteen years ago. | Nobody but {leader} remembers what it was,
    and it was true.
Wants its eldest married, to anyone from outside. | The eldest is married already, to one of the
    family's enemies.
Wants the boundary of its claim moved forty paces. | They have already dug under those forty paces,
    and found something.
Wants to buy out the neighbours, one by one. | The money comes from a wreck that they have not
    reported.
Wants to be consulted first, as it always used to be. | They hold the only copy of the settlement's
    charter, and mice have had part of it.
Wants an inquiry into a son's death. | It was an accident, and his brother caused it.
[!few] Takes in every stray and orphan, and wants help with the cost. | One of the children is being
    searched for, by people with a ship.
Wants the next ship to take its grandmother to a hospital. | She does not want to go, and has asked
    a neighbour to help her hide.

# crew
Wants the worst shifts shared out fairly. | They have rigged the work to do itself, and sleep.
Wants new equipment before someone is killed. | Someone has been killed already, and they hid it to
    keep the bonus.
Wants a cut of every lot of {goods} sold. | They have been setting a little aside for years, and now
    need a ship.
Wants one of its number, who was banished, let back. | They have been hiding the banished one at the
    {works} all along.
Wants to open a new working, a long way out. | {leader} saw lights out there, and cannot think about
    anything else.
Wants the foreman replaced. | The foreman has been falsifying the safety log to keep them all in
    work.
Wants its back pay, and has stopped maintaining anything that is not vital. | The pay was sent.
    {leader} knows who has it.
Wants a doctor brought in, whatever it costs. | Three of them have the same symptoms, and are hiding
    it.
Wants the {works} run by those who work there. | The owners would agree, since the debts go with
    them.
Keeps the settlement running, and wants that remembered. | Only {leader} understands the main plant,
    and will teach nobody.

# leavers
Wants the settlement wound up, and the proceeds shared. | They have a buyer, who wants the place
    empty and will not say why.
Is saving for passage to {near}, all together. | The savings are gone. {leader} lent them to a
    captain with an honest face.
Wants the young people allowed to go. | Two are already packed, and will be hidden in the next
    ship's hold with a note.
Wants everyone moved to a better site. | {leader} has measured a crack, monthly, and told only the
    {faction}.
Asks every ship about work elsewhere. | They would take a ship by force if they had one person who
    could fly it.
[!yard] Wants a regular ship, or else an evacuation. | The stores will not last to the next
    scheduled call, and they have done the sum.
Wants its contracts cancelled. | The contracts ran out last year, and the notice was kept from them.

# newcomers
Wants a say, after only nine years here. | They have sent for enough relatives to outnumber everyone
    else.
Wants the land that the brochure promised. | {leader} wrote the brochure.
Wants things done as they were at {near}. | They left there one step ahead of the law.
Keeps to itself, and wants no questions. | They are the crew of a ship that mutinied, and the ship
    is hidden nearby.
Has ideas for the {works}, and will not stop explaining them. | The ideas would work, and an old
    hand is sabotaging the trial.
[!few] Wants its own school, in its own language. | They are all that is left of a settlement that
    failed, and have never said how.
Works harder than anyone, and wants to buy in. | They are bonded to a lender at {near}, who will own
    whatever they buy.
""")
