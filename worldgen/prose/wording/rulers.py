"""Government and law. A ruler is a noun phrase, and a law is a clause."""

from worldgen.prose.wording import digit_table, pool

LIVING_RULED = (
    ", under {ruler}",
    ", under {ruler}",
    ", ruled by {ruler}",
    ", answering to {ruler}",
)
# The governments that nobody lives under.
LIVING_FREE = {
    0: (", with no government but {ruler}", ", ungoverned except by {ruler}"),
    2: (", governed by {ruler}", ", deciding things by {ruler}"),
    7: (", split into {ruler}", ", divided into {ruler}"),
}
RULED_BY = pool("""
    they answer to {ruler}
    authority rests with {ruler}
    decisions are left to {ruler}
    power lies with {ruler}
    the last word belongs to {ruler}
    they are subject to {ruler}
""")
SELF_RULED = digit_table("""
0
    with no government, they rely on {ruler}
    they have no government, only {ruler}
    in place of a government they have {ruler}
2
    they govern themselves through {ruler}
    everything is settled by {ruler}
7
    they are split into {ruler}
    old quarrels divide them into {ruler}
""")

RULERS = digit_table("""
0
    family elders with long memories
    the heads of households
    a web of favours owed
    a tangle of old feuds and marriages
    a travelling arbiter whom anyone may ignore
    the fear of being shunned
    the judgement of whoever is oldest
    a code of hospitality that nobody dares break
1
    a company that pays in its own scrip
    a corporation that owns every roof
    a chartered firm whose directors have never visited
    a company manager who is behind on quota
    a company that bills children for their schooling
    a company that is about to be sold
    a firm that ranks its citizens by pay grade
    the receivers of a bankrupt corporation
2
    an assembly in which every adult votes on everything
    a weekly ballot of all citizens
    public meetings that can last for days
    a compulsory vote on every question
    a popular vote on even the smallest matter
    a nightly poll that every household answers
    open assemblies where the loudest tend to win
3
    the descendants of the first ship's officers
    a council that fills its own vacancies
    a few founding families who marry only each other
    a closed circle of leaseholders
    a club whose seats pass by will
    an old guard that chooses its own heirs
    seven houses that take the chair in turn
    a secretive lodge of the well-born
    the holders of the original land grants
    a board of elders that nobody elected
4
    an elected assembly with a majority of one
    a parliament that is always near an election
    delegates elected trade by trade
    an elected council known for its open accounts
    an elected senate that sells seats in its gallery
    an elected chamber split between two bitter parties
    a president elected on a promise already broken
    elected tribunes who may serve only once
    a coalition that has fallen twice this year
    a congress whose elections are the chief sport
5
    engineer-barons who hold workshops in fief
    guilds of technicians bound by oaths of fealty
    hereditary experts, each sworn to a greater one
    a nobility whose titles go with technical posts
    master artificers who take their rent in service
    technician-lords who guard their manuals like relics
    a chief engineer with a court of sworn specialists
    great houses that each hold one craft in fief
8
    a civil service with a famously hard examination
    career officials who are slow but honest
    ministries that bury their best people in files
    a professional civil service that cannot be hurried
    rival departments of expert officials
    a civil service that promotes strictly on merit
    permanent secretaries who outlast every crisis
    agencies staffed by the top of each school year
9
    a bureaucracy whose officials have numbers for names
    bureaus that take petitions only through a slot
    a faceless administration that hears no appeals
    officials whom no citizen has ever met
    an administration still working through last decade's forms
    an office that sends every petitioner the same reply
    a bureaucracy that has mislaid its own head
A
    an adored dictator whose portrait hangs in every kitchen
    a war hero made dictator by acclaim
    a beloved but heirless autocrat
    a dictator whose speeches draw willing crowds
    a dictator who walks the streets unguarded
    a young autocrat who can do no wrong
B
    the unloved heir of a great dictator
    a grey successor hiding behind the founder's name
    a leader obeyed in public but mocked in private
    a caretaker president who has outstayed every promise
    a regent whose name few can remember
    a joyless strongman who inherited the job
C
    the still-popular veterans of a revolution
    a junta whose members are cheered in the street
    a small party of celebrated reformers
    a glamorous clique that the public adores
    a circle of famous explorers who seized power to applause
D
    a priesthood that treats dissent as heresy
    a holy order that acts only on omens
    a church whose fast days stop all trade
    clergy who tithe every cargo
E
    a prophet whose dreams become statute
    one infallible high priest
    a monarch worshipped as a living god
F
    a committee that assigns every job and marriage
    an inner party that rewrites history each year
    a secret directorate with an informer in every home
G+
    a regime that fits no survey category
    institutions that no outsider has managed to explain
""")
# Where there are fewer than a thousand to rule.
SMALL_RULERS = digit_table("""
0
    a shared chore rota
    an understanding between families
    a yearly supper for airing grievances
    habit and gossip
    the oldest resident's opinion
    a rule against going to bed angry
1
    a company foreman who is also the doctor
    the firm that holds all their contracts
    a company that may have forgotten them
    the company agent who keeps the only store
2
    a show of hands after dinner
    a meeting that anyone may call by ringing a bell
    a common vote in which even children count
3
    the one family that holds the keys
    three founders who pick their own successors
    a few old hands who admit no newcomers
4
    an elected mayor who usually stands unopposed
    a council elected from whoever fails to refuse
    three elected delegates who seldom agree
5
    a chief mechanic to whom all swear fealty
    the few lordly technicians who can mend things
    a hereditary engineer and sworn apprentices
8-9
    a bureaucracy meant for a colony that never came
    the leftover bureaucracy of a vanished province
    a lost capital's ministries, several to each clerk
A
    an expedition leader they would follow anywhere
    a spellbinding founder whom nobody contradicts
B
    the late founder's unloved deputy
    a dull chief whom nobody cares to replace
C
    the few admired survivors of the first landing
    a well-loved trio who once saved the colony
D-E
    the abbot of the retreat that they came to join
    the preacher who led them here
F
    a committee that reads everyone's diary
    a clique that controls every meal and bunk
""")
HELD = pool("""
    a governor sent from {holder}
    a colonial office that refers everything to {holder}
    debt collectors from {holder}
    a puppet council obedient to {holder}
    a homesick viceroy from {holder}
    officials imposed by {holder}
    a resident who takes orders from {holder}
    a garrison commander appointed by {holder}
    trustees who send the profits to {holder}
""")
MILITARY_RULE = pool("""
    a military governor whose emergency never ends
    an offworld garrison's military courts
    a military occupation that has outlived its war
    a colonel fond of military decrees
    a military command still waiting to be relieved
    a military tribunal that arrived with the fleet
    a general who calls the military occupation temporary
""")
OFFWORLD_RULE = pool("""
    offworld rulers who send orders but never visit
    the agents of a distant offworld power
    an administrator appointed from offworld
""")
DISUNION = pool("""
    {count} rival {states}, with {first} and {second} close to blows
    {count} {states}, with {first} deep in debt to {second}
    {count} {states}, with {first} arming against {second}
    {count} {states}, of which {first} refuses to recognise {second}
    {count} {states}, with {first} spying on {second}
    {count} {states}, with {first} sheltering exiles from {second}
    {count} {states}, with an uneasy truce between {first} and {second}
""")

