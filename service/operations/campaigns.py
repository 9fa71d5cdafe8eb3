"""A universe as a campaign: its token, its save file, and the opening of that file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import orjson

from readers.save_file import read_save_file
from schema import options, tokens
from schema.addresses import HEX_PATTERN, parse_hex
from schema.campaigns import FILE_VERSION, Campaign, CampaignAnswer
from schema.changes import Change, LaneChange
from schema.edits import Edits
from schema.errors import Code, RefusalError
from schema.limits import MOST_EDITS
from schema.links import Links
from schema.parameters import Arguments, Parameter, list_of, text
from service.operations import subjects
from service.operations.operation import Operation, Result, View
from worldgen.regions.search import locate
from worldgen.worlds.spec import UniverseSpec
from worldgen.worlds.universe import Universe

DATE = options.DATE.but(description="The campaign's date, to keep in its save file.", default=None)
_ADDRESS = text(parse_hex, HEX_PATTERN)
WORLD = Parameter(
    "world", _ADDRESS, "The party's world, by hex, to keep in the save file.", example="0304"
)
HIDDEN = Parameter(
    "hidden",
    list_of(_ADDRESS),
    "The hexes of the worlds that the pages' handouts leave out, to keep in the save file.",
)
_BESIDE_THE_TOKEN: options.Parameters = (DATE, WORLD, HIDDEN)

_ABOUT = (
    "A Spacelanes campaign. Open this file on the front page, or POST it to /campaigns. You may"
    " change any of it but `token` and `universe`, which follow from the rest and are not read."
)
_BY_NAME = " The atlas {0} is saved by name alone, so the server needs --atlas {0}=PATH."
_EDIT_POINTS = 30


@dataclass(frozen=True)
class Packing:
    """A universe's options and history, as its token holds them."""

    universe: Universe

    @cached_property
    def options(self) -> dict[str, str]:
        """Those at their defaults are left out, since a default may follow another option."""
        spec = self.universe.spec
        carried = Links(self.universe.settings).carried
        history = ";".join(change.text(spec.edits.home) for change in spec.edits.history)
        texts = {options.SEED.name: spec.seed, **carried, options.EDIT.name: history}
        return {name: str(text) for name, text in texts.items() if text != ""}

    @cached_property
    def token(self) -> str:
        return tokens.pack(self.options)

    def share_used(self, token: str | None = None) -> float:
        """Measure the campaign against its limits. Give its token, if known, to save packing it."""
        edits = len(self.universe.spec.edits.history) / MOST_EDITS
        return max(tokens.share_used(token or self.token, self.options), edits)

    def checked_token(self) -> str:
        """Give the token, or refuse a campaign that no server could open by it."""
        if (share := self.share_used()) > 1:
            raise full(share)
        return self.token


def full(share: float) -> RefusalError:
    detail = (
        f"The campaign would take {max(share, 1.001):.1%} of the room in an address. Shorten some"
        " notes, undo some changes, or merge their history."
    )
    return RefusalError(Code.TOO_LARGE, detail)


def needs_token(spec: UniverseSpec) -> bool:
    """Tell whether a universe has state of no fixed size, which a link should not repeat."""
    return bool(spec.edits.history or (spec.atlas and not spec.atlas.is_named))


def with_history(spec: UniverseSpec, history: Iterable[Change]) -> Universe:
    """Open a universe with other changes, less the added lanes that have no world at an end."""
    home = spec.atlas.home if spec.atlas else spec.edits.home
    edits = Edits.of(history, home)
    worlds = Universe(replace(spec, edits=replace(edits, lanes={})))
    loose = {
        LaneChange(ends, added=True)
        for ends, added in edits.lanes.items()
        if added and not all(map(worlds.starport, ends))
    }
    kept = (each for each in edits.history if not (isinstance(each, LaneChange) and each in loose))
    return Universe(replace(spec, edits=Edits.of(kept, home) if loose else edits))


def open_save_file(
    data: bytes, overrides: Iterable[tuple[str, str]] = ()
) -> tuple[Universe, Arguments]:
    texts = read_save_file(data) | {name: text for name, text in overrides if text}
    try:
        if tokens.is_token(texts.get(options.SEED.name, "")):
            raise RefusalError(Code.INVALID_PARAMETER, "`seed` takes the true seed, not a token.")
        args = Arguments.of((*options.UNIVERSE, *_BESIDE_THE_TOKEN), texts.items())
        return subjects.open_universe(args), args
    except RefusalError as refusal:
        if refusal.problem.code != Code.INVALID_PARAMETER:
            raise
        detail = f"The save file cannot be opened. {refusal}"
        raise RefusalError(Code.UNREADABLE_FILE, detail) from None


def answer_to_save_file(data: bytes) -> bytes:
    universe, args = open_save_file(data)
    return _write_json(CAMPAIGN.result(universe, args))


def _campaign(universe: Universe, args: Arguments) -> Campaign:
    spec, packing, date = universe.spec, Packing(universe), args.get(DATE)
    by_name = _BY_NAME.format(spec.atlas.key) if spec.atlas and spec.atlas.is_named else ""
    apart = (options.SEED.name, options.EDIT.name)
    return Campaign(
        FILE_VERSION,
        _ABOUT + by_name,
        spec.seed,
        str(date) if date else None,
        str(locate(universe, world)) if (world := args.get(WORLD)) else None,
        [str(locate(universe, hex)) for hex in args.get(HIDDEN) or ()],
        {name: text for name, text in packing.options.items() if name not in apart},
        [change.entry(spec.edits.home) for change in spec.edits.history],
        packing.checked_token(),
    )


def _write_json(result: Result[Universe, Campaign]) -> bytes:
    """Indent it, and put first what a person may change."""
    answer = {"campaign": result.value, "universe": result.universe.settings}
    return orjson.dumps(answer, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


CAMPAIGN: Operation[Universe, Campaign] = Operation(
    name="Campaign",
    subject=subjects.UNIVERSE,
    subpath="campaign",
    summary="The universe as a campaign: its token, and the same state as a save file",
    parameters=_BESIDE_THE_TOKEN,
    run=_campaign,
    answer=CampaignAnswer,
    problems=(Code.TOO_LARGE,),
    cost=lambda universe, _: 500 + _EDIT_POINTS * len(universe.spec.edits.history),
    advice="ask for `campaign` once",
    files={"json": View(_write_json)},
    has_page=True,
)
