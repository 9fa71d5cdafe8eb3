"""What a request is about: its universe, and a region or a world in it."""

from readers import read_sector_file
from schema import options
from schema.addresses import Hex, RegionAddress, SubsectorAddress
from schema.parameters import Arguments
from schema.worlds import World
from worldgen.universe import Universe


class Call:
    def __init__(self, arguments: Arguments, root: str = "", upload: bytes | None = None) -> None:
        self.arguments = arguments
        self.root = root  # the path prefix for links
        file = None
        if upload is not None:
            place, strict = arguments.get(options.FILE_SECTOR), arguments[options.STRICT]
            file = read_sector_file(upload, place, strict)
        self.warnings = list(file.warnings) if file else []
        self.universe = Universe(
            arguments[options.SEED],
            arguments[options.RULES],
            arguments[options.DENSITY],
            arguments[options.EDIT],
            file,
        )

    @property
    def region(self) -> RegionAddress:
        if file := self.universe.file:
            letter = self.arguments.get(options.FILE_SUBSECTOR)
            return SubsectorAddress(file.sector, letter) if letter else file.sector
        return self.arguments.get(options.SUBSECTOR) or self.arguments[options.SECTOR]

    def focus(self) -> tuple[Universe, Hex, World]:
        """The world that is asked for, in the universe as `name`, `uwp` and `climate` leave it."""
        wanted, own = self.arguments.get(options.HEX), options.own_world(self.arguments)
        universe, hex = self.universe.focus(wanted, own)
        return universe, hex, universe.world(hex)
