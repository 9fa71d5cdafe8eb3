"""What follows the UWP in a row with no columns to go by.

    list     bases  remarks  zone  G
    legacy   base  remarks                            zone  PBG     allegiance  stars
    T5             remarks  {Ix} (Ex) [Cx]  N  bases  zone  PBG  W  allegiance  stars

Any of these may be blank. The PBG is found by its shape, and the others by their place from it.
"""

import re
from typing import NamedTuple

from readers.remarks import is_trade_code
from readers.rows import GAS_GIANT, PBG, Cells

# Legacy SEC gives the base and remarks at least this much room, so an earlier number is a remark.
REMARKS_ROOM = 14
BASE_ROOM = 3
MARKS_ROOM = 9
ZONE_GAP = 2
MOST_WORDS = 150  # more than the cells of a row can hold

_WORD = re.compile(r"(\s*+)(\{ {0,3}[-+\u2212]?[0-9]{0,2} {0,3}\}|\S++)")
_EXTENSION = re.compile(
    r"(?P<importance>\{[-+\u22120-9? ]*+\})"
    r"|(?P<economic>\((?:[0-9A-Z?]{3}[-+\u2212][0-9?]{1,2})?\))"
    r"|(?P<cultural>\[(?:[0-9A-Z?]{4})?\])"
)
_PBG = re.compile(PBG)
_BROKEN_PBG = re.compile("[0-9][0-9A-Z]?[0-9A-Z]|[A-Z][0-9]{2}")
_BASE = re.compile("[A-Za-z0-9*-]|[CDEKMNRSTVW]{2,3}")
_MARKS = re.compile("[A-Z2]{1,7}")
_BASES = re.compile("[A-Z]{1,4}|-")
_NOBILITY = re.compile("(?!(?:De|He)$)[BcCDeEfFGH]{1,10}|-")
_ZONE = re.compile("[GARBFU-]")
_ZONE_WORD = re.compile("amber|red", re.IGNORECASE)
_OWN_ZONE = re.compile("[A-Za-z]")  # some authors add zones of their own
_HEX_TOUCHING_ZONE = re.compile("((?:O:)?[0-9]{4})([ARFU])")
_WORLDS = re.compile("[0-9]{1,2}")
_ALLEGIANCE = re.compile("[A-Za-z][A-Za-z0-9](?:[A-Za-z0-9]{2})?|--")
_STAR = re.compile(r"[OBAFGKM][0-9] ?(?:I|V|D\b)")


class Word(NamedTuple):
    text: str
    start: int
    gap: int  # the spaces before it

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def pbg_place(tail: str) -> int | None:
    """Where the PBG seems to start, judged by this row alone."""
    words = _words(tail.rstrip())
    at = _find_pbg(words, None)
    return None if at is None else words[at].start


def read_tail(tail: str, t5: bool, usual_pbg_place: int | None) -> Cells:
    cells = {"bases": "", "remarks": "", "zone": ""}
    words = _words(tail.rstrip())
    if not words:
        return cells
    first_cell = words[0].start <= BASE_ROOM and not tail.startswith("\t\t")
    if first_cell and _BASE.fullmatch(words[0].text):
        cells["bases"] = words.pop(0).text

    at = _find_pbg(words, usual_pbg_place)
    if at is None and usual_pbg_place is None and not any(map(_is_extension, words)):
        _take_marks(words, cells)
    if at is None:
        before, edge = _take_system_without_pbg(words, cells), None
    else:
        before, edge = words[:at], words[at]
        cells["pbg"] = edge.text
        _take_system(_take_extensions(words[at + 1 :], cells), cells, t5)

    extensions = [n for n, word in enumerate(before) if _is_extension(word)]
    if extensions or (t5 and not cells["bases"]):
        first = extensions[-1] + 1 if extensions else _first_flag(before)
        _take_flags(before[first:], edge, cells)
        before = _take_extensions(before[:first], cells)
    else:
        _take_zone(before, edge, cells)
    cells["remarks"] = _joined(before)
    return cells


def _words(tail: str) -> list[Word]:
    """The last word holds the rest of a line that goes on and on."""
    words: list[Word] = []
    for found in _WORD.finditer(tail):
        if len(words) == MOST_WORDS:
            return [*words, Word(tail[found.start(2) :], found.start(2), len(found[1]))]
        words.append(Word(found[2], found.start(2), len(found[1])))
    return words


def _joined(words: list[Word]) -> str:
    return " ".join([word.text for word in words])


def _find_pbg(words: list[Word], usual_place: int | None) -> int | None:
    """A remark may be a number too, so the one that stands under other rows' PBG goes first."""
    places = {word.start: at for at, word in enumerate(words) if _PBG.fullmatch(word.text)}
    if usual_place in places:
        return places[usual_place]
    if places:
        return places[next((start for start in places if start >= REMARKS_ROOM), max(places))]
    roomy = ((at, word) for at, word in enumerate(words) if word.start >= REMARKS_ROOM)
    return next((at for at, word in roomy if _BROKEN_PBG.fullmatch(word.text)), None)


