"""A region's forms for how its map is drawn and for handouts, and where the second leads."""

from dataclasses import replace
from math import sqrt

from starlette.requests import Request
from starlette.responses import Response

from exporters.maps.layout import TABLETOP_HEX
from schema import options
from schema.choices import Style
from schema.maps import Layer
from schema.parameters import Parameter, one_of
from service.operations import files, handouts
from service.operations.subjects import open_universe
from service.pages.forms.form import Button, Field, Form
from service.pages.forms.redirects import PAGE, links_of, read_form, region_at
from service.pages.page import Page
from service.web.responses import redirect
from worldgen.regions.region import Region

_KINDS = {
    "pdf": "Booklet with the map (PDF)",
    "png": "Map (PNG)",
    "svg": "Map (SVG)",
    "tabletop": "Virtual tabletop map (PNG)",
    "md": "Notebook (Markdown)",
}
_SEE_GRID = "“Into a virtual tabletop”, below, has the settings for its grid"
_KIND = Parameter("kind", one_of(_KINDS), "The file to make.", default="pdf")
_DRAWING: options.Parameters = (options.REGION_NAME, options.ROUTES, options.STYLE, files.LAYERS)

# Pixels from one column of hexes to the next, and from one row to the next.
_GRID_STEPS = {
    "foundry": (TABLETOP_HEX * sqrt(3) / 2, TABLETOP_HEX),
    "roll20": (70 * sqrt(3) / 2, 70),
    "older_roll20": (69.585, 79.689),
}

_LAYERS: dict[str, str] = {
    Layer.ROUTES: "Routes",
    Layer.LINKS: "Atlas’s links",
    Layer.BORDERS: "Borders",
    Layer.ZONES: "Zones",
    Layer.NAMES: "Names",
    Layer.UWPS: "UWPs",
    Layer.NUMBERS: "Hex numbers",
}
_STYLES: dict[str, str] = {Style.SCREEN: "White on black", Style.PRINT: "Black on white"}


def layers_form(page: Page) -> Form:
    routes = {"charted": "Charted only", "all": "Uncharted too"}
    fields = [
        Field(
            "layers",
            "Layers",
            "boxes",
            ",".join(Layer),
            _LAYERS,
            help="With none ticked, all are drawn",
        ),
        Field("routes", "Lanes", "select", "charted", routes),
        Field("style", "Colours", "select", Style.SCREEN, _STYLES),
    ]
    hidden = page.links.hidden() | page.asked
    action = page.links.action(page.path)
    return Form("layers", "Map layers", action, fields, [Button("Redraw")], hidden).filled(
        page.asked
    )


def handout_form(page: Page) -> Form:
    readers = {"players": "Players: no seed or secrets", "referee": "The referee"}
    hide = ",".join(map(str, page.unshown))
    sizes = files.HEX_SIZE.kind.schema
    fields = [
        Field("kind", "Make", "select", "pdf", _KINDS, help=_SEE_GRID),
        Field(
            "view",
            "For",
            "select",
            "players",
            readers,
            help="With worlds known or hidden, the players",
        ),
        _worlds(
            page, "known", "Known worlds", "The rest are bare positions. With none, all are known"
        ),
        replace(_worlds(page, "hide", "Hidden worlds", "Left out, with their lanes"), value=hide),
        Field("style", "Colours", "select", "", {"": "The usual", **_STYLES}),
        Field("paper", "Paper", "select", "a4", {"a4": "A4", "letter": "Letter"}),
        Field(
            "hex_size",
            "Hex height, in pixels",
            "number",
            hint=f"{TABLETOP_HEX} on a tabletop",
            limits=(sizes["minimum"], sizes["maximum"]),
        ),
    ]
    drawn = {each.name: page.asked.get(each.name) for each in _DRAWING}
    hidden = page.links.hidden() | drawn | {"page": page.subject_path}
    action = page.links.go("handout")
    return Form("handout", "Handouts", action, fields, [Button("Make the file")], hidden)


def tabletop_sizes(region: Region) -> dict[str, tuple[int, int]]:
    """Measure a region's map with no frame, in pixels, as each tabletop's grid needs it."""
    xs, ys = region.address.area
    columns, rows = len(xs) + 1 / 3, len(ys) + 1 / 2  # steps, with the last hexes' overhang
    return {
        name: (round(columns * across), round(rows * down))
        for name, (across, down) in _GRID_STEPS.items()
    }


def handout(request: Request) -> Response:
    passed: options.Parameters = (*_DRAWING, *handouts.HANDOUT, files.PAPER, files.HEX_SIZE)
    args = read_form(request, PAGE, _KIND, *passed)
    universe = open_universe(args)
    # A wrong world is refused here, so that it is explained beside this form.
    handouts.as_shown(region_at(universe, args[PAGE]), args)
    asked = {each.name: args.texts.get(each.name) for each in passed}
    format = args[_KIND]
    if format == "tabletop":
        format, asked["frame"] = "png", "false"
    return redirect(links_of(request, universe, args).to(args[PAGE], format, **asked))


def _worlds(page: Page, name: str, label: str, help: str) -> Field:
    """Make a field of worlds to tick, or to type where a sector has too many."""
    region: Region = page.subject
    if region.is_sector:
        return Field(name, label, hint="Names or hexes, with commas", help=help)
    worlds = [*region.all_worlds, *page.universe.worlds(page.unshown if name == "hide" else ())]
    choices = {str(world.hex): f"{world.hex.number} {world.name or ''}" for world in worlds}
    return Field(name, label, "boxes", choices=choices, help=help)
