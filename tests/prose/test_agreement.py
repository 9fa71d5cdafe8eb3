"""What one page says of settlements, law, goods and terrain is what the others say."""

import re
from dataclasses import replace

import pytest

from exporters import markdown
from exporters.views.briefs import brief_document
from exporters.views.society import society_document
from exporters.views.surfaces import surface_document
from prose.goods import is_in_transit, is_local_product
from prose.people.brief import brief_of
from prose.people.society import society_of
from prose.shipping import encounter_of
from prose.terrain import terrain_on
from prose.weather import forecast
from prose.worlds.description import describe
from schema.addresses import DEFAULT_SECTOR, Hex
from schema.choices import Rules
from schema.dates import Date
from schema.encounters import Attitude
from schema.surfaces import Terrain
from tests.worldgen.charts import own_mainworld, seeded
from worldgen.people.industry import chief_industry
from worldgen.surface.census import census
from worldgen.surface.records import surface
from worldgen.surface.sites import find_site
from worldgen.trade.odds import exports, imports
from worldgen.worlds.governments import territories_of

DATE = Date(1105, 1)
HOMES = re.compile(r"\b(camp|village|town|cit|metropolis|megacit|settlement)(?:s|y|ies|es)?\b")
LESSER = {"cit": ("city", "metropolis")}  # a word that is true of a greater kind too


@pytest.fixture(scope="module")
def worlds():
    hexes = DEFAULT_SECTOR.area.hexes()[:100]
    thrown = (world for rules in Rules for world in seeded("agreement", rules).worlds(hexes))
    return [world for world in thrown if world.uwp.population]


def test_people_live_in_the_kind_of_settlement_that_is_largest_on_the_surface(worlds):
    told = set()
    for world in (each for each in worlds if each.uwp.population < 9):
        text = describe(world).replace(chief_industry(world).works, "")
        said, largest = HOMES.search(text)[1], census(world).towns[0].kind
        told.add(said)
        assert said == "settlement" or largest.startswith(LESSER.get(said, said)), text
    assert {"camp", "village", "town", "cit", "settlement"} <= told


def test_a_market_gives_the_worlds_trade_codes_and_those_that_it_trades_by(client):
    def subtitle(rules):
        url = f"/v1/agreement/worlds/0101/market.txt?edit=0101::C383889-4&rules={rules}"
        return client.get(url).text

    assert "C383889-4, Lt Ri, trading as Ri\n" in subtitle("classic")
    assert "C383889-4, Lt Ri\n" in subtitle("mongoose2")


def test_states_and_factions_among_a_handful_of_people_are_said_to_be_households(client):
    def society(uwp):
        return client.get(f"/v1/agreement/worlds/0101/society.md?edit=0101::{uwp}").text

    few, many = society("C565177-8"), society("C565877-8")
    for words in ("states are a few households each", "a faction is a household"):
        assert words in few
        assert words not in many


def test_states_share_a_settlement_only_where_it_is_the_only_one():
    sector = seeded("agreement", Rules.CLASSIC).worlds(DEFAULT_SECTOR.area.hexes())
    divided = [world for world in sector if world.uwp.population and territories_of(world)]
    assert 5 in {world.concentration for world in divided}
    for world in divided:
        shared = re.search("is shared by|whose wards|a quarter for each", describe(world))
        assert bool(shared) == (len(census(world).towns) == 1)


def test_a_brief_gives_the_law_of_the_state_in_which_ships_land(worlds):
    divided = [each for each in worlds if each.uwp.size and each.concentration < 6]
    divided = [each for each in divided if territories_of(each)][:4]
    assert divided
    for world in divided:
        brief = brief_of(world, DATE)
        (state,) = (it for it in territories_of(world) if it.name == brief.site.cell.territory)
        assert f"{state.name} (law {state.law.code})." in markdown.write(
            brief_document(world, brief)
        )


