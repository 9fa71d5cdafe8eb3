"""People and animals have statistics that suit them, their world and the edition."""

import re

import pytest

from prose.animals.wildlife import wildlife
from prose.people.encounters import encounters_of
from prose.people.profiles import CAREER_WORDS, profile_of
from schema.choices import Rules
from schema.dates import Date
from tests.worldgen.charts import own_mainworld
from worldgen.animals.creation import Figures
from worldgen.animals.later import edition_line
from worldgen.people.profiles import CAREERS

EDITIONS = (Rules.CLASSIC, Rules.CEPHEUS, Rules.MONGOOSE2)


def many(calling, uwp="A867770-C", rules=Rules.CLASSIC, description=""):
    world = own_mainworld(uwp, rules=rules)
    return [profile_of(world, str(number), calling, description) for number in range(30)]


@pytest.mark.parametrize(
    ("calling", "chief"),
    [
        ("quarantine doctor", ("Medical", "Medicine", "Medic")),
        ("health ministry's vet", ("Medical", "Medicine", "Medic")),
        ("tug pilot", ("Pilot", "Piloting", "Pilot (spacecraft)")),
        ("dealer in medical stores", ("Broker",) * 3),
        ("captain of the guard", ("Streetwise",) * 3),
        ("pilot's child", ("Streetwise",) * 3),
        ("lighter skipper", ("Water Craft", "Watercraft", "Seafarer")),
        ("takeover specialist", ("Streetwise",) * 3),
        ("ship's drive specialist", ("Engineering", "Engineering", "Engineer (power)")),
        ("retired astrogator", ("Navigation", "Navigation", "Astrogation")),
        ("old purser", ("Steward",) * 3),
        ("cab driver", ("Brawling", "Natural Weapons", "Melee (unarmed)")),
    ],
)
def test_the_chief_skill_suits_the_calling_in_the_editions_words(calling, chief):
    for rules, name in zip(EDITIONS, chief, strict=True):
        assert {each.skills[0][:-2] for each in many(calling, rules=rules)} == {name}


@pytest.mark.parametrize(
    ("calling", "description", "least", "most"),
    [
        ("retired judge", "", 64, 99),
        ("young trader", "", 18, 25),
        ("expectant parent", "", 22, 40),
        ("street child", "", 5, 13),
        ("apprentice shipwright", "Sixteen, filthy and gifted.", 16, 16),
        ("eldest child", "Fourteen, and does an adult's work.", 14, 14),
        ("oldest inhabitant's carer", "Old ways suit her patient.", 24, 99),
        ("dealer in old clothes", "", 24, 60),
    ],
)
def test_the_age_suits_the_words(calling, description, least, most):
    assert all(least <= each.age <= most for each in many(calling, description=description))


@pytest.mark.parametrize(
    ("calling", "uwp", "rules", "weapons", "armour"),
    [
        ("trader", "A867770-C", Rules.CLASSIC, {"revolver", "automatic pistol"}, None),
        ("trader", "A867775-C", Rules.CLASSIC, {"dagger", "sword"}, None),
        ("trader", "A867778-C", Rules.CLASSIC, {"cudgel", "dagger"}, None),
        ("trader", "A867778-C", Rules.MONGOOSE2, {"cudgel"}, None),
        ("mercenary", "A867779-C", Rules.CLASSIC, {"automatic rifle", "laser rifle"}, "combat"),
        ("mercenary", "E867770-2", Rules.CLASSIC, {"spear", "crossbow"}, "jack"),
        ("hunter", "A867779-C", Rules.CEPHEUS, {None}, None),
        ("old soldier", "A86777C-C", Rules.CEPHEUS, {None}, None),
        ("mercenary broker", "A86777C-C", Rules.CEPHEUS, {None}, None),
    ],
)
def test_arms_are_what_tech_and_law_allow(calling, uwp, rules, weapons, armour):
    assert {(it.weapon, it.armour) for it in many(calling, uwp, rules)} == {
        (weapon, armour) for weapon in weapons
    }


@pytest.mark.parametrize("rules", EDITIONS)
@pytest.mark.parametrize("uwp", ["X867770-0", "A867770-F"])
def test_every_career_prints_on_one_line(rules, uwp):
    assert CAREER_WORDS.keys() <= CAREERS.keys()
    for words in CAREER_WORDS.values():
        for each in many(words.split()[0], uwp, rules):
            assert re.fullmatch(r"[2-9A-E]{6}, age \d\d; [^\n]{20,140}", each.text)
            assert len({skill[:-2] for skill in each.skills}) == len(each.skills) >= 3
            assert uwp[-1] != "0" or not re.search("Computer|ATV|Drive|Vehicle", each.text)


def test_a_groups_member_carries_the_groups_arms():
    days = encounters_of(own_mainworld("A867873-C"), Date(1105, 1), 365, None).days
    groups = [day.persons for day in days if day.persons]
    assert len({it.arms for it in groups}) > 4
    assert all(it.arms == (it.profile.weapon and f"{it.profile.weapon}s") for it in groups)
    assert {it.profile.age < 14 for it in groups if it.group == "children"} == {True}


def beast(kg, weapons, armour):
    return Figures(*[None] * 4, kg, None, None, weapons, armour, None, None, speed=2)


def test_an_animals_line():
    big, small = beast(1600, ["claws +1", "teeth +1"], "mesh +1"), beast(3, ["teeth"], None)
    assert [edition_line(rules, big) for rules in EDITIONS] == [
        None,
        "Str 17, Dex 6, End 17, claws and teeth (2D+1), armour 2, speed 12 m",
        "hits 55, claws and teeth (4D+1), Armour (+2), Large (+3), speed 12 m",
    ]
    assert edition_line(Rules.MONGOOSE2, small) == "hits 4, teeth (D3), Small (-3), speed 12 m"


@pytest.mark.parametrize("rules", EDITIONS)
def test_an_animal_has_a_line_only_under_the_later_editions(rules):
    tables = wildlife(own_mainworld("A867777-9", "56", rules=rules)).tables
    lines = {bool(row.animal.profile) for table in tables for row in table.rows if row.animal}
    assert lines == {rules is not Rules.CLASSIC}


def test_nobody_is_younger_than_their_story_allows():
    world, story = own_mainworld("A867777-9"), "She has had the key thirty years."
    ages = [profile_of(world, str(number), "servant", story=story).age for number in range(30)]
    assert min(ages) >= 30 + 18
