"""One detail to remember a world by. All are striking, so many a world gets none.

None names a law or a ruler, since it must be true whatever those are.
"""

from worldgen.prose.seats import digit_hands, hands

# By population.
LIFE = digit_hands("""
1-3
    * Everyone turns out to watch a ship land, and pretends to have been passing
    * A visitor's name is known everywhere within the hour
    * They have all heard each other's stories, and will pay for new ones
    * Two of the families have not spoken in years, which takes planning
    * The one guest room is also where the {goods} is kept
    * Any newcomer who can sing will be asked to stay
    * The doctor is self-taught and improving
    * They keep the calendar of a world that none of them has seen
    * Mail is read aloud, whoever it is for
    * There is a standing offer of a house to any teacher
    * A birth is a public holiday
    * Most of the furniture began as packing cases
    * Debts are chalked on a wall and settled once a year
    * They have one book of fiction, and strong views on it
    * Meals are taken together, and absence is noticed
    * The young talk of leaving and the old of having meant to
    * Everyone holds three jobs and a grudge
    * A ship's cook can name any price for a new recipe
    * The graveyard is laid out for a far larger town
    * They ask after the wars of thirty years ago
    * Everyone goes by a nickname, and visitors soon have one
    * Departing crews are handed a shopping list
    * The place has its own accent, traceable to one founder
    * No two households keep the same time, and it has never mattered
    * A stranger's coat will be admired until it is offered
    * The same six tunes are played at weddings and funerals
    * Several residents are plainly living under new names
    * They count heads every evening, visitors included
    * Arguments are adjourned while a ship is in
    * The children have a language that the adults cannot follow
4-6
    * Everyone is somebody's cousin, and bargains accordingly
    * The year's great event is a race that no outsider has finished
    * Prices are quoted in {goods} as often as in credits
    * Families are ranked by which ship they came on
    * The name of every visitor is given out with the local news
    * Half the place supports one ball team, and does not marry the other half
    * A grand hotel stands ready for a boom that is still expected
    * The cooking is famous, though not for being good
    * Those who leave to make their fortunes send home for the pickles
    * A monument honours the founder, who tried twice to leave
    * Business stops for two hours at midday, and for any funeral
    * Every household claims to have the original landing flag
    * Offworld fashions arrive ten years late and are worn with conviction
    * The best families are those that smell least of the {works}
    * Street names commemorate a quarrel that nobody can now explain
    * Amateur theatre is taken very seriously
    * A bell is rung for each ship that arrives, and twice when it leaves
    * Children are taught that the place is much better known than it is
    * Doors are painted to show the trade of those within
    * Retired spacers settle here, and correct each other's stories
    * Nothing is thrown away, and most things have been something else
    * A visitor is assumed to be a buyer of {goods} until proved otherwise
    * The anthem has nineteen verses, mostly about {goods}
    * Weddings are saved up and held all on one day
    * Directions are given by where things used to be
    * There are two dialects, each thought comic by the other
    * Every child can tell good {goods} from bad at a glance
    * The museum has one room, and a guide who will not be hurried
    * People bet on the arrival of ships, and resent early ones
    * It is thought rude to ask what anyone's grandparents did
7+
    * Most people have never met an offworlder, and do not feel the lack
    * Addresses run to seven lines
    * Queueing is a profession, with its own examinations
    * There are districts whose speech the next district cannot follow
    * Quiet is sold by the hour
    * Fashions change so fast that a crew can be in and out of style in one visit
    * Each census is finished just in time for the next
    * Beds are let in three shifts
    * The dead are given ten years' lease of a grave
    * Whole neighbourhoods live on what others throw out
    * A sporting final can halt the {works} for days
    * Local maps put {name} at the centre and leave out most other worlds
    * Somewhere it is always a festival, and the traffic shows it
    * The oldest streets lie several storeys below the present ones
    * A famous person here is unknown ten streets away
    * Children wear their addresses on bracelets
    * There are said to be people who have never been alone in a room
    * The colleges export their graduates and keep the arguments
    * Guides wait for new arrivals, and are worth the money
    * Every kind of food is sold in the street, most of it on a stick
    * Quarrels over a shared wall are handed down for generations
    * Rush hour has its own songs
    * Genealogists will find anyone a founder, for a fee
    * The rich are known by how much empty floor they own
    * Pickpockets specialise by district and by pocket
    * Everyone is in a hurry, and late
""")

# By where people live.
SURROUNDINGS = hands("""
sealed
    * Children learn to check a seal before they learn to count
    * A window is the mark of wealth, whatever it looks out on
    * People sleep badly anywhere that the fans cannot be heard
    * The one tree has a name and visiting hours
    * Leaving a door open is the worst thing that can be said of anyone
    * Every corridor has its own smell, and locals steer by them
    * Ceilings are painted with skies, none of them accurate
    * Visitors are shown the air plant as others are shown a cathedral
    * Whistling is disliked, since it sounds like a leak
    * Many residents have not been outside in years, and see no reason to go
    * Suits are handed down, with the names of past wearers inside
    * Morning is whenever the lights are turned up
    * Every room has a pot of patching paste by the door
    * The same air has been breathed for so long that it is spoken of as family
    * Pets are small, quiet and counted in the air budget
    * Lovers go walking in the storage tunnels
    * Picnics are known from songs, and thought to be exaggerated
    * The walls are worn smooth at the height of a trailing hand
belt
    * Neighbours are whoever happens to be drifting past this year
    * Locals point with their feet and sleep on any wall
    * Everything that anyone owns has a string tied to it
    * Those born here think of planets as holes to be stuck in
    * People introduce themselves by their rock
    * Distances are given in days of air
    * Drinks come in bulbs, and toasts are thrown
    * Children are kept on tethers until they are seven
    * The dead are given a gentle push towards the sun
    * Newcomers are known by their bruises
    * Nobody agrees which way is up, and it is bad manners to insist
    * Maps are sold with a date on them, like milk
cold
    * Guests get the seat nearest the stove, and are judged by how long they keep it
    * Doors are never locked against anyone on foot
    * Ropes run between the houses for days when nothing can be seen
    * Friends greet each other by checking for frostbite
    * Food is stored by leaving it outside
    * The baths are where all business is done
    * People know one another by their hats
    * Everything is drunk hot, the beer included
    * One fire is said to have been kept in since the first landing
    * The public statues are carved from ice
dry
    * Water is offered to a guest before names are, and noted
    * Dust gets into the bread, the beds and the language
    * A fountain is kept for great occasions
    * Every cistern has an owner, a history and an enemy
    * Washing is done with sand, and works better than expected
    * Travellers tell someone where they are going, always
    * A potted plant is a serious present
wet
    * Children swim before they walk
    * Appointments are made by the tide
    * Whatever can rot or rust is painted weekly
    * Locals walk with a roll, and distrust a floor that keeps still
    * A jar of good soil makes a handsome gift
    * Everyone owns a boat, and is rude about the neighbours'
    * There are forty words for waves and one for hill
green
    * The native weeds are winning, slowly
    * Something in the hills calls all night, and locals no longer hear it
    * Imported bees have gone wild and grown opinionated
    * Boots are shaken out before they are put on
    * Every house has a garden, and every garden a fence with tooth marks
    * The local fruit is delicious on the third attempt
    * Roads follow the tracks of some animal that liked a view
    * One native beast has been tamed, or has decided to stay
    * The founders' crops have escaped and line every road
    * Weather is the chief subject of talk, and of wagers
""")
