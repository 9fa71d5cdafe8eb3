"""A document as Markdown, for a referee's notebook."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from exporters.documents import (
    Block,
    Bullets,
    Document,
    Facts,
    Link,
    Paragraph,
    Secret,
    Section,
    Table,
    Text,
    Verbatim,
    parts,
)
from schema.text import is_wordlike, small_letters

_INLINE = "\\`*_[]|#~$"
_LIST = "[-+]|[0-9]+[.)]"  # it would make a list of a paragraph that opens with a user's name
_SPELLED = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": " "}
_SIGNS = _INLINE + "".join(_SPELLED)

_MARKUP = re.compile(f"[{re.escape(_SIGNS)}]|^(?:{_LIST})")
_WITHOUT_SIGNS = bytes.maketrans(_SIGNS.encode(), bytes(len(_SIGNS)))
_begins_list = re.compile(f"\0(?:{_LIST})".encode()).search


def write(document: Document) -> str:
    writer = _Writer(document)
    writer.add(document.blocks, 2)
    heading = [f"# {escape(document.title)}", escape(document.subtitle)]
    return "\n\n".join(filter(None, heading + writer.written)) + "\n"


def escape(text: str) -> str:
    return text if _is_harmless(text) else _MARKUP.sub(_escaped, text)


def _is_harmless(text: str) -> bool:
    """Tell whether text has no markup, many times sooner than `_MARKUP` can.

    Several texts can be judged at once, with a NUL between each and the next.
    """
    raw = text.encode("utf-8", "replace")
    return raw.translate(_WITHOUT_SIGNS) == raw and not _begins_list(b"\0" + raw)


def _escaped(markup: re.Match[str]) -> str:
    return _SPELLED.get(markup[0]) or f"{markup[0][:-1]}\\{markup[0][-1]}"


class _Writer:
    def __init__(self, document: Document) -> None:
        self._anchors = dict(_anchors(document.blocks))
        self.written: list[str] = []

    def add(self, blocks: Iterable[Block], level: int) -> None:
        written = self.written
        for block in blocks:
            match block:
                case Paragraph():
                    written.append("> " * block.aloud + self._text(block.text))
                case Facts():
                    written.append(self._facts(block))
                case Section():
                    written.append(f"{'#' * min(level, 6)} {escape(block.title)}")
                    self.add(block.blocks, level + 1)
                case Table():
                    written.append(self._table(block))
                case Bullets():
                    written.append("\n".join([f"- {text}" for text in self._texts(block.items)]))
                case Secret():
                    self.add(block.blocks, level)

    def _facts(self, facts: Facts) -> str:
        in_turn = iter(self._texts([*chain(*facts.items)]))
        return "\n".join([f"- **{name}:** {next(in_turn)}" for name in in_turn])

    def _table(self, table: Table) -> str:
        columns = []
        for column in table.columns:
            heading, *cells = self._texts([column.heading, *column.cells])
            columns.append([heading, "--:" if column.numeric else "---", *cells])
        rows = " |\n| ".join(map(" | ".join, zip(*columns, strict=True)))
        return f"| {rows} |"

    def _texts(self, texts: Sequence[Any]) -> Sequence[str]:
        if {*map(type, texts)} == {str} and _is_harmless("\0".join(texts)):
            return texts
        return [*map(self._text, texts)]

    def _text(self, text: Text) -> str:
        return escape(text) if type(text) is str else "".join(map(self._part, parts(text)))

    def _part(self, part: str | Link) -> str:
        if isinstance(part, Link):
            anchor = not part.subpath and self._anchors.get(part.address)
            return f"[{escape(part.words)}](#{anchor})" if anchor else escape(part.words)
        is_code = isinstance(part, Verbatim) and {"`", "|", "\n"}.isdisjoint(part)
        return f"`{part}`" if is_code else escape(part)


def _is_in_anchor(character: str) -> bool:
    return character in " -" or is_wordlike(character)


def _anchors(blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """Work out the anchor that renderers give the heading of each world's section."""
    for block in blocks:
        if isinstance(block, Section):
            if block.about:
                title = small_letters(block.title)
                words = "".join(filter(_is_in_anchor, title))
                yield block.about, words.replace(" ", "-")
            yield from _anchors(block.blocks)
