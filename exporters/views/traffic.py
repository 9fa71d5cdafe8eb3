"""The passengers, freight and mail that wait at a market, and the dice behind them."""

from exporters.documents import Block, Paragraph, Section, Table
from exporters.views.loads import lot_sizes
from exporters.views.market_links import on_arrival
from exporters.views.trade_words import PASSAGES, dice_sum, fares, money, signed
from exporters.wording import counted
from prose.traits import has
from schema.markets import Destination
from worldgen.trade.market import PortCall
from worldgen.trade.ruleset import BASIC_TO_A_ROOM, MAIL_TONS

_KEY = "Each has its 2D and (DM), then the dice which that gives and their total."


def traffic_section(call: PortCall) -> Section | None:
    world, rules = call.world, call.rules
    title = f"Freight and passengers waiting at {world.name}"
    if world.uwp.population and not rules.is_open(world):
        return Section(title, [Paragraph("None travel to or from a red zone.")])
    if not (rows := [row for row in call.record.destinations if row.income or row.mail]):
        return None
    passages = [each for each in PASSAGES if getattr(rows[0].fares, each)]
    waiting = Table(
        {
            "Bound for": on_arrival(call, row.world),
            **{each.title(): getattr(row.passengers, each) for each in passages},
            "Mail": row.mail or None,
            "Tons": sum(row.freight),
            "In lots of": "" if rules.splits_freight else lot_sizes(row.freight),
            "All of it pays": row.income,
        }
        for row in rows
    )
    blocks: list[Block] = [waiting, Paragraph(_pay(call, rows), aside=True)]
    if any(row.traffic_throws for row in rows):
        dice = Table({"Bound for": row.world.name} | _throws(row) for row in rows)
        key = _KEY * any(throw.dice for throw in rows[0].traffic_throws)
        heading = f"Dice for the traffic from {world.name}"
        blocks.append(Section(heading, [dice, Paragraph(key, aside=True)]))
    return Section(title, blocks)


def _pay(call: PortCall, rows: list[Destination]) -> str:
    rules, notes = call.rules, []
    for parsecs in sorted({row.distance for row in rows}) if rules.distance_matters else [1]:
        prices = rules.fares(parsecs)
        trip = f"For {counted(parsecs, 'parsec')}, freight" if rules.distance_matters else "Freight"
        notes.append(f"{trip} pays {money(prices.freight)} a ton, and passage {fares(prices)}.")
    if has(call.world, "small"):
        notes.append("So small a place sends little of its own: most of this came from elsewhere.")
    notes.append("Freight may be split." if rules.splits_freight else "A lot cannot be split.")
    if rules.fares(1).basic:
        notes.append(f"Up to {BASIC_TO_A_ROOM} basic passengers share a stateroom.")
    notes.append(
        f"Mail pays {money(rules.rates.mail)} more for each container of {MAIL_TONS} tons,"
        f" {'taken all or none' if rules.throws_for_mail else 'and goes only by an armed ship'}."
    )
    return " ".join(notes)


def _throws(row: Destination) -> dict[str, str]:
    """Write each throw by kind. One made in two steps stands for its `PassengerThrow` too."""
    written = {
        throw.passage: dice_sum(throw.added, throw.dm, throw.times)
        for throw in row.passenger_throws
    }
    for throw in row.traffic_throws:
        count = throw.count_dice
        if throw.dice:
            result = f"{len(count)}D={sum(count)}" if count else "none"
            written[throw.kind] = f"{dice_sum(throw.dice)} ({signed(throw.dm)}) {result}"
        else:
            written[throw.kind] = dice_sum(count, 0, throw.times)
    return {kind.title(): throw for kind, throw in written.items()}
