"""What a visitor may not do, as a clause. Each is true of every edition's list of weapons."""

from worldgen.prose.seats import digit_hands

# By law level.
LAWS = digit_hands("""
0
    [no weapon is|no kind of gun is] [forbidden|banned|restricted]
    [anyone|a visitor] may [carry any weapon|go armed]
    * visitors may go armed to the teeth
    * weapons are nobody's business
1
    [little is banned beyond|most weapons are legal apart from] [bombs and gas|explosives]
    * any gun is legal that can be seen coming
2
    [energy weapons|laser weapons] [are banned|must be handed in|must stay aboard ship]
    * a rifle is welcome where a laser is not
3
    [military weapons|machine guns] [are banned|are forbidden|must stay aboard ship]
    * the line is drawn at weapons meant for armies
4
    [submachine guns|assault weapons] [are banned|are confiscated|must stay aboard ship]
    * nothing that fires a burst is allowed
5
    [concealable guns|pistols|handguns] [are banned|are forbidden|must be handed in]
    * a gun is legal only if it is too big to hide
6
    [rifles and pistols are|most firearms are] [banned|forbidden|confiscated]
    [shotguns are legal|shotguns pass] but not [rifles|pistols]
7
    [firearms|even shotguns] [are banned|are forbidden|must stay aboard ship]
    * a ban on guns leaves quarrels to the sword
8
    neither guns nor swords may be [worn|carried]
    [guns and swords|swords as well as guns] [are forbidden|stay aboard ship]
9
    [nobody|no visitor] may [go armed|carry a weapon|bear arms in public]
    * carrying so much as a dagger is an offence
A
    [weapons are banned|visitors go unarmed] and papers are [checked|often demanded]
B
    [nobody travels|no journey is made] without a [permit|pass]
C
    [all mail is read|no room is private|everyone is watched] and nobody goes armed
D
    paramilitary [police|patrols] [search everyone|stop every stranger|keep order]
E
    [a police state|a secret police force] [shadows|watches] every [visitor|stranger]
    * the secret police treat a penknife as sedition
F
    [daily life is|meals and dress are] [regimented|fixed by law]
    * even bedtime is regulated, let alone weapons
G
    the [smallest|pettiest] offence [earns|means] [hard labour|years in prison]
    * a dropped wrapper is punished like a drawn gun
H+
    arrest needs no [reason|warrant] and there is no appeal
    * people vanish for less than owning a weapon
""")
# What joins a law to the ruler, and what does so by government where no one ruler makes it.
JOINTS = (". ", ". ", ". ", "; ")
LAWGIVERS = {
    0: (". By custom, ", ". By common consent, ", ". By unwritten rule, "),
    7: (
        ". Where outsiders trade, ",
        ". Where strangers are admitted, ",
        ". Wherever ships are received, ",
    ),
}
