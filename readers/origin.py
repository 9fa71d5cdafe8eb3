"""The seed and the options that one of our own files says it was made with."""

import html
import re
from contextlib import suppress
from urllib.parse import parse_qsl

import orjson

from readers.decoding import decode
from readers.markup import ESCAPED
from readers.upload import Upload

_HEADING = 4000  # bytes from the start of a file, within which we name the seed
# A .sec has the path on the next line, and a notebook two lines on. In XML it follows a full stop.
_MADE_BY = re.compile(
    r"generator version 1, seed: (?P<seed>[^\r\n]{1,400}?)(?:\. |[ \t,;]*+\r?\n[\s#`]*+)"
    r"(?:/v1/[^?\s]*+|Imported from a user\S{1,12}s file)(?:(?:\?|, with )(?P<query>[^\s<`]*+))?"
)


def read_origin(upload: Upload) -> dict[str, str]:
    """Give them as a query's texts, yet to be checked. Any other file gives none."""
    return _of_file(upload.worlds) or _of_file(upload.xml or b"")


def _of_file(data: bytes) -> dict[str, str]:
    start = data[:_HEADING].replace(b"\0", b"")  # so that UTF-16 reads as ASCII
    if b'"universe"' in start:
        return _of_json(decode(data) or "")
    if b"generator version 1" not in start:
        return {}
    text = decode(data) or ""
    if not (found := _MADE_BY.search(text)):
        return {}
    seed, query = found["seed"], found["query"] or ""
    if text.lstrip().startswith("<"):  # its credits are HTML, inside XML
        seed, query = (_unescaped(_unescaped(each)) for each in (seed, query))
    elif re.match(r"# .* (Sector|Subsector)\s", text):
        seed, query = (_unescaped(ESCAPED.sub(r"\1", each)) for each in (seed, query))
    return dict(parse_qsl(query)) | {"seed": seed}


def _unescaped(text: str) -> str:
    """Undo entities, but leave a query's `&climates`, which has no semicolon."""
    return re.sub(r"&#?\w{1,10};", lambda found: html.unescape(found[0]), text)


def _of_json(text: str) -> dict[str, str]:
    with suppress(orjson.JSONDecodeError):  # the reader of its worlds will say where
        match orjson.loads(text):
            case {"universe": {"seed": str()} as universe}:
                return {name: value for name, value in universe.items() if isinstance(value, str)}
    return {}
