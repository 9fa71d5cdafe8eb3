"""The form for the party's ship, and the endpoint that puts it into the campaign."""

from collections.abc import Mapping
from dataclasses import replace

from starlette.requests import Request
from starlette.responses import Response

from schema import options, ships
from schema.parameters import Kind, Parameter, one_of
from schema.ships import ShipSpec, ShipType
from service.operations.journeys import AVOID, FUEL, TO, VIA
from service.operations.subjects import spec_of
from service.pages.forms.form import Button, Field, Form
from service.pages.forms.redirects import PAGE, back_to_page, read_form
from service.pages.page import Page
from worldgen.trade.registry import trade_rules_of
from worldgen.trade.ships import build_ship, ship_of
from worldgen.worlds.universe import Universe

_TYPE = Parameter("ship_type", one_of(ShipType), "Without one, the party has no ship.")
_FIGURES = {
    key: Parameter(f"ship_{key}", Kind(parse, {}), "") for key, parse in ships.FIELDS.items()
}
_ROUTE = (TO.but(required=False), VIA, AVOID, FUEL)  # a voyage keeps these

_TYPES = {"": "No ship"} | {each: each.replace("-", " ").capitalize() for each in ShipType}
_FIRST = {
    "name": "Name",
    "funds": "Funds, in Cr",
    "skill": "Broker skill",
    "steward": "Steward skill",
}
_FURTHER = {
    "jump": "Jump",
    "hold": "Hold, in tons",
    "staterooms": "Passenger rooms",
    "low_berths": "Low berths",
    "armed": "Armed",
    "tons": "Hull, in tons",
    "price": "Price, in Cr",
    "mortgage": "Mortgage",
    "salaries": "Salaries a month",
    "cargo": "Cargo aboard",
}
_CARGO_HELP = "A good’s code, how many, and the price paid for one: 11x20@18000, 45x1@900000"


def ship_form(page: Page) -> Form:
    """Show what the user gave, and the type's own figure in each empty field."""
    spec = page.universe.spec.ship
    standard = vars(build_ship(trade_rules_of(page.universe), ShipSpec(spec.type))) if spec else {}
    texts = spec.texts() if spec else {}

    def field(key: str, label: str) -> Field:
        plain = Field(_FIGURES[key].name, label, value=texts.get(key, ""))
        if key in ships.NUMBERS:
            hint = f"{standard[key]:,}" if standard else ""
            return replace(plain, control="number", limits=ships.NUMBERS[key], hint=hint)
        if key in ships.FLAGS:
            own = f"Standard: {'yes' if standard[key] else 'no'}" if standard else "Standard"
            return replace(plain, control="select", choices={"": own, "true": "Yes", "false": "No"})
        return replace(plain, control="code", help=_CARGO_HELP) if key == "cargo" else plain

    return Form(
        "ship",
        "The party’s ship",
        page.links.go("ship"),
        [
            Field(_TYPE.name, "Type", "select", spec.type if spec else "", _TYPES),
            *(field(*each) for each in _FIRST.items()),
        ],
        [Button("Save the ship")],
        page.links.hidden() | {options.SHIP.name: None, PAGE.name: page.path} | _route(page.asked),
        [field(*each) for each in _FURTHER.items()],
        further_title="More figures",
    )


def save_ship(request: Request) -> Response:
    args = read_form(request, PAGE, _TYPE, *_FIGURES.values(), *_ROUTE)
    figures = {key: args[each] for key, each in _FIGURES.items() if args.get(each) is not None}
    ship_type = args.get(_TYPE)
    ship = ShipSpec(ship_type, figures) if ship_type else None
    universe = Universe(replace(spec_of(args), ship=ship))
    ship_of(universe)  # refuses a cargo that the hold or the rules cannot take
    return back_to_page(request, universe, args, **_route(args.texts))


def _route(texts: Mapping[str, str]) -> dict[str, str]:
    return {each.name: texts[each.name] for each in _ROUTE if each.name in texts}
