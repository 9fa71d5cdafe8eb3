"""Words a world's shipping: each ship's business, and what is met in space."""

from zlib import crc32

from prose.card_files import Decks
from prose.dealer import Dealer, fill, fill_parts
from prose.decks import Deck
from schema.dates import Date
from schema.encounters import Attitude
from schema.shipping import Arrival, Departure, Shipping, SpaceDay, SpaceEncounter, Vessel
from worldgen.core.memo import memoise
from worldgen.people.industry import chief_industry
from worldgen.politics.zones import is_interdicted
from worldgen.shipping.encounters import SHIPS, Sighting, throw_encounter
from worldgen.shipping.timetable import ROUND_TRIP, Sailing, sailings
from worldgen.shipping.vessels import Hull, papers_of
from worldgen.travel.timetable import DAYS_IN_JUMP, DAYS_IN_PORT
from worldgen.worlds.universe import Mainworld

DECKS = Decks("shipping")

_STAY = DAYS_IN_PORT + 1  # a ship is in port on the day that it comes and the day that it goes
# The deck of a scheduled ship's business, by its type.
_BUSINESS = {"free-trader": "trader", "far-trader": "trader"}
# The decks that say what a reaction means, by role. Any other role is a civilian's.
_TEMPERS = {
    **dict.fromkeys(("patrol", "warship"), "navy"),
    **dict.fromkeys(("pirate", "lure", "seized", "enemy", "raider"), "foe"),
    **dict.fromkeys(("distress", "lifeboat"), "castaway"),
    "station": "station",
    "alien": "alien",
}


def shipping_of(world: Mainworld, start: Date, count: int) -> Shipping:
    dates, after = [*filter(None, map(start.plus, range(count)))], start.plus(count)
    incoming = sailings(world, start.number - DAYS_IN_JUMP, dates[-1].number - DAYS_IN_JUMP)
    return Shipping(
        world=world.place,
        next_date=str(after) if after else None,
        in_port=[*map(_departure, _leaving(world, start, _STAY))],
        departures=[*map(_departure, _leaving(world, start, len(dates)))],
        arrivals=[
            Arrival(str(Date.at(each.day + DAYS_IN_JUMP)), _scheduled(each), each.start.place)
            for each in incoming
            if each.end is world
        ],
        encounters=[SpaceDay(str(date), encounter_of(world, date)) for date in dates],
    )


def ships_of_brief(world: Mainworld, date: Date) -> tuple[Departure | None, Departure | None]:
    """Find the ship in port that stays longest, and the next to leave in the coming four weeks."""
    here, coming = _leaving(world, date, _STAY), _leaving(world, date, ROUND_TRIP)
    return _departure(here[-1]) if here else None, _departure(coming[0]) if coming else None


def _leaving(world: Mainworld, start: Date, days: int) -> list[Sailing]:
    """List the departures of some days, as far as the calendar goes."""
    found = sailings(world, start.number, start.number + days - 1)
    return [each for each in found if each.start is world and Date.at(each.day)]


def _departure(sailing: Sailing) -> Departure:
    return Departure(str(Date.at(sailing.day)), _scheduled(sailing), sailing.end.place)


def encounter_of(world: Mainworld, date: Date) -> SpaceEncounter | None:
    if not (met := throw_encounter(world, date)):
        return None
    dealer, words = Dealer(world), {"name": world.name}
    if met.reaction and met.reaction.attitude in (Attitude.HOSTILE, Attitude.ATTACKS):
        dealer = dealer.given("mood=hostile")
    card = dealer.draw(DECKS[_deck(world, met)], date.number)
    *business, text = fill_parts(card, words)
    if met.reaction:
        temper = f"{_TEMPERS.get(met.role or '', 'civilian')} {met.reaction.attitude}"
        if deck := DECKS.get(temper):
            text += " " + fill(dealer.draw(deck, date.number), words)
    ship = _scheduled(met.sailing) if met.sailing else met.hull and _vessel(met.hull, *business)
    base = met.base.place if met.base else None
    return SpaceEncounter(met.kind, ship, met.reaction, base, text)


def _deck(world: Mainworld, met: Sighting) -> str:
    if met.role == "patrol" and is_interdicted(world):
        return "met picket"
    if met.kind == "port" and world.starport == "X":
        return "private port"
    if met.role in SHIPS:
        return f"met {met.role}"
    is_derelict = met.kind.startswith("derelict")
    return "derelict" if is_derelict else met.role or met.kind


def _scheduled(sailing: Sailing) -> Vessel:
    """Draw a trip's business at the world where it starts, so that both ends tell the same.

    Successive stays deal from alternate halves of the deck, a card to each ship that leaves, so
    that ships in port together differ.
    """
    day, hull, start, end = sailing
    stay, deck = day // _STAY, _business_deck(sailing)
    leaving = _leaving_in_stay(start, stay, deck)
    cards = Dealer(start).several(deck)[stay % 2 :: 2]
    card = cards[(crc32(str(stay).encode()) + leaving.index(sailing)) % len(cards)]
    words = {"name": start.name, "there": end.name, "goods": chief_industry(start).goods}
    return _vessel(hull, fill(card, words))


@memoise
def _leaving_in_stay(world: Mainworld, stay: int, deck: Deck) -> list[Sailing]:
    """List the ships that leave a world in one stay, and draw their business from one deck."""
    found = sailings(world, stay * _STAY, (stay + 1) * _STAY - 1)
    return [each for each in found if each.start is world and _business_deck(each) is deck]


def _business_deck(sailing: Sailing) -> Deck:
    if not (sailing.start.population and sailing.end.population):
        return DECKS["business through"]
    return DECKS[f"business {_BUSINESS.get(sailing.hull.type, sailing.hull.type)}"]


def _vessel(hull: Hull, business: str) -> Vessel:
    name, flag, captain = papers_of(hull)
    if flag == hull.home.name and not hull.home.population:
        business += " Its flag is one of convenience, from a world with nobody left to tax it."
    return Vessel(name, str(hull.type), flag, captain, business)
