"""The registry of formats. A resource offers every format that can write its answer or sheet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import orjson

from exporters import csv, markdown, metadata, png, sec, tab, text
from exporters.maps import draw_map
from schema.answers import Answer
from schema.sheets import JumpSheet, ListSheet, RegionSheet

Writer = Callable[[Any], str | bytes]


@dataclass(frozen=True)
class Format:
    media_type: str
    writers: Mapping[type, Writer]
    download: bool = False  # a browser should save it, not show it
    binary: bool = False

    def writer(self, document: type) -> Writer | None:
        return next((self.writers[kind] for kind in document.__mro__ if kind in self.writers), None)

    def write(self, document: object) -> bytes:
        writer = self.writer(type(document))
        assert writer, "only formats that can write a document are offered for it"
        content = writer(document)
        return content.encode() if isinstance(content, str) else content


# TravellerMap detects the format of an upload only when it comes as text/plain.
FORMATS = {
    "json": Format("application/json", {Answer: orjson.dumps}),
    "sec": Format("text/plain", {ListSheet: sec.write}, download=True),
    "tab": Format("text/plain", {ListSheet: tab.write}, download=True),
    "xml": Format("application/xml", {RegionSheet: metadata.write}, download=True),
    "csv": Format("text/csv", csv.WRITERS, download=True),
    "txt": Format("text/plain", text.WRITERS),
    "md": Format("text/markdown", markdown.WRITERS, download=True),
    "svg": Format("image/svg+xml", dict.fromkeys((RegionSheet, JumpSheet), draw_map)),
    "png": Format(
        "image/png", dict.fromkeys((RegionSheet, JumpSheet), png.render_png), binary=True
    ),
}
