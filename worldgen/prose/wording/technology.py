"""What a world lives by, what it can make, and why it survives where that is not enough.

Editions differ on when steam, air/rafts and matter transport arrive, so a wording claims only what
is true in all of them. From level 6 it must also suit a world with no air.
"""

from worldgen.prose.seats import digit_hands, hand, hands
from worldgen.prose.wording import digit_table

# By population. {works} is a plural and {goods} a mass noun.
WORK = digit_hands("""
1-3
    [Nearly everyone|Almost every adult|Whoever is able] works [at|for] the {works}
    The {works} [are the only employer|pay for everything|are why anyone came|keep them all fed]
    [They live by|The settlement depends on|Life revolves around|All hands work at] the {works}
    Sales of {goods} [pay the bills|are their whole living|keep the place going]
    [They turn out|They produce|They get by on] [a little|small lots of] {goods}
    [All that they have to sell is|The only export is] {goods}
4-6
    The {works} [are the chief employer|provide most jobs|set the pace of life|bring in the money]
    [Most families live by|The economy rests on|Most wages come from|The work is at] the {works}
    [The mainstay is|The main export is|Imports are paid for with|The chief product is] {goods}
    [The place is known for|Most people make a living from|Fortunes are made in] {goods}
    [Prosperity|Every budget] [rises and falls with|hangs on] the price of {goods}
7+
    The {works} [employ millions|never close|dominate the economy|are the largest industry]
    [The wealth comes from|Whole districts serve|Millions work at|The economy turns on] the {works}
    [The great industry is|The leading product is] {goods}
    [Millions are employed in|Everything else leans on] the {goods} trade
    [The world is famous for|The economy is built on|The great fortunes come from] {goods}
""")

TECHNOLOGY = digit_hands("""
0
    tools are [chipped from stone|of stone and bone|made without metal]
    [nobody can work metal|fire is the height of technology]
    * a steel knife will buy almost anything
    * history is sung because nobody can write it
1
    [smiths|simple forges] make [every tool|the best tools there are]
    [muscle|hand labour] and [bronze|iron] do [all the work|everything]
    * news travels no faster than a runner
    * iron is the latest marvel
2
    [printing|gunpowder|the telescope] is [a novelty|the latest invention|still new]
    [treadmills|wooden gears|windlasses] do the heavy work
    * a wristwatch draws a crowd
    * gunpowder is a trade secret
3
    [clockwork|cast iron|the musket] is the [height of technology|pride of local craft]
    [work goes on|accounts are kept|nights are spent] by [oil lamp|candlelight]
    machinery is [simple and hand-built|crude but sturdy|made of wood and iron]
    * no two screws on the world are alike
4
    [steam engines do|steam does] [the heavy work|the hauling|most of the labour]
    [the telephone|electric light|the motor] is [a novelty|still new|the latest thing]
    [news|business] [goes|travels] by [telegraph|wire]
    * the telephone operator knows everything
    * a boiler bursts about once a year
    * shifts are called by steam whistle
5
    [diesels|petrol engines|electric motors] do the [heavy work|hauling]
    [news comes|people keep in touch|orders go out] by [valve radio|wireless]
    [radio is|aircraft are] the [height of technology|pride of local engineers]
    * evenings are spent around the radio
    * mechanics can rebuild any engine but have never seen a computer
    * other worlds are known chiefly from newsreels
6
    [energy comes from|the lights run on|everything runs on] [fission|fission piles|an old reactor]
    [television|atomic power|the transistor] is [new|the latest wonder|still a novelty]
    [accounts|records] are kept on [punched cards|reels of tape]
    * the computer that does the accounts fills a room
    * school parties are taken to see the reactor
    * nobody asks where the reactor's waste goes
    * everyone watches the one television channel
7
    [solar panels|desktop computers|microchips|satellite links] are [common|in general use|standard]
    local [rockets|spacecraft] [can just reach orbit|seldom go far|are small and slow]
    [offices|workshops] are getting their first [computers|robot arms]
    * a home-built rocket is front-page news
    * fusion is always ten years off
    * every desk has a computer and a manual for it
8
    [fusion power|the first fusion plant] [is new|has just arrived|is a recent boast]
    [energy comes from|the lights run on|the machinery runs on] [fusion|early fusion plants]
    local [engineers|workshops] [cannot yet|hope one day to] [build|copy] [jump drives|starships]
    * the old fission reactors are for sale
    * people still point out the fusion plant to visitors
    * anything with a jump drive draws engineers to stare
9
    [air/rafts|grav sleds|laser tools] are [common|everyday things|in general use|nothing special]
    local [engineers|technicians] [understand|have mastered|can copy] the jump drive
    [air/rafts|grav sleds] [do the hauling|carry the loads|have replaced trucks]
    * air/rafts are as common as barrows
    * apprentices learn their trade on old starship parts
    * the first home-made jump drive is on the banknotes
A-B
    [robots|drones|grav haulers|automatic machines] do [the heavy work|the dull jobs|most labour]
    [holograms|hand computers|grav vehicles|talking computers] are [commonplace|everywhere|cheap]
    [starship parts|drive components] are [easy to find|stock items]
    [fusion power is|grav transport is] taken for granted
    * the wheel is becoming a curiosity
    * fusion power is too cheap to meter
    * the computers answer back
    * robots work the night shift and are blamed for everything
C
    [grav belts|household robots|floating offices] are [commonplace|everyday things|unremarkable]
    [people commute|inspectors make their rounds|errands are run] by grav belt
    * grav belts are so common that nobody builds stairs
    * a grav belt is issued with the overalls
    * children are given a grav belt before they are given a key
D
    [powered suits|exoskeletons|skilled robots] [do the heavy work|are everywhere|are common]
    local [armourers|workshops] [can make|could turn out] battle dress
    * one worker in a powered suit does a whole shift's labour
E-F
    [machines|buildings|tools] [repair themselves|need no tending|seldom need a human hand]
    local [drives|reactors|computers] are among the [finest|best] made
    * spies come to study what is thrown away
    * a visiting starship is admired as an antique
G+
    [local science|the technology|the machinery] [baffles|astonishes] [visitors|offworld experts]
    * the simplest appliance looks like magic
""")

