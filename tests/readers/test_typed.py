"""Files as people type them."""

import json
import re

import pytest

from schema.addresses import Hex
from tests.readers.files import (
    CSV,
    LEGACY,
    NONE,
    SOME,
    T5_COLUMNS,
    columns,
    read,
    refusal,
    typed,
    warned,
    worlds,
)


def test_a_booklet_has_tech_after_a_space_and_remarks_in_words():
    text = typed("booklet.txt")
    assert columns(text, "name", "uwp", "bases", "remarks", "zone", "gas_giants") == [
        ("Alder", "A788899-C", "2", "Ri Cp", "", SOME),
        ("Birch", "C774622-5", "", "Ag Ni", "A", SOME),
        ("Cedar", "X200000-0", "", "Ni", "R", NONE),
        ("Elm Haven", "B43289A-9", "N", "Po", "", SOME),
    ]
    assert warned(text) == []


@pytest.mark.parametrize(
    ("tail", "expected"),
    [
        ("", (None, None, None, NONE, None)),
        ("  A                        R G", ("NS", "", "R", SOME, None)),
        ("                           A", ("", "", "A", NONE, None)),
        ("  S  Water World. Old prison.  G", ("S", "Wa", "", SOME, "Old prison.")),
        ("     Imperial Reservation.   R", ("", "", "R", NONE, "Imperial Reservation.")),
    ],
)
def test_a_booklets_row_may_lack_any_part(tail, expected):
    text = f"Ash   0101 A788899 C{tail}"
    assert columns(text, "bases", "remarks", "zone", "gas_giants", "note") == [expected]


def test_in_a_list_with_no_pbg_g_is_a_gas_giant():
    text = typed("generator.txt")
    assert columns(text, "bases", "remarks", "zone", "gas_giants") == [
        ("", "De Na Po", "", SOME),
        ("N", "Ag Ni", "A", SOME),
        ("S?", "Fl Ht Lo", "", SOME),
        ("C", "Ba Va", "R", NONE),
    ]
    assert warned(text) == [(None, "ambiguous_bases")]
    assert columns("Hex,UWP,Bases\n0101,A788899-C,N G\n", "bases", "gas_giants") == [("N", SOME)]


def test_a_booklet_may_have_no_break_spaces_and_a_number_among_its_words():
    text = typed("booklet.txt")
    assert worlds(text.replace("9 C", "9\u00a0C")) == worlds(text)
    assert worlds(text.replace("Poor.   ", "Poor. Pop 100 "))["0101"] == worlds(text)["0101"]


def test_comments_name_the_allegiances():
    assert read(f'# Alleg: ImDd: "Third League"\n{T5_COLUMNS}').allegiances == {
        "ImDd": "Third League"
    }


def test_a_list_with_no_g_says_nothing_of_gas_giants():
    assert columns("Ash 0101 A788899-C  N NI Ri", "bases", "remarks", "gas_giants") == [
        ("N", "Ni Ri", None)
    ]


@pytest.mark.parametrize(
    ("line", "kind"), [("0101-0103 communication", "communication"), ("0101 0103", None)]
)
@pytest.mark.parametrize("text", [LEGACY, T5_COLUMNS])
def test_a_line_of_two_hexes_is_a_link(text, line, kind):
    file = read(f"# 2,3\n{text}{line}\n")
    assert file.links == (
        (Hex.parse("0101@2,3"), Hex.parse("0103@2,3"), kind, None, None, None, ()),
    )
    assert (len(file.worlds), file.warnings) == (3, ())


def test_cepheus_codes_lose_their_commas_and_its_bases_are_a_warning_under_other_rules():
    text = typed("cepheus.sec")
    assert columns(text, "bases", "remarks", "zone", "pbg") == [
        ("", "Lt Ni Po", "", "120"),
        ("N", "Ag Ga Ni", "", "220"),
        ("P", "Fl Lo", "A", "521"),
        ("G", "Fl Lo", "A", "521"),
    ]
    [warning] = [it for it in read(text).warnings if it.code == "ambiguous_bases"]
    assert "rules=cepheus" in warning.detail
    assert "ambiguous_bases" not in [it.code for it in read(text, pirates=True).warnings]


