"""The links that say where a page is, and what else there is to see of its subject."""

from typing import Any, NamedTuple

from schema.addresses import RegionAddress, SubsectorAddress
from service.operations.operation import Result
from service.operations.registry import OPERATIONS
from worldgen.worlds.mainworld import Mainworld


class Step(NamedTuple):
    name: str
    url: str
    current: bool = False


def path_of(result: Result[Any, Any], below: str | None = None) -> str:
    """Below the seed: the result's own path, or that of another operation on its subject."""
    subject, operation = result.subject, result.operation
    if isinstance(subject, Mainworld):
        own = f"/worlds/{result.links.address(subject.hex)}"
    else:
        kind = "sectors" if subject.is_sector else "subsectors"
        own = f"/{kind}/{result.links.address(subject.address)}"
    below = operation.below if below is None else below
    return f"{own}/{below}" if below else own


def trail(result: Result[Any, Any]) -> list[Step]:
    """From the sector down to the subject."""
    subject, links = result.subject, result.links
    regions: list[RegionAddress]
    if isinstance(subject, Mainworld):
        regions = [subject.hex.sector, SubsectorAddress(subject.hex.sector, subject.hex.letter)]
    else:
        regions = [] if subject.is_sector else [subject.sector]
    steps = [Step(result.universe.name_of(each), links.region(each, "html")) for each in regions]
    own = Step(subject.name, links.to(path_of(result, ""), "html"), not result.operation.below)
    return [*steps, own]


def tabs(result: Result[Any, Any]) -> list[Step]:
    """The pages of the subject that need no more to be said."""
    kind = result.operation.subject.name
    pages = {
        each.below: each
        for each in OPERATIONS
        if each.subject.name == kind
        and "html" in each.formats
        and not any(parameter.required for parameter in each.parameters)
    }
    return [
        Step(
            below.capitalize() or "Overview",
            result.links.to(path_of(result, below), "html"),
            below == result.operation.below,
        )
        for below in pages
    ]
