import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from schema.addresses import DEFAULT_SECTOR
from schema.bases import BASES
from schema.ehex import EHEX
from tests.worldgen.charts import edited, records, seeded
from worldgen.prose.description import WORDING_BYTES, describe


def own_world(uwp, climate="25", name="Nadir Prime", seed="x"):
    return edited(f"0101:{name}:{uwp}:{climate}", seed).world(DEFAULT_SECTOR.hex(1, 1)).record


def tellings(world, count=300):
    """Many ways of describing one world."""
    random = Random(0)
    return [describe(world, random.randbytes(WORDING_BYTES)) for _ in range(count)]


def faults(text):
    sentences = text.split(". ")
    checks = {
        "length": 3 <= len(sentences) <= 5,
        "capitals": all(sentence[0].isupper() for sentence in sentences),
        "ending": text.endswith("."),
        "debris": not re.search(r"[{}]|None|  | [,.;]|[,.;]{2}|\b(\w+) \1\b", text),
        "article": not re.search(r"\b[Aa] (?!one)[aeio]|\b[Aa]n [^aeiouh]", text),
    }
    return [name for name, passed in checks.items() if not passed]


@pytest.fixture(scope="module")
def thrown():
    return records(seeded("descriptions"), DEFAULT_SECTOR.area.hexes())


def test_thrown_worlds_are_described_by_name_in_three_to_five_sentences(thrown):
    for world in thrown:
        assert world.name in world.description
        assert faults(world.description) == [], world.description


def test_any_digits_that_a_user_can_type_are_described():
    random = Random(1)
    for _ in range(700):
        digits = random.choices(random.choice([EHEX, EHEX[:11], EHEX[:16]]), k=7)
        uwp = f"{random.choice('ABCDEX')}{''.join(digits[:6])}-{digits[6]}"
        climate = random.choice(EHEX[:11]) + random.choice(EHEX[:13])
        for text in tellings(own_world(uwp, climate), 3):
            assert faults(text) == [], (uwp, climate, text)


def test_the_articles_example_is_always_a_frozen_desert():
    assert all("frozen desert" in text for text in tellings(own_world("E572366-5", "52")))


@pytest.mark.parametrize("name", ["{name}", "{0} %s {", "}", "de Vries"])
def test_a_name_is_spelled_as_given(name):
    for uwp in ("A572366-5", "X572000-5"):
        plain = "Q" * len(name)  # since length decides what there is room to say
        expected = [text.replace(plain, name) for text in tellings(own_world(uwp, name=plain), 60)]
        assert tellings(own_world(uwp, name=name), 60) == expected


@pytest.mark.parametrize("port", "ABCDEX")
def test_nobody_lives_at_population_zero(port):
    living = r"\b(people|inhabitants|population|they|lives?|ruled by|residents?|workers|citizens)\b"
    for number, digit in enumerate(EHEX[:19]):
        world = own_world(f"{port}7{EHEX[number % 13]}50{digit}{digit}-{digit}")
        for text in tellings(world, 30):
            assert not re.search(living, text.lower()), text
            assert re.search(
                "nobody|abandoned|left|deserted|died out|evacuated|empty", text.lower()
            )


def test_the_stated_population_is_the_worlds(thrown):
    units = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    scales = {3: "thousand", 5: "hundred thousand", 6: "million", 9: "billion"}
    worlds = [world for world in thrown if world.population.value in scales]
    assert len(worlds) > 100
    for world in worlds:
        power, inhabitants = world.population.value, world.population.inhabitants
        assert f" {units[inhabitants // 10**power - 1]} {scales[power]} " in world.description


def test_stated_temperatures_are_ones_that_the_climate_reaches():
    # Temperate, 10°C, is step 5. A slight tilt moves it by one step or two.
    world = own_world("C767000-8", "65")
    expected = {1: {"4", "16"}, 2: {"-7", "27"}}[world.climate.seasonal_swing]
    assert set(re.findall(r"(-?\d+)°C", " ".join(tellings(world)))) == expected


def test_holders_and_rival_states_are_named(thrown):
    held = [world for world in thrown if world.government.held_by]
    split = [world for world in thrown if world.government.territories]
    assert held
    assert split
    assert all(world.government.held_by.name in world.description for world in held)
    assert all(world.government.territories[0].name in world.description for world in split)


def test_the_bases_that_a_world_has_are_mentioned_and_no_others(thrown):
    for world in thrown:
        assert {*re.findall("naval|scout", world.description)} == {*world.bases}


@pytest.mark.parametrize("uwp", ["A767755-8", "X767100-8", "E767000-0"])
def test_imported_bases_are_mentioned(uwp):
    for base in BASES:
        for text in tellings(replace(own_world(uwp), bases=[base]), 10):
            assert ("unidentified" if base == "other" else base) in text
            assert faults(text) == [], text


@pytest.mark.parametrize(
    ("uwp", "climate", "absurd"),
    [
        ("C760555-8", "26", "oceans?|lakes?|ice|rain|fisheries|floating|forests?"),
        ("C76A555-8", "26", "desert|continents?|mines|quarries|hilltop"),
        ("C767555-8", "21", "jungles?|tropical|hot|temperate|mild|plantations"),
        ("C767555-8", "2B", "frozen|ice|cold|forests?|mild|orchards"),
        ("C500555-8", "25", "wind|respirators?|masks?|forests?|breeze"),
        ("C767555-8", "25", "vacc|respirators?|filter|vacuum|tainted"),
        ("C000555-8", "25", "globe|continents?|lava"),
        ("C767555-3", "25", "fusion|fission|grav|computers?|radio|robots"),
        ("X767555-3", "25", "port|pad|shipyards?"),
        ("E767555-8", "25", "shipyards?|overhauls?|refined|unrefined"),
        ("C767550-8", "25", "banned|confiscated|police"),
    ],
)
def test_a_description_shows_nothing_that_the_digits_rule_out(uwp, climate, absurd):
    text = " ".join(tellings(own_world(uwp, climate))).lower()
    assert re.findall(rf"\b(?:{absurd})\b", text) == []


@pytest.mark.parametrize(
    ("uwp", "reason"),
    [
        ("C500555-2", "life.support"),
        ("C777555-1", "breathing gear"),
        ("A767000-8", "robots|automated|runs itself"),
        ("A767111-5", "shipping line|speculators|through traffic|investors|subsidy"),
        ("X767755-9", "left alone|plague|treaty"),
        ("E767955-8", "distrust|embargo|needing little"),
        ("C167555-8", "so small a world"),
    ],
)
def test_an_odd_result_gets_a_reason(uwp, reason):
    assert all(re.search(reason, text.lower()) for text in tellings(own_world(uwp), 100))


def test_no_sentence_is_common_in_a_sector(thrown):
    sentences = Counter(
        sentence
        for world in thrown
        for sentence in world.description.replace(world.name, "*").rstrip(".").split(". ")
    )
    assert max(sentences.values()) < 0.02 * len(thrown)
    assert len(sentences) > 0.8 * sentences.total()
