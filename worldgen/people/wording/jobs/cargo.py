"""Goods for a neighbour that will pay well."""

from worldgen.people.wording import deck

CARGO = deck("""
# cargo
[!few] merchant | Has word that {good} will fetch {percent} of the usual price at {there} next week,
    and needs a hold at once. | The word is good. {He} has sold it to two other captains as well,
    and pays only the first to arrive.
[town machines] liquidator | Get a bankrupt's stock of {good} to {there}, where it should make
    {percent} of base next week. | The bankrupt is living in one of the crates, and regards the
    stock as stolen.
widowed trader | Has sunk everything in one lot of {good}. Sell it at {there}, where {he} expects
    {percent} of base next week. | The price is right, but {he} was cheated: only the top layer is
    sound. {He} has no idea.
[town machines !portless] shipping clerk | A consignment of {good} missed its ship. Get it to
    {there} before the owner learns that it was ever late. | The ship that it missed will never
    arrive, and the owner, who arranged that, has already claimed the insurance.
[!few] agent for a co-operative | Take {good} to {there}, {parsecs} off, and bypass the usual
    middleman. Next week's price should be {percent} of base. | The middleman, {surname}, holds a
    note on every member, and will call them all in on the day the ship lifts.
[!few !portless] gambler | Won a lot of {good} at cards, and hears that {there} will pay {percent}
    of base next week. Load tonight. | The loser did not own it. The owner is a reasonable person
    with unreasonable employees.
[town] charity organiser | {there} is paying {percent} of base for {good}. Deliver a load at cost,
    to break the profiteers. | The charity's agent at the far end is the chief profiteer, and is
    grateful for the stock.
[small] storekeeper | Was sent {good} by mistake, and has no use for any. {there} should pay
    {percent} of base next week. | It was no mistake. Someone here ordered it for what is hidden
    inside, and has not yet managed to get at it.
[!few] young trader | Wants to ride along to {there} with {his} first cargo, of {good}, and be
    taught the business. | {He} is the heir of a shipping line, which buys up or breaks each small
    ship that {he} reports on. {He} is beginning to hate it.
[town !portless] exporter | Needs an armed ship to take {good} to {there}, where next week's price
    is {percent} of base. The last two loads were taken. | The pirates are told of each sailing by
    {his} own dispatcher, and will be waiting at the jump limit.
[!few] relief agent | {there} is short of {good}, and prices will reach {percent} of base. Deliver
    this load to the people named, and nobody else. | Armed men will meet the ship with official
    papers. The people named are in hiding, and with reason.
manager at the {works} | Took {good} in payment of a debt, and wants the lot sold at {there}, for
    {percent} of base if the reports are right. | The goods were stolen from a naval depot, and the
    crates are marked in a way that only a navy scanner shows.
[!portless] retired captain | Has a feeling about {good} at {there}: {percent} of base, next week.
    {He} will put up the money if the crew do the work. | {He} is right, and there is no catch. {He}
    is looking for someone to leave a ship to.
[town !portless] broker | Deliver {good} to {there} inside ten days, with a heavy penalty for
    lateness. The price there is {percent} of base. | {He} makes more from the penalty than from the
    sale, and has bribed a fuel hand.
agent of a co-operative | Sell the members' {good} at {there}, where next week's price should be
    {percent} of base, and bring back the money. | It is all that they have. A buyer there offers
    the crew a private fee to report a lower price.
[!few] wholesaler | Has a firm order for {good} at {there}, at {percent} of base next week, and no
    ship. | All is in order. The buyer can pay half in cash now, or the whole in land that may be
    worth ten times as much.
[town] school governor | The pupils have pooled their savings in {good}, as a lesson. Sell it at
    {there}, for {percent} of base. | They have read the market better than any broker, for the
    third time. One of them has a source, and is in danger.
executor | Sell a dead trader's last lot of {good} at {there}, where it should make {percent} of
    base. | The trader's log predicts that price, and every other for the next year. The final entry
    is the date of the trader's death.
[town !portless] insurance adjuster | Take smoke-stained crates of {good} to {there}, where sound
    stock makes {percent} of base. | The contents are perfect. The fire was staged, and the watchman
    who is in jail for it could be cleared by one crate.
[!few] two partners' clerk | Carry {good} to {there} for {percent} of base, and pay the proceeds to
    the firm. | The firm splits while the ship is in jump. Each partner has a court order, and the
    clerk has had no wages since spring.
[small] speaker for the settlement | Sell a windfall of {good} at {there}, for {percent} of base,
    and buy whatever the place needs most. | Every resident comes privately to say what that is. The
    one who asks for nothing needs an operation.
[!few !portless] night loader | A lot of {good} must leave for {there} tonight. It will make
    {percent} of base, and {he} will not go near it. | It came off a ship that was found with the
    table laid and nobody aboard. One crate is warm.
[town] banker | Take {good} to {there} and hold it off the market for three days, though {percent}
    of base is offered. | {He} is cornering the supply. Small buyers will come to the ramp with
    cash, and with their reasons.
[!few] trader's orphan | Wants to fill {his} mother's last contract: {good} for {there}, at
    {percent} of base. | The buyer invented the contract, years ago, to keep the family afloat, and
    can no longer afford the kindness.
[town machines] exporter's agent | Deliver {good} to {there}, {parsecs} off. Payment is on a clean
    inspection. | The goods are sound. The inspector expects a tip, and is being watched by police,
    who would like the crew to offer one.
[!few] debtor | Owes {other}, at {there}, and wants to pay in {good} while the price there is
    {percent} of base. | {surname} wants the forfeit, not the payment, and will be very hard to find
    until the day after it is due.
[town] temple steward | Take an offering of {good} to a sister house at {there}, and on no account
    sell it. | Dealers will offer {percent} of base. The sister house means to burn it, as always,
    in front of people who need it.
prospector | Found an old depot full of {good}. {there} should pay {percent} of base next week. |
    The stock is as new, and the maker's stamp is of a world on no chart. A buyer will pay more to
    learn where the depot is.
[!few !portless] captain of a broken ship | Take over {his} cargo of {good} for {there}, at
    {percent} of base, and split the profit. | {He} is honest and desperate. The buyer will offer
    the crew {his} regular contract, which is all that {he} has left.
[town machines] army contractor | Rush {good} to {there}, where the price is {percent} of base and
    rising. | Someone there is stocking up for a war. The delivery address tells which side, and the
    other would pay well for the warning.
[!few] market porter | Has staked {his} life's savings on a small lot of {good}, for sale at
    {there}. | It will make {percent} of base. {He} will then want to stake it all again, and will
    do whatever the crew advise.
""")
