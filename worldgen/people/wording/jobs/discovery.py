"""What there is to do on an empty world, where a lead stands in for the patron."""

from worldgen.people.wording import deck

DISCOVERY = deck("""
# discovery
a beacon on a disused band | Someone is calling from {town}, in a code that went out of use before
    the place was abandoned. | A castaway has got the old transmitter going, and has been alone for
    two years. There were three of them at first.
a standing offer in the pilots' notices | The heirs of the last owners will pay for the deed box
    from the office at the {works}. | Two sets of heirs have made the offer. The box shows that
    neither has a claim, and who has.
fresh tracks by the landing place | Something heavy has been dragged from the {works}, within the
    month. | Salvagers have stacked the best of the {goods} for loading and gone for a bigger ship.
    They left one of their number on guard, and the food is running out.
a warm spot on the scanner | One building in {town} is still drawing power. | It is a vault of low
    berths, and fourteen are occupied. The plant will last another year, and the ship has room for
    fewer.
a letter pinned inside a door | It asks whoever comes to take a box to a family on another world,
    and promises a reward. | The family is there, and has done well from a story about the last days
    which the box disproves.
a ship on the ground | It stands near {town} with its ramp down, and is a good deal newer than the
    ruins. | Its crew went into the {works} and a door closed behind them. Two are alive. A bank
    will pay for the ship either way.
a university's bounty | A museum pays for the last year of the settlement's records, complete. | The
    final month has been cut out and hidden by the last clerk, who left clues for someone patient.
a new grave | Among the old markers at {town} is one dated last year, with flowers. | Those born
    here come back to be buried, by a pact. The last of them is here now, waiting, and knows where
    everything is.
a light in the ruins | It shows for an hour each night, in a different place. | A caretaker machine
    is still doing its rounds, and has kept the store of {goods} in perfect order. It will want to
    see a requisition.
a claim notice | A company has posted its title to {name}, good unless anyone is found living here.
    A rival pays for proof of that. | Someone is, and has taken great pains not to be found.
an unlisted satellite | It was put up lately, and watches one patch of ground near {town}. | Pirates
    bank there. The satellite has already reported the crew's arrival, to a ship nine days out.
a manifest in the port office | The last shipment of {goods} was paid for, crated and never
    collected. | The crates hold the settlers' own valuables, packed for an escape that came too
    late. Each has a name on it, and the heirs can be traced.
a warning buoy | It orders all ships away from {town}, on the authority of a government that no
    longer exists. | The danger was real and is almost over. What it guarded, a store of weapons, is
    in perfect condition.
a lifeboat on the field | It is scorched, recent and empty. Footprints lead toward the {works}. |
    Four survivors of a pirate attack are hiding there. They know where the pirate refuels, and it
    is here.
a surveyor's offer | An agency pays for fresh readings from the instruments left at {town}. | The
    readings show that whatever emptied the place is periodic, and nearly due.
a locked vault | The bank at {town} was never cleared, and its door is sound. | Another crew has
    been drilling it for a month. They are nearly through, short of food, and not inclined to share.
a garden in the ruins | One bed at {town} is under glass, weeded and bearing. | A machine tends it
    for a child who left sixty years ago. It asks the crew to deliver the crop, and has an address.
a receiver's notice | Creditors will pay for an inventory of the plant at the {works}. | It is
    sound, and could be running in a month. The creditors mean to scrap it, and some exiles would
    give all they have to know.
a voice on the landing channel | It gives the ship a berth, and welcomes each of the crew by name. |
    The port computer reads transponders, and has been alone too long. It has locked the last
    visitors' ship down, to keep them.
a row of suits | Thirty stand in a line outside {town}, facing the same way. All are empty. | They
    mark a bearing. At the end of it is the shelter where the owners went, and a door that has been
    opened from inside.
a pilgrims' subscription | The settlers' descendants will pay for the bell from the hall at {town}.
    | The names of the dead are cut inside it. One is that of their revered founder, and somebody
    else has used it since.
a mining firm's tender | Ten core samples are wanted from beneath the {works}, at a fixed price. |
    They are rich. The best seam runs under the graveyard, and the firm need only be shown nine.
a sound through the ground | Something under {town} knocks three times, every hour. | It is a pump,
    holding back a flood from a vault of records. It will fail this week, and there is time to save
    one room.
a painted wall | A mural at {town} shows the settlement's whole story, and runs on past its end. |
    The last panel is fresh, and shows the crew's ship. The painter is shy, was born here, and has
    never met anyone.
a child's map | It is tacked up in the school at {town}, and marks a treasure. | The treasure is
    marbles and a toy ship. The cave where they lie has carvings that no human made.
a scout's cache | The charts list emergency stores at {town}, and a fee for checking them. | They
    have been eaten, and paid for with a note of hand. The signer is an heir who was declared dead,
    and the date is later.
a fence | It rings the {works}, is in good repair, and leans inward. | Someone calls twice a year to
    mend it, and is overdue. There is a gap, with tracks leading out.
a second landing party | Six old people are camped at {town}, and their charter ship has not come
    back. | They were children here, and told it not to. One has changed her mind, and cannot say so
    in front of the rest.
a publisher's advance | A famous writer died at {town}, with a last book unfinished. | It is in the
    desk, complete and very bad. A neighbour's diary, next door, is a masterpiece.
a mirror on a height | Once a day it throws a spot of light on one door in {town}. | Behind it the
    last resident laid out everything that a new colony would need, with advice. It is left to
    whoever will stay.
a quarantine seal | The tape across the clinic at {town} has been cut, and neatly joined again. | A
    collector has taken one flask of six. The label on the rest gives the antidote, and the
    visitors' book gives the ship.
a lawyer's commission | One witnessed night on {name} each decade keeps a family's title alive.
    Spend it at {town}. | It is easy money. A rival's agent is there already, with good brandy and a
    clock that has been put forward.
a field of aerials | They stand beyond {town}, and all still turn to follow one empty point in the
    sky. | The settlers were listening to something, and the recorders are full. Last year it began
    to get louder.
""")
