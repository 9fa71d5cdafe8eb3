import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, product

import pytest

from prose.dealer import Dealer
from prose.weather import forecast, summary
from schema.choices import Severity
from schema.dates import Date
from schema.weather import Conditions, WeatherEvent
from tests.worldgen.charts import own_mainworld
from worldgen.surface.sites import find_site
from worldgen.weather.conditions import wind_by_level
from worldgen.weather.storms import KINDS

TWO_SENTENCES = re.compile(r"[A-Z][^.{}]+\. [A-Z][^.{}]+\.")


def days(uwp, climate, count=60, start=1):
    return forecast(own_mainworld(uwp, climate, "forecast"), Date(1105, start), count).days


def calm(run):
    return [day.summary.split(". ")[1] for day in run if not day.event]


def summaries(**event):
    """Each way of telling one event."""
    world = own_mainworld("C867555-8", "26")
    usual = WeatherEvent("gale", Severity.MAJOR, 8, -3, 14, 20)
    day = replace(days("C867555-8", "26", 1)[0], event=replace(usual, **event))
    return {summary(day, number, Dealer(world)) for number in range(24)}


@pytest.mark.parametrize("size", "07")
def test_any_world_has_two_sentences_that_give_the_days_temperature(size):
    for atmosphere, water, temperature in product("01269ABZ", "05Z", "0123456789ABC"):
        for day in days(f"C{size}{atmosphere}{water}555-8", f"5{temperature}", 4):
            assert TWO_SENTENCES.fullmatch(day.summary)
            expected = (day.high, day.low) if day.high else (day.conditions,)
            stated = set(map(int, re.findall(r"(-?\d+)°C", day.summary)))
            assert stated == {temperature.celsius for temperature in expected}


def test_an_airless_pole_that_is_colder_than_the_table_goes_says_so():
    world = own_mainworld("C700555-8", "50", "forecast")
    pole = forecast(world, Date(1105, 1), 1, site=find_site(world, "0")).days[0]
    assert pole.conditions.celsius < pole.low.celsius == -143
    assert "-143°C or less" in pole.summary
    assert "or less" not in days("C700555-8", "16", 1)[0].summary


def test_every_kind_is_told_by_name():
    for kind in KINDS:
        assert all(kind in text.lower() for text in summaries(kind=kind))


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ({"minutes": 0}, "for a passing moment"),
        ({"minutes": 30}, "for half an hour"),
        ({"minutes": 50}, "for fifty minutes"),
        ({"hour": 0}, "at midnight"),
        ({"hour": 11}, "at eleven in the morning"),
        ({"hour": 12}, "at noon"),
        ({"hour": 17}, "at five in the afternoon"),
        ({"hour": 18}, "at six in the evening"),
        ({"hour": 23}, "at eleven at night"),
        ({"skill_dm": -3}, "(dm -3)."),
    ],
)
def test_an_event_is_told_with_its_hour_length_and_dm(event, words):
    assert all(words in text.lower() for text in summaries(**event))


def test_a_limited_event_states_no_dm():
    assert not any("DM" in text for text in summaries(severity=Severity.LIMITED, skill_dm=0))


@pytest.mark.parametrize(
    ("uwp", "climate", "absurd"),
    [
        ("C500555-8", "25", "wind|breeze|air|cloud|barometer"),
        ("C000555-8", "25", "wind|horizon|crater"),
        ("C760555-8", "26", "rain|dew|sea|water|lakes|snow|clouds?"),
        ("C760555-8", "21", "snow|ice|rain"),
        ("C767555-8", "21", "rain|dew|swell|heat|mirages"),
        ("C767555-8", "2B", "frost|snow|ice|dew|rainbow"),
        ("C76A555-8", "26", "dust|sand|ridges|tracks"),
        ("C767555-8", "26", "taint|mask|fumes|spring|summer|autumn|winter"),
    ],
)
def test_a_calm_day_shows_nothing_that_the_world_lacks(uwp, climate, absurd):
    text = " ".join(day.summary for day in days(uwp, climate, 365) if not day.event).lower()
    assert re.findall(rf"\b(?:{absurd})\b", text) == []


def test_a_summary_names_no_season_but_the_days_own():
    run = days("C767555-8", "96", 365)
    assert all(
        re.findall("spring|summer|autumn|winter", day.summary) == [day.season] for day in run
    )


@pytest.mark.parametrize("uwp", ["C000555-8", "C410555-8", "C767555-8", "C8A4555-8", "C8B0555-8"])
def test_wordings_are_slow_to_recur_even_across_new_year(uwp):
    run = days(uwp, "25", start=340)
    for start in range(len(run)):
        said = calm(run[start : start + 3])
        assert len(set(said)) == len(said)
    assert all(a != b for a, b in pairwise(day.summary.split(". ")[0] for day in run))


def test_a_days_summary_does_not_depend_on_where_the_run_starts():
    assert days("C767555-8", "96", 30)[11:] == days("C767555-8", "96", 19, start=12)


def test_one_temperature_is_always_told_in_the_same_words():
    told = defaultdict(set)
    for climate in ("A3", "A6", "A9"):
        for day in days("C767555-8", climate, 365):
            told[day.conditions.celsius].add(re.match(r"An? (.+?) \w+ day", day.summary)[1])
    assert len(told) > 100
    assert all(len(words) == 1 for words in told.values())
    assert (told[-2], told[16], told[27]) == ({"freezing"}, {"mild"}, {"warm"})


@pytest.mark.parametrize(
    ("words", "field", "values"),
    [
        ("no wind|motionless|straight down", "wind", {"calm"}),
        ("strong wind|shouted|lean into", "wind", {"strong"}),
        ("flying weather|lies flat", "wind", {"calm", "light"}),
        ("clear sky|crowded with stars|Shadows are sharp", "sky", {"clear"}),
        ("overcast|unbroken grey|no stars", "sky", {"overcast"}),
        ("[Ff]lare", "sky", {"flare"}),
        ("[Mm]eteor", "sky", {"meteors"}),
    ],
)
def test_the_words_agree_with_the_conditions(words, field, values):
    run = [day for uwp in ("C767555-8", "C400555-8") for day in days(uwp, "55", 365)]
    said = {getattr(day.conditions, field) for day in run if re.search(words, day.summary)}
    assert said == values


def test_every_calm_day_has_something_to_be_said_of_it():
    day = days("C867555-8", "26", 1)[0]
    for size, atmosphere in product("07", "0126ABZ"):
        world = own_mainworld(f"C{size}{atmosphere}5555-8")
        dealer = Dealer(world).given("damp=5")
        airless = atmosphere in "01"
        skies = (
            ("stars", "meteors", "flare") if airless else ("clear", "hazy", "cloudy", "overcast")
        )
        winds = set(wind_by_level(world.uwp.atmosphere))
        swung = day.temperature if airless else None
        for sky, wind, number in product(skies, winds, range(3)):
            outdoors = Conditions(20, wind, sky, "good")
            calm_day = replace(day, event=None, high=swung, low=swung, conditions=outdoors)
            assert TWO_SENTENCES.fullmatch(summary(calm_day, number, dealer))


def test_an_events_effect_is_a_clause_of_its_own():
    """After "starting at noon", a phrase like "a major hazard" would describe noon."""
    for severity in Severity:
        assert all("; " in text for text in summaries(severity=severity))


def test_a_calm_day_supposes_no_inhabitants():
    run = [day for uwp in ("X767000-0", "X400000-0") for day in days(uwp, "55", 365)]
    assert re.findall("Flags|Windsocks|Lamps|Pilots|[Cc]rews|Ships", " ".join(calm(run))) == []
