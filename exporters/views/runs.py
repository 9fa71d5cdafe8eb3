"""A region's best runs and its mains, with each world linked to its market."""

from collections.abc import Iterator

from exporters.documents import Block, Bullets, Document, Link, Paragraph, Section, Table, Text
from exporters.views.trade_words import money, ship_title
from exporters.wording import counted
from schema.markets import Leg, Main, Trade
from schema.worlds import Place
from worldgen.regions.region import Region
from worldgen.trade.registry import trade_rules_of
from worldgen.trade.ships import ship_of


def trade_document(region: Region, trade: Trade) -> Document:
    kind = "sector" if region.is_sector else "subsector"
    return Document(
        f"Trade in {trade.region.name} {kind}",
        [
            Section(f"Best round trips at jump {trade.jump}", _runs(region, trade)),
            Section("Mains: worlds that a jump-1 ship can travel among", [_mains(trade)]),
        ],
    )


def _runs(region: Region, trade: Trade) -> Iterator[Block]:
    if not trade.runs:
        yield Paragraph(f"No two open markets lie within {counted(trade.jump, 'parsec')}.")
        return
    rows, jump = [], _jump(region, trade)
    for rank, run in enumerate(trade.runs, 1):
        total = run.expected if run.profit is None else run.profit
        heading = "Profit both ways" if trade.ship else "Round trip"
        figures = {"Rank": rank, heading: total, "Jump": run.distance}
        rows.append(figures | _way(run.start, run.end, run.there, jump))
        rows.append(_way(run.end, run.start, run.back, jump))
    yield Paragraph(_assumptions(region, trade), aside=True)
    yield Table(rows)


def _way(origin: Place, destination: Place, leg: Leg, jump: int | None) -> dict[str, object]:
    return {
        "Buy at": _market(origin, jump),
        "Sell at": destination.name,
        "Freight": leg.freight,
        "Passengers": leg.passengers,
        "Speculation": leg.speculation,
        "Costs": leg.costs,
        "Watch for": [f"{each.good} +{each.margin_percent}%" for each in leg.goods],
    }


def _assumptions(region: Region, trade: Trade) -> str:
    rules = trade_rules_of(region.universe).title
    if ship := trade.ship:
        whose = (
            f"Figures are credits in an average week, by the trade rules of {rules}, for"
            f" {ship_title(ship)}, with a hold of {counted(ship.hold, 'ton')} and"
            f" {money(ship.funds)}. Freight includes mail."
        )
    else:
        whose = (
            f"Figures are average credits before costs, by the trade rules of {rules}, for a ship"
            " with room and money for all that offers."
        )
    return (
        f"{whose} Speculation is the gain from buying a lawful lot when it is cheap enough."
        " A good’s percentage is its average margin on the base price."
    )


def _jump(region: Region, trade: Trade) -> int | None:
    """Return the jump for a link to a market, unless the campaign's ship gives the same."""
    ship = ship_of(region.universe)
    return None if ship and ship.jump == trade.jump else trade.jump


def _mains(trade: Trade) -> Block:
    if not trade.mains:
        return Paragraph("No two worlds lie a parsec apart.")
    return Bullets([_main(main, None if trade.ship else 1) for main in trade.mains])


def _main(main: Main, jump: int | None) -> Text:
    beyond = " here, and more beyond the edge" * main.continues
    links = [part for world in main.worlds for part in (", ", _market(world, jump))]
    return f"{main.hub.name} Main, {counted(main.size, 'world')}{beyond}: ", *links[1:]


def _market(world: Place, jump: int | None) -> Link:
    number = world.address.partition("@")[0]
    return Link(f"{world.name} ({number})", world.address, "/market", (("jump", jump),))
