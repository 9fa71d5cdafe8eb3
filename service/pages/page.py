"""What every page starts from: its subject, its options and its links."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from schema import options
from schema.addresses import Hex, SectorAddress, short
from schema.maps import Audience
from schema.parameters import Arguments, Parameter
from service.operations.operation import Operation, Result, universe_of
from service.operations.subjects import EmptyHex
from service.pages.links import TRAVELLING, PageLinks
from worldgen.regions.region import Region
from worldgen.worlds.universe import Mainworld, Universe

Topic = Mainworld | EmptyHex | Region | Universe


@dataclass(frozen=True)
class Page:
    operation: Operation[Any, Any]
    subject: Any  # a Topic, of the kind that the operation takes
    args: Arguments
    root: str
    requested: str | None = None  # the path below the seed, if it is not the operation's
    host: "Page | None" = None  # the page on which its links stand, if not itself

    @property
    def universe(self) -> Universe:
        return universe_of(self.subject)

    @property
    def name(self) -> str:
        subject: Topic = self.subject
        if isinstance(subject, EmptyHex):
            return f"Hex {short(subject.hex, self.universe.home)}"
        return "Campaign" if isinstance(subject, Universe) else subject.name

    @cached_property
    def result(self) -> Result[Any, Any]:
        return self.operation.result(self.subject, self.args)

    @cached_property
    def links(self) -> PageLinks:
        """The universe holds a world's own name, UWP and climate as an edit."""
        if self.host:
            return self.host.links
        if self.operation.subject.upload:  # whose links all send the file again
            token = self.args.texts[options.SEED.name] if self.args.packed else None
            return PageLinks(self.universe.settings, self.root, token=token)
        links = PageLinks.of(self.universe, self.args, self.root, self.operation.subpath)
        own = self.operation.path.removeprefix("/v1/{seed}")
        depth = (own if self.requested is None else self.requested).count("/") - 1
        return links.relative(self.args, depth, self.path, **self.asked)

    @cached_property
    def subject_path(self) -> str:
        """Like "/worlds/0304", below the seed. A universe's own page is that of its campaign."""
        subject: Topic = self.subject
        if isinstance(subject, Universe):
            return f"/{self.operation.subpath}"
        write = str if self.universe.spec.atlas else short
        if not isinstance(subject, Region):
            return f"/worlds/{write(subject.hex)}"
        kind = "sectors" if isinstance(subject.address, SectorAddress) else "subsectors"
        return f"/{kind}/{write(subject.address)}"

    @property
    def path(self) -> str:
        if isinstance(self.subject, Universe):
            return self.subject_path
        return f"{self.subject_path}/{self.operation.subpath}".rstrip("/")

    @cached_property
    def asked(self) -> dict[str, str]:
        """The options that were given for this page alone, as they were written."""
        operation, texts = self.operation, self.args.texts
        own = (*operation.parameters, *operation.file_parameters)
        return {each.name: texts[each.name] for each in own if each.name in texts}

    @cached_property
    def unshown(self) -> list[Hex]:
        """The worlds to leave out of its handouts, less any that an edit has since removed."""
        return [hex for hex in self.links.unshown if self.universe.is_occupied(hex)]

    def world_url(self, address: object) -> str:
        return self.links.world(address, "html")

    def handout(self, format: str, **changes: object) -> str:
        """Link to this page as a file for the players."""
        hide = ",".join(map(str, self.unshown)) or None
        return self.url(format, view=Audience.PLAYERS, hide=hide, **changes)

    def url(self, format: str = "html", **changes: object) -> str:
        """Link to this page again, or to the same as a file."""
        return self.links.to(self.path, format, **self.asked | changes)


def parameters(operation: Operation[Any, Any]) -> Mapping[str, Parameter[Any]]:
    """List what a page takes. Nothing is required, since its form asks for whatever is missing."""
    own = {name: each.but(required=False) for name, each in operation.in_query.items()}
    return {each.name: each for each in TRAVELLING} | own


def is_blank(operation: Operation[Any, Any], args: Arguments) -> bool:
    """Tell whether there is only a form to show so far."""
    return any(each.required and args.get(each) is None for each in operation.parameters)
