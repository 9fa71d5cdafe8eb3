"""Trips to an empty body of the system."""

from worldgen.people.wording import deck

SALVAGE = deck("""
# salvage
salvage dealer | Has bought the rights to a hulk that drifts near {body}. Put a beacon on it. | One
    low berth is still running. Its occupant owns the ship, which voids the rights, and {he} knows
    it.
[!few] insurance agent | A freighter was reported lost with all cargo near {body}. Find enough of it
    to prove that. | It is parked there, whole, being repainted. The crew doing it would like a way
    out of the scheme.
astronomer | Something near {body} flashes every nineteen hours. {He} would like to know what. | It
    is a tumbling lifeboat, decades old. The log names the officer who launched it half empty, now
    an admiral.
old spacer | Left a cache near {body} thirty years ago, and still has the figures. | It has been
    found, emptied and refilled by someone who uses it monthly.
keeper of the charts | Replace the cells in the warning beacon near {body}. It is routine. | The
    cells are fine. It was switched off by hand, and the wreckers are waiting nearby for a customer.
bereaved sibling | Take {him} to {body}, where {his} brother's boat was lost, to leave a wreath. |
    {He} has brought instruments, and will find the marks of gunfire. The report was signed by
    someone now very senior here.
prospector | Wants a quiet trip to {body} and back, with no flight plan filed. | {He} is going to
    salt a claim. While doing it {he} makes a real find, which nobody will believe.
[!few] shipping agent | A cargo pod was let go near {body} in an emergency. Fetch it before its
    orbit decays. | The emergency was inside the pod, and has had three weeks to grow.
retired scout | A probe that {he} left near {body} should be full of data by now. Collect it. | It
    has logged a ship arriving every five weeks, and meeting a boat from {name}.
[!few] port official | A ship came out of jump near {body} and has not answered since. Board it, and
    bring it in if it will fly. | The crew are dead of something in the air plant. One passenger is
    alive in a suit, and is the one who put it there.
naval pensioner | Knows where a fighter was lost, near {body}, with its weapons aboard. {He} wants
    only the pilot's remains. | {He} is sincere. The wreck's missiles are live, and its computer
    still thinks that there is a war.
[!few] mine owner | An ore barge has broken loose near {body}, and will be beyond reach in four
    days. | It was cut loose to hide a shortfall. Two of its crew are still aboard, and were meant
    to be.
ship's captain | Had to dump {his} cargo near {body} to outrun a pirate. Help {him} find it before
    the pirate does. | The pirate was a customs cutter.
[!few] shipping agent | Tow in an empty fuel tank that is drifting near {body}, at the standard
    rate. | A family has made a home of it, with a garden. They have nowhere else, and can pay in
    very good information.
historian | The ship that brought the first settlers was left near {body}. {He} wants its name
    plate. | It has twice as many berths as there were settlers. The other half were never opened,
    and some still show green.
radio amateur | A voice near {body} has been counting down for eleven years. It will reach nought on
    the ninth day from now. | It is a lifeboat's estimate of its own power. There is one sleeper
    aboard, and a notice of plague on the hatch.
[!few] claims adjuster | Photograph a wreck near {body}, from all sides, and touch nothing. | Its
    strongroom is lying open, and full. {He} knows to the credit what is there, and is hiring for a
    larger job.
old racer | {His} sailing yacht was abandoned near {body}, and its orbit brings it close this month.
    | The sail is still set, forty kilometres of it. A rival's shot is lodged in the helm, and the
    rival has since been a good friend.
[!few] postal agent | A mail canister went astray near {body}, thirty years ago. There is a standing
    reward. | It holds a pardon, a proposal and a will. Delivering them will upset three settled
    lives, and all three people will pay.
prospector | Something near {body} returns a radar echo a second too late. {He} wants company. | It
    is a black sphere, older than any people, that gives back whatever it is sent, a little
    improved. It cannot be moved.
[!few] parts dealer | Strip the drives from a hulk near {body}. {He} has clear title. | So has the
    crew already at work on it. Both deeds came from one swindler, and it would take both ships to
    catch him.
pilot's child | A suit beacon has been heard near {body}. It has the number of {his} mother, lost
    twenty years ago. | The suit is tethered to a find that would have made her rich. Her last
    message asks that it be left alone, and says why.
[!few] navigation officer | Clear six old mines from the lane near {body}. {He} has the disarming
    codes. | The codes work on five. The sixth is new, and was laid for a ship that is due in two
    days.
monk | Take supplies to a hermit who lives in a dead ship near {body}. | The hermit has died. The
    log, kept to the last, lists every ship that met another there, and someone is coming for it.
[!few] bank's agent | A liner's boat was seen near {body} with its cabin lights on. The liner was
    lost years ago. | It is warm, clean and empty, and the meal on the table is fresh. Its autopilot
    is asking leave to return to the ship.
ice hauler | Lost a month's load near {body} when a cable parted. Help to catch it, for a share. |
    It is simple work. The cable was rotten, as are all that {he} can afford, and {his} children
    ride on the load.
naturalist | Pilots say that something near {body} follows ships. {He} wants to be followed. | It is
    a flock of old repair drones, which have been building more. They mend whatever they catch, to
    their own pattern.
""")
