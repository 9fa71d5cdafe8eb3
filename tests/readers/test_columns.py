import pytest

from tests.readers.files import LEGACY, T5_COLUMNS, read, warned, worlds

HEADER, DASHES, *ROWS = T5_COLUMNS.splitlines(keepends=True)


def test_t5_columns_keep_every_field():
    found = worlds(T5_COLUMNS)
    assert found["0304"] == {
        "name": "Côte d’A",
        "uwp": "A788899-C",
        "remarks": "Ri Pa Ph",
        "importance": 3,
        "economic": "D7E+5",
        "cultural": "9C6D",
        "nobility": "BcC",
        "bases": "NS",
        "zone": "A",
        "pbg": "703",
        "worlds": 8,
        "allegiance": "ImDd",
        "stars": "F7 V M2 V",
    }
    assert [found["0305"][field] for field in ("nobility", "bases", "zone")] == ["", "", ""]
    assert found["1210"]["unsurveyed"] == "???????-?"
    assert warned(T5_COLUMNS) == []


def test_the_titles_set_the_widths_when_no_dashes_do():
    assert worlds(HEADER + "".join(ROWS)) == worlds(T5_COLUMNS)


def test_t5_rows_need_no_header():
    found, expected = worlds("".join(ROWS[:2])), worlds(T5_COLUMNS)
    assert found == {hex: expected[hex] for hex in ("0304", "0305")}


def test_a_row_that_a_longer_name_pushed_out_of_line_is_read_by_its_shape():
    name = "Tarn of the Winds 2001"
    found = worlds(T5_COLUMNS.replace("Tarn    ", name))
    assert found["0305"] == worlds(T5_COLUMNS)["0305"] | {"name": name}


def test_tabs_that_stand_for_spaces_keep_the_columns():
    spaced = "Hex  Name       UWP       Climate\n0101 Ash        A788899-C 52\n"
    assert worlds(spaced.replace("Ash        ", "Ash\t")) == worlds(spaced)
    assert worlds(spaced)["0101"]["climate"] == "52"


def test_each_header_holds_for_the_rows_under_it():
    found = worlds(T5_COLUMNS + "\nUWP       Hex  Z Name\nB555555-9 2020 R Last Light\n")
    assert found["2020"] == {"name": "Last Light", "uwp": "B555555-9", "zone": "R"}


def test_legacy_sec_keeps_every_field():
    assert worlds(LEGACY)["0304"] == {
        "name": "Côte d’A",
        "uwp": "A788899-C",
        "bases": "NS",
        "remarks": "Ri Pa Ph",
        "zone": "A",
        "pbg": "703",
        "allegiance": "Im",
        "stars": "F7 V M2 V",
    }


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("Fourteen Chars0101 ", "Fourteen Chars"),
        ("Outpost Ten 120101 ", "Outpost Ten 12"),
        ("Station 2001  0101 ", "Station 2001"),
        ("0202          0101 ", "0202"),
        ("123-456       0101  ", "123-456"),
        ("B555555-9     0101 ", "B555555-9"),
        ("Ash \t      0101 ", "Ash"),
        ("              0101 ", None),
    ],
)
def test_a_legacy_name_ends_at_the_hex(head, name):
    found = worlds(f"{LEGACY}{head}C555555-9    Ag Ni              100 Na\n")["0101"]
    assert (found.get("name"), found["uwp"]) == (name, "C555555-9")


