"""PDFs are read back with PDFium."""

import pypdfium2
import pytest

from exporters.documents import Bullets, Document, Facts, Link, Paragraph, Secret, Section, Table
from exporters.pdf import write_pdf
from tests.exporters.files import bookmarks, pdf_text

PROSE = "The quick brown fox jumps over the lazy dog and runs on. "


def table(rows, columns=2):
    return Table({f"Head{at}": row[at] for at in range(columns)} for row in rows)


def pdf(*blocks):
    return write_pdf(Document("Title", blocks, "Subtitle"))


def boxes(content):
    """The left, bottom, right and top of each piece of text, by page."""
    with pypdfium2.PdfDocument(content) as file:
        texts = [page.get_textpage() for page in file]
        return [[text.get_rect(at) for at in range(text.count_rects())] for text in texts]


def test_every_kind_of_block_is_printed_in_order():
    content = pdf(
        Paragraph(("Go to ", Link("Regina", "1910@0,0"), " (now)."), aloud=True),
        Section("Port", [Facts([("Fuel", "refined")]), Section("Bars", [Bullets(["One", "Two"])])]),
        Secret([table([("Tin", 1200), ("Salt", 7)])]),
    )
    assert pdf_text(content) == [
        "Title Subtitle Go to Regina (now). Port Fuel: refined Bars • One • Two"
        " Head0 Head1 Tin 1,200 Salt 7"
    ]
    assert bookmarks(content) == [(0, "Port", 0), (1, "Bars", 0)]


@pytest.mark.parametrize(("paragraphs", "pages"), [(5, 1), (24, 1), (60, 4)])
def test_a_document_is_set_tighter_if_that_fits_it_on_one_page(paragraphs, pages):
    text = pdf_text(pdf(*[Paragraph(PROSE * 5)] * paragraphs))
    assert len(text) == pages
    assert " ".join(text).count("lazy") == 5 * paragraphs


def test_a_long_table_repeats_its_headings_and_loses_no_row():
    pages = pdf_text(pdf(table([(f"Row{number}", number) for number in range(200)])))
    assert all("Head0 Head1" in page for page in pages)
    rows = [word for page in pages for word in page.split() if word.startswith("Row")]
    assert rows == [f"Row{number}" for number in range(200)]


@pytest.mark.parametrize(
    "block",
    [
        Paragraph("W" * 500),
        Section("W" * 200, [Facts([("W" * 100, "W" * 100)])]),
        table([("W" * 300, PROSE * 9)]),
        table([("W" * 30,) * 14], columns=14),
    ],
    ids=["word", "heading", "cell", "columns"],
)
def test_text_is_whole_and_within_the_margins_however_wide(block):
    content = pdf(block)
    assert pdf_text(content)[0].count("W") in (300, 400, 420, 500)
    assert all(left > 39 and right < 595 - 39 for left, _, right, _ in boxes(content)[0])


@pytest.mark.parametrize(("query", "size"), [("", (595, 842)), ("?paper=letter", (612, 792))])
def test_a_world_is_one_page_of_the_chosen_paper(client, query, size):
    content = client.get(f"/v1/1977/worlds/0304.pdf{query}").content
    description = client.get("/v1/1977/worlds/0304").json()["world"]["description"]
    with pypdfium2.PdfDocument(content) as file:
        assert [tuple(map(round, page.get_size())) for page in file] == [size]
    assert description in pdf_text(content)[0]


@pytest.mark.parametrize("hex", ["0101", "0203", "0403", "0510", "0605"])
def test_a_brief_fits_one_page(client, hex):
    url = f"/v1/1977/worlds/{hex}/brief.pdf?paper=letter&politics=true"
    assert len(pdf_text(client.get(url).content)) == 1


def test_a_journeys_map_heads_its_pdf(client):
    (page,) = pdf_text(client.get("/v1/1977/worlds/0304/journey.pdf?to=0608").content)
    assert page.index("COREWARD") < page.index("Fuel")


def test_a_subsector_has_its_map_its_table_and_each_world_under_a_bookmark(client):
    content = client.get("/v1/1977/subsectors/A.pdf").content
    worlds = client.get("/v1/1977/subsectors/A").json()["subsector"]["worlds"]
    pages, marks = pdf_text(content), bookmarks(content)
    assert [title for depth, title, _ in marks if depth == 0] == ["Map", "Index", "Worlds"]
    for world, (_, title, page) in zip(worlds, marks[3:], strict=True):
        assert title == f"{world['hex']} {world['name']}"
        assert all(world["uwp"] in pages[at] for at in (0, 1, page))
        assert world["description"].replace(" ", "") in pages[page].replace(" ", "")
    assert content == client.get("/v1/1977/subsectors/A.pdf").content
    assert b"Date" not in content
    assert b"/ID" not in content


def test_a_sector_with_too_much_text_has_only_maps_and_tables_and_says_so(client):
    rows = (f"{x:02}{y:02},X867877-5,{'Long. ' * 160}" for x in range(1, 9) for y in range(1, 11))
    content = client.post("/v1/x/imports.pdf", content="\n".join(["Hex,UWP,Notes", *rows])).content
    assert "too large for more" in pdf_text(content)[1]
    assert "Worlds" not in [title for _, title, _ in bookmarks(content)]


@pytest.mark.parametrize(
    ("name", "part", "limit"),
    [("Io", "", "5,000"), ("W" * 200, "", "52,000"), ("W" * 200, "A", "100,000")],
    ids=["routes", "names", "names on routes"],
)
def test_a_region_too_crowded_to_print_is_refused(client, name, part, limit):
    rows = (f"{x:02}{y:02},{name},A867877-C" for x in range(1, 13) for y in range(1, 41))
    url = f"/v1/x/imports.pdf?routes=all&subsector={part}"
    assert limit in client.post(url, content="\n".join(["Hex,Name,UWP", *rows])).json()["detail"]


def test_a_sector_has_a_chapter_for_each_subsector_and_says_what_it_leaves_out(client):
    content = client.get("/v1/1977/sectors/0,0.pdf?density=rift").content
    sector = client.get("/v1/1977/sectors/0,0?density=rift").json()["sector"]
    marks = bookmarks(content)
    names = [f"{each['name']} Subsector" for each in sector["subsectors"]]
    assert [title for depth, title, _ in marks if depth == 0][1:] == names
    assert sum(depth == 2 for depth, *_ in marks) == len(sector["worlds"])
    assert "A subsector's own PDF" in pdf_text(content)[1]
