from collections import Counter

import pytest

from exporters.records import world_record
from prose.animals.wildlife import animal_table
from prose.people.encounters import encounters_of
from prose.people.jobs import jobs_of
from prose.people.rumours import rumour_of
from prose.people.society import society_of
from prose.systems.system import star_system
from schema.addresses import DEFAULT_SECTOR, Hex
from schema.choices import Rules
from schema.dates import Date
from schema.encounters import JobKind, RumourKind
from tests.worldgen.assortment import assorted
from tests.worldgen.charts import only, own_mainworld, seeded
from worldgen.surface.records import surface
from worldgen.surface.sites import find_site
from worldgen.trade.market import PortCall, week_of
from worldgen.worlds.governments import territories_of

START, NEXT_WEEK = Date(1105, 2), Date(1105, 9)


def days(world, count=365, site=None, start=START):
    return encounters_of(world, start, count, site and find_site(world, site)).days


def met(run, field):
    return [getattr(day, field) for day in run if getattr(day, field)]


def wild_cell(world):
    ground = surface(world)
    taken = {town.cell for town in ground.settlements}
    return next(cell for cell in ground.cells[20:] if not cell.water and cell.id not in taken)


@pytest.fixture(scope="module")
def city():
    return own_mainworld("A867846-9", "56")


@pytest.fixture(scope="module")
def years(city):
    return days(city, 4 * 365)


@pytest.fixture(scope="module")
def subsectors():
    universe = seeded("gossip")
    hexes = [hex for part in DEFAULT_SECTOR.subsectors()[:2] for hex in part.area.hexes()]
    return [world for world in universe.worlds(hexes) if world.uwp.population]


def test_a_day_is_the_same_in_any_run(city, years):
    assert days(own_mainworld("A867846-9", "56"), 20, start=START.plus(355)) == years[355:375]


def test_each_throw_has_its_odds(years):
    weeks = 4 * 52
    assert len(met(years, "persons")) / len(years) == pytest.approx(2 / 6 * 30 / 36, abs=0.035)
    assert len(met(years, "legal")) / len(years) == pytest.approx(15 / 36, abs=0.04)  # law 6
    assert len(met(years, "patron")) / weeks == pytest.approx(2 / 6, abs=0.1)
    assert len(met(years, "rumour")) / weeks == pytest.approx(21 / 36, abs=0.1)
    assert met(years, "animals") == []


@pytest.mark.parametrize("field", ["patron", "rumour"])
def test_a_week_has_one_at_most(years, field):
    weeks = Counter(week_of(Date.parse(day.date)).start for day in years if getattr(day, field))
    assert set(weeks.values()) == {1}


def test_a_patron_offers_one_of_the_week_s_jobs(city, years):
    for day in [day for day in years if day.patron][:10]:
        jobs = [(job.name, job.job, job.pay) for job in jobs_of(city, Date.parse(day.date))]
        assert (day.patron.name, day.patron.job, day.patron.pay) in jobs


@pytest.mark.parametrize(("uwp", "dm"), [("A86784F-9", 0), ("A86794F-9", -1)])
def test_reactions_follow_the_table(uwp, dm):
    table = ["attacks"] * 3 + ["hostile"] * 3 + ["cold", "neutral"] + ["interested"] * 3
    table += ["friendly"] * 2
    stops = met(days(own_mainworld(uwp)), "legal")
    assert len(stops) == 365
    found = {(stop.reaction.throw, stop.reaction.attitude) for stop in stops}
    assert found == {(throw + dm, table[throw + dm]) for throw in range(2, 13)}


def test_the_law_stops_nobody_at_the_starport_or_below_level_2():
    assert met(days(own_mainworld("A86784F-9"), 60, "starport"), "legal") == []
    assert met(days(own_mainworld("A867841-9"), 120), "legal") == []


def test_a_territory_has_its_own_law():
    world = own_mainworld("A867A70-9", "56", seed="borders")
    laws = {state.name: state.law.value for state in territories_of(world)}
    towns = [town for town in surface(world).settlements if laws.get(town.territory, 0) > 4]
    assert towns
    for town in towns[:3]:
        assert {stop.law for stop in met(days(world, 30, town.name), "legal")} == {
            laws[town.territory]
        }


def test_a_village_has_no_mob_and_a_city_has(years):
    persons = met(days(own_mainworld("C867146-9", "56"), 730), "persons")
    assert {each.group for each in persons}.isdisjoint({"mob", "soldiers", "police", "beggars"})
    assert max(each.number for each in persons) <= 12
    assert "mob" in {each.group for each in met(years, "persons")}


def test_arms_suit_the_tech_and_law_levels():
    def arms(uwp, but=(), rules=Rules.CLASSIC):
        persons = met(days(own_mainworld(uwp, "56", rules=rules)), "persons")
        return {each.arms for each in persons if each.group not in but}

    assert arms("E867840-0") == {None, "cudgels", "spears"}
    exempt = ["police", "guards", "soldiers", "marines", "thugs", "thieves", "fugitives", "bandits"]
    assert arms("A867849-C", but=exempt) == {None}
    assert arms("A867848-C", but=exempt) == {None, "cudgels", "daggers"}
    assert arms("A867848-C", but=exempt, rules=Rules.MONGOOSE2) == {None, "cudgels"}
    assert arms("A867847-C", but=exempt) <= {
        None,
        *["cudgels", "daggers", "swords", "spears", "crossbows"],
    }


