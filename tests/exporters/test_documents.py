"""A document leaves out whatever is empty."""

from exporters import markdown
from exporters.documents import Bullets, Document, Facts, Number, Paragraph, Secret, Section, Table


def test_a_section_of_empty_blocks_is_left_out():
    empty = [None, Paragraph(""), Facts([("Fuel", None)]), Bullets([]), Table([{"Zone": ""}])]
    document = Document("T", [Section("Outer", [Secret([Section("Inner", empty)])])])
    assert markdown.write(document) == "# T\n"


def test_a_handout_has_no_heading_over_secrets_alone():
    secret = Secret([Paragraph("Pirates")])
    document = Document(
        "T", [Section("Hooks", [secret]), Section("Port", [Paragraph("A"), secret])]
    )
    assert markdown.write(document.for_players()) == "# T\n\n## Port\n\nA\n"


def test_a_table_has_each_column_that_any_row_fills():
    rows = [{"Tons": 1200, "Zone": None, "Fuel": ["ice", "gas"]}, {"Tons": 0, "DM": Number("+1")}]
    assert Table(rows).columns == [
        ("Tons", ["1,200", "0"], True),
        ("Fuel", ["ice, gas", ""], False),
        ("DM", ["", "+1"], True),
    ]
