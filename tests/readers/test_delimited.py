import re

import pytest

from tests.readers.files import CSV, T5_COLUMNS, T5_TAB, read, warned, worlds


def test_a_csv_keeps_its_fields_and_climate():
    assert worlds(CSV)["0304"] == {
        "name": "Côte d’A",
        "uwp": "A788899-C",
        "climate": "07",
        "bases": "NS",
        "remarks": "Ri Pa Ph",
        "zone": "A",
        "pbg": "703",
    }


def test_a_csv_needs_only_hex_and_uwp():
    assert worlds("uwp,hex\ne5723665,304") == {"0304": {"uwp": "E572366-5"}}


def test_t5_tab_says_what_t5_columns_say():
    assert worlds(T5_TAB) == worlds(T5_COLUMNS)
    assert worlds(T5_TAB.partition("\n")[2]) == worlds(T5_COLUMNS)


def _each_row(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


SAVED = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "a separator line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "a title": lambda text: "My worlds, by hex and UWP,,\n,,,\n" + text,
    "a total": lambda text: text + "Total,3,,,,,,\n",
    "empty rows": lambda text: text.replace("\n", "\n,,,,,,,\n\n"),
    "empty hexes": lambda text: text + "0101,,,,,,,\n0102,-,-,,,,,\n",
    "capitals": lambda text: text.replace("Hex,Name", "HEX,NAME").replace("UWP", "uwp"),
    "synonyms": lambda text: text.replace("Bases,Remarks,Zone", "B,Trade Codes,Travel zone"),
    "explained titles": lambda text: text.replace("Hex", "Hex (column and row)"),
    "no leading zeros": lambda text: re.sub(r"(?m)(^|,)0", r"\1", text),
    "decimal places": lambda text: re.sub(r"(?m)^0?([0-9]+),", r"\1.0,", text),
    "hexes as formulas": lambda text: re.sub(r"(?m)^([0-9]+),", r'="\1",', text),
    "full-width digits": lambda text: text.replace("3", "\uff13"),
    "a repeated header": lambda text: text.replace("0305", text.partition("\n")[0] + "\n0305"),
    "padded cells": lambda text: text.replace(",", " , "),
    "quotes": _each_row(lambda line: '"' + line.replace(",", '","') + '"'),
    "a margin": _each_row(lambda line: f",{line},,"),
    "reversed columns": _each_row(lambda line: ",".join(reversed(line.split(",")))),
    "a Markdown table": _each_row(lambda line: "| " + line.replace(",", " | ") + " |"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_spreadsheets_csv_reads_as_a_clean_one(save):
    assert save(CSV) != CSV
    assert read(save(CSV)) == read(CSV)


def test_other_columns_change_no_world_and_are_named_in_a_warning():
    text = _each_row(lambda line: f'Owner,{line},"one, two"')(CSV)
    assert worlds(text) == worlds(CSV)
    [warning] = read(text).warnings
    assert warning.code == "unknown_columns"
    assert "'Owner', 'one, two'" in warning.detail


def test_quotes_belong_to_the_name_in_t5_tab_unless_a_spreadsheet_saved_it():
    quoted = T5_TAB.replace("Tarn", '"Tarn, Outer"')
    assert worlds(quoted)["0305"]["name"] == '"Tarn, Outer"'
    assert worlds(quoted.replace("\t030", "\t30"))["0305"]["name"] == "Tarn, Outer"


@pytest.mark.parametrize(
    ("cell", "name"), [("'=1+1", "=1+1"), ("''-x", "'-x"), ("'Tis", "'Tis"), ("#1", "#1")]
)
def test_only_a_guarding_apostrophe_is_taken_off(cell, name):
    assert worlds(f"Name,Hex,UWP\n{cell},0101,A788899-C")["0101"]["name"] == name


@pytest.mark.parametrize(("end", "name"), [(" ", "=1+1"), ("", "'=1+1")])
def test_t5_tab_has_a_guard_only_in_a_row_that_ends_in_a_space(end, name):
    text = T5_TAB.replace("Tarn", "'=1+1").replace("\t11\t", "\t11\t" + end)
    assert worlds(text)["0305"]["name"] == name


def test_a_note_keeps_its_lines_whatever_they_say():
    note = "Was\nB555555-9 once\n| --- |\n\U0001f680"
    assert worlds(f'Hex,UWP,Notes\n0101,A788899-C,"{note}"\n')["0101"]["note"] == note


def test_a_note_past_its_limit_is_cut_with_a_warning():
    text = "Hex,UWP,Notes\n0101,A788899-C," + "x" * 1001
    assert (worlds(text)["0101"]["note"], warned(text)) == ("x" * 1000, [(2, "unreadable_field")])


def test_a_cell_may_run_over_lines_and_later_warnings_count_them():
    text = 'Hex,UWP,Owner\n0101,A788899-C,"one\ntwo"\n0102,A78,\n'
    assert warned(text) == [(None, "unknown_columns"), (4, "unreadable_row")]


def test_a_stray_quote_swallows_no_row():
    assert list(worlds(CSV.replace("Côte", '"Côte'))) == ["0304", "0305", "1210"]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("0101,Ash", "unreadable_row"),
        (",Ash,A788899-C", "unreadable_row"),
        ("34,Ash,A788899-C", "unreadable_row"),
        ("0101,Ash,Unknowns", "unreadable_row"),
        ("A3,Ash,A78", "unreadable_row"),
        (",Ash,", "unreadable_row"),
        ("0101,Ash, Outer,A788899-C", "unreadable_row"),
        ("0101;Ash;A788899-C", "unreadable_row"),
        ("0101,Ash,A788899-C,,,,,703,surplus", "unreadable_field"),
    ],
)
def test_what_cannot_be_read_is_a_warning(row, code):
    assert warned(CSV + row) == [(5, code)]


def test_a_row_above_the_header_is_a_warning():
    assert warned("0101,Ash,A788899-C\n" + CSV) == [(1, "unreadable_row")]


def test_two_stray_quotes_swallow_no_row_between_them():
    text = 'Hex,UWP,Name\n0101,A788899-C,"Ash\n0102,C774622-5,Elm\n0103,C774622-5,Fir"\n'
    assert list(worlds(text)) == ["0101", "0102", "0103"]
