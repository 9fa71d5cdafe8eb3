"""A named atlas: a host's files, held as bytes and read a sector at a time."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from readers.checkout import read_conventions
from readers.decoding import decode
from readers.folders import Complain, SectorSource, find_sectors
from schema.addresses import SectorAddress
from schema.atlases import Atlas, AtlasSector, Conventions
from schema.errors import RefusalError
from schema.limits import SECTORS_SEARCHED
from schema.sector_files import Extent, SectorFile
from schema.text import fold_name

SECTORS_KEPT = 64  # of about half a megabyte each


class LazySectors(Mapping[SectorAddress, SectorFile]):
    def __init__(self, sources: Mapping[SectorAddress, SectorSource], complain: Complain) -> None:
        self._sources = sources
        self._complain = complain
        self._kept = lru_cache(SECTORS_KEPT)(self._read)

    def __getitem__(self, address: SectorAddress) -> SectorFile:
        return self._kept(address)

    def __contains__(self, address: object) -> bool:
        return address in self._sources

    def __iter__(self) -> Iterator[SectorAddress]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)

    def _read(self, address: SectorAddress) -> SectorFile:
        source = self._sources[address]
        try:
            file = source.read()
        except RefusalError as refusal:
            self._complain(source.path, str(refusal))
            return SectorFile(address, {}, source.listing.name)
        if lost := [warning for warning in file.warnings if warning.code == "unreadable_row"]:
            where = f"line {lost[0].line}: {lost[0].detail}"
            self._complain(source.path, f"Rows left out: {len(lost)}. The first is on {where}")
        if faults := [warning for warning in file.warnings if warning.code == "metadata"]:
            self._complain(
                source.path, f"Faults in its metadata: {len(faults)}. {faults[0].detail}"
            )
        return file


class HostedAtlas(Atlas):
    def __init__(
        self,
        name: str,
        sources: Mapping[SectorAddress, SectorSource],
        conventions: Conventions,
        complain: Complain,
    ) -> None:
        super().__init__(LazySectors(sources, complain), name)
        self._sources, self.conventions = sources, conventions

    @property
    def extents(self) -> Sequence[Extent]:
        return [extent for source in self._sources.values() for extent in source.extents]

    @cached_property
    def contents(self) -> Mapping[SectorAddress, AtlasSector]:
        return {address: source.listing for address, source in self._sources.items()}

    @cached_property
    def digest(self) -> str:
        """A hash that changes with any byte of its files."""
        digest = sha256(repr(self.conventions).encode())
        for source in self._sources.values():
            for part in source.parts():
                digest.update(sha256(part).digest())
        return digest.hexdigest()

    def mentioning(self, folded: str) -> list[SectorAddress]:
        """Search the files' text, which is a hundred times quicker than reading their worlds."""
        if len(self._sources) <= SECTORS_SEARCHED:
            return list(self._sources)
        word = re.compile(rf"(?<![^\W\d]){re.escape(folded)}(?![^\W\d])")
        return [
            address
            for address, text in self._texts.items()
            if text is None or (folded in text and word.search(text))
        ]

    @cached_property
    def _texts(self) -> dict[SectorAddress, str | None]:
        return {address: _searchable(source) for address, source in self._sources.items()}


def open_atlas(name: str, path: Path, complain: Complain) -> HostedAtlas:
    sources: dict[SectorAddress, SectorSource] = {}
    for source in find_sectors(path, complain):
        first = sources.setdefault(source.address, source)
        if first is not source:
            complain(
                source.path,
                f"It lies at {source.address}, as {first.path.name} does. Give its place in"
                " metadata XML, or in a comment like `# 1,-2`.",
            )
    return HostedAtlas(name, sources, read_conventions(path, complain), complain)


def _searchable(source: SectorSource) -> str | None:
    """Fold a sector's text, or return None if its format does not hold names as plain text."""
    if source.path.suffix.lower() in (".xlsx", ".json", ".md"):
        return None
    return fold_name("\n".join(decode(part) or "" for part in source.parts()))
