"""Puts the ways in which people write a world's cells in the terms of a T5 file."""

from collections.abc import Mapping
from functools import cache

from readers.fields import read_mark
from readers.remarks import is_prose, is_sentence, split_remarks
from readers.report import LONGEST_CELL, Report, quote
from readers.rows import GAS_GIANT, Cells
from schema.ehex import VALUES

_BASE_COLUMNS = {"naval_base": "N", "scout_base": "S", "military_base": "M", "pirate_base": "C"}
_LONGEST_JUDGED = 10 * LONGEST_CELL  # a longer cell is past every limit, whatever it is


def standardise(rows: Mapping[int, Cells], is_booklet: bool, report: Report) -> None:
    """Changes the cells of these rows, which are given by line."""
    _sort_remarks([cells for cells in rows.values() if "remarks" in cells])
    _sort_comments([cells for cells in rows.values() if "comments" in cells])
    _take_gas_giants(list(rows.values()), is_booklet)
    split = cache(split_remarks)  # for this file alone, in which the same remarks recur
    for line, cells in rows.items():
        if not cells.keys().isdisjoint(_BASE_COLUMNS):
            _join_base_columns(line, cells, report)
        if 0 < len(cells.get("remarks", "")) <= _LONGEST_JUDGED:
            cells["remarks"], sentences = split(cells["remarks"])
            _add_note(cells, sentences)
        if "gas_giants" in cells and _repeats_pbg(cells):
            del cells["gas_giants"]


def _sort_remarks(rows: list[Cells]) -> None:
    """Where most remarks are sentences, those are notes, and the trade codes stand elsewhere."""
    written = [cells["remarks"][:_LONGEST_JUDGED].strip("-") for cells in rows]
    prose = list(map(cache(is_sentence), written))
    mostly_notes = 2 * sum(prose) > sum(map(bool, written))
    for cells, text, is_note in zip(rows, written, prose, strict=True):
        codes = cells.pop("trade_codes", None)
        if mostly_notes and (is_note or not text):
            _add_note(cells, cells.pop("remarks"))
            if codes is not None:
                cells["remarks"] = codes


def _sort_comments(rows: list[Cells]) -> None:
    """A comment in prose is a note, and one in codes is the remarks."""
    prose = ["remarks" in cells or is_prose(cells["comments"][:_LONGEST_JUDGED]) for cells in rows]
    mostly_notes = 2 * sum(prose) > sum(1 for cells in rows if cells["comments"])
    for cells, is_note in zip(rows, prose, strict=True):
        comment = cells.pop("comments")
        if is_note or (mostly_notes and not comment.strip("-")):
            _add_note(cells, comment)
        else:
            cells["remarks"] = comment


def _add_note(cells: Cells, text: str) -> None:
    if text.strip("-"):
        cells["note"] = f"{cells.get('note', '')} {text}".strip()


def _take_gas_giants(rows: list[Cells], is_booklet: bool) -> None:
    """In a list with no other place for them, G marks a gas giant, and its absence none."""
    if 2 * sum(bool(cells.get("pbg")) or "gas_giants" in cells for cells in rows) >= len(rows):
        return
    if is_booklet or any(_has_mark(cells.get("bases", "")) for cells in rows):
        for cells in (cells for cells in rows if not cells.get("pbg")):
            marked = _has_mark(cells.get("bases", ""))
            cells["gas_giants"] = "yes" if marked else "no"
            if marked:
                cells["bases"] = cells["bases"].replace(GAS_GIANT, "")


def _repeats_pbg(cells: Cells) -> bool:
    """Whether a column of gas giants adds nothing to the PBG, as in our own CSV."""
    digit = cells.get("pbg", "")[2:]
    count = 0 if digit == "X" else VALUES.get(digit, 0)
    return bool(digit) and cells["gas_giants"] in ("", str(count))


def _has_mark(bases: str) -> bool:
    return GAS_GIANT in bases and bases.isupper()


def _join_base_columns(line: int, cells: Cells, report: Report) -> None:
    for column, letter in _BASE_COLUMNS.items():
        if column in cells:
            present = read_mark(cells[column], letter)
            if present is None:
                what = column.replace("_", " ")
                report.bad_field(line, f"{quote(cells[column])} is no yes or no for a {what}.")
            cells["bases"] = f"{cells.get('bases', '')} {letter if present else ''}".strip()