def _is_extension(word: Word) -> bool:
    return bool(_EXTENSION.fullmatch(word.text))


def _take_marks(words: list[Word], cells: Cells) -> None:
    """A list with no PBG may have several base letters, a G at either end, and a zone in words."""
    last = words.pop().text if words and words[-1].text == GAS_GIANT else ""
    if words and _ZONE_WORD.fullmatch(words[-1].text):
        words[-1] = words[-1]._replace(text=words[-1].text[0].upper())
    if not last and len(words) > 1 and words[-2].text == GAS_GIANT and words[-1].text in ("A", "R"):
        last = words.pop(-2).text
    while words and words[0].start <= MARKS_ROOM and _is_mark(words[0], bool(cells["bases"])):
        cells["bases"] += words.pop(0).text
    cells["bases"] += last


def _is_mark(word: Word, follows_base: bool) -> bool:
    is_zone = follows_base and (word.text == "A" or (word.text == "R" and word.gap > 1))
    return bool(_MARKS.fullmatch(word.text)) and not is_zone and not is_trade_code(word.text)


def _take_extensions(words: list[Word], cells: Cells) -> list[Word]:
    """Returns the other words."""
    others = []
    for word in words:
        found = _EXTENSION.fullmatch(word.text)
        if found and found.lastgroup and found.lastgroup not in cells:
            cells[found.lastgroup] = word.text
        else:
            others.append(word)
    return others


def _take_system(words: list[Word], cells: Cells, t5: bool) -> None:
    """The count of worlds, the allegiance and the stars."""
    if words and _WORLDS.fullmatch(words[0].text) and (t5 or _has_allegiance(words[1:])):
        cells["worlds"] = words.pop(0).text
    if not words:
        return
    text, second = _joined(words), _joined(words[1:2])
    if _STAR.match(text, 2):  # they touch: NaG2 V
        cells["allegiance"], cells["stars"] = text[:2], text[2:]
    elif _STAR.match(text) and (words[0].gap > 2 or second != "D"):  # A7 D: an Aslan white dwarf
        cells["allegiance"], cells["stars"] = "", text
    else:
        cells["allegiance"], cells["stars"] = words[0].text, _joined(words[1:])


def _has_allegiance(words: list[Word]) -> bool:
    return bool(words) and words[0].text.isalpha() and bool(_ALLEGIANCE.fullmatch(words[0].text))


def _take_system_without_pbg(words: list[Word], cells: Cells) -> list[Word]:
    """Returns the words before. Only a gap tells the allegiance Na from the trade code."""
    for at, word in enumerate(words):
        if word.text[1:2].isdecimal() and _STAR.match(_joined(words[at : at + 2])):
            cells["stars"], words = _joined(words[at:]), words[:at]
            break
    last = words[-1] if words else None
    if last and last.start >= REMARKS_ROOM and last.gap > 2 and _ALLEGIANCE.fullmatch(last.text):
        cells["allegiance"] = words.pop().text
    return words


def _take_zone(words: list[Word], pbg: Word | None, cells: Cells) -> None:
    """A lone letter is the zone if it stands by the PBG, or nearer to it than to the remarks."""
    if not words:
        return
    last = words[-1]
    gap = pbg.gap if pbg else ZONE_GAP + 1
    usual = _ZONE.fullmatch(last.text) and (gap <= ZONE_GAP or last.gap >= gap or not pbg)
    if usual or (_OWN_ZONE.fullmatch(last.text) and gap <= ZONE_GAP and last.gap > 1):
        cells["zone"] = words.pop().text
    elif gap <= ZONE_GAP and (touching := _HEX_TOUCHING_ZONE.fullmatch(last.text)):
        words[-1], cells["zone"] = last._replace(text=touching[1]), touching[2]


def _first_flag(words: list[Word]) -> int:
    """Where T5's nobility, bases and zone begin, when no extension parts them from the remarks."""
    first = len(words)
    while first > max(0, len(words) - 3) and _is_flag(words[first - 1].text):
        first -= 1
    return first


def _is_flag(text: str) -> bool:
    return bool(_BASE.fullmatch(text) or _NOBILITY.fullmatch(text))


def _take_flags(words: list[Word], pbg: Word | None, cells: Cells) -> None:
    """T5's nobility, bases and zone. Where blanks stand for dashes, their letters must tell."""
    if len(words) >= 3:
        cells["zone"] = words.pop().text
    elif words and not (len(words) == 1 and words[0].text == "B" and pbg and pbg.gap > 1):
        _take_zone(words, pbg, cells)
    has_nobility = len(words) > 1 or (words and _is_nobility(words[0].text))
    cells["nobility"] = words.pop(0).text if has_nobility else ""
    cells["bases"] = _joined(words) or cells["bases"]


def _is_nobility(text: str) -> bool:
    """C, D and E alone are bases: a world with any noble has a knight, B."""
    return bool(_NOBILITY.fullmatch(text)) and ("B" in text or not _BASES.fullmatch(text))