@pytest.mark.parametrize("tech", ["12", "C", "c", "12.0"])
def test_a_table_may_have_a_column_for_each_digit(tech):
    text = typed("digits.csv").replace(",12,", f",{tech},")
    assert columns(text, "uwp", "bases", "gas_giants") == [
        ("A788899-C", "N", SOME),
        ("C774622-5", "S", NONE),
    ]
    assert warned(text) == []


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [(",12,", ",99,", "row"), (",12,", ",,", "row"), ("Y,N,Y", "maybe,N,Y", "field")],
)
def test_a_wrong_digit_or_mark_is_a_warning(right, wrong, code):
    assert warned(typed("digits.csv").replace(right, wrong)) == [(2, f"unreadable_{code}")]


def test_comments_in_prose_are_a_note_and_leave_the_remarks_to_be_worked_out():
    text = typed("notes.csv") + "0104,Elm,C774622-5,3,\n0105,Fir,C774622-5,,Ag Ni O:0101\n"
    assert columns(text, "note", "remarks", "gas_giants") == [
        ("The duke owes us money", None, NONE),
        ("Pirates; do not land", None, SOME),
        (None, None, range(3, 4)),
        (None, "Ag Ni O:0101", NONE),
    ]
    assert warned(text) == []


def test_a_notes_column_is_always_a_note():
    text = "Hex,UWP,Notes,Remarks,Comments\n0101,A788899-C,Ag,Ri,Hi\n"
    assert columns(text, "note", "remarks") == [("Ag Hi", "Ri")]


def test_small_worlds_and_spaceports_are_surveyed():
    text = typed("small.csv")
    uwps = [given.uwp for given in read(text).worlds.values()]
    assert [(str(uwp), uwp.starport, uwp.size) for uwp in uwps] == [
        ("BS00211-B", "B", 1),
        ("CR00322-9", "C", 0),
        ("FS00200-8", "C", 1),
        ("Y300000-0", "X", 3),
    ]
    assert warned(text) == []


def test_size_s_is_a_small_world_whatever_a_size_column_says():
    [given] = read("Hex,UWP,Size\n0101,BS00211-B,26").worlds.values()
    assert (str(given.uwp), given.uwp.size) == ("BS00211-B", 1)


def test_each_bad_row_is_quoted():
    third, fourth = read(typed("bad-rows.csv")).warnings
    assert (third.line, fourth.line) == (3, 4)
    assert "'A3,Birch,A78'" in third.detail
    assert "',Cedar,C5723'" in fourth.detail


def test_travellermaps_json_is_read():
    assert worlds(typed("worlds.json")) == {
        "0101": {
            "name": "Alder",
            "uwp": "A788899-C",
            "pbg": "703",
            "zone": "",
            "bases": "NS",
            "allegiance": "ImDd",
            "stars": "F7 V",
            "remarks": "Ri Pa Ph",
        }
    }


def test_travellermaps_json_gives_place_and_names():
    world = {"Hex": "1910", "UWP": "A788899-C", "WorldX": -110, "WorldY": -70, "Worlds": 8}
    world |= {"Sector": "Far Reach", "SectorAbbreviation": "Reac", "SubsectorName": "Veil"}
    world |= {"Allegiance": "Lg", "AllegianceName": "League", "Quadrant": 1}
    file = read(json.dumps({"Worlds": [world, {"Hex": "9999", "UWP": "A788899-C"}]}))
    assert (str(file.sector), file.name, file.abbreviation) == ("-4,-1", "Far Reach", "Reac")
    assert (file.subsector_names, file.allegiances) == ({"C": "Veil"}, {"Lg": "League"})
    assert [(it.line, it.code) for it in file.warnings] == [(2, "unreadable_row")]


def test_json_past_its_limit_is_refused():
    assert "at most 10,000 worlds" in refusal(json.dumps([{"hex": 1}] * 10_001)).detail


@pytest.mark.parametrize("form", [r"[\1\2]", r"(\1\2)", r"\1.\2", r"\1-\2"])
@pytest.mark.parametrize(
    "text", [CSV, LEGACY, "0304 Ash  A788899-C\n", typed("booklet.txt")], ids=range(4)
)
def test_a_hex_may_have_brackets_a_dot_or_a_dash(text, form):
    assert read(re.sub(r"\b([01][0-9])([01][0-9])\b", form, text)) == read(text)


def test_a_name_that_looks_like_a_hex_is_kept():
    assert columns("0101 12-34 A788899-C\n", "name") == [("12-34",)]


