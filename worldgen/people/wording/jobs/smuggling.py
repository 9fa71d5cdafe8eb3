"""Weapons that a neighbour bans."""

from worldgen.people.wording import deck

SMUGGLING = deck("""
# smuggling
[!few] collector | {there}, at law level {law}, bans {banned}. Get one antique specimen to a fellow
    enthusiast there. | It is in perfect order, and the enthusiast needs it for one evening.
exile | Run six crates to {his} cousins at {there}, where {banned} cannot be had. They only want to
    defend their homes. | That was true when {he} left. The cousins are now what the neighbours need
    defending from.
[town] machinery exporter | Some pump parts for {there} would, wrongly assembled, be taken for
    {banned}. Avoid the misunderstanding. | They really are pump parts. {He} is testing whether the
    crew can be trusted with the next load.
[!few machines] offworld police agent | Offer {banned} for sale at {there}, against its law, and
    note who comes to buy. | {He} was dismissed last year and is working the case alone. Nobody
    there will confirm the story.
[town machines] theatre's property master | A touring company at {there} needs its stage weapons,
    which customs mistook for {banned}. | One in the dozen is real, and the play has an execution in
    the last act.
retired hunter | Take a family heirloom to {his} daughter at {there}, whose law of level {law}
    forbids {banned}. | The daughter is a customs officer, and scrupulous. The heirloom's case holds
    the deed that she needs to see.
[!few] dealer in surplus | Leave a load at a spot in the back country of {there}, where {banned}
    sell for five times their cost. | The buyers plan to pay with the ship's own cargo and keep the
    ship. Their lookout would rather leave with the crew.
[town machines] insurance agent | A client left {banned} in a locker at {there}, where that means
    prison. Remove them before the lease runs out. | The locker also holds the client's partner, in
    a low berth.
former smuggler | Bring home a cache from {there}, which bans {banned}, before a new building
    uncovers it. | {He} wants only the wrapping, which is the other half of a map.
[!few] agent of a resistance | Land forty cases of {banned} at {there}, by night, at a beacon in the
    hills. | The cause is just and the beacon has been captured. A child will try to warn the ship
    off with a lamp.
settler's cousin | Settlers at {there} are being raided, and law level {law} denies them {banned}.
    Take them some. | The raiders are off-duty police, who will know exactly where the weapons came
    from.
[town machines] manufacturer's agent | Take samples of {banned} to an official at {there}, who wants
    a private look before the law is changed. | The official is equipping a coup, and means to keep
    the samples and the witnesses.
[!few] bodyguard | {His} employer is going to {there}, which bans {banned}. Get the guards'
    equipment in separately. | The attack that {he} fears will come at the port gate, while the crew
    still have everything.
[!few] museum keeper | Return a set of historic {banned} to the family at {there} whose ancestors
    carried them. | They are the regalia of a banned dynasty. Whoever is seen holding them will be
    proclaimed, willing or not.
[town] sporting coach | A team competes at {there}, which bans {banned}. The permits are late, so
    get the kit in quietly. | The permits were stopped by the home side, who have told customs which
    ship to search.
rancher's agent | Herders at {there} are losing children to a predator, and may not own {banned}.
    Bring six. | It is all true. The local constable will look away, if the crew stay to do the
    shooting and take the weapons home.
[town machines] customs consultant | Try to get {banned} through the port at {there}, as a test.
    {He} has a letter that explains everything. | The letter is good, but its signer is arrested
    while the ship is in jump. The test is now the evidence against her.
[!few] peace campaigner | A gang at {there} will give up its {banned} if they are taken offworld
    unseen. Go and collect. | The gang is sincere. Its rivals know the hour at which it will be
    unarmed, and it will ask the crew to stay the night.
[!few] dealer | Deliver twenty {banned} to a regular customer at {there}. Half is paid now, and half
    on delivery. | It is a smooth, old arrangement. This time the customer's child of fifteen comes
    instead, with the money and a black eye.
frightened sibling | {His} sister at {there} has written asking for {banned}, though law level {law}
    forbids them. | Her whole street has written such letters. Something comes up from the drains at
    night, and the police deny it.
[town machines] scrap merchant | Ship a load of ruined {banned} to a foundry at {there}, without the
    usual forms. | The foundry casts bells from them. Its foreman has been saving the good parts,
    and has nearly enough for a company.
[town] diplomat's servant | The mission at {there} expects a mob, and its guards may not have
    {banned}. Get some in with the groceries. | Armed, the guards will fire and start a war. The
    ship could take everyone off instead, if the envoy could be moved.
[!few] retired assassin | Left a pair of {banned} walled up at {there}, and wants them destroyed
    before anyone is blamed. | Someone has been: a lodger, who is tried next week. Only {his} own
    confession would help.
[machines] gunsmith | Take {his} masterpiece to a judge of the guild, who lives at {there}, where
    {banned} are forbidden. | It is the loveliest thing that the crew have ever seen. The judge will
    fail it from envy, and try to keep it.
[town machines] arms firm's auditor | Buy back a batch of {banned} that was smuggled to {there}. Pay
    anything, and give no reason. | They burst after about fifty shots. The rebels who hold them
    attack in a week, and will suspect a trick.
prisoner's parent | A governor at {there} will free {his} son for a case of {banned}, delivered
    privately. | The bargain will be kept. The son knows what the weapons are for, and will refuse
    to leave at that price.
[!few] expedition's outfitter | A survey party at {there} has had its {banned} seized, and will not
    set out without more. | They have seen no animals where they are going. They have seen the last
    party's camp, and prefer not to describe it.
""")