LAWS = digit_table("""
0
    anyone may carry any weapon
    no weapon is forbidden
    visitors may go armed to the teeth
    a machine gun draws no comment
    weapons are nobody's business
1
    only body pistols, explosives and gas are banned
    anything goes but bombs, gas and body pistols
    any gun is legal that a scanner can see
    little is banned beyond bombs and gas
2
    lasers are banned, though most guns are not
    ordinary guns are legal but energy weapons are not
    energy weapons must be handed in
    a rifle is allowed where a laser is not
3
    military weapons are banned
    machine guns must stay aboard ship
    pistols pass but military arms do not
    the line is drawn at military weapons
4
    submachine guns are banned
    revolvers pass but assault weapons do not
    automatic weapons are confiscated on sight
    nothing that fires a burst is allowed
5
    pocket-sized guns are forbidden
    rifles may be carried but pistols may not
    a pocketed pistol means arrest
    concealable firearms are banned
6
    the shotgun is the only permitted firearm
    all guns but shotguns are banned
    visitors may keep no gun but a shotgun
    no firearm is tolerated but the shotgun
7
    all firearms are banned
    a ban on guns leaves quarrels to the sword
    not even a shotgun is allowed
    a sword is permitted but no gun is
8
    neither guns nor swords may be worn
    nothing longer than a dagger may be carried
    even a cutlass must be kept out of sight
9
    no weapon may leave the home
    carrying so much as a dagger is an offence
    all weapons must stay at home
A
    visitors go unarmed and show their papers often
    weapons are banned and papers checked at every turn
B
    nobody goes armed or travels without a permit
    weapons are banned and every journey needs a pass
C
    weapons are banned and all mail is read
    no weapon is legal and no room is private
D
    paramilitary police search everyone for weapons
    paramilitary patrols keep the public unarmed
E
    a police state disarms and shadows every visitor
    the secret police treat a penknife as sedition
F
    even bedtime is regulated, let alone weapons
    meals and dress are as tightly controlled as weapons
G
    a dropped wrapper is punished like a drawn gun
    the smallest offence earns years of hard labour
H+
    arrest needs no reason and a weapon means death
    people vanish for less than owning a weapon
""")
LAW_ALONE = pool("""
    on {name}, {law}
    newcomers soon learn that {law}
    arrivals are told that {law}
    as the law stands, {law}
""")
BY_CUSTOM = ("by custom, {law}", "by common consent, {law}")
IN_DISUNION = ("where outsiders trade, {law}", "where strangers are admitted, {law}")