def test_a_markdown_table_ends_where_the_prose_begins():
    text = (
        "| Hex | World | UWP | Bases |\n| --- | --- | --- | --- |\n"
        "| 0101 | [A \\| B &amp; \\*C](#0101-a) | `A788899-C` | naval, way station |\n\n"
        "## 0101 is A788899-C\n\n| From | To | Jump |\n| --- | --- | --- |\n| 0101 | Elm | one |\n"
    )
    assert columns(text, "name", "uwp", "bases") == [("A | B & *C", "A788899-C", "NW")]
    assert warned(text) == []


@pytest.mark.parametrize(
    ("cell", "name", "abbreviation"),
    [("Spin", None, "Spin"), ("\uff33\uff50in", None, "Spin"), ("Far Reach", "Far Reach", None)],
)
def test_a_sector_column_gives_a_name_or_its_abbreviation(cell, name, abbreviation):
    file = read(f"Sector,Hex,UWP\n{cell},0101,A788899-C")
    assert (file.name, file.abbreviation) == (name, abbreviation)


@pytest.mark.parametrize(
    ("cell", "letters"),
    [("N/A", ""), ("n/a", ""), ("No", ""), ("N/S", "NS"), ("NO", "NO"), ("Naval + TAS", "N?")],
)
def test_words_among_the_bases_are_not_spelled_out_as_letters(cell, letters):
    assert columns(f"Hex,UWP,Bases\n0101,A788899-C,{cell}\n", "bases") == [(letters,)]


@pytest.mark.parametrize(("cell", "zone"), [("Amber Zone", "A"), ("red zone", "R"), ("N/A", "")])
def test_a_zone_in_words(cell, zone):
    assert columns(f"Hex,UWP,Zone\n0101,A788899-C,{cell}\n", "zone") == [(zone,)]


@pytest.mark.parametrize("end", ["A  G", "G  A", "Amber  G", "G  Amber"])
def test_a_list_may_end_with_its_zone_and_its_gas_giant_in_either_order(end):
    text = f"Alder 0101 A788899-C  N  Ri Cp   {end}\nBirch 0103 C774622-5     Ag Ni\n"
    assert columns(text, "remarks", "bases", "zone", "gas_giants") == [
        ("Ri Cp", "N", "A", SOME),
        ("Ag Ni", "", "", NONE),
    ]


def test_remarks_in_sentences_are_notes():
    text = "Hex,UWP,Remarks\n0101,A788899-C,The duke owes us money\n0102,C774622-5,\n"
    assert columns(text, "remarks", "note") == [(None, "The duke owes us money"), (None, None)]


@pytest.mark.parametrize(
    ("remarks", "expected"),
    [("Do not land", ("Ri Cp", "Do not land")), ("ri ph", ("Cp Ri Ph", None))],
)
def test_trade_codes_are_read_beside_remarks(remarks, expected):
    text = f"Hex,UWP,Trade Codes,Remarks\n0101,A788899-C,Ri Cp,{remarks}\n"
    assert columns(text, "remarks", "note") == [expected]


def test_every_row_may_have_a_note_of_several_lines_before_its_uwp():
    text = 'Hex,Name,Notes,UWP\n0101,Alder,"One, ""two""\nthree",A788899-C\n'
    assert columns(text, "name", "uwp", "note") == [("Alder", "A788899-C", 'One, "two"\nthree')]


def test_a_csv_with_more_than_a_uwp_in_that_column_is_not_read_as_a_list():
    error = refusal("Hex,Name,UWP\n0101,Alder,A788899-C N Ri\n")
    assert "'A788899-C N Ri' is no UWP" in error.warnings[0].detail


def test_what_is_wrong_in_our_own_jsons_links_and_borders_is_a_warning():
    ends = {"start": {"address": "0101@1,0"}, "end": {"address": "0102@1,0"}}
    sector = {
        "address": "1,0",
        "worlds": [{"address": "0101@1,0", "uwp": "A788899-C"}],
        "links": [ends | {"colour": "#006600"}, {"start": ends["start"]}],
        "borders": [{"path": path} for path in (["0000", "3341"], ["3441"], [101], "0101")],
        "polities": [{"code": "Im", "name": "League", "colour": "dusk"}],
    }
    file = read(json.dumps({"sector": sector}))
    assert [(str(link.end), link.colour) for link in file.links] == [("0102@1,0", "#006600")]
    assert [list(map(str, border.path)) for border in file.borders] == [["3240@0,-1", "0101@2,1"]]
    assert [warning.code for warning in file.warnings] == ["metadata"] * 5
