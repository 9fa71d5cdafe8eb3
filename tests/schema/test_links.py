from schema.addresses import Hex, SectorAddress, SubsectorAddress
from schema.answers import UniverseSettings
from schema.choices import Climates, Density
from schema.links import Links

PLAIN = Links(
    UniverseSettings(
        1, "1977", "classic", Density.STANDARD, None, Climates.ARTICLE, False, None, "empty"
    )
)


def test_a_link_leaves_out_every_default():
    assert PLAIN.region(SubsectorAddress.parse("A"), "sec") == "/v1/1977/subsectors/A.sec"
    assert PLAIN.region(SectorAddress(1, -2), style=None) == "/v1/1977/sectors/1,-2"
    weather = PLAIN.world(Hex.parse("0304@1,-2"), "txt", "/weather", days=3)
    assert weather == "/v1/1977/worlds/0304@1,-2/weather.txt?days=3"


def test_a_link_carries_the_universe_with_its_seed_and_edits_escaped():
    links = Links(
        UniverseSettings(
            1,
            "50% é?",
            "book77",
            Density.RIFT,
            "0304:A&B +;0405:-",
            Climates.ARTICLE,
            False,
            None,
            "empty",
        ),
        "/maps",
    )
    assert links.to("/world") == (
        "/maps/v1/50%25%20%C3%A9%3F/world?rules=book77&density=rift&edit=0304:A%26B%20%2B%3B0405:-"
    )
