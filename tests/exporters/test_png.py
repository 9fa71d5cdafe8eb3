from struct import unpack

import pytest
from resvg_py import svg_to_bytes

from exporters import png
from exporters.maps import font
from exporters.maps.lettering import FONTS
from schema.addresses import Hex
from schema.choices import RouteSet, Style
from schema.edits import Edits
from service.sheets import of_jump
from tests.worldgen.charts import seeded


def picture(name):
    universe = seeded("x", edits=Edits.parse(f"0101:{name}:X867577-5"))
    world = universe.world(Hex.parse("0101"))
    sheet = of_jump(world, world.neighbours(1), 1, RouteSet.CHARTED, Style.SCREEN)
    return png.render_png(sheet)


def glyph(character):
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30">'
        f'<text x="5" y="22" font-size="20" font-family="{FONTS}">{character}</text></svg>'
    )
    return svg_to_bytes(svg_string=drawing, skip_system_fonts=True, font_files=font.FILES)


def test_text_is_inked_by_the_bundled_font_alone(monkeypatch):
    """The two names are equally wide, so only their letters can tell the pictures apart."""
    assert picture("Bad") != picture("Bda")
    monkeypatch.setattr(font, "FILES", [])
    assert picture("Bad") == picture("Bda")


@pytest.mark.parametrize("character", "aÉłệΩЖ·…東あكज★한")
def test_the_repertoire_is_what_the_rasteriser_can_draw(character):
    box = glyph("龘")
    assert box != glyph(" ")
    assert (character in font.repertoire()) == (glyph(character) != box)


@pytest.mark.parametrize(("name", "noted"), [("Новая Łódź", False), ("新東京", True)])
def test_a_note_explains_the_characters_that_the_font_lacks(monkeypatch, name, noted):
    with_note = picture(name)
    monkeypatch.setattr(png, "_NOTE", "")
    assert (picture(name) != with_note) == noted


def test_a_large_map_is_scaled_down_to_the_limit_on_pixels(monkeypatch):
    monkeypatch.setattr(png, "_MOST_PIXELS", 200_000)
    width, height = unpack(">II", picture("Small")[16:24])
    assert width * height == pytest.approx(200_000, rel=0.01)


def test_a_map_is_served_as_png(client):
    response = client.get("/v1/x/worlds/0101/neighbours.png?jump=1&edit=0101:Small:X867577-5")
    assert response.headers["content-type"] == "image/png"
    assert response.content.startswith(b"\x89PNG")
