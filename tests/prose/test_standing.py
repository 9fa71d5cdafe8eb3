"""A brief tells of a world's enemies, its interdiction, its nobility and its row's remarks."""

import pytest

from exporters import markdown
from exporters.views.briefs import brief_document
from exporters.views.encounters import encounters_document
from exporters.views.worlds import world_document
from prose.goods import is_in_transit
from prose.people.brief import brief_of
from prose.people.encounters import encounters_of
from prose.people.landfall import ways_to_refuel
from prose.people.society import society_of
from prose.worlds.description import describe
from prose.worlds.remarks import explained_remarks
from schema.addresses import DEFAULT_SECTOR
from schema.choices import Rules
from schema.dates import Date
from schema.polities import Stance
from tests.worldgen.assortment import imported
from tests.worldgen.charts import own_mainworld, seeded
from worldgen.people.industry import chief_industry
from worldgen.politics.politics import politics_of, polity_of

DATE = Date(1105, 100)


def brief_text(world):
    return markdown.write(brief_document(world, brief_of(world, DATE))).replace("\\", "")


def test_a_brief_and_a_market_name_a_war_and_the_enemy_s_nearest_world(client):
    universe = seeded("Tanager", Rules.MONGOOSE2, politics=True)
    world = universe.world(DEFAULT_SECTOR.hex(15, 11))
    wars = [
        each.name for each in politics_of(universe).relations(world) if each.stance is Stance.WAR
    ]
    enemy = next(
        other for other in world.neighbours(2) if polity_of(other) and polity_of(other).name in wars
    )
    url = "/v1/Tanager/worlds/1511/{}.md?rules=mongoose2&politics=true"
    brief, market = (client.get(url.format(page)).text for page in ("brief", "market"))
    for text in (brief, market):
        assert f"is at war with the {wars[0]}" in text
        assert f"holds {enemy.name}, two parsecs away" in text
    assert any(enemy.name in row and "| war " in row for row in market.splitlines())


def test_a_world_of_no_state_has_no_enemies():
    assert brief_of(own_mainworld("A867846-9"), DATE).conflict is None


@pytest.mark.parametrize(
    ("uwp", "given", "keeper"),
    [
        ("C867746-9", {"zone": "R", "allegiance": "ImDd"}, "The navy of the Third Imperium"),
        ("X867746-2", {"zone": "R", "allegiance": "CsIm"}, "scout service of the Third Imperium"),
        ("X867000-0", {"zone": "F"}, "A patrol paid for by the shipping lines"),
    ],
)
def test_a_red_zone_s_brief_and_encounters_say_who_keeps_it(uwp, given, keeper):
    world = imported(uwp, **given)
    assert keeper in brief_text(world)
    assert keeper in markdown.write(encounters_document(world, encounters_of(world, DATE, 7, None)))


@pytest.mark.parametrize("remarks", [("Mr",), ()])
def test_a_captive_world_with_no_holder_near_is_held_by_its_own_state(remarks):
    world = imported("C867566-9", allegiance="DaCf", remarks=remarks)
    assert "the Darrian Confederation" in describe(world)
    assert "held by the Darrian Confederation" in society_of(world).ruler.description
    assert "held by the Darrian Confederation" in brief_text(world)


def test_an_amber_zone_is_not_interdicted():
    assert brief_of(imported(zone="A"), DATE).interdiction is None


def test_nobility_is_named_by_rank_with_a_person_for_the_highest():
    world = imported(nobility="BcCeF")
    noble = society_of(world).noble
    assert noble.ranks == ["subsector duke", "viscount", "baron", "baronet", "knight"]
    assert noble.title in ("Duke", "Duchess")
    assert f"{noble.title} {noble.name}" in brief_text(world)
    assert society_of(imported()).noble is None


def test_a_noble_s_name_is_pinned():
    assert society_of(imported(nobility="BC")).noble.name == "Servilia Mendel"


@pytest.mark.parametrize(
    ("remarks", "told"),
    [
        ("Ri Sa", "Sa: moon of a larger body"),
        ("Tz Lk", "Tz: one face always to its sun; Lk: close moon, with one face to its planet"),
        ("Secret Zhodani base Cp", "Cp: subsector capital; Secret Zhodani base"),
        ("(Tall Folk)7", "(Tall Folk)7: homeworld of the Tall Folk, who are seven tenths of the"),
        ("Varg0 RsA", "Varg0: Vargr are under a tenth of the people; RsA: research station"),
        ("Di(Olds) O:0101", "homeworld of the extinct Olds; O:0101: held by the world at 0101"),
    ],
)
def test_every_remark_is_explained_or_shown(remarks, told):
    world = imported(remarks=tuple(remarks.split()))
    assert told in explained_remarks(world)
    assert told in markdown.write(world_document(world)).replace("\\", "")


@pytest.mark.parametrize(
    ("uwp", "good", "foreign"),
    [
        ("C867746-4", "Vacc Suits", True),
        ("C867746-9", "Vacc Suits", False),
        ("C867146-9", "Grain", True),
        ("C867746-1", "Grain", False),
        ("B373330-8", "Tools", True),
        ("B373530-8", "Tools", False),
        ("C500746-9", "Wood", True),
    ],
)
def test_goods_beyond_a_world_s_means_are_in_transit(uwp, good, foreign):
    assert is_in_transit(own_mainworld(uwp, "26"), good) == foreign


def test_a_few_people_who_keep_herds_breed_the_animals_that_they_sell():
    worlds = [own_mainworld("C667103-9", "44", str(seed)) for seed in range(60)]
    herders = [world for world in worlds if chief_industry(world).works == "stock farms"]
    assert {is_in_transit(world, "Live Animals") for world in herders} == {False}


@pytest.mark.parametrize(
    ("uwp", "climate", "way"),
    [
        ("E867746-9", "26", "take on local water"),
        ("E8A7746-9", "26", "distil it from the chemical seas"),
        ("E867746-9", "21", "melt local ice"),
        ("E867746-9", "2C", "condense local vapour"),
    ],
)
def test_fuel_is_named_by_the_state_of_the_seas(uwp, climate, way):
    assert ways_to_refuel(own_mainworld(uwp, climate))[-1] == way


def test_routine_stops_by_the_law_take_one_line():
    world = own_mainworld("A86784C-9")
    diary = encounters_of(world, DATE, 21, None)
    routine = [day for day in diary.days if day.legal and day.legal.routine]
    text = markdown.write(encounters_document(world, diary))
    assert len(routine) > 7
    assert text.count("routine check") == 1
    assert text.count("The law (") == sum(bool(day.legal) for day in diary.days) - len(routine)
