"""Every URL that the service writes is built here, so that no seed or name can corrupt one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

from schema.addresses import RegionAddress, SectorAddress, short
from schema.answers import UniverseSettings
from schema.choices import Density, Rules


@dataclass(frozen=True)
class Links:
    """URLs within one universe. Its rules, density and edits go along on each."""

    universe: UniverseSettings
    root: str = ""  # the path prefix under which the service is hosted
    options: Mapping[str, object] = field(default_factory=dict)  # these go along too

    def to(self, path: str, format: str | None = None, **options: object) -> str:
        """A path below the seed, like "/world". An option that is None is left out."""
        universe = self.universe
        carried = {
            "rules": None if universe.rules == Rules.CLASSIC else universe.rules,
            "density": None if universe.density == Density.STANDARD else universe.density,
            "edit": universe.edit,
        }
        suffix = f".{format}" if format else ""
        query = write_query({**carried, **self.options, **options})
        return (
            f"{self.root}/v{universe.version}/{quote(universe.seed, safe='')}{path}{suffix}{query}"
        )

    def region(self, address: RegionAddress, format: str | None = None, **options: object) -> str:
        kind = "sectors" if isinstance(address, SectorAddress) else "subsectors"
        return self.to(f"/{kind}/{short(address)}", format, **options)

    def world(
        self, address: object, format: str | None = None, below: str = "", **options: object
    ) -> str:
        """A world by its hex, or what lies below it, like "/weather"."""
        return self.to(f"/worlds/{short(address)}{below}", format, **options)


def write_query(options: Mapping[str, object]) -> str:
    given = {name: value for name, value in options.items() if value is not None}
    return f"?{urlencode(given, safe=':@,', quote_via=quote)}" if given else ""
