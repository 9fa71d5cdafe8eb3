"""The allegiances' names and the stylesheet that a checkout of TravellerMap has for all sectors."""

import csv
from collections import defaultdict
from pathlib import Path

from readers.decoding import decode
from readers.folders import Complain, complaining, read_file
from readers.report import Report
from readers.stylesheets import read_stylesheet
from schema.atlases import Conventions

_ALLEGIANCES, _STYLESHEET = "t5ss/allegiance_codes.tab", "styles/otu.css"


def read_conventions(atlas: Path, complain: Complain) -> Conventions:
    """Look in each folder from an atlas's path upwards, and in the `res` of each."""
    start = atlas.resolve()
    folders = [each for folder in (start, *start.parents) for each in (folder, folder / "res")]

    def text_of(name: str) -> str:
        for path in (folder / name for folder in folders):
            with complaining(path, complain):
                if path.is_file():
                    return decode(read_file(path)) or ""
        return ""

    names = _read_names(text_of(_ALLEGIANCES))
    return Conventions(names, read_stylesheet(text_of(_STYLESHEET), Report()))


def _read_names(table: str) -> dict[str, str]:
    """Name each code, and each legacy code of two letters that stands for only one state."""
    names, by_legacy, report = {}, defaultdict(list), Report()
    for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if (code := row.get("Code")) and (name := row.get("Name")):
            names[code] = report.safe(None, "name", name)
            by_legacy[row.get("Legacy") or code].append(names[code])
    return {code: found[0] for code, found in by_legacy.items() if len(found) == 1} | names
