from itertools import product

import pytest

from schema.addresses import Hex
from schema.dates import Date
from schema.uwp import Uwp
from tests.worldgen.charts import only
from tests.worldgen.trade import book2
from worldgen.trade import book2 as tables
from worldgen.trade.market import PortCall
from worldgen.trade.odds import Trader, exports, imports
from worldgen.trade.ruleset import Economy, Party

RULES = tables.Book2()
TRADER = Trader(RULES)

# Every class, most of their combinations, and populations from 1 to Z.
WORLDS = [
    Uwp.parse(uwp)
    for uwp in (
        *("E5A0100-5", "D530200-5", "C555300-5", "C5A5400-5", "C555555-5", "B565655-9"),
        *("C520655-9", "A565755-9", "A569855-9", "A520955-C", "A575A55-C", "A569Z55-C"),
    )
]


def economy(uwp):
    return Economy(RULES.trade_codes.classify(uwp), uwp.population, None)


def world(uwp):
    return only({"0505": uwp}).world(Hex.parse("0505"))


def test_the_goods_are_the_second_transcriptions():
    def dms(good):
        columns = zip(*(RULES.dms((code,)) for code in book2.CLASSES), strict=True)
        return [
            {code: dms[good] for code, dms in zip(book2.CLASSES, column, strict=True)}
            for column in columns
        ]

    assert [
        (g.code, (g.name, g.dice, g.times, g.base_price, *dms(g))) for g in tables.GOODS
    ] == list(book2.GOODS.items())
    items = [good.code for good in tables.GOODS if good.unit == "item"]
    assert items == ["51", "52", "53", "54", "55", "56"]


def test_the_passenger_table_is_the_second_transcriptions():
    assert sorted(tables.PASSENGERS) == list(range(2, 34))
    for population, row in tables.PASSENGERS.items():
        assert [(*dice, dm) for dice, dm in zip(row.dice, row.dms, strict=True)] == [
            book2.passenger_throw(passage, population, population) for passage in book2.FARES
        ]
    assert vars(RULES.fares(3)) == book2.FARES | {"basic": None, "freight": 1000}


def test_a_price_is_held_to_the_ends_of_its_table():
    results = range(-12, 45)
    assert [*map(tables.ACTUAL_VALUE.at, results)] == [*map(book2.percent, results)]


def test_population_moves_the_tens_die_of_the_lot():
    for throw in product(book2.DIE, book2.DIE, range(34)):
        assert tables.good_at(*throw).code == book2.code(*throw)


def test_the_classes_are_book_2s():
    for air, water, people, rulers in product(range(12), range(11), range(12), (3, 4, 9, 10)):
        uwp = Uwp("C", 5, air, water, people, rulers, 5, 5)
        assert list(RULES.trade_codes.classify(uwp)) == book2.classes(uwp)


@pytest.mark.parametrize("origin", WORLDS, ids=str)
def test_a_leg_is_the_mean_of_every_throw(origin):
    for destination in WORLDS:
        takings = TRADER.takings(economy(origin), economy(destination), 1)
        assert takings == (*book2.mean_leg(origin, destination), 0)


@pytest.mark.parametrize("origin", WORLDS, ids=str)
def test_the_goods_to_watch_have_the_best_margins_of_those_that_can_be_offered(origin):
    offered = {book2.code(*dice, origin.population) for dice in product(book2.DIE, book2.DIE)}
    for destination in WORLDS:
        goods = []
        for code in sorted(offered):
            row = book2.GOODS[code]
            buy, sell = book2.dm(row.purchase, origin), book2.dm(row.resale, destination)
            if (margin := book2.mean_percent(sell) - book2.mean_percent(buy)) > 0:
                goods.append((margin, (code, row.name, buy, sell, book2.rounded(margin))))
        best = [good for _, good in sorted(goods, key=lambda good: -good[0])[:3]]
        prospects = TRADER.prospects(economy(origin), economy(destination))
        assert [tuple(vars(good).values()) for good in prospects] == best


def test_an_expected_resale_is_after_the_brokers_fee():
    def expected(party):
        classless = world("A559855-9")
        call = PortCall(classless, Date(1105, 1), party=party)
        return call.expected_resale(tables.GOODS[0], classless)

    assert expected(Party()) == 3_008  # the 36 throws' percentages add up to 3,610
    assert expected(Party(skill=9, broker=4)) == 9_600  # always 400%, less a fifth


def test_a_farming_world_exports_textiles_and_imports_farm_machinery():
    farms = world("A555755-9")
    assert [good.name for good in exports(farms)[:3]] == ["Textiles", "Wood", "Liquor"]
    assert imports(farms)[0].name == "Farm Machinery"
    assert exports(world("A559855-9")) == imports(world("A559855-9")) == []
