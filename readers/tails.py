"""Reads what follows the UWP in rows with no header, by what all the file's rows hold there.

1. Each word is scored for the fields that its shape fits.
2. Words that stand under one another make a column. The field that fits most of them scores more.
3. The file has one order of fields: a customary one, changed where that raises the total score.
4. Each row's words go to the fields that keep this order and score most. The rest are unplaced.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from readers.report import Concern, Report, quote
from readers.rows import GAS_GIANT, Cells
from readers.word_scores import Choices, WordScorer
from readers.words import ODD, POSSIBLE, Word, is_blank, split_words

Order = tuple[str, ...]

_EXTENSIONS = ("importance", "economic", "cultural")
_SYSTEM = ("pbg", "worlds", "allegiance", "stars", "gas_giants", "name")
_LEGACY_ORDER = ("bases", "remarks", *_EXTENSIONS, "zone", *_SYSTEM)
_T5_ORDER = ("remarks", *_EXTENSIONS, "nobility", "bases", "zone", *_SYSTEM)

_MOVE_COST = 3  # of taking a field out of its customary place
_CLOSE = 2  # two scores this near are equally good
_WORDS_FOR_ORDER = 600  # the search for an order is slow, so it sees the commonest kinds of row
_MOST_MOVES = 6

_MARKS = {"AZ": "A", "RZ": "R", "GG": GAS_GIANT}


class Reading(NamedTuple):
    score: int
    fields: tuple[str | None, ...]  # for each word of a row; None for one that is unplaced


class TailReader:
    """Reads the tails of one file. Each tail starts where the row's UWP ends."""

    def __init__(self, tails: Sequence[str], has_names: bool, report: Report) -> None:
        self._assign = cache(_assign)  # a sector's rows are of some dozens of kinds
        self._report = report
        self._doubts: set[frozenset[str]] = set()
        self._checked: set[Choices] = set()
        self._words = {tail: split_words(tail) for tail in tails}
        self._scorer = WordScorer([self._words[tail] for tail in tails], has_names)
        self._choices = {tail: self._scorer.choices(row) for tail, row in self._words.items()}
        kinds = Counter(self._choices[tail] for tail in tails)
        customary = _LEGACY_ORDER if "nobility" in self._scorer.absent else _T5_ORDER
        self._order = _best_order(kinds, customary)
        self._is_customary = self._order == customary
        self._used = {field for kind in kinds for field in self._assign(kind, self._order).fields}

    def read(self, line: int, tail: str) -> Cells:
        words = self._words.get(tail) or split_words(tail)
        choices = self._choices.get(tail) or self._scorer.choices(words)
        assigned = zip(words, self._assign(choices, self._order).fields, strict=True)
        fields = [None if is_blank(word.text) else field for word, field in assigned]
        if choices not in self._checked:
            self._checked.add(choices)
            self._note_doubts(line, words, choices, fields)
        texts: dict[str, list[str]] = {"bases": [], "remarks": [], "zone": [], "unplaced": []}
        if "nobility" not in self._scorer.absent:
            texts["nobility"] = []
        if not self._used.isdisjoint(("allegiance", "stars")):
            texts["allegiance"] = []
        for word, field in zip(words, fields, strict=True):
            if not is_blank(word.text):
                # Whether a row with no G has no gas giant is decided with the bases.
                key = "bases" if field == "gas_giants" else field or "unplaced"
                texts.setdefault(key, []).append(_plain(word.text, key))
        return {field: " ".join(parts) for field, parts in texts.items()}

    def _note_doubts(
        self, line: int, words: list[Word], choices: Choices, fields: Sequence[str | None]
    ) -> None:
        """Warn, once for each pair of fields, of a word that fits another as well as its own."""
        before_pbg = fields.index("pbg") if self._is_customary and "pbg" in fields else 0
        for at, (word, options, field) in enumerate(zip(words, choices, fields, strict=True)):
            if field is None or _shares_cell(at, words, fields):
                continue
            if at < before_pbg and "allegiance" in self._used:  # as in legacy SEC
                continue
            scores, fits = {it.field: it.first for it in options}, self._scorer.fits(word.text)
            for other, score in scores.items():
                pair = frozenset((field, other))
                fits_as_well = fits.get(other, 0) >= max(POSSIBLE, fits.get(field, 0))
                is_close = fits_as_well and score >= scores[field] - _CLOSE
                if not is_close or other in fields or pair in self._doubts:
                    continue
                swapped = [each for each in (*fields[:at], other, *fields[at + 1 :]) if each]
                if other not in self._used or swapped == sorted(swapped, key=self._order.index):
                    self._doubts.add(pair)
                    taken, left = (name.replace("_", " ") for name in (field, other))
                    detail = (
                        f"{quote(word.text)} is read as the {taken}, and could as well be the"
                        f" {left}. A header line would settle it."
                    )
                    self._report.note(line, Concern.AMBIGUOUS_COLUMNS, detail)


