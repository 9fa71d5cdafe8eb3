import codecs
import gzip

import pytest

from readers.report import MOST_HEADERS, MOST_WARNINGS
from readers.sources import LINES_READ_IN_FULL
from schema.addresses import LETTERS, SectorAddress
from tests.readers.files import (
    CSV,
    FILES,
    LEGACY,
    T5_COLUMNS,
    read,
    refusal,
    warned,
    worlds,
)

SAVED = {
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text.removesuffix("\n"),
    "Ctrl-Z": lambda text: text.removesuffix("\n") + "\x1a",
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "comments": lambda text: "# Hex, name and UWP\n" + text + "# 0101 A788899-C\n",
    "decomposed accents": lambda text: text.replace("ô", "o\u0302"),
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(save, text):
    assert read(save(text)) == read(text)


def test_a_byte_that_windows_1252_lacks_costs_only_its_character():
    data = b"Hex,Name,UWP\n0101,Z\x81rich,A788899-C\n0102,C\xf4te,A788899-C\n"
    assert [world["name"] for world in worlds(data).values()] == ["Z?rich", "Côte"]
    assert warned(data) == [(2, "unreadable_field")]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (LEGACY, "0,0"),
        ("# 3,-4\n" + LEGACY, "3,-4"),
        ("# Reach\n# 3,-4\n# Name: Reach\n" + T5_COLUMNS, "3,4"),
        ("Hex,UWP,Sector X,Sector Y\n0101,A788899-C,3,-4\n", "3,-4"),
        ('Address,Hex,UWP\n"0101@3,-4",0101,A788899-C\n', "3,-4"),
    ],
)
def test_the_place_is_the_option_or_else_the_files(text, place):
    assert str(read(text).sector) == place
    moved = read(text, sector=SectorAddress.parse("7,7"))
    assert {str(hex.sector) for hex in moved.worlds} == {"7,7"}


def test_a_place_off_the_plane_is_a_warning():
    assert warned("# 1000,0\n" + LEGACY) == [(1, "unreadable_field")]


def test_rows_of_another_sector_are_left_out_with_a_warning():
    text = "Hex,UWP,sector_x,sector_y\n0101,A788899-C,1,0\n0102,A788899-C,2,0\n0103,A788899-C,2,0\n"
    assert list(worlds(text)) == ["0102", "0103"]
    assert warned(text) == [(2, "unreadable_row")]
    assert [str(hex) for hex in read(text, sector=SectorAddress.parse("1,0")).worlds] == [
        "0101@1,0"
    ]


def test_rows_that_name_two_sectors_are_a_warning():
    text = "Sector,Hex,UWP\nEast,0101,A788899-C\nWest,0102,A788899-C\n"
    assert warned(text) == [(None, "several_sectors")]


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("# Name: Far Reach", "Far Reach"),
        ("@SUB-SECTOR: First SECTOR: Far Reach", "Far Reach"),
        ("Far Reach", "Far Reach"),
        ("Far Reach\n# Name: Near Reach", "Near Reach"),
        ("These worlds were thrown by hand in 1981.", None),
        ("Name Hex UWP", None),
    ],
)
def test_the_sectors_name_comes_from_its_opening_lines(opening, name):
    assert read(f"{opening}\n{LEGACY}").name == name


NAMES = {letter: f"Reach {number}" for number, letter in enumerate(LETTERS)}


@pytest.mark.parametrize(
    ("entry", "to_a_line"),
    [("# Subsector {}: {}", 1), ("{}: {}     sub.dat", 1), ("{} {}", 1), ("{} {}   ", 4)],
)
def test_subsector_names_come_from_comments_or_a_list(entry, to_a_line):
    entries = [entry.format(*pair) for pair in NAMES.items()]
    lines = ["".join(entries[at : at + to_a_line]) for at in range(0, 16, to_a_line)]
    assert read("\n".join([*lines, LEGACY])).subsector_names == NAMES


def test_a_legend_of_bases_names_no_subsector():
    assert read("A Naval and scout\nB Way station\n" + LEGACY).subsector_names == {}


def test_warnings_past_the_limit_are_counted():
    *listed, last = read(CSV + "0101,Ash,A78\n" * (MOST_WARNINGS + 7)).warnings
    assert [warning.line for warning in listed] == list(range(5, 5 + MOST_WARNINGS))
    assert (last.code, last.detail) == ("more_warnings", "Not listed: 7 more warnings.")


def test_a_huge_file_gives_its_last_world_and_counts_the_lines_that_are_not_explained():
    file = read("Hex,UWP" + "\n" * LINES_READ_IN_FULL + "0101,A78\n" * 3 + "0102,A788899-C\n")
    assert [hex.number for hex in file.worlds] == ["0102"]
    [warning] = file.warnings
    assert (warning.line, warning.code) == (LINES_READ_IN_FULL + 1, "unreadable_row")
    assert "3 lines" in warning.detail


def test_a_file_of_headers_is_refused():
    assert "5,000 headers" in refusal("Hex,UWP\n" * (MOST_HEADERS + 2)).detail


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"Hex,UWP\n", "no world under it"),
        (b"Hex,UWP\n0101,A78\n", "1 row could not be read"),
        (b"Hex,Name\n0101,Ash\n", "no UWP column"),
        (b"Where,Name,UWP\n0101,Ash,A788899-C\n", "no Hex column"),
        (b"0101,Ash,A788899-C,N\n", "needs a header"),
        (b"Dear referee, here is my sector.", "no line has a hex"),
        (b'<?xml version="1.0"?><Sector/>', "metadata in XML"),
        (b'{"worlds": []}', "JSON"),
        (b"PK\x03\x04\x14\0", "damaged workbook"),
        (b"\x89PNG\r\n\x1a\n", "is a picture"),
        (b"\xff\xd8\xff\xe0", "is a picture"),
        (b'```\n{"UWP": "A788899-C"}', "JSON alone"),
        (b'{"worlds": [', "breaks off"),
        (b"Hex,Starport,Size,Atm,Hyd,Pop,Gov,TL\n0101,A,1,1,1,1,1,1", "no column for law"),
        (gzip.compress(CSV.encode(), mtime=0), "gzip"),
        (CSV.encode("utf-16-le"), "Save it as UTF-8"),
    ],
)
def test_a_file_with_no_world_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data).detail