def test_a_society_sells_what_it_can_produce_and_does_not_want_its_own_goods(worlds):
    own = 0
    for world in worlds[::2]:
        text = markdown.write(society_document(world, society_of(world))).replace("&amp;", "&")
        cheap, dear = (
            re.findall(r"\w[^,]*", "".join(re.findall(rf"{label}(.*)", text)))
            for label in ("Often cheap here", "Often sells well")
        )
        for good in exports(world):
            if is_local_product(world, good.name):
                own += 1
                assert good.name.lower() in cheap
            assert not (is_in_transit(world, good.name) and good.name.lower() in cheap)
        for good in imports(world):
            assert not (is_local_product(world, good.name) and good.name.lower() in dear)
    assert own


@pytest.mark.parametrize(
    ("terrain", "readings", "words"),
    [
        (Terrain.SEA_SURFACE, [159], "boiling sea surface"),
        (Terrain.SHALLOWS, [-60, -58], "frozen-over shallows"),
        (Terrain.FOREST, [-139], "frozen forest"),
        (Terrain.FOREST, [-139, 10], "forest"),
        (Terrain.JUNGLE, [94], "scorched jungle"),
        (Terrain.ICE, [70], "melted ice"),
        (Terrain.DESERT, [159], "desert"),
    ],
)
def test_a_terrain_is_named_as_the_weather_leaves_it(worlds, terrain, readings, words):
    (day,) = forecast(next(each for each in worlds if each.uwp.atmosphere > 1), DATE, 1).days
    days = [replace(day, conditions=replace(day.conditions, celsius=it)) for it in readings]
    assert terrain_on(terrain, days) == words


def test_a_surface_says_what_a_deadly_winter_does_to_its_seas(worlds):
    world = next(
        each
        for each in worlds
        if each.uwp.size and each.uwp.atmosphere > 3 and each.uwp.hydrographics > 4
        if 4 <= each.climate.temperature.value <= each.climate.seasonal_swing + 1
    )
    text = markdown.write(surface_document(world, surface(world)))
    assert re.search(r"At midwinter, about \\?-\d+°C, expect .*frozen-over", text)


@pytest.mark.parametrize("uwp", ["A867899-C", "A800899-C"])
def test_no_sun_rises_or_sets_daily_within_the_polar_circle(uwp):
    world = own_mainworld(uwp, "86")
    circle = 90 - abs(world.climate.tilt.degrees)
    cells = {cell.latitude: cell.id for cell in surface(world).cells if cell.latitude >= 0}
    assert sum(latitude >= circle for latitude in cells) > 1
    for latitude, cell in cells.items():
        days = forecast(world, DATE, 365, site=find_site(world, str(cell))).days
        daily = re.search("(?i)dawn|dusk|sunset|sunrise", " ".join(day.summary for day in days))
        assert bool(daily) == (latitude < circle)


def test_a_hostile_alien_has_no_human_captains_manners(worlds):
    later = [each for each in worlds if each.universe.spec.rules is Rules.MONGOOSE2]
    met = filter(None, (encounter_of(each, DATE.plus(n)) for each in later for n in range(200)))
    aliens = [each for each in met if each.kind == "alien ship"]
    texts = [each.description for each in aliens if each.reaction.attitude is Attitude.HOSTILE]
    assert texts
    assert not re.search("lawyers|captain|piracy|next port|cheat|thanks|warns", " ".join(texts))


def test_a_brief_has_no_swimmer_in_a_river_that_has_dried_up():
    world = seeded("Bezant", Rules.MONGOOSE2).world(Hex.parse("1313"))
    summer, winter = (brief_of(world, Date(1105, day)) for day in (230, 43))
    assert terrain_on(summer.site.cell.terrain, summer.weather) == "dried-up river"
    assert [row.animal.movement for row in winter.animals] == ["flyer", "swimmer"]
    assert summer.animals == winter.animals  # the record promises both rows
    for brief, shown in ((winter, [True, True]), (summer, [True, False])):
        text = markdown.write(brief_document(world, brief)).lower()
        assert [row.animal.name.lower() in text for row in brief.animals] == shown