def test_an_empty_world_has_only_animals():
    run = days(own_mainworld("A867049-9", "56"), 60)
    assert [met(run, field) for field in ("persons", "legal", "patron", "rumour")] == [[]] * 4
    assert met(run, "animals")


def test_animals_come_twice_a_day_on_5_from_the_site_s_table(city):
    cell = wild_cell(city)
    rows = [row for day in days(city, site=str(cell.id)) for row in day.animals]
    assert len(rows) / 365 == pytest.approx(2 * 2 / 6, abs=0.1)
    table = animal_table(city, cell.terrain).rows
    assert all(row in table for row in rows)


def test_only_seafarers_are_met_at_sea(city):
    cell = next(cell for cell in surface(city).cells if cell.terrain == "sea surface")
    groups = {each.group for each in met(days(city, site=str(cell.id)), "persons")}
    assert groups == {"sailors", "fishers", "divers", "castaways", "pirates"}


def test_a_run_stops_at_the_end_of_the_calendar(city):
    run = encounters_of(city, Date(9999, 350), 30, None)
    assert (len(run.days), run.next_date) == (16, None)
    assert len(jobs_of(city, Date(9999, 365))) == 2


def really(world, other, rumour):
    """Whether a rumour's claim holds, by what the other resources say."""
    text = rumour.text.lower()
    match rumour.kind:
        case "glut":
            lot = PortCall(other, NEXT_WEEK).offer
            return lot.good.lower() in text and lot.percent <= 80
        case "shortage":
            named = [
                each
                for each in PortCall(other, NEXT_WEEK).resales
                if f" {each.good.lower()}" in text
            ]
            return max(named, key=lambda each: len(each.good)).percent >= 150
        case "law":
            return "concealable firearms" not in world_record(other).law.prohibited
        case "fuel":
            return world_record(other).starport.fuel == "refined"
        case "base":
            return "naval" in world_record(other).bases
        case "outpost":
            named = [body for body in star_system(world).bodies if body.name in rumour.text]
            return bool(max(named, key=lambda body: len(body.name)).outpost)
        case "faction":
            (faction,) = [each for each in society_of(world).factions if each.name in rumour.text]
            return faction.strength in ("notable", "significant", "overwhelming")
    return rumour.text == society_of(world).ruler.secret


def test_a_rumour_is_marked_true_only_if_it_is(subsectors):
    rumours = [(world, rumour_of(world, START)) for world in subsectors]
    for world, rumour in rumours:
        (other,) = (world.universe.world(Hex.parse(address)) for address in rumour.refers_to)
        assert other is world or other.name in rumour.text
        assert rumour.true == really(world, other, rumour), rumour
    assert {rumour.kind for _, rumour in rumours} == set(RumourKind)
    assert 0.45 < sum(rumour.true for _, rumour in rumours) / len(rumours) < 0.8


def test_jobs_concern_real_neighbours_prices_factions_and_places(subsectors):
    kinds = set()
    for world in subsectors:
        for job in jobs_of(world, START):
            (other,) = (world.universe.world(Hex.parse(address)) for address in job.refers_to)
            text, bodies = f"{job.calling} {job.job}", star_system(world).bodies
            kinds.add(job.kind)
            if job.kind in ("courier", "passage", "cargo", "smuggling", "search"):
                assert other.name in text
                assert 1 <= world.hex.distance(other.hex) <= 4
            if job.kind == "cargo":
                dear = [each for each in PortCall(other, NEXT_WEEK).resales if each.percent >= 130]
                assert any(each.good.lower() in text for each in dear)
            elif job.kind == "smuggling":
                assert other.uwp.law > world.uwp.law
            elif job.kind == "outpost":
                assert any(body.outpost and body.outpost.name in text for body in bodies)
            elif job.kind == "intrigue":
                assert any(faction.name in text for faction in society_of(world).factions)
    assert kinds == set(JobKind) - {"discovery"}


def test_a_lone_world_has_jobs_and_rumours_of_its_own():
    world = only({"1620": "X8678A5-2"}).world(Hex.parse("1620"))
    weeks = [START.plus(7 * week) for week in range(8)]
    told = [each for date in weeks for each in [*jobs_of(world, date), rumour_of(world, date)]]
    assert {address for each in told for address in each.refers_to} == {world.address}


@pytest.mark.parametrize("count", [3, pytest.param(100, marks=pytest.mark.long)])
def test_any_world_has_a_month_of_encounters(count):
    for world in assorted(count, "encounters"):
        for site in (None, "0" if world.uwp.size else None):
            assert "{" not in repr(days(world, 28, site)).replace("{0}", "")
