"""The body of an import: a sector file alone, or a form that holds the file and its metadata."""

import re
from hashlib import sha256
from typing import NamedTuple

from readers.decoding import decode
from readers.report import unreadable

_BOUNDARY = re.compile(rb"(--[ -~]{1,70})\r\n(?i:content-)")
_MOST_PARTS = 2


class Upload(NamedTuple):
    worlds: bytes
    xml: bytes | None = None

    @classmethod
    def parse(cls, body: bytes) -> "Upload":
        """As with formats, the content decides: neither the media type nor a part's name counts."""
        if not (boundary := _BOUNDARY.match(body)):
            return cls(body)
        *parts, rest = (b"\r\n" + body).split(b"\r\n" + boundary[1], _MOST_PARTS + 1)
        files = [file for part in parts if (file := part.partition(b"\r\n\r\n")[2])]
        if rest.startswith(b"--"):
            match sorted(files, key=_is_xml):
                case [only]:
                    return cls(only)
                case [worlds, xml] if _is_xml(xml):
                    return cls(worlds, xml)
        raise unreadable("A form holds one file of worlds, and at most one of metadata in XML.")

    def __bytes__(self) -> bytes:
        if self.xml is None:
            return self.worlds
        boundary = b"--" + sha256(self.worlds + self.xml).hexdigest().encode()
        part = b'%s\r\nContent-Disposition: form-data; name="%s"\r\n\r\n%s\r\n'
        files = {b"file": self.worlds, b"metadata": self.xml}
        return b"".join(part % (boundary, *file) for file in files.items()) + boundary + b"--\r\n"


def _is_xml(data: bytes) -> bool:
    return (decode(data) or "").lstrip().startswith("<")
