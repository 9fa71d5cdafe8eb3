"""Work for or against a faction."""

from worldgen.people.wording import deck

INTRIGUE = deck("""
# intrigue
[!few] go-between for the {faction} | Guard {leader} for three days, until a meeting. Outsiders are
    wanted because nobody inside can be trusted. | The threat comes from the very person to be
    guarded, who needs a failed attempt to silence the doubters, and a guard to blame if it goes
    wrong.
[!few] defector from the {faction} | Fetch {his} belongings from their rooms, above all a child's
    drawing book. | The book lists who pays them. {He} has not defected, and the list is a forgery
    that the crew are meant to be caught with.
[!few] treasurer of the {faction} | Pose as offworld backers at one dinner, and look rich. | The
    funds are gone and {he} needs a week's confidence. A real offworld backer has also been invited.
[!few] parent | {His} only child has joined the {faction} and will not come home. Arrange one hour's
    talk. | The child is there as an informer, and is nearly found out. A fuss from the family might
    be fatal, or perfect cover.
[town machines] printer | Deliver ten bales of leaflets for the {faction}, and collect payment
    before untying them. | Someone has changed one line of the text, and it now calls for a rising
    on a named day.
[!few] old friend of {leader} | Take a private offer of peace to that friend, who now heads the
    {faction}, and bring back the answer. | The answer is yes. Both sides' lieutenants have done
    well out of the quarrel, and will work together to stop it arriving.
[!few] enemy of the {faction} | Find out where {leader} goes alone, every fifth night. | The visits
    are to someone crippled years ago, by the visitor's own hand. Some followers would desert if
    they knew, and others would follow anywhere.
[town] landlord | The {faction} rents {his} cellar, and has stopped paying. Get them out without a
    scene. | They have left already, by the tunnel that they were digging. It ends under somewhere
    important.
[!few] member of the {faction} | Their banner has been stolen, a week before the anniversary. Get it
    back before anyone knows. | {leader} pawned it. Sewn into the hem is something that the
    pawnbroker has just found.
[small] neutral neighbour | Count the votes at a meeting of the {faction}. Nobody local would be
    believed. | There will be three more ballots than voters, and they are not all for the same
    side.
[town] agent of the {faction} | Buy a certain lot at auction, at any price, without saying for whom.
    | The other bidder is also theirs, through a muddle. Neither has the money, and the seller is
    dangerous.
[!few] frightened member of the {faction} | Get {him} out of their meeting house and aboard ship, on
    the night of the next gathering. | {He} has learned that some of them plan a killing, and for
    when. {leader} does not know, and is the target.
[town] police informer | Take {his} place at a handover with the {faction}. They have never seen
    {his} face. | They know that an informer is coming, and have dug the grave.
[!few] lieutenant of {leader} | Escort a strongbox for the {faction} from {town} to an outlying
    camp. | The lieutenant has arranged the ambush, and has told the attackers to leave no guards
    alive.
[town] shopkeeper | People claiming to be from the {faction} are demanding money. Be in the shop
    when they call. | They are impostors. The real ones arrive at the same moment, to deal with
    them, and take the crew for part of the gang.
[!few] mediator | The {faction} is holding {other}, and will hand over only to neutrals. Take the
    ransom. | The prisoner died yesterday, by accident. They are desperate, and have dressed up one
    of their own.
[small] worried neighbour | The {faction} has stopped coming to meals, and has changed its locks.
    Find out why, as outsiders who might be told. | One of them has a sickness that frightens them,
    and they are nursing it in secret. It is curable, with what is in a ship's locker.
[small] rival of {leader} | Search the store of the {faction} for a missing case of detonators. | It
    is there, and {he} put it there. One detonator is not in the case.
[small] youngest of the {faction} | Wants someone from outside to tell {leader} that the plan will
    not work. | It will not, and was never meant to. There is a second plan, which needs the crew's
    ship.
[!few] secretary of the {faction} | Keep the door at their yearly meeting, for a flat fee. Admit
    nobody without a card. | It is dull until the founder arrives, long thought dead, with no card
    and a speech.
parent of {leader} | Get {his} child to leave the {faction} for one evening, and come home to eat. |
    The parent is dying, and will not have it used as a reason. Enemies of the {faction} know the
    date of the meal.
[town] historian | Take down the memories of the three oldest members of the {faction}. | All three
    confess to the same betrayal, each believing that they alone did it. Someone else was punished,
    and is alive.
[!few] organiser for the {faction} | Hand out food in their name, for a week, to anyone who comes. |
    The food is good and badly needed. The list of those who take it is to be presented as a list of
    members.
[town machines] creditor of the {faction} | Serve a writ on {leader}, in person. Four bailiffs have
    failed. | All four have joined. The speech that did it is waiting for the crew, with an offer
    that is really rather good.
[!few] former member of the {faction} | Wants company at night. Those who left with {him} have died,
    in the order in which they left. | The {faction} is innocent, and as frightened. The killer is
    the child of someone whom they all wronged.
[!few] friend of the {faction} | Teach a dozen of their young people first aid and suit drill. |
    They are eager, likeable, and being readied for something that few will survive. They would
    listen to their teachers.
[town] wealthy sympathiser | Get a large gift to the {faction} without its being traced to {him}. |
    {He} is their worst enemy, and will have it traced to a foreign power. They need it too badly to
    ask.
[!few] lover of {leader} | Carry letters between them. {His} own people are sworn enemies of the
    {faction}. | The love is real. Each side has known for months, and is putting false news where
    its own lover will find it.
[!few] doctor | Get {him} in to see a prisoner whom the {faction} denies holding. | The prisoner is
    {leader}, who has changed views. The deputies have been issuing orders in the old style.
[town] candidate to lead the {faction} | Look into {his} own past, as an enemy would, and report
    what can be found. | There is one thing, which {he} does not know: whose child {he} is. The old
    nurse who knows begs for silence.
[small] peacemaker | Give a dinner aboard ship for the {faction} and its opponents. There is no
    other neutral ground. | It goes well, until a child repeats what a parent said about the plan
    for afterwards.
[!few] widowed member of the {faction} | Recover {his} partner's body from those who will not
    release it. | The {faction} wants a martyr's funeral and a riot. {He} wants a quiet grave, and
    asks the crew to lose the coffin.
[town machines] printer to the {faction} | Guard the press for three nights, until a special number
    is out. | Its chief story is false and will ruin a harmless person. The apprentice can prove it,
    and asks the crew what to do.
watcher of the {faction} | They have begun going out at night, all together, and coming back silent.
    Follow them. | They stand round a shaft and listen. Whatever is down there gives excellent
    advice, and has begun to ask for things.
[!few] envoy of the {faction} | Show {him} how other worlds have settled such quarrels. {He} will
    pay for a week of evenings. | {He} is in earnest, and will do just what the crew describe. They
    will see the result when they next call.
[town] go-between | Two wings of the {faction} are parting. Divide the property, as people with no
    stake. | Both want only a battered tea urn. One wants it for sentiment, and the other knows what
    is in the base.
[small] member of the {faction} | Wants to leave it, in a place where there is nobody else to eat
    with. Speak for {him}. | Nearly all the others would like to leave too. Only {leader} still
    believes, and has nothing else.
[!few] bodyguard to {leader} | Wants two days off, for a birth in the family. Keep the head of the
    {faction} alive until {he} is back. | The birth is real, and so is the danger. It comes from a
    frightened youth with a just grievance, who can be stopped without harm.
[!few] archivist of the {faction} | Their founding charter is in the house of {other}, an enemy. Get
    a copy. | It says the opposite of what they now stand for. {surname} will hand it over with
    pleasure.
""")
