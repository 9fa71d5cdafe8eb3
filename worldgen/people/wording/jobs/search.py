"""Enquiries on a neighbour."""

from worldgen.people.wording import deck

SEARCH = deck("""
# search
anxious parent | {other} left for {there} a year ago and has sent one postcard. Find out why. | The
    runaway is happy, prosperous and using the name of someone who died on the voyage. That person's
    family is also looking.
[town] lawyer | Find {other}, last heard of at {there}, who has inherited a share in the {works}. |
    The share carries debts that would ruin anyone. The other heirs need only a signature.
creditor | {other} skipped to {there}, {parsecs} off, owing {him} everything. Bring back the money
    or the debtor. | The debtor has spent it on a clinic, and will come without a fuss if the crew
    can find someone to run it.
old soldier | Trace {other}, who saved {his} life and is said to be at {there}. {He} has something
    to hand over. | It is a challenge. The rescue cost seven other lives, and {he} has been counting
    ever since.
[machines] engineer at the {works} | The only person who understands the main plant has retired to
    {there}. Get them back for a week. | {surname} built the fault in, as a pension, and has been
    wondering what took so long.
[town machines] publisher | An unknown poet posts masterpieces from {there}. Find the poet, and get
    a contract signed. | They are a prisoner's, and a warder has been sending them as his own. A
    release would end the supply.
twin | {His} other half went to {there} and came back changed. Find out what happened there. | The
    twin is still there, in hiding. Whoever came back has a very good surgeon.
[small] settlement's treasurer | {other} was sent to {there} with everyone's savings to buy a
    generator, five months ago. | The generator is bought and sitting in bond. Its buyer is in jail
    for refusing to bribe anyone, and still refuses.
[town] genealogist | Copy one page of a register of births at {there}. It is a dull job and {he}
    apologises. | The page has been cut out, the clerk is frightened, and the last person to ask for
    it is in hospital.
[!portless] ship's former cook | Find any other survivor of {his} old ship. One was seen at {there}.
    | There were five, and they agreed on a story. Three have died this year.
[town machines !portless] bank's agent | A ship has skipped its payments and was seen at {there}.
    Find it, and get aboard long enough to lock the drives. | Its crew stopped paying because they
    are dead. The people now flying it use it to take other ships.
[!portless] ship's engineer | {other} went ashore at {there} and never came back aboard. The captain
    would not wait. | The missing spacer saw a cargo that nobody should have, and is being worked in
    a labour camp under a convict's name.
[!few machines] doctor | Find {other}, who left for {there} last month, before the illness that {he}
    has just diagnosed becomes catching. | There are about ten days left. The patient is working in
    a port kitchen, and has reasons of their own to run from anyone asking.
survivor of a raid | Has heard that {other}, who led it, is living at {there}. {He} wants to be
    sure, and nothing more. | It is the right person. {He} will be on the next ship with a gun,
    unless the crew lie or get there first with the law.
[town] museum keeper | A stolen carving is to be auctioned at {there}. Identify the seller. | The
    seller's people made it, and it was stolen from them first.
paymaster | Find {other}, somewhere at {there}, who is owed eleven years' pension. | The pensioner
    is hiding from a murder charge, and signing for the money will end that. The family is starving.
adopted child | Find {other}, at {there}, whose name is on the only paper that came with {him}. |
    The name is that of the person who took {him} from {his} parents, for good reason, and who knows
    where they are.
[!few] old teacher | Find {other}, {his} best pupil, who went to {there} to do great things. {He}
    would like to hear of them. | {surname} sweeps a warehouse, and begs the crew to lie. The great
    thing is finished, in a drawer, and has been shown to nobody.
[town] insurance agent | Confirm that {other} died at {there}, so that a claim can be paid. | The
    death is real, and was by choice, which voids the policy. The only evidence is a note, and the
    landlady gives it to the crew.
[town machines] recruiter | Find {other}, an engineer at {there}, and make an offer. {He} gives the
    crew a ceiling, and half of what they save. | {surname} would come for almost nothing, being
    desperate, and has no idea of the going rate.
[!few] keeper of a dying language | One other speaker is said to live at {there}. Find them, and
    bring back a message. | They were engaged once. The message is one word, which {he} will not
    translate, and {he} starts to pack.
[machines] doctor | A child here needs marrow from a relative. The only one, {other}, is somewhere
    at {there}. | {surname} is willing, and is serving twenty years. The prison lends nobody out,
    officially.
[!portless] mail carrier | Letters to one village at {there} have all come back unopened for a year.
    Go and knock. | Everyone is there, well and smiling, and gives the same answers in the same
    words. One child slips the crew a note.
[small] settlement's elder | Go to {there} and find a doctor who will come and live here. | The only
    volunteer is excellent, and is running from something that will follow within the year.
[town] art dealer | Find who is painting the views of {name} that turn up at {there}. | The painter
    has never left home, and dreams them. They are exact, and the latest shows {town} on fire.
[!few] defence lawyer | A spacer named {other} can prove where {his} client was. The ship was last
    at {there}. | The alibi is good. Giving it means admitting to a smuggling run, and the spacer's
    shipmates object.
foster parent | Find the mother who left a baby with {him} for a month, and went to {there}. That
    was ten years ago. | She has just worked off her debt, and is saving the fare. {He} is hoping to
    hear that she is dead.
[town machines] credit agent | Visit a firm at {there} that wants a large loan, and see whether it
    exists. | It does, barely, and is honest. A true report sinks it and two hundred jobs, and a
    kind one has the crew's names on it.
[!few] retired detective | The killings that {he} never solved have begun again at {there}. Go and
    compare the details. | They match, even those that were never published. The only other person
    who knew them is {his} old partner.
[!few] gardener | A flower that has died out here may survive at {there}. Bring back one living
    root. | It grows on a single grave, whose keeper will trade it for having the person beneath
    taken home.
amnesiac | Was found with a ticket from {there} and nothing else. Find out who {he} is. | {He} did
    something dreadful there, and paid to forget it. A family still lays a place for {him}.
[town] union secretary | Forty members took work at {there}, and their dues arrive but no letters.
    Look in on them. | Thirty-one died in one accident. The firm keeps paying, and the nine have
    been promised the wages of the dead.
[!portless] retired purser | Trace the old crew of {his} ship at {there}, and invite them to a last
    dinner. | There are four, and each is ashamed of something different. All will come if told that
    the others asked for them.
[computers] programmer | A ship's computer that {he} worked with for years was sold for parts at
    {there}. Find it. | It runs a laundry, and remembers {him}. It also remembers a voyage that its
    old owners thought erased.
[!few] heir | Find {other}, at {there}, whom {his} father cheated. {He} wants to pay it back. | With
    interest it is all that {he} owns. {surname} has since grown rich, and is spiteful enough to
    take it.
""")
