"""Where a request that failed was headed, as far as its address can still be read."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from schema import options
from schema.addresses import SectorAddress
from schema.errors import RefusalError
from schema.limits import MOST_EDITS
from schema.parameters import Arguments, Parameter
from service.operations import campaigns, regions, routes, subjects, worlds
from service.operations.operation import Operation
from service.operations.paths import SUFFIX
from service.pages.forms.redirects import first_page
from service.pages.links import TRAVELLING
from service.pages.navigation import pages_of
from service.pages.page import Page, parameters

SETTINGS = {each.name for each in options.UNIVERSE}

_SUBJECTS = {"worlds": "World", "subsectors": "Subsector", "sectors": "Sector"}
_OF_UNIVERSE: dict[str, Operation[Any, Any]] = {
    "world": worlds.FIRST_WORLD,
    "campaign": campaigns.CAMPAIGN,
}


def nearest_page(path: str, texts: Mapping[str, str], root: str) -> tuple[Page | None, bool]:
    """Find the page itself, or else one around it, and tell whether it is the one that was meant.

    `path` lies below the seed, and `texts` are the seed and the fields of the query.
    """
    campaign = _sound_settings(texts)
    if "seed" not in campaign:
        return None, False
    args = _read(campaign) | _readable(TRAVELLING, texts)
    kind, address, below, *_ = [*SUFFIX.sub("", path.rstrip("./")).lstrip("/").split("/"), "", ""]
    with suppress(RefusalError):
        if operation := _operation_at(kind, below):
            own = _readable(parameters(operation).values(), texts)
            return _page(operation, address, args | own, root), True
    with suppress(RefusalError):
        if "@" in address:
            return _page(regions.SECTOR, address.rpartition("@")[2], args, root), False
    with suppress(RefusalError):
        universe = subjects.open_universe(args)
        first = first_page(universe)
        operation = regions.SECTOR if isinstance(first, SectorAddress) else regions.SUBSECTOR
        return _page(operation, str(first), args, root), False
    return None, False


def _operation_at(kind: str, below: str) -> Operation[Any, Any] | None:
    if kind not in _SUBJECTS:
        return _OF_UNIVERSE.get(kind)
    pages = pages_of(_SUBJECTS[kind])
    return pages.get(below, pages[""])


def _page(operation: Operation[Any, Any], address: str, args: Arguments, root: str) -> Page:
    place = {name: each for name, each in operation.in_path.items() if each is not options.SEED}
    args = args | Arguments().read(place, [(name, address) for name in place])
    subject = (subjects.POSITION if "hex" in place else operation.subject).find(args)
    # Nothing but its neighbours lies below an empty hex.
    is_empty = isinstance(subject, subjects.EmptyHex) and operation is not routes.NEIGHBOURS
    return Page(worlds.WORLD if is_empty else operation, subject, args, root)


def _sound_settings(texts: Mapping[str, str]) -> dict[str, str]:
    """Keep as many as make a universe together. The edits come last, since they need the atlas."""
    sound: dict[str, str] = {}
    for each in sorted(options.UNIVERSE, key=lambda each: each is options.EDIT):
        if texts.get(each.name):
            with suppress(RefusalError):
                text = texts[each.name]
                tried = sound | {
                    each.name: _sound_edits(sound, text) if each is options.EDIT else text
                }
                subjects.open_universe(_read(tried))
                sound = tried
    return sound


def _sound_edits(settings: Mapping[str, str], text: str) -> str:
    """Keep those that can be read, less any added lane that has no world at an end."""
    spec = subjects.spec_of(_read(settings))
    history = list(spec.edits.history)
    for entry in text.split(";")[:MOST_EDITS]:
        with suppress(RefusalError):
            history += subjects.read_edits(entry, spec.atlas).history
    edits = campaigns.with_history(spec, history).spec.edits
    return ";".join(each.text(edits.home) for each in edits.history[len(spec.edits.history) :])


def _read(settings: Mapping[str, str]) -> Arguments:
    return Arguments.of(options.UNIVERSE, settings.items())


def _readable(known: Iterable[Parameter[Any]], texts: Mapping[str, str]) -> Arguments:
    """Read each that can be read, but for the universe's settings."""
    args = Arguments()
    for each in known:
        if each.name in texts and each.name not in SETTINGS:
            with suppress(RefusalError):
                args |= Arguments.of([each], [(each.name, texts[each.name])])
    return args
