import pytest

from schema.addresses import PLANE, Hex, SectorAddress, SubsectorAddress, WorldName, parse_world
from tests.worldgen.charts import around


@pytest.mark.parametrize(
    ("text", "x", "y", "letter"),
    [
        ("0101@0,0", 0, -39, "A"),
        ("0304@0,0", 2, -36, "A"),
        ("0810@0,0", 7, -30, "A"),
        ("0911@0,0", 8, -29, "F"),
        ("3201@0,0", 31, -39, "D"),
        ("0140@0,0", 0, 0, "M"),
        ("3240@-1,-1", -1, -40, "P"),
        ("0304@1,-2", 34, -116, "A"),
        ("0101@-999,-999", -31968, -39999, "A"),
        ("3240@999,999", 31999, 39960, "P"),
    ],
)
def test_a_hex_lies_on_travellermaps_plane(text, x, y, letter):
    assert Hex.parse(text) == (x, y)
    assert (str(Hex(x, y)), Hex(x, y).letter) == (text, letter)


def test_an_address_with_no_sector_is_in_0_0():
    assert (str(Hex.parse("0304")), str(SubsectorAddress.parse("c"))) == ("0304@0,0", "C@0,0")


@pytest.mark.parametrize(
    ("one", "other", "parsecs"),
    [
        ("0101", "0101", 0),
        ("0101", "0201", 1),
        ("0102", "0201", 1),  # an even column sits lower
        ("0101", "0202", 2),
        ("0201", "0302", 1),
        ("0202", "0301", 2),
        ("0101", "0301", 2),
        ("0101", "0503", 4),
        ("0101", "0504", 5),
        ("0101", "0810", 13),
        ("0101", "3240", 55),
        ("3201", "0101@1,0", 1),
        ("3201", "0102@1,0", 1),
        ("3202", "0101@1,0", 2),
        ("0140", "0101@0,1", 1),
        ("0101", "0240@0,-1", 1),
        ("0101", "3240@-1,-1", 1),
        ("0140", "3201@-1,1", 2),
        ("0102@-3,-3", "0201@-3,-3", 1),
        ("0101@-3,-3", "0202@-3,-3", 2),
        ("3120@-1,0", "0220", 3),
    ],
)
def test_distances_are_as_counted_on_a_map(one, other, parsecs):
    assert Hex.parse(one).distance(Hex.parse(other)) == parsecs
    assert Hex.parse(other).distance(Hex.parse(one)) == parsecs


@pytest.mark.parametrize("centre", [Hex(0, 0), Hex(1, -39), Hex(-1, -40), Hex(-32, 7)], ids=str)
def test_distance_and_range_agree_with_counting_steps(centre):
    counted = around(centre, 7)
    assert {hex: centre.distance(hex) for hex in counted} == counted
    for parsecs in range(7):
        assert [*centre.within(parsecs)] == sorted([centre, *around(centre, parsecs)])


@pytest.mark.parametrize("address", ["0101", "0240", "3102@-1,2", "1620", "3240@5,-5"])
def test_a_range_can_be_kept_to_its_sector(address):
    centre = Hex.parse(address)
    near = [centre, *around(centre, 2)]
    assert centre.within_sector(2) == sorted(hex for hex in near if hex.sector == centre.sector)


def test_a_sector_is_in_hex_order_and_its_sixteen_subsectors_share_it_out():
    sector = SectorAddress(-1, 2)
    assert [*map(str, sector.area.hexes())] == [
        f"{column:02}{row:02}@-1,2" for column in range(1, 33) for row in range(1, 41)
    ]
    assert [subsector.letter for subsector in sector.subsectors()] == [*"ABCDEFGHIJKLMNOP"]
    for subsector in sector.subsectors():
        hexes = subsector.area.hexes()
        assert len(hexes) == 80
        assert {(hex.sector, hex.letter) for hex in hexes} == {(sector, subsector.letter)}


def test_the_plane_ends_with_sectors_999_and_minus_999():
    for corner, out in [(Hex.parse("0101@-999,-999"), -1), (Hex.parse("3240@999,999"), 1)]:
        assert PLANE.holds(corner)
        assert not PLANE.holds(Hex(corner.x + out, corner.y))
        assert not PLANE.holds(Hex(corner.x, corner.y + out))


@pytest.mark.parametrize(
    "text", ["", "304", "03040", "0001", "3301", "0100", "0141", "0304@", "0304@1000,0", "0304\n"]
)
def test_a_bad_hex_is_refused(text):
    with pytest.raises(ValueError, match="column 01-32 then row 01-40"):
        Hex.parse(text)


@pytest.mark.parametrize("text", ["", "0", "0,0,0", "1000,0", "0,-1000", "+1,0", "1_0,0", "٣,0"])
def test_a_bad_sector_is_refused(text):
    with pytest.raises(ValueError, match="-999 to 999"):
        SectorAddress.parse(text)


@pytest.mark.parametrize("text", ["", "Q", "AA", "1", "A@", "A@0", "A@0,1000"])
def test_a_bad_subsector_is_refused(text):
    with pytest.raises(ValueError, match="A to P"):
        SubsectorAddress.parse(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("0304@1,-2", Hex(34, -116)),
        ("Nadir Prime", WorldName("Nadir Prime", None)),
        ("nadir prime@1,-2", WorldName("nadir prime", SectorAddress(1, -2))),
        ("61 Cygni", WorldName("61 Cygni", None)),
        ("Me@home", WorldName("Me@home", None)),
    ],
)
def test_a_world_is_asked_for_by_hex_or_by_name(text, meant):
    assert parse_world(text) == meant


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("304", "a hex"), ("9999@0,0", "a hex"), ("Tarn@1", "a sector"), ("@0,0", "a name")],
)
def test_a_mistyped_address_is_not_taken_for_a_name(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_world(text)
