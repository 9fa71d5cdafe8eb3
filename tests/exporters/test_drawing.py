"""One picture is read back from each of its three formats."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pypdfium2
import pytest

from exporters.drawing import fonts, png, raster
from exporters.drawing.geometry import Box, line, rectangle
from exporters.drawing.lettering import Typesetting, fit, measure
from exporters.drawing.pdf import to_pdf
from exporters.drawing.picture import Font, Group, Label, Pen, Picture, Shape, Stamp
from exporters.drawing.png import to_png
from exporters.drawing.svg import to_svg
from tests.exporters.files import Pixels, pdf_text

RED, WHITE = (255, 0, 0), (255, 255, 255)
SQUARE = Shape([rectangle(Box(0, 0, 10, 10))], "#f00")


def picture(*items, title="Test"):
    return Picture(title, 300, 100, "#fff", items)


def lettered(words, **font):
    return picture(Label(words, 150 + 50j, Font(20, "#000", **font)))


def drawn(*items):
    return Pixels(to_png(picture(*items), zoom=1))


def test_a_group_is_scaled_then_turned_then_moved():
    pixels = drawn(Group([SQUARE], 50 + 20j, scale=2, turn=90, stretch=3))
    assert pixels.inked() == Box(30, 20, 50, 80)
    assert pixels[40, 50] == RED


def test_a_clip_has_holes_where_its_traces_overlap():
    clip = [rectangle(Box(0, 0, 8, 8)), rectangle(Box(2, 2, 4, 4))]
    pixels = drawn(Group([SQUARE], clip=clip))
    assert [pixels[at, at] for at in (1, 3, 6, 9)] == [RED, WHITE, RED, WHITE]


def test_opacity_and_dashes_are_drawn():
    pixels = drawn(
        SQUARE._replace(opacity=0.5),
        Shape([line(20 + 5j, 100 + 5j)], pen=Pen("#f00", 2, (10, 10))),
    )
    assert pixels[5, 5] == pytest.approx((255, 128, 128), abs=2)
    assert [pixels[x, 5] for x in (25, 35, 45)] == [RED, WHITE, RED]


def test_a_figure_is_defined_once_and_drawn_at_each_stamp():
    stamps = [Stamp("square", [SQUARE], at) for at in (0, 90 + 40j)]
    assert drawn(*stamps).inked() == Box(0, 0, 100, 50)
    assert to_svg(picture(*stamps)).count("<path") == 1


@pytest.mark.parametrize(("anchor", "share"), [("start", 0), ("middle", 0.5), ("end", 1)])
def test_a_label_hangs_from_its_anchor(anchor, share):
    ink = drawn(*lettered("HHHH", anchor=anchor).items).inked()
    assert ink.left + share * ink.width == pytest.approx(150, abs=2.5)


def test_a_label_is_narrowed_to_its_width():
    assert drawn(Label("W" * 20, 150 + 50j, Font(20, "#000"), 100)).inked().width <= 102


@pytest.mark.parametrize("words", ["</text><script>&amp \"'", r") Tj \( <41>", "Łódź Ἀθῆναι Мир Ǯ"])
def test_any_words_stay_text(words):
    page = lettered(words)._replace(title=words)
    assert [each.text for each in ElementTree.fromstring(to_svg(page)).iter() if each.text] == [
        words
    ] * 2
    assert pdf_text(to_pdf([page])) == [words]
    with pypdfium2.PdfDocument(to_pdf([page])) as file:
        assert file.get_metadata_value("Title") == words


@pytest.mark.parametrize("character", "aÉłệΩЖ·…ǅɐᾧԱԔⅦ東あكज★한😀")
def test_a_note_explains_exactly_the_characters_that_become_a_box(character):
    def glyph(words):
        return to_png(lettered(words), zoom=1)

    noted = "crossed box" in pdf_text(to_pdf([lettered(character)]))[0]
    assert noted == (glyph(character) == glyph("龘")) == (character in "Ա東あكज★한😀")


@pytest.mark.parametrize("bold", [False, True])
def test_the_estimate_of_a_width_is_never_short(bold):
    for letter in map(chr, range(32, 127)):
        assert measure(letter, 100) >= fonts.width(letter, 100, bold) - 0.5, letter


def test_words_too_long_for_every_setting_are_cut_short():
    lettering = fit("word " * 100, [Typesetting(12, 80), Typesetting(8, 80, lines=2)])
    assert (len(lettering.lines), lettering.lines[-1][-1], lettering.width) == (2, "…", 80)


def test_bands_join_without_a_seam(monkeypatch):
    page = picture(Shape([rectangle(Box(5, 5, 90, 95))], "#08f"), *lettered("Seam").items)
    whole = to_png(page)
    monkeypatch.setattr(raster, "BAND_PIXELS", 450 * 7)
    assert to_png(page) == whole


def test_a_large_picture_is_scaled_down_unless_its_size_is_exact(monkeypatch):
    monkeypatch.setattr(png, "MOST_PIXELS", 7500)
    assert Pixels(to_png(picture())).size == (150, 50)
    assert Pixels(to_png(picture()._replace(exact=True))).size == (300, 100)


def test_threads_get_the_same_bytes():
    pages = [lettered(f"World {number % 3}") for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(to_png, pages)) == list(map(to_png, pages[:3])) * 4


@pytest.mark.long
def test_the_service_starts_without_the_libraries_that_draw():
    script = (
        "import sys, service.app; print({'pypdfium2', 'uharfbuzz', 'pydyf'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
