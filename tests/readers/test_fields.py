import pytest

from tests.readers.files import read, warned, worlds


def table(title, cell):
    return f"Hex;UWP;{title}\n0101;A788899-C;{cell}\n"


@pytest.mark.parametrize(
    ("title", "cell", "field", "value"),
    [
        ("{ Ix }", "{+2}", "importance", 2),
        ("Ix", "−1", "importance", -1),
        ("Ex", "a46+2", "economic", "A46+2"),
        ("Cx", "0", "cultural", "0000"),
        ("RU", "-1,800", "resource_units", -1800),
        ("RU", "1.800", "resource_units", 1800),
        ("W", "12.0", "worlds", 12),
        ("Bases", "Naval and Scout", "bases", "NS"),
        ("Bases", "A", "bases", "NS"),
        ("Bases", "KM", "bases", "KM"),
        ("Bases", "-", "bases", ""),
        ("Zone", "Amber", "zone", "A"),
        ("Zone", "u", "zone", "U"),
        ("Comments", "Ri  (Folk)7 O:XXXX", "remarks", "Ri (Folk)7 O:XXXX"),
        ("Climate", "ac", "climate", "AC"),
        ("Name", "Co\u0302te", "name", "Côte"),
        ("Name", "Ash\0\0", "name", "Ash"),
        ("Name", "-", "name", None),
        ("(Ex)", "()", "economic", None),
    ],
)
def test_a_field_is_read_as_people_write_it(title, cell, field, value):
    assert worlds(table(title, cell))["0101"].get(field) == value
    assert warned(table(title, cell)) == []


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("Climate", "Warm"),
        ("PBG", "NaN"),
        ("PBG", "7034"),
        ("Ix", "high"),
        ("Ex", "(A46)"),
        ("Cx", "[17]"),
        ("W", "-1"),
        ("RU", "9999999999"),
        ("Zone", "Purple"),
        ("Bases", "perhaps one"),
    ],
)
def test_a_field_that_cannot_be_read_is_left_to_the_dice_with_a_warning(title, cell):
    assert worlds(table(title, cell)) == {"0101": {"uwp": "A788899-C"}}
    [warning] = read(table(title, cell)).warnings
    assert (warning.line, warning.code) == (2, "unreadable_field")
    assert cell in warning.detail


@pytest.mark.parametrize(
    ("cell", "name"), [("Ash\U0001f680", "Ash?"), ("Ash\vElm", "Ash Elm"), ("x" * 201, "x" * 200)]
)
def test_a_name_that_no_export_could_hold_is_changed_with_a_warning(cell, name):
    assert worlds(table("Name", cell))["0101"]["name"] == name
    assert warned(table("Name", cell)) == [(2, "unreadable_field")]


@pytest.mark.parametrize("uwp", ["BFFAZMJ-Z", "AGGGGGG-G", "X000000-0", "A7888X9-C"])
def test_digits_that_the_dice_never_throw_are_surveyed(uwp):
    assert worlds(f"Hex,UWP\n0101,{uwp}")["0101"] == {"uwp": uwp}


@pytest.mark.parametrize(
    ("uwp", "warnings"),
    [
        ("???????-?", 0),
        ("XXXXXXX-X", 0),
        ("?9C4???-?", 0),
        ("X788XXX-X", 0),
        ("D5657DI-A", 1),
        ("Z565777-A", 1),
    ],
)
def test_unknown_digits_make_a_world_unsurveyed(uwp, warnings):
    text = f"Hex,UWP\n0101,{uwp}"
    assert worlds(text)["0101"]["unsurveyed"] == uwp
    assert len(warned(text)) == warnings


def test_a_faulty_cell_that_repeats_is_warned_of_on_each_of_its_lines():
    file = read(table("Zone", "mauve") + "0102;A788899-C;mauve\n")
    assert [warning.line for warning in file.warnings] == [2, 3]
