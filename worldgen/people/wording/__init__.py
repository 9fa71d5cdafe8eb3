"""The words of society, encounters and the brief. All of them are editorial.

A deck is a block of text. A line like `# port` begins a pile, and any other line at the margin
begins a card, which runs on over indented lines. A card may open with the traits that it needs,
like `[town !sealed]`, and bars divide it into parts. A word in braces is filled in when the card is
read. A card must be true of every world that can draw it.
"""

import re
from typing import NamedTuple

from worldgen.people.traits import Needs

_CARD = re.compile(r"(?:\[(.*?)\] )?(.*)")


class Card(NamedTuple):
    needs: Needs
    parts: tuple[str, ...]


Piles = dict[str, tuple[Card, ...]]


def deck(text: str) -> Piles:
    piles = (pile.partition("\n") for pile in text.split("\n# ")[1:])
    return {heading: _cards(cards) for heading, _, cards in piles}


def _cards(text: str) -> tuple[Card, ...]:
    lines = text.strip().replace("\n    ", " ").splitlines()
    matches = filter(None, map(_CARD.fullmatch, lines))
    return tuple(Card(Needs.parse(card[1] or ""), (*card[2].split(" | "),)) for card in matches)