@pytest.mark.parametrize(
    ("tail", "expected"),
    [
        ("  Z                    824 Zh", "Z|||824|Zh|"),
        ("  r Ag                 824 -- G2 V", "r|Ag||824|--|G2 V"),
        ("  2 Ag                 824 Na", "2|Ag||824|Na|"),
        ("                    R  824 Na", "||R|824|Na|"),
        ("    Ag Ni            H 824 Es", "|Ag Ni|H|824|Es|"),
        ("    Ag Ni Xb O:0304 G 824 Td", "|Ag Ni Xb O:0304|G|824|Td|"),
        ("    Ag Ni Ex Pr 0304A  824 Na", "|Ag Ni Ex Pr 0304|A|824|Na|"),
        ("    Ag Ni Pr / Tz A    824 na", "|Ag Ni Pr / Tz A||824|na|"),
        ("    Ag Ni Pop 100 Cp   824 Na", "|Ag Ni Pop 100 Cp||824|Na|"),
        ("   Mr  Ni              824 CL", "|Mr Ni||824|CL|"),
        ("    {Free Port}     A  824 Tw", "|{Free Port}|A|824|Tw|"),
        ("    Ag\t\t   824 Na", "|Ag||824|Na|"),
        ("    Ag                 824 A7 F1 V   M2 D", "|Ag||824|A7|F1 V M2 D"),
        ("    Ag                 824 Kk     F9V M0D", "|Ag||824|Kk|F9 V M0 D"),
        ("    Ag                 824 NaG2 V", "|Ag||824|Na|G2 V"),
        ("    Ag                 824    G2 V", "|Ag||824||G2 V"),
        ("    Ag                 B04 Na", "|Ag||B04|Na|"),
        ("  S Ag Na                  Im G2 V", "S|Ag Na|||Im|G2 V"),
    ],
)
def test_legacy_fields_are_found_without_fixed_widths(tail, expected):
    found = worlds(f"{LEGACY}Ash           0101 C555555-9{tail}\n")["0101"]
    fields = ("bases", "remarks", "zone", "pbg", "allegiance", "stars")
    assert "|".join(found.get(field, "") for field in fields) == expected


def test_tabs_may_divide_a_legacy_row():
    found = worlds("Ash\t0101\tC555555-9\tN\tAg\t\t824\tNa\nElm\t0102\tX555000-0\t\t\tR\t024\tNa\n")
    assert [(world["bases"], world["zone"]) for world in found.values()] == [("N", ""), ("", "R")]


@pytest.mark.parametrize(
    "line",
    [
        "# Old       0101 B555555-9    Ag Ni   100 Na",
        "$0304 0305 0 0",
        "@SUB-SECTOR: First SECTOR: Second",
        "Name          Hex  UWP        B Codes           Z  PBG Al",
        "....+....1....+....2....+....3",
        "27-30: HexNbr",
        "The capital moved to 0101 B555555-9, and has stayed there.",
        "A profile such as B555555-9 has seven digits.",
    ],
)
def test_comments_legends_and_prose_are_no_worlds(line):
    text = f"{line}\n{LEGACY}{line}\n"
    assert worlds(text) == worlds(LEGACY)
    assert warned(text) == []


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        (LEGACY, "Ash           0101 C55555-9     Ag Ni              100 Na", "'C55555-9' is no U"),
        (LEGACY, "Ash           3341 C555555-9    Ag Ni              100 Na", "'3341' is no hex"),
        (LEGACY, "Ash           01O1 C555555-9    Ag Ni              100 Na", "'01O1' is no hex"),
        (LEGACY, "Ash           0101              Ag Ni              100 Na", "no UWP"),
        (LEGACY, "Ash 0101 C5!!555-9    Ag Ni              100 --", "no UWP"),
        (LEGACY, "Ash           01.555555-9       Ag Ni              100 Na", "no hex"),
        (T5_COLUMNS, "0101 Ash      C55!555-9", "'C55!555-9' is no UWP"),
        (T5_COLUMNS, "     Ash      C555555-9", "no hex"),
        (T5_COLUMNS, "0101 Ash", "no UWP"),
    ],
)
def test_a_broken_row_is_a_warning_with_its_line_and_cause(text, row, cause):
    file = read(text + row)
    [warning] = file.warnings
    assert (warning.line, warning.code) == (text.count("\n") + 1, "unreadable_row")
    assert cause in warning.detail
    assert len(file.worlds) == 3


def test_two_rows_joined_on_one_line_are_a_warning():
    assert warned(LEGACY.replace("\n", " ", 1)) == [(1, "unreadable_row")]


def test_a_list_of_hexes_and_uwps_gives_no_other_field():
    assert worlds("0101 Ash A-788899-C\n0102 Elm b555555–9\n") == {
        "0101": {"name": "Ash", "uwp": "A788899-C"},
        "0102": {"name": "Elm", "uwp": "B555555-9"},
    }


def test_a_row_out_of_line_warns_of_the_column_that_only_its_place_could_tell():
    text = "Hex  Name UWP       Climate\n0101 Ash  A788899-C 52\n0102 Elm Haven C774622-5 52\n"
    assert [world.get("climate") for world in worlds(text).values()] == ["52", None]
    assert (3, "unreadable_field") in warned(text)
