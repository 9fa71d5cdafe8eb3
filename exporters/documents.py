"""A document says what is shown and in what order. Text, Markdown, pages and PDF each lay it out.

All of its text is plain, and each writer escapes it. Whatever is empty is left out, so a view need
not ask first: a fact or a paragraph with no text, a column with no cells, a section with no blocks.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Link:
    """Words that a page links to a world, or to a resource below it like "/market"."""

    words: str
    address: str
    subpath: str = ""
    options: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return self.words


class Verbatim(str):
    """Text to be copied exactly, like a UWP or a path. It is set in a fixed-width font."""

    __slots__ = ()


class Number(str):
    """A number that is already written out, like "+2". A table sets it flush right."""

    __slots__ = ()


Text = str | Link | tuple[str | Link, ...]
Row = Mapping[str, object]  # a table's cells, by their headings


@dataclass
class Paragraph:
    text: Text
    aloud: bool = False  # to be read out to the players
    aside: bool = False  # small print

    def __bool__(self) -> bool:
        return bool(self.text)


class Facts:
    """Named values, like "Fuel: refined"."""

    def __init__(self, items: Iterable[tuple[str, Text | None]]) -> None:
        self.items = [(name, text) for name, text in items if text]

    def __bool__(self) -> bool:
        return bool(self.items)


@dataclass
class Bullets:
    items: Sequence[Text]

    def __bool__(self) -> bool:
        return bool(self.items)


class Column(NamedTuple):
    heading: str
    cells: list[Text]
    numeric: bool  # to be set flush right

    def plain(self) -> list[str]:
        """Return its heading and its cells, with no links."""
        cells: list[Any] = self.cells
        return [self.heading, *(cells if {*map(type, cells)} == {str} else map(plain, cells))]


class Table:
    """Rows whose cells are each text, a number, a list of words or None."""

    def __init__(self, rows: Iterable[Row]) -> None:
        rows = list(rows)
        headings = dict.fromkeys(chain(*rows))
        columns = (_column(heading, [row.get(heading) for row in rows]) for heading in headings)
        self.columns = [column for column in columns if any(column.cells)]

    def __bool__(self) -> bool:
        return bool(self.columns)


@dataclass
class Figure:
    """A picture that the service also serves as a file. Plain text and Markdown leave it out."""

    alt: str
    file: Link  # like "/globe" of a world
    format: str


class Section:
    """`about` is the address of a world, to which links in the document then lead."""

    def __init__(self, title: str, blocks: Iterable["Block | None"], about: str = "") -> None:
        self.title, self.blocks, self.about = title, [*filter(None, blocks)], about

    def __bool__(self) -> bool:
        return bool(self.blocks)


class Secret:
    """For the referee alone: a handout leaves it out."""

    def __init__(self, blocks: Iterable["Block | None"]) -> None:
        self.blocks = [*filter(None, blocks)]

    def __bool__(self) -> bool:
        return bool(self.blocks)


Block = Paragraph | Facts | Bullets | Table | Figure | Section | Secret


class Document:
    def __init__(self, title: str, blocks: Iterable[Block | None], subtitle: str = "") -> None:
        self.title, self.blocks, self.subtitle = title, [*filter(None, blocks)], subtitle

    def followed_by(self, *blocks: Block) -> "Document":
        return Document(self.title, [*self.blocks, *blocks], self.subtitle)

    def for_players(self) -> "Document":
        return Document(self.title, _without_secrets(self.blocks), self.subtitle)


def parts(text: Text) -> tuple[str | Link, ...]:
    return text if isinstance(text, tuple) else (text,)


def plain(text: Text) -> str:
    return text if type(text) is str else "".join(map(str, parts(text)))


def _column(heading: str, values: list[Any]) -> Column:
    kinds = {*map(type, values)}
    cells = values if kinds == {str} else [*map(_cell, values)]
    return Column(heading, cells, not kinds.isdisjoint((int, float, Number)))


def _cell(value: object) -> Text:
    if value is None:
        return ""
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list):
        return ", ".join(value)
    return value if isinstance(value, (Link, tuple)) else str(value)


def _without_secrets(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Section):
            yield Section(block.title, _without_secrets(block.blocks), block.about)
        elif not isinstance(block, Secret):
            yield block
