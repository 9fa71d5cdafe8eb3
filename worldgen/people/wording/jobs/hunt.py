"""Work that concerns an animal."""

from worldgen.people.wording import deck

HUNT = deck("""
# hunt
[!few] collector for a zoo | Wants a living {beast} from {wilds}, unmarked. | The one that is
    easiest to catch is tame, and is some child's whole world. It is also about to breed.
stockkeeper | Blames {the_beast} for a month of losses, and will pay to have {wilds} nearby cleared
    of them. | The tracks are made with a carved foot, by a neighbour who wants the land.
rich visitor | Means to shoot {a_beast} in {wilds}, and needs companions who will say that it
    charged. | {He} is a terrible shot. {His} secretary, who loads the gun, is in the will.
naturalist | Put collars on six specimens of {the_beast}, in {wilds}, and follow them for a week. |
    All six go to the same place, where something buried is keeping the ground warm.
cook | A feast needs fresh {beast}, by tradition taken without firearms. The usual hunters are all
    ill. | They are shamming. They know what the creatures have been feeding on, downstream of the
    {works}.
bereaved parent | {His} son is said to have been killed by {a_beast} in {wilds}. Bring back whatever
    is left. | The son is alive, and staged it. He will beg the crew to take back his torn coat.
[!few] apothecary | Needs glands from {the_beast}, taken alive in {wilds}, for a patient who cannot
    wait. | The medicine is real. In a larger dose it is an untraceable poison, and {he} has asked
    for a great deal.
[!few] game warden | Someone is killing {the_beast} by the hundred in {wilds}, and leaving them
    whole. Find out why. | One of them swallowed something that fell from a courier's pocket.
trader | Somewhere in {wilds}, {a_beast} made off with {his} satchel. {He} wants it back unopened. |
    It has been opened. The pages, which are blackmail, now line a dozen nests along a public trail.
speaker for an outlying camp | Something has killed three people in {wilds}. It is thought to be
    {a_beast}, and it has stopped fearing fire. | It is, and it is maddened by an old harpoon. There
    is also a second one.
[machines] medical researcher | Take blood from twenty living specimens of {the_beast}, in {wilds}.
    | They carry a fever that is about to cross to people. {He} has already caught it, and is hiding
    the signs.
guide | {His} client went into {wilds} after {a_beast}, alone, two days ago. Help {him} get there
    before the family hears. | The client is alive, trapped and badly hurt, in the middle of their
    breeding ground.
[!few] exporter | Wants a breeding pair of {the_beast}, from {wilds}, crated for shipment. | They
    are docile until the air pressure changes. The crates will not hold them.
stockkeeper | Move a colony of {the_beast} away from {his} land in {wilds}, without killing any. |
    It can be done. They were all that kept something worse away, as {he} will learn in about a
    week.
[machines] photographer | Wants one picture of {the_beast} courting, in {wilds}. It has never been
    seen. | It takes nine nights, and is worth it. The picture will bring hunters to the spot, and
    {he} asks the crew what to do.
[!few] old hunter | Has followed one scarred {beast} through {wilds} for twenty years, and wants
    help for a last try. | {He} has had it in range a dozen times. This year a rich stranger is
    after it, and {he} means to spoil the shot.
[!few] dealer in specimens | Pays by the head for {the_beast}, from {wilds}, under a proper licence.
    | It is plain work. The licence covers twenty, and the buyer will take two hundred. There are
    about three hundred in the district.
parent | {His} child was lost in {wilds} a year ago. Someone small has been seen following
    {a_beast}. | It is a child, and thriving. It is not {his}, and {he} will insist that it is.
naturalist | Count {the_beast} in {wilds}. There seem to be fewer each year. | They are all going
    one way, steadily, and so is everything else that can move. The ground behind them has begun to
    tremble.
[!few] keeper of a menagerie | Return a hand-reared {beast} to {wilds}, and stay until it can
    manage. | It follows the crew home, twice. The third time, it leads them to an injured trapper.
[!few] officer of the peace | Bring in the {beast} that killed {other} in {wilds}. The inquest needs
    it. | The wounds were made with a trophy from somebody's wall. Any carcass will close the case,
    as the officer well knows.
trapper | Has broken a leg. Walk {his} line in {wilds} before any {beast} suffers long. | Every trap
    has been sprung with a stick, and reset on the path. The prints around them are not human.
[!few] elder | A youth must touch a living {beast} in {wilds}, to come of age. Go along, and do not
    help. | The youth is nearly blind, and has hidden it. Every witness in history has helped, and
    the elder expects it.
[machines] animal doctor | Find a sick {beast} in {wilds}, and bring it in alive. | It has been
    operated on, skilfully, and carries a transmitter. So do all the others, and they are watching
    {town}.
[!few] builder | Keep {the_beast} off a work site in {wilds} for ten days. | The site is where they
    come to die, and they will not be turned. A plan moved by a hundred metres would do, at the cost
    of {his} bonus.
camp cook | Something like {a_beast} circles {his} camp in {wilds} each night, and nobody will go
    out. | It is one, tangled in a dead surveyor's harness. The pouch holds a note, dated two days
    ago, from a second surveyor.
[!few] perfumer | Gather whatever {the_beast} leaves where it sleeps, in {wilds}. | It is worth its
    weight in silver. Whoever has handled it is followed by every one of them for miles, adoringly,
    for a month.
""")
