"""What surrounds every page of a world or a region: where it is, and what else there is to see."""

from typing import Any, NamedTuple

from schema import options
from schema.addresses import RegionAddress, SubsectorAddress
from service.operations import routes, worlds
from service.operations.operation import Operation
from service.operations.registry import OPERATIONS
from service.operations.subjects import EmptyHex
from service.pages.forms.options import date_form, title_of
from service.pages.forms.redirects import first_page
from service.pages.history import listed_changes
from service.pages.page import Page
from service.pages.rendering import render
from worldgen.regions.region import Region
from worldgen.worlds.universe import Mainworld, Universe


class Step(NamedTuple):
    name: str
    url: str
    current: bool = False


def render_page(template: str, page: Page, /, **context: object) -> str:
    return render(template, page.root, **surroundings(page), **context)


def surroundings(page: Page) -> dict[str, object]:
    """Gather the navigation for subject.html. An upload is not stored, so it has no other pages."""
    is_stored = not page.operation.subject.upload
    is_campaign = isinstance(page.subject, Universe)
    dated = any(each.name == options.DATE.name for each in page.operation.parameters)
    has_date = dated and not is_campaign
    return {
        "page": page,
        "links": page.links,
        "trail": trail(page) if is_stored else [],
        "tabs": tabs(page) if is_stored else [],
        "date_form": date_form(page) if is_stored and not has_date else None,
        "can_save": is_stored,
        "saved_at": page.subject.hex if isinstance(page.subject, Mainworld) else None,
        "changes": listed_changes(page) if is_stored else [],
        "change_count": len(page.universe.spec.edits.history),
        "undo_fields": page.links.hidden() | {"page": page.subject_path},
    }


def trail(page: Page) -> list[Step]:
    """List the steps from the sector down to the subject."""
    subject, links = page.subject, page.links
    regions: list[RegionAddress]
    if isinstance(subject, Universe):
        regions = [first_page(subject)]
    elif isinstance(subject, Region):
        regions = [] if subject.is_sector else [subject.sector]
    else:
        regions = [subject.hex.sector, SubsectorAddress(subject.hex.sector, subject.hex.letter)]
    steps = [Step(page.universe.name_of(each), links.region(each, "html")) for each in regions]
    return [
        *steps,
        Step(page.name, links.to(page.subject_path, "html"), page.path == page.subject_path),
    ]


def tabs(page: Page) -> list[Step]:
    is_empty, is_campaign = isinstance(page.subject, EmptyHex), isinstance(page.subject, Universe)
    pages = {} if is_campaign else pages_of(page.operation.subject.name)
    own = [
        Step(
            title_of(operation),
            page.links.to(f"{page.subject_path}/{below}".rstrip("/"), "html"),
            below == page.operation.subpath,
        )
        for below, operation in pages.items()
        if not is_empty or operation in (worlds.WORLD, routes.NEIGHBOURS)
    ]
    campaign = Step("Campaign", page.links.to("/campaign", "html"), is_campaign)
    return [*own, Step("Star map", _on_star_map(page)), campaign]


def _on_star_map(page: Page) -> str:
    subject = page.subject
    if isinstance(subject, Universe):
        return page.links.to("/map", "html")
    if not isinstance(subject, Region):
        return page.links.to("/map", "html", hex=subject.hex)
    kind = "sector" if subject.is_sector else "subsector"
    return page.links.to("/map", "html", **{kind: subject.address})


def pages_of(subject: str) -> dict[str, Operation[Any, Any]]:
    """Find the operations with a page, by their path below a "World", "Subsector" or "Sector"."""
    return {
        each.subpath: each
        for each in OPERATIONS
        if each.subject.name == subject
        and "html" in each.formats
        and each is not worlds.FIRST_WORLD
    }
