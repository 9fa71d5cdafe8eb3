"""The writers' short cuts give what the libraries would."""

import random
import textwrap

import pytest

from exporters import csv, markdown, text
from exporters.documents import Bullets, Document, Facts, Paragraph, Table


def test_text_wraps_as_textwrap_does():
    chance = random.Random(9)

    def words():
        gaps = chance.choice([" ", " ", " ", " \t\n\u00a0", "     \u2003\r"])
        lengths = chance.choices([0, 1, 2, 5, 9, 70, 71, 75], [1, 30, 30, 30, 90, 2, 1, 1], k=20)
        return "".join(chance.choice(gaps) + ("a-é" * 25)[:length] for length in lengths)[1:]

    def filled(line, first, rest):
        return textwrap.TextWrapper(72, first, rest, break_on_hyphens=False).fill(line)

    for _ in range(1000):
        one, two = words(), words()
        blocks = [Bullets([one, two]), Facts([("N", one)]), Paragraph(two)]
        expected = [
            f"{filled(one, '- ', '  ')}\n{filled(two, '- ', '  ')}",
            filled(f"N: {one}", "", "  "),
            filled(two, "", ""),
        ]
        assert text.write(Document("T", blocks)) == "\n\n".join(["T", *expected]) + "\n"


@pytest.mark.parametrize("odd", [*"\\`*_[]|#~$&<>\n-+", "12.", "1)"])
@pytest.mark.parametrize("at", range(3))
def test_one_odd_text_among_plain_ones_is_still_escaped(odd, at):
    texts = [f"{odd} é" if number == at else "a-b 1. c" for number in range(3)]
    table = Table({"H": text} for text in texts)
    written = markdown.write(Document("T", [Bullets(texts), table]))
    assert written.count("a-b 1. c") == 4
    assert markdown.escape(texts[at]) != texts[at]
    assert written.count(f" {markdown.escape(texts[at])}") == 2


def test_one_odd_cell_in_a_column_is_still_seen_to():
    rows = [("safe", 1, -1), (None, True, None), ("=1+1", 0, "-1")]
    sheet = csv.Spreadsheet("abc", [dict(zip("abc", row, strict=True)) for row in rows])
    assert csv.write(sheet).split() == [
        "a,b,c",
        "safe,1,-1",
        ",true,",
        "'=1+1,0,'-1",
    ]