# Things, in the plural, that mark a tech level.
TOOLS = digit_table("""
0
    stone tools
    flint blades
    bone needles
1
    bronze tools
    simple forges
    iron tools
2
    hand presses
    treadmills
    crude pumps
3
    clockwork gadgets
    iron castings
    simple lathes
4
    steam engines
    crank telephones
    dynamos
5
    valve radios
    diesel engines
    electric motors
6
    fission piles
    tape-fed computers
    transistor radios
7
    solar arrays
    desktop computers
    fuel cells
8
    fusion plants
    survey drones
    laser drills
9
    fusion torches
    air/rafts
    laser cutters
A-B
    grav haulers
    work robots
    compact reactors
C
    grav belts
    grav-borne robots
D
    powered suits
    exoskeletons
E-F
    self-repairing machines
    palm-sized reactors
G+
    incomprehensible devices
    machines without moving parts
""")

# Too little technology to stay alive on. A sentence is a limit and its consequence.
LIMITS = hand("""
    Local [skill|craft|industry] [stops at|runs only to|gets no further than] {tools}
    [Workshops|Local hands] can manage nothing [beyond|better than] {tools}
    [Nobody can build|No one here makes] anything [finer than|beyond] {tools}
""")
CONSEQUENCES = hands("""
shelter
    so life support is [leased|imported|bought in] [at a ruinous price|on credit|from offworld]
    so [every spare credit goes on|the profits go on|traders bring in] life-support parts
    but the [founders'|first colony's|old ship's] life support [still runs|has held so far]
    so the [inherited|antique] life support is [tended|nursed|patched up] with care
    so [outsiders|visiting engineers] [service|maintain] the life support
    * so life support is kept up by ritual
    * and nobody understands the life support, or dares to dust it
    * so the life support's manual is learned by heart, like scripture
    * and children are taught never to touch the life support
failing
    [and|so] life support is [failing|slowly failing|visibly failing|failing year by year]
    so the failing life support [cannot be repaired|is past mending|goes unrepaired]
    [and|so] [nobody can stop|nothing keeps] the life support from failing
    [and|so] [there are no parts for|no one can save] the failing life support
    * and life support is failing one corridor at a time
    * so everyone listens, all the time, to the failing life support
masks
    so breathing gear is [imported|bought from traders|scarce and costly|inherited]
    so [the founders'|old|offworld] breathing gear is [priceless|carefully patched]
    * so breathing gear is handed down like jewellery
""")
# Too much technology for so few to make.
IMPORTED = hand("""
    [their|the] {tools} [were shipped in|are all imported|came from offworld|are leased]
    [a rich backer|a relief agency|an offworld buyer] [supplied|sent|paid for] the {tools}
    [imported|second-hand|borrowed] {tools} [make up for|stand in for] the missing hands
    * spares for the {tools} take months to come
    * one overworked technician nurses the imported {tools}
    * nobody is allowed to open the leased {tools}
    * their {tools} were salvaged from a freighter
    * an offworld maker uses the place to test its {tools}
    * everything is mortgaged to pay for imported {tools}
""")
