"""Which weather is absurd where. The limits go by a kind's name, and never read the table."""

import re
from collections import Counter, defaultdict
from itertools import product

import pytest

from schema.choices import Season, Severity
from worldgen.weather import storms
from worldgen.weather.storms import KIND_CHOICES, KINDS

EVERY_DIGIT = range(34)
# The rarest kind has 40 of the picks, so this stride steps over none.
PICKS = range(0, KIND_CHOICES, 40)

RAIN = "rain|drizzle|downpour|cloudburst|sleet|hail|thunder|sea squall|waterspout"
SNOW = "snow|blizzard|sleet|ice|freezing fog"
WET = f"{RAIN}|{SNOW}|fog|mist|steam|thaw|storm surge"


def kind_of(*conditions):
    return storms.kind_of(storms.WEIGHTED_KINDS.all(*conditions[:-1]), conditions[-1])


@pytest.fixture(scope="module")
def seen():
    """For each kind, the values of each condition under which it occurs."""
    found = defaultdict(set)
    # Every kind can occur in spring, so the other seasons need only a sample of the digits.
    spring = product(range(1, 16), range(11), range(13), [Season.SPRING], Severity)
    all_year = product([7], [2, 8], range(13), [None, *Season], Severity)
    for conditions in (*spring, *all_year):
        for kind in {kind_of(*conditions, pick) for pick in PICKS}:
            found[kind].add(conditions)
    columns = ("atmosphere", "hydrographics", "temperature", "season", "severity")
    return {
        kind: dict(zip(columns, map(set, zip(*rows, strict=True)), strict=True))
        for kind, rows in found.items()
    }


def test_there_are_twenty_kinds_or_more_and_each_can_occur(seen):
    assert len(KINDS) >= 20
    assert sorted(seen) == [*KINDS]


@pytest.mark.parametrize(
    ("names", "condition", "allowed"),
    [
        (WET, "hydrographics", range(1, 34)),
        (RAIN, "temperature", range(4, 10)),
        (SNOW, "temperature", range(5)),
        ("freezing", "temperature", range(4)),
        ("steam|scalding|furnace", "temperature", range(9, 13)),
        ("hot|heat", "temperature", range(7, 13)),
        ("sea|waterspout|storm surge", "hydrographics", range(5, 34)),
        ("sea|waterspout|storm surge", "temperature", range(4, 10)),
        ("dust|sand|dry", "hydrographics", range(5)),
        ("slope|tornado|storm surge", "hydrographics", range(10)),
        ("foul|fume|^ash|black|spore", "atmosphere", {2, 4, 7, 9}),
        ("glowing|gas|^ion|oily|ammonia", "atmosphere", {10}),
        ("acid|caustic", "atmosphere", {11, 12}),
        ("seeping|solvent", "atmosphere", {12}),
        ("thaw", "season", {Season.SPRING}),
        ("drizzle|mist|flurry", "severity", {Severity.LIMITED, Severity.MINOR}),
        ("tornado|^blizzard|cloudburst", "severity", {Severity.MAJOR, Severity.EXTREME}),
        ("storm|gale", "severity", {Severity.MODERATE, Severity.MAJOR, Severity.EXTREME}),
    ],
)
def test_a_kind_occurs_only_where_it_makes_sense(seen, names, condition, allowed):
    strays = {kind: seen[kind][condition] - {*allowed} for kind in seen if re.search(names, kind)}
    assert strays
    assert {kind: values for kind, values in strays.items() if values} == {}


def test_a_trace_atmosphere_has_only_wind_dust_and_static(seen):
    kinds = [kind for kind in seen if 1 in seen[kind]["atmosphere"]]
    assert [kind for kind in kinds if not re.search("wind|dust|static", kind)] == []


@pytest.mark.parametrize(
    ("atmosphere", "own"),
    [
        *((tainted, "foul|fume|^ash") for tainted in (2, 4, 7, 9)),
        (10, "glowing|gas|^ion"),
        (11, "acid|caustic"),
        (12, "seeping|pressure|solvent"),
    ],
)
def test_bad_air_has_weather_of_its_own_at_every_severity(atmosphere, own):
    for severity in Severity:
        kinds = {kind_of(atmosphere, 3, 6, None, severity, pick) for pick in PICKS}
        assert any(re.search(own, kind) for kind in kinds), severity


def test_digits_beyond_the_tables_have_the_weather_of_the_last_row():
    for atmosphere, hydrographics in product(EVERY_DIGIT[1:], EVERY_DIGIT):
        nearest = min(atmosphere, 15), min(hydrographics, 10)
        for rest in product((0, 6, 12), [None], Severity, (0, 600, KIND_CHOICES - 1)):
            assert kind_of(atmosphere, hydrographics, *rest) == kind_of(*nearest, *rest)


def test_kinds_share_the_picks_by_weight():
    picks = range(KIND_CHOICES)
    counts = Counter(kind_of(1, 0, 0, None, Severity.EXTREME, pick) for pick in picks)
    shares = {kind: round(5 * count / KIND_CHOICES, 2) for kind, count in counts.items()}
    assert shares == {"whirlwind": 1, "dust storm": 3, "static storm": 1}


def test_the_rules_name_every_kind(client):
    assert client.get("/rules/classic").json()["rules"]["weather_kinds"] == sorted(KINDS)
