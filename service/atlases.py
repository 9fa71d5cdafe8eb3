"""The atlases that a request can name: the host's, and any that is packed into its URL."""

import logging
import re
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path

from readers.folders import find_sectors
from readers.named import HostedAtlas, open_atlas
from readers.packed import MARK, unpack
from schema.atlases import ATLAS_NAME, Atlas, NamedAtlas
from schema.errors import Code, RefusalError, invalid
from service.pool.lanes import Lane, require

_LOG = logging.getLogger("spacelanes")
_MOST_FAULTS = 3
_hosted: dict[str, HostedAtlas] = {}


def parse_settings(settings: Iterable[str]) -> dict[str, Path]:
    """Read the host's settings, like marches=spinward-marches.tab."""
    paths: dict[str, Path] = {}
    for setting in filter(str.strip, settings):
        name, _, path = (part.strip() for part in setting.partition("="))
        if not re.fullmatch(ATLAS_NAME, name) or not path:
            raise ValueError(
                f"it takes NAME=PATH, with a name of letters, digits, - and _, not {setting!r}"
            )
        if name.lower() in paths:
            raise ValueError(f"the name {name} is given twice")
        paths[name.lower()] = Path(path).expanduser()
    return paths


def check_paths(settings: Iterable[str]) -> None:
    """Raise ValueError, with the causes, if an atlas's path gives no sector."""
    for name, path in parse_settings(settings).items():
        faults: list[str] = []
        if not _has_sector(path, faults):
            why = " ".join(faults[:_MOST_FAULTS]) or f"{path} holds no sector file."
            raise ValueError(f"the atlas {name} has no sector. {why}")


def _has_sector(path: Path, faults: list[str]) -> bool:
    return any(find_sectors(path, lambda file, fault: faults.append(f"{file}: {fault}")))


def host(settings: Iterable[str]) -> None:
    """Read the atlases' files once, in place of any that this process had."""
    _hosted.clear()
    for name, path in parse_settings(settings).items():
        _hosted[name] = open_atlas(name, path, partial(_LOG.warning, "Atlas %s: %s: %s", name))


def listing() -> list[NamedAtlas]:
    return [NamedAtlas(name, list(atlas.contents.values())) for name, atlas in _hosted.items()]


def version_of(key: str | None) -> str:
    """Return a named atlas's fingerprint for the ETag. A packed one is all in its URL."""
    atlas = _hosted.get(key.lower()) if key else None
    return atlas.digest[:16] if atlas else ""


def version_of_all() -> str:
    return "".join(atlas.digest[:8] for atlas in _hosted.values())


def find_atlas(key: str) -> Atlas:
    require(Lane.QUICK)  # any look at an atlas may have to unpack or read a sector
    if key.startswith(MARK):
        return _unpacked(key)
    atlas = _hosted.get(key.lower())
    if atlas is None:
        known = f"It has {', '.join(_hosted)}." if _hosted else "Its host has named none."
        detail = f"This server has no atlas {key!r}. {known} An import gives a packed atlas."
        raise RefusalError(Code.UNKNOWN_ATLAS, detail, "atlas")
    if not atlas.contents:  # its files have gone since the server checked them
        detail = f"No file of the atlas {key!r} could be read. The server's log says why."
        raise RefusalError(Code.UNKNOWN_ATLAS, detail, "atlas")
    return atlas


@lru_cache(maxsize=8)
def _unpacked(key: str) -> Atlas:
    try:
        file = unpack(key)
    except ValueError as error:
        raise invalid("atlas", error) from None
    return Atlas({file.sector: file}, key)
