"""Who rules, as a noun phrase, by the form of government that a world's society has."""

from worldgen.prose.seats import digit_hands, hand, hands

# What comes between people's homes and their ruler.
RULED = hand("""
    , [under|under|under|under|under|ruled by|ruled by|governed by|answering to]
    . They [answer to|are ruled by|are governed by|take their orders from]
    . [Power|Authority] [lies with|rests with]
    . [Affairs are run by|Decisions are made by|Government is left to]
""")
# The governments that nobody lives under.
SELF_RULED = digit_hands("""
0
    , [with no government but|ungoverned except by|kept in order only by]
    . [In place of a government they have|They have no government, only]
    . [Nobody governs, and they rely on|Such order as there is comes from]
2
    , [governing themselves by|deciding things by|settling everything by]
    . [They govern themselves through|Everything is settled by|Laws are made by]
7
    , [split into|divided into]
    . [They are split into|Old quarrels divide them into|They make up]
""")
# Rival states in a single settlement.
SHARED = hand(", [which is shared by|whose wards belong to|with a quarter for each of]")
TWO_STATES = hand("two [rival|separate|sovereign] {states}, {first} and {second}")
MANY_STATES = hand("{count} [rival |separate |]{states}, [among them|such as] {first} and {second}")

RULERS = hands("""
elders
    [family elders|the heads of families|their elders' advice|the word of the old]
    * family elders with very long memories
    * the fear of what their grandmothers would say
arbitration
    [a travelling arbiter|hired arbiters|an arbiter's rulings|private arbitration]
    * an arbiter whom anyone may ignore
    * an arbiter who is paid by the loser
feuding clans
    [the threat of feud|a truce among clans|clan loyalty|the fear of vendetta]
    * a tangle of old feuds and marriages
    * a careful tally of who owes whom a death
households
    [habit and gossip|an understanding between households|good manners|family custom]
    [neighbourly pressure|the oldest resident's opinion|favours owed|common sense]
    * a shared rota of chores
    * a yearly supper for airing grievances
    * a rule against going to bed angry
    * the knowledge that nobody else is coming
company
    [the company that owns everything|a chartered company|a single corporation|a company director]
    * a company that pays in its own scrip
    * a firm that ranks its citizens by pay grade
    * a company that bills children for their schooling
absentee company
    [an absentee company's manager|a distant firm's local manager|the manager for absent owners]
    * a firm whose directors have never visited
    * a company manager who is behind on quota
receivership
    [a failed company's receiver|a bankrupt firm's creditors|the receiver of a ruined company]
    * a receiver who has put a price on everything
company post
    [a company agent|the company's resident agent|their employer's agent|the firm that hired them]
    * a company agent who is also the doctor
    * the agent of a company that may have forgotten them
    * the company agent who keeps the only store
assembly
    [open assembly|an assembly of all adults|public meetings|debate in open assembly]
    * public meetings that can last for days
    * assemblies that the loudest tend to win
referendum
    [referendum|constant ballots|a vote of all citizens|popular vote]
    * a compulsory vote on every question
    * a weekly ballot as long as a short novel
meeting
    [a show of hands|general meeting|a vote of everyone present|common vote]
    * a show of hands after dinner
    * a meeting that anyone may call by ringing a bell
    * a vote in which even the children count
founding families
    [the founding families|a few old families|the first settlers' heirs|a provost of founding stock]
    * a few founding families who marry only each other
    * the six surnames on the founders' monument
ship's officers
    [hereditary ship's officers|the first crew's heirs|a hereditary captain]
    * the hereditary officers of a ship long since scrapped
landholders
    [the great landholders|a closed circle of proprietors|the holders of the first grants]
    * a club of landholders whose seats pass by will
old hands
    [a few old hands|the earliest arrivals|those who came first|the longest-settled few]
    * the old hands who hold all the keys
    * a few old hands to whom twenty years is new
parliament
    [an elected parliament|a premier and parliament|an elected chamber|a parliamentary coalition]
    * a parliament with a majority of one
    * a coalition that has fallen twice this year
    * a parliament that sells seats in its gallery
presidency
    [an elected president|a popularly elected president|a president with a fixed term]
    * a president elected on a promise already broken
    * a president whose election is the chief sport
tribunate
    [elected tribunes|a bench of elected tribunes|tribunes chosen by district]
    * elected tribunes, any of whom can stop everything
syndicates
    [delegates elected trade by trade|the trades' elected delegates|a congress of trades]
    * a congress in which even the undertakers have a seat
mayoralty
    [an elected mayor|a part-time mayor|a mayor elected yearly|a mayor of their choosing]
    * a mayor who usually stands unopposed
    * whoever failed to refuse election as mayor
guilds
    [the technical guilds|sworn guilds of technicians|a guildmaster and the crafts]
    * guilds that have divided up every nut and bolt
engineer-barons
    [engineer-barons|a nobility of engineers|lords who hold workshops in fief]
    * engineer-barons who take their rent in service
    * barons whose titles go with the pumps
craft houses
    [the great craft houses|houses of hereditary experts|a few dynasties of artificers]
    * craft houses that guard their manuals like relics
mechanics
    [a chief mechanic|their mechanics|the few who can mend things|a mechanic and sworn apprentices]
    * a chief mechanic to whom all swear fealty
governorship
    a governor [sent from|appointed by|loyal to] {holder}
    * a governor who refers everything to {holder}
viceroyalty
    a viceroy [from|who speaks for|installed by] {holder}
    * a viceroy who is homesick for {holder}
trusteeship
    a trustee [named by|acting for|from] {holder}
    * a trustee who sends the profits to {holder}
military rule
    [an offworld garrison|a military governor|an army of occupation|a military command]
    [an occupying force|a garrison's commander|military courts]
    * a military governor whose emergency never ends
    * a military occupation that has outlived its war
    * a garrison still waiting to be relieved
offworld rule
    [an administrator from offworld|the agent of a distant power|an offworld appointee]
    * offworld rulers who send orders but never visit
civil service
    [a professional civil service|career officials|officials chosen by examination]
    * a civil service with a famously hard examination
    * career officials who are slow but honest
rival departments
    [rival departments|competing ministries|several jealous ministries|feuding civil servants]
    * ministries that correspond only through lawyers
faceless bureaus
    [a faceless administration|anonymous bureaus|officials who are never seen|nameless officials]
    * officials who have numbers for names
    * bureaus that take petitions only through a slot
overgrown bureaus
    [an overgrown bureaucracy|layer upon layer of bureaus|a vast and slow administration]
    * an administration still working through last decade's forms
    * a bureaucracy that has mislaid its own head
leftover bureaus
    [a larger colony's leftover offices|the remains of a bureaucracy|an outsized bureaucracy]
    * a shrunken colony's ministries, several to each clerk
war hero
    [a war hero turned dictator|a beloved marshal|the marshal who once saved them]
    * a marshal whose portrait hangs in every kitchen
autocracy
    [an adored autocrat|a popular autarch|a well-loved absolute ruler]
    * an autocrat who walks the streets unguarded
    * a beloved autocrat with no heir
founder
    [the settlement's founder|a revered founder|the founder who led them here]
    * a spellbinding founder whom nobody contradicts
dictator's heir
    [a great dictator's unloved heir|a dictator's lesser successor|an uninspiring protector]
    * a grey successor who hides behind a famous name
regency
    [an unpopular regent|a regent for an unseen heir|a long-running regency]
    * a regent whose name few can remember
caretaker
    [a caretaker president|a permanent provisional government|an unelected acting president]
    * a caretaker who has outstayed every promise
founder's deputy
    [the late founder's deputy|a dead founder's second in command]
    * a deputy whom nobody cares to replace
revolutionaries
    [the veterans of a revolution|still-popular revolutionaries|a revolution's old comrades]
    * old revolutionaries who still sleep in their boots
junta
    [a popular junta|a few admired officers|a commodore's junta]
    * a junta that is cheered in the street
reformers
    [a circle of celebrated reformers|a few popular reformers|a reforming consul's circle]
    * reformers who have lately improved the alphabet
first landers
    [the admired first landers|the survivors of the first landing]
    * the few who got everyone through the first year
priesthood
    [a priesthood|the clergy|a hierarch and priests|an established church]
    * a priesthood that treats dissent as heresy
    * clergy who tithe every cargo
oracles
    [an order of augurs|priests who read omens|a college of oracles]
    * augurs who can close a market with one bad omen
prophet
    [a living prophet|an infallible prophet|a much-quoted prophet]
    * a prophet whose dreams become statute
divine monarchy
    [a divine monarch|a sovereign worshipped as a god]
retreat
    [their preacher|the head of their religious retreat|the preacher who led them here]
committee
    [an all-powerful committee|a committee that plans every life]
    * a committee that assigns every job and marriage
inner party
    [a secretive inner party|the inner circle of one party]
    * an inner party that rewrites history each year
clique
    [a watchful clique|a clique that controls the stores]
unclassified
    [a regime that fits no category|institutions that baffle outsiders]
""")