def _shares_cell(at: int, words: list[Word], fields: Sequence[str | None]) -> bool:
    """Tell whether one space joins a word to another of its field."""
    joints = (joint for joint in (at, at + 1) if 0 < joint < len(words))
    return any(words[joint].gap == 1 and fields[joint - 1] == fields[joint] for joint in joints)


def _plain(text: str, field: str) -> str:
    """Remove the dots that pad or end a base or a zone, and respell the marks of two letters."""
    if field not in ("bases", "zone"):
        return text
    return _MARKS.get(text, text).replace(".", "").rstrip(",")


def _assign(choices: Choices, order: Order) -> Reading:
    """Give a row's words the fields that keep the order and score most."""
    # The best reading so far that ends in each field, by the field's place in the order.
    readings: dict[int, Reading] = {-1: Reading(0, ())}
    for at, options in enumerate(choices):
        earlier = dict(readings)
        for field, first, later in options:
            place = order.index(field)
            for last, (score, fields) in earlier.items():
                goes_on = last == place and len(fields) == at
                gain = first if last < place else later if goes_on else None
                if gain is None or (place in readings and score + gain <= readings[place].score):
                    continue
                skipped = [None] * (at - len(fields))
                readings[place] = Reading(score + gain, (*fields, *skipped, field))
    score, fields = max((readings[place] for place in sorted(readings)), key=attrgetter("score"))
    return Reading(score, (*fields, *[None] * (len(choices) - len(fields))))


def _best_order(kinds: Counter[Choices], order: Order) -> Order:
    """Move one field at a time to where it raises the file's score most, while that is worth it."""
    sample, size = [], 0
    for kind, times in kinds.most_common():
        if (size := size + len(kind)) <= _WORDS_FOR_ORDER:
            sample.append((kind, times))
    present = {choice.field for kind, _ in sample for options in kind for choice in options}

    def total(order: Order) -> int:
        return sum(times * _assign(kind, order).score for kind, times in sample)

    for _ in range(_MOST_MOVES):
        blocked = {field for kind, _ in sample for field in _blocked_fields(kind, order)}
        moves = (move for field in sorted(blocked) for move in _moves(order, field, present))
        best = max(moves, key=total, default=order)
        if best == order or total(best) <= total(order) + _MOVE_COST:
            break
        order = best
    return order


def _blocked_fields(choices: Choices, order: Order) -> Iterable[str]:
    """Yield the fields that the order keeps from a word that they fit better than its own."""
    for options, field in zip(choices, _assign(choices, order).fields, strict=True):
        own = next((choice.first for choice in options if choice.field == field), ODD + 1)
        yield from (choice.field for choice in options if choice.first > own + 1)


def _moves(order: Order, field: str, present: set[str]) -> list[Order]:
    """List the orders with a field moved past others that are present, the shortest move first."""
    rest, was = [other for other in order if other != field], order.index(field)
    places = [at + (at >= was) for at, other in enumerate(rest) if other in present]
    return [(*rest[:at], field, *rest[at:]) for at in sorted(places, key=lambda at: abs(at - was))]
