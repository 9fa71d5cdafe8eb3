"""What a world can make, and why it survives where that is not enough."""

from worldgen.prose.wording import digit_table, pool

TECHNOLOGY = digit_table("""
0
    stone and bone serve at the {works}, and a steel knife buys almost anything
    tools at the {works} are chipped from stone, and history is sung
    nobody at the {works} can make anything finer than a flint blade
1
    smiths hammer out swords, and tools for the {works}
    the {works} run on muscle and bronze, and news travels by word of mouth
    scribes tally the output of the {works}, where iron is the latest marvel
2
    crude cannon guard the {works}, and printing is a novelty
    treadmills turn at the {works}, and gunpowder is a trade secret
    wooden gears creak at the {works}, where a wristwatch draws a crowd
3
    clockwork and canvas serve the {works}, and the daring go up in balloons
    the {works} are lit by oil lamps and guarded with muskets
    semaphore masts link the {works}, where the steam engine is only a drawing
    every tool at the {works} is craft-made, so no two screws match
4
    steam engines thump day and night at the {works}
    the {works} run on steam, and the telephone operator knows everything
    steam whistles call the shifts at the {works}
    telegraph wires link the {works}, where a boiler bursts about once a year
    ledgers at the {works} are typed by gaslight, and steam does the heavy work
5
    petrol engines chug at the {works}, and evenings are spent around the radio
    propeller aircraft carry the mail and the payroll to the {works}
    the {works} keep in touch by valve radio, when the generators hold
    radio and diesel are the height of technology at the {works}
    mechanics at the {works} can rebuild any engine but have never seen a computer
    diesels drive the {works}, and news of other worlds comes by newsreel
6
    the {works} draw their power from a row of fission piles
    an elderly fission pile powers the {works} and one television channel
    the {works} run on fission, and the computer that does the accounts fills a room
    television is new, and school parties tour the reactor that powers the {works}
    fission lights the {works}, though nobody asks where the waste goes
    helicopters visit the {works}, and the atom is the wonder of the age
    punched cards and fission power keep the {works} going
7
    solar arrays power the {works}, and local rockets can just reach orbit
    the {works} run on solar cells and desktop computers
    satellites watch over the {works}, but a jump drive is beyond local skill
    local engineers can build small spacecraft, when the {works} can spare them
    pocket calculators and solar panels are standard at the {works}
    the {works} are getting their first computers, and a home-built rocket is front-page news
    hovercraft and solar power serve the {works}, but fusion is always ten years off
    microchips have reached the {works}, though gravity control has not
8
    fusion powers the {works}, and the first air/rafts are status symbols
    battered air/rafts shuttle between the {works}
    a new fusion plant has doubled the output of the {works}
    the {works} have fusion power and a waiting list for air/rafts
    air/rafts do the hauling at the fusion-powered {works}
    the {works} have just switched to fusion, and the old reactors are for sale
    overseers tour the {works} by air/raft, while everyone else rides on wheels
    cheap fusion runs the {works}, but every jump drive is imported
9
    laser cutters ease work at the {works}, and the jump drive is understood
    local engineers know starships, but the {works} pay better
    the lasers and fusion plants at the {works} would not disgrace a starship
    profits from the {works} have paid for a first home-grown jump drive
    apprentices at the {works} learn on lasers and old starship parts
    fusion is old news at the {works}, where the guards carry laser rifles
    machine shops at the {works} can turn out parts for a small jump drive
    air/rafts are as common as barrows at the {works}
A-B
    the {works} are largely automated, and starship parts are easy to find
    grav haulers serve the {works}, and fusion power is too cheap to meter
    computers run the {works}, leaving the best minds to design jump drives
    the {works} are thoroughly modern, with fusion power to spare
    robots do the night shift at the {works}
    holograms and hand computers are commonplace, even at the {works}
    drones tend the {works}, and any mechanic can strip down a jump drive
    heavy grav lifters drift over the {works} at all hours
    one operator runs the {works} from a holographic desk
    the wheel is a curiosity at the {works}, where everything floats on grav plates
    computers at the {works} answer back in plain speech
C
    workers commute to the {works} by grav belt
    grav belts are so common that nobody builds stairs at the {works}
    the {works} run themselves, checked by inspectors in grav belts
    children get their first grav belt long before their first job at the {works}
    the {works} are managed from floating offices, reached by grav belt
    a grav belt is issued with the overalls at the {works}
D
    crews at the {works} wear powered suits, close cousins of battle dress
    the {works} need few hands, and local armourers can make battle dress
    one worker in a powered suit does a whole shift's labour at the {works}
    the {works} are run by a few specialists in suits that could lift a truck
E-F
    machines at the {works} repair themselves, and local drives are among the finest made
    technology is so advanced that the {works} need a visit only once a year
    spies come to study the {works}, whose power plants could drive the largest ships
G
    matter transporters empty the {works} without a vehicle in sight
    people step to the {works} and back by matter transport
H
    artificial minds manage the {works} on antimatter power
    the {works} run on antimatter and have opinions of their own
J+
    the {works} operate on principles that no visitor can follow
    what happens at the {works} looks, to outsiders, like magic
""")

# Things, in the plural, that mark a tech level.
TOOLS = digit_table("""
0
    stone tools
    flint blades
1
    bronze tools
    simple forges
2
    hand presses
    wooden treadmills
3
    clockwork gadgets
    hand looms
4
    steam engines
    crank telephones
5
    valve radios
    diesel engines
6
    fission piles
    room-sized computers
7
    solar arrays
    desktop computers
8
    air/rafts
    fusion plants
9
    fusion torches
    laser cutters
A-B
    grav haulers
    starship-grade reactors
C
    grav belts
    grav-borne robots
D
    powered suits
    armoured exoskeletons
E-F
    self-repairing machines
    palm-sized reactors
G
    matter transporters
H
    antimatter cells
    thinking machines
J+
    incomprehensible devices
""")

# Too little technology to stay alive on.
INHERITED_SHELTER = pool("""
    the {works} make do with {tools}, and nobody understands the founders' life support
    local craft stops at {tools}, so {goods} is bartered for life-support parts
    a collapse set local skill back to {tools}, and life support is kept up by ritual
    local workshops can manage {tools}, but life support is leased and paid for in {goods}
    the {works} have only {tools}, so life support comes from the old colony ship
    a vow limits the {works} to {tools}, with a grudging exception for life support
""")
FAILING_LIFE_SUPPORT = pool("""
    life support is failing, since local skill stops at {tools}
    the {works} have only {tools}, and the life support that nobody can repair is failing
    local craft stops at {tools}, so life support is failing faster than {goods} can pay for parts
""")
INHERITED_MASKS = pool("""
    the {works} have only {tools}, so breathing gear is handed down like jewellery
    local craft stops at {tools}, and breathing gear is bought with {goods}
    with nothing better than {tools} at the {works}, the founders' breathing gear is priceless
""")
# Too much technology for so few to make.
IMPORTED = pool("""
    the {tools} at the {works} were all shipped in, and spares take months
    a rich backer has equipped the {works} with {tools}
    so few could never build the {tools} that came with the {works}
    the {works} double as a testing ground for an offworld maker of {tools}
    the {works} are mortgaged to pay for imported {tools}
    {tools} salvaged from a freighter keep the {works} going
    one overworked technician nurses the imported {tools} at the {works}
    a relief agency once dropped off {tools}, which now serve the {works}
    the {works} rely on leased {tools} that nobody is allowed to open
""")
