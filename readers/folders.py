"""Finds the sectors at a host's path: a sector file, a folder of them, or a milieu's index."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from readers.metadata import Metadata
from readers.report import Report, unreadable
from readers.sector import read_worlds
from readers.sector_xml import parse_xml, read_heading, read_sector_xml
from schema.addresses import SectorAddress
from schema.atlases import AtlasSector
from schema.errors import RefusalError
from schema.limits import FILE_BYTES
from schema.sector_files import Extent, SectorFile

Complain = Callable[[Path, str], None]

_WORLD_LINE = re.compile(rb"\s[A-HXY?][0-9A-Z?]{6}-[0-9A-Z?].*\n")
_PROBED_WORLDS = 3
_READ_IN_FULL = 8  # files; with more, start-up looks only at the beginning of each


@dataclass
class SectorSource:
    """A sector's files as they were at start-up. Its worlds are read when they are needed."""

    path: Path
    data: bytes
    xml: bytes | None
    entry: Element | None  # in a milieu's index
    address: SectorAddress
    listing: AtlasSector
    extents: list[Extent]

    def parts(self) -> tuple[bytes, bytes, bytes]:
        entry = b"" if self.entry is None else tostring(self.entry, "utf-8")
        return self.data, self.xml or b"", entry

    def read(self) -> SectorFile:
        report = Report()
        metadata = _metadata(self.entry, self.xml, partial(read_sector_xml, report=report))
        return read_worlds(self.data, self.address, metadata, report)


def find_sectors(path: Path, complain: Complain) -> Iterator[SectorSource]:
    """Find the sectors. A file that cannot be read is complained of, and stops no other."""
    listed = cache(_listed)

    def named(file: Path) -> Path:
        """Find a file in any case of its name, since an index may come from Windows."""
        if file.exists() or not file.parent.is_dir():
            return file
        return listed(file.parent).get(file.name.casefold(), file)

    with complaining(path, complain):
        files = list(listed(path).values()) if path.is_dir() else [path]
        xml = [file for file in files if file.suffix.lower() == ".xml"]
        if indexes := list(filter(_is_index, xml)):
            found = (each for index in indexes for each in _indexed(index, named))
        elif xml == [path]:
            raise unreadable("The file is no milieu's index. Name the file of worlds beside it.")
        else:
            beside = {file: named(file.with_suffix(".xml")) for file in files if file not in xml}
            found = ((file, it if it.exists() else None, None) for file, it in beside.items())
        in_full = not indexes and len(files) <= _READ_IN_FULL
        for each in found:
            with complaining(each[0], complain):
                yield _source(*each, in_full, complain)


@contextmanager
def complaining(path: Path, complain: Complain) -> Iterator[None]:
    """Complain of a file that cannot be read, and go on."""
    try:
        yield
    except OSError as error:
        complain(path, f"{error.strerror}.")
    except RefusalError as refusal:
        complain(path, str(refusal))


def _listed(folder: Path) -> dict[str, Path]:
    files = (it for it in sorted(folder.iterdir()) if it.is_file() and it.name[0] != ".")
    return {file.name.casefold(): file for file in files}


def _indexed(
    index: Path, named: Callable[[Path], Path]
) -> Iterator[tuple[Path, Path | None, Element | None]]:
    """Yield the files of worlds and of metadata that each entry of an index names."""
    for entry in parse_xml(read_file(index)).iterfind("Sector"):
        data, xml = (entry.findtext(tag, "").strip() for tag in ("DataFile", "MetadataFile"))
        if data:
            yield named(index.parent / data), named(index.parent / xml) if xml else None, entry


def _source(
    path: Path, xml_path: Path | None, entry: Element | None, in_full: bool, complain: Complain
) -> SectorSource:
    read = partial(read_heading, report=Report())
    xml, heading = None, _metadata(entry, None, read)
    if xml_path:
        with complaining(xml_path, complain):  # a sector does without bad metadata
            text = read_file(xml_path)
            xml, heading = text, _metadata(entry, text, read)
    data = read_file(path)
    file = read_worlds(data if in_full else _beginning(data), None, heading, Report())
    return SectorSource(path, data, xml, entry, file.sector, AtlasSector.of(file), file.extents())


def _metadata(
    entry: Element | None, xml: bytes | None, read: Callable[[Element], Metadata]
) -> Metadata:
    own = Metadata() if xml is None else read(parse_xml(xml))
    if entry is None:
        return own
    listed = read(entry)
    return replace(listed.over(own), unused_xml=own.unused_xml or listed.unused_xml)


def _beginning(data: bytes) -> bytes:
    """Cut a file after its first worlds, which tell that it is a sector and where it lies."""
    worlds = list(islice(_WORLD_LINE.finditer(data), _PROBED_WORLDS))
    is_lines = len(worlds) == _PROBED_WORLDS and not data.startswith(b"PK")
    return data[: worlds[-1].end()] if is_lines else data


def _is_index(path: Path) -> bool:
    try:
        return b"<Sectors" in read_file(path)
    except (OSError, RefusalError):
        return False  # it is complained of if a sector needs it


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        raise unreadable(f"A file has at most {FILE_BYTES:,} bytes.")
    return data
