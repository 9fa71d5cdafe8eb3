import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from exporters.records import world_record
from exporters.wording import characteristics
from exporters.wording import climate as climate_words
from prose.worlds import DECKS
from prose.worlds.description import describe
from schema.addresses import DEFAULT_SECTOR
from schema.bases import NAMES
from schema.choices import Climates, Rules
from schema.ehex import EHEX
from schema.overrides import T5Override, WorldOverride
from schema.society import Fate
from schema.uwp import Uwp
from tests.worldgen.assortment import imported, in_atlas
from tests.worldgen.charts import own_mainworld, seeded
from worldgen.people import regimes
from worldgen.people.industry import chief_industry
from worldgen.politics.politics import polity_of
from worldgen.politics.zones import zone_of
from worldgen.surface.looks import looks
from worldgen.travel.fuel import fuel_at
from worldgen.worlds.governments import holder_of, territories_of

SECTORS = (
    ("descriptions", Rules.CLASSIC, False),
    ("a", Rules.BOOK81, True),
    ("b", Rules.CEPHEUS, False),
    ("c", Rules.MONGOOSE2, True),
)


@cache
def subsectors(seed, rules, politics):
    universe = seeded(seed, rules, politics=politics)
    return [universe.worlds(each.area.hexes()) for each in DEFAULT_SECTOR.subsectors()]


@pytest.fixture(scope="module")
def thrown():
    return [world for sector in SECTORS for worlds in subsectors(*sector) for world in worlds]


def tellings(uwp, climate="25", count=120, **options):
    """Many ways of describing one UWP."""
    worlds = (own_mainworld(uwp, climate, str(seed), **options) for seed in range(count))
    return [describe(world).replace(world.name, "Nadir") for world in worlds]


def faults(text):
    sentences = text.split(". ")
    checks = {
        "length": 150 <= len(text) <= 850,
        "capitals": all(sentence[0].isupper() for sentence in sentences),
        "ending": text.endswith("."),
        "debris": not re.search(r"[{}\[\]|*]|None|  | [,.;]|[,.;]{2}|\b([a-z]+) \1\b", text),
        "article": not re.search(r"\b[Aa] (?!one)[aeio]|\b[Aa]n [^aeiouh]", text),
    }
    return [name for name, passed in checks.items() if not passed]


def test_thrown_worlds_are_described_by_name_in_whole_sentences(thrown):
    for world in thrown:
        assert world.name in describe(world)
        assert faults(describe(world).replace(world.name, "Nadir")) == [], describe(world)
    assert 420 < sum(len(describe(world)) for world in thrown) / len(thrown) < 520


@pytest.mark.parametrize("rules", [Rules.CLASSIC, Rules.MONGOOSE2])
def test_any_digits_that_a_user_can_type_are_described(rules):
    random = Random(1)
    for _ in range(700):
        digits = random.choices(random.choice([EHEX, EHEX[:11], EHEX[:16]]), k=7)
        uwp = f"{random.choice('ABCDEX')}{''.join(digits[:6])}-{digits[6]}"
        climate = random.choice(EHEX[:11]) + random.choice(EHEX[:13])
        (text,) = tellings(uwp, climate, 1, rules=rules)
        assert faults(text) == [], (uwp, climate, text)


@pytest.mark.parametrize("name", ["{name}", "{0} %s {", "{goods}", "de Vries"])
def test_a_name_is_spelled_as_given(name):
    hexes = DEFAULT_SECTOR.subsectors()[0].area.hexes()
    for uwp in ("A572366-5", "X572000-5", "C572866-5"):
        given = WorldOverride(uwp=Uwp.parse(uwp), t5=T5Override(zone="R", remarks=("Cp",)))
        plain = in_atlas(dict.fromkeys(hexes, replace(given, name="Qq")))
        odd = in_atlas(dict.fromkeys(hexes, replace(given, name=name)))
        expected = [describe(world).replace("Qq", name) for world in plain]
        assert [describe(world) for world in odd] == expected


# Variety


def runs(text):
    words = re.findall(r"[\w'°/-]+", text.lower())
    return {tuple(words[at : at + 10]) for at in range(len(words) - 9)}


