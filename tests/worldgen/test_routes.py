from collections import Counter, defaultdict
from functools import cache

import pytest

from schema.addresses import Hex, SectorAddress, SubsectorAddress
from schema.choices import Density, RouteSet
from tests.worldgen import book
from tests.worldgen.charts import (
    around,
    edited,
    hex_of,
    only,
    record_at,
    records,
    region,
    routes_around,
    seeded,
)
from tests.worldgen.streams import stream

ALL, CHARTED = RouteSet.ALL, RouteSet.CHARTED
A, C, E, X = (f"{starport}555555-5" for starport in "ACEX")


def starports(universe, hexes):
    return {hex_of(world): world.starport.code for world in records(universe, hexes)}


def thrown_routes(seed, ports):
    """From each world, the length of its route to each other one. The lower end throws."""
    links = defaultdict(dict)
    for here in ports:
        later = {there: jump for there, jump in around(here, 4).items() if there > here}
        for (there, jump), die in zip(
            later.items(), stream(seed, "routes", *here, 30), strict=True
        ):
            if there in ports and die >= book.route_target(ports[here], ports[there], jump):
                links[here][there] = links[there][here] = jump
    return links


def is_charted(links, start, end):
    """Tries every walk of shorter routes, up to one parsec longer in all."""
    length = links[start][end]
    walks = {(start, 0)}
    while walks and all(here != end for here, _ in walks):
        walks = {
            (there, gone + jump)
            for here, gone in walks
            for there, jump in links[here].items()
            if jump < length and gone + jump <= length + 1
        }
    return not walks


def expected_routes(universe, ends):
    ports = starports(universe, {far for end in ends for far in around(end, 6)} | set(ends))
    links = thrown_routes(universe.settings.seed, ports)
    pairs = {tuple(sorted((here, there))) for here in ends for there in links[here]}
    return [(a, b, links[a][b], is_charted(links, a, b)) for a, b in sorted(pairs)]


def plain(routes):
    return [(hex_of(route.start), hex_of(route.end), route.jump, route.charted) for route in routes]


@cache
def sector_routes(seed):
    return plain(region(seeded(seed), SectorAddress(0, 0), ALL).routes)


@pytest.mark.parametrize("density", [Density.SPARSE, Density.DENSE])
@pytest.mark.parametrize(
    "address", ["A", "P", "F@3,-7", "D@-1,0", "M@-1,-1", "A@-999,-999", "P@999,999", "D@999,-999"]
)
def test_a_subsectors_routes_are_those_of_a_plain_implementation(address, density):
    universe, subsector = seeded(address, density=density), SubsectorAddress.parse(address)
    expected = expected_routes(universe, subsector.area.hexes())
    assert plain(region(universe, subsector, ALL).routes) == expected
    assert plain(region(universe, subsector, CHARTED).routes) == [row for row in expected if row[3]]


def test_a_sectors_routes_are_those_of_a_plain_implementation_and_cross_every_border():
    routes = sector_routes("1977")
    assert routes == expected_routes(seeded("1977"), SectorAddress(0, 0).area.hexes())
    reached = {end.sector for route in routes for end in route[:2]}
    assert reached >= {(0, -1), (0, 1), (-1, 0), (1, 0)}


def test_a_world_alone_has_the_routes_that_it_has_in_its_sector():
    for hex in SubsectorAddress.parse("A").area.hexes():
        expected = [route for route in sector_routes("1977") if hex in route[:2]]
        assert plain(routes_around(seeded("1977"), hex, 0, ALL)) == expected


@pytest.mark.parametrize("jump", [1, 6])
def test_a_jump_map_has_every_route_with_an_end_on_it(jump):
    universe, centre = seeded("1977"), Hex.parse("0140")
    expected = expected_routes(universe, [centre, *around(centre, jump)])
    assert plain(routes_around(universe, centre, jump, ALL)) == expected


def test_each_pair_of_starports_has_the_tables_odds_at_each_distance():
    pairs, joined = Counter(), Counter()
    for seed in "abc":
        ports = starports(seeded(seed), SectorAddress(0, 0).area.hexes())
        routes = {route[:2] for route in sector_routes(seed)}
        for here in ports:
            for there, jump in around(here, 5).items():
                if there > here and there in ports:
                    case = (*sorted((ports[here], ports[there])), jump)
                    pairs[case] += 1
                    joined[case] += (here, there) in routes
    assert len(pairs) > 100
    for case, count in pairs.items():
        odds = (7 - book.route_target(*case)) / 6
        spread = (count * odds * (1 - odds)) ** 0.5
        assert abs(joined[case] - count * odds) <= 4 * spread, case


def test_leaving_routes_off_the_chart_cuts_no_world_off():
    routes, links = sector_routes("1977"), defaultdict(set)
    for start, end, _, charted in routes:
        if charted:
            links[start].add(end)
            links[end].add(start)
    inner = SubsectorAddress.parse("F").area
    dropped = [route for route in routes if inner.holds(route[0]) and not route[3]]
    assert dropped
    for start, end, _, _ in dropped:
        reached = {start}
        for _ in range(8):
            reached |= {there for here in reached for there in links[here]}
        assert end in reached


@pytest.mark.parametrize(
    ("between", "end", "charted"),
    [
        ([], "0503", True),
        (["0502"], "0503", False),  # 1 + 1 for 2: the article's example
        (["0601", "0602"], "0503", False),  # 1 + 1 + 1 for 2
        (["0601", "0702", "0703", "0603"], "0503", True),  # 0601 to 0603 is no shorter
        (["0601"], "0503", True),  # nor is 0601 to 0503
        (["0502", "0503"], "0504", False),
        (["0502", "0503", "0504"], "0505", False),
    ],
)
def test_a_long_route_gives_way_to_shorter_ones_of_one_parsec_more(between, end, charted):
    ports = dict.fromkeys(["0501", *between, end], A)  # so every jump of 1 is a route
    ends = (Hex.parse("0501"), Hex.parse(end))
    charts = (routes_around(only(ports, str(seed)), ends[0], 0, ALL) for seed in range(20))
    assert {route[3] for chart in charts for route in plain(chart) if route[:2] == ends} == {
        charted
    }


def test_routes_follow_edits_and_name_their_ends():
    universe = edited(f"3210@-1,0:Here:{A};0110:There:{C};0111::{X};0210:-;0109::{E}")
    routes = region(universe, SubsectorAddress.parse("A"), ALL).routes
    assert plain(routes) == expected_routes(universe, SubsectorAddress.parse("A").area.hexes())
    assert ("Here", "There", 1) in [(r.start.name, r.end.name, r.jump) for r in routes]
    ends = {end.address for route in routes for end in (route.start, route.end)}
    assert not ends & {"0111@0,0", "0210@0,0"}


def test_a_pair_keeps_its_die_at_every_density():
    subsector = SubsectorAddress.parse("A")
    sparse, dense = (seeded("1977", density=d) for d in (Density.SPARSE, Density.DENSE))
    shared = [
        route[:3]
        for route in plain(region(dense, subsector, ALL).routes)
        if record_at(sparse, route[0]) and record_at(sparse, route[1])
    ]
    assert shared
    assert [route[:3] for route in plain(region(sparse, subsector, ALL).routes)] == shared
