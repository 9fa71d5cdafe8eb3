"""An atlas's remarks say who a world's people are."""

import pytest

from exporters import markdown
from exporters.views.briefs import brief_document
from exporters.views.society import society_document
from prose.people.brief import brief_of
from prose.people.society import society_of
from schema.addresses import DEFAULT_SECTOR, Hex
from schema.atlases import Atlas
from schema.dates import Date
from schema.overrides import T5Override, WorldOverride
from schema.sector_files import SectorFile
from schema.uwp import Uwp
from tests.worldgen.charts import seeded

HEX = Hex.parse("0101")


def remarked(remarks, uwp="C695735-9"):
    given = WorldOverride(uwp=Uwp.parse(uwp), t5=T5Override(remarks=tuple(remarks.split())))
    atlas = Atlas({DEFAULT_SECTOR: SectorFile(DEFAULT_SECTOR, {HEX: given})})
    return seeded(atlas=atlas).world(HEX)


@pytest.mark.parametrize(
    ("remarks", "said"),
    [
        ("An DroyW", "All those named here are Droyne."),
        ("[Droyne]", "All those named here are Droyne."),
        ("(Tall Folk)W", "All those named here are Tall Folk."),
        ("(Olds)7", "seven tenths of the people, so most of those named here are Olds."),
        ("Varg1 Asla3", "three tenths of the people, so anyone named here may be Aslan."),
        ("(Olds)1 Varg8", "most of those named here are Vargr."),
        ("Di(Olds) ChirW", "All those named here are Chirpers."),
    ],
)
def test_a_society_and_a_brief_name_the_most_numerous_people(remarks, said):
    world = remarked(remarks)
    assert said in markdown.write(society_document(world, society_of(world)))
    assert said in markdown.write(brief_document(world, brief_of(world, Date(1105, 1))))


@pytest.mark.parametrize(
    ("remarks", "uwp"),
    [
        ("An", "C695735-9"),
        ("Di(Olds)", "C695735-9"),
        ("(Olds)0", "C695735-9"),
        ("DroyW", "X695000-0"),
    ],
)
def test_nothing_is_said_of_a_people_that_a_visitor_will_not_meet(remarks, uwp):
    assert society_of(remarked(remarks, uwp)).sophonts is None
