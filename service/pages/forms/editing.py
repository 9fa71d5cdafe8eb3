"""The endpoints that change a campaign's history, and redirect to its new address."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from schema import options
from schema.addresses import Hex, SubsectorAddress
from schema.changes import Change, LaneChange, NameChange, WorldChange
from schema.edit_fields import FIELDS, PLACED, with_values
from schema.errors import invalid
from schema.limits import MOST_EDITS
from schema.overrides import AS_THROWN, EMPTY_HEX
from schema.parameters import FLAG, Arguments, Kind, Parameter, whole
from service.operations.campaigns import with_history
from service.operations.subjects import open_universe
from service.pages.forms.edits import form_defaults
from service.pages.forms.redirects import (
    PAGE,
    back_to_page,
    links_of,
    merged,
    read_fields,
    read_form,
    region_at,
)
from service.pages.history import hexes_of
from service.web.responses import redirect
from worldgen.regions.search import locate
from worldgen.worlds.universe import Universe

# An atlas's own UWP may be one that no edit takes, so a field is parsed only if it has changed.
_UNPARSED = [
    Parameter(name, Kind(str, {"items": True} if each.control == "boxes" else {}), each.label)
    for name, each in FIELDS.items()
]
_ADD_LANE = options.HEX.but(name="add_lane", required=False)
_CUT_LANE = options.HEX.but(name="cut_lane", required=False)
_REMOVE = Parameter("remove", FLAG, "Empty the hex.", default=False)
_CHANGE = Parameter("change", whole(1, MOST_EDITS), "The change to undo, counted from 1.")
_UNDO = Parameter(
    "undo",
    Kind(lambda text: sorted(map(Hex.parse, text.split(";", 1))), {}),
    "The hex or the lane whose changes are all to be undone.",
)


def edit(request: Request) -> Response:
    args = read_form(request, options.HEX, _REMOVE, _ADD_LANE, _CUT_LANE, *_UNPARSED)
    universe = open_universe(args)
    hex = locate(universe, args[options.HEX])
    if args[_REMOVE]:
        links = links_of(request, _after(universe, [WorldChange(hex, EMPTY_HEX)]), args)
        return redirect(links.region(SubsectorAddress(hex.sector, hex.letter), "html"))

    sent = {name: args.texts.get(name, "") for name, _ in read_fields(request) if name in FIELDS}
    change = _world_change(universe, hex, sent)
    edited = _after(universe, [change]) if change else universe
    edited = _after(edited, [*_lane_changes(edited, hex, args)])
    url = links_of(request, edited, args).world(hex, "html")
    is_cleared = change and any(name in PLACED for name in change.reset)
    return redirect(f"{url}#cleared" if is_cleared and edited.world_at(hex) else url)


def rename(request: Request) -> Response:
    args = read_form(request, PAGE, options.REGION_NAME)
    universe = open_universe(args)
    region, name = region_at(universe, args[PAGE]), args.get(options.REGION_NAME) or ""
    is_change = name != region.name if name else region.address in universe.spec.edits.names
    renamed = _after(universe, [NameChange(region.address, name)] if is_change else [])
    return back_to_page(request, renamed, args)


def undo(request: Request) -> Response:
    args = read_form(request, PAGE, _CHANGE, _UNDO)
    spec = open_universe(args).spec
    kept = list(spec.edits.history)
    if hexes := args.get(_UNDO):
        kept = [change for change in kept if [*hexes_of(change)] != hexes]
    elif 1 <= (number := args.get(_CHANGE) or 0) <= len(kept):
        del kept[number - 1]
    else:
        raise invalid(_CHANGE.name, f"it is required, and the campaign has {len(kept)} to undo")
    return back_to_page(request, with_history(spec, kept), args)


def merge(request: Request) -> Response:
    args = read_form(request, PAGE)
    return back_to_page(request, merged(open_universe(args)), args)


def _after(universe: Universe, changes: Sequence[Change]) -> Universe:
    history = universe.spec.edits.history
    return with_history(universe.spec, (*history, *changes)) if changes else universe


def _world_change(universe: Universe, hex: Hex, sent: Mapping[str, str]) -> WorldChange | None:
    """Make one change of the fields that differ from the form's defaults."""
    world = universe.world_at(hex)
    defaults = form_defaults(world) if world else {}
    texts = {name: _comparable(name, text) for name, text in sent.items()}
    changed = {n: text for n, text in texts.items() if text != _comparable(n, defaults.get(n, ""))}

    # An emptied field goes back to the atlas or the dice, but for these two, which become "none".
    file = universe.file(hex.sector)
    has_filed_note = file and file.worlds.get(hex, AS_THROWN).note
    emptiable = ("bases", "note") if has_filed_note else ("bases",)
    values = {
        name: _read(name, text) for name, text in changed.items() if text or name in emptiable
    }
    if not world and changed and not changed.get("uwp"):
        raise invalid("uwp", "the hex holds no surveyed world, so a new one needs its UWP")
    reset = tuple(name for name in FIELDS if name in changed and name not in values)
    earlier = universe.spec.edits.worlds.get(hex, AS_THROWN)
    if not values and all(FIELDS[name].text_in(earlier) is None for name in reset):
        return None

    change = WorldChange(hex, with_values(AS_THROWN, values), reset)
    if world and "bases" in texts and "uwp" in changed and "bases" not in changed:
        # A new UWP throws its bases again, but the form said which there are.
        after = _after(universe, [change]).world_at(hex)
        if after and sorted(after.bases) != sorted(world.bases):
            values["bases"] = _read("bases", texts["bases"])
    return WorldChange(hex, with_values(AS_THROWN, values), reset)


def _comparable(name: str, text: str) -> str:
    if FIELDS[name].control == "boxes":
        return "".join(sorted(text.split(",")))
    return text.replace("\r\n", "\n")


def _read(name: str, text: str) -> Any:
    try:
        return FIELDS[name].read(text)
    except ValueError as error:
        raise invalid(name, error) from None


def _lane_changes(universe: Universe, hex: Hex, args: Arguments) -> Iterator[LaneChange]:
    for parameter in (_ADD_LANE, _CUT_LANE):
        if wanted := args.get(parameter):
            other = locate(universe, wanted, hex)
            if not (universe.starport(hex) and universe.starport(other)):
                raise invalid(parameter.name, "a lane joins two worlds")
            try:
                yield LaneChange.between(hex, other, added=parameter is _ADD_LANE)
            except ValueError as error:
                raise invalid(parameter.name, error) from None
