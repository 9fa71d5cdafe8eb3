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
5
    petrol engines chug at the {works}, and evenings are spent around the radio
    propeller aircraft carry the mail and the payroll to the {works}
    the {works} keep in touch by valve radio, when the generators hold
    radio and diesel are the height of technology at the {works}
    mechanics at the {works} can rebuild any engine but have never seen a computer
6
    the {works} draw their power from a row of fission piles
    an elderly fission pile powers the {works} and one television channel
    the {works} run on fission, and their computer fills a room
    television is new, and the {works} are proud of their reactor
    fission lights the {works}, though nobody asks where the waste goes
7
    solar arrays power the {works}, and local rockets can just reach orbit
    the {works} run on solar cells and desktop computers
    satellites watch over the {works}, but a jump drive is beyond local skill
    local engineers can build small spacecraft, when the {works} can spare them
    pocket calculators and solar panels are standard at the {works}
8
    fusion powers the {works}, and the first air/rafts are status symbols
    battered air/rafts shuttle between the {works}
    a new fusion plant has doubled the output of the {works}
    the {works} have fusion power and a waiting list for air/rafts
    air/rafts do the hauling at the fusion-powered {works}
9
    laser cutters ease work at the {works}, and the jump drive is understood
    local engineers know starships, but the {works} pay better
    the {works} use the same lasers and fusion plants as a starship
    profits from the {works} have paid for a first home-grown jump drive
    apprentices at the {works} learn on lasers and old starship parts
A-B
    the {works} are largely automated, and starship parts are easy to find
    grav haulers serve the {works}, whose power plants would suit a cruiser
    computers run the {works}, leaving the best minds to design jump drives
    the {works} are thoroughly modern, with fusion power to spare
    robots do the night shift at the {works}
    holograms and hand computers are commonplace, even at the {works}
    drones tend the {works}, whose engineers trained on big starship drives
    heavy grav lifters drift over the {works} at all hours
C
    workers commute to the {works} by grav belt
    grav belts are so common that nobody builds stairs at the {works}
    the {works} run themselves, checked by inspectors in grav belts
    children get their first grav belt long before their first job at the {works}
D
    crews at the {works} wear powered suits, close cousins of battle dress
    the {works} need few hands, and local armourers can make battle dress
    one worker in a powered suit does a whole shift's labour at the {works}
E-F
    machines at the {works} repair themselves, and local drives are among the finest made
    technology is so advanced that the {works} are silent and spotless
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
    crude cannon
    wooden treadmills
3
    clockwork gadgets
    muskets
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
    orbital rockets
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
    suits of battle dress
E-F
    self-repairing machines
    colossal drives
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
    the {works} make do with {tools}, while the founders' life support runs on unexplained
    local craft stops at {tools}, so {goods} is bartered for life-support parts
    a collapse left the {works} with {tools}, and life support is kept up by ritual
    workshops can make {tools}, but life support is leased and paid for in {goods}
    a wrecked colony ship keeps everyone alive, for the {works} have only {tools}
    a vow limits the {works} to {tools}, with a grudging exception for life support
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
""")