@pytest.mark.parametrize("sector", SECTORS, ids=str)
def test_under_a_sixth_of_worlds_share_a_run_of_ten_words_within_their_subsector(sector):
    shares = []
    for worlds in subsectors(*sector):
        own = [runs(describe(world)) for world in worlds]
        counts = Counter(run for each in own for run in each)
        shares += [any(counts[run] > 1 for run in each) for each in own]
    assert sum(shares) < len(shares) / 6


def test_a_description_does_not_depend_on_what_else_was_asked_for():
    for world in subsectors(*SECTORS[0])[3]:
        assert describe(seeded("descriptions").world(world.hex)) == describe(world)


# One story


def test_the_industry_is_that_of_the_society(thrown):
    for world in thrown:
        industry = chief_industry(world)
        assert industry.works in describe(world) or industry.goods in describe(world)


def test_no_agricultural_world_is_said_to_mine(thrown):
    farms = [world for world in thrown if "Ag" in world.trade_codes]
    assert len(farms) > 200
    for world in farms:
        text = describe(world).replace(world.name, "")
        assert not re.search(r"\b(mines|mining|quarries|diggings|pits)\b", text), text


def test_every_form_of_government_and_every_fate_has_its_wording():
    tables = [*regimes.REGIMES.values(), *regimes.SMALL_REGIMES.values()]
    forms = {each.form for row in (*tables, regimes.OCCUPATIONS, regimes.FROM_AFAR) for each in row}
    decks = [name.partition(": ") for name in DECKS.load()]
    assert {form for kind, _, form in decks if kind == "ruler"} == forms - {"disunion"}
    assert {fate for kind, _, fate in decks if kind == "fate"} == set(Fate)


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("regency", "regen"),
        ("junta", "junta|officers"),
        ("tribunate", "tribunes"),
        ("receivership", "receiver|creditors"),
        (Fate.PLAGUE, "fever|epidemic|sickness|Plague|Disease|illness"),
        (Fate.EVACUATION, "evacuated"),
    ],
)
def test_the_ruler_or_the_fate_is_that_of_the_society(thrown, story, words):
    def story_of(world):
        return regimes.regime_of(world).form if world.uwp.population else regimes.fate_of(world)

    texts = [describe(world) for world in thrown if story_of(world) == story]
    assert texts
    assert all(re.search(words, text) for text in texts)


def test_colours_are_those_of_the_pictures(thrown):
    colours = "rust-red|tawny|ochre|sulphur-yellow|blue-green|olive|purple|russet|wine-dark"
    named = 0
    for world in thrown:
        for colour in re.findall(rf" ({colours}) ", describe(world)):
            assert colour in vars(looks(world)).values(), describe(world)
            named += 1
    assert named > 150


def test_the_stated_population_is_the_worlds(thrown):
    units = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    scales = {3: "thousand", 5: "hundred thousand", 6: "million", 9: "billion"}
    worlds = [world for world in thrown if world.uwp.population in scales]
    assert len(worlds) > 100
    for world in worlds:
        power = world.uwp.population
        assert f" {units[world.inhabitants // 10**power - 1]} {scales[power]}" in describe(world)


def test_holders_and_rival_states_are_named(thrown):
    held = [world for world in thrown if holder_of(world)]
    split = [world for world in thrown if territories_of(world)]
    assert held
    assert split
    assert all(holder_of(world).name in describe(world) for world in held)
    assert all(territories_of(world)[0].name in describe(world) for world in split)


def test_one_city_is_shared_by_its_states_and_not_divided_into_them(thrown):
    worlds = [world for world in thrown if territories_of(world) and world.concentration == 6]
    assert worlds
    assert all(re.search("shared by|wards|a quarter for", describe(world)) for world in worlds)


# Heat, cold and fuel


def test_stated_temperatures_are_ones_that_the_climate_reaches():
    # Temperate, 10°C, is step 5. A slight tilt moves it by one step or two.
    stated = defaultdict(set)
    for seed in range(120):
        world = own_mainworld("C767000-8", "65", str(seed))
        stated[world.climate.seasonal_swing] |= set(re.findall(r"(-?\d+)°C", describe(world)))
    assert stated == {1: {"4", "16"}, 2: {"-7", "27"}}


