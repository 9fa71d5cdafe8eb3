"""A document as Markdown, for a referee's notebook."""

import re
from collections.abc import Iterable, Iterator, Sequence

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
    plain,
)
from schema.text import is_wordlike, small_letters

_INLINE = r"\\`*_\[\]|#~$"
_LIST = "[-+]|[0-9]+[.)]"  # it would make a list of a paragraph that opens with a user's name
_SPELLED = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": " "}

_MARKUP = re.compile(f"[{_INLINE}{''.join(_SPELLED)}]|^(?:{_LIST})")
# Nearly all text has no markup, and this finds that out many times sooner than a search for it.
_is_harmless = re.compile(f"(?!{_LIST})[^{_INLINE}{''.join(_SPELLED)}]*+").fullmatch


def write(document: Document) -> str:
    writer = _Writer(document)
    heading = [f"# {escape(document.title)}", escape(document.subtitle)]
    return "\n\n".join(filter(None, [*heading, *writer.blocks(document.blocks, 2)])) + "\n"


def escape(text: str) -> str:
    return text if _is_harmless(text) else _MARKUP.sub(_escaped, text)


def _escaped(markup: re.Match[str]) -> str:
    return _SPELLED.get(markup[0]) or f"{markup[0][:-1]}\\{markup[0][-1]}"


class _Writer:
    def __init__(self, document: Document) -> None:
        self._anchors = dict(_anchors(document.blocks))

    def blocks(self, blocks: Iterable[Block], level: int) -> Iterator[str]:
        for block in blocks:
            match block:
                case Paragraph(text, aloud):
                    yield "> " * aloud + self._text(text)
                case Facts(items):
                    yield "\n".join(
                        f"- **{escape(name)}:** {self._text(text)}" for name, text in items
                    )
                case Bullets(items):
                    yield "\n".join(f"- {self._text(text)}" for text in items)
                case Table(rows=rows) if rows:
                    yield self._table(block)
                case Section(title, inner):
                    yield f"{'#' * min(level, 6)} {escape(plain(title))}"
                    yield from self.blocks(inner, level + 1)
                case Secret(inner):
                    yield from self.blocks(inner, level)

    def _table(self, table: Table) -> str:
        columns = [
            [escape(each.heading), "--:" if each.numeric else "---", *map(self._text, each.cells)]
            for each in table.shown()
        ]
        return "\n".join([f"| {' | '.join(cells)} |" for cells in zip(*columns, strict=True)])

    def _text(self, text: Text) -> str:
        if type(text) is str and _is_harmless(text):
            return text
        return "".join(map(self._part, parts(text)))

    def _part(self, part: str | Link) -> str:
        if isinstance(part, Link):
            anchor = not part.below and self._anchors.get(part.address)
            return f"[{escape(part.words)}](#{anchor})" if anchor else escape(part.words)
        is_code = isinstance(part, Verbatim) and not {"`", "|", "\n"}.intersection(part)
        return f"`{part}`" if is_code else escape(part)


def _anchors(blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """The anchor that renderers give the heading of each world's section."""
    for block in blocks:
        if isinstance(block, Section):
            if block.about:
                title = small_letters(plain(block.title))
                words = "".join([each for each in title if each in " -" or is_wordlike(each)])
                yield block.about, words.replace(" ", "-")
            yield from _anchors(block.blocks)
