"""Markets and a region's trade as CSV. One file holds rows of several kinds, which `kind` names."""

from collections.abc import Iterator
from dataclasses import fields

from exporters.csv import Spreadsheet, place_cells, prefixed
from exporters.documents import Row
from exporters.views.trade_words import PASSAGES
from schema.loads import Earnings, Expenses, Load
from schema.markets import Destination, Market, Trade

_MARKET = (
    *("kind", "world", "world_name", "week_start", "week_end"),
    *("code", "good", "unit", "base_price", "dice", "dm", "percent", "price", "broker_fee"),
    *("quantity", "total", "part_price"),
    *("destination", "destination_name", "distance", "freight", "high", "middle", "low", "income"),
    *("resale_dm", "expected_margin"),
    *("illegal", "basic", "mail", *(f"{passage}_fare" for passage in PASSAGES), "freight_rate"),
    *("purchases", "tons", "costs", "profit"),
    *(f"earnings_{each.name}" for each in fields(Earnings)),
    *(f"expenses_{each.name}" for each in fields(Expenses)),
    *("paid", "gain"),
)
_LEG = ("freight", "passengers", "speculation", "expected", "goods")
_TRADE = (
    *("kind", "start", "start_name", "end", "end_name", "distance", "expected"),
    *(f"{way}_{field}" for way in ("there", "back") for field in _LEG),
    *("hub", "hub_name", "size", "continues", "worlds"),
    *("profit", "there_costs", "there_profit", "back_costs", "back_profit"),
)


def market_table(market: Market) -> Spreadsheet:
    week = {"week_start": market.week.start, "week_end": market.week.end}
    shared = place_cells("world", market.world) | week
    return Spreadsheet(_MARKET, [{**row, **shared} for row in _market_rows(market)])


def trade_table(trade: Trade) -> Spreadsheet:
    return Spreadsheet(_TRADE, [*_trade_rows(trade)])


def _market_rows(market: Market) -> Iterator[Row]:
    for kind, quotes in ("offer", market.offers), ("resale", market.resale):
        for quote in quotes:
            yield vars(quote) | {"kind": kind}
    for each in market.destinations:
        yield {
            **vars(each),
            **vars(each.passengers),
            **place_cells("destination", each.world),
            **{f"{passage}_fare": getattr(each.fares, passage) for passage in PASSAGES},
            "kind": "destination",
            "freight_rate": each.fares.freight,
        }
    for each in market.destinations:
        if each.load:
            yield _load(each, each.load)
    for sale in market.sales:
        yield vars(sale.cargo) | vars(sale) | {"kind": "sale", "paid": sale.cargo.price}


def _load(destination: Destination, load: Load) -> Row:
    return {
        **place_cells("destination", destination.world),
        "distance": destination.distance,
        **vars(load),
        **vars(load.passengers),
        **prefixed("earnings", load.earnings),
        **prefixed("expenses", load.expenses),
        "kind": "load",
        "purchases": [f"{each.cargo.code}x{each.cargo.quantity}" for each in load.purchases],
    }


def _trade_rows(trade: Trade) -> Iterator[Row]:
    for run in trade.runs:
        row = (
            vars(run)
            | {"kind": "run"}
            | place_cells("start", run.start)
            | place_cells("end", run.end)
        )
        for way, leg in ("there", run.there), ("back", run.back):
            row |= prefixed(way, leg) | {f"{way}_goods": ", ".join(each.good for each in leg.goods)}
        yield row
    for main in trade.mains:
        worlds = [world.address for world in main.worlds]
        yield vars(main) | {"kind": "main", "worlds": worlds} | place_cells("hub", main.hub)
