"""The form for the worlds that every handout leaves out, and the endpoint that finds them."""

from starlette.requests import Request
from starlette.responses import Response

from schema import options
from schema.addresses import SECTOR_PATTERN, SectorAddress, short
from schema.errors import invalid
from schema.limits import LIST_ITEMS
from schema.parameters import Kind, Parameter, text
from service.operations.campaigns import HIDDEN
from service.operations.handouts import HIDE, listed_hexes
from service.operations.registry import OPERATIONS
from service.operations.subjects import open_universe
from service.pages.forms.form import Button, Field, Form
from service.pages.forms.redirects import PAGE, links_of, read_form
from service.pages.page import Page
from service.web.responses import redirect
from worldgen.regions.region import Region

_SECTOR = Parameter(
    "within", text(SectorAddress.parse, SECTOR_PATTERN), "The sector of names and bare hexes."
)
# The options of the page that has the form, which reads them itself.
_KEPT = {
    each.name: Parameter(each.name, Kind(str, {}), "")
    for operation in OPERATIONS
    for each in (*operation.parameters, *operation.file_parameters)
    if each.name not in (options.DATE.name, HIDDEN.name, HIDE.name)
}


def hiding_form(page: Page) -> Form:
    universe, hexes = page.universe, page.links.unshown
    sector = page.subject.sector if isinstance(page.subject, Region) else page.subject.hex.sector
    names = ", ".join(world.name for world in map(universe.world_at, hexes) if world)
    field = Field(
        HIDE.name,
        "Worlds hidden from the players",
        value=", ".join(short(hex, sector) for hex in hexes),
        hint="Names or hexes, with commas",
        help=f"Every handout leaves out {names}" if names else "For every page’s handouts",
    )
    own = {name: page.asked.get(name) for name in _KEPT}
    hidden = own | page.links.hidden() | {PAGE.name: page.path, _SECTOR.name: sector}
    return Form("hide", "Hidden worlds", page.links.go("hide"), [field], [Button("Hide")], hidden)


def hide(request: Request) -> Response:
    args = read_form(request, *_KEPT.values(), PAGE, _SECTOR, HIDE)
    universe = open_universe(args)
    sector = args.get(_SECTOR) or universe.home
    hexes = sorted(listed_hexes(universe, sector, args, HIDE))
    if len(hexes) > LIST_ITEMS:
        raise invalid(HIDE.name, f"it takes at most {LIST_ITEMS} worlds")
    args.values[HIDDEN.name] = tuple(hexes)
    kept = {name: args.texts[name] for name in _KEPT if name in args.texts}
    page = links_of(request, universe, args).to(args[PAGE], "html", **kept)
    return redirect(f"{page}#for-players")