@pytest.mark.parametrize(
    ("uwp", "climate", "words"),
    [
        ("C76A555-8", "07", "submerged|under water|sink|sunk|dive"),
        ("C767555-8", "07", "under|shelter|cellar|refuge|below ground|frantic"),
        ("C767555-8", "2C", "166°C.* cooled suit|cooled suits.* 166°C"),
        ("C777555-8", "20", "-143°C.* heated|heated.* -143°C"),
        ("E7A7555-8", "2B", "gas giant|from the (vapour|clouds)"),
        ("E767555-8", "2C", "gas giant|from the (vapour|clouds)"),
    ],
)
def test_it_says_how_a_deadly_climate_is_lived_with(uwp, climate, words):
    for text in tellings(uwp, climate):
        assert re.search(words, text, re.IGNORECASE), text


@pytest.mark.parametrize(
    ("uwp", "climate", "needs"),
    [
        ("C767555-8", "26", "none"),
        ("C767555-8", "23", "furs or a parka for the cold"),
        ("C767555-8", "2C", "a sealed, cooled suit for the heat"),
        ("C7B7555-8", "2C", "a cooling pack for the heat"),
        ("C7B7555-8", "23", "none"),
    ],
)
def test_the_climate_says_what_to_wear_and_the_notebook_repeats_it(uwp, climate, needs):
    world = own_mainworld(uwp, climate)
    assert world.climate.protection == needs
    text = " ".join(row[2] for row in characteristics(world_record(world), world.universe.rules))
    assert (f"Bring {needs}." in text) == (needs != "none")
    assert "Protection: none" not in text


def test_protection_covers_both_ends_of_the_year_and_follows_a_mild_climate():
    # An extreme tilt takes 16°C at least three steps each way, to -7°C and 71°C.
    wild = own_mainworld("C767555-8", "06").climate.protection
    assert re.fullmatch(".+ for the cold, and .*suit for the heat", wild)
    assert "suit" not in own_mainworld("C767555-8", "06", climates=Climates.MILD).climate.protection


@pytest.mark.parametrize(
    ("uwp", "where"),
    [("C76757A-8", "where traders lodge"), ("C76758A-8", "outside the starport")],
)
def test_a_divided_worlds_bans_hold_only_where_traders_go(uwp, where):
    world = own_mainworld(uwp, "65")
    rows = characteristics(world_record(world), world.universe.rules)
    assert f"Banned {where}: " in " ".join(row[2] for row in rows)


def test_seasons_are_given_in_degrees():
    world = own_mainworld("C767555-8", "65")
    winter, summer = {1: ("40°F (4°C)", "60°F (16°C)"), 2: ("20°F (-7°C)", "80°F (27°C)")}[
        world.climate.seasonal_swing
    ]
    assert f"{winter} in midwinter and {summer} at midsummer" in climate_words(world_record(world))


def test_where_the_port_has_no_fuel_it_agrees_with_a_journey(thrown):
    for world in (world for world in thrown if world.starport in "EX"):
        sources, text = fuel_at(world), describe(world)
        assert bool(re.search(r"(the|a) gas giant", text)) == ("gas giant" in sources)
        assert bool(re.search("jump out|(offers|provides) fuel", text)) == (not sources), text


# What is given


def test_the_bases_and_highport_that_a_world_has_are_mentioned_and_no_others(thrown):
    bases = "naval|scout|pirate|corsair|military(?= base|,| and)"
    for world in thrown:
        text = describe(world).replace(world.name, "").lower()
        assert {*re.findall(bases, text)} == {*world.base_names}, text
        assert ("highport" in text) == bool(world.port.highport)


@pytest.mark.parametrize("uwp", ["A767755-8", "X767100-8", "E767000-0"])
def test_imported_bases_are_mentioned(uwp):
    for letter, base in (NAMES | {"I": "unidentified"}).items():
        text = describe(imported(uwp, bases=letter))
        assert base in text.lower()
        assert faults(text) == [], text


def test_zones_and_capitals_are_mentioned(thrown):
    assert {zone_of(world) for world in thrown} == {None, "A", "R"}
    for world in thrown:
        said = re.findall("(amber|red) zone", describe(world))
        assert said == {"A": ["amber"], "R": ["red"], None: []}[zone_of(world)]
    capitals = [w for w in thrown if polity_of(w) and polity_of(w).capital == w.place]
    assert capitals
    for world in capitals:
        assert re.search(f"capital (world )?of the {polity_of(world).name}", describe(world))


