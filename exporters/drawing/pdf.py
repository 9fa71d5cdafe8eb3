"""Pictures as the pages of a PDF, in vectors and real text. It has no date and no random id."""

import zlib
from collections.abc import Collection, Iterable, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from pydyf import PDF, Array, Dictionary, Stream, String  # type: ignore[import-untyped]

from exporters.drawing.canvas import Canvas
from exporters.drawing.fonts import Typeface, advances
from exporters.drawing.picture import Item, Photo, Picture


class Bookmark(NamedTuple):
    """It holds the deeper ones that follow it."""

    depth: int
    title: str
    page: int  # counted from 0
    top: float = 0


def to_pdf(pages: Sequence[Picture], level: int = 3) -> bytes:
    """Write pictures as pages, under the first one's title. `level` is that of the compression."""
    writer = PdfWriter(level)
    for page in pages:
        writer.add(page)
    return writer.finish(pages[0].title)


class PdfWriter:
    """Takes a page at a time, so that a book's pictures are never all in memory."""

    def __init__(self, level: int = 3) -> None:
        self._file, self._canvas, self._level = PDF(), Canvas(), level
        self._resources = Dictionary()
        self._add(self._resources)
        self._pages: list[Any] = []

    def add(self, picture: Picture) -> None:
        page = _dictionary(
            Type="/Page",
            Parent=self._file.pages.reference,
            MediaBox=Array([0, 0, picture.width, picture.height]),
            Contents=Array([self._stream(self._canvas.page(picture).encode())]),
            Resources=self._resources.reference,
        )
        self._file.add_page(page)
        self._pages.append(page)

    def stamp(self, page: int, items: Iterable[Item]) -> None:
        """Draw more on a page that has been added. Pages are counted from 0."""
        self._pages[page]["Contents"].append(self._stream(self._canvas.items(items).encode()))

    def finish(self, title: str, bookmarks: Sequence[Bookmark] = ()) -> bytes:
        file, canvas = self._file, self._canvas
        fonts = {face.name: self._font(face, used) for face, used in canvas.characters.items()}
        opacities = {f"G{each}": _dictionary(ca=each, CA=each) for each in sorted(canvas.opacities)}
        photos = {f"P{number}": self._photo(each) for number, each in enumerate(canvas.photos, 1)}
        self._resources.update(
            Font=Dictionary(fonts), ExtGState=Dictionary(opacities), XObject=Dictionary(photos)
        )
        if bookmarks:
            file.catalog.update(Outlines=self._outline(bookmarks), PageMode="/UseOutlines")
        file.info.update(Title=String(title), Creator=String("Spacelanes"))
        file.write(output := BytesIO())
        return output.getvalue()

    def _add(self, part: Any) -> Any:
        """Add an object, and return the reference by which others name it."""
        self._file.add_object(part)
        return part.reference

    def _stream(self, content: bytes, **entries: object) -> Any:
        packed = zlib.compress(content, self._level)
        return self._add(Stream([packed], {"Filter": "/FlateDecode", **entries}))

    def _photo(self, photo: Photo) -> Any:
        width, height = photo.pixels
        entries = _dictionary(
            Subtype="/Image",
            Width=width,
            Height=height,
            ColorSpace="/DeviceRGB",
            BitsPerComponent=8,
            Filter="/DCTDecode",
            Interpolate="true",
        )
        return self._add(Stream([photo.jpeg], entries))

    def _font(self, typeface: Typeface, characters: Collection[str]) -> Any:
        """Embed a subset of a typeface, in which a character's code is its UTF-16 unit."""
        program, glyphs = typeface.subset(characters)
        codes, widths = sorted(map(ord, characters)), advances(typeface)
        numbers = bytearray(2 * max(codes, default=0) + 2)
        for code in codes:
            numbers[2 * code : 2 * code + 2] = glyphs[chr(code)].to_bytes(2)
        name = f"/SPACEL+{typeface.name}"  # six capitals mark a subset
        descriptor = _dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=Array([-740, -280, 1170, 1060]),
            ItalicAngle=0,
            Ascent=930,
            Descent=-245,
            CapHeight=711,
            StemV=80,
            FontFile2=self._stream(program, Length1=len(program)),
        )
        glyph_font = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            FontDescriptor=self._add(descriptor),
            CIDToGIDMap=self._stream(bytes(numbers)),
            W=Array(f"{code}[{widths[chr(code)]}]" for code in codes),
        )
        return self._add(
            _dictionary(
                Type="/Font",
                Subtype="/Type0",
                BaseFont=name,
                Encoding="/Identity-H",
                DescendantFonts=Array([self._add(glyph_font)]),
                ToUnicode=self._stream(_unicode_map(codes)),
            )
        )

    def _outline(self, bookmarks: Sequence[Bookmark]) -> Any:
        """Link the bookmarks into a tree. A negative count of children folds them."""
        self._add(root := Dictionary())
        ancestors: list[tuple[int, Any]] = []
        for depth, title, number, top in bookmarks:
            sibling = None
            while ancestors and ancestors[-1][0] >= depth:
                _, sibling = ancestors.pop()
            parent, page = ancestors[-1][1] if ancestors else root, self._pages[number]
            place = Array([page.reference, "/XYZ", "null", page["MediaBox"][3] - top, "null"])
            self._add(
                entry := _dictionary(Title=String(title), Parent=parent.reference, Dest=place)
            )
            if sibling:
                entry["Prev"], sibling["Next"] = sibling.reference, entry.reference
            parent.setdefault("First", entry.reference)
            count = parent.get("Count", 0) + (1 if parent is root else -1)
            parent.update(Last=entry.reference, Count=count)
            ancestors.append((depth, entry))
        return root.reference


def _dictionary(**entries: object) -> Any:
    return Dictionary(entries)


def _unicode_map(codes: list[int]) -> bytes:
    """Write the table that lets a reader search and copy the text."""
    ranges = "".join(
        f"1 beginbfrange <{row:02x}00> <{row:02x}ff> <{row:02x}00> endbfrange\n"
        for row in sorted({code >> 8 for code in codes})
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CMapName /Unicode def /CMapType 2 def\n"
        f"1 begincodespacerange <0000> <ffff> endcodespacerange\n{ranges}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()
