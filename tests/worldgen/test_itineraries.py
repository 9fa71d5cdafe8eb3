"""Journeys with waypoints, places to avoid, and dates."""

from itertools import pairwise

import pytest

from schema.addresses import Hex
from schema.choices import Fuel, Travel
from schema.dates import Date
from schema.errors import RefusalError
from tests.worldgen.charts import edited, hex_of, only, seeded
from worldgen.journeys.plans import Plan
from worldgen.journeys.search import find_journey

PORT = "A550555-5"
# Straight down through 0102, or round by 0201 and 0202.
TWO_WAYS = dict.fromkeys(["0101", "0102", "0103", "0201", "0202"], PORT)
STRAIGHT, ROUND = "0101 0102 0103", "0101 0201 0202 0103"


def travel(universe, calls, by=Travel.SHIP, **options):
    return find_journey(universe, Plan(tuple(map(Hex.parse, calls.split())), by, **options))


def way(*plan, **options):
    return " ".join(hex_of(stop).number for stop in travel(*plan, **options).stops)


def refusal(*plan, **options):
    with pytest.raises(RefusalError) as caught:
        travel(*plan, **options)
    return caught.value.problem


@pytest.mark.parametrize(("by", "jump"), [(Travel.PASSAGE, None), (Travel.SHIP, 2)])
def test_a_journey_is_its_stages_end_to_end(by, jump):
    calls = ["0304", "0608", "0404", "0608", "0304"]
    whole = travel(seeded(), " ".join(calls), by, longest_jump=jump)
    stages = [travel(seeded(), " ".join(ends), by, longest_jump=jump) for ends in pairwise(calls)]
    assert whole.stops[1:] == [stop for stage in stages for stop in stage.stops[1:]]
    assert whole.jumps == sum(stage.jumps for stage in stages)
    assert (whole.parsecs, whole.distance) == (sum(stage.parsecs for stage in stages), 0)


def test_a_waypoint_given_twice_in_a_row_is_one_stop():
    assert way(only(TWO_WAYS), "0101 0101 0102 0102 0103") == STRAIGHT


@pytest.mark.parametrize("by", Travel)
@pytest.mark.parametrize(
    ("zone", "avoided", "expected"),
    [("R", "R", ROUND), ("A", "AR", ROUND), ("A", "R", STRAIGHT)],
)
def test_an_avoided_zone_is_passed_by(by, zone, avoided, expected):
    universe = only(TWO_WAYS, edit=f"0102::::zone={zone}")
    options = {"longest_jump": 1, "avoided_zones": frozenset(avoided)}
    assert way(universe, "0101 0103", by, **options) == expected


def test_passage_never_calls_at_a_red_zone():
    universe = only(TWO_WAYS, edit="0102::::zone=R")
    assert way(universe, "0101 0103", Travel.PASSAGE, longest_jump=1) == ROUND
    assert way(universe, "0101 0103", Travel.SHIP) == STRAIGHT
    for calls in ("0101 0102", "0102 0101", STRAIGHT):
        refused = refusal(universe, calls, Travel.PASSAGE)
        assert (refused.code, "by=ship" in refused.detail) == ("no_journey", True)


@pytest.mark.parametrize("calls", ["0101 0104", "0104 0101", "0101 0104 0102"])
def test_a_world_on_no_route_is_named_as_why_there_is_no_passage(calls):
    universe = only(TWO_WAYS, edit="0104:Backwater:X550000-0")  # no lane calls at class X
    assert refusal(universe, calls, Travel.PASSAGE).detail.startswith("Backwater is on no charted")


def test_a_world_whose_routes_are_too_long_is_not_said_to_have_none():
    universe = only({"0101": PORT, "0103": PORT}, edit="0101-0103")
    assert "a jump above 1" in refusal(universe, "0101 0103", Travel.PASSAGE, longest_jump=1).detail


def test_chosen_worlds_are_exempt_from_zones_and_fuel():
    red = ";".join(f"{hex}::::zone=R" for hex in STRAIGHT.split())
    universe = only(TWO_WAYS | {"0102": "X550000-0"}, edit=red)
    assert way(universe, STRAIGHT, fuel=Fuel.REFINED, avoided_zones=frozenset("R")) == STRAIGHT


def test_an_avoided_world_is_passed_by_until_no_way_is_left():
    def avoiding(*hexes):
        return {"avoided_worlds": frozenset(map(Hex.parse, hexes))}

    universe = only(TWO_WAYS)
    assert way(universe, "0101 0103", **avoiding("0102")) == ROUND
    blocked = refusal(universe, "0101 0103", **avoiding("0102", "0202"))
    assert (blocked.code, "avoid" in blocked.detail) == ("no_journey", True)
    assert refusal(universe, STRAIGHT, **avoiding("0102")).parameter == "avoid"
    assert refusal(universe, "0101 0103", **avoiding("0909")).code == "empty_hex"
    assert refusal(universe, "0101 0909 0103").code == "empty_hex"


def test_a_jump_takes_a_week_and_so_does_each_port_between():
    journey = travel(only(TWO_WAYS), ROUND, date=Date(1105, 350))
    assert [(stop.arrives, stop.departs) for stop in journey.stops] == [
        (None, "350-1105"),
        ("357-1105", "364-1105"),
        ("006-1106", "013-1106"),
        ("020-1106", None),
    ]
    assert (journey.days, journey.distance) == (35, 2)
    assert vars(journey.fares) == {"high": 30_000, "middle": 24_000, "low": 3_000, "basic": None}


def test_a_long_jump_is_one_week_and_one_ticket_and_has_no_dates_unasked():
    journey = travel(only(TWO_WAYS), "0101 0103", longest_jump=2)
    assert (journey.days, journey.fares.high) == (7, 10_000)
    assert {(stop.arrives, stop.departs) for stop in journey.stops} == {(None, None)}


def test_going_nowhere_takes_no_time():
    journey = travel(only(TWO_WAYS), "0101 0101", date=Date(9999, 365))
    assert (journey.days, journey.fares.low, len(journey.stops)) == (0, 0, 1)


def test_a_journey_ends_within_the_calendar():
    universe = only(TWO_WAYS)
    assert travel(universe, "0101 0102", date=Date(9999, 358)).stops[-1].arrives == "365-9999"
    assert refusal(universe, "0101 0102", date=Date(9999, 359)).parameter == "date"


def test_the_stages_span_at_most_200_parsecs_together():
    universe = edited(f"0101::{PORT};0102::{PORT};0121@0,2::{PORT}")
    assert travel(universe, "0101 0121@0,2 0101", longest_jump=6).parsecs >= 200
    assert refusal(universe, "0101 0121@0,2 0101 0102", longest_jump=6).code == "too_far"


def test_a_journey_has_at_most_1000_jumps():
    """Down column 01, through 0216 and up column 03 is 32 jumps."""
    hexes = [f"{column}{row:02}" for column in ("01", "03") for row in range(1, 17)]
    universe = only(dict.fromkeys([*hexes, "0216"], PORT))
    assert travel(universe, "0101 0301 " * 16 + "0309").jumps == 31 * 32 + 8
    assert refusal(universe, "0101 0301 " * 16 + "0310").code == "too_far"
