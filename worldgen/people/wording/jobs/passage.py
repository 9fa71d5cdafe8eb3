"""People to be taken to a neighbour."""

from worldgen.people.wording import deck

PASSAGE = deck("""
# passage
[town] tutor | Escort a pupil of fourteen to relatives at {there}, {parsecs} off. Ignore anything
    that the child says. | The child says that it is a kidnapping, and is right. The relatives are
    nonetheless much the safer guardians.
[!few] marriage broker | Bring {other} to a wedding at {there}, on time and unmarried. | The
    traveller is a stand-in, covering an elopement, and is starting to think that the match sounds
    rather good.
[town machines] accountant | Wants passage to {there} tonight, off the manifest, with eleven boxes
    of paper. | The papers prove a fraud at the {works}. {He} committed it, and means to sell the
    proof to the highest bidder.
[!few] nurse | Take a very old patient to die at {there}, where they were born. There is not much
    time. | The patient rallies in jump, and confides where a payroll was buried sixty years ago.
    The nurse has been waiting to overhear.
[town !portless] theatrical manager | Move nine actors and their scenery to {there} before the
    reviews come out. | They were eight when they arrived. The ninth is wanted here, and is a
    dreadful actor.
[police] prison officer | Needs two berths to {there}, for {himself} and a handcuffed prisoner. |
    They changed places an hour ago. The one in handcuffs is drugged, and will start explaining on
    the second day.
[small] speaker for three families | Take them all to {there}, with their furniture, before the
    neighbours are up. | Among them are the only people who can keep the {works} running. The
    neighbours will be at the ramp.
pilgrim | Has vowed to reach {there} without speaking or touching money. A friend will pay on
    arrival. | The vow is a way to avoid questions. {He} is the only witness to a killing, and the
    friend is the killer.
[town machines] doctor of the mind | A patient believes that someone is following them. A calm trip
    to {there} should help. | Someone is, and has booked the next cabin.
[town ruled] junior diplomat | Take an envoy to {there} in an ordinary ship, as an ordinary
    passenger. | The envoy carries terms that both sides' hardliners would kill to stop, and cannot
    resist dropping hints at dinner.
[!portless] retired spacer | Wants one last trip to {there}, {parsecs} off, and to stand a watch on
    the way. | {He} means to step out of the lock at the place where {his} old ship was lost. It is
    still there, and its beacon is on.
[town] prosecutor | Get a witness to {there} alive. Two earlier attempts to move her failed. | The
    leak is the prosecutor's own assistant, who is coming too.
[!few machines] labour organiser | Has been given until the end of the week to leave, and wants to
    reach {there}. | Letting {him} go is a pretence. A charge has been put in {his} luggage, timed
    for the second day of jump.
[computers] scientist | Is leaving {his} employer for a rival at {there}, and must be collected from
    a back gate at night. | The employer has put something in {his} blood that needs a weekly
    antidote. {He} does not know yet.
parent of two | Wants passage for the family to {there}, {parsecs} off, with no questions. | The
    younger child can move things without touching them, and has been noticed. The people who
    noticed have a faster ship.
[town machines] mercenary officer | Carry {him} and five wounded to {there}. They have their own
    medic. | They are not wounded, and the stretchers hold their weapons. They want the ship, but
    would rather hire than kill.
surveyor | Needs to be at {there} by a fixed date, to file a claim before a rival does. | The rival
    is on the same errand by another ship, and the two claims are both honest. Whoever loses is
    ruined.
[!few] nurse | Take six injured workers to the hospital at {there}. They cannot stand high
    acceleration. | All is as stated. On the way out comes a distress call, which only a hard burn
    would reach in time.
teacher | Take a gifted pupil to sit an examination at {there}. | The parents have not consented,
    and will report a kidnapping. The pupil begs to go on.
[!few] released prisoner | Wants to go home to {there}, after nineteen years. | {He} means to kill
    the person who lied at the trial, and will say so on the last night out.
elderly couple's child | Take {his} parents to {there}, where they met, for their sixtieth
    anniversary. | The place has been pulled down. One of them no longer knows what year it is, and
    the other asks the crew to help pretend.
[town] personnel officer | Move twelve contract workers to {there}, {parsecs} off, at the standard
    rate. | All is legal. One of them can read the contract, at last, with the steward's help, and
    by midweek none wants to land.
[!few] abbot | Escort a silent child to a religious house at {there}. Let nobody wake the child
    suddenly. | The child talks while asleep, in the voices of the crew's dead. The house is kind,
    and nobody has ever left it.
[town machines] team manager | Get a school team to a match at {there}, and keep them out of the
    engine room. | The star player is being sold to a club there, and has not been told. The rest
    have found out, and have a plan.
[machines] physicist | Wants a cabin to {there}, and leave to sit by an unshuttered port all through
    the jump. | {He} sees something, and writes for six days. The notes are either madness or a
    better drive, and {he} asks the crew to burn them.
[!few] midwife | A mother must reach {there} before the birth, so that the child can inherit. | The
    child comes in jump, and so is a citizen of the ship. The captain is its guardian in law, and
    the cousins are waiting.
[town] circuit judge | Needs a quiet cabin to {there}, in which to write a verdict. | Both parties
    have put a passenger aboard. {He} knows, and asks the crew to find out which of them offers a
    bribe.
[small] last of a family | Is giving up, and wants passage to {there} with one trunk. | The others
    have secretly paid for a return ticket, and ask the crew to spend the week changing {his} mind.
[!few] freed bondservant | Has saved for nine years to reach {there}, and wants to travel high
    passage. | The release is forged, and an agent will be at the port. Anyone who is signed on as
    crew is beyond his reach.
[town machines] travel writer | Wants to go to {there} as the ordinary people do, and will pay extra
    for discomfort. | {His} book will make or sink the ship's name. {He} has also noticed, exactly,
    whatever the crew most want hidden.
sole survivor | Wants to go on to {there}. Three other captains have refused {him}. | {He} has
    outlived two ships, by chance, it seems. Whoever wrecked them was aiming at {him}, and has not
    given up.
[!few] deposed noble | Needs passage to {there}, and to be addressed correctly. | {His} one servant
    has paid for everything for years, and has been offered a pardon and a farm for opening a door.
[machines] technician | Must reach {there} within ten days, to mend a waterworks under warranty. |
    It is plain business. The owners will pay to have the rich district restored first, and there
    are parts for only one.
[!few] animal trainer | Take {him} and one large, elderly performer to a retirement at {there}. |
    The beast understands far more than it should, and on the third night it spells out a request.
[town] ambassador's secretary | Two delegations need to reach talks at {there}, and there is only
    one ship. Keep them apart. | Left together in the galley, they would settle it in a night. The
    secretary's career depends on their not doing so.
emigrant | Wants the cheapest berth to {there}, where a cousin has promised work and a room. | The
    letters were written by a labour gang's recruiter. Eight others have had the same cousin.
[computers] clinic's agent | Carry one low berth to {there}. The sleeper's fare was paid eighty
    years ago. | The berth fails in jump. The sleeper wakes, asks the date, and begs to be taken
    anywhere else.
[!few] storyteller | Offers a fare to {there}, and a tale each night. | Each tale is a crime that
    really happened there. {He} is watching another passenger's face, and the last tale has no
    ending yet.
young runaway | Wants to reach {there} and enlist, before {his} family can object. | {He} is a year
    too young, and the unit is about to be thrown away in a bad war. {He} would make a fine deck
    hand.
[town machines] quarantine officer | Take four healthy people to {there}, and keep them in one
    sealed cabin. | They are all that is left of a camp of ninety. They never sleep at the same
    time, and will not say what they are watching for.
blind pilgrim | Wants to be taken to {there}, and to have everything described on the way. | {He}
    built the place that {he} is going to visit, and it is now a ruin. What the crew say will be all
    that {he} knows.
""")
