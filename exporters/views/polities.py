"""Polities, for notebooks and pages."""

from collections.abc import Sequence

from exporters.documents import Link, Row
from schema.polities import Polity, Relation, Stance

_STANCES = {
    Stance.WAR: "at war with",
    Stance.HOSTILE: "hostile to",
    Stance.WARY: "wary of",
    Stance.NEUTRAL: "neutral towards",
    Stance.TRADING: "trades with",
    Stance.ALLIED: "allied with",
}


def relations_in_words(relations: Sequence[Relation]) -> str:
    """Word them like "At war with Arnmark League; trades with Sable Throne"."""
    groups = (
        (words, [each.name for each in relations if each.stance is stance])
        for stance, words in _STANCES.items()
    )
    text = "; ".join(f"{words} {', '.join(names)}" for words, names in groups if names)
    return text[:1].upper() + text[1:]


def polity_row(polity: Polity) -> Row:
    return {
        "Code": polity.code,
        "Polity": polity.name,
        "Kind": polity.kind,
        "Capital": polity.capital and Link(polity.capital.name, polity.capital.address),
        "Relations": relations_in_words(polity.relations),
    }
