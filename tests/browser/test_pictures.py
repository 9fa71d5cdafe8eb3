"""A browser draws a map's SVG as PDFium draws its PNG."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

MAP = "/v1/1977/subsectors/E.{}?politics=true&frame=false&hex_size=200&layers={}"
LINES = "routes,"


def test_lines_are_drawn_and_cut_alike_in_both(visit, client):
    """Lettering differs with the machine's fonts, so this compares only what the lines add."""

    def in_browser(layers):
        page = visit(MAP.format("svg", layers), viewport={"width": 1444, "height": 2100})
        return page.screenshot()

    def in_pdfium(layers):
        return client.get(MAP.format("png", layers)).content

    def lines(draw):
        both = (Image.open(BytesIO(draw(each + "names,uwps"))).convert("L") for each in (LINES, ""))
        return ImageChops.difference(*both).point(lambda change: 255 * (change > 60))

    one, other = lines(in_browser), lines(in_pdfium)
    for drawn, expected in ((one, other), (other, one)):
        stray = ImageChops.subtract(drawn, expected.filter(ImageFilter.MaxFilter(5)))
        assert stray.histogram()[255] < drawn.histogram()[255] / 100
