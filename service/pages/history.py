"""A campaign's changes in words, for the lists that have an Undo beside each."""

from typing import NamedTuple

from schema.addresses import Hex, SectorAddress, short
from schema.changes import Change, LaneChange, NameChange, WorldChange
from schema.edit_fields import FIELDS, texts_of
from service.pages.page import Page
from worldgen.worlds.universe import Universe

_LATEST = 5


class ListedChange(NamedTuple):
    number: int  # in the history, from 1
    title: str
    words: str
    url: str


def listed_changes(page: Page) -> list[ListedChange]:
    """List the newest first: all on the campaign's page, and elsewhere only the latest few.

    The page of a hex also has the latest of that hex.
    """
    history = page.universe.spec.edits.history
    numbers = [*range(1, len(history) + 1)]
    if not isinstance(page.subject, Universe):
        hex = getattr(page.subject, "hex", None)
        here = [number for number in numbers if hex in hexes_of(history[number - 1])]
        numbers = sorted({*numbers[-_LATEST:], *here[-_LATEST:]})
    return [_listed(page, number, history[number - 1]) for number in reversed(numbers)]


def hexes_of(change: Change) -> tuple[Hex, ...]:
    if isinstance(change, WorldChange):
        return (change.hex,)
    return change.ends if isinstance(change, LaneChange) else ()


def _listed(page: Page, number: int, change: Change) -> ListedChange:
    home, links = page.universe.home, page.links
    match change:
        case WorldChange(hex):
            title, url = f"Hex {short(hex, home)}", links.world(hex, "html")
            words = _world_words(change)
        case LaneChange((start, end), added):
            title, url = (
                f"Lane {short(start, home)} to {short(end, home)}",
                links.world(start, "html"),
            )
            words = "added" if added else "removed"
        case NameChange(region, name):
            kind = "Sector" if isinstance(region, SectorAddress) else "Subsector"
            title, url = f"{kind} {short(region, home)}", links.region(region, "html")
            words = f"named {name}" if name else "name cleared"
    return ListedChange(number, title, words, url)


def _world_words(change: WorldChange) -> str:
    if change.override.empty:
        return "emptied"
    said = [FIELDS[name].describe(text) for name, text in texts_of(change.override).items()]
    cleared = [f"{FIELDS[name].label} cleared" for name in change.reset]
    return ", ".join(said + cleared) or "as it was"
