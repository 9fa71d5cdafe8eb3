"""A world as a card for chat, and as a page of the notebook."""

from collections.abc import Callable

from exporters import wording
from exporters.documents import Block, Document, Facts, Paragraph, Secret, Table, Verbatim
from exporters.records import world_record
from exporters.views.gazetteer import gazetteer
from exporters.wording import short_address
from prose.grammar import capital
from prose.worlds.remarks import explained_remarks
from schema.text import capitals
from schema.worlds import World
from worldgen.editions.ruleset import Ruleset
from worldgen.people.nobles import ranks_of
from worldgen.worlds.universe import Mainworld


def card(world: Mainworld) -> Document:
    """Lay out a world like the example card in the worlds article."""
    record = world_record(world)
    marks = [f"Hex {short_address(world)}", " ".join(world.trade_codes)]
    marks += [f"{base} base" for base in record.bases]
    return Document(
        f"{capitals(world.name)}     {world.uwp}",
        [
            Paragraph(f"Climate {record.climate.code}: {wording.climate(record)}"),
            Paragraph(", ".join(filter(None, [*marks, *wording.remarks(record)]))),
            Paragraph(wording.warning(record)),
            _note(world),
        ],
        subtitle=record.description,
    )


def world_document(world: Mainworld) -> Document:
    return Document(world_title(world), [*world_blocks(world), *gazetteer(world)])


def world_title(world: Mainworld) -> str:
    return f"{world.hex.number} {world.name}"


def profile_table(world: World, rules: Ruleset) -> Block:
    rows = wording.characteristics(world, rules)
    return Table(
        {"Characteristic": name, "Code": code, "Meaning": text} for name, code, text in rows
    )


def profile_facts(world: World, rules: Ruleset) -> Block:
    rows = wording.characteristics(world, rules)
    return Facts([(f"{name} {code}", text) for name, code, text in rows])


def world_blocks(
    world: Mainworld, profile: Callable[[World, Ruleset], Block] | None = profile_table
) -> list[Block]:
    """Lay out what a notebook says of every world."""
    record = world_record(world)
    remarks = ", ".join(filter(None, [" ".join(world.trade_codes), *wording.remarks(record)]))
    return [
        Paragraph((Verbatim(record.uwp), f" {remarks}".rstrip())),
        Paragraph(record.description),
        Paragraph(wording.warning(record)),
        _note(world),
        *([profile(record, world.universe.rules), Facts(given_facts(world))] if profile else []),
    ]


def given_facts(world: Mainworld) -> list[tuple[str, str]]:
    """Explain the remarks and the nobility that an atlas gives to a world."""
    ranks = ", ".join(rank.name for rank in ranks_of(world))
    facts = [("Remarks", explained_remarks(world)), ("Nobility", capital(ranks))]
    return [fact for fact in facts if fact[1]]


def _note(world: Mainworld) -> Block:
    return Secret([Paragraph(f"Note: {world.note}")] if world.note else [])