@pytest.mark.parametrize(
    ("uwp", "given", "words"),
    [
        ("A867899-C", {"zone": "R"}, "red zone"),
        ("A867899-C", {"remarks": ("Ri", "Cp")}, "subsector"),
        ("A867899-C", {"remarks": ("Cs",)}, r"\bsector"),
        ("A867899-C", {"remarks": ("An",)}, "Ancients"),
        ("A867899-C", {"remarks": ("RsA",)}, "research station"),
        ("A867899-C", {"remarks": ("(Tall", "Folk)7")}, "of the Tall Folk"),
        ("A867000-0", {"remarks": ("Di(Olds)",)}, "The Olds, who"),
        ("A867899-C", {"remarks": ("Varg1", "Asla3")}, "Aslan .* three tenths"),
        ("F867899-C", {}, "spaceport"),
        ("Y867899-C", {}, "no starport"),
        ("GS00200-C", {}, "worldlet"),
        ("HR00200-C", {}, "planetary ring"),
        ("E860555-8", {"pbg": "1??"}, "no (sure|known) source of fuel"),
    ],
)
def test_what_an_atlas_gives_is_used(uwp, given, words):
    text = describe(imported(uwp, **given))
    assert re.search(words, text), text
    assert faults(text) == []


def test_life_support_fails_only_where_the_edition_says_so(thrown):
    assert any(world.life_support_fails for world in thrown)
    for world in thrown:
        assert ("failing" in describe(world)) == world.life_support_fails


# Clauses that fit


def test_the_articles_example_is_always_a_frozen_desert():
    assert all("frozen desert" in text for text in tellings("E572366-5", "52"))


@pytest.mark.parametrize("port", "ABCDEX")
def test_nobody_lives_at_population_zero(port):
    living = r"\b(people|inhabitants|they|lives?|ruled by|residents?|workers|citizens)\b"
    for number, digit in enumerate(EHEX[:19]):
        for text in tellings(f"{port}7{EHEX[number % 13]}50{digit}{digit}-{digit}", count=8):
            assert not re.search(living, text.lower().replace("live on", "")), text
            assert re.search(
                "nobody|abandoned|left|deserted|died out|evacuated|empty", text.lower()
            )


def test_an_empty_world_of_the_later_editions_has_no_relics_of_a_regime():
    for text in tellings("X767000-0", rules=Rules.CEPHEUS):
        assert not re.search("government|authority|weapons|armoury|stone tools|flint", text)


@pytest.mark.parametrize(
    ("uwp", "climate", "absurd"),
    [
        ("C760555-8", "26", "oceans?|lakes?|ice|rain|fisheries|floating|forests?"),
        ("C76A555-8", "26", "desert|continents?|mines|quarries|hilltop"),
        ("C767555-8", "21", "jungles?|tropical|temperate|mild|plantations"),
        ("C767555-8", "2B", "frozen|ice|cold|forests?|mild|dry"),
        ("C500555-8", "25", "wind|respirators?|masks?|forests?|breeze"),
        ("C767555-8", "25", "vacc|respirators?|filter|vacuum|tainted|continents?|equator"),
        ("C000555-8", "25", "globe|continents?|lava"),
        ("C767555-3", "25", "fusion|fission|grav|computers?|radio|robots"),
        ("C7A7555-3", "25", "looms|vow"),
        ("X767555-3", "25", "port|pad|shipyards?"),
        ("E767555-8", "25", "shipyards?|overhauls?|refined|unrefined"),
        ("C767550-8", "25", "confiscated|police"),
        # Each of these belongs to one edition.
        ("D767551-8", "25", "body pistols|air/rafts?|no repairs"),
        ("C767556-G", "25", "matter|only firearm|stunners?|miles"),
    ],
)
def test_a_description_shows_nothing_that_the_digits_rule_out(uwp, climate, absurd):
    text = " ".join(tellings(uwp, climate)).lower()
    assert re.findall(rf"\b(?:{absurd})\b", text) == []


@pytest.mark.parametrize(
    ("uwp", "reason"),
    [
        ("C500555-2", "life.support"),
        ("C777555-1", "breathing gear"),
        ("A767000-8", "robots|machines|automatic|runs itself"),
        ("A767111-5", "line|consortium|government|speculators|traffic|trade|investors|subsidy"),
        ("X767755-9", "choice|wants none|plague|treaty"),
        ("E767955-8", "distrust|embargo|neglect"),
        ("C167555-8", "so small a world"),
    ],
)
def test_an_odd_result_gets_a_reason(uwp, reason):
    assert all(re.search(reason, text.lower()) for text in tellings(uwp, count=60))
