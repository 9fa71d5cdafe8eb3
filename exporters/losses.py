"""What a sector file cannot hold of a region's worlds, or what other tools will drop from it."""

from collections import defaultdict

from exporters.legacy import COMMENT_SIGNS, MOST_CODES, NAME_WIDTH, codes
from exporters.wording import counted
from schema.bases import PIRATES, exported_letters, legacy_letter
from schema.sector_files import FileWarning
from worldgen.editions.ruleset import Ruleset
from worldgen.regions.region import Region
from worldgen.regions.t5 import Unsurveyed, t5_of
from worldgen.worlds.universe import Mainworld

_MOST_NAMED = 8


def export_warnings(region: Region, format: str) -> list[FileWarning]:
    """List what a format loses of a region, in ASCII so that it fits a header."""
    if format not in ("legacy", "sec", "tab"):  # which only regions have
        return []
    spec = region.universe.spec
    if format != "legacy" and not (spec.atlas or spec.edits):  # the dice lose nothing
        return []
    hexes: defaultdict[str, list[str]] = defaultdict(list)
    for world in region.all_worlds:
        for what, is_lost in _losses(world, format, region.universe.rules).items():
            hexes[what] += [world.hex.number] if is_lost else []
    return [
        FileWarning(None, "export", f"{what}: {_listed(lost)}.")
        for what, lost in hexes.items()
        if lost
    ]


def _losses(world: Mainworld | Unsurveyed, format: str, rules: Ruleset) -> dict[str, bool]:
    """Word each loss that a format can cause, and tell whether this world suffers it."""
    t5, uwp, name = t5_of(world), str(world.uwp), world.name or ""
    bases = t5.bases or ""
    dropped = {
        "TravellerMap drops a world with hydrographics above A": uwp[3] not in "0123456789AX?",
        "TravellerMap drops a world with starport F, G, H or Y": uwp[0] in "FGHY",
    }
    if format != "legacy":
        is_lettered = len(exported_letters(bases)) >= len(bases)
        return dropped | {
            "TravellerMap drops a world with I or O in its UWP": "I" in uwp or "O" in uwp,
            "A base for which T5 has no letter is left out": not is_lettered,
        }
    letter = legacy_letter(bases, rules.pirates)
    loses_a_base = set(rules.read_bases(letter)) != set(bases)
    is_comment = name.startswith(tuple(COMMENT_SIGNS))
    return dropped | {
        "TravellerMap reads the pirate bases P and G as naval bases": letter in PIRATES,
        f"A name is cut to {NAME_WIDTH} characters": len(name) > NAME_WIDTH,
        "A sign that would make its row a comment is cut from a name": is_comment,
        f"Trade codes after the first {MOST_CODES} are left out": len(codes(world)) > MOST_CODES,
        "A base is left out, since one letter must stand for all": loses_a_base,
        "An allegiance is cut to 2 characters": len(t5.allegiance or "") > 2,
    }


def _listed(hexes: list[str]) -> str:
    more = hexes[_MOST_NAMED:]
    return ", ".join(hexes[:_MOST_NAMED]) + (f" and {counted(len(more), 'other')}" if more else "")
